//! The lab, through its public API.

mod boards;

mod comparison;
mod experiment;
mod heat_map;
mod odds;
mod rents;
mod report;
mod survey;
mod walk;
