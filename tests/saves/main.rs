//! Every saved type resumes exactly, survives tampering, and opens its version 1 fixture.

mod harness;
mod tamper;

mod chance;
mod factory;
mod garden;
mod ghost;
mod monopoly;
mod monopoly_lab;
mod replay;
mod stance;
mod strategy;
mod turns;
