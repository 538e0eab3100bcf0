//! The limits, and clients that are slow, broken or from elsewhere.

use std::net::IpAddr;
use std::thread::sleep;
use std::time::Instant;

use tungstenite::client::IntoClientRequest;

use super::*;
use crate::limits::{Cap, Quota};
use crate::room::MAX_TALK;

const MOMENT: Duration = Duration::from_millis(100);

/// Waits for something that the server does in its own time.
#[track_caller]
fn eventually(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < FAILURE);
        sleep(Duration::from_millis(5));
    }
}

#[test]
fn the_page_is_served_whole_and_may_load_nothing_from_elsewhere() {
    let server = Server::start(QUICK);
    let page = server.get("/room/BCDFGH");
    assert!(page.contains("default-src 'self'") && page.contains("frame-ancestors 'none'"));
    assert!(page.contains("<title>Ghost</title>") && !page.contains("//"));
    assert!(server.get("/qr/http%3A%2F%2Flocalhost%2Froom%2FBCDFGH").contains("<svg"));
    assert!(server.get(&format!("/qr/{}", "a".repeat(301))).starts_with("HTTP/1.1 414"));
    assert!(server.get("/ghost_online.lock").starts_with("HTTP/1.1 404"));
}

#[test]
fn only_the_servers_own_page_may_open_a_socket() {
    let server = Server::start(QUICK);
    let is_let_in = |origin: &str| {
        let mut request = format!("ws://{}/socket", server.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        tungstenite::client(request, server.stream()).is_ok()
    };
    assert!(is_let_in(&format!("http://{}", server.address)));
    let prefixed = format!("http://{}.example", server.address);
    assert_eq!(
        ["https://other.example", "http://127.0.0.1", "null", &prefixed].map(is_let_in),
        [false; 4]
    );
}

#[test]
fn a_refused_move_is_explained_and_talk_has_a_limit() {
    let server = Server::start(QUICK);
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
fn a_message_that_is_large_or_nonsense_is_refused() {
    let server = Server::start(QUICK);
    let mut host = server.create();
    let words = |bytes| json!({"words": " ".repeat(bytes)});
    assert_eq!(host.is_refused(words(20_000)), "a message may hold at most 20000 bytes");
    assert!(host.is_refused(json!({"sit": 7})).starts_with("that is not a request"));
    host.socket.send(Message::binary(vec![0xff; 9])).unwrap();
    assert!(host.answer().is_err());
    host.does(words(19_000));

    let _ = host.socket.send(Message::text(words(100_000).to_string()));
    assert!(host.socket.read().is_err(), "one far too large ends the connection");
    assert!(server.greet(json!({"sit": "Ada"})).err().unwrap().starts_with("that is not"));
    assert!(server.join("../lock").err().unwrap().contains("no room with that code"));
}

#[test]
fn a_flood_is_refused_and_the_sender_may_then_go_on() {
    let server = Server::start(Limits { burst: 2, ..QUICK });
    let mut host = server.create();
    (0..3).for_each(|_| host.send(&json!("leave")));
    let answers = [(); 3].map(|()| host.answer());
    assert_eq!(
        answers,
        [Ok(()), Ok(()), Err("that is too many messages at once; wait a moment".into())]
    );
    host.does(json!("leave"));
}

#[test]
fn rooms_have_a_limit_and_an_idle_one_makes_way() {
    let limits = Limits { rooms: Cap { total: 1, per_address: 1 }, ..QUICK };
    let server = Server::start(limits);
    let host = server.create();
    assert!(server.greet(json!("create")).err().unwrap().contains("as many rooms as it allows"));

    let server = Server::start_in(server.kill(), Limits { idle: MOMENT, ..limits });
    eventually(|| !server.file_of(&host).exists());
    assert!(server.join(&host.code).is_err());
    let server = Server::start_in(server.kill(), Limits { idle: 10 * MOMENT, ..limits });
    assert!(server.create().answer().unwrap_err().contains("nobody had moved for a long time"));
}

#[test]
fn connections_have_a_limit_and_a_closed_one_makes_way() {
    let server = Server::start(Limits { connections: Cap { total: 2, per_address: 2 }, ..QUICK });
    let phones = server.gather(2);
    assert!(server.get("/").contains("as many connections as it allows"));
    drop(phones);
    eventually(|| server.get("/").starts_with("HTTP/1.1 200"));
}

#[test]
fn one_address_cannot_take_everything() {
    let quota = Quota::new(Cap { total: 3, per_address: 2 });
    let [greedy, other] = [1, 2].map(|last| IpAddr::from([192, 0, 2, last]));
    let mut shares = vec![quota.take(greedy).unwrap(), quota.take(greedy).unwrap()];
    assert!(quota.take(greedy).is_none() && quota.take(other).is_some());
    shares.pop();
    assert!(quota.take(greedy).is_some());
}

#[test]
fn onlookers_cannot_crowd_a_player_out_and_a_seat_keeps_its_newest_pages() {
    let server = Server::start(Limits { onlookers: 1, pages: 2, ..QUICK });
    let mut host = server.create();
    let _onlooker = server.join(&host.code).unwrap();
    assert!(server.join(&host.code).err().unwrap().contains("watching this room already"));
    let mut newer = [server.rejoin(&host), server.rejoin(&host)];
    assert_eq!(host.answer(), Err("your seat is open on too many other pages".into()));
    newer.iter_mut().for_each(|page| page.does(json!("leave")));
}

#[test]
fn clients_that_stall_hold_up_nobody() {
    let server = Server::start(QUICK);
    let mut half_a_request = server.stream();
    half_a_request.write_all(b"GET / HTTP/1.1\r\nhost").unwrap();
    let mut player = server.gather(1).remove(0);
    let mut half_a_message = server.join(&player.code).unwrap();
    half_a_message.socket.get_mut().write_all(&[0x81, 0xfe]).unwrap();

    // Each refusal quotes the request, so unread answers soon fill every buffer on the way back.
    let mut deaf = server.rejoin(&player);
    deaf.socket.get_ref().set_write_timeout(Some(2 * MOMENT)).unwrap();
    let request = Message::text(json!("x".repeat(19_000)).to_string());
    assert!((0..5_000).any(|_| deaf.socket.send(request.clone()).is_err()));

    player.does(json!("deal"));
    player.plays_to_the_end();
}

#[test]
fn silent_clients_are_dropped() {
    let server = Server::start(Limits { slowness: MOMENT, ..QUICK });
    assert!(server.stream().read_to_end(&mut Vec::new()).is_ok());

    let server = Server::start(Limits { heartbeat: MOMENT, ..QUICK });
    let mut dead = server.create();
    assert!(dead.socket.get_mut().read_to_end(&mut Vec::new()).is_ok());
}
