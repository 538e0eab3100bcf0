use game_patterns_play::bots::chance::{Generator, RandomSource, pick};
use game_patterns_play::bots::replay::{SeekRefusal, UndoLimit};
use game_patterns_play::bots::{
    Contest, ContestError, MatchRefusal, NoSecrets, Overrule, Playable, Random, Search,
};
use game_patterns_play::bots::{Reveal, Status, Viewpoint};
use game_patterns_play::{Audience, Label, Scene, Session, Show};

use crate::game::{Action, Stash, session};

/// The model keeps a whole copy of the session from before each of a person's decisions.
#[test]
fn undo_restores_the_last_decision_and_the_bots_then_play_alike() {
    for seed in 0..60 {
        let rng = &mut Generator::new(seed);
        let limit = [UndoLimit::Start, UndoLimit::LastReveal][seed as usize % 2];
        let people = (0..3).filter(|_| rng.up_to(1) == 0);
        let session = Session::new(Stash::new(None, seed), Random, seed).with_undo_limit(limit);
        let mut session = session.with_people(people).unwrap();
        let (mut copies, mut allowed) = (Vec::<Session<Stash, Random>>::new(), 0);
        for _ in 0..30 {
            let before = session.clone();
            let reveal = match session.status().unwrap() {
                _ if rng.up_to(2) == 0 => {
                    let expected = match copies.len() {
                        0 => Err(SeekRefusal::NothingToUndo),
                        _ if allowed == 0 => {
                            Err(SeekRefusal::Revealed { step: session.recording().earliest() })
                        }
                        _ => Ok(()),
                    };
                    assert_eq!(session.undo(), expected);
                    let model = if expected.is_ok() { copies.pop().unwrap() } else { before };
                    allowed -= usize::from(expected.is_ok());
                    assert_eq!(session.game(), model.game());
                    assert!((0..3).all(|seat| session.hint(seat) == model.hint(seat)));
                    continue;
                }
                Status::Person(seat) => {
                    let action = *pick(&session.game().legal_actions(), rng).unwrap();
                    copies.push(before);
                    allowed += 1;
                    session.apply(seat, action, |_| {}).unwrap()
                }
                Status::Bot(seat) => {
                    let answer = session.step(|_| {}).unwrap().unwrap();
                    assert_eq!(Some(answer.action), before.hint(seat));
                    answer.reveal
                }
                _ => continue,
            };
            if reveal == Reveal::Secret && limit == UndoLimit::LastReveal {
                allowed = 0;
            }
        }
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let mut played = session(&[0, 1]);
    assert_eq!(played.apply(1, Action::Draw, |_| {}), Err(MatchRefusal::WrongSeat { seat: 1 }));
    assert!(matches!(played.apply(0, Action::Bury(9), |_| {}), Err(MatchRefusal::Rules(_))));
    assert_eq!(played.set_person(3, true), Err(ContestError::NoSuchSeat { seat: 3 }));
    assert_eq!(played.step(|_| {}), Ok(None));
    assert_eq!(played, session(&[0, 1]));
}

#[test]
fn a_save_whose_seating_does_not_fit_is_refused() {
    for (field, value) in [("people", "[3]"), ("bots", r#"["random"]"#), ("decisions", "[0]")] {
        let mut save = serde_json::to_value(session(&[0])).unwrap();
        save["seating"][field] = value.parse().unwrap();
        let error = serde_json::from_value::<Session<Stash, Random>>(save).unwrap_err();
        assert!(error.to_string().contains("do not fit"), "{field}: {error}");
    }
}

/// Every seat must say a number above 0, all at once. Saying 0 does nothing.
#[derive(Clone, Hash)]
struct Sealed(Vec<u8>);

impl Playable for Sealed {
    type Action = (usize, u8);
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<(usize, u8)> {
        self.deciders().into_iter().flat_map(|seat| [(seat, 0), (seat, 1)]).collect()
    }

    fn apply(
        &mut self,
        &(seat, say): &(usize, u8),
        _: impl FnMut(()),
    ) -> Result<Reveal, &'static str> {
        self.0[seat] = say;
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        !self.0.contains(&0)
    }
}

impl NoSecrets for Sealed {}

impl Contest for Sealed {
    fn seats(&self) -> usize {
        self.0.len()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        (0..self.0.len()).filter(|&seat| self.0[seat] == 0)
    }

    fn actor(&self, &(seat, _): &(usize, u8)) -> Option<usize> {
        Some(seat)
    }

    fn score(&self, seat: usize) -> f64 {
        self.0[seat].into()
    }
}

impl Show for Sealed {
    const TITLE: &str = "Sealed";

    fn scene(&self, _: Audience) -> Scene {
        Scene::new()
    }

    fn label(&self, (_, say): &(usize, u8)) -> Label {
        Label::new(say)
    }

    fn tell(&self, (): &(), _: Audience) -> Option<String> {
        None
    }
}

#[test]
fn bots_that_decide_together_take_turns_and_are_overruled_if_they_stall() {
    let staller = |seen: &Viewpoint<Sealed>, _: &mut Generator| Some((seen.seat(), 0));
    let mut session = Session::new(Sealed(vec![0; 3]), staller, 0).with_people([1]).unwrap();
    let answers = Vec::from_iter(std::iter::from_fn(|| session.step(|()| {}).unwrap()));
    assert_eq!(Vec::from_iter(answers[..4].iter().map(|answer| answer.seat)), [0, 2, 0, 2]);
    assert_eq!(answers.iter().position(|answer| answer.overruled), Some(1_000));
    assert_eq!(session.status(), Ok(Status::Person(1)));
    assert!(matches!(session.last_overrule(), Some(Overrule::Stalled { .. })));
}

#[test]
fn the_terminal_says_why_a_bot_was_overruled() {
    let broken = Search::new(10).with_max_depth(0, |_: &Sealed, _: usize| f64::NAN);
    let (mut session, mut shown) = (Session::new(Sealed(vec![0; 3]), broken, 0), Vec::new());
    game_patterns_play::Terminal::new(&b""[..], &mut shown).play(&mut session).unwrap();
    let shown = String::from_utf8(shown).unwrap();
    assert!(shown.contains("Warning: the search in seat 0 failed: "), "{shown}");
}

#[test]
fn a_menu_of_numbers_is_not_numbered() {
    let mut session = Session::new(Sealed(vec![0]), Random, 0).with_people([0]).unwrap();
    let mut shown = Vec::new();
    game_patterns_play::Terminal::new(&b"1\n"[..], &mut shown).play(&mut session).unwrap();
    assert!(String::from_utf8(shown).unwrap().contains("\n  0  1\n"));
    assert_eq!(session.game().0, [1]);
}

#[test]
fn the_default_ending_names_the_winners() {
    let names = ["Ada".to_owned()];
    let ending = |scores: &[u8]| Sealed(scores.to_vec()).ending(Audience::new(None, &names));
    assert_eq!(ending(&[1, 2]), "Player 2 wins.");
    assert_eq!(ending(&[2, 2, 1, 2]), "Ada, Player 2 and Player 4 share the win.");
    assert_eq!(ending(&[1, 1]), "It is a draw.");
    assert_eq!(ending(&[7]), "The game is over, with a score of 7.");
}
