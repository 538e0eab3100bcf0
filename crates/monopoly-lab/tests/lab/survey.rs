//! Surveys, against a plain reading of the same games.

use game_patterns_monopoly_lab::monopoly::board::Instruction::CollectFromEachPlayer;
use game_patterns_monopoly_lab::monopoly::board::{
    Card, CardDeck, DeckId, DeedKind, GroupId, SquareKind,
};
use game_patterns_monopoly_lab::monopoly::bots::BuiltinBot;
use game_patterns_monopoly_lab::monopoly::{
    Board, CLASSIC_BOARD, Event, Party, Reason, Rules, SIMPLE_BOARD, SquareId,
};
use game_patterns_monopoly_lab::{Estate, Experiment, Survey, SurveyComparison, SurveyMeasure};
use serde_json::json;

use crate::boards::{assert_close, classic, limited};

const GREEN: Estate = Estate::Streets(GroupId(6));
const GREENS: [SquareId; 3] = [SquareId(31), SquareId(32), SquareId(34)];

fn on(board: &Board, rules: Rules) -> Experiment {
    Experiment::new(board, limited(rules, 80), [BuiltinBot::Default; 3], 5).unwrap()
}

fn cheap_greens() -> Experiment {
    let mut plan = CLASSIC_BOARD.plan().clone();
    for id in GREENS {
        let SquareKind::Deed(deed) = &mut plan.squares[id.index()].kind else { panic!("{id}") };
        let DeedKind::Street { house_cost, .. } = &mut deed.kind else { panic!("{id}") };
        *house_cost /= 2;
    }
    on(&Board::new(plan).unwrap(), Rules::CLASSIC)
}

/// What became of the greens in one game.
#[derive(Default)]
struct Greens {
    completed: f64,
    built: f64,
    rent: f64,
    owned: f64,
    won: f64,
    ruins: f64,
}

fn greens_in(experiment: &Experiment, number: u64) -> Greens {
    let (mut contest, mut events) = (experiment.game(number), Vec::new());
    let (mut completed, mut owner) = (false, None);
    while contest.step(|event| events.push(event)).is_some() && !contest.game().is_over() {
        let view = contest.game().view();
        let [first, second, third] = GREENS.map(|id| view.title(id).owner());
        let holder = first.filter(|_| first == second && second == third);
        completed |= holder.is_some();
        owner = owner.or(holder.filter(|_| view.living().len() == 3));
    }
    let winners = contest.play(|_| {}).winners;
    let [completed, owned] = [completed, owner.is_some()].map(f64::from);
    let mut greens = Greens { completed, owned, ..Greens::default() };
    if owner.is_some_and(|owner| winners.contains(owner)) {
        greens.won = 1.0 / winners.len() as f64;
    }
    let is_green_rent = |reason| GREENS.map(Reason::Rent).contains(&reason);
    let mut ruined = Vec::new();
    for event in events {
        match event {
            Event::Built { square, .. } if GREENS.contains(&square) => greens.built = 1.0,
            Event::Bankrupt(debt) if is_green_rent(debt.reason) => {
                ruined.push(Party::Player(debt.debtor));
            }
            Event::Paid { from, amount, reason, .. }
                if is_green_rent(reason) || ruined.contains(&from) =>
            {
                greens.rent += amount as f64;
            }
            _ => {}
        }
    }
    Greens { ruins: ruined.len() as f64, ..greens }
}

#[test]
fn a_survey_counts_what_its_games_show() {
    let experiment = cheap_greens();
    let games: Vec<_> = (0..60).map(|number| greens_in(&experiment, number)).collect();
    let mean = |figure: fn(&Greens) -> f64| games.iter().map(figure).sum::<f64>() / 60.0;
    assert!(mean(|it| it.won) > 0.0 && mean(|it| it.ruins) > 0.0, "these games show too little");

    let survey = experiment.survey(0..60, |_| {}).unwrap();
    assert_eq!(survey.report(), &experiment.run(0..60, |_| {}).unwrap());
    let green = survey.groups()[6];
    assert_eq!((green.estate, survey.groups().len()), (GREEN, 10));
    let shares = [green.completed, green.built, green.owner_wins.unwrap()].map(|rate| rate.share);
    let wins = mean(|it| it.won) / mean(|it| it.owned);
    assert_close(&shares, &[mean(|it| it.completed), mean(|it| it.built), wins], 1e-9);
    let ruins = GREENS.map(|id| survey.ruins(id) as f64 / 60.0).iter().sum();
    assert_close(&[green.rent, ruins], &[mean(|it| it.rent), mean(|it| it.ruins)], 1e-9);
}

#[test]
fn a_tax_or_a_card_ruins_players_on_its_own_square() {
    let mut plan = SIMPLE_BOARD.plan().clone();
    plan.squares[1..].iter_mut().for_each(|square| square.kind = SquareKind::FreeParking);
    plan.decks = vec![CardDeck::new("Gifts", [Card::obey("", CollectFromEachPlayer(1_000_000))])];
    for kind in [SquareKind::Tax(1_000_000), SquareKind::Draw(DeckId(0))] {
        plan.squares[7].kind = kind;
        let (board, rules) = (Board::new(plan.clone()).unwrap(), limited(Rules::SIMPLE, 10_000));
        let experiment = Experiment::new(&board, rules, [BuiltinBot::Default; 3], 0).unwrap();
        let survey = experiment.survey(0..10, |_| {}).unwrap();
        assert_eq!((survey.report().unfinished(), survey.ruins(SquareId(7))), (0, 20));
        assert_eq!((survey.groups(), survey.ruins(SquareId(200))), (vec![], 0));
    }
}

#[test]
fn the_noise_is_that_of_each_pairs_difference() {
    let (usual, cheap) = (on(&CLASSIC_BOARD, Rules::CLASSIC), cheap_greens());
    let pairs: Vec<_> =
        (0..40).map(|game| [&usual, &cheap].map(|it| greens_in(it, game))).collect();
    let total = |side: usize, figure: fn(&Greens) -> f64| -> f64 {
        pairs.iter().map(|pair| figure(&pair[side])).sum()
    };
    // Ten groups and forty squares make 80 tests.
    let spread = |figure: &dyn Fn(&Greens) -> f64| {
        let squares = pairs.iter().map(|[ours, theirs]| (figure(theirs) - figure(ours)).powi(2));
        3.4205 * squares.sum::<f64>().sqrt()
    };
    let owners = [0, 1].map(|side| total(side, |it| it.owned));
    let pooled = (total(0, |it| it.won) + total(1, |it| it.won)) / (owners[0] + owners[1]);
    let surprise = spread(&|it| it.won - pooled * it.owned);

    let differences = usual.compare_surveys(&cheap, 0..40, |_, _| {}).unwrap().differences();
    let noise = |measure| differences.iter().find(|it| it.measure == measure).unwrap().noise;
    let found = [SurveyMeasure::Built, SurveyMeasure::Rent, SurveyMeasure::OwnerWins]
        .map(|measure| noise(measure(GREEN)));
    let expected = [
        spread(&|it| it.built) / 40.0,
        spread(&|it| it.rent) / 40.0,
        surprise * (1.0 / owners[0] + 1.0 / owners[1]) / 2.0,
    ];
    let ratios: Vec<_> = found.iter().zip(expected).map(|(found, due)| found / due).collect();
    assert_close(&ratios, &[1.0; 3], 1e-4);
}

#[test]
fn groups_are_matched_by_name_and_not_by_number() {
    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.groups.swap(0, 6);
    plan.groups[1] = "teal".into();
    let usual = on(&CLASSIC_BOARD, Rules::CLASSIC);
    let renamed = on(&Board::new(plan).unwrap(), Rules::CLASSIC);
    let surveys = usual.compare_surveys(&renamed, 0..5, |_, _| {}).unwrap();
    let rent = |group| {
        let measure = SurveyMeasure::Rent(Estate::Streets(GroupId(group)));
        surveys.differences().into_iter().find(|it| it.measure == measure)
    };
    assert_eq!(rent(6).unwrap().variant, rent(0).unwrap().baseline);
    assert_eq!((rent(1), rent(2).unwrap().noise), (None, 0.0));
}

#[test]
fn threads_and_ranges_change_nothing() {
    let (usual, cheap) = (on(&CLASSIC_BOARD, Rules::CLASSIC), cheap_greens());
    let whole = usual.compare_surveys(&cheap, 0..24, |_, _| {}).unwrap();
    let mut parts = usual.par_compare_surveys(&cheap, 9..24, |_, _| {}).unwrap();
    parts.merge(&usual.par_compare_surveys(&cheap, 0..9, |_, _| {}).unwrap()).unwrap();
    assert!(parts.merge(&whole).is_err());
    assert_eq!(parts, whole);
    assert_eq!(whole.comparison(), &usual.compare(&cheap, 0..24, |_, _| {}).unwrap());

    let mut parts = cheap.par_survey(9..24, |_| {}).unwrap();
    parts.merge(&cheap.survey(0..9, |_| {}).unwrap()).unwrap();
    assert!(parts.merge(&whole.baseline()).is_err());
    assert_eq!(parts, whole.variant());
}

#[test]
fn a_save_that_does_not_add_up_is_refused() {
    let surveys = classic(1).compare_surveys(&classic(1), 0..4, |_, _| {}).unwrap();
    let saved = serde_json::to_value(&surveys).unwrap();
    assert_eq!(serde_json::from_value::<SurveyComparison>(saved.clone()).unwrap(), surveys);
    for (place, value, flaw) in [
        ("/baseline/groups", json!([]), "groups are not its board's"),
        ("/variant/groups/0/built", json!(5), "groups do not fit"),
        ("/variant/groups/0/won", json!(1), "groups do not fit"),
        ("/baseline/ruins/3", json!(u64::MAX), "ruins do not fit"),
        ("/squares/groups/0/rent", json!(u128::MAX.to_string()), "squares do not fit"),
    ] {
        let mut saved = saved.clone();
        *saved.pointer_mut(place).unwrap() = value;
        let error = serde_json::from_value::<SurveyComparison>(saved).unwrap_err();
        assert!(error.to_string().contains(flaw), "{place}: {error}");
    }
    let mut saved = serde_json::to_value(surveys.baseline()).unwrap();
    saved["ledger"]["ruins"] = json!([]);
    assert!(serde_json::from_value::<Survey>(saved).is_err());
}
