//! Saves made in the middle of every kind of decision, as they are and tampered with.

use std::collections::HashMap;
use std::mem::discriminant;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::invariants::{AnyGame, any_game, checked_step, progress};
use crate::table::*;

fn reloaded(game: &AnyGame) -> AnyGame {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

/// Games stopped at each kind of decision: for each, those with the most waiting behind it.
fn stopped_games() -> Vec<Value> {
    let mut found = HashMap::new();
    let mut order = Vec::new();
    for seed in 0..40 {
        let mut rng = Generator::new(seed);
        let mut game = any_game(&mut rng);
        if game.view().board().name() != "Classic" {
            continue;
        }
        for _ in 0..150 {
            let save = serde_json::to_value(&game).unwrap();
            assert_eq!(AnyGame::deserialize(&save).unwrap(), game);
            let waiting = progress(&save)["agenda"].as_array().unwrap().len().min(2);
            if found.insert((discriminant(game.decision()), waiting), ()).is_none() {
                order.push(save);
            }
            if game.is_over() {
                break;
            }
            checked_step(&mut game, &mut rng);
        }
    }
    assert_eq!(
        found.keys().filter(|(_, waiting)| *waiting == 0).count(),
        10,
        "a decision was never met"
    );
    order
}

fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| leaves(field, format!("{path}/{key}"), found))
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(at, item)| leaves(item, format!("{path}/{at}"), found)),
        _ => found.push(path),
    }
}

#[test]
fn any_change_to_the_progress_of_a_save_is_refused_or_plays_on_soundly() {
    let (mut refused, mut accepted) = (0, 0);
    let mut rng = Generator::new(0);
    for mut save in stopped_games() {
        let mut paths = Vec::new();
        leaves(&save["progress"], "/progress".into(), &mut paths);
        paths.retain(|path| {
            let by_seat = ["/actions/", "/proposals/", "/counts/"];
            !by_seat.iter().any(|list| path.contains(list)) || path.ends_with("/0")
        });
        for path in paths {
            let original = save.pointer(&path).unwrap().clone();
            let values = match &original {
                Value::Bool(flag) => vec![json!(!flag)],
                Value::String(_) => {
                    ["opening", "throw", "end_turn", "over", "pot"].map(Value::from).into()
                }
                _ => [0, 1, 2, 7, 255, 65_535, MAX_MONEY, u64::MAX].map(Value::from).into(),
            };
            for value in values.into_iter().chain([original]) {
                *save.pointer_mut(&path).unwrap() = value;
                let Ok(mut game) = AnyGame::deserialize(&save) else {
                    refused += 1;
                    continue;
                };
                accepted += 1;
                (0..6).for_each(|_| checked_step(&mut game, &mut rng));
                assert_eq!(reloaded(&game), game, "{path}");
            }
        }
    }
    assert!(refused > 500 && accepted > 500, "{refused} refused, {accepted} accepted");
}

#[test]
fn an_inconsistent_save_says_what_is_wrong() {
    let mut table = classic(3).throw(1, 2);
    let save = serde_json::to_value(&table.act(&[Decline, Bid(100)]).game).unwrap();
    let cases = [
        ("/position/players/0/cash", json!(99), "the auction breaks its rules"),
        ("/progress/decision/auction/square", json!(4), "the auction breaks its rules"),
        ("/progress/decision", json!("over"), "over without having ended"),
        ("/position/top_cards", json!([]), "a card is missing"),
        ("/rules/dice_sides", json!(0), "dice_sides is 0"),
        ("/board/squares/0/kind", json!("jail"), "the first square must be Go"),
    ];
    for (path, value, message) in cases {
        let mut save = save.clone();
        *save.pointer_mut(path).unwrap() = value;
        let error = Game::<NoEffect>::deserialize(&save).unwrap_err().to_string();
        assert!(error.contains(message), "{path}: {error}");
    }
}

#[test]
fn a_match_saved_at_any_point_ends_as_the_unbroken_one() {
    let game = Game::new(&CLASSIC_BOARD, Rules::CLASSIC, 3, Generator::new(4)).unwrap();
    let mut contest = Match::new(game, BuiltinBot::ALL, Generator::new(5)).unwrap();
    let mut unbroken = contest.clone();
    unbroken.play(|_| {});
    while contest.step(|_| {}).is_some() {
        contest = serde_json::from_str(&serde_json::to_string(&contest).unwrap()).unwrap();
    }
    assert_eq!(contest, unbroken);
}

#[test]
fn a_view_saves_without_its_games_secrets() {
    let game = classic(3).holds_card(1, CHANCE).throw(1, 2).game;
    let sent = |game: &Game| serde_json::to_string(game.view()).unwrap();
    assert_eq!(sent(&game), sent(&game.view().sample(&mut Generator::new(1))));
    assert_eq!(serde_json::from_str::<View>(&sent(&game)).unwrap(), *game.view());
}

#[test]
fn rules_take_the_later_layout_only_when_they_must() {
    let (mut dealt, mut seatless) = (Rules::CLASSIC, Rules::CLASSIC);
    (dealt.dealt_deeds, seatless.max_players) = (2, 0);
    for (rules, version) in [(Rules::CLASSIC, Value::Null), (dealt, json!(2)), (seatless, json!(2))]
    {
        let save = serde_json::to_value(rules).unwrap();
        assert_eq!((&save["version"], Rules::deserialize(&save).unwrap()), (&version, rules));
    }
    let mut save = serde_json::to_value(dealt).unwrap();
    save["version"] = json!(3);
    assert!(Rules::deserialize(&save).unwrap_err().to_string().contains("version 3"));
}

#[derive(Debug, PartialEq, serde::Serialize, Deserialize)]
struct Flat<A, B> {
    #[serde(flatten)]
    ours: A,
    #[serde(flatten)]
    theirs: B,
}

#[track_caller]
fn assert_opens_flattened<T>(ours: T)
where
    T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
{
    #[derive(Debug, PartialEq, serde::Serialize, Deserialize)]
    struct Heading {
        title: String,
    }
    let flat = Flat { ours, theirs: Heading { title: "Friday".into() } };
    let text = serde_json::to_string(&flat).unwrap();
    assert_eq!(serde_json::from_str::<Flat<T, Heading>>(&text).unwrap(), flat);
    // A `Value` sorts the keys.
    assert_eq!(Flat::deserialize(serde_json::to_value(&flat).unwrap()).ok(), Some(flat));
}

#[test]
fn both_layouts_open_under_flatten() {
    let mut rules = Rules::CLASSIC;
    (rules.starting_pot, rules.lap_before_buying) = (500, true);
    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.counters.push(Counter::shared("Jackpot"));
    for (rules, plan) in [(Rules::CLASSIC, CLASSIC_BOARD.plan().clone()), (rules, plan)] {
        let board = Board::new(plan.clone()).unwrap();
        let game = Game::new(&board, rules, 3, Generator::new(1)).unwrap();
        assert_opens_flattened(rules);
        assert_opens_flattened(plan);
        assert_opens_flattened(board);
        assert_opens_flattened(game.view().clone());
        assert_opens_flattened(game);
    }
}

#[test]
fn flattened_rules_leave_the_key_version_to_other_structs() {
    let flat = Flat { ours: Rules::CLASSIC, theirs: HashMap::from([("version".to_owned(), 7)]) };
    assert_eq!(Flat::deserialize(serde_json::to_value(&flat).unwrap()).ok(), Some(flat));
}

#[test]
fn an_added_field_may_be_written_beside_the_others() {
    let mut rules = Rules::CLASSIC;
    (rules.starting_pot, rules.lap_before_buying, rules.dealt_deeds) = (500, true, 2);
    let classic = serde_json::to_string(&Rules::CLASSIC).unwrap();
    let added = r#"{"starting_pot":500,"lap_before_buying":true,"dealt_deeds":2,"#;
    let text = classic.replacen('{', added, 1);
    assert_eq!(serde_json::from_str::<Rules>(&text).unwrap(), rules);
    assert_eq!(serde_json::from_str::<Flat<Rules, ()>>(&text).unwrap().ours, rules);

    let mut plan = serde_json::to_value(CLASSIC_BOARD.plan().clone()).unwrap();
    plan["counters"] = json!([Counter::shared("Jackpot")]);
    let plan = BoardPlan::<NoEffect>::deserialize(plan).unwrap();
    assert_eq!(plan.counters, [Counter::shared("Jackpot")]);

    for path in ["", "/base"] {
        let mut save = serde_json::to_value(rules).unwrap();
        save.pointer_mut(path).unwrap()["starting_pot"] = json!(9);
        let error = Rules::deserialize(save).unwrap_err().to_string();
        assert!(error.contains("`starting_pot` belongs in `added`"), "{error}");
    }
}

#[test]
fn an_error_returned_from_main_reads_as_its_message() {
    let mut rules = Rules::CLASSIC;
    rules.dice_sides = 0;
    let error = Game::new(&CLASSIC_BOARD, rules, 3, Generator::new(1)).unwrap_err();
    assert!(format!("{error:?}").contains("dice_sides is 0, but must be from 2 to 100"));
}
