//! Restarts and secrets in a card game.

use std::fs;

use game_patterns::bots::{Contest, Playable, Secrets};
use game_patterns::chance::Generator;
use game_patterns::play::Show;
use samples::oh_hell::OhHell;

use super::*;

fn oh_hell() -> web::Server {
    web::Server::new(3..=3, |seats, seed| Ok(OhHell::new(seats, 2, seed)?), Random)
}

#[test]
fn a_restart_after_every_move_loses_nothing() {
    let mut server = Server::start_game(oh_hell, quick());
    let mut phones = server.deal(3, 3);
    let mut moves = 0;
    while let Some(phone) = phones.iter_mut().find(|phone| !phone.actions().is_empty()) {
        phone.plays(&phone.actions()[0]);
        moves += 1;
        phones.iter_mut().for_each(Phone::catch_up);
        server = server.restart();
        let mut returned: Vec<_> = phones.iter().map(|phone| server.rejoin(phone)).collect();
        for (before, after) in phones.iter().zip(&mut returned) {
            after.catch_up();
            assert_eq!((&after.token, &after.screen), (&before.token, &before.screen), "{moves}");
        }
        phones = returned;
    }
    // Each of three seats bids and plays its cards, in a deal of two cards and then of one card.
    assert_eq!((moves, &phones[0].screen["phase"]), (3 * (3 + 2), &json!("over")));
}

/// Two games that look alike to seat 0, and the bids and the first trick, which both games allow.
fn twin_games() -> ([OhHell; 2], Vec<(usize, String)>) {
    let first = OhHell::new(3, 10, 7).unwrap();
    let rng = &mut Generator::new(0);
    let shared_moves = |mut games: [OhHell; 2]| {
        let next_move = |_| {
            let seat = games[0].deciders().into_iter().next()?;
            let action = games[0]
                .legal_actions()
                .into_iter()
                .find(|it| games[1].legal_actions().contains(it))?;
            let label = games[0].label(&action).text;
            games.iter_mut().try_for_each(|game| game.apply(&action, |_| {}).ok().map(drop))?;
            Some((seat, label))
        };
        (0..6).map(next_move).collect::<Option<Vec<_>>>()
    };
    let twins = (0..1_000).map(|_| [first.clone(), OhHell::sample(&first.view(0), 0, rng)]);
    twins.filter_map(|games| Some((games.clone(), shared_moves(games)?))).next().unwrap()
}

#[test]
fn a_seat_and_an_onlooker_are_sent_the_same_bytes_whatever_the_other_hands_hold() {
    let server = Server::start_game(oh_hell, quick());
    let before = server.deal(3, 3);
    let file = server.file_of(&before[0]);
    let mut save: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let (games, moves) = twin_games();

    let [a, b] = games.map(|game| {
        save["state"]["game"]["game"] = json!(game);
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(file.file_name().unwrap()), save.to_string()).unwrap();
        let server = Server::start_game_in(oh_hell, folder, quick());
        let mut phones: Vec<_> = before.iter().map(|phone| server.rejoin(phone)).collect();
        phones.push(server.join(&before[0].code).unwrap());
        // How many arrivals a phone saw is a matter of timing, so each starts from its last screen.
        for phone in &mut phones {
            phone.catch_up();
            phone.bytes = vec![Message::text(phone.screen.to_string())];
        }
        for (seat, label) in &moves {
            phones[*seat].plays(label);
            // Trying moves that are not on offer must reveal nothing either.
            for watched in [0, 3] {
                phones[watched].catch_up();
                let offered = phones[watched].actions();
                for (_, probe) in moves.iter().filter(|(_, probe)| !offered.contains(probe)) {
                    phones[watched].is_refused(json!({"play": probe}));
                }
            }
        }
        phones.into_iter().map(|phone| phone.bytes).collect::<Vec<_>>()
    });
    assert!(a[0].len() > 30 && a[3].len() > 30);
    assert_eq!((&a[0], &a[3]), (&b[0], &b[3]));
    assert_ne!(a[1][0], b[1][0], "the hidden hands differ");
}
