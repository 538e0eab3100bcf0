//! Files as people save them, files at the limits, and files that are nonsense.

use game_patterns_monopoly::Game;
use game_patterns_monopoly::board::BoardProblem;
use game_patterns_monopoly::bots::{BuiltinBot, Match};
use game_patterns_monopoly::chance::Generator;
use game_patterns_monopoly::file::{Edition, FaultKind, MAX_FAULTS, MAX_FILE_BYTES, MAX_TABLES};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{VILLAGE, classic_with, faults, load, seeded};

/// Every way of saving `text`: three line endings, three encodings, with and without a mark.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for (mark, ending) in ["", "\u{feff}"].iter().flat_map(|m| ["\n", "\r\n", "\r"].map(|e| (m, e)))
    {
        let text = format!("{mark}{}", text.replace('\n', ending));
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.into_bytes());
    }
    files
}

#[test]
fn every_encoding_and_script_loads_alike_and_keeps_its_lines() {
    let text = VILLAGE.replace("Inn", "Café 東京 🎲").replace("green", "أخضر");
    let clean = load(&text);
    assert_eq!(clean.board.squares()[4].name, "Café 東京 🎲");
    for file in savings(&text) {
        assert_eq!(Edition::from_toml("", file).as_ref(), Ok(&clean));
    }
    for file in savings(&text.replace("rent = 40", "rent = -40")) {
        assert!(matches!(faults(file)[..], [(8, FaultKind::OutOfRange { .. })]));
    }
}

#[test]
fn other_encodings_are_refused_where_they_show() {
    assert_eq!(faults(b"extends = 'simple'\r\nname = 'Caf\xe9'"), [(2, FaultKind::Encoding)]);
    assert_eq!(faults(b"\xff\xfe#\0\n\0\x00\xd8"), [(2, FaultKind::Encoding)]);
    let utf32: Vec<_> = "\u{feff}a = 1".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    assert_eq!(faults(utf32), [(1, FaultKind::Encoding)]);
}

#[test]
fn a_missing_file_is_named() {
    let error = Edition::read("no/such.toml").unwrap_err();
    assert!(error.to_string().starts_with("no/such.toml: cannot read the file"), "{error}");
}

#[test]
fn a_file_may_reach_the_size_limit_but_not_pass_it() {
    let mut text = classic_with("#");
    text += &"x".repeat(MAX_FILE_BYTES - text.len());
    assert_eq!(load(&text), Edition::classic());
    assert_eq!(faults(text + "x"), [(0, FaultKind::FileTooLarge)]);
}

#[test]
fn a_board_has_4_to_256_squares() {
    let board = |size: usize| {
        let rest = "[[squares]]\nname = 'Lawn'\nkind = 'free_parking'\n".repeat(size - 1);
        format!("[[squares]]\nname = 'Go'\nkind = 'go'\n{rest}")
    };
    for size in [4, 256] {
        assert_eq!(load(&board(size)).board.squares().len(), size);
    }
    for size in [3, 257] {
        assert_eq!(faults(board(size)), [(1, FaultKind::Board(BoardProblem::SquareCount(size)))]);
    }
}

#[test]
fn too_many_groups_decks_or_cards_are_refused() {
    let many = |count, item: &str| -> String {
        (0..count).map(|n: u32| item.replace('N', &n.to_string())).collect()
    };
    let cards = many(241, "{ text = 'N', kind = 'collect_pot' },");
    for (change, problem) in [
        (format!("groups = [{}]", many(249, "'N',")), BoardProblem::TooManyGroups(257)),
        (format!("decks = {{ {} }}", many(300, "N = {},")), BoardProblem::TooManyDecks(302)),
        (format!("decks.Chance.add = [{cards}]"), BoardProblem::TooManyCards(257)),
    ] {
        assert_eq!(faults(classic_with(&change)), [(2, FaultKind::Board(problem))]);
    }
}

#[test]
fn faults_past_the_limit_are_counted() {
    let keys: String = (0..MAX_FAULTS + 7).map(|n| format!("key{n} = 1\n")).collect();
    let error = Edition::from_toml("", classic_with(&keys)).unwrap_err();
    assert_eq!((error.faults().len(), error.omitted()), (MAX_FAULTS, 7));
    assert!(error.to_string().ends_with("and 7 more"));
}

#[test]
fn deep_nesting_is_refused_however_it_is_written() {
    let dotted = ["a"; 60].join(".");
    for text in [
        format!("a = {}", "[".repeat(100_000)),
        format!("[{}]", ["a"; 100_000].join(".")),
        format!("a = {}1{}", format!("{{ {dotted} = ").repeat(60), "}".repeat(60)),
    ] {
        assert_eq!(faults(text), [(1, FaultKind::NestingTooDeep)]);
    }
}

#[test]
fn a_small_file_cannot_ask_for_gigabytes_of_tables() {
    let keys = format!("{} = 1\n", ["a"; 51].join(".")).repeat(MAX_TABLES / 50 + 1);
    assert_eq!(faults(keys), [(MAX_TABLES / 50 + 1, FaultKind::TooManyTables)]);
    let list = format!("a = [{}]", "{},".repeat(MAX_TABLES));
    assert_eq!(faults(list), [(1, FaultKind::TooManyTables)]);
}

/// A file is refused with a line that it has, or else it prints, loads again and plays.
fn assert_refused_or_playable(bytes: &[u8]) {
    match Edition::from_toml("", bytes) {
        Err(error) => {
            let lines = 1..=bytes.split(|byte| b"\r\n".contains(byte)).count();
            assert!(!error.faults().is_empty() && !error.to_string().is_empty());
            assert!(error.faults().iter().all(|fault| lines.contains(&fault.line().unwrap())));
        }
        Ok(edition) => {
            assert_eq!(load(&edition.to_toml().unwrap()), edition);
            let game = Game::new(&edition.board, edition.rules, 2, Generator::new(0)).unwrap();
            let mut contest =
                Match::new(game, [BuiltinBot::Default; 2], Generator::new(1)).unwrap();
            (0..100).for_each(|_| _ = contest.step(|_| {}));
        }
    }
}

const CHANGES: &str = r#"extends = "classic"
groups = ["gold"]
rules = { minimum_cash = 5, round_limit = 9 }
squares.Chance = { name = "Toll", kind = "draw", deck = "News" }
squares.7 = { kind = "railroad", price = 5, rents = [1] }
squares.3.group = "gold"
decks.News.cards = [{ text = "On", kind = "forward", steps = 2 }]
decks.Chance = { remove = ["A parking ticket: pay $15"], add = [{ text = "", kind = "jail_free" }] }
"#;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "0", "1", "10", "255", "256", "-1", "1.5", "0xff", "[]", "{}", "[[]]", "true", "1979-05-27", "",
    "go", "jail", "draw", "tax", "street", "custom", "back", "Chance", "News", "Go", "Jail", "kind",
    "name", "cards", "add", "squares", "decks", "simple", "\"", "\n", "é",
];

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn arbitrary_bytes_never_panic(bytes in any::<Vec<u8>>(), text in "[\\[\\]{}=,.\"'a1é\n ]{0,40}") {
        assert_refused_or_playable(&bytes);
        assert_refused_or_playable(text.as_bytes());
    }

    #[test]
    fn a_good_file_with_words_swapped_never_panics(
        file in select(&[VILLAGE, CHANGES][..]),
        swaps in prop::collection::vec((any::<Index>(), select(WORDS)), 0..3),
    ) {
        let is_word = |a: &u8, b: &u8| [a, b].iter().all(|c| c.is_ascii_alphanumeric() || **c == b'_');
        let mut pieces: Vec<_> = file.as_bytes().chunk_by(is_word).collect();
        let words: Vec<_> = (0..pieces.len()).filter(|&at| pieces[at][0].is_ascii_alphanumeric()).collect();
        for (index, word) in swaps {
            pieces[*index.get(&words)] = word.as_bytes();
        }
        assert_refused_or_playable(&pieces.concat());
    }
}
