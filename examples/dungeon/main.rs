//! A short tactics roguelike made from every crate: walls, paths and sight from `strategy`,
//! blueprints from `factory`, health and stances from `stance`, speed from `turns`, dice from
//! `chance`, undo and saves from `replay`, a hero from `bots`, and its odds from `lab`.
//!
//! Run it with `cargo run --example dungeon`, and start reading at `rules.rs`.

mod checks;
mod hero;
mod level;
mod rules;
mod screen;
mod things;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::bots::{Bot, Viewpoint};
use game_patterns::chance::Generator;
use game_patterns::replay::{Json, Playable, Recording, SaveFormat};
use game_patterns::strategy::Cell;
use hero::Hero;
use level::Level;
use rules::{Action, Dungeon, Style};
use samples::Fallible;
use samples::output;
use samples::seed;
use things::Blueprints;

/// The hero (@) must get to the stairs (>) before the torch burns out.
#[derive(Parser)]
#[command(name = "dungeon")]
struct Flags {
    /// Play the hero yourself
    #[arg(long, group = "mode", conflicts_with = "bot")]
    play: bool,
    /// Who plays the hero otherwise [default: search, or brash for --balance]
    #[arg(long)]
    bot: Option<Hero>,
    /// A map of # (wall), . (floor), @ (start) and > (stairs)
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Only draw the shortest way from @ to >
    #[arg(long, group = "mode", conflicts_with_all = ["save", "resume"])]
    route: bool,
    /// Measure how often the hero survives
    #[arg(long, group = "mode", conflicts_with_all = ["save", "resume"])]
    balance: bool,
    /// Look for flaws in the rules and the saves
    #[arg(long, group = "mode", conflicts_with_all = ["save", "resume"])]
    playtest: bool,
    /// How many games to play [default: 200 for --balance, 4 for --playtest]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// The same seed gives the same dungeon
    #[arg(long)]
    seed: Option<u64>,
    /// Keep the game in this file, with all that can be undone
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Carry on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "map")]
    resume: Option<PathBuf>,
}

const HELP: &str = "Step or strike: n, ne, e, se, s, sw, w, nw. Stances: attack, defence, normal. \
                    Also: wait, undo, quit.";

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let level = flags.map.as_deref().map_or_else(Level::crypt, Level::read)?;
        if flags.route {
            return Ok(screen::draw_route(&level, out)?);
        }
        let blueprints = Blueprints::load()?;
        let seed = seed::choose(flags.seed, flags.play && flags.resume.is_none(), out)?;
        let first = Dungeon::new(&level, &blueprints, seed)?;
        let new_game =
            move |seed| Dungeon::new(&level, &blueprints, seed).expect("one seed worked");
        if flags.balance {
            let hero = flags.bot.unwrap_or(Hero::Brash);
            return checks::balance(new_game, hero, seed, flags.games.unwrap_or(200), out);
        }
        if flags.playtest {
            return checks::playtest(new_game, seed, flags.games.unwrap_or(4), out);
        }

        let format = SaveFormat::new(Json, "dungeon", 1);
        let mut recording = match &flags.resume {
            Some(path) => format.read(path)?,
            None => Recording::new(first),
        };
        flags.save.iter().try_for_each(|path| output::check_save(path, &format))?;
        let save =
            |recording: &_| flags.save.iter().try_for_each(|path| format.write(path, recording));

        if flags.play {
            writeln!(out, "{HELP}")?;
            save(&recording)?;
            while !recording.game().is_over() && ask(&mut recording, out)? {
                save(&recording)?;
            }
        } else {
            watch(&mut recording, flags.bot.unwrap_or(Hero::Search), seed, out)?;
            save(&recording)?;
        }
        if let Some(outcome) = recording.game().outcome() {
            screen::draw(recording.game(), out)?;
            writeln!(out, "{outcome}")?;
        }
        Ok(())
    })
}

fn watch(
    recording: &mut Recording<Dungeon>,
    mut hero: Hero,
    seed: u64,
    out: &mut dyn Write,
) -> Fallible {
    let mut rng = Generator::stream(seed, 1);
    while !recording.game().is_over() {
        if recording.position().is_multiple_of(15) {
            screen::draw(recording.game(), out)?;
        }
        let action = hero.decide(&Viewpoint::new(recording.game(), 0), &mut rng);
        let mut events = Vec::new();
        recording.apply(action.unwrap_or(Action::Wait), |event| events.push(event))?;
        events.iter().try_for_each(|event| writeln!(out, "{event}"))?;
    }
    Ok(())
}

/// Carries out one command, and says whether the person plays on.
fn ask(recording: &mut Recording<Dungeon>, out: &mut dyn Write) -> Fallible<bool> {
    screen::draw(recording.game(), out)?;
    let Some(line) = io::stdin().lock().split(b'\n').next().transpose()? else { return Ok(false) };
    let command = String::from_utf8_lossy(&line).trim().to_lowercase();
    let mut news = Vec::new();
    let refusal = match (command.as_str(), action(&command, recording.game())) {
        ("quit" | "q", _) => return Ok(false),
        ("undo" | "u", _) => recording.undo().err().map(|refusal| refusal.to_string()),
        (_, Some(action)) => {
            let played = recording.apply(action, |event| news.push(event.to_string()));
            played.err().map(|refusal| refusal.to_string())
        }
        (_, None) => return Ok(writeln!(out, "{HELP}").map(|()| true)?),
    };
    news.extend(refusal.map(|refusal| format!("Refused: {refusal}.")));
    news.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(true)
}

fn action(command: &str, game: &Dungeon) -> Option<Action> {
    let Cell { x, y } = game.hero()?.position;
    let way = |less, more| i16::from(command.contains(more)) - i16::from(command.contains(less));
    Some(match command {
        "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw" => Action::Step(Cell::new(
            x.saturating_add_signed(way('w', 'e')),
            y.saturating_add_signed(way('n', 's')),
        )),
        "wait" | "." => Action::Wait,
        "attack" => Action::Adopt(Style::Attack),
        "defence" => Action::Adopt(Style::Defence),
        "normal" => Action::Adopt(Style::Normal),
        _ => return None,
    })
}
