//! A game in which players try to empty their hands. It shows a `Table` keeping order while cards
//! skip, reverse and repeat turns, a player arrives late, and others go out. The game never
//! calculates who is next.
//!
//!     cargo run --example card_table -- --seed 3

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::chance::{Deck, Generator};
use game_patterns::turns::{Event, Place, Table};
use samples::Fallible;

const PLAYERS: [Name; 4] = ["Ada", "Ben", "Cleo", "Dev"];
const LATECOMER: Name = "Elin";
const HAND: usize = 4;
const PLACES: usize = 3;
const CLOSING_LAP: u32 = 40;

/// A short card game: match the suit or the face, and be among the first three to empty your hand.
#[derive(Parser)]
struct Flags {
    /// The same seed deals the same game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

type Name = &'static str;

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Number(u8),
    Skip,
    Reverse,
    Again,
}

#[derive(Clone, Copy)]
struct Card {
    suit: &'static str,
    face: Face,
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.face {
            Face::Number(number) => write!(formatter, "{} {number}", self.suit),
            Face::Skip => write!(formatter, "{} skip", self.suit),
            Face::Reverse => write!(formatter, "{} reverse", self.suit),
            Face::Again => write!(formatter, "{} again", self.suit),
        }
    }
}

struct Game {
    table: Table<Name>,
    hands: BTreeMap<Name, Vec<Card>>,
    deck: Deck<Card>,
    top: Card,
    rng: Generator,
    gone_out: Vec<Name>,
}

impl Game {
    fn new(seed: u64) -> Fallible<Self> {
        let faces = (1..=6).map(Face::Number).chain([Face::Skip, Face::Reverse, Face::Again]);
        let mut deck = Deck::new(
            faces.flat_map(|face| ["red", "green", "blue"].map(|suit| Card { suit, face })),
        );
        let mut rng = Generator::new(seed);
        deck.shuffle(&mut rng);
        let top = deck.draw().ok_or("the deck is empty")?;
        let table = Table::new(PLAYERS)?.with_laps(CLOSING_LAP);
        let mut game = Self { table, hands: BTreeMap::new(), deck, top, rng, gone_out: Vec::new() };
        for player in PLAYERS {
            game.deal(player, HAND);
        }
        Ok(game)
    }

    /// Returns how many cards there were to deal.
    fn deal(&mut self, player: Name, cards: usize) -> usize {
        let dealt: Vec<_> =
            (0..cards).map_while(|_| self.deck.draw_or_reshuffle(&mut self.rng)).collect();
        self.hands.entry(player).or_default().extend(&dealt);
        dealt.len()
    }

    fn take_turn(&mut self, player: Name, out: &mut dyn Write) -> Fallible<Vec<Event<Name>>> {
        let (hand, top) = (self.hands.entry(player).or_default(), self.top);
        match hand.iter().position(|card| card.suit == top.suit || card.face == top.face) {
            Some(playable) => {
                self.top = hand.remove(playable);
                self.deck.discard(top);
                writeln!(out, "{player} plays {}", self.top)?;
                self.obey_card(player)?;
            }
            None if self.deal(player, 1) == 1 => writeln!(out, "{player} draws")?,
            None => writeln!(out, "{player} passes")?,
        }

        let mut events = Vec::new();
        if self.hands[player].is_empty() {
            writeln!(out, "* {player} goes out")?;
            self.gone_out.push(player);
            // Leaving ends the turn, and an extra turn just won is lost when the player leaves.
            self.table.leave(&player, |event| events.push(event))?;
        } else {
            self.table.end_turn(&player, |event| events.push(event))?;
        }
        Ok(events)
    }

    fn obey_card(&mut self, player: Name) -> Fallible {
        match self.top.face {
            Face::Number(_) => {}
            Face::Reverse => self.table.reverse(),
            Face::Again => self.table.grant_extra_turn(&player)?,
            Face::Skip => {
                let &next = self.table.after(&player).ok_or("nobody is left to skip")?;
                self.table.skip(&next)?;
            }
        }
        Ok(())
    }

    fn seat_latecomer(&mut self, beside: Name, out: &mut dyn Write) -> Fallible {
        self.table.join(LATECOMER, Place::After(beside))?;
        self.deal(LATECOMER, HAND);
        let seats = self.seats();
        Ok(writeln!(out, "* {LATECOMER} joins as {beside} is to play; the seats are {seats}")?)
    }

    fn seats(&self) -> String {
        Vec::from_iter(self.table.iter().copied()).join(", ")
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let mut game = Game::new(flags.seed)?;
        writeln!(out, "* The seats are {}; the first card is {}", game.seats(), game.top)?;
        while let Some(&player) = game.table.current().filter(|_| game.gone_out.len() < PLACES) {
            if game.table.laps_completed() >= 2 && !game.hands.contains_key(LATECOMER) {
                game.seat_latecomer(player, out)?;
            }
            for event in game.take_turn(player, out)? {
                match event {
                    Event::Skipped(player) => writeln!(out, "* {player} is skipped")?,
                    Event::LapEnded(lap) => writeln!(out, "* Lap {lap} ends")?,
                    _ => {}
                }
            }
        }
        let (gone_out, left) = (game.gone_out.join(", "), game.seats());
        Ok(writeln!(out, "* Out, in order: {gone_out}. Left holding cards: {left}")?)
    })
}
