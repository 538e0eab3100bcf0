use std::fs;

use serde_json::Value;

use crate::run::{command, failure, output};

/// Runs with the flags in `words`, and then those in `more`, which may hold spaces.
fn sim(words: &str, more: &[&str]) -> String {
    let args: Vec<_> = words.split(' ').chain(more.iter().copied()).collect();
    output("monopoly_sim", &args)
}

fn scratch(name: &str) -> String {
    format!("{}/sim-{name}", env!("CARGO_TARGET_TMPDIR"))
}

fn saved(name: &str, contents: impl AsRef<[u8]>) -> String {
    fs::write(scratch(name), contents).unwrap();
    scratch(name)
}

#[test]
fn the_report_has_every_part_and_no_progress_bar_off_a_terminal() {
    let run = command("monopoly_sim", &["--games", "100"]).output().unwrap();
    assert_eq!(String::from_utf8(run.stderr).unwrap(), "");
    let text = String::from_utf8(run.stdout).unwrap();
    let (findings, tables) = text.split_once("\n\n").unwrap();
    assert!(findings.contains("a fair") && findings.contains("the median length"), "{findings}");
    assert!(tables.starts_with("Classic: 4 players, trades on, round limit 1000\nGames: 100 "));
    for part in
        ["#4 default", "4th to move", "Game lengths", "█", "Cut off at", "railroads", "ruin"]
    {
        assert!(text.contains(part), "{part}");
    }
}

#[test]
fn threads_change_nothing_and_the_csv_is_the_report_game_by_game() {
    let flags = "--json --games 90 --first-game 5 --players 3 --bots default,cautious --rounds 60";
    let [one, three] = ["1", "3"].map(|threads| {
        let path = scratch(&format!("threads-{threads}.csv"));
        (sim(flags, &["--threads", threads, "--csv", &path]), fs::read_to_string(path).unwrap())
    });
    assert_eq!(one, three);

    let json: Value = serde_json::from_str(&one.0).unwrap();
    let rows: Vec<Vec<_>> = one.1.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let column = |place: usize| rows.iter().map(move |row| row[place].parse::<u64>().unwrap());
    assert!(column(0).eq(5..95));
    assert_eq!(json["games"], 90);
    assert_eq!(json["turns"], column(3).sum::<u64>());
    assert_eq!(json["unfinished"], column(4).sum::<u64>());
    assert_eq!(column(2).max(), Some(60));
    assert_eq!(json["experiment"]["bots"], serde_json::json!(["default", "cautious", "default"]));
}

#[test]
fn reports_of_separate_ranges_merge_into_the_whole() {
    // The whole is more than one slice.
    for (flags, all, rest) in [
        ("--json --rules simple --rounds 1 --players 2", "33000", "32970"),
        ("--json --no-trades --rounds 20 --versus simple", "50", "20"),
    ] {
        // As PowerShell's `>` saves it.
        let first = format!("\u{feff}{}", sim(flags, &["--games", "30"]));
        let first: Vec<_> = first.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let first = saved("first.json", first);
        let second = saved("second.json", sim(flags, &["--first-game", "30", "--games", rest]));
        assert_eq!(sim("--json --merge", &[&second, &first]), sim(flags, &["--games", all]));
        assert!(failure("monopoly_sim", &["--merge", &first, &first]).contains("games 0 to 29"));
    }
}

#[test]
fn versus_marks_a_real_change_and_no_other() {
    assert!(sim("--games 60 --versus classic", &[]).contains("No difference exceeds the noise"));
    let file = "extends = \"classic\"\nname = \"=A1\\u001b\"\nrules.round_limit = 5";
    let (rules, csv) = (saved("short.toml", file), scratch("short.csv"));
    let text = sim("--games 60 --versus", &[&rules, "--csv", &csv]);
    assert!(text.contains("\n\nBaseline: classic\n  name = \"Classic\"\n  round_limit = 1000 "));
    assert!(text.contains(&format!("\nVersus: {rules}\n")) && text.contains("  round_limit = 5 "));
    // A lower limit makes no game shorter, and only cuts more of them off.
    let row = |name| text.lines().find(|line| line.starts_with(name));
    assert!(row("median rounds").unwrap().ends_with("cut off") && row("rounds a game").is_none());
    assert!(row("% cut off").unwrap().ends_with("exceeds noise") && !text.contains('\u{1b}'));
    let csv = fs::read_to_string(csv).unwrap();
    assert!(csv.lines().count() == 121 && csv.contains("\n59,versus,5,") && !csv.contains('='));
}

#[test]
fn the_pot_lengthens_only_the_longest_games() {
    let file = "extends = \"classic\"\nrules.free_parking_pot = true";
    let (rules, csv) = (saved("pot.toml", file), scratch("pot.csv"));
    let text = sim("--games 500 --rounds 300 --versus", &[&rules, "--csv", &csv]);
    let findings = text.split("\n\n").next().unwrap().replace("\n  ", " ");
    let csv = fs::read_to_string(csv).unwrap();
    let lengths = |side| {
        let rows = csv.lines().map(|row| Vec::from_iter(row.split(',')));
        rows.filter(move |row| row[1] == side).map(|row| row[2].parse::<u32>().unwrap())
    };
    let record = lengths("baseline").max().unwrap();
    let beyond = lengths("versus").filter(|&rounds| rounds > record).count();
    for part in ["is not clearly longer", "are far longer", &format!(" {beyond} of 500 games")] {
        assert!(findings.contains(part), "{part:?} is not in {findings:?}");
    }
}

#[test]
fn cheaper_green_houses_show_in_the_green_group() {
    let text = sim("--games 600 --rounds 100 --versus examples/monopoly/cheap_greens.toml", &[]);
    assert!(text.split("\n\n").next().unwrap().contains("The green group changes most"), "{text}");
    let (marked, _) = text.split_once("\n== Baseline").unwrap();
    let rent = marked.lines().find(|line| line.starts_with("green") && line.contains("rent"));
    assert!(rent.is_some_and(|row| row.contains(" +")), "{marked}");
}

#[test]
fn a_report_with_no_survey_still_merges() {
    let flags = "--json --rules simple --versus simple --games 5";
    let mut bare: Value = serde_json::from_str(&sim(flags, &[])).unwrap();
    bare.as_object_mut().unwrap().remove("ledger").unwrap();
    let bare = saved("bare.json", bare.to_string());
    let whole = saved("surveyed.json", sim(flags, &["--first-game", "5"]));
    let text = sim("--merge", &[&whole, &bare]);
    assert!(text.contains("Games: 10 ") && text.contains("No groups are shown"), "{text}");
}

#[test]
fn a_narrated_game_is_the_one_in_the_csv() {
    let flags = "--bots default,search,cautious --no-trades --rounds 9 --seed 3";
    let csv = scratch("narrated.csv");
    sim(flags, &["--games", "8", "--csv", &csv]);
    let rows = fs::read_to_string(csv).unwrap();
    let row: Vec<_> = rows.lines().last().unwrap().split(',').collect();

    let text = sim(flags, &["--narrate", "7"]);
    let names = ["Ada", "Ben", "Cleo"];
    for (name, bot) in names.iter().zip(row[5].split(' ')) {
        assert!(text.contains(&format!("{name} ({bot})")), "{row:?}");
    }
    assert_eq!(text.matches("'s turn\n").count().to_string(), row[3]);
    let winner = names[row[7][..1].parse::<usize>().unwrap() - 1];
    assert!(text.contains(&format!("Standings\n  1. {winner}")), "{row:?}");
}

#[test]
fn a_refused_run_names_the_cause_and_keeps_an_older_file() {
    let csv = saved("precious.csv", "old");
    for (flags, cause) in [
        ("--bots default,clever", "clever"),
        ("--players 2 --bots random,random,random", "--players is 2"),
        ("--players 5 --versus simple", "--versus: these rules are for 2 to 4 players"),
        ("--first-game 999999999999999 --games 2", "no game 1000000000000000"),
    ] {
        let args: Vec<_> = flags.split(' ').chain(["--csv", &csv]).collect();
        assert!(failure("monopoly_sim", &args).contains(cause), "{flags}");
        assert_eq!(fs::read_to_string(&csv).unwrap(), "old");
    }
}
