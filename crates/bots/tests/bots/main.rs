//! The tests of `bots`, in one binary.

mod broken_games;
mod games;
mod hidden;
mod leaks;
mod learning;
mod matches;
mod minimax;
mod rollouts;
mod simple_bots;
mod slices;
mod solver;
