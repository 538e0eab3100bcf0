//! Names compare without case, in any script.

use core::cmp::Ordering;

/// Orders by code point and ignores case, so `é` comes after `z`.
#[inline]
pub(crate) fn compare(a: &str, b: &str) -> Ordering {
    // Most names are ASCII, which needs no tables.
    for (index, (x, y)) in a.bytes().zip(b.bytes()).enumerate() {
        if !x.is_ascii() || !y.is_ascii() {
            return caseless(&a[index..]).cmp(caseless(&b[index..]));
        }
        let order = x.to_ascii_lowercase().cmp(&y.to_ascii_lowercase());
        if order.is_ne() {
            return order;
        }
    }
    a.len().cmp(&b.len())
}

/// Converting to upper case first makes `ς` equal to `σ`, and `ß` to `ss`.
fn caseless(name: &str) -> impl Iterator<Item = char> {
    let lower = name.chars().flat_map(char::to_lowercase);
    lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}
