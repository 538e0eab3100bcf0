//! Before the deal.

use std::collections::BTreeSet;

use super::*;

#[test]
fn people_sit_and_leave_and_bots_take_the_rest() {
    let server = Server::start(quick());
    let mut host = server.create();
    let mut guest = server.join(&format!(" {} ", host.code.to_lowercase())).unwrap();
    guest.does(json!({"sit": "  pixel\n"}));
    host.does(json!({"sit": "美玲</b>"}));
    assert_eq!(column(&host.screen, "name"), ["pixel", "美玲</b>", "Widget", "Cog", "Tinker"]);
    assert_eq!(guest.is_refused(json!({"sit": "Twice"})), "you have a seat already");

    let mut third = server.join(&host.code).unwrap();
    for lookalike in ["PIXEL", "pix\u{200b}el", "pixel\u{202e}"] {
        assert!(third.is_refused(json!({"sit": lookalike})).contains("already called"));
    }
    guest.does(json!("leave"));
    third.does(json!({"sit": "Pixel"}));
    host.does(json!({"remove": "Pixel"}));
    third.catch_up();
    assert_eq!((&host.screen["you"], &third.screen["you"]), (&json!(1), &Value::Null));

    host.does(json!("deal"));
    for request in [json!({"sit": "Late"}), json!("leave")] {
        assert!(third.is_refused(request).contains("the next game"));
    }
}

#[test]
fn the_table_grows_to_ten_and_only_the_host_arranges_it() {
    let server = Server::start(quick());
    let mut phones = server.gather(10);
    assert_eq!(column(&phones[9].screen, "name"), NAMES);
    let mut eleventh = server.join(&phones[0].code).unwrap();
    assert!(eleventh.is_refused(json!({"sit": "Kit"})).contains("all 10 seats are taken"));
    for request in
        [json!("deal"), json!({"seats": 4}), json!({"remove": "Ada"}), json!({"words": ""})]
    {
        assert_eq!(phones[1].is_refused(request), "only the host can do that");
    }
    assert_eq!(phones[0].is_refused(json!({"seats": 11})), "a table has 3 to 10 seats");
}

#[test]
fn a_host_without_a_seat_brings_words_in_any_script() {
    let server = Server::start(quick());
    let mut host = server.create();
    let long = format!("a, {}", "é".repeat(41));
    for (text, why) in [
        ("a, b\n\ntea", "line 3 needs two words with a comma between them"),
        ("a, b, c", "line 1 needs two words with a comma between them"),
        ("Tea, tea", "line 1 has the same word twice"),
        (&long, "line 1 has a word of more than 40 characters"),
        (&"a, b\n".repeat(51), "a room holds at most 50 pairs of words"),
    ] {
        assert_eq!(host.is_refused(json!({"words": text})), why);
    }
    host.does(json!({"words": "\u{feff}寿司，刺身\r\n\r\nقهوة، شاي\r\nice  cream\tsorbet,\r\n"}));
    host.does(json!({"seats": 3}));
    assert_eq!(host.screen["own_pairs"], 3);

    let mut dealt = BTreeSet::new();
    for _ in 0..3 {
        host.does(json!("deal"));
        assert_eq!(host.view().secret, None);
        host.waits_for(is_over);
        let setup = host.view().revealed.unwrap();
        dealt.extend([setup.civilians_word, setup.fools_word]);
        host.does(json!("again"));
    }
    assert_eq!(
        dealt,
        ["寿司", "刺身", "قهوة", "شاي", "ice cream", "sorbet"].map(String::from).into()
    );
}

#[test]
fn a_list_gives_its_bare_words() {
    for (line, words) in [
        ("饺子，包子。", ["饺子", "包子"]),
        ("1、饺子，包子", ["饺子", "包子"]),
        ("1. cat, dog", ["cat", "dog"]),
        ("(12) cat; dog!", ["cat", "dog"]),
        ("- “cat”, “dog”.", ["cat", "dog"]),
        (r#""cat","dog""#, ["cat", "dog"]),
        ("2. 1984, 2001", ["1984", "2001"]),
        ("3.14, 2.71", ["3.14", "2.71"]),
        ("1、one", ["1", "one"]),
        ("7 Up, St. Louis", ["7 Up", "St. Louis"]),
        (".NET, C++", [".NET", "C++"]),
    ] {
        let mut pairs = crate::pairs::Pairs::parse(line).unwrap();
        assert_eq!(pairs.draw(&mut Generator::new(0)), words, "{line}");
    }
}

#[test]
fn the_page_is_ghosts_own_and_loads_nothing_from_elsewhere() {
    let page = Server::start(quick()).get("/room/BCDFGH");
    assert!(page.contains("<title>Ghost</title>") && !page.contains("//"));
}
