//! An opponent that does not cheat: it searches deals that it makes up from what its seat has seen.
//! The rules are in `games/oh_hell`, and the sampling is in its `view.rs`.
//!
//!     cargo run --example oh_hell -- --players 4

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::bots::{Match, Rating, Secrets, Status, Viewpoint};
use game_patterns::chance::Generator;
use samples::Fallible;
use samples::keyboard::{Console, KEYS, Turn};
use samples::oh_hell::{
    Action, Card, EXACT_BONUS, Event, MAX_PLAYERS, OhHell, Public, Searcher, View,
};
use samples::seed;

const NAMES: [&str; MAX_PLAYERS] = ["Ada", "Ben", "Cleo", "Dev", "Elin"];

/// Oh Hell, the trick-taking game, against bots that search. You play Ada.
#[derive(Parser)]
#[command(name = "oh_hell")]
struct Flags {
    /// From 3 to 5
    #[arg(long, default_value_t = 3)]
    players: usize,
    /// The cards in the first deal, up to 10. Each deal has one fewer
    #[arg(long, default_value_t = 5)]
    cards: u8,
    /// How many deals a bot plays out for each move
    #[arg(long, default_value_t = 500)]
    simulations: u32,
    /// The same seed and moves give the same game
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let seed = seed::choose(flags.seed, true, out)?;
        let game = OhHell::new(flags.players, flags.cards, seed)?;
        let bot = Searcher(flags.simulations);
        let players = (0..flags.players).map(|seat| (seat > 0).then_some(bot));
        let contest = Match::mixed(game, players, Generator::stream(seed, 1))?;

        writeln!(out, "Oh Hell: bid how many tricks you will take. You play {}.", NAMES[0])?;
        writeln!(out, "Follow suit if you can. The highest trump takes the trick, or else the")?;
        writeln!(
            out,
            "highest card of the suit led. A trick scores 1, and an exact bid {EXACT_BONUS} more."
        )?;
        writeln!(out, "{KEYS}")?;
        play(contest, Adviser { bot, rng: Generator::stream(seed, 2) }, out)
    })
}

fn play(
    mut contest: Match<OhHell, Searcher>,
    mut adviser: Adviser,
    out: &mut dyn Write,
) -> Fallible {
    let mut announced = 0;
    loop {
        let Public { cards, dealer, turned_up, .. } = contest.game().public;
        if cards > 0 && cards != announced {
            let (dealer, trumps) = (NAMES[dealer], turned_up.suit);
            writeln!(
                out,
                "\n{dealer} deals {cards} each, and turns up {turned_up}: {trumps} are trumps."
            )?;
            announced = cards;
        }
        let mut events = Vec::new();
        let on_event = |event| events.push(event);
        match contest.status()? {
            Status::Bot(_) => _ = contest.step(on_event)?,
            Status::Person(seat) => match adviser.take_turn(&mut contest, seat, out, on_event)? {
                Turn::Played => {}
                Turn::HandedOver => {
                    contest.set_bot(seat, Some(adviser.bot))?;
                }
                Turn::Quit => return Ok(()),
            },
            Status::Over | Status::CutOff => break,
        }
        events.into_iter().try_for_each(|event| writeln!(out, "{}", narrate(event)))?;
    }
    let winners: Vec<_> = contest.winners()?.into_iter().map(|seat| NAMES[seat]).collect();
    let verb = if winners.len() == 1 { "wins" } else { "share the win" };
    Ok(writeln!(out, "\n{} {verb}.", winners.join(" and "))?)
}

fn narrate(event: Event) -> String {
    match event {
        Event::Bid { seat, tricks } => format!("  {} bids {tricks}", NAMES[seat]),
        Event::Played { seat, card } => format!("  {} plays {card}", NAMES[seat]),
        Event::TookTrick { seat } => format!("* {} takes the trick", NAMES[seat]),
        Event::Scored { seat, bid, tricks, points } => {
            format!("= {:<4} bid {bid}, took {tricks}, and has {points}", NAMES[seat])
        }
    }
}

/// It has a generator of its own, so that asking for a hint does not change the opponents' play.
struct Adviser {
    bot: Searcher,
    rng: Generator,
}

impl Console<OhHell> for Adviser {
    fn prompt(&self, game: &OhHell, seat: usize) -> String {
        let View { public, hand } = &*game.view(seat);
        let hand = Vec::from_iter(hand.iter().map(Card::to_string)).join(" ");
        let (me, trumps) = (public.players[seat], public.trumps());
        let question = match me.bid {
            None => "Your bid?".to_owned(),
            Some(bid) => format!("You bid {bid}, and have taken {}. Your card?", me.tricks),
        };
        format!("You hold {hand}, and {trumps} are trumps. {question}")
    }

    fn parse(&self, typed: &str) -> Result<Action, &'static str> {
        let card = Card::all().find(|card| card.to_string().eq_ignore_ascii_case(typed));
        let action = card.map(Action::Play).or(typed.parse().ok().map(Action::Bid));
        action.ok_or("a bid such as 2, or a card such as QS or 10H")
    }

    fn hint(&mut self, game: &OhHell, seat: usize) -> Fallible<String> {
        let viewpoint = Viewpoint::new(game, seat);
        let ratings = self.bot.search(&viewpoint.view()).rate(&viewpoint, &mut self.rng)?;
        let line = |rating: &Rating<Action>| {
            let lead = rating.value.map_or("?".to_owned(), |lead| format!("{lead:+.1}"));
            format!("\n  {:>3} {lead:>6} {:>6} visits", rating.action.to_string(), rating.visits)
        };
        let lines = String::from_iter(ratings.iter().map(line));
        Ok(format!("Hint, best first, with your likely lead on the mean after this deal:{lines}"))
    }
}
