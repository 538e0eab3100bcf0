//! Whole games, whatever happens to the server and the players.

use std::fs;

use game_patterns::ghost::{Ending, Role, Secret, Step};

use super::*;
use crate::rules::MAX_TALK;

#[test]
fn nine_people_play_a_whole_game_and_then_another_with_new_words() {
    let server = Server::start(quick());
    let mut phones = server.deal(9, 9);
    let secrets: Vec<_> = phones.iter().map(|phone| phone.view().secret.unwrap()).collect();
    assert_eq!(phones[0].is_refused(json!("again")), "the game is not over yet");

    let rng = &mut Generator::new(1);
    for seat in (0..9).cycle() {
        phones[seat].catch_up();
        if is_over(&phones[seat].screen) {
            break;
        } else if phones[seat].is_awaited() {
            phones[seat].moves(rng);
        }
    }
    phones.iter_mut().for_each(Phone::catch_up);
    let setup = phones[0].view().revealed.unwrap();
    for ((phone, secret), role) in phones.iter().zip(secrets).zip(&setup.roles) {
        assert_eq!(phone.view().heard, phones[0].view().heard);
        let letters = setup.civilians_word.len();
        let expected = match role {
            Role::Civilian => Secret::Word(setup.civilians_word.clone()),
            Role::Fool => Secret::Word(setup.fools_word.clone()),
            Role::Ghost => Secret::Ghost { ghosts: setup.seats_of(Role::Ghost), letters },
        };
        assert_eq!(secret, expected);
    }

    phones[0].does(json!("again"));
    phones[8].does(json!("leave"));
    phones[0].does(json!("deal"));
    for phone in &mut phones[..8] {
        phone.catch_up();
        assert_eq!(phone.view().step, Step::Conference);
        assert_ne!(phone.view().secret, Some(Secret::Word(setup.civilians_word.clone())));
    }
}

#[test]
fn a_refused_move_is_explained_and_talk_has_a_limit() {
    let server = Server::start(quick());
    let mut phones = server.deal(3, 3);
    phones.sort_by_key(|phone| !phone.is_awaited());
    let say = |text: &str| json!({"play": {"say": text}});
    assert_eq!(phones[1].is_refused(say("Hello?")), "it is not your turn to speak");
    assert_eq!(phones[1].is_refused(json!({"play": {"vote": 1}})), "you have no vote just now");
    assert!(phones[0].is_refused(say(&"é".repeat(201))).contains("200 characters"));
    (0..MAX_TALK).for_each(|_| phones[0].does(say("Boo")));
    assert_eq!(
        phones[0].is_refused(say("Boo")),
        "a ghost may say 25 things, so it is time to vote"
    );
    phones[0].does(json!({"play": {"vote": 1}}));
}

#[test]
fn a_late_whisper_and_an_invisible_clue_are_refused_and_a_loose_guess_wins() {
    let server = Server::start(quick());
    let mut phones = server.deal(3, 3);
    phones.sort_by_key(|phone| !phone.is_awaited());
    let [ghost, other] = [0, 1].map(|index| phones[index].screen["you"].clone());
    phones[0].does(json!({"play": {"whisper": "Me first"}}));
    phones[0].does(json!({"play": {"vote": ghost}}));
    assert!(phones[0].is_refused(json!({"play": {"whisper": "Boo"}})).contains("has ended"));
    assert_eq!(phones[0].is_refused(json!({"play": {"say": "\u{200b}"}})), "type something first");

    while phones[0].view().step != Step::Guessing {
        let phone = phones.iter_mut().find(|phone| phone.is_awaited()).unwrap();
        let suspect = if phone.screen["you"] == ghost { &other } else { &ghost };
        let does =
            if phone.view().may_speak { json!({"say": "Hmm"}) } else { json!({"vote": suspect}) };
        phone.does(json!({"play": does}));
        phones.iter_mut().for_each(Phone::catch_up);
    }
    let Some(Secret::Word(word)) = phones[1].view().secret else { panic!("not a civilian") };
    phones[0].does(json!({"play": {"guess": format!("“{word}.”")}}));
    assert_eq!(phones[0].view().ending, Some(Ending::WordGuessed));
}

#[test]
fn a_restart_after_every_step_loses_nothing() {
    let mut server = Server::start(quick());
    let mut phones = vec![server.create()];
    let rng = &mut Generator::new(2);
    for step in 0.. {
        match step {
            0 => phones[0].does(json!({"words": "crème, 寿司"})),
            1 => phones[0].does(json!({"seats": 4})),
            2 => phones[0].does(json!({"sit": NAMES[0]})),
            3..6 => {
                phones.push(server.join(&phones[0].code).unwrap());
                phones[step - 2].does(json!({"sit": NAMES[step - 2]}));
            }
            6 => phones[0].does(json!("deal")),
            _ => match phones.iter_mut().find(|phone| phone.is_awaited()) {
                Some(phone) => phone.moves(rng),
                None => break,
            },
        }
        phones.iter_mut().for_each(Phone::catch_up);
        server = server.restart();
        let mut returned: Vec<_> = phones.iter().map(|phone| server.rejoin(phone)).collect();
        for (before, after) in phones.iter().zip(&mut returned) {
            after.catch_up();
            assert_eq!((&after.token, &after.screen), (&before.token, &before.screen), "{step}");
        }
        phones = returned;
    }
    assert!(is_over(&phones[0].screen));
}

#[test]
fn one_person_plays_with_bots_who_carry_on_after_a_restart() {
    let server = Server::start(limits(|it| it.bot_pace = NEVER));
    let before = server.deal(1, 5).remove(0);
    assert_eq!(column(&before.screen, "presence"), ["here", "bot", "bot", "bot", "bot"]);
    let server = Server::start_in(server.kill(), quick());
    let mut phone = server.rejoin(&before);
    phone.plays_to_the_end();
    assert_eq!(phone.view().secret, before.view().secret);
}

#[test]
fn a_bot_stands_in_for_someone_who_has_gone_and_another_may_lead() {
    let server = Server::start(limits(|it| it.grace = Duration::from_millis(20)));
    let mut phones = server.deal(2, 3);
    let (mut stayer, mut host) = (phones.remove(1), phones.remove(0));
    host.socket.close(None).unwrap();
    stayer.plays_to_the_end();
    assert_eq!(column(&stayer.screen, "presence"), ["gone", "here", "bot"]);
    stayer.does(json!("again"));

    let returned = server.rejoin(&host);
    assert_eq!(returned.screen["you"], 1);
    assert_eq!(stayer.is_refused(json!("deal")), "only the host can do that");
}

#[test]
fn someone_who_returns_in_time_keeps_their_turn() {
    let server = Server::start(quick());
    let mut phones = server.deal(3, 3);
    let ghost = phones.iter().position(Phone::is_awaited).unwrap();
    let mut dropped = phones.remove(ghost);
    dropped.socket.close(None).unwrap();
    phones[0].waits_for(|screen| screen["players"][ghost]["presence"] == "away");
    assert_eq!(server.rejoin(&dropped).screen, dropped.screen);
}

#[test]
fn a_player_who_is_here_but_idle_can_be_hurried_one_step_at_a_time() {
    let server = Server::start(quick());
    let mut phones = server.deal(3, 3);
    assert_eq!(phones[1].is_refused(json!("hurry")), "give them a little longer");

    let patience = Duration::from_millis(20);
    let server = Server::start_in(server.kill(), limits(|it| it.patience = patience));
    let mut phones: Vec<_> = phones.iter().map(|phone| server.rejoin(phone)).collect();
    for clues in 0..3 {
        phones[1].waits_for(|screen| screen["may_hurry"] == true);
        phones[1].does(json!("hurry"));
        phones[1].waits_for(|screen| screen["may_hurry"] == true);
        let view = phones[1].view();
        assert_eq!((view.step, view.clues().count()), (Step::Speaking, clues));
    }
    // The ghost's moves in the conference are not listed, because they would reveal the ghost.
    let view = phones[1].view();
    let lines = view.heard.iter().enumerate().filter(|(_, line)| line.speaker.is_some());
    let marks: Value = lines.map(|(line, it)| json!({"seat": it.speaker, "line": line})).collect();
    assert_eq!(phones[1].screen["stand_ins"], marks);
    for phone in &mut phones {
        phone.catch_up();
        let view = phone.view();
        let talk = view.ghost_talk.first().map(|it| json!({"seat": it.speaker, "line": 0}));
        assert_eq!(phone.screen["talk_stand_ins"], Value::from_iter(talk));
    }
    server.join(&phones[0].code).unwrap().is_refused(json!("hurry"));
}

/// Rooms are saves like any other, so this file must open in every later release.
#[test]
fn a_room_saved_in_version_1_plays_on() {
    let saved = include_str!("room_v1.json");
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("BCDFGH.json"), saved).unwrap();
    let server = Server::start_in(folder, quick());
    let token = &serde_json::from_str::<Value>(saved).unwrap()["state"]["host"];
    let mut phone = server.greet(json!({"join": {"code": "BCDFGH", "token": token}})).unwrap();
    assert_eq!(column(&phone.screen, "name"), ["Zoë", "Pixel", "Widget"]);
    phone.plays_to_the_end();
    assert_eq!(phone.view().revealed.unwrap().civilians_word, "寿司");
}

/// The second release wrote this file during a vote, with two of five votes cast.
#[test]
fn a_room_saved_by_the_second_release_plays_on() {
    let saved = include_str!("room_second_release.json");
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("BCDFGH.json"), saved).unwrap();
    let server = Server::start_in(folder, quick());
    let state = &serde_json::from_str::<Value>(saved).unwrap()["state"];
    let join = |member: &Value| json!({"join": {"code": "BCDFGH", "token": member["token"]}});
    let members = state["members"].as_array().unwrap().iter();
    let mut phones: Vec<_> = members.map(|member| server.greet(join(member)).unwrap()).collect();
    assert_eq!(column(&phones[0].screen, "name"), ["Ada", "José", "美玲", "You", "Ed"]);
    assert_eq!(phones[0].screen["own_pairs"], 2);
    assert_eq!(
        phones.iter().map(Phone::is_awaited).collect::<Vec<_>>(),
        [false, false, true, true, true]
    );
    assert_eq!((phones[0].view().step, phones[0].view().clues().count()), (Step::Voting, 10));

    let rng = &mut Generator::new(3);
    while let Some(phone) = phones.iter_mut().find(|phone| phone.is_awaited()) {
        phone.moves(rng);
        phones.iter_mut().for_each(Phone::catch_up);
    }
    assert_eq!(json!(phones[0].view().revealed), state["game"]["setup"]);
}
