//! A short tactics roguelike made from every crate: walls, paths and sight from `strategy`,
//! blueprints from `factory`, health and stances from `stance`, speed from `turns`, dice from
//! `chance`, undo and saves from `replay`, a hero from `bots`, its odds from `lab`, and the
//! terminal from `play`.
//!
//! Run it with `cargo run --example dungeon`, and start reading at `rules.rs`.

mod checks;
mod hero;
mod level;
mod rules;
mod screen;
mod things;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::play::{Audience, Session, Show, Terminal};
use game_patterns::replay::{Json, Playable, Recording, SaveFormat, UndoLimit};
use hero::Hero;
use level::Level;
use rules::Dungeon;
use samples::{Fallible, output, plain, seed};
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
    /// Keep the game and its history in this file, which must be new, empty or the one resumed
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Continue a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "map")]
    resume: Option<PathBuf>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let level = flags.map.as_deref().map_or_else(Level::crypt, Level::read)?;
        if flags.route {
            return Ok(screen::draw_route(&level, out)?);
        }
        let (save, resume) = (flags.save.as_deref(), flags.resume.as_deref());
        save.map_or(Ok(()), |path| output::check_save(path, resume))?;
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

        let hero = flags.bot.unwrap_or(Hero::Search);
        let new = Session::new(first, hero, seed).with_undo_limit(UndoLimit::Start);
        if flags.play {
            let mut terminal = Terminal::new(io::stdin().lock(), out)
                .with_color(samples::has_color())
                .with_save_file(saves(), save.or(resume).unwrap_or("dungeon.json".as_ref()))
                .with_autosave(save.is_some());
            let session = resume.map_or(Ok(new), |path| terminal.resume(path))?;
            terminal.play(&mut session.with_people([0])?)?;
            return Ok(());
        }

        let mut session = resume.map_or(Ok(new), |path| saves().read(path))?.with_people([])?;
        *session.bot_mut(0).ok_or("the hero has no seat")? = hero;
        let told = watch(&mut session, out);
        if let Some(path) = save {
            // If nobody is reading any more (`| head`), the game is still finished and saved.
            while session.step(|_| {})?.is_some() {}
            saves().write(path, &session)?;
        }
        told
    })
}

/// Version 1 held only a recording.
fn saves() -> SaveFormat<Session<Dungeon, Hero>, Json> {
    SaveFormat::new(Json, "dungeon", 2)
        .with_migration(1, |old: Recording<Dungeon>| Session::from_recording(old, Hero::Search, 0))
}

/// Tells the bot's game, and draws the map after every 15 actions.
fn watch(session: &mut Session<Dungeon, Hero>, out: &mut dyn Write) -> Fallible {
    let onlooker = Audience::new(None, &[]);
    while !session.game().is_over() {
        if session.recording().position().is_multiple_of(15) {
            write!(out, "\n{}", session.game().scene(onlooker))?;
        }
        let mut events = Vec::new();
        let played = session.step(|event| events.push(event))?.ok_or("the game is too long")?;
        for line in onlooker.news(session.game(), 0, &played.action, &events) {
            writeln!(out, "{}", plain(&line))?;
        }
    }
    let game = session.game();
    Ok(writeln!(out, "\n{}{}", game.scene(onlooker), game.ending(onlooker))?)
}
