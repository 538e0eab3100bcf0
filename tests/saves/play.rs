use game_patterns::bots::replay::UndoLimit;
use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::play::Session;
use samples::pig::{Action, HoldAt, Pig};

use crate::harness::check;

#[test]
fn a_session() {
    let start = |_: &mut Generator| {
        let session = Session::new(Pig::new(3), HoldAt(20), 4).with_names(["Zoë", "美咲"]);
        session.with_undo_limit(UndoLimit::Start).with_people([0]).unwrap()
    };
    check("play-session", start, |session, rng| {
        let undone = (rng.up_to(3) == 0).then(|| session.undo());
        let action = *pick(&[Action::Throw, Action::Throw, Action::Bank], rng).unwrap();
        let is_accepted = session.apply(0, action, |_| {}).is_ok();
        (undone, is_accepted, session.step(|_| {}), session.status(), session.hint(0))
    });
}
