//! Expected values come from enumerating small games, or from the odds of a die.

mod changes;
mod findings;
mod games;
mod kinds;
mod limits;
mod reports;
mod trust;
