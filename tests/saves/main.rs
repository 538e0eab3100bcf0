//! Every saved type resumes exactly, survives tampering, and reads and writes its fixtures.

#[cfg(feature = "formats")]
mod formats;
mod harness;
mod tamper;

mod bots;
mod chance;
mod dice;
mod factory;
mod flatten;
mod garden;
mod ghost;
mod lab;
mod logs;
mod monopoly;
mod monopoly_lab;
mod play;
mod replay;
mod stance;
mod strategy;
mod turns;
