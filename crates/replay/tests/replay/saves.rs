use std::error::Error;
use std::fs;

use game_patterns_replay::chance::Odds;
use game_patterns_replay::{Codec, Json, Postcard, SaveError, SaveFormat};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Hero {
    name: String,
    luck: Odds,
}

fn hero() -> Hero {
    Hero { name: "Zoë 勇者".into(), luck: Odds::percent(25).unwrap() }
}

fn format<C: Codec>(codec: C) -> SaveFormat<Hero, C> {
    SaveFormat::new(codec, "quest", 3).with_fallible_migration(2, |percent: u32| {
        Odds::percent(percent).map(|luck| Hero { luck, ..hero() })
    })
}

/// A user's codec, and one that writes a struct as an array of fixed length.
#[derive(Clone, Copy)]
struct MessagePack;

impl Codec for MessagePack {
    fn encode<T: Serialize>(&self, value: &T) -> Result<Vec<u8>, impl Error> {
        rmp_serde::to_vec(value)
    }

    fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, impl Error> {
        rmp_serde::from_slice(bytes)
    }
}

fn opens_and_refuses_rightly(codec: impl Codec + Copy) {
    let format = format(codec);
    let save = format.to_bytes(&hero()).unwrap();
    assert_eq!(format.from_bytes(&save).unwrap(), hero());
    for length in 0..save.len() {
        let error = format.from_bytes(&save[..length]).unwrap_err().to_string();
        assert!(error.contains("cut short"), "{error}");
    }

    let open = |game, version, state: u32| {
        format.from_bytes(&SaveFormat::new(codec, game, version).to_bytes(&state).unwrap())
    };
    let message = |game, version, state| open(game, version, state).unwrap_err().to_string();
    assert_eq!(open("quest", 2, 25).unwrap(), hero());
    assert!(message("quest", 2, 101).contains("inconsistent: 101 in 100"));
    assert!(message("quest", 3, 25).contains("inconsistent"));
    assert!(message("quest", 1, 25).contains("version 1, and nothing migrates"));
    assert!(message("quest", 4, 25).contains("version 4, newer"));
    assert_eq!(message("chess", 3, 25), r#"this is a save of "chess", not of "quest""#);
}

#[test]
fn every_codec_opens_and_refuses_the_same_saves() {
    opens_and_refuses_rightly(Json);
    opens_and_refuses_rightly(Postcard);
    opens_and_refuses_rightly(MessagePack);
}

#[test]
fn a_save_that_only_begins_like_the_state_is_refused() {
    let longer = SaveFormat::new(Postcard, "quest", 3).to_bytes(&(hero(), 7_u8)).unwrap();
    let error = format(Postcard).from_bytes(&longer).unwrap_err().to_string();
    assert!(error.contains("left over"), "{error}");
}

#[test]
fn a_save_in_the_other_format_is_not_taken_for_another_games() {
    let hero = Hero { name: "long ".repeat(99), ..hero() };
    let json = format(Json).to_bytes(&hero).unwrap();
    assert!(matches!(format(Postcard).from_bytes(&json), Err(SaveError::NotASave { .. })));
    let postcard = format(Postcard).to_bytes(&hero).unwrap();
    assert!(matches!(format(Json).from_bytes(&postcard), Err(SaveError::NotASave { .. })));
}

#[test]
fn json_that_an_editor_rewrote_still_loads() {
    let text = "\u{feff}{\r\n\"state\": {\"name\": \"Zoë 勇者\", \"luck\": {\"hits\": 1, \"out_of\": 4}},\r\n\
                \"version\": 3, \"game\": \"quest\"}\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(format(Json).from_bytes(&bytes).unwrap(), hero());
    }
}

#[test]
fn a_file_is_replaced_whole_and_no_draft_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("héros.json");
    fs::write(&path, "a much longer file".repeat(99)).unwrap();
    format(Json).write(&path, &hero()).unwrap();
    assert_eq!(format(Json).read(&path).unwrap(), hero());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_place_that_cannot_take_a_save_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let locked = folder.path().join("locked");
    fs::write(&locked, "old").unwrap();
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();

    let missing = folder.path().join("no/such/save");
    for path in [&locked, folder.path(), &missing] {
        let error = format(Json).write(path, &hero()).unwrap_err();
        assert!(matches!(error, SaveError::Write { path: named, .. } if named == path));
    }
    assert_eq!(fs::read_to_string(locked).unwrap(), "old");
    assert!(matches!(format(Json).read(missing), Err(SaveError::Read { .. })));
}

#[test]
fn an_oversized_save_is_refused() {
    let huge = vec![0; game_patterns_replay::MAX_SAVE_BYTES + 1];
    assert!(matches!(format(Json).from_bytes(&huge), Err(SaveError::TooLarge)));
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (link, file) = (folder.path().join("link"), folder.path().join("file"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&file, &link).unwrap();
    format(Json).write(&link, &hero()).unwrap();
    assert_eq!(format(Json).read(&file).unwrap(), hero());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn a_first_save_goes_where_its_link_points_and_a_ring_of_links_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    for (link, to) in [("first", "second"), ("second", "file"), ("ring", "ring")] {
        std::os::unix::fs::symlink(to, at(link)).unwrap();
    }
    format(Json).write(at("first"), &hero()).unwrap();
    assert_eq!(format(Json).read(at("file")).unwrap(), hero());
    assert!(matches!(format(Json).write(at("ring"), &hero()), Err(SaveError::Write { .. })));
    assert!(["first", "second", "ring"].iter().all(|link| at(link).is_symlink()));
}

#[test]
fn an_error_returned_from_main_prints_its_message() {
    let newer = SaveFormat::new(Json, "quest", 4).to_bytes(&hero()).unwrap();
    let error: Box<dyn Error> = format(Json).from_bytes(&newer).unwrap_err().into();
    assert!(format!("{error:?}").starts_with("the save is version 4, newer than"), "{error:?}");
    let error = game_patterns_replay::LogError::Diverged { step: 2 };
    assert_eq!(format!("{error:?}"), "the game first differs from the log after action 2");
}
