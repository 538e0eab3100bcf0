//! Mermaid diagrams.

use game_patterns_stance::{Diagram, MAX_DIAGRAM_STATES, Reaction};
use proptest::prelude::*;

use crate::chart::{At, Order, World, at, go, interrupt};
use crate::fights::{Body, Cue, Mode};

fn draw(start: &str, answers: &[Result<Reaction<At>, u8>], worlds: &[World]) -> String {
    let orders = answers.iter().map(|answer| Order { depth: 1, answer: answer.clone() });
    let diagram = Diagram::explore(at(start), orders, worlds, 99).unwrap();
    diagram.to_mermaid_with(|state| state.0.clone(), |_| "order")
}

#[test]
fn nesting_timeouts_and_resumes_are_drawn_and_refusals_are_not() {
    let expected = r#"stateDiagram-v2
    state "p" as s0 {
        state "pa" as s1
        [*] --> s1
    }
    state "s" as s2
    [*] --> s0
    s0 --> s2 : order (interrupt)
    s2 --> s1 : after 2 turns (resume)
    s2 --> s2 : order (interrupt)
    s2 --> s2 : after 2 turns (resume)
"#;
    assert_eq!(draw("p", &[Ok(interrupt("s")), Err(1)], &[World::default()]), expected);
}

#[test]
fn each_context_adds_what_it_allows() {
    let open = World { automatic: vec![(at("a"), go("b"))], ..World::default() };
    assert!(!draw("a", &[], &[World::default()]).contains("s1"));
    assert!(draw("a", &[], &[World::default(), open]).contains("s0 --> s1 : automatic"));
}

#[test]
fn an_interruption_that_was_updated_still_resumes() {
    let automatic = vec![
        (at("a"), interrupt("b")),
        (at("b"), Reaction::Update(at("c"))),
        (at("c"), Reaction::Resume),
    ];
    let text = draw("a", &[], &[World { automatic, ..World::default() }]);
    assert!(text.contains("s2 --> s0 : automatic (resume)"), "{text}");
}

#[test]
fn endless_states_stop_at_the_limit_and_the_picture_says_so() {
    let explore = |cue, limit| Diagram::explore(Mode::Raging(0), [cue], &[Body::default()], limit);
    for (limit, drawn) in [(0, 0), (1, 0), (5, 5), (usize::MAX, MAX_DIAGRAM_STATES)] {
        let diagram = explore(Cue::Goad, limit).unwrap();
        assert_eq!((diagram.states().len(), diagram.is_complete()), (drawn, false));
        assert!(diagram.to_mermaid().contains("beyond the limit"));
    }
    assert!(explore(Cue::Stun, 4).unwrap().is_complete());
    assert!(!explore(Cue::Stun, 3).unwrap().is_complete());
}

#[test]
fn regions_history_and_final_states_are_drawn() {
    use crate::regions::{Node, Trace, go, orders};
    let events = [orders(&[("rda", go("rdf")), ("rha", go("rhf"))])];
    let diagram = Diagram::explore_chart(Node("r".into()), events, &[Trace::default()], 99);
    let expected = r#"stateDiagram-v2
    state "r" as s0 {
        state "rd" as s1 {
            state "H#42;" as h1
            [*] --> h1
            state "rda" as s2
            h1 --> s2
            state "rdf" as s5
            s5 --> [*]
        }
        --
        state "rh" as s3 {
            state "H" as h3
            [*] --> h3
            state "rha" as s4
            h3 --> s4
            state "rhf" as s6
            s6 --> [*]
        }
    }
    state "a" as s7
    [*] --> s0
    s0 --> s7 : done
    s2 --> s5 : order
    s4 --> s6 : order
"#;
    assert_eq!(diagram.unwrap().to_mermaid_with(|node| node.0.clone(), |_| "order"), expected);
}

#[test]
fn an_arrow_into_another_region_ends_in_its_own() {
    use crate::regions::{Node, Trace, go, orders};
    let events = [orders(&[("rda", go("rhb"))]), orders(&[("rha", go("r")), ("rhb", go("a"))])];
    let diagram = Diagram::explore_chart(Node("r".into()), events, &[Trace::default()], 99);
    let text = diagram.unwrap().to_mermaid_with(|node| node.0.clone(), |_| "order");
    let (first_region, rest) = text.split_once("--\n").unwrap();
    assert!(first_region.contains("state \"go to rhb\" as s2_5\n"), "{text}");
    assert!(rest.ends_with("s2 --> s2_5 : order\n    s4 --> s0 : order\n    s5 --> s6 : order\n"));
}

#[test]
fn a_text_too_long_for_mermaid_says_so() {
    let diagram = Diagram::explore(at("a"), [], &[World::default()], 1).unwrap();
    let draw = |length| diagram.to_mermaid_with(|_| "é".repeat(length), |_| "");
    let room = 50_000 - draw(1).chars().count() + 1;
    assert!(!draw(room).contains("%%"));
    assert!(draw(room + 1).starts_with("stateDiagram-v2\n    %% Too large for Mermaid"));
}

/// How `label` is written, which must be the same for a state and for an event.
fn written(label: &str) -> String {
    let order = Order { depth: 1, answer: Ok(go("a")) };
    let diagram = Diagram::explore(at("a"), [order], &[World::default()], 1).unwrap();
    let text = diagram.to_mermaid_with(|_| label, |_| label);
    let (_, label) = text.trim_end_matches('\n').rsplit_once(" : ").unwrap();
    let lines = format!("state \"{label}\" as s0\n    [*] --> s0\n    s0 --> s0 : {label}\n");
    assert_eq!(text, format!("stateDiagram-v2\n    {lines}"));
    label.into()
}

#[test]
fn labels_stay_text() {
    for (label, text) in [
        ("Fléau(構え, 2)", "Fléau(構え, 2)"),
        ("a\" as b\nb --> c", "a#34; as b#32;b #45;#45;#62; c"),
        ("<b>%%", "#60;b#62;#37;#37;"),
        ("Direction LR", "Direction#32;LR"),
        ("1) *go*", "1#41; #42;go#42;"),
        ("#35;", "#35;35#59;"),
        (" ", "#32;"),
    ] {
        assert_eq!(written(label), text);
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn any_label_reads_back_and_holds_no_syntax(label in "[!-~][ -~é構]{0,20}[!-~]") {
        let text = written(&label);
        let mut pieces = text.split('#');
        let mut plain = vec![pieces.next().unwrap()];
        let mut read = plain[0].to_owned();
        for piece in pieces {
            let (code, rest) = piece.split_once(';').unwrap();
            read.extend(char::from_u32(code.parse()?));
            read += rest;
            plain.push(rest);
        }
        prop_assert_eq!(read, label);
        prop_assert!(plain.concat().chars().all(|it| it.is_alphanumeric() || " ,()".contains(it)));
    }
}
