//! Expected values come from enumerating small games, or from the odds of a die.

mod changes;
mod games;
mod limits;
mod reports;
mod trust;
