//! A battle's turn bar, which shows how a `Timeline` orders fighters by speed. Slow attacks, haste,
//! a stun, a bomb and deaths change the order of the next turns.
//!
//!     cargo run --example initiative
//!     cargo run --example initiative -- --speeds 1,3 --turns 12

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use game_patterns::chance::{Generator, between, pick};
use game_patterns::turns::{Span, Timeline};
use samples::Fallible;

const BAR_LENGTH: usize = 5;

/// A battle's turn bar, or the bare order of turns for the speeds given.
#[derive(Parser)]
struct Flags {
    /// Print only the order in which actors of these speeds (1 to 65535) act, counting from 0
    #[arg(long, value_delimiter = ',', value_parser = value_parser!(u16).range(1..))]
    speeds: Vec<u16>,
    /// The most turns to take, up to 100000000
    #[arg(long, default_value_t = 24, value_parser = value_parser!(u32).range(..=100_000_000))]
    turns: u32,
    /// The same seed fights the same battle
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// Fighters and events that happen once share the timeline, so they share a type of id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Id {
    Knight,
    Witch,
    Ogre,
    Imp,
    Bomb,
}

struct Fighter {
    id: Id,
    is_hero: bool,
    health: i32,
}

struct Battle {
    timeline: Timeline<Id>,
    standing: Vec<Fighter>,
    rng: Generator,
}

impl Battle {
    fn new(seed: u64) -> Fallible<Self> {
        let (mut timeline, mut standing) = (Timeline::new(), Vec::new());
        for (id, is_hero, speed, health) in [
            (Id::Knight, true, 3, 24),
            (Id::Witch, true, 4, 16),
            (Id::Ogre, false, 2, 28),
            (Id::Imp, false, 6, 9),
        ] {
            timeline.join(id, speed)?;
            standing.push(Fighter { id, is_hero, health });
        }
        Ok(Self { timeline, standing, rng: Generator::new(seed) })
    }

    fn side(&self, heroes: bool) -> Vec<Id> {
        self.standing.iter().filter(|it| it.is_hero == heroes).map(|it| it.id).collect()
    }

    fn is_over(&self) -> bool {
        self.side(true).is_empty() || self.side(false).is_empty()
    }

    /// Takes the turn that is due, and tells what happened.
    fn take_turn(&mut self, actor: Id) -> Fallible<String> {
        // The cost is paid first, so that the action happens at the actor's own moment.
        let cost = if actor == Id::Ogre { 2 } else { 1 };
        self.timeline.act(&actor, cost)?;

        let foes = self.side(!self.side(true).contains(&actor));
        let &foe = pick(&foes, &mut self.rng).ok_or("nobody is left to fight")?;
        Ok(match actor {
            Id::Witch if self.timeline.speed(&Id::Knight) == Some(3) => {
                self.timeline.set_speed(&Id::Knight, 5)?;
                "quickens Knight to speed 5".into()
            }
            Id::Witch => {
                self.timeline.delay(&foe, Span::new(1, 4)?)?;
                format!("stuns {}", self.wound(foe, 2)?)
            }
            Id::Imp if !self.timeline.contains(&Id::Bomb) => {
                self.timeline.schedule(Id::Bomb, Span::new(2, 3)?)?;
                "lights a fuse".into()
            }
            Id::Imp => {
                self.timeline.haste(&Id::Bomb, Span::new(1, 12)?)?;
                "blows on the fuse".into()
            }
            Id::Bomb => format!("blasts {}", self.wound(foe, 6)?),
            Id::Ogre => format!("clubs {}", self.wound(foe, 8)?),
            Id::Knight => format!("strikes {}", self.wound(foe, 5)?),
        })
    }

    fn wound(&mut self, target: Id, force: i32) -> Fallible<String> {
        let damage = between(force - 1, force + 1, &mut self.rng);
        for fighter in self.standing.iter_mut().filter(|it| it.id == target) {
            fighter.health -= damage;
        }
        if self.standing.extract_if(.., |it| it.health <= 0).next().is_none() {
            return Ok(format!("{target:?} for {damage}"));
        }
        self.timeline.remove(&target)?;
        Ok(format!("{target:?}, who falls"))
    }

    fn bar(&self) -> String {
        let coming = self.timeline.preview(BAR_LENGTH).map(|turn| format!("{:?}", turn.id));
        Vec::from_iter(coming).join(" > ")
    }
}

fn fight(flags: &Flags, out: &mut dyn Write) -> Fallible {
    let mut battle = Battle::new(flags.seed)?;
    writeln!(out, "{:<5}  {:<33} Coming up", "Time", "Action")?;
    writeln!(out, "{}  {:<33} {}", battle.timeline.now(), "The battle begins", battle.bar())?;
    for _ in 0..flags.turns {
        let Some(&actor) = battle.timeline.peek().filter(|_| !battle.is_over()) else { break };
        let deed = format!("{actor:?} {}", battle.take_turn(actor)?);
        writeln!(out, "{}  {deed:<33} {}", battle.timeline.now(), battle.bar())?;
    }
    let standing = battle.standing.iter().map(|it| format!("{:?} ({} health)", it.id, it.health));
    Ok(writeln!(out, "Still standing: {}", Vec::from_iter(standing).join(", "))?)
}

fn print_order(flags: &Flags, out: &mut dyn Write) -> Fallible {
    let mut timeline = Timeline::new();
    for (actor, &speed) in flags.speeds.iter().enumerate() {
        timeline.join(actor, speed)?;
    }
    let mut out = BufWriter::new(out);
    for (turn, actor) in (0..flags.turns).zip(std::iter::from_fn(|| timeline.advance())) {
        write!(out, "{}{actor}", if turn == 0 { "" } else { " " })?;
    }
    writeln!(out)?;
    Ok(out.flush()?)
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let scene = if flags.speeds.is_empty() { fight } else { print_order };
    samples::run(|out| scene(&flags, out))
}
