use game_patterns_factory::{ExplainError, Loader, NameError};
use serde::Deserialize;

use crate::{json, toml};

#[derive(Deserialize)]
#[expect(dead_code, reason = "only the origins are read")]
struct Unit {
    #[serde(alias = "hp")]
    health: u32,
    tags: Vec<String>,
    attack: Result<u8, u8>,
}

#[test]
fn each_step_of_each_value_has_its_blueprint_file_and_line() {
    let base = toml(
        "[base]\nhealth = 10\ntags = ['a']\nattack.Ok = 1\n'//' = 'not a value'
         [child]\nextends = 'base'\nhp = 20\nattack.Err = 2\nremove.tags = ['a']",
    );
    let sources = [base, json(r#"[{ "name": "base", "add": { "tags": ["b"] } }]"#)];
    let origins = Loader::new().explain::<Unit>(&sources, "child").unwrap();
    assert_eq!(
        origins.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            r#"tags = ["a"] (set by `base`, base.toml:3)"#,
            r#"tags = ["a", "b"] (added to by `base`, mod.json)"#,
            r#"tags = ["b"] (taken from by `child`, base.toml:10)"#,
            "attack.Err = 2 (set by `child`, base.toml:9)",
            "hp = 20 (set by `child`, base.toml:8)",
        ]
    );
}

#[test]
fn an_abstract_blueprint_is_explained_and_an_unknown_one_refused() {
    let sources = [toml("base = { abstract = true, health = 1 }")];
    let explain = |name| Loader::new().explain::<Unit>(&sources, name);
    assert_eq!(explain("base").unwrap()[0].value(), "1");
    let unknown = NameError::Unknown { name: "bose".into(), nearest: Some("base".into()) };
    assert_eq!(explain("bose"), Err(ExplainError::Name(unknown)));
}
