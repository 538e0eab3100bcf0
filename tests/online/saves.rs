//! The saves folder.

use std::fs;

use super::*;

#[test]
fn a_move_that_cannot_be_saved_does_not_happen() {
    let server = Server::start(quick());
    let mut host = server.create();
    let file = server.file_of(&host);
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    assert!(host.is_refused(json!({"sit": "Ada"})).contains("could not save"));
    assert_eq!(server.rejoin(&host).screen["you"], Value::Null);
    fs::remove_dir(&file).unwrap();
    host.does(json!({"sit": "Ada"}));
}

#[test]
fn a_damaged_room_is_left_alone_and_the_others_open() {
    let server = Server::start(quick());
    let (damaged, whole) = (server.create(), server.create());
    let file = server.file_of(&damaged);
    fs::write(&file, "{\"game\": ").unwrap();
    let server = server.restart();
    assert!(server.join(&damaged.code).is_err() && server.join(&whole.code).is_ok());
    assert_eq!(fs::read_to_string(file).unwrap(), "{\"game\": ");

    assert!(server.warnings.lock().unwrap()[0].contains(&damaged.code));

    let _runtime = server.runtime.enter();
    let second = crate::server().with_saves(server.folder.path()).into_router().unwrap_err();
    let folder = server.folder.path().display();
    assert_eq!(
        format!("{second:?}"),
        format!("cannot keep rooms in {folder}: another server is using it")
    );
}

#[test]
fn files_that_a_kill_left_unfinished_are_removed_at_the_start() {
    let folder = TempDir::new().unwrap();
    let [unfinished, notes] =
        ["unfinished-a1B2c3", "notes.txt"].map(|name| folder.path().join(name));
    [&unfinished, &notes].into_iter().for_each(|file| fs::write(file, "{").unwrap());
    let _server = Server::start_in(folder, quick());
    assert!(!unfinished.exists() && notes.exists());
}

#[cfg(unix)]
#[test]
fn rooms_are_for_the_owner_only_in_a_folder_that_anyone_can_read() {
    use std::os::unix::fs::PermissionsExt;

    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
    let server = Server::start(quick());
    let file = server.file_of(&server.create());
    assert_eq!(mode(&file), 0o600);
    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    fs::set_permissions(server.folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    let server = server.restart();
    assert_eq!([mode(&file), mode(server.folder.path())], [0o600, 0o755]);
}

/// Rooms are saves like any other, so this file must open in every later release.
#[test]
fn a_room_of_the_default_page_saved_in_version_1_plays_on() {
    let saved = include_str!("room_v1.json");
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("BCDFGH.json"), saved).unwrap();
    let server = Server::start_in(folder, quick());
    let token = &serde_json::from_str::<Value>(saved).unwrap()["state"]["host"];
    let mut phone = server.greet(json!({"join": {"code": "BCDFGH", "token": token}})).unwrap();
    assert_eq!(phone.log(), [json!({"text": "Pixel steps 1", "by_stand_in": false})]);
    phone.plays("2");
    assert_eq!(phone.screen["view"]["ending"], "Zoë wins.");
}
