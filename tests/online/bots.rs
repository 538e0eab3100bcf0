//! Bots that are slow, wrong or broken, and rules that panic.

use std::fs;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use game_patterns::bots::{Contest, Viewpoint};
use game_patterns::chance::Generator;

use super::*;
use crate::race::Step;

/// Holds each bot that starts to think, until the test releases it.
struct Gate {
    started: AtomicUsize,
    released: AtomicUsize,
}

impl Gate {
    const fn new() -> Self {
        Self { started: AtomicUsize::new(0), released: AtomicUsize::new(0) }
    }

    /// Its bot steps 2 if seat 0 has moved in the position that it was given, and 1 if not.
    fn server(&'static self) -> web::Server {
        let bot = move |viewpoint: &Viewpoint<'_, Race>, _: &mut Generator| {
            let ticket = self.started.fetch_add(1, SeqCst);
            eventually(|| self.released.load(SeqCst) > ticket);
            let length = if viewpoint.view().steps[0].is_empty() { 1 } else { 2 };
            Some(Step { seat: viewpoint.seat(), length })
        };
        web::Server::new_with_settings(2..=2, Race::deal, bot)
    }
}

#[test]
fn slow_bots_think_a_few_at_a_time_and_people_play_on() {
    static GATE: Gate = Gate::new();
    let server = Server::start_game(|| GATE.server(), limits(|it| it.thinking_bots = 2));
    let mut with_bots = [(); 3].map(|()| server.deal(1, 2).remove(0));
    eventually(|| GATE.started.load(SeqCst) >= 2);

    // The server has one async thread, so a bot that held it would stop this game.
    let mut people = server.deal(2, 2);
    (0..6).for_each(|turn| people[turn % 2].plays("1"));
    assert_eq!(people[1].screen["phase"], "over");
    assert_eq!(GATE.started.load(SeqCst), 2);
    GATE.released.store(usize::MAX, SeqCst);
    with_bots.iter_mut().for_each(Phone::plays_to_the_end);
}

#[test]
fn a_choice_for_a_position_that_has_changed_is_dropped() {
    static GATE: Gate = Gate::new();
    let server = Server::start_game(|| GATE.server(), quick());
    let mut phone = server.deal(1, 2).remove(0);
    eventually(|| GATE.started.load(SeqCst) == 1);
    phone.plays("1");
    GATE.released.store(usize::MAX, SeqCst);
    phone.waits_for(|screen| !screen["view"]["log"]["lines"][1].is_null());
    assert_eq!(phone.log()[1], json!({"text": "Pixel steps 2", "by_stand_in": false}));
}

#[test]
fn a_stand_ins_choice_is_dropped_when_the_person_returns() {
    static GATE: Gate = Gate::new();
    let server = Server::start_game(|| GATE.server(), limits(|it| it.grace = Duration::ZERO));
    let mut phones = server.deal(2, 2);
    phones[1].socket.close(None).unwrap();
    eventually(|| GATE.started.load(SeqCst) == 1);
    let mut returned = server.rejoin(&phones[1]);
    GATE.released.store(usize::MAX, SeqCst);
    std::thread::sleep(MOMENT);
    returned.plays("2");
    assert_eq!(returned.log(), [json!({"text": "Bo steps 2", "by_stand_in": false})]);
}

#[test]
fn a_bot_remembers_its_earlier_choices() {
    let game = || {
        let mut has_moved = false;
        let bot = move |viewpoint: &Viewpoint<'_, Race>, _: &mut Generator| {
            let length = if std::mem::replace(&mut has_moved, true) { 2 } else { 1 };
            Some(Step { seat: viewpoint.seat(), length })
        };
        web::Server::new_with_settings(3..=3, Race::deal, bot)
    };
    let server = Server::start_game(game, quick());
    let mut phone = server.deal(1, 3).remove(0);
    phone.plays_to_the_end();
    // The person always steps 1. Each bot has three moves, and its first choice may be dropped.
    let is_long = |line: &&Value| line["text"].as_str().unwrap().ends_with("steps 2");
    assert!((4..=6).contains(&phone.log().iter().filter(is_long).count()));
}

#[test]
fn a_bot_that_chooses_another_seats_move_is_overruled() {
    let game = || {
        let cheat = |_: &Viewpoint<'_, Race>, _: &mut Generator| Some(Step { seat: 0, length: 1 });
        web::Server::new_with_settings(2..=2, Race::deal, cheat)
    };
    let server = Server::start_game(game, quick());
    let mut phone = server.deal(1, 2).remove(0);
    phone.waits_for(|screen| screen["view"]["awaited"] == json!([0]));
    phone.plays_to_the_end();
}

#[test]
fn a_panic_in_the_rules_stops_one_room_and_leaves_its_save_whole() {
    let server = Server::start(quick());
    let (mut broken, mut other) = (server.gather(2), server.deal(1, 2));
    broken[0].does(json!({"settings": {"rounds": 1, "has_bug": true}}));
    broken[0].does(json!("deal"));
    broken[0].plays("1");
    let saved = fs::read(server.file_of(&broken[0])).unwrap();
    assert!(broken[1].is_refused(json!({"play": "2"})).contains("a bug in the game"));
    assert!(broken[0].answer().unwrap_err().contains("a bug in the game"));
    assert!(server.join(&broken[0].code).err().unwrap().contains("a bug in the game"));
    eventually(|| server.warnings.lock().unwrap().iter().any(|it| it.contains(&broken[0].code)));
    other[0].plays_to_the_end();

    assert_eq!(fs::read(server.file_of(&broken[0])).unwrap(), saved);
    let server = server.restart();
    let mut returned = server.rejoin(&broken[1]);
    returned.plays("1");
    assert_eq!(returned.screen["phase"], "over");
}

#[test]
fn a_panic_in_a_bot_stops_one_room_and_frees_its_thread() {
    let game = || {
        let bot = |viewpoint: &Viewpoint<'_, Race>, _: &mut Generator| {
            assert_eq!(viewpoint.view().seats(), 2, "a bug in the bot, on purpose");
            viewpoint.actions().next()
        };
        web::Server::new_with_settings(2..=3, Race::deal, bot)
    };
    let server = Server::start_game(game, limits(|it| it.thinking_bots = 1));
    let mut broken = server.gather(1).remove(0);
    broken.does(json!({"seats": 3}));
    broken.send(&json!("deal"));
    assert!(
        broken.answer().and_then(|()| broken.answer()).unwrap_err().contains("a bug in the game")
    );
    server.deal(1, 2)[0].plays_to_the_end();
    assert!(server.file_of(&broken).exists());
}
