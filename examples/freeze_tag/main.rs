//! Freeze tag teaches **Strategy** in a game of your own: its own character type, a tag strategy of
//! its own, and a move strategy with a memory that works together with the built-in strategies. A
//! tag swaps its target's strategy, and at half time the whole game is saved, loaded and continued.
//!
//!     cargo run --example freeze_tag -- --seed 7

mod rules;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::chance::Generator;
use game_patterns::strategy::{Blocked, Field, Piece, Size, Tag};
use rules::{Brain, Child, FreezeTag, Role, Touch};
use samples::Fallible;

const CHASERS: [&str; 2] = ["Xan", "Yuki"];
const RUNNERS: [&str; 6] = ["Ada", "Bo", "Cleo", "Dev", "Emi", "Finn"];
const HALF_TIME: u32 = 12;
const BELL: u32 = 24;

/// Chasers freeze the runners that they touch, and runners thaw each other.
#[derive(Parser)]
struct Flags {
    /// The same seed plays the same game
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Play without saving and loading at half time
    #[arg(long)]
    no_break: bool,
}

#[derive(serde::Serialize, serde::Deserialize)]
struct Game {
    yard: Field<Child, Brain, FreezeTag>,
    rng: Generator,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let mut game = Game::new(flags.seed)?;
        writeln!(out, "{} chase {}.\n", CHASERS.join(" and "), RUNNERS.join(", "))?;
        game.draw(out)?;
        while game.runners() > 0 && game.yard.now() < BELL {
            if game.yard.now() == HALF_TIME && !flags.no_break {
                game = serde_json::from_str(&serde_json::to_string(&game)?)?;
                writeln!(out, "Half time: the game is saved as JSON, and loaded again.")?;
            }
            game.tick(out)?;
        }
        writeln!(out)?;
        game.draw(out)?;
        match game.runners() {
            0 => writeln!(out, "Everyone is frozen: the chasers win.")?,
            free => writeln!(out, "The bell rings with {free} still free: the runners win.")?,
        }
        Ok(())
    })
}

impl Game {
    fn new(seed: u64) -> Fallible<Self> {
        let mut rng = Generator::new(seed);
        let mut yard = Field::new(Size::new(24, 12)?, FreezeTag).with_blocked(Blocked::Sidestep);
        for (names, role) in [(&CHASERS[..], Role::Chaser), (&RUNNERS, Role::Runner)] {
            for &name in names {
                let child = Child { name: name.into(), role };
                yard.scatter(Piece::new(child, Brain::of(role)).with_reach(1), &mut rng)?;
            }
        }
        Ok(Self { yard, rng })
    }

    fn tick(&mut self, out: &mut dyn Write) -> Fallible {
        let mut news = Vec::new();
        // The tag strategy only decides. The game applies the decision.
        self.yard.tick(&mut self.rng, |yard, Tag { tagger, target, outcome, .. }| {
            let (verb, role) = match outcome {
                Touch::Freeze => ("freezes", Role::Frozen),
                Touch::Thaw => ("thaws", Role::Runner),
            };
            yard.get_mut(target).expect("it has just been tagged").role = role;
            yard.set_strategy(target, Brain::of(role)).expect("it has just been tagged");
            let name = |id| yard.get(id).map_or("", |seen| &seen.character.name);
            let (tagger, target) = (name(tagger), name(target));
            news.push(format!("Tick {:>2}: {tagger} {verb} {target}", yard.now()));
        });
        Ok(news.iter().try_for_each(|line| writeln!(out, "{line}"))?)
    }

    fn runners(&self) -> usize {
        self.yard.iter().filter(|seen| seen.character.role == Role::Runner).count()
    }

    fn draw(&self, out: &mut dyn Write) -> Fallible {
        let size = self.yard.size();
        let mut rows = vec![vec![" . ".to_owned(); size.width().into()]; size.height().into()];
        for seen in self.yard.iter() {
            let initial = &seen.character.name[..1];
            rows[usize::from(seen.position.y)][usize::from(seen.position.x)] =
                match seen.character.role {
                    Role::Chaser => format!("<{initial}>"),
                    Role::Runner => format!(" {initial} "),
                    Role::Frozen => format!("[{initial}]"),
                };
        }
        for row in rows {
            writeln!(out, "{}", row.concat().trim_end())?;
        }
        Ok(writeln!(out, " <chaser>  runner  [frozen]\n")?)
    }
}
