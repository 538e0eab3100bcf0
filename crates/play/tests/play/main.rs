//! The tests of `play`, in one binary.

mod game;
mod leaks;
mod saves;
mod session;
mod terminal;
