//! The checks that every saved type must pass.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs};

use game_patterns::chance::{Generator, RandomSource};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::tamper;

const STEPS: u32 = 60;
const FIXTURE_STEP: u32 = 40;
const SPARE_RUNS: u64 = 200;

pub trait Saved: Serialize + DeserializeOwned + Clone + Debug + PartialEq + Send + Sync {}
impl<T: Serialize + DeserializeOwned + Clone + Debug + PartialEq + Send + Sync> Saved for T {}

/// Checks one kind of save, whose fixtures are `v1/<kind>.json` and `v1/<kind>.postcard`.
///
/// `start` makes a value, and `step` does one random thing to it and returns what it saw.
/// `step` also meets tampered values that loaded, so it must cope with any valid state, and it
/// should assert whatever makes a state valid. The fixtures pin `start` and `step`, so neither may
/// depend on a bot's choices, which are free to improve.
pub fn check<T: Saved, Seen: Debug + PartialEq>(
    kind: &str,
    start: impl Fn(&mut Generator) -> T,
    step: impl Fn(&mut T, &mut Generator) -> Seen,
) {
    let play = |seed, steps| {
        let mut rng = Generator::new(seed);
        let mut value = start(&mut rng);
        for _ in 0..steps {
            step(&mut value, &mut rng);
        }
        value
    };
    for seed in 0..3 {
        resumes_at_every_step(play(seed, 0), &step, seed);
    }
    #[cfg(feature = "formats")]
    for steps in [0, 7, FIXTURE_STEP, 3 * STEPS] {
        crate::formats::round_trips(kind, &play(1, steps));
    }
    // Set TAMPER_RUNS for a deeper search.
    let runs = env::var("TAMPER_RUNS").map_or(8, |runs| runs.parse().unwrap());
    let mut loaded = Loaded::default();
    for seed in 0.. {
        // A type that refuses nearly every change needs more runs.
        if seed >= runs && loaded.json > 0 && loaded.postcard > 0 {
            break;
        }
        assert!(seed < runs + SPARE_RUNS, "no altered {kind} save loaded: {loaded:?}");
        let value = play(seed, Generator::new(seed).up_to(4 * STEPS));
        survives_tampering(&value, &step, seed, &mut loaded);
    }
    matches_its_fixtures(kind, &play(1, FIXTURE_STEP), &step);
}

/// One run is never saved; the others are saved and loaded before every step.
fn resumes_at_every_step<T: Saved, Seen: Debug + PartialEq>(
    mut unbroken: T,
    step: impl Fn(&mut T, &mut Generator) -> Seen,
    seed: u64,
) {
    let mut resumed = [unbroken.clone(), unbroken.clone()];
    for number in 0..STEPS {
        resumed = [through_json(&resumed[0]), through_postcard(&resumed[1])];
        assert!(resumed.iter().all(|copy| *copy == unbroken), "{resumed:?} is not {unbroken:?}");
        let rng = Generator::stream(seed, number.into());
        let seen = step(&mut unbroken, &mut rng.clone());
        for copy in &mut resumed {
            assert_eq!(step(copy, &mut rng.clone()), seen, "seed {seed}, step {number}");
        }
    }
}

/// How many altered saves loaded as a different value. With none, tampering has tested nothing.
#[derive(Debug, Default)]
struct Loaded {
    json: u32,
    postcard: u32,
}

fn survives_tampering<T: Saved, Seen>(
    value: &T,
    step: impl Fn(&mut T, &mut Generator) -> Seen,
    seed: u64,
    loaded: &mut Loaded,
) {
    let (json, bytes) = (parse_json(&to_json(value)), to_postcard(value));
    let play_on = |altered: Option<T>| {
        let Some(mut value) = altered.filter(|altered| altered != value) else { return 0 };
        let mut rng = Generator::new(seed);
        for _ in 0..STEPS / 2 {
            step(&mut value, &mut rng);
        }
        assert_eq!(through_json(&value), value);
        1
    };
    let mut rng = Generator::new(seed);
    for _ in 0..40 {
        let (altered, change) = tamper::json(&json, &mut rng);
        let outcome =
            catch_unwind(AssertUnwindSafe(|| play_on(from_json(&to_json(&altered)).ok())));
        loaded.json +=
            outcome.unwrap_or_else(|_| panic!("run {seed}: a panic after setting {change}"));
    }
    for _ in 0..15 {
        let (altered, change) = tamper::bytes(&bytes, &mut rng);
        let load = || postcard::from_bytes(&altered).ok();
        let outcome = catch_unwind(AssertUnwindSafe(|| play_on(load())));
        loaded.postcard += outcome.unwrap_or_else(|_| {
            panic!("run {seed}: a panic after {change}, which gave {:?}", load())
        });
    }
}

/// The bytes matter as well as the value, because a `Log` hashes them.
fn matches_its_fixtures<T: Saved, Seen: Debug + PartialEq>(
    kind: &str,
    expected: &T,
    step: impl Fn(&mut T, &mut Generator) -> Seen,
) {
    let (fresh_json, fresh_bytes) = (to_json(expected), to_postcard(expected));
    let json = fixture(&format!("{kind}.json"), &fresh_json);
    let bytes = fixture(&format!("{kind}.postcard"), &fresh_bytes);
    assert_eq!(str::from_utf8(&fresh_json), str::from_utf8(&json), "{kind} is written anew");
    assert_eq!(fresh_bytes, bytes, "{kind} is written anew");
    let fixtures: [T; 2] = [from_json(&json).unwrap(), postcard::from_bytes(&bytes).unwrap()];
    for fixture in fixtures {
        assert_eq!(&fixture, expected, "the {kind} fixture is not the game that was saved");
        let future = |mut value: T| {
            let mut rng = Generator::new(2);
            (0..STEPS).map(|_| step(&mut value, &mut rng)).collect::<Vec<_>>()
        };
        assert_eq!(future(fixture), future(expected.clone()));
    }
}

/// Reads a fixture. None is ever rewritten: `WRITE_FIXTURES=1` only adds those that are missing.
pub fn fixture(name: &str, fresh: &[u8]) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/v1").join(name);
    if env::var_os("WRITE_FIXTURES").is_some() && !path.exists() {
        fs::write(&path, fresh).unwrap();
    }
    fs::read(&path).unwrap_or_else(|e| panic!("{path:?}: {e}; WRITE_FIXTURES=1 adds it"))
}

fn through_json<T: Saved>(value: &T) -> T {
    let json = to_json(value);
    assert_javascript_keeps(&parse_json(&json));
    from_json(&json).unwrap_or_else(|error| panic!("{error} in {}", String::from_utf8_lossy(&json)))
}

/// All JSON is read from bytes. `from_str` and `from_value` would each compile every saved type's
/// `Deserialize` again, which is most of this test's build time.
fn from_json<T: Saved>(json: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(json)
}

fn parse_json(json: &[u8]) -> Value {
    from_json(json).unwrap()
}

fn to_json<T: Saved>(value: &T) -> Vec<u8> {
    serde_json::to_vec(value).unwrap()
}

fn through_postcard<T: Saved>(value: &T) -> T {
    postcard::from_bytes(&to_postcard(value)).unwrap()
}

fn to_postcard<T: Saved>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}

/// `JSON.parse` rounds any integer past 2⁵³.
fn assert_javascript_keeps(json: &Value) {
    match json {
        Value::Number(number) => {
            let is_exact = number.as_i64().is_some_and(|whole| whole.unsigned_abs() < 1 << 53);
            assert!(is_exact, "JavaScript could round {number}");
        }
        Value::Array(items) => items.iter().for_each(assert_javascript_keeps),
        Value::Object(fields) => fields.values().for_each(assert_javascript_keeps),
        _ => {}
    }
}
