//! The cards: blueprints in `cards.toml`, and a `Copy` id for each.

use std::fmt;
use std::sync::LazyLock;

use game_patterns::factory::{BlueprintId, Catalog, NameError, Source};
use serde::{Deserialize, Serialize};

/// The most kinds of card: one for each bit of a [`CardSet`].
pub(super) const MAX_KINDS: usize = 32;

static CATALOG: LazyLock<Catalog<Blueprint>> = LazyLock::new(|| {
    let source = Source::toml("cards.toml", include_str!("cards.toml"));
    let catalog = Catalog::load(&[source]).unwrap_or_else(|error| panic!("{error}"));
    assert!(catalog.len() <= MAX_KINDS, "cards.toml has more than {MAX_KINDS} cards");
    catalog
});

/// What is printed on a card.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Blueprint {
    /// Its price in the market.
    pub cost: u32,
    /// What it pays when its owner buys.
    pub coins: u32,
    /// What it scores.
    pub points: i32,
    /// What it does when it is played. Only workers are played.
    pub work: Option<Work>,
    /// Whether its owner may show it to ignore an attack.
    pub blocks_attacks: bool,
    /// Whether the game ends when the market has no more of it.
    pub ends_game: bool,
    /// How many each player starts with.
    pub starting: usize,
    /// How many the market has with 2, 3 and 4 players.
    pub copies: [u8; 3],
}

/// What a worker gives to the player who plays it.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Cards to draw.
    pub cards: u32,
    /// More workers to play in this turn.
    pub plays: u32,
    /// More cards to buy in this turn.
    pub buys: u32,
    /// Coins to spend in this turn.
    pub coins: u32,
    /// What happens after the cards are drawn.
    pub effect: Option<Effect>,
}

/// A part of a worker's rule that needs a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Every other player discards down to three cards, or blocks.
    Attack,
    /// Scrap a card from the hand, and then gain a card that costs up to this much more.
    Trade(u32),
    /// Put a card from the hand on top of the deck. Only its owner knows which.
    PutBack,
    /// Put a card from the discards on top of the deck. Everyone knows which.
    Fetch,
}

/// A kind of card. It saves as its name, so that a save outlives a new card in `cards.toml`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Card(BlueprintId);

impl Card {
    /// Every kind of card, sorted by name.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CATALOG.ids().map(Self)
    }

    /// The card with this name.
    pub fn named(name: &str) -> Result<Self, NameError> {
        CATALOG.id(name).map(Self)
    }

    /// What is printed on the card.
    #[inline]
    pub fn blueprint(self) -> &'static Blueprint {
        CATALOG.by_id(self.0).expect("every card's id is from this catalog")
    }

    pub(super) fn index(self) -> usize {
        self.0.index()
    }
}

impl From<Card> for &str {
    fn from(card: Card) -> Self {
        CATALOG.name_of(card.0).unwrap_or_default()
    }
}

impl TryFrom<String> for Card {
    type Error = NameError;

    fn try_from(name: String) -> Result<Self, NameError> {
        Self::named(&name)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad((*self).into())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Kinds of card as bits, so that listing a player's choices allocates nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct CardSet(u32);

impl CardSet {
    pub(super) fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |&card| self.contains(card))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | 1 << card.index()))
    }
}
