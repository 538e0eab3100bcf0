//! Names, codes and settings, and people who are slow, late or removed.

use super::*;

#[test]
fn names_that_look_alike_are_refused() {
    let server = Server::start(quick());
    let mut phones = server.gather(1);
    let mut other = server.join(&phones[0].code).unwrap();
    other.does(json!({"sit": "Jose\u{301}"}));
    let mut third = server.join(&phones[0].code).unwrap();
    for name in [
        "Ada\u{200d}",
        "Ada\u{fe0f}",
        "A\u{34f}da",
        "ＡＤＡ",
        "Ada\u{3164}",
        "José",
        "JOSE\u{200d}\u{301}",
    ] {
        assert!(third.is_refused(json!({"sit": name})).contains("already called"), "{name:?}");
    }
    for name in
        ["\u{3164}", "\u{115f}\u{1160}", "\u{200d}", "", "Bo: hi", "Bo：hi", &"a".repeat(25)]
    {
        assert!(
            third.is_refused(json!({"sit": name})).contains("begins with a letter"),
            "{name:?}"
        );
    }
    for name in ["You", " yOU\u{200d}", "Ｙｏｕ"] {
        assert!(third.is_refused(json!({"sit": name})).contains("another name"), "{name:?}");
    }
    // This Persian name is spelt with a zero-width non-joiner.
    third.does(json!({"sit": "علی\u{200c}رضا"}));
    phones[0].does(json!({"seats": 12}));
    assert_eq!(column(&phones[0].screen, "name")[..4], ["Ada", "José", "علی\u{200c}رضا", "Pixel"]);
}

#[test]
fn a_large_table_has_a_different_name_for_every_bot() {
    let server = Server::start(quick());
    let mut host = server.create();
    host.does(json!({"sit": "bot 1"}));
    host.does(json!({"seats": 12}));
    assert_eq!(column(&host.screen, "name")[10..], ["Rivet", "Bot 2"]);
}

#[test]
fn a_code_is_found_however_it_was_typed_or_pasted() {
    let server = Server::start(quick());
    let code = server.create().code;
    let wide: String = code.chars().filter_map(|it| char::from_u32(it as u32 + 0xfee0)).collect();
    let link = format!("Join us: http://192.168.1.5:8080/games/room/{code}/?from=chat#top");
    for typed in
        [format!("{}-{}", &code[..3], &code[3..]), format!("{}.", code.to_lowercase()), wide, link]
    {
        assert_eq!(server.join(&typed).unwrap().code, code, "{typed}");
    }
    assert!(server.join(&format!("{code}B")).is_err());
}

#[test]
fn only_the_host_changes_the_settings_and_the_game_checks_them() {
    let server = Server::start(quick());
    let mut phones = server.gather(2);
    let rounds = |rounds: i32| json!({"settings": {"rounds": rounds, "has_bug": false}});
    assert_eq!(phones[1].is_refused(rounds(1)), "only the host can do that");
    assert!(phones[0].is_refused(rounds(-1)).contains("integer `-1`"));
    phones[0].does(rounds(0));
    assert_eq!(phones[0].is_refused(json!("deal")), "a race needs a round");
    phones[0].does(rounds(1));
    phones[0].does(json!("deal"));
    assert!(phones[0].is_refused(rounds(5)).contains("the next game"));
    assert_eq!(phones[0].is_refused(json!({"play": "3"})), "you cannot make that move now");
    phones[0].plays("2");
    assert_eq!(phones[0].is_refused(json!({"play": "2"})), "it is not your move");
    phones[1].plays("1");
    assert_eq!(phones[1].screen["view"]["ending"], "Ada wins.");
}

#[test]
fn a_long_log_keeps_its_latest_lines() {
    let server = Server::start(quick());
    let mut host = server.gather(1).remove(0);
    host.does(json!({"settings": {"rounds": 32, "has_bug": false}}));
    host.does(json!("deal"));
    host.plays_to_the_end();
    assert_eq!((host.log().len(), &host.screen["view"]["log"]["dropped"]), (60, &json!(4)));
}

#[test]
fn the_host_can_cancel_a_game_and_everyone_stays_seated() {
    let server = Server::start(quick());
    let mut phones = server.deal(2, 3);
    assert_eq!(phones[1].is_refused(json!("cancel")), "only the host can do that");
    phones[0].does(json!("cancel"));
    phones[1].waits_for(|screen| screen["phase"] == "lobby");
    assert_eq!([&phones[0].screen["you"], &phones[1].screen["you"]], [0, 1]);
}

#[test]
fn stopping_the_wait_warns_one_person_who_may_still_move() {
    let server = Server::start(limits(|it| (it.patience, it.warning) = (Duration::ZERO, NEVER)));
    let mut phones = server.deal(3, 3);
    let flags = |phone: &Phone, flag: &str| {
        [0, 1, 2].map(|seat| phone.screen["players"][seat][flag] == true)
    };
    assert_eq!(flags(&phones[0], "may_hurry"), [false, true, true]);
    phones[0].does(json!({"hurry_player": "Cy"}));
    phones[2].catch_up();
    assert_eq!(flags(&phones[2], "is_hurried"), [false, false, true]);
    phones[2].plays("2");
    assert_eq!(phones[2].log(), [json!({"text": "Cy steps 2", "by_stand_in": false})]);
    assert_eq!(flags(&phones[2], "is_hurried"), [false; 3]);
    assert_eq!(phones[0].is_refused(json!({"hurry_player": "Cy"})), "give them a little longer");
}

#[test]
fn one_press_has_a_bot_move_for_one_person_and_the_move_is_marked() {
    let server = Server::start(limits(|it| (it.patience, it.warning) = (Duration::ZERO, MOMENT)));
    let mut phones = server.deal(3, 3);
    phones[0].does(json!("hurry"));
    phones[0].waits_for(|screen| screen["view"]["awaited"] == json!([0, 2]));
    assert_eq!(phones[0].log()[0]["by_stand_in"], true);
    std::thread::sleep(2 * MOMENT);
    phones[0].catch_up();
    assert_eq!(phones[0].log().len(), 1);
}

#[test]
fn an_idle_host_does_not_block_the_next_game() {
    let server = Server::start(quick());
    let mut phones = server.deal(2, 2);
    (0..6).for_each(|turn| phones[turn % 2].plays("1"));
    assert_eq!(phones[1].is_refused(json!("again")), "only the host can do that");

    let server = Server::start_in(server.kill(), limits(|it| it.patience = MOMENT));
    let [_host, mut guest] = [0, 1].map(|seat| server.rejoin(&phones[seat]));
    guest.waits_for(|screen| screen["may_lead"] == true);
    assert_eq!(server.join(&guest.code).unwrap().screen["may_lead"], false);
    guest.does(json!("again"));
    assert!(guest.is_refused(json!({"remove": "Ada"})).contains("the host is still here"));
    guest.does(json!("deal"));
    assert_eq!(guest.is_refused(json!("cancel")), "only the host can do that");
}

#[test]
fn a_removed_player_is_told_even_after_a_restart_and_the_host_sees_them() {
    let server = Server::start(quick());
    let mut phones = server.gather(2);
    phones[0].catch_up();
    assert_eq!(phones[0].screen["onlookers"], 0);
    phones[0].does(json!({"remove": "Bo"}));
    assert_eq!(phones[0].screen["onlookers"], 1);
    let server = server.restart();
    let mut removed = server.rejoin(&phones[1]);
    assert_eq!([&removed.screen["was_removed"], &removed.screen["is_paused"]], [true, true]);
    removed.does(json!({"sit": "Bo"}));
    assert_eq!([&removed.screen["was_removed"], &removed.screen["is_paused"]], [false, false]);
}
