//! The State pattern in a different game: a boss whose skin and fists are parallel regions, a stun
//! that history returns from, health that poison drains, and a tooltip that explains a number.
//! The rules are in `golem.rs`; this file rolls the dice and narrates.
//!
//!     cargo run --example boss_fight
//!     cargo run --example boss_fight -- --diagram

mod golem;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::chance::{Generator, between};
use game_patterns::stance::SheetEvent::{Expired, Paid};
use game_patterns::stance::{Diagram, MachineRefusal, PoolRule, Sheet, Statechart, Stats};
use golem::Event::{Bash, Dart, Move, Slash};
use golem::{Arena, Golem, Stat::*};
use samples::Fallible;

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
    samples::run(|out| {
        let stats = Stats::from_iter([(Health, 180), (Might, 10), (Armour, 3)]);
        let golem = Sheet::new(stats.with_bounds(Armour, 0..=10)?);
        let golem = golem.with_pool(Health, PoolRule::KeepPoints);
        let arena = Arena { hero_health: 115, golem, story: Vec::new() };
        if flags.diagram { draw(&arena, out) } else { fight(arena, flags.seed, out) }
    })
}

fn fight(mut arena: Arena, seed: u64, out: &mut dyn Write) -> Fallible {
    let mut rng = Generator::new(seed);
    let mut golem = Statechart::new(Golem::Alive, &mut arena)?;
    let mut hardest = arena.golem.stats().breakdown(&Might);

    for turn in 1.. {
        let (hero, health) = (arena.hero_health, arena.golem.pool(&Health));
        writeln!(
            out,
            "Turn {turn}: hero {hero}, golem {health} {:?}",
            Vec::from_iter(golem.innermost())
        )?;

        let slash = Slash(between(14, 22, &mut rng));
        let tactics = [Dart, Dart, Dart, Dart, slash, Bash, slash, slash];
        let mut chosen = &tactics[(turn - 1) % tactics.len()];
        // A check changes nothing, and the guard says why it would refuse.
        if let Err(MachineRefusal::Guard(why)) = golem.check(chosen, &arena) {
            arena.tell(format!("No use bashing: {why}."));
            chosen = &slash;
        }
        golem.apply(chosen, &mut arena)?;

        if golem.is_in(&Golem::Alive) {
            let might = arena.golem.stats().breakdown(&Might);
            hardest = std::cmp::max_by_key(might, hardest, |might| might.value);
            golem.apply(&Move, &mut arena)?;
            arena.golem.tick(|event| match event {
                Paid { source, change, .. } => arena.story.push(format!("{change} from {source}.")),
                Expired(dose) => arena.story.push(format!("One {} wears off.", dose.name)),
                _ => {}
            });
            golem.tick(&mut arena)?;
        }
        arena.story.drain(..).try_for_each(|line| writeln!(out, "  {line}"))?;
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

fn draw(arena: &Arena, out: &mut dyn Write) -> Fallible {
    let events = [Slash(18), Dart, Bash, Move];
    // The phases depend on health, so the guards are asked at each level of health that matters.
    let arenas = [0, -60, -120, -180].map(|damage| {
        let mut arena = arena.clone();
        arena.golem.adjust(&Health, damage);
        arena
    });
    Ok(write!(out, "{}", Diagram::explore_chart(Golem::Alive, events, &arenas, 50)?.to_mermaid())?)
}
