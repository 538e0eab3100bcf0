//! Each fault has its line and its cause, and brings no others in its wake.

use game_patterns_monopoly::SquareId;
use game_patterns_monopoly::board::BoardProblem;
use game_patterns_monopoly::file::{Edition, FaultKind};

use crate::{VILLAGE, classic_with, faults};

#[track_caller]
fn assert_only_fault(text: &str, start: &str, cause: &str) {
    let error = Edition::from_toml("test.toml", text).expect_err(text);
    let message = error.to_string();
    assert_eq!(error.faults().len(), 1, "{message}");
    assert!(message.starts_with(&format!("test.toml:{start}")), "{message}");
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_slip_in_a_board_is_one_fault_on_its_line() {
    #[rustfmt::skip]
    let slips = [
        ("price = 100", "prise = 100", "5: squares[1].prise", "unknown key; did you mean `price`?"),
        ("price = 100, ", "", "5: squares[1].price", "missing key"),
        ("price = 100", "price = -100", "5: squares[1].price", "from 0 to 1000000000, not -100"),
        ("price = 100", "price = 1000000001", "5: squares[1].price", "not 1000000001"),
        ("price = 100", "price = 99999999999999999999", "5: ", "not 99999999999999999999"),
        ("price = 100", "price = 99.5", "5: ", "expected a whole number, found 99.5"),
        ("price = 100", "price = '$100'", "5: ", "found the text \"$100\""),
        ("price = 100", "price = ", "5: ", "column"),
        ("4, 5, 6]", "4, 5]", "5: squares[1].rents", "expected 6 rents"),
        ("4, 5, 6]", "4,\n-5, 6]", "6: squares[1].rents[4]", "not -5"),
        ("group = \"green\"", "group = 'gren'", "5: ", "unknown group `gren`; did you mean `green`?"),
        ("[\"green\"]", "['green', 'green']", "2: groups[1]", "used twice"),
        ("deck = \"News\"", "deck = 'news'", "6: ", "unknown deck `news`; did you mean `News`?"),
        ("\"jail\"", "'jial'", "7: squares[3].kind", "did you mean `jail`?"),
        ("kind = \"jail\"", "knid = 'jail'", "7: squares[3].kind", "missing key"),
        ("\"jail\"", "'free_parking'", "15: decks.News.cards[1]", "needs a jail"),
        ("\"go\"", "'free_parking'", "4: squares[0]", "must be Go"),
        ("rent = 40", "rent = 40, colour = 1", "8: ", "expected one of `name`, `kind`, `price`, `rent`"),
        ("square = \"Inn\"", "square = 'In'", "14: ", "unknown square `In`; did you mean `Inn`?"),
        ("square = \"Inn\"", "square = 5", "14: ", "from 0 to 4, not 5"),
        ("\"Mill\"", "'Inn'", "14: ", "several squares are called `Inn`"),
        ("square = \"Inn\"", "square = 'Post'", "14: decks.News.cards[0]", "round for ever"),
        ("\"go_to_jail\"", "'forward', steps = 0", "15: ", "from 1 to 255, not 0"),
        ("\"go_to_jail\"", "'next_utility', multiplier = 2", "15: ", "needs a utility"),
        ("\"go_to_jail\"", "'custom', effect = 'x'", "15: ", "the program that defines it"),
        ("cards =", "crads =", "13: decks.News.crads", "did you mean `cards`?"),
        ("[rules]", "[rule]", "10: rule", "did you mean `rules`?"),
        ("salary = 20", "salary = 20\nsalary = 30", "12: ", "duplicate key"),
    ];
    for (right, wrong, start, cause) in slips {
        assert!(VILLAGE.contains(right), "{right}");
        assert_only_fault(&VILLAGE.replacen(right, wrong, 1), start, cause);
    }
}

#[test]
fn a_slip_in_a_change_is_one_fault_on_its_line() {
    for (change, cause) in [
        ("rules.auction = false", "did you mean `auctions`?"),
        ("rules.trades = 'no'", "expected true or false"),
        ("rules.dice_sides = 1", "from 2 to 100, not 1"),
        ("rules.round_limit = 0", "from 1 to 1000000, not 0"),
        ("rules.round_limit = false", "a whole number or \"none\""),
        ("rules.minimum_cash = 2000", "starting_cash is 1500"),
        ("name =\u{a0}'Mine'", "(U+00A0) may stand only inside straight quotes"),
        ("name = “Mine”", "`“` (U+201C)"),
        ("[decks.Fêtes]", "`ê` (U+00EA)"),
        ("rules = 3", "expected a table"),
        ("squares = 3", "expected a table"),
        ("squares.'Kiln Line'.price = 1", "did you mean `Kiln Lane`?"),
        ("squares.1.group = 'gold'", "list it in `groups`"),
        ("squares.40.price = 1", "unknown square `40`"),
        ("squares.4.price = 1", "unknown key"),
        ("squares.Chance.dek = 'Chance'", "did you mean `deck`?"),
        ("squares.3 = { kind = 'flat', rent = 5 }", "price: missing key"),
        ("squares.3 = { kind = 'jail' }", "already has a jail"),
        ("squares.5.rents = []", "lists no rent"),
        ("decks.Chance.cards = []", "the deck has no cards"),
        ("decks.Chanse.add = []", "did you mean `Chance`?"),
        ("decks.Chance.remove = ['A parking ticket']", "unknown card"),
    ] {
        assert_only_fault(&classic_with(change), "2: ", cause);
    }
    assert_only_fault("\nextends = 'clasic'", "2: extends", "did you mean `classic`?");
    assert_only_fault("", "1: ", "there is no board");
}

#[test]
fn a_key_in_the_wrong_place_is_told_where_it_belongs() {
    let (rule, top) = ("belongs under `[rules]`", "before the first `[header]`");
    for (change, start, cause) in [
        ("salary = 400", "2: salary", rule),
        ("squares.Go.salary = 400", "2: squares.Go.salary", rule),
        ("[squares]\nauctions = false", "3: squares.auctions", rule),
        ("[squares]\nrules.salary = 400", "3: squares.rules", top),
        ("[rules]\ngroups = ['gold']", "3: rules.groups", top),
        ("[decks.Chance]\nsquares.1.price = 5", "3: decks.Chance.squares", top),
        ("[[squares]]\nname = 'Toll'\nkind = 'tax'\namount = 5", "2: ", "a table of changes"),
    ] {
        assert_only_fault(&classic_with(change), start, cause);
    }
    // A near miss in its own table is the likelier slip.
    let repairs = "decks.Chance.add = [{ text = '', kind = 'repairs', houses = 1, hotel = 2 }]";
    assert_only_fault(&classic_with(repairs), "2: ", "did you mean `house`?");
}

#[test]
fn a_change_that_breaks_the_preset_is_blamed_for_it() {
    // Go To Jail, and two cards in each deck.
    let no_jail = classic_with("squares.4.amount = 1\nsquares.Jail.kind = 'free_parking'");
    assert_eq!(faults(no_jail), vec![(3, FaultKind::Board(BoardProblem::NoJail)); 5]);

    // The preset's card leads back three, from 7 to 4; the file's leads from 4 to 7.
    let card = "decks.Loop.cards = [{ text = '', kind = 'forward', steps = 3 }]";
    let circuit = BoardProblem::EndlessMoves(vec![SquareId(4), SquareId(7)]);
    let text = classic_with(&format!("squares.4 = {{ kind = 'draw', deck = 'Loop' }}\n{card}"));
    assert_eq!(faults(text), [(3, FaultKind::Board(circuit))]);

    // The preset's own card advances to square 39, which now draws it again.
    let text = classic_with("squares.1.price = 1\nsquares.39 = { kind = 'draw', deck = 'Chance' }");
    assert_only_fault(&text, "3: squares.39", "round for ever");
}

#[test]
fn faults_of_every_sort_are_reported_together_in_order_of_line() {
    let text = VILLAGE
        .replace("group = \"green\"", "group = 'blue'")
        .replace("\"jail\"", "'free_parking'")
        .replace("price = 150", "price = -1")
        .replace("salary", "wage")
        + "[decks.Spare]\n";
    let error = Edition::from_toml("village.toml", text).unwrap_err();
    let places: Vec<_> = error.faults().iter().map(|f| (f.file(), f.line(), f.field())).collect();
    let expected = [
        (5, "squares[1].group"),
        (8, "squares[4].price"),
        (11, "rules.wage"),
        (15, "decks.News.cards[1]"),
        (17, "decks.Spare"),
    ];
    assert_eq!(places, expected.map(|(line, field)| ("village.toml", Some(line), Some(field))));
    assert_eq!(error.to_string().lines().count(), 1 + 5);
}

#[test]
fn a_fault_is_one_short_inert_line_whatever_it_quotes() {
    let name = format!(r#""\u001b[2J\n\u202e{}""#, "x".repeat(10_000));
    for change in
        ["NAME = 1", "squares.1.group = NAME", "rules.bail = NAME", "groups = [NAME, NAME]"]
    {
        let text = classic_with(&change.replace("NAME", &name));
        let message = Edition::from_toml("\u{1b}", text).unwrap_err().to_string();
        assert!(message.len() < 500, "{message}");
        assert!(!message.contains(|c: char| c.is_control() || c == '\u{202e}'), "{message:?}");
    }
}
