//! Squares and cards that ask, counters, the currency, and cards that follow a change.

use game_patterns_monopoly::board::Instruction::*;
use game_patterns_monopoly::board::{
    Asker, CardId, Counter, CounterId, Currency, DeckId, Instruction,
};
use game_patterns_monopoly::file::Edition;
use game_patterns_monopoly::{Board, SquareId};

use crate::{VILLAGE, classic_with, load};

fn replies(board: &Board, asker: Asker) -> Vec<&[Instruction]> {
    board.replies(asker).iter().map(|reply| &reply.instructions[..]).collect()
}

fn texts(edition: &Edition) -> Vec<&str> {
    let cards = edition.board.decks().iter().flat_map(|deck| &deck.cards);
    cards.map(|card| card.text.as_str()).collect()
}

#[test]
fn squares_and_cards_ask_and_count() {
    let edition = load(&classic_with(
        r#"counters = [{ name = "Stamps" }, { name = "Jar", shared = true }]
        squares.39.name = "The End"
        squares.4 = { kind = "ask", replies = [
          { text = "a", kind = "pay_percent", percent = 10 },
          { text = "b", kind = "back_to", square = "The End" },
          { text = "c", instructions = [] },
          { text = "d", instructions = [
            { kind = "take_from_counter", counter = "Jar", amount = 3 },
            { kind = "set_counter", counter = "Stamps", value = 2 },
          ] },
        ] }
        decks.Dares.cards = [{ text = "e", kind = "collect_counter", counter = "Jar" }]
        decks.Chance.add = [{ text = "f", kind = "ask", replies = [
          { text = "g", kind = "pay", amount = 10 }, { text = "h", kind = "draw", deck = "Dares" },
        ] }]"#,
    ));
    let board = &edition.board;
    assert_eq!(board.counters(), [Counter::per_player("Stamps"), Counter::shared("Jar")]);
    let counts = [
        AddToCounter { counter: CounterId(1), amount: -3 },
        SetCounter { counter: CounterId(0), value: 2 },
    ];
    let expected: [&[_]; 4] = [&[PayPercent(10)], &[BackTo(SquareId(39))], &[], &counts];
    assert_eq!(replies(board, Asker::Square(SquareId(4))), expected);
    let card = Asker::Card(CardId { deck: DeckId(0), index: 16 });
    assert_eq!(replies(board, card), [[Pay(10)], [DrawCard(DeckId(2))]]);
    assert_eq!(load(&edition.to_toml().unwrap()), edition);
}

#[test]
fn a_reply_may_name_a_later_square_of_a_list() {
    let ask = "kind = 'ask', replies = [{ text = '', kind = 'advance_to', square = 'Inn' }]";
    let edition = load(&VILLAGE.replace(r#"kind = "draw", deck = "News""#, ask));
    assert_eq!(replies(&edition.board, Asker::Square(SquareId(2))), [[AdvanceTo(SquareId(4))]]);
}

#[test]
fn the_presets_cards_follow_a_new_name_and_currency_and_the_files_own_do_not() {
    let changes = "currency = { after = ' kr' }\nsquares.24.name = 'Old Festival Way'\n";
    let own =
        "decks.Chance.add = [{ text = 'To Old Festival Way', kind = 'back_to', square = 24 }]";
    let edition = load(&classic_with(&format!("{changes}{own}")));
    assert_eq!(*edition.board.currency(), Currency::new("", " kr"));
    let all = texts(&edition);
    assert!(all.contains(&"Follow the parade to Old Festival Way"), "{all:?}");
    assert!(all.contains(&"To Old Festival Way") && all.contains(&"The roof leaks: pay 100 kr"));
    assert!(all.iter().all(|text| !text.contains('$')));

    for either in ["Follow the parade to Festival Way", "Follow the parade to Old Festival Way"] {
        let edition = load(&classic_with(&format!("{changes}decks.Chance.remove = ['{either}']")));
        assert!(texts(&edition).iter().all(|text| !text.contains("parade")));
    }
}

#[test]
fn each_slip_is_one_fault_with_its_place() {
    let ask = |replies: &str| format!("squares.4 = {{ kind = 'ask', replies = [{replies}] }}");
    let cases = [
        (ask(""), "squares.4.replies: a question has 1 to 16 replies, not 0"),
        (ask("{ text = '' }"), "squares.4.replies[0].kind: missing key"),
        (ask("{ text = '', kind = 'pay_percent', percent = 101 }"), "from 0 to 100, not 101"),
        (ask("{ text = '', kind = 'draw', deck = 'Chanse' }"), "did you mean `Chance`?"),
        (ask("{ text = '', kind = 'ask' }"), "unknown choice `ask`"),
        (ask("{ text = '', kind = 'collect_counter', counter = 'Jar' }"), "list it in `counters`"),
        (
            ask("{ text = '', instructions = [{ kind = 'pay' }] }"),
            "instructions[0].amount: missing",
        ),
        (
            "counters = [{ name = 'a' }, { name = 'a' }]".into(),
            "counters[1]: the name \"a\" is used",
        ),
        ("currency = 5".into(), "currency: expected a sign in quotes"),
        ("currency = { afer = 'kr' }".into(), "did you mean `after`?"),
        (format!("currency = '{}'", "x".repeat(17)), "currency: a currency has at most 16 letters"),
    ];
    for (change, message) in cases {
        let error = Edition::from_toml("test.toml", classic_with(&change)).unwrap_err();
        let [fault] = error.faults() else { panic!("{change}: {error}") };
        assert!(fault.line() == Some(2) && fault.to_string().contains(message), "{fault}");
    }
}
