//! Turn order and hidden knowledge: the word game Ghost, built on the phases, floor, transcript
//! and ballots of `turns`. The seating knows who speaks next, so no player has to, and each seat
//! decides from a view that holds nothing it may not know. Start reading at `rules/flow.rs`.
//!
//! Run it with `cargo run --example ghost`, or take a seat with `-- --play 5`.

mod bot;
#[path = "../common/mod.rs"]
mod common;
mod narrate;
mod person;
mod rules;
#[cfg(test)]
mod tests;
mod words;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use bot::Bot;
use clap::{Parser, value_parser};
use common::Fallible;
use game_patterns::chance::Generator;
use game_patterns::replay::Playable;
use narrate::Narrator;
use rules::{Action, Game, MAX_PLAYERS, MIN_PLAYERS, Move, Seat, Setup, Step, TIME_TO_VOTE, View};

const NAMES: [&str; MAX_PLAYERS as usize] =
    ["Ada", "Bruno", "Dara", "Emil", "Coco", "Kimi", "Noor", "Tariq", "Vivian", "Yuki"];

/// The original seats nine, and its ghosts choose Kimi to speak first.
const ORIGINAL_PLAYERS: u8 = 9;
const KIMI: Seat = Seat(6);

/// A word game of hidden roles: find the ghosts, who do not know the word.
#[derive(Parser)]
#[command(name = "ghost")]
struct Flags {
    /// The same seed gives the same game
    #[arg(long, default_value_t = 0)]
    seed: u64,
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
    common::run(|out| run(&flags, &mut io::stdin().lock(), out))
}

fn run(flags: &Flags, keyboard: &mut dyn BufRead, out: &mut dyn Write) -> Fallible {
    let find = |flag: &Option<String>| {
        let names = NAMES.into_iter().take(flags.players.into());
        let found = flag.as_ref().map(|typed| person::find_seat(typed, names)).transpose();
        found.map_err(|error| format!("{error}; the seats are 1 to {}", flags.players))
    };
    let person = find(&flags.play)?;
    let viewer = find(&flags.viewer)?.or(person);
    let (mut game, mut bots) = set_scene(flags.seed, flags.players, &flags.announcement)?;
    let mut narrator = Narrator::new(out, viewer);
    if let Some(seat) = person {
        narrator.note(&format!("You are {}, in {seat:?}", NAMES[seat.index()]))?;
    }

    let mut should_butt_in = viewer.is_none();
    narrator.catch_up(&game)?;
    while !game.is_over() {
        if should_butt_in && game.step() == Step::Speaking {
            should_butt_in = false;
            butt_in(&mut game, &mut narrator)?;
        }
        let view = next_to_move(&game, person)?;
        if Some(view.seat) != person {
            move_bot(&mut game, &mut bots, &view)?;
        } else if ask(&mut game, &view, keyboard, &mut narrator)? == Keyboard::Closed {
            return narrator.note("Input has ended, so the game stops here");
        }
        narrator.catch_up(&game)?;
    }
    // Someone who has played to the end gets to see the words.
    person.and_then(|seat| game.view(seat)).map_or(Ok(()), |view| narrator.reveal(&game, &view))
}

/// A dealt game, and a bot for each seat.
fn set_scene(seed: u64, players: u8, announcement: &str) -> Fallible<(Game, Vec<Bot>)> {
    let rng = &mut Generator::new(seed);
    let setup = Setup::shuffled(players, words::draw(rng), rng)?;
    let mut game = Game::new(Setup { announcement: announcement.to_owned(), ..setup })?;
    let seats = || (1..=players).map(Seat);

    let passer_by = [Move::Sit("Otto".to_owned()), Move::Leave].map(|does| (Seat(1), does));
    let arrivals = seats().map(|seat| (seat, Move::Sit(NAMES[seat.index()].to_owned())));
    for (seat, does) in passer_by.into_iter().chain(arrivals) {
        game.apply(&Action { seat, does }, |_| {})?;
    }
    let favourite = (players == ORIGINAL_PLAYERS).then_some(KIMI);
    Ok((game, seats().map(|seat| Bot::new(seed, seat, favourite)).collect()))
}

/// The view of the seat that moves next. Where several may, each ghost has its say before any
/// votes, and a person goes before the bots' votes, so that the bots can follow their lead.
fn next_to_move(game: &Game, person: Option<Seat>) -> Fallible<View> {
    let has_spoken = |seat| game.transcript().iter().any(|line| line.speaker == Some(&seat));
    let place = |&seat: &Seat| match Some(seat) == person {
        true => 1,
        false if has_spoken(seat) => 2,
        false => 0,
    };
    let seat = game.awaited().into_iter().min_by_key(place);
    Ok(seat.and_then(|seat| game.view(seat)).ok_or("the game waits for nobody")?)
}

fn move_bot(game: &mut Game, bots: &mut [Bot], view: &View) -> Fallible {
    let does = bots[view.seat.index()].choose(view).ok_or("a bot found no move")?;
    game.apply(&Action { seat: view.seat, does }, |_| {})?;
    Ok(())
}

#[derive(PartialEq)]
enum Keyboard {
    Open,
    Closed,
}

/// Asks once. A refused move changes nothing, so the same question comes round again.
fn ask(
    game: &mut Game,
    view: &View,
    keyboard: &mut dyn BufRead,
    narrator: &mut Narrator,
) -> Fallible<Keyboard> {
    narrator.note(&person::prompt(view))?;
    let Some(typed) = person::read_line(keyboard)? else { return Ok(Keyboard::Closed) };
    let mut attempt = || -> Fallible {
        game.apply(&Action { seat: view.seat, does: person::parse(&typed, view)? }, |_| {})?;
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
