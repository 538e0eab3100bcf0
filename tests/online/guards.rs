//! The limits, and clients that are slow, broken or from elsewhere.

use std::io::{Read, Write};
use std::time::Instant;

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::CloseFrame;

use super::*;

#[test]
fn the_page_is_served_whole_and_may_load_nothing_from_elsewhere() {
    let server = Server::start(quick());
    let page = server.get("/room/BCDFGH");
    assert!(page.contains("default-src 'self'") && page.contains("frame-ancestors 'none'"));
    assert!(page.contains("<title>The &#60;Race&#62;</title>") && !page.contains("//"));
    assert!(server.get("/qr/http%3A%2F%2Flocalhost%2Froom%2FBCDFGH").contains("<svg"));
    assert!(server.get(&format!("/qr/{}", "a".repeat(301))).starts_with("HTTP/1.1 414"));
    assert!(server.get("/room/BCDFGH/").contains("/page.js"));
    let missing = server.get("/server.lock");
    assert!(missing.starts_with("HTTP/1.1 404") && missing.contains("<a href=\"/\">"));
}

/// The names are only text in headers. Every connection goes to the test's own server.
#[test]
fn only_the_servers_own_page_or_an_allowed_one_may_open_a_socket() {
    let game = || {
        server()
            .with_allowed_origin("Games.Example:8080/")
            .with_allowed_origin("https://b.example:443")
    };
    let server = Server::start_game(game, quick());
    for (host, origin, is_accepted) in [
        ("192.168.1.5:8080", "http://192.168.1.5:8080", true),
        ("[::1]:8080", "http://[::1]:8080", true),
        ("localhost:8080", "http://localhost:8080", true),
        ("laptop.local", "http://laptop.local", true),
        ("laptop:8080", "http://laptop:8080", true),
        ("proxy.example", "https://proxy.example", true),
        ("games.example", "http://games.example:8080", true),
        ("127.0.0.1:8080", "https://b.example", true),
        ("rebound.example:8080", "http://rebound.example:8080", false),
        ("127.0.0.1.example", "http://127.0.0.1.example", false),
        ("localhost.example", "http://localhost.example", false),
        ("games.example", "http://games.example:9090", false),
        ("127.0.0.1:8080", "http://127.0.0.1", false),
        ("127.0.0.1:8080", "https://other.example", false),
        ("null", "null", false),
    ] {
        let mut request = format!("ws://{}/socket", server.address).into_client_request().unwrap();
        request.headers_mut().insert("host", host.parse().unwrap());
        request.headers_mut().insert("origin", origin.parse().unwrap());
        assert_eq!(tungstenite::client(request, server.stream()).is_ok(), is_accepted, "{origin}");
        let why =
            server.request(&format!("POST /socket HTTP/1.1\r\nhost: {host}\r\norigin: {origin}"));
        assert_eq!(why.contains(&format!("--allow-origin {origin}")), !is_accepted, "{why}");
    }
}

#[test]
fn a_server_with_a_wrong_setting_does_not_start() {
    let why = |server: web::Server| server.into_router().unwrap_err().to_string();
    assert!(why(server().with_default_seats(13)).contains("2..=12"));
    assert!(why(server().with_allowed_origin("*")).contains("is not an origin"));
    assert!(why(server().with_file("{any}.js", "")).contains("cannot serve"));
}

#[test]
fn extreme_limits_mean_no_limit() {
    let server = Server::start(limits(|it| {
        [it.idle, it.grace, it.patience, it.timeout, it.heartbeat] = [Duration::MAX; 5];
        [it.message_bytes, it.thinking_bots, it.pages_per_seat] = [usize::MAX; 3];
        it.message_burst = u32::MAX;
    }));
    server.deal(1, 2)[0].plays_to_the_end();
}

#[test]
fn the_server_can_be_mounted_in_another_router() {
    let mut server = Server::start(quick());
    let folder = TempDir::new().unwrap();
    server.address = server.runtime.block_on(async {
        let game =
            crate::server().with_limits(limits(|it| it.connections = 1)).with_saves(folder.path());
        let site = axum::Router::new().nest("/games/race", game.into_router().unwrap());
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(
            axum::serve(listener, site.fallback(async || "the owner's site")).into_future(),
        );
        address
    });
    for path in ["/games/race", "/games/race/room/BCDFGH/"] {
        assert!(server.get(path).contains("src=\"/games/race/page.js\""), "{path}");
    }
    assert!(server.get("/games/race/client.js").contains("text/javascript"));
    assert!(server.get("/games").contains("the owner's site"));
    let connect = || {
        tungstenite::client(format!("ws://{}/games/race/socket", server.address), server.stream())
            .ok()
    };
    let (mut socket, _) = connect().unwrap();
    socket.send(Message::text("\"create\"")).unwrap();
    assert!(socket.read().unwrap().to_string().contains("welcome"));
    assert!(connect().is_none(), "the limit on connections still holds");
}

#[test]
fn pings_and_close_frames_are_answered_before_and_after_the_greeting() {
    let server = Server::start(quick());
    let connect = || {
        tungstenite::client(format!("ws://{}/socket", server.address), server.stream()).unwrap().0
    };
    let mut greeted = connect();
    greeted.send(Message::Ping("early".into())).unwrap();
    assert_eq!(greeted.read().unwrap(), Message::Pong("early".into()));
    greeted.send(Message::text("\"create\"")).unwrap();
    assert!(greeted.read().unwrap().to_string().contains("welcome"));
    greeted.read().unwrap();
    for mut socket in [greeted, connect()] {
        socket.close(Some(CloseFrame { code: 1000.into(), reason: "".into() })).unwrap();
        assert!(
            matches!(socket.read().unwrap(), Message::Close(Some(frame)) if frame.code == 1000.into())
        );
    }
}

#[test]
fn a_message_that_is_large_or_nonsense_is_refused() {
    let server = Server::start(quick());
    let mut host = server.create();
    let padded = |bytes| json!({"remove": " ".repeat(bytes)});
    assert_eq!(host.is_refused(padded(20_000)), "a message may hold at most 20000 bytes");
    assert!(host.is_refused(json!({"sit": 7})).starts_with("that is not a request"));
    host.socket.send(Message::binary(vec![0xff; 9])).unwrap();
    assert!(host.answer().is_err());
    host.does(padded(19_000));

    let _ = host.socket.send(Message::text(padded(100_000).to_string()));
    assert!(host.socket.read().is_err(), "one far too large ends the connection");
    assert!(server.greet(json!({"sit": "Ada"})).err().unwrap().starts_with("that is not"));
    assert!(server.join("../lock").err().unwrap().contains("no room with that code"));
}

#[test]
fn a_flood_is_refused_and_the_sender_may_then_go_on() {
    let server = Server::start(limits(|it| it.message_burst = 2));
    let mut host = server.create();
    // On a busy machine, the first messages may be too slow to count as a flood.
    let refusal = (0..1_000).find_map(|accepted| {
        host.send(&json!("leave"));
        Some((accepted, host.answer().err()?))
    });
    let (accepted, why) = refusal.unwrap();
    assert!(accepted >= 2);
    assert_eq!(why, "that is too many messages at once; wait a moment");
    host.does(json!("leave"));
}

#[test]
fn rooms_have_a_limit_and_an_idle_one_makes_way() {
    let one_room = |idle| limits(|it| (it.rooms, it.idle) = (1, idle));
    let server = Server::start(one_room(NEVER));
    let host = server.create();
    assert!(server.greet(json!("create")).err().unwrap().contains("as many rooms as it allows"));

    let server = Server::start_in(server.kill(), one_room(MOMENT));
    eventually(|| !server.file_of(&host).exists());
    assert!(server.join(&host.code).is_err());
    // On a busy machine, a room may expire before its host has seen it.
    eventually(|| {
        let host = server.greet(json!("create")).ok().filter(|host| host.screen.is_object());
        host.is_some_and(|mut it| it.answer().unwrap_err().contains("nobody had moved"))
    });
}

#[test]
fn connections_have_a_limit_and_a_closed_one_makes_way() {
    let server = Server::start(limits(|it| it.connections = 2));
    let phones = server.gather(2);
    assert!(server.get("/").contains("as many connections as it allows"));
    drop(phones);
    eventually(|| server.get("/").starts_with("HTTP/1.1 200"));
}

#[test]
fn onlookers_cannot_crowd_a_player_out_and_a_seat_keeps_its_newest_pages() {
    let server = Server::start(limits(|it| (it.onlookers, it.pages_per_seat) = (1, 2)));
    let mut host = server.create();
    let _onlooker = server.join(&host.code).unwrap();
    assert!(server.join(&host.code).err().unwrap().contains("watching this room already"));
    let mut newer = [server.rejoin(&host), server.rejoin(&host)];
    assert_eq!(host.answer(), Err("your seat is open on too many other pages".into()));
    newer.iter_mut().for_each(|page| page.does(json!("leave")));
}

#[test]
fn clients_that_stall_hold_up_nobody() {
    let server = Server::start(quick());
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
    let server = Server::start(limits(|it| it.timeout = MOMENT));
    assert!(server.stream().read_to_end(&mut Vec::new()).is_ok());

    // It gets the pings at one and two heartbeats, and is dropped half a heartbeat later.
    let server = Server::start(limits(|it| it.heartbeat = 3 * MOMENT));
    let start = Instant::now();
    let (mut dead, mut sent) = (server.create(), Vec::new());
    dead.socket.get_mut().read_to_end(&mut sent).unwrap();
    assert!(start.elapsed() >= 3 * MOMENT * 5 / 2);
    assert!(String::from_utf8_lossy(&sent).matches("beat").count() <= 2);
}
