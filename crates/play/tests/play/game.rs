//! A small card game, in which a leak can be planted.

use std::borrow::Cow;

use game_patterns_play::bots::chance::{Generator, shuffle};
use game_patterns_play::bots::{Contest, Playable, Random, Reveal, Secrets};
use game_patterns_play::{Audience, Color, Label, Scene, Session, Show, Terminal, Tile};
use serde::{Deserialize, Serialize};

/// Three seats have two turns each, to draw, to bury a card face down, or to flash the deck's top
/// card and shuffle. The most cards win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stash {
    pub(crate) hands: [Vec<u8>; 3],
    /// The buried cards are at the bottom.
    deck: Vec<u8>,
    turns: usize,
    dice: Generator,
    plant: Option<Plant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) enum Plant {
    SceneShowsNextHand,
    OnlookerSeesAHand,
    ColorHintsAtTheDeck,
    LabelNamesTheTopCard,
    EveryoneIsToldTheDraw,
    OnlookerIsToldTheDraw,
    TellReadsTheDeck,
    BuriedCardIsAnnounced,
    ChoiceToBuryIsAnnounced,
    EndingShowsTheDeck,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Draw,
    /// The card at this place in the hand.
    Bury(usize),
    Flash,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Event {
    Drew { seat: usize, card: u8 },
    Buried { seat: usize, card: u8 },
    Flashed(u8),
}

#[derive(Clone, PartialEq, Hash)]
pub(crate) struct View {
    hand: Vec<u8>,
    sizes: [usize; 3],
    turns: usize,
    plant: Option<Plant>,
}

impl Stash {
    pub(crate) fn new(plant: Option<Plant>, seed: u64) -> Self {
        let view = View { hand: vec![11, 12], sizes: [2; 3], turns: 0, plant };
        Self::sample(&view, 0, &mut Generator::new(seed))
    }

    fn has(&self, plant: Plant) -> bool {
        self.plant == Some(plant)
    }
}

/// Ada holds 11 and 12.
pub(crate) fn session(people: &[usize]) -> Session<Stash, Random> {
    let session = Session::new(Stash::new(None, 0), Random, 0).with_names(["Ada", "Ben", "Cleo"]);
    session.with_people(people.to_vec()).unwrap()
}

/// What a terminal prints, once `set_up` has changed its settings.
pub(crate) fn transcript(
    session: &mut Session<Stash, Random>,
    typed: impl AsRef<[u8]>,
    set_up: impl FnOnce(Terminal<Stash, Random>) -> Terminal<Stash, Random>,
) -> String {
    let mut shown = Vec::new();
    set_up(Terminal::new(typed.as_ref(), &mut shown)).play(session).unwrap();
    String::from_utf8(shown).unwrap()
}

impl Playable for Stash {
    type Action = Action;
    type Event = Event;
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<Action> {
        let buries = (0..self.hands[self.turns % 3].len()).map(Action::Bury);
        let actions = [Action::Draw].into_iter().chain(buries).chain([Action::Flash]);
        actions.filter(|_| !self.is_over()).collect()
    }

    fn apply(
        &mut self,
        action: &Action,
        mut tell: impl FnMut(Event),
    ) -> Result<Reveal, &'static str> {
        if !self.legal_actions().contains(action) {
            return Err("you have no such card");
        }
        let seat = self.turns % 3;
        self.turns += 1;
        match *action {
            Action::Draw => {
                let card = self.deck.pop().unwrap();
                self.hands[seat].push(card);
                tell(Event::Drew { seat, card });
            }
            Action::Bury(place) => {
                self.deck.insert(0, self.hands[seat].remove(place));
                tell(Event::Buried { seat, card: self.deck[0] });
                return Ok(Reveal::Nothing);
            }
            Action::Flash => {
                tell(Event::Flashed(*self.deck.last().unwrap()));
                shuffle(&mut self.deck, &mut self.dice);
            }
        }
        Ok(Reveal::Secret)
    }

    fn is_over(&self) -> bool {
        self.turns == 6
    }
}

impl Secrets for Stash {
    type View = View;

    fn view(&self, seat: usize) -> Cow<'_, View> {
        let (hand, sizes) = (self.hands[seat].clone(), self.hands.each_ref().map(Vec::len));
        Cow::Owned(View { hand, sizes, turns: self.turns, plant: self.plant })
    }

    fn sample(view: &View, seat: usize, rng: &mut Generator) -> Self {
        let mut deck = Vec::from_iter((11..30).filter(|card| !view.hand.contains(card)));
        shuffle(&mut deck, rng);
        let hands = [0, 1, 2].map(|other| match other == seat {
            true => view.hand.clone(),
            false => deck.drain(..view.sizes[other]).collect(),
        });
        Self { hands, deck, turns: view.turns, dice: rng.fork(), plant: view.plant }
    }
}

impl Contest for Stash {
    fn seats(&self) -> usize {
        3
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turns % 3]
    }

    fn score(&self, seat: usize) -> f64 {
        self.hands[seat].len() as f64
    }
}

impl Show for Stash {
    const TITLE: &str = "Stash";
    const RULES: &str = "Hold the most cards.";

    fn scene(&self, audience: Audience) -> Scene {
        let shown = match audience.seat() {
            Some(seat) if self.has(Plant::SceneShowsNextHand) => Some((seat + 1) % 3),
            None if self.has(Plant::OnlookerSeesAHand) => Some(2),
            seat => seat,
        };
        let is_high = self.has(Plant::ColorHintsAtTheDeck) && self.deck[0] > 20;
        let color = if is_high { Color::Green } else { Color::Red };
        let hand = shown.iter().flat_map(|&seat| &self.hands[seat]);
        Scene::new().row("Hand", hand.map(|card| Tile::new(card).with_color(color)))
    }

    fn label(&self, action: &Action) -> Label {
        match *action {
            Action::Draw if self.has(Plant::LabelNamesTheTopCard) => {
                Label::new("Draw").with_note(format!("{:?}", self.deck.last()))
            }
            Action::Bury(place) => {
                Label::new(format!("Bury {}", self.hands[self.turns % 3][place])).in_group("Cards")
            }
            _ => Label::new(format!("{action:?}")),
        }
    }

    fn announce(&self, _: usize, action: &Action, _: Audience) -> Option<String> {
        self.has(Plant::ChoiceToBuryIsAnnounced).then(|| format!("{action:?}"))
    }

    fn tell(&self, event: &Event, audience: Audience) -> Option<String> {
        let (seat, verb, card, leaks) = match *event {
            Event::Flashed(card) => return Some(format!("The top card was {card}.")),
            _ if self.has(Plant::TellReadsTheDeck) => return Some(self.deck[0].to_string()),
            Event::Buried { seat, card } => {
                (seat, "buries", card, self.has(Plant::BuriedCardIsAnnounced))
            }
            Event::Drew { seat, card } => {
                let to_onlooker =
                    self.has(Plant::OnlookerIsToldTheDraw) && audience.seat().is_none();
                (seat, "draws", card, to_onlooker || self.has(Plant::EveryoneIsToldTheDraw))
            }
        };
        let card = if audience.is(seat) || leaks { card.to_string() } else { "a card".into() };
        Some(format!("{} {verb} {card}.", audience.name(seat)))
    }

    fn ending(&self, _: Audience) -> String {
        let deck = self.has(Plant::EndingShowsTheDeck).then(|| format!(" {:?}", self.deck));
        format!("The end.{}", deck.unwrap_or_default())
    }

    fn parse(&self, _: usize, typed: &str) -> Option<Action> {
        typed.strip_prefix("place ")?.parse().ok().map(Action::Bury)
    }
}
