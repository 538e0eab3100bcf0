//! Our reading of TOML against the `toml` crate's, and text that is no format at all.

use game_patterns_factory::{Catalog, FaultKind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::{Monster, json, only_fault, resolved, seeded, toml};

/// Both accept the text with the same result, or both refuse it.
fn agrees_with_the_toml_crate(text: &str) -> Result<(), TestCaseError> {
    let theirs = ::toml::from_str::<Value>(text).ok();
    let theirs = theirs.filter(|root| root.as_object().unwrap().values().all(Value::is_object));
    let ours = Catalog::<Value>::load(&[toml(text)]).ok();
    prop_assert_eq!(ours.map(|catalog| serde_json::to_value(catalog).unwrap()), theirs, "{}", text);
    Ok(())
}

#[test]
fn scalars_read_as_the_specification_says() {
    let text = r#"a.x = [0xff, 0o17, 0b11, -1_000, +1.5e2, true, "\u00e9\t", 'c:\x', 1979-05-27]"#;
    let expected = json!([255, 15, 3, -1000, 150.0, true, "é\t", "c:\\x", "1979-05-27"]);
    assert_eq!(resolved(&[toml(text)])["a"]["x"], expected);
    for bad in ["1-2", "1979-13-01", "1e999", "18446744073709551616", "007", "True", "", "\"\\q\""]
    {
        assert!(Catalog::<Value>::load(&[toml(format!("a.x = {bad}"))]).is_err(), "{bad}");
    }
}

#[test]
fn a_statement_may_span_lines_and_hold_any_number_of_dots() {
    let numbers = "1.5, # ]\n".repeat(100);
    let text = format!("[a]\nx = [\n{numbers}]\ny = {{\n z = '''\n[['''\n}}\n[b] # [");
    let expected = json!({ "a": { "x": vec![1.5; 100], "y": { "z": "[[" } }, "b": {} });
    assert_eq!(resolved(&[toml(text)]), expected);
}

#[test]
fn an_unclosed_bracket_is_reported_where_it_goes_wrong() {
    for (text, line) in
        [("[a]\n[b\n[c]", 2), ("[a]\nx = [1", 2), ("[a]\nx = {\n", 2), ("\n[a]\nx =\n", 3)]
    {
        assert_eq!(only_fault::<Value>(&[toml(text)]).line(), Some(line), "{text}");
    }
    let mismatched = format!("a.x = {}", "[}".repeat(10_000));
    assert_eq!(only_fault::<Value>(&[toml(mismatched)]).line(), Some(1));
}

/// The `toml` crate lets the first of these through, so the random statements below avoid it.
#[test]
fn only_a_header_can_add_to_a_list_of_tables() {
    for text in ["[[a.b.c]]\n[a.b]\nc.d.e = 1", "[[a.b]]\n[a.b]", "[a]\nb = []\n[[a.b]]"] {
        let fault = only_fault::<Value>(&[toml(text)]);
        assert!(matches!(fault.kind(), FaultKind::Duplicate { .. }), "{fault}");
    }
}

#[test]
fn one_large_inline_table_knows_nothing_of_the_last() {
    let keys = |order: [usize; 12]| order.map(|n| format!("k{n}.x = 1, k{n}.y = 2")).join(", ");
    let rising = keys(std::array::from_fn(|n| n));
    let falling = keys(std::array::from_fn(|n| 15 - n));
    let text = format!("[a]\nx = [{{ {rising} }}, {{ {falling}, z = {{ {rising} }}, k0.x = 3 }}]");
    assert_eq!(resolved(&[toml(&*text)])["a"]["x"][1]["k0"], json!({ "x": 3 }));
    agrees_with_the_toml_crate(&text).unwrap();
}

fn statement() -> impl Strategy<Value = String> {
    let key = vec(select(&["a", "b", "'a'"][..]), 1..4).prop_map(|parts| parts.join("."));
    let forms = [
        "[K]",
        "[K]",
        "[[K.list]]",
        "[K.list.a]",
        "[K.list]",
        "K = 1",
        "K = {}",
        "K = [{ a = 1 }]",
        "b = { K = 1, a.b = 2 }",
    ];
    (key, select(forms.to_vec())).prop_map(|(key, form)| form.replace('K', &key))
}

fn soup() -> impl Strategy<Value = String> {
    let pieces =
        "[|]|[[|]]|{|}|=| = |.|,|:|\n|\n| |#|\"|'|\"\"\"|\\|a|b|é|1|-|\"a\"|[a]\n|a=1\n|null";
    vec(select(pieces.split('|').collect::<Vec<_>>()), 0..14).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn tables_are_put_together_by_tomls_rules(
        statements in vec(statement(), 1..6),
        others in 0..10,
    ) {
        // A small table is searched one way and a large one another.
        let others: String = (0..others).map(|n| format!("other{n} = {{}}\n")).collect();
        agrees_with_the_toml_crate(&(others + &statements.join("\n")))?;
    }

    #[test]
    fn broken_toml_is_refused_and_never_panics(text in soup()) {
        agrees_with_the_toml_crate(&format!("[a]\nx = {text}"))?;
        agrees_with_the_toml_crate(&text)?;
    }

    #[test]
    fn a_damaged_file_loads_or_has_a_fault_that_names_it(
        damage in vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
        is_json: bool,
    ) {
        let mut bytes = Vec::from(if is_json {
            r#"{"é":{"health":"2d6","damage":1},"b":{"extends":["é"],"drops":[{"speed":1}]}}"#
        } else {
            "['é']\nhealth='2d6'\ndamage=1\n[b]\nextends=['é']\n[[b.drops]]\nspeed=1"
        });
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        let source = if is_json { json(bytes) } else { toml(bytes) };
        if let Err(error) = Catalog::<Monster>::load(std::slice::from_ref(&source)) {
            prop_assert!(error.to_string().contains(source.name()));
        }
    }
}
