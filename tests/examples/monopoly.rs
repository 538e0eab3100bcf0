use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use game_patterns::monopoly::bots::Match;
use game_patterns::monopoly::file::Edition;
use game_patterns::replay::{Json, SaveFormat};
use samples::monopoly::funfair::{Attraction, FUNFAIR};

use crate::run::{command, failure, output};

const VERSION_1_SAVE: &str = "tests/examples/monopoly_v1.json";

fn monopoly(args: &[&str]) -> String {
    output("monopoly", args)
}

/// A path at which there is no file yet.
fn scratch(name: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("monopoly-{name}"));
    let _ = fs::remove_file(&path);
    path.to_str().unwrap().to_owned()
}

fn standings(story: &str) -> &str {
    &story[story.rfind("\nStandings").expect("the story ends with the standings")..]
}

/// The narrated events, without what opens and closes a sitting.
fn events(story: &str) -> Vec<&str> {
    let play = &story[..story.len() - standings(story).len()];
    play.lines().filter(|line| line.starts_with("  ") || line.ends_with("'s turn")).collect()
}

#[test]
fn by_default_four_play_ten_simple_rounds_and_the_seed_decides_how() {
    let story = monopoly(&[]);
    assert!(story.starts_with("Monopoly on the Simple board"), "{story}");
    assert!(story.contains("Round 10: ") && !story.contains("Round 11: "), "{story}");
    assert_eq!(standings(&story).trim().lines().count(), 1 + 4);
    assert_eq!(story, monopoly(&["--seed", "0", "--rules", "simple"]));
    assert_ne!(story, monopoly(&["--seed", "1"]));
}

#[test]
fn players_and_rounds_set_the_number_of_turns() {
    let story = monopoly(&["--rules", "classic", "--players", "8", "--rounds", "2"]);
    assert_eq!(story.matches("'s turn").count(), 8 * 2);
}

#[test]
fn printed_rules_are_the_chosen_ones_and_play_the_same_game() {
    let file = scratch("printed.toml");
    fs::write(&file, monopoly(&["--rules", "classic", "--print-rules"])).unwrap();
    assert_eq!(Edition::read(&file), Ok(Edition::classic()));
    assert_eq!(monopoly(&["--rules", &file]), monopoly(&["--rules", "classic"]));
    assert!(monopoly(&["--rounds", "7", "--print-rules"]).contains("round_limit = 7 "));
}

#[test]
fn a_game_stopped_several_times_and_robbed_of_its_rules_file_is_the_unbroken_game() {
    let (rules, save) = (scratch("deleted.toml"), scratch("stops.json"));
    fs::copy("examples/monopoly/house_rules.toml", &rules).unwrap();
    let start = ["--rules", &rules, "--seed", "5"];
    let unbroken = monopoly(&start);

    let mut sittings =
        vec![monopoly(&[&start[..], &["--stop-after", "2", "--save", &save]].concat())];
    fs::remove_file(&rules).unwrap();
    assert!(failure("monopoly", &["--save", &save]).contains("--resume"));
    for actions in ["0", "57", "101"] {
        sittings.push(monopoly(&["--resume", &save, "--stop-after", actions, "--save", &save]));
    }
    assert!(sittings.iter().all(|story| story.contains("Standings so far")));
    sittings.push(monopoly(&["--resume", &save, "--save", &save]));

    assert_eq!(
        sittings.iter().flat_map(|story| events(story)).collect::<Vec<_>>(),
        events(&unbroken)
    );
    assert_eq!(standings(&sittings[4]), standings(&unbroken));
    assert_eq!(standings(&monopoly(&["--resume", &save])), standings(&unbroken));
}

#[test]
fn a_closed_pipe_leaves_the_same_save_as_an_open_one() {
    let (heard, unheard) = (scratch("heard.json"), scratch("unheard.json"));
    let args = |save| ["--rules", "classic", "--stop-after", "300", "--save", save];
    monopoly(&args(&heard));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = command("monopoly", &args(&unheard)).stdout(writer).stderr(Stdio::piped()).output();
    assert!(run.as_ref().unwrap().status.success(), "{run:?}");
    assert_eq!(fs::read(unheard).unwrap(), fs::read(heard).unwrap());
}

#[test]
fn a_version_1_save_resumes() {
    let format = SaveFormat::<Match, _>::new(Json, "monopoly", 1);
    let mut saved = format.read(VERSION_1_SAVE).unwrap();
    assert!(!saved.game().is_over());
    let rounds = saved.play(|_| {}).rounds;
    let story = monopoly(&["--resume", VERSION_1_SAVE]);
    assert!(story.starts_with("Monopoly on the Island board: Ada, Ben, Cleo\n"), "{story}");
    assert!(story.contains(&format!("round {rounds}")) && story.contains("\nStandings\n"));
}

#[test]
fn flags_that_contradict_a_save_or_the_rules_are_refused() {
    for flag in [["--seed", "0"], ["--players", "3"], ["--rounds", "5"], ["--rules", "simple"]] {
        let message = failure("monopoly", &["--resume", VERSION_1_SAVE, flag[0], flag[1]]);
        assert!(message.contains("cannot be used with") && message.contains(flag[0]), "{message}");
    }
    assert!(failure("monopoly", &["--players", "5"]).contains('4'));
    assert!(failure("monopoly", &["--rules", "clasic"]).contains("`classic`"));
}

#[test]
fn bad_files_are_named_and_left_alone() {
    let (file, text) = (scratch("bad.toml"), "extends = 'simple'\nrules.salry = 5\n");
    fs::write(&file, text).unwrap();
    let message = failure("monopoly", &["--rules", &file]);
    assert!(message.contains("bad.toml:2: ") && message.contains("`salary`"), "{message}");
    assert!(failure("monopoly", &["--resume", &file]).contains("bad.toml: this is not a save"));

    fs::write(&file, "extends = 'simple'").unwrap();
    assert!(failure("monopoly", &["--rules", &file, "--save", &file]).contains("overwrite"));
    assert_eq!(Edition::read(&file), Ok(Edition::simple()));
}

#[test]
fn a_designers_text_cannot_steer_the_terminal() {
    let file = scratch("escapes.toml");
    let text = r#"extends = "simple"
        name = "\u001b[2J"
        squares.Chance.name = "\u009b31m\nStandings""#;
    fs::write(&file, text).unwrap();
    for shown in [monopoly(&["--rules", &file]), monopoly(&["--rules", &file, "--print-rules"])] {
        assert!(shown.contains("31m") && shown.chars().all(|c| c == '\n' || !c.is_control()));
    }
}

#[test]
fn the_manuals_files_load_or_fail_as_it_says() {
    let manual = include_str!("../../docs/monopoly-files.md").replace('\r', "");
    let blocks: Vec<_> = manual.split("```").skip(1).step_by(2).collect();
    let files: Vec<_> = blocks.iter().filter_map(|block| block.strip_prefix("toml\n")).collect();
    assert!(files.len() >= 5);
    let errors = files
        .iter()
        .filter_map(|file| Edition::<Attraction>::from_toml_with_effects("house.toml", file).err());
    let shown: Vec<_> = blocks.iter().filter_map(|block| block.strip_prefix("text\n")).collect();
    assert_eq!(errors.map(|error| format!("error: {error}\n")).collect::<Vec<_>>(), shown);
}

#[test]
fn the_manual_has_every_rule() {
    let manual = include_str!("../../docs/monopoly-files.md");
    let [simple, classic] = [Edition::simple(), Edition::classic()].map(|edition| {
        let text = edition.to_toml().unwrap();
        let rules = text.lines().skip_while(|line| *line != "[rules]").skip(1);
        let words = |line: &str| line.split_whitespace().take(3).map(String::from).collect();
        rules.take_while(|line| !line.is_empty()).map(words).collect::<Vec<Vec<_>>>()
    });
    assert!(!simple.is_empty());
    for (simple, classic) in simple.iter().zip(&classic) {
        let row = format!("| `{}` | {} | {} |", simple[0], simple[2], classic[2]);
        assert!(manual.contains(&row), "{row}");
    }
}

#[test]
fn a_board_makers_own_board_prints_and_loads_back() {
    let edition = Edition::new(&FUNFAIR, Edition::classic().rules);
    assert_eq!(Edition::from_toml_with_effects("", edition.to_toml().unwrap()), Ok(edition));
}

#[test]
fn questions_counters_house_rules_and_the_currency_are_narrated() {
    // Several games, since one may meet no question.
    let play = |seed| monopoly(&["--rules", "examples/monopoly/market_day.toml", "--seed", seed]);
    let story = ["0", "1", "2"].map(play).concat();
    assert_eq!(story.matches(" is dealt ").count(), 3 * 4);
    for words in ["The pot starts with £500", " chooses \"Pay ", "\nSwear jar: ", "worth £"] {
        assert!(story.contains(words), "{words}");
    }
    assert!(!story.contains('$') && !story.contains("Festival Way"));
}

#[test]
fn the_sample_files_load() {
    for sample in ["house_rules", "island", "market_day"] {
        Edition::read(format!("examples/monopoly/{sample}.toml")).unwrap();
    }
}
