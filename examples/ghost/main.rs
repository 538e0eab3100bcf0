//! Turn order and hidden knowledge: the word game Ghost, built on the phases, floor, transcript
//! and ballots of `turns`. The seating knows who speaks next, so no player has to, and each seat
//! decides from a view that holds nothing it may not know. The rules are the crate `ghost`:
//! start reading at its `game/flow.rs`.
//!
//! Run it with `cargo run --example ghost`, or take a seat with `-- --play 5`.

mod narrate;
mod person;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use game_patterns::chance::Generator;
use game_patterns::ghost::{
    Action, Bot, Game, MAX_PLAYERS, MIN_PLAYERS, Move, Playable, Seat, Setup, Step, TIME_TO_VOTE,
    View,
};
use narrate::Narrator;
use samples::Fallible;
use samples::seed;

const NAMES: [&str; MAX_PLAYERS as usize] =
    ["Ada", "Bruno", "Dara", "Emil", "Coco", "Kimi", "Noor", "Tariq", "Vivian", "Yuki"];

/// The original seats nine, and its ghosts choose Kimi to speak first.
const ORIGINAL_PLAYERS: u8 = 9;
const KIMI: Seat = Seat(6);

/// A word game of hidden roles: find the ghosts, who do not know the word.
#[derive(Parser)]
#[command(name = "ghost")]
struct Flags {
    /// The same seed gives the same game [default: 0, or a fresh one when you play at a terminal]
    #[arg(long)]
    seed: Option<u64>,
    /// How many play, from 3 to 10
    #[arg(long, default_value_t = ORIGINAL_PLAYERS)]
    #[arg(value_parser = value_parser!(u8).range(i64::from(MIN_PLAYERS)..=MAX_PLAYERS.into()))]
    players: u8,
    /// Print only what this seat may know: a number from 1, or a name
    #[arg(long = "as", value_name = "SEAT")]
    viewer: Option<String>,
    /// Take this seat yourself
    #[arg(long, value_name = "SEAT", conflicts_with = "viewer")]
    play: Option<String>,
    /// The words that open each vote
    #[arg(long, value_name = "TEXT", default_value = TIME_TO_VOTE)]
    announcement: String,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let seed = seed::choose(flags.seed, flags.play.is_some(), out)?;
        run(&flags, seed, &mut io::stdin().lock(), out)
    })
}

fn run(flags: &Flags, seed: u64, keyboard: &mut dyn BufRead, out: &mut dyn Write) -> Fallible {
    let find = |flag: &Option<String>| {
        let names = NAMES.into_iter().take(flags.players.into());
        let found = flag.as_ref().map(|typed| person::find_seat(typed, names)).transpose();
        found.map_err(|error| format!("{error}; the seats are 1 to {}", flags.players))
    };
    let person = find(&flags.play)?;
    let viewer = find(&flags.viewer)?.or(person);
    let mut game = deal(seed, flags.players, &flags.announcement, person.is_none())?;
    let bot = match flags.players {
        ORIGINAL_PLAYERS => Bot::new().with_favourite(KIMI),
        _ => Bot::new(),
    };
    // Each seat has its own stream, so no bot's draws disturb the deal or another bot.
    let stream = |seat: Seat| Generator::stream(seed, seat.0.into());
    let mut streams: Vec<_> = game.setup().seats().map(stream).collect();

    let mut narrator = Narrator::new(out, viewer);
    if let Some(seat) = person {
        narrator.explain()?;
        narrator.note(&format!("You are {}, in {seat:?}", NAMES[seat.index()]))?;
    }

    let mut should_butt_in = viewer.is_none();
    narrator.catch_up(&game)?;
    while !game.is_over() {
        if should_butt_in && game.step() == Step::Speaking {
            should_butt_in = false;
            butt_in(&mut game, &mut narrator)?;
        }
        let seat = next_to_move(&game, person).ok_or("the game waits for nobody")?;
        let view = game.view(seat).ok_or("no such seat")?;
        if Some(seat) != person {
            let does =
                bot.choose(&view, &mut streams[seat.index()]).ok_or("a bot found no move")?;
            game.apply(&Action { seat, does }, |_| {})?;
        } else if ask(&mut game, seat, &view, keyboard, &mut narrator)? == Keyboard::Closed {
            return narrator.note("Input has ended, so the game stops here");
        }
        narrator.catch_up(&game)?;
    }
    // Someone who has played to the end gets to see the words.
    person.and_then(|seat| game.view(seat)).map_or(Ok(()), |view| narrator.reveal(&game, &view))
}

/// A visitor sits down and leaves again, to show that a seat can be freed before the deal.
fn deal(seed: u64, players: u8, announcement: &str, with_visitor: bool) -> Fallible<Game> {
    let mut setup = Setup::random(players, &mut Generator::new(seed))?;
    setup.announcement = announcement.to_owned();
    let mut game = Game::new(setup)?;

    let visit = [Move::Sit("Otto".to_owned()), Move::Leave].map(|does| (Seat(1), does));
    let arrivals =
        game.setup().seats().map(|seat| (seat, Move::Sit(NAMES[seat.index()].to_owned())));
    for (seat, does) in visit.into_iter().filter(|_| with_visitor).chain(arrivals) {
        game.apply(&Action { seat, does }, |_| {})?;
    }
    Ok(game)
}

/// Where several seats may move, each ghost has its say before any votes, and a person goes before
/// the bots' votes, so that the bots can follow their lead.
fn next_to_move(game: &Game, person: Option<Seat>) -> Option<Seat> {
    let has_spoken = |seat| game.transcript().iter().any(|line| line.speaker == Some(&seat));
    game.awaited().into_iter().min_by_key(|&seat| match seat {
        _ if Some(seat) == person => 1,
        _ if game.step() == Step::Conference && !has_spoken(seat) => 0,
        _ => 2,
    })
}

#[derive(PartialEq)]
enum Keyboard {
    Open,
    Closed,
}

/// Asks once. A refused move changes nothing, so the same question comes round again.
fn ask(
    game: &mut Game,
    seat: Seat,
    view: &View,
    keyboard: &mut dyn BufRead,
    narrator: &mut Narrator,
) -> Fallible<Keyboard> {
    narrator.note(&person::prompt(view))?;
    let Some(typed) = person::read_line(keyboard)? else { return Ok(Keyboard::Closed) };
    if person::wants_help(&typed) {
        return narrator.explain().map(|()| Keyboard::Open);
    }
    let mut attempt = || -> Fallible {
        let does = game.interpret(person::parse(&typed, view)?);
        game.apply(&Action { seat, does }, |_| {})?;
        Ok(())
    };
    if let Err(why) = attempt() {
        narrator.note(&format!("Try again: {why}"))?;
    }
    Ok(Keyboard::Open)
}

/// Shows the floor at work: someone who is not the first speaker tries to be.
fn butt_in(game: &mut Game, narrator: &mut Narrator) -> Fallible {
    let seat = if game.awaited() == [Seat(1)] { Seat(2) } else { Seat(1) };
    let attempt = game.apply(&Action { seat, does: Move::Say("Me first!".to_owned()) }, |_| {});
    let refusal = attempt.err().ok_or("speech out of turn was accepted")?;
    narrator.note(&format!("{} tries to speak, and is refused: {refusal}", NAMES[seat.index()]))
}
