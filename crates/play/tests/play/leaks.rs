use game_patterns_play::ShowTest;

use crate::game::{Event, Plant, Stash};

fn test<'a>(plant: Option<Plant>) -> ShowTest<'a, Stash> {
    ShowTest::new(move |seed| Stash::new(plant, seed))
        .with_witnessed(|event, _| matches!(event, Event::Flashed(_)))
}

#[test]
fn an_honest_game_passes() {
    test(None).with_seeds(0..100).run().unwrap();
}

#[test]
fn every_planted_leak_is_found_and_named() {
    for (plant, report) in [
        (Plant::SceneShowsNextHand, "that seat is shown"),
        (Plant::OnlookerSeesAHand, "an onlooker is shown"),
        (Plant::ColorHintsAtTheDeck, "that seat is shown"),
        (Plant::LabelNamesTheTopCard, "that seat is offered"),
        (Plant::EveryoneIsToldTheDraw, "that seat is told"),
        (Plant::OnlookerIsToldTheDraw, "an onlooker is told"),
        (Plant::TellReadsTheDeck, "that seat is told"),
        (Plant::BuriedCardIsAnnounced, " buries "),
        (Plant::ChoiceToBuryIsAnnounced, "Bury("),
        (Plant::EndingShowsTheDeck, "The end. ["),
    ] {
        let failure = test(Some(plant)).run().expect_err(report);
        assert!(format!("{failure:?}").contains(report), "{plant:?}: {failure}");
        let alone = test(Some(plant)).with_seeds(failure.seed..failure.seed + 1).run();
        assert_eq!(alone, Err(failure));
    }
}

#[test]
fn an_open_event_that_the_view_forgets_must_be_declared() {
    let failure = ShowTest::new(|seed| Stash::new(None, seed)).run().unwrap_err();
    assert!(failure.to_string().contains("The top card was"), "{failure}");
}

#[test]
fn a_test_of_nothing_fails() {
    for empty in [test(None).with_seeds(0..0), test(None).with_max_steps(0)] {
        assert!(empty.run().unwrap_err().to_string().contains("nothing was tested"));
    }
}
