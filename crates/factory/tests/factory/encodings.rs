use game_patterns_factory::{FaultKind, Source};
use serde_json::json;

use crate::{Monster, json, only_fault, resolved, toml};

const TOML: &str = "[\"gobelin âgé\"]\ncry = '''\nいざ\n🗡'''\n[\"غول\"]\nextends = 'gobelin âgé'\n";
const JSON: &str =
    "{\"gobelin âgé\": {\"cry\": \"いざ\\n🗡\"},\n\"غول\": {\"extends\": \"gobelin âgé\"}}";

/// The text with every line ending, with and without a mark, in every encoding.
fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for ending in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", text.replace('\n', ending));
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(text.into_bytes());
        }
    }
    files
}

#[test]
fn every_form_loads_like_the_clean_one() {
    let expected = json!({ "gobelin âgé": { "cry": "いざ\n🗡" }, "غول": { "cry": "いざ\n🗡" } });
    let tomls = as_people_save(TOML).into_iter().map(toml);
    for source in tomls.chain(as_people_save(JSON).into_iter().map(json)) {
        assert_eq!(resolved(std::slice::from_ref(&source)), expected, "{source:?}");
    }
}

#[test]
fn every_form_has_the_same_lines() {
    for bytes in as_people_save("# é\n[imp]\n\nhelth = 1") {
        assert_eq!(only_fault::<Monster>(&[toml(bytes)]).line(), Some(4));
    }
}

#[test]
fn other_encodings_are_refused() {
    let refusal = |source: Source| {
        let fault = only_fault::<Monster>(&[source]);
        assert_eq!(fault.kind(), &FaultKind::Encoding);
        fault.line()
    };
    assert_eq!(refusal(toml(b"[imp]\r\n# Latin-1 caf\xe9\r\n")), Some(2));
    assert_eq!(refusal(toml(b"\xff\xfe#\0\n\0\0\xd8#\0")), Some(2), "half a surrogate pair");
    assert_eq!(refusal(toml(b"\xff\xfe#\0#")), Some(1), "half a unit");
    for text in ["{}", "\u{feff}{}"] {
        for unit in [u32::to_le_bytes, u32::to_be_bytes] {
            let utf32: Vec<_> = text.chars().map(u32::from).flat_map(unit).collect();
            assert_eq!(refusal(json(utf32)), None);
        }
    }
}
