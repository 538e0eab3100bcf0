//! Factory Method and Singleton: a board maker of our own, with new kinds of square and card (see
//! `samples/src/monopoly/funfair.rs`), one of which asks and remembers. Two games share that one
//! board, and one of them is saved and resumed.
//!
//!     cargo run --example custom_board

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::chance::Generator;
use game_patterns::monopoly::bots::{BuiltinBot, Match};
use game_patterns::monopoly::{Event, Game, Rules};
use game_patterns::replay::{Json, SaveFormat};
use samples::Fallible;
use samples::monopoly::funfair::{Attraction, FUNFAIR};
use samples::monopoly::narrate::sentence;

const TABLES: [[&str; 2]; 2] = [["Ada", "Ben"], ["Cleo", "Dev"]];
const NARRATED_ROUNDS: u32 = 4;

/// Plays two games of Monopoly on one board that has squares and cards of its own.
#[derive(Parser)]
struct Flags {
    /// The same seed plays the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let names: Vec<_> = FUNFAIR.squares().iter().map(|square| square.name.as_str()).collect();
        writeln!(out, "The {} board: {}", FUNFAIR.name(), names.join(", "))?;

        let mut seeds = Generator::new(flags.seed);
        let mut games = [new_game(&mut seeds)?, new_game(&mut seeds)?];
        for round in 1..=NARRATED_ROUNDS {
            for (game, players) in games.iter_mut().zip(&TABLES) {
                writeln!(out, "\nRound {round}, {} against {}", players[0], players[1])?;
                tell_round(game, players, out)?;
            }
        }
        compare(&games, out)?;

        let saves = SaveFormat::new(Json, "funfair", 1);
        let mut resumed = saves.from_bytes(&saves.to_bytes(&games[0])?)?;
        writeln!(out, "\nThe first game is saved as JSON, and all three play on")?;
        let [first, second] = &mut games;
        finish("first game", first, &TABLES[0], out)?;
        finish("from its save", &mut resumed, &TABLES[0], out)?;
        finish("second game", second, &TABLES[1], out)
    })
}

fn new_game(seeds: &mut Generator) -> Fallible<Match<Attraction>> {
    let mut rules = Rules::CLASSIC;
    (rules.starting_cash, rules.salary, rules.dice_sides) = (600, 50, 4);
    rules.round_limit = Some(40);
    let game = Game::new(&FUNFAIR, rules, 2, seeds.fork())?;
    Ok(Match::new(game, [BuiltinBot::Default; 2], seeds.fork())?)
}

fn tell_round(game: &mut Match<Attraction>, players: &[&str], out: &mut dyn Write) -> Fallible {
    let (round, mut events) = (game.game().view().round(), Vec::new());
    while game.game().view().round() == round && game.step(|event| events.push(event)).is_some() {}
    let first_turn = events.iter().position(|event| matches!(event, Event::TurnBegan { .. }));
    // The opening throws, and whose turn it is, would only make the story longer.
    let opening = first_turn.filter(|_| round == 1).unwrap_or(0);
    for event in events[opening..].iter().filter(|e| !matches!(e, Event::TurnBegan { .. })) {
        if let Some(sentence) = sentence(event, &FUNFAIR, players) {
            writeln!(out, "  {sentence}")?;
        }
    }
    Ok(())
}

/// The board is one value in memory, but owners and tokens belong to each game.
fn compare(games: &[Match<Attraction>; 2], out: &mut dyn Write) -> Fallible {
    let views = games.each_ref().map(|game| game.game().view());
    let shared = std::ptr::eq(views[0].board().plan(), views[1].board().plan());
    writeln!(out, "\nBoth games use the same board in memory: {shared}. Each has its own owners:")?;
    for id in FUNFAIR.deeds().iter() {
        let [first, second] = [0, 1].map(|table| {
            views[table].title(id).owner().map_or("nobody", |seat| TABLES[table][seat.index()])
        });
        writeln!(out, "  {:14}{first:8}{second}", FUNFAIR[id].name)?;
    }
    Ok(())
}

fn finish(
    label: &str,
    game: &mut Match<Attraction>,
    players: &[&str],
    out: &mut dyn Write,
) -> Fallible {
    let ending = sentence(&Event::Ended(game.play(|_| {})), &FUNFAIR, players).unwrap_or_default();
    let best = FUNFAIR.money(game.game().view().standings()[0].worth);
    Ok(writeln!(out, "  {:15}{ending}, worth {best}", format!("{label}:"))?)
}
