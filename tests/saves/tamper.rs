//! Seeded damage to a save: the edits of a cheat, and the accidents of a disk.

use game_patterns::chance::{Generator, RandomSource, pick, shuffle};
use serde_json::{Value, json};

const EDGES: [i128; 14] = [
    0,
    1,
    2,
    -1,
    u8::MAX as i128,
    256,
    u16::MAX as i128,
    i32::MIN as i128,
    i32::MAX as i128,
    u32::MAX as i128,
    i64::MIN as i128,
    i64::MAX as i128,
    u64::MAX as i128,
    i128::MAX,
];

/// A copy of `save` with one value changed, and a description of the change.
pub fn json(save: &Value, rng: &mut Generator) -> (Value, String) {
    let place = random_place(save, rng);
    let mut altered = save.clone();
    let value = altered.pointer_mut(&place).unwrap();
    if rng.up_to(7) == 0 {
        *value = save.pointer(&random_place(save, rng)).unwrap().clone();
    } else {
        alter(value, rng);
    }
    let change = format!("{place} from {} to {value}", save.pointer(&place).unwrap());
    (altered, change)
}

/// A copy of `save` with one byte changed or its end lost, and a description of the change.
pub fn bytes(save: &[u8], rng: &mut Generator) -> (Vec<u8>, String) {
    let mut altered = save.to_vec();
    let index = rng.up_to(save.len() as u32 - 1) as usize;
    match rng.up_to(5) {
        0 => altered.truncate(index),
        1 | 2 => altered[index] = rng.up_to(255) as u8,
        _ => altered[index] ^= 1 << rng.up_to(2),
    }
    let change = format!("changing byte {index} to {:?}", altered.get(index));
    (altered, change)
}

/// Walks down from the root, so that a small field is hit as often as its large neighbour.
fn random_place(save: &Value, rng: &mut Generator) -> String {
    let (mut place, mut value) = (String::new(), save);
    loop {
        let children: Vec<(String, &Value)> = match value {
            Value::Array(items) => (0..).map(|i: u32| i.to_string()).zip(items).collect(),
            Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
            _ => Vec::new(),
        };
        let Some((key, child)) = pick(&children, rng) else { return place };
        if value.is_array() && rng.up_to(3) == 0 {
            return place;
        }
        place = format!("{place}/{}", key.replace('~', "~0").replace('/', "~1"));
        value = child;
    }
}

fn alter(value: &mut Value, rng: &mut Generator) {
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) => {
            let altered = other_number(number.as_i128().unwrap_or(0), rng);
            *value = serde_json::to_value(altered).unwrap_or(Value::Null);
        }
        Value::String(text) => match text.parse() {
            Ok(number) => *text = other_number(number, rng).to_string(),
            Err(_) => match rng.up_to(2) {
                0 => text.push('é'),
                1 => text.clear(),
                // This can leave a generator's hex digits, or dice, valid.
                _ => {
                    text.pop();
                    text.push('7');
                }
            },
        },
        Value::Array(items) if !items.is_empty() => match rng.up_to(3) {
            0 => items.clear(),
            1 => drop(items.remove(rng.up_to(items.len() as u32 - 1) as usize)),
            2 => items.push(pick(items, rng).unwrap().clone()),
            _ => shuffle(items, rng),
        },
        Value::Array(items) => items.push(json!(rng.up_to(9))),
        Value::Null | Value::Object(_) => *value = json!(rng.up_to(9)),
    }
}

fn other_number(number: i128, rng: &mut Generator) -> i128 {
    match rng.up_to(3) {
        0 => number.saturating_add(*pick(&[-1, 1], rng).unwrap()),
        1 => rng.up_to(9).into(),
        _ => *pick(&EDGES, rng).unwrap(),
    }
}
