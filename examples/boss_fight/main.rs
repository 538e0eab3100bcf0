//! The State pattern in a different game: a boss whose phases are nested states that own their
//! modifiers, a stun that returns to the very move it broke, stacking poison, and a tooltip that
//! explains a number. The rules are in `golem.rs`; this file rolls the dice and narrates.
//!
//!     cargo run --example boss_fight
//!     cargo run --example boss_fight -- --diagram

#[path = "../common/mod.rs"]
mod common;
mod golem;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use common::Fallible;
use game_patterns::chance::{Generator, between};
use game_patterns::stance::{Diagram, Machine, MachineRefusal, Stats};
use golem::Event::{Bash, Dart, Move, Slash};
use golem::{Arena, FULL_HEALTH, Golem, Stat};

/// A hero fights a golem through its three phases.
#[derive(Parser)]
#[command(name = "boss_fight")]
struct Flags {
    /// The same seed gives the same fight
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print the golem's states as a Mermaid diagram, and do not fight
    #[arg(long)]
    diagram: bool,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    common::run(|out| {
        let stats = Stats::new().with_base(Stat::Might, 10).with_base(Stat::Armour, 3);
        let stats = stats.with_bounds(Stat::Armour, 0..=10)?;
        let arena = Arena { hero_health: 115, golem_health: FULL_HEALTH, stats, story: Vec::new() };
        if flags.diagram { draw(&arena, out) } else { fight(arena, flags.seed, out) }
    })
}

fn fight(mut arena: Arena, seed: u64, out: &mut dyn Write) -> Fallible {
    let mut rng = Generator::new(seed);
    let mut golem = Machine::new(Golem::Alive, &mut arena)?;
    let mut hardest = arena.stats.breakdown(&Stat::Might);
    narrate(&mut arena, out)?;

    for turn in 1.. {
        let Arena { hero_health, golem_health, .. } = arena;
        let state = golem.state();
        writeln!(out, "Turn {turn}: hero {hero_health}, golem {golem_health} ({state:?})")?;

        let slash = Slash(between(14, 22, &mut rng));
        let tactics = [Dart, Dart, Dart, Dart, slash, Bash, slash, slash];
        let mut chosen = &tactics[(turn - 1) % tactics.len()];
        // Asking first costs the hero nothing, and the guard says why not.
        if let Err(MachineRefusal::Guard(why)) = golem.check(chosen, &arena) {
            arena.tell(format!("No use bashing: {why}."));
            chosen = &slash;
        }
        golem.apply(chosen, &mut arena)?;

        if golem.is_in(&Golem::Alive) {
            let might = arena.stats.breakdown(&Stat::Might);
            hardest = std::cmp::max_by_key(might, hardest, |might| might.value);
            golem.apply(&Move, &mut arena)?;
            decay(&mut arena);
            golem.tick(&mut arena)?;
        }
        narrate(&mut arena, out)?;
        if arena.hero_health <= 0 || !golem.is_in(&Golem::Alive) {
            break;
        }
    }

    let ending = match (arena.hero_health > 0, golem.is_in(&Golem::Alive)) {
        (true, _) => "The hero wins.",
        (false, true) => "The golem wins.",
        (false, false) => "Both fall.",
    };
    Ok(writeln!(out, "{ending}\n\nThe golem's might at its peak:\n{hardest}")?)
}

fn decay(arena: &mut Arena) {
    let lost = arena.stats.value(&Stat::Decay);
    if lost > 0 {
        arena.golem_health -= lost;
        arena.tell(format!("The golem wastes away by {lost}."));
    }
    arena.stats.tick(|effect| arena.story.push(format!("One {} wears off.", effect.source)));
}

fn narrate(arena: &mut Arena, out: &mut dyn Write) -> Fallible {
    Ok(arena.story.drain(..).try_for_each(|line| writeln!(out, "  {line}"))?)
}

fn draw(arena: &Arena, out: &mut dyn Write) -> Fallible {
    let events = [Slash(18), Dart, Bash, Move];
    // Phases turn on health, so the guards are asked at each level of it that matters.
    let arenas = [3, 2, 1, 0]
        .map(|thirds| Arena { golem_health: FULL_HEALTH * thirds / 3, ..arena.clone() });
    Ok(write!(out, "{}", Diagram::explore(Golem::Alive, events, &arenas, 50)?.to_mermaid())?)
}
