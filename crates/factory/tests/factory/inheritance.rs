use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use serde_json::{Map, Value, json};

use crate::{json, resolved, seeded, toml};

#[test]
fn a_child_overrides_one_nested_field_and_replaces_a_whole_list() {
    let text = "
        [chief]
        extends = 'goblin'
        stats.speed = 5
        tags = ['boss']
        [goblin]
        stats = { speed = 1, sight = 2 }
        tags = ['small', 'green']";
    let chief = json!({ "stats": { "speed": 5, "sight": 2 }, "tags": ["boss"] });
    assert_eq!(resolved(&[toml(text)])["chief"], chief);
}

#[test]
fn a_later_parent_wins_with_what_it_inherited_too() {
    let text = "
        base = { x = 0, y = 0 }
        a = { extends = 'base', x = 1, a = 1 }
        b = { extends = 'base', y = 2 }
        child.extends = ['a', 'b']";
    assert_eq!(resolved(&[toml(text)])["child"], json!({ "x": 0, "y": 2, "a": 1 }));
}

#[test]
fn an_abstract_blueprint_is_left_out_and_its_children_are_not() {
    let text = "base = { abstract = true, x = 1 }\nchild.extends = 'base'";
    assert_eq!(resolved(&[toml(text)]), json!({ "child": { "x": 1 } }));
}

#[test]
fn a_patch_applies_before_inheritance() {
    let base = toml("base = { x = 1, y = 1 }\nchild = { extends = 'base', y = 2 }");
    let patch = json(r#"{ "base": { "x": 9, "y": 9 } }"#);
    assert_eq!(resolved(&[base, patch])["child"], json!({ "x": 9, "y": 2 }));
}

#[test]
fn a_patch_may_replace_parents_and_abstractness() {
    let base = toml("a = { abstract = true, x = 1 }\nb.extends = 'a'\nc.extends = 'lost'");
    let patch = toml("a.abstract = false\nb.extends = []\nc.extends = 'new'\nnew.y = 2");
    let expected = json!({ "a": { "x": 1 }, "b": {}, "c": { "y": 2 }, "new": { "y": 2 } });
    assert_eq!(resolved(&[base, patch]), expected);
}

/// The rule as the manual gives it, on two values at a time.
fn lay_over(under: &mut Value, over: &Value) {
    match (under, over) {
        (Value::Object(under), Value::Object(over)) => {
            for (key, value) in over {
                lay_over(under.entry(key).or_insert(Value::Null), value);
            }
        }
        (under, over) => *under = over.clone(),
    }
}

fn model(patched: &Value, name: &str) -> Value {
    let mut own = patched[name].clone();
    let parents = own.as_object_mut().unwrap().remove("extends").unwrap();
    let mut whole = json!({});
    for parent in parents.as_array().unwrap() {
        lay_over(&mut whole, &model(patched, parent.as_str().unwrap()));
    }
    lay_over(&mut whole, &own);
    whole
}

fn fields() -> impl Strategy<Value = Value> {
    let table = |values| {
        let key = proptest::sample::select(&["x", "y", "z"][..]).prop_map(String::from);
        btree_map(key, values, 0..4).prop_map(|fields| Value::Object(Map::from_iter(fields)))
    };
    let leaf = prop_oneof![(0..99).prop_map(Value::from), vec(0..9, 0..3).prop_map(Value::from)];
    table(leaf.prop_recursive(3, 40, 3, table).boxed())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_families_resolve_as_the_model_does(
        blueprints in vec((fields(), vec(0..9_usize, 0..4), fields()), 1..7),
    ) {
        let (mut base, mut patch) = (json!({}), json!({}));
        for (id, (mut fields, parents, changes)) in blueprints.into_iter().enumerate() {
            let earlier = parents.iter().filter_map(|parent| parent.checked_rem(id));
            fields["extends"] = earlier.map(|parent| format!("m{parent}")).collect();
            (base[format!("m{id}")], patch[format!("m{id}")]) = (fields, changes);
        }
        let sources = [toml(::toml::to_string(&base).unwrap()), json(patch.to_string())];
        lay_over(&mut base, &patch);
        let names = base.as_object().unwrap().keys();
        let expected: Value = names.map(|name| (name, model(&base, name))).collect();
        prop_assert_eq!(resolved(&sources), expected);
    }
}
