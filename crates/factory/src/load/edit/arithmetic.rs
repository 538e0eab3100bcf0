//! Sums and products of the numbers and dice that files hold.

use game_patterns_chance::Dice;
use serde::de::Error;

use crate::load::mismatch::{Mismatch, Outcome};
use crate::load::tree::Value;

const OUT_OF_RANGE: &str = "the result does not fit 64 bits";

pub(super) fn add(old: &Value, amount: &Value) -> Outcome<Value> {
    match (old.number(), amount.number(), old.whole().zip(amount.whole())) {
        (.., Some((old, amount))) => whole(old.checked_add(amount)),
        (Some(a), Some(b), _) => fraction(a + b, is_whole(old) && is_whole(amount)),
        _ => dice(&format!("{}+{}", notation(old)?, notation(amount)?)),
    }
}

pub(super) fn multiply(old: &Value, factor: &Value) -> Outcome<Value> {
    match (old.number(), factor.number(), old.whole().zip(factor.whole())) {
        (.., Some((old, factor))) => whole(old.checked_mul(factor)),
        (Some(a), Some(b), _) => fraction(a * b, is_whole(old)),
        (_, None, _) => Err(factor.is_not("a number").into()),
        (None, ..) => {
            let old = notation(old)?;
            let factor = factor.whole().ok_or_else(|| factor.is_not("a whole number, for dice"))?;
            dice(&format!("({old})*{factor}"))
        }
    }
}

fn is_whole(value: &Value) -> bool {
    !matches!(value, Value::Float(_))
}

fn whole(result: Option<i128>) -> Outcome<Value> {
    let signed = result.and_then(|number| number.try_into().ok()).map(Value::Signed);
    let unsigned = result.and_then(|number| number.try_into().ok()).map(Value::Unsigned);
    signed.or(unsigned).ok_or_else(|| Mismatch::custom(OUT_OF_RANGE))
}

fn fraction(result: f64, was_whole: bool) -> Outcome<Value> {
    // A designer expects 50 × 1.15 to be 57.5. In binary floating point it is a little less, and
    // would round down.
    let result = format!("{result:.14e}").parse().unwrap_or(result);
    match was_whole {
        true if result.abs() < i64::MAX as f64 => Ok(Value::Scaled(result)),
        false if result.is_finite() => Ok(Value::Float(result)),
        _ => Err(Mismatch::custom(OUT_OF_RANGE)),
    }
}

fn notation(value: &Value) -> Outcome<String> {
    match value {
        Value::Text(text) if text.parse::<Dice>().is_ok() => Ok(text.to_string()),
        Value::Signed(_) | Value::Unsigned(_) => Ok(value.to_string()),
        Value::Scaled(number) => Ok(number.round().to_string()),
        Value::Float(_) => Err(value.is_not("a whole number, for dice").into()),
        Value::Text(_) => {
            Err(value.is_not("a number or dice (an edit cannot calculate with units)").into())
        }
        _ => Err(value.is_not("a number or dice on both sides of this edit").into()),
    }
}

fn dice(notation: &str) -> Outcome<Value> {
    let dice: Dice = notation.parse().map_err(Mismatch::custom)?;
    Ok(Value::Text(dice.to_string().into()))
}
