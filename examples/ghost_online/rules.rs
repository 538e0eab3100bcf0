//! Ghost as the server hosts it: the deal, the moves, the bots, and what each browser is told.

use std::error::Error;
use std::time::Duration;

use game_patterns::chance::{Generator, RandomSource, shuffle};
use game_patterns::ghost::{
    Action, Bot, Game, Move, Playable, Refusal, Role, Seat, Secret, Setup, Step, TextError, View,
};
use game_patterns::play::web::{Hosted, Waiting};
use game_patterns::turns::BallotRefusal;
use serde::{Deserialize, Serialize};

use crate::pairs::Pairs;

/// The most lines that one ghost may say in the conference.
pub const MAX_TALK: usize = 25;

pub struct Ghost;

#[derive(Clone, Serialize, Deserialize)]
pub struct Deal {
    #[serde(flatten)]
    game: Game,
    #[serde(default)]
    stand_ins: Vec<StandIn>,
    #[serde(default)]
    talk_stand_ins: Vec<StandIn>,
}

/// A move that a bot made for a person. It led to the line with this index in `View::heard`, or in
/// `View::ghost_talk`.
#[derive(Clone, Serialize, Deserialize)]
struct StandIn {
    seat: Seat,
    line: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// Gives the room its own pairs of words, one to a line, or with none the built-in ones.
    Words(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chosen {
    Say(String),
    /// Talk for the ghosts alone. If it arrives after the conference, it is refused.
    Whisper(String),
    Vote(Seat),
    Guess(String),
    Pass,
    #[serde(skip)]
    ByBot(Move),
}

/// Of the game, a browser is sent a `View` and nothing more.
#[derive(Serialize)]
struct Screen<'a> {
    ghosts: usize,
    fools: usize,
    /// Only their number: not even their writer is sent them back.
    own_pairs: usize,
    view: Option<View>,
    stand_ins: &'a [StandIn],
    /// For the ghosts only.
    talk_stand_ins: &'a [StandIn],
}

impl Hosted for Ghost {
    type Game = Deal;
    type Settings = Pairs;
    type Change = Change;
    type Move = Chosen;

    const FIRST_SEAT: usize = 1;

    fn configure(
        &self,
        pairs: &mut Pairs,
        Change::Words(text): Change,
    ) -> Result<(), Box<dyn Error>> {
        *pairs = Pairs::parse(&text)?;
        Ok(())
    }

    fn deal(
        &self,
        pairs: &mut Pairs,
        names: &[String],
        rng: &mut Generator,
    ) -> Result<Deal, Box<dyn Error>> {
        let mut words = pairs.draw(rng);
        shuffle(&mut words, rng);
        let mut game =
            Game::new(Setup::shuffled(names.len().try_into()?, [&words[0], &words[1]], rng)?)?;
        for (seat, name) in game.setup().seats().zip(names) {
            game.apply(&Action { seat, does: Move::Sit(name.clone()) }, |_| {})?;
        }
        Ok(Deal { game, stand_ins: Vec::new(), talk_stand_ins: Vec::new() })
    }

    fn play(
        &self,
        deal: &mut Deal,
        seat: usize,
        chosen: Chosen,
        by_stand_in: bool,
    ) -> Result<(), Box<dyn Error>> {
        let (game, seat) = (&mut deal.game, seat_at(seat));
        let view = game.view(seat).ok_or("you have no seat in this game")?;
        let said = view.ghost_talk.iter().filter(|line| line.speaker == Some(seat)).count();
        let by_bot = matches!(chosen, Chosen::ByBot(_));
        let does = game.interpret(match chosen {
            Chosen::Whisper(_) if view.step != Step::Conference => {
                return Err("the conference has ended, so that was not sent".into());
            }
            Chosen::Say(text) | Chosen::Whisper(text) => Move::Say(text),
            Chosen::Vote(candidate) => Move::Vote(candidate),
            Chosen::Guess(word) => Move::Guess(word),
            Chosen::Pass => Move::Pass,
            Chosen::ByBot(does) => does,
        });
        match (view.step, &does) {
            (Step::Conference, Move::Say(_)) if by_stand_in => {
                deal.talk_stand_ins.push(StandIn { seat, line: view.ghost_talk.len() });
            }
            (Step::Conference, _) if by_bot => {}
            (Step::Conference, Move::Say(_)) if said >= MAX_TALK => {
                return Err(
                    format!("a ghost may say {MAX_TALK} things, so it is time to vote").into()
                );
            }
            // The ghosts must agree, so each hears the others' votes, and the bots follow them.
            (Step::Conference, &Move::Vote(first)) if view.candidates.contains(&first) => {
                let does = Move::Say(format!("I vote for {}.", view.name(first)));
                game.apply(&Action { seat, does }, |_| {}).map_err(to_the_player)?;
            }
            _ if by_stand_in => deal.stand_ins.push(StandIn { seat, line: view.heard.len() }),
            _ => {}
        }
        game.apply(&Action { seat, does }, |_| {}).map_err(to_the_player)?;
        Ok(())
    }

    fn waiting(&self, Deal { game, .. }: &Deal) -> Waiting {
        match game.step() {
            _ if game.is_over() => Waiting::Over,
            Step::Conference => Waiting::Secret,
            _ => Waiting::For(game.awaited().into_iter().map(Seat::index).collect()),
        }
    }

    fn progress(&self, deal: &Deal) -> usize {
        deal.game.public_view().heard.len()
    }

    fn screen(
        &self,
        pairs: &Pairs,
        seats: usize,
        deal: Option<&Deal>,
        seat: Option<usize>,
    ) -> impl Serialize {
        let view = |Deal { game, .. }: &Deal| {
            seat.and_then(|seat| game.view(seat_at(seat))).unwrap_or_else(|| game.public_view())
        };
        let view = deal.map(view);
        let is_ghost = matches!(view, Some(View { secret: Some(Secret::Ghost { .. }), .. }));
        Screen {
            ghosts: Role::Ghost.count_among(seats as u8),
            fools: Role::Fool.count_among(seats as u8),
            own_pairs: pairs.own_count(),
            view,
            stand_ins: deal.map_or(&[], |deal| &deal.stand_ins),
            talk_stand_ins: deal.filter(|_| is_ghost).map_or(&[], |deal| &deal.talk_stand_ins),
        }
    }

    /// The bot gets its seat's view, as a person does.
    fn choose(&self, deal: &Deal, seat: usize, rng: &mut Generator) -> Option<Chosen> {
        Bot::new().choose(&deal.game.view(seat_at(seat))?, rng).map(Chosen::ByBot)
    }

    fn next_bot(&self, Deal { game, .. }: &Deal, is_bot: &[bool]) -> Option<usize> {
        let (bots, people): (Vec<_>, Vec<_>) =
            game.awaited().into_iter().partition(|seat| is_bot[seat.index()]);
        // In the conference each bot speaks once, and then waits to follow the people's votes.
        let is_silent = |&seat: &&Seat| game.transcript().iter().all(|it| it.speaker != Some(seat));
        let next = match game.step() {
            Step::Conference => {
                bots.iter().find(is_silent).or(bots.first().filter(|_| people.is_empty()))
            }
            _ => bots.first(),
        };
        next.map(|seat| seat.index())
    }

    fn bot_pause(&self, deal: &Deal, pace: Duration, rng: &mut Generator) -> Duration {
        match deal.game.step() {
            // Uneven, or the length of the conference would show that its ghosts are all bots.
            Step::Conference => pace * (3 + rng.up_to(12)) / 10,
            Step::Voting => pace / 4,
            Step::Guessing => pace * 2,
            _ => pace,
        }
    }
}

/// The server counts seats from 0, and Ghost counts them from 1.
fn seat_at(index: usize) -> Seat {
    Seat(index as u8 + 1)
}

/// The rules speak of "seat 3", and a person would rather hear "you".
fn to_the_player(refusal: Refusal) -> String {
    use Refusal::{Ballot, Floor, NoGuess, NoVote};
    match refusal {
        Floor(_) => "it is not your turn to speak".into(),
        NoVote(_) | Ballot(BallotRefusal::NotVoter(_)) => "you have no vote just now".into(),
        Ballot(BallotRefusal::AlreadyVoted(_)) => "you have voted already".into(),
        Ballot(BallotRefusal::SelfVote(_)) => "you must vote for someone else".into(),
        Ballot(BallotRefusal::NotCandidate(_)) => "that player is not in this vote".into(),
        NoGuess(_) => "only a ghost who has just been voted out may guess".into(),
        Refusal::Text(TextError::Empty) => "type something first".into(),
        other => other.to_string(),
    }
}
