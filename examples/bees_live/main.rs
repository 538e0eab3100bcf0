//! The Strategy pattern in motion: watch Angry Bees, pick a bee, and swap how it moves while the
//! game runs. The bee stays the same; only the strategy that it holds is replaced.
//!
//! The rules are all in `garden`. Here `app` is what is being watched, `input` turns keys into
//! changes to it, and `draw` only reads it.
//!
//! `cargo run --features tui --example bees_live`

mod app;
mod draw;
mod field;
mod input;
#[cfg(test)]
mod tests;

use std::process::ExitCode;
use std::time::Duration;

use app::App;
use clap::{Parser, value_parser};
use game_patterns::garden::{Garden, Settings, presets};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use samples::seed;
use samples::terminal;

/// Watch Angry Bees in the terminal, and change the bees' strategies as they fly.
#[derive(Parser)]
#[command(name = "bees_live")]
struct Flags {
    /// The same seed gives the same game [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// The length of the game, 1 to 1000000
    #[arg(long, default_value_t = presets::TICKS, value_parser = value_parser!(u32).range(1..=1_000_000))]
    ticks: u32,
    /// 1 to 99
    #[arg(long, default_value_t = presets::BEES, value_parser = value_parser!(u32).range(1..=99))]
    bees: u32,
    /// 0 to 999
    #[arg(long, default_value_t = presets::FLOWERS, value_parser = value_parser!(u32).range(0..=999))]
    flowers: u32,
    /// Wait at the first tick
    #[arg(long)]
    paused: bool,
}

impl Flags {
    fn app(&self) -> samples::Fallible<App> {
        let settings = Settings::default().with_ticks(self.ticks);
        let settings = settings.with_bees(self.bees).with_flowers(self.flowers);
        Ok(App::new(Garden::new(&settings, self.seed.unwrap_or(0))?, self.paused))
    }
}

impl terminal::Program for App {
    fn draw(&self, frame: &mut Frame) {
        draw::draw(self, frame);
    }

    fn press(&mut self, key: KeyCode) {
        input::press(self, key);
    }

    fn pace(&self) -> Option<Duration> {
        self.is_running().then(|| Duration::from_secs(1) / self.ticks_per_second())
    }

    fn step(&mut self) {
        self.tick();
    }

    fn has_quit(&self) -> bool {
        self.quit
    }
}

fn main() -> ExitCode {
    let mut flags = Flags::parse();
    samples::run(|out| {
        terminal::require("angry_bees")?;
        flags.seed = Some(seed::choose(flags.seed, true, out)?);
        terminal::run(&mut flags.app()?)
    })
}
