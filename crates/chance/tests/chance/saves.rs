//! The saved forms, and that loading refuses what construction does.

use std::fmt::Debug;

use game_patterns_chance::{Dice, Generator, Odds, Weighted, WeightedError};
use rand::Rng;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(save: Value, cause: &str) {
    let message = from_value::<T>(save).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// The outputs are those of the authors' reference code for the state 1, 2, 3, 4.
#[test]
fn a_generator_is_its_four_words_in_little_endian_hex() {
    let hex: String = (1..=4).map(|word| format!("0{word}00000000000000")).collect();
    let mut rng: Generator = from_value(json!(hex)).unwrap();
    assert_eq!(to_value(&rng).unwrap(), json!(hex));
    assert_eq!([(); 3].map(|()| rng.next_u64()), [41943041, 58720359, 3588806011781223]);
}

#[test]
fn a_damaged_generator_is_refused() {
    for hex in ["1".repeat(63), "1".repeat(65), "g".repeat(64), "é".repeat(32), "+1".repeat(32)] {
        assert_refused::<Generator>(json!(hex), "64 hex digits");
    }
    assert_refused::<Generator>(json!("0".repeat(64)), "all zeros");
}

#[test]
fn dice_are_notation_or_a_plain_number() {
    let dice: Vec<Dice> = from_value(json!(["2D6 + 3", 7, "-7"])).unwrap();
    assert_eq!(to_value(dice).unwrap(), json!(["2d6+3", 7, -7]));
    assert_refused::<Dice>(json!(1.5), "a whole number, or dice");
    assert_refused::<Dice>(json!(1_u64 << 31), "2147483647");
}

#[test]
fn odds_are_probabilities() {
    assert!(Odds::new(0, 0).is_err() && Odds::percent(101).is_err());
    assert!(Odds::new(1, 3).unwrap() < Odds::new(1, 2).unwrap());
    assert_refused::<Odds>(json!({"hits": 3, "out_of": 2}), "3 in 2");
}

#[test]
fn a_table_has_something_to_pick_and_a_total_that_fits() {
    assert_eq!(
        Weighted::new([('a', u32::MAX), ('b', 1)]),
        Err(WeightedError::TooHeavy { index: 1 })
    );
    assert_refused::<Weighted<u8>>(json!([]), "a weight above 0");
    assert_refused::<Weighted<u8>>(json!([{"item": 1, "weight": 0}]), "a weight above 0");
}

#[test]
fn a_designer_may_write_a_table_as_items_and_their_weights() {
    let loot: Weighted<String> = serde_json::from_str(r#"{"ruby": 1, "gold": 3}"#).unwrap();
    let rows = json!([{"item": "ruby", "weight": 1}, {"item": "gold", "weight": 3}]);
    assert_eq!(to_value(loot).unwrap(), rows);
    assert_eq!(from_value(json!({"7": 2})).ok(), Weighted::new([(7_u8, 2)]).ok());
    assert_refused::<Weighted<String>>(json!({}), "a weight above 0");
    assert_refused::<Weighted<String>>(json!({"gold": -1}), "-1");
    assert_refused::<Weighted<String>>(json!("gold"), "{ gold = 3, ruby = 1 }");
}
