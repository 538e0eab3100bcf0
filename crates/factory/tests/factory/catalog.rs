use std::fs;

use game_patterns_factory::{Catalog, FaultKind, NameError, Source};

use crate::{Monster, only_fault};

fn packs() -> Catalog<Vec<&'static str>> {
    let mut packs = Catalog::new();
    packs.insert("scout", vec!["rope"]).unwrap();
    packs.inherit("miner", "scout", |pack| pack.push("pick")).unwrap();
    packs
}

#[test]
fn children_and_overrides_leave_the_original_alone() {
    let packs = packs();
    assert_eq!(packs.spawn_with("miner", |pack| pack[0] = "lamp").unwrap(), ["lamp", "pick"]);
    let all: Vec<_> = packs.iter().collect();
    assert_eq!(all, [("miner", &vec!["rope", "pick"]), ("scout", &vec!["rope"])]);
}

#[test]
fn a_refusal_changes_nothing_and_calls_nothing() {
    let mut packs = packs();
    let taken = Err(NameError::Duplicate { name: "miner".into() });
    assert_eq!(packs.insert("miner", vec![]), taken);
    assert_eq!(packs.inherit("miner", "scout", |_| unreachable!()), taken);
    assert!(packs.inherit("cook", "chef", |_| unreachable!()).is_err());
    assert_eq!(packs, self::packs());
}

#[test]
fn an_unknown_name_gets_a_suggestion_only_if_one_is_close() {
    for (name, nearest) in
        [("scuot", Some("scout")), ("MINER", Some("miner")), ("dragon", None), ("", None)]
    {
        let unknown = NameError::Unknown { name: name.into(), nearest: nearest.map(Into::into) };
        assert_eq!(packs().spawn(name), Err(unknown));
    }
}

#[test]
fn a_save_with_a_name_twice_is_refused() {
    let error = serde_json::from_str::<Catalog<u8>>(r#"{ "a": 1, "a": 2 }"#).unwrap_err();
    assert!(error.to_string().contains("`a` is already taken"), "{error}");
}

#[test]
fn reloading_reads_the_file_again_and_a_failure_keeps_the_old_catalog() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/reloaded.TOML");
    let sources = [Source::file(path)];
    fs::write(path, "imp = { health = 1, damage = 1 }\norc = { extends = 'imp' }").unwrap();
    let mut monsters = Catalog::<Monster>::load(&sources).unwrap();
    let before = monsters.clone();

    fs::write(path, "imp = { health = 1, damage = 2 }\norc = { extends = 'ogre' }").unwrap();
    assert!(monsters.reload(&sources).is_err());
    assert_eq!(monsters, before);

    fs::write(path, "imp = { health = 1, damage = 2 }").unwrap();
    monsters.reload(&sources).unwrap();
    assert_eq!((monsters.get("imp").unwrap().damage, monsters.len()), (2, 1));
}

#[test]
fn a_reload_that_fails_the_games_own_check_keeps_the_old_catalog() {
    let imp = |damage| [crate::toml(format!("imp = {{ health = 1, damage = {damage} }}"))];
    let is_fair = |_: &str, imp: &Monster| if imp.damage < 10 { Ok(()) } else { Err("too strong") };
    let mut monsters = Catalog::load_with(&imp(1), is_fair).unwrap();
    monsters.reload_with(&imp(2), is_fair).unwrap();
    let error = monsters.reload_with(&imp(10), is_fair).unwrap_err();
    assert_eq!(error.to_string(), "base.toml:1: in `imp`: too strong");
    assert_eq!(monsters.get("imp").unwrap().damage, 2);
}

#[test]
fn a_file_that_is_absent_or_of_no_known_format_is_a_fault() {
    let absent = only_fault::<Monster>(&[Source::file("absent.toml")]);
    assert!(matches!(absent.kind(), FaultKind::Unreadable { .. }));
    assert_eq!(absent.file(), "absent.toml");
    let readme = Source::file(concat!(env!("CARGO_MANIFEST_DIR"), "/README.md"));
    assert_eq!(only_fault::<Monster>(&[readme]).kind(), &FaultKind::UnknownFormat);
}

#[test]
fn ids_depend_on_the_names_alone() {
    let catalog = |rows: [(&str, u8); 3]| {
        let mut catalog = Catalog::new();
        for (name, value) in rows {
            catalog.insert(name, value).unwrap();
            // An id is asked for between insertions, so a stale table of ids would show.
            assert_eq!(catalog.by_id(catalog.id(name).unwrap()), Some(&value));
        }
        catalog
    };
    let first = catalog([("rat", 1), ("bat", 2), ("cat", 3)]);
    let rebalanced = catalog([("cat", 7), ("rat", 8), ("bat", 9)]);
    let loaded: Catalog<u8> = serde_json::from_str(r#"{"cat":3,"bat":2,"rat":1}"#).unwrap();
    assert_eq!((&loaded, loaded == rebalanced), (&first, false));

    let rat = first.id("rat").unwrap();
    assert_eq!((rebalanced.by_id(rat), loaded.by_id(rat)), (Some(&8), Some(&1)));
    let named: Vec<_> = first.ids().map(|id| (id.index(), first.name_of(id).unwrap())).collect();
    assert_eq!(named, [(0, "bat"), (1, "cat"), (2, "rat")]);
    assert_eq!((packs().by_id(rat), packs().name_of(rat)), (None, None));
    assert_eq!(first.id("rats").unwrap_err(), first.get("rats").unwrap_err());
}
