//! Files at and past the limits, and shapes that invite quadratic or exponential work.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use game_patterns_factory::chance::Dice;
use game_patterns_factory::{
    Catalog, FaultKind, MAX_FAULTS, MAX_FILE_BYTES, MAX_INHERITANCE, MAX_NESTING, Source,
};
use serde_json::{Value, json};

use crate::{Monster, faults, json, only_fault, resolved, toml};

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let padded = |size: usize| json("{}".to_owned() + &" ".repeat(size - 2));
    assert_eq!(resolved(&[padded(MAX_FILE_BYTES)]), json!({}));
    assert_eq!(only_fault::<Value>(&[padded(MAX_FILE_BYTES + 1)]).kind(), &FaultKind::FileTooLarge);
}

#[test]
fn inheritance_may_reach_the_limit_and_only_the_first_past_it_is_blamed() {
    // Children come first, so that the whole chain is climbed at once.
    let chain = |levels| {
        let link = |n| format!("m{}.extends = 'm{}'", levels - n, levels - n - 1);
        toml(lines(levels, link) + "m0.x = 1")
    };
    assert_eq!(resolved(&[chain(MAX_INHERITANCE)])["m64"], json!({ "x": 1 }));
    for levels in [MAX_INHERITANCE + 1, 10_000] {
        let fault = only_fault::<Value>(&[chain(levels)]);
        assert_eq!(
            (fault.blueprint(), fault.kind()),
            (Some("m65"), &FaultKind::InheritanceTooDeep)
        );
        assert!(fault.to_string().contains("`m57` > 49 more > `m7`"), "{fault}");
    }
}

#[test]
fn a_long_cycle_is_one_fault() {
    let ring = lines(10_000, |n| format!("m{n}.extends = 'm{}'", (n + 1) % 10_000));
    assert_eq!(only_fault::<Value>(&[toml(ring)]).kind(), &FaultKind::Cycle { length: 10_000 });
}

#[test]
fn every_way_of_nesting_has_the_same_limit() {
    fn wrapped(open: &str, close: &str, levels: usize) -> String {
        format!("{}1{}", open.repeat(levels), close.repeat(levels))
    }
    let ways: [fn(usize) -> Source; 8] = [
        |levels| toml(format!("[a]\nx = {}", wrapped("[", "]", levels))),
        |levels| toml(format!("a = {{ x = {} }}", wrapped("{ x = ", "}", levels))),
        |levels| toml(format!("[a]\n{}x = 1", "x.".repeat(levels))),
        |levels| toml(format!("[a{}]", ".x".repeat(levels))),
        |levels| toml(format!("[[a{}]]", ".x".repeat(levels - 1))),
        |levels| toml(format!("[a.x]\nx.x = {{ {}x = [] }}", "x.".repeat(levels - 4))),
        |levels| json(format!(r#"{{ "a": {{ "x": {} }} }}"#, wrapped("[", "]", levels))),
        |levels| json(format!(r#"{{ "a": {{ "x": {} }} }}"#, wrapped(r#"{"x":"#, "}", levels))),
    ];
    for (way, nested) in ways.iter().enumerate() {
        assert!(Catalog::<Value>::load(&[nested(MAX_NESTING)]).is_ok(), "way {way}");
        for levels in [MAX_NESTING + 1, 10_000] {
            let fault = only_fault::<Value>(&[nested(levels)]);
            assert_eq!(fault.kind(), &FaultKind::NestingTooDeep, "way {way}");
        }
    }
}

#[test]
fn stacked_diamonds_resolve_and_are_blamed_without_following_every_path() {
    let storey = |n| {
        let parents = format!("extends = ['a{n}', 'b{n}']");
        format!("a{0} = {{ {parents} }}\nb{0} = {{ {parents} }}", n + 1)
    };
    let tower = lines(MAX_INHERITANCE, storey) + "a0.t.x = 1\nb0.t.y = 2";
    assert_eq!(resolved(&[toml(&*tower)])["a64"], json!({ "t": { "x": 1, "y": 2 } }));
    assert_eq!(faults::<Monster>(&[toml(tower)]).len(), 2 * (MAX_INHERITANCE + 1));
}

#[test]
fn thousands_of_parents_merge_in_one_pass() {
    let parents = lines(10_000, |n| format!("p{n} = {{ abstract = true, t.x{n} = 1 }}"));
    let child = format!("child.extends = [{}]", lines(10_000, |n| format!("'p{n}',")));
    let all = resolved(&[toml(parents + &child)]);
    assert_eq!(all["child"]["t"].as_object().unwrap().len(), 10_000);
}

#[test]
fn a_small_file_cannot_fill_memory_through_inheritance() {
    let children = lines(3000, |n| format!("m{n}.extends = 'big'"));
    for big in [format!("'{}'", "x".repeat(100_000)), format!("[{}]", "1,".repeat(3000))] {
        let fault = only_fault::<Value>(&[toml(format!("big.x = {big}\n{children}"))]);
        assert_eq!(fault.kind(), &FaultKind::InheritanceTooLarge);
    }
}

#[test]
fn thousands_of_faults_each_have_their_line_and_suggestion() {
    // A slip at the start of some names, and at the end of the others.
    let slip =
        |n: usize| if n.is_multiple_of(2) { format!("xm{n:04}z") } else { format!("m{n:04}x") };
    let text = lines(3000, |n| format!("m{n:04}z.abstract = true\nc{n}.extends = '{}'", slip(n)));
    let faults = faults::<Monster>(&[toml(text)]);
    assert_eq!(faults.len(), 3000);
    for (n, fault) in faults.iter().enumerate() {
        let kind = FaultKind::UnknownParent { name: slip(n), nearest: Some(format!("m{n:04}z")) };
        assert_eq!((fault.line(), fault.kind()), (Some(2 * n + 2), &kind));
    }
}

#[test]
fn faults_past_the_limit_are_counted() {
    let text = format!(r#"{{ "a": {{ "extends": [{}"b"] }} }}"#, r#""b","#.repeat(MAX_FAULTS + 6));
    let error = Catalog::<Value>::load(&[json(text)]).unwrap_err();
    assert_eq!((error.faults().len(), error.omitted()), (MAX_FAULTS, 7));
}

#[test]
fn a_small_file_cannot_fill_memory_with_values_far_larger_than_their_text() {
    type Page = [[u64; 32]; 32];
    let family = |fields: String| {
        [toml(format!("[big]\n{fields}\n") + &lines(8000, |n| format!("[m{n}]\nextends = 'big'")))]
    };
    let pages = family(format!("x = [{}]", "{},".repeat(100)));
    let maps = family(format!("x = [{}]", "{ a = {} },".repeat(10)));
    let dice = family(format!("x = '{}1'", "d6+".repeat(9999)));

    #[derive(serde::Deserialize)]
    struct Large {
        _page: Option<Page>,
    }
    /// Drops what it reads, so that the test is counted for the memory but does not need it.
    #[derive(serde::Deserialize)]
    #[serde(from = "BTreeMap<String, T>", bound = "T: serde::Deserialize<'de>")]
    struct Dropped<T>(PhantomData<T>);
    impl<T> From<BTreeMap<String, T>> for Dropped<T> {
        fn from(_: BTreeMap<String, T>) -> Self {
            Self(PhantomData)
        }
    }
    for fault in [
        only_fault::<Dropped<Vec<Large>>>(&pages),
        only_fault::<Dropped<Vec<BTreeMap<String, Large>>>>(&maps),
        only_fault::<BTreeMap<String, Dice>>(&dice),
    ] {
        assert_eq!(fault.kind(), &FaultKind::CatalogTooLarge);
    }
}
