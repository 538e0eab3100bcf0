//! The wording: what each person sees and is told. It reads the cards only through a view.

use game_patterns::chance::ZonesView;
use game_patterns::play::{Audience, Color, Label, Scene, Show, Tile};

use super::{Action, Board, Card, DeckBuilder, Effect, Event, Pending, Place, Step};

impl Show for DeckBuilder {
    const TITLE: &str = "Harbour";
    const RULES: &str = "\
Buy better cards for your deck, and have the most points at the end.
In your turn you may play one worker. Then your money is counted, and you may buy one card. \
Workers can give you more plays and more buys. Then you discard everything and draw five cards.
A card that you buy goes to your discards, which are shuffled when your deck is empty.
The game ends when the Ships or any three kinds of card are sold out, or after round 30.";

    fn scene(&self, audience: Audience<'_>) -> Scene {
        let (board, cards) = (&self.board, self.cards.view(audience.seat()));
        let header = ["Player", "Points", "Hand", "Deck", "Discards"].map(String::from);
        let players = (0..board.players()).map(|seat| player_row(board, &cards, seat, audience));
        let market = Card::all().filter(|&card| board.stock(card) > 0);
        let mut market: Vec<_> = market.collect();
        market.sort_by_key(|card| (card.blueprint().work.is_some(), card.blueprint().cost));
        let verb = if matches!(board.pending, Some(Pending::Gain { .. })) {
            Action::Gain
        } else {
            Action::Buy
        };
        let for_sale = |card: Card| {
            let text = format!("{card} ${} ({})", card.blueprint().cost, board.stock(card));
            tile(text, card).playing(self.label(&verb(card)).text)
        };
        let mut scene = Scene::new().table([header].into_iter().chain(players));
        let Some(&turn) = board.turns.leader().filter(|_| !board.is_over) else { return scene };

        let [plays, buys, coins] =
            [(board.plays, "play"), (board.buys, "buy"), (board.coins, "coin")].map(counted);
        let plays =
            if *board.turns.phase() == Step::Work { format!("{plays}, ") } else { String::new() };
        let (round, name) = (board.round(), audience.name(turn));
        scene = scene.text(format!("Round {round}. {name} has {plays}{buys} and {coins}."));
        let hand = audience.seat().map(|seat| ("Your hand", Place::Hand(seat)));
        for (title, place) in [("On the table", Place::Table(turn))].into_iter().chain(hand) {
            if cards.count(&place) > 0 {
                scene = scene.row(title, cards.known(&place).map(|&card| tile(card, card)));
            }
        }
        scene.row("Market", market.into_iter().map(for_sale)).ask(question(board))
    }

    fn label(&self, action: &Action) -> Label {
        let (verb, card) = match *action {
            Action::StopWork => return Label::new("Go on to buy"),
            Action::EndTurn => return Label::new("End the turn"),
            Action::Play(card) => ("Play", card),
            Action::Buy(card) => ("Buy", card),
            Action::Discard(card) => ("Discard", card),
            Action::Block(card) => ("Block with", card),
            Action::Scrap(card) => ("Scrap", card),
            Action::Gain(card) => ("Gain", card),
            Action::PutBack(card) => ("Put back", card),
            Action::Fetch(card) => ("Fetch", card),
        };
        let has_price = matches!(action, Action::Buy(_) | Action::Gain(_) | Action::Scrap(_));
        let price = if has_price { format!("${}: ", card.blueprint().cost) } else { String::new() };
        Label::new(format!("{verb} {card}")).with_note(price + &describe(card))
    }

    fn tell(&self, event: &Event, audience: Audience<'_>) -> Option<String> {
        let (seat, action) = match *event {
            Event::Acted { seat, action } => (seat, action),
            Event::Counted { seat, coins } => {
                return Some(format!("{} has {}.", audience.name(seat), counted((coins, "coin"))));
            }
            Event::Round(round) => return Some(format!("Round {round}")),
            // The scene shows the new hand and the sizes of the piles.
            Event::Drew { .. } | Event::Shuffled { .. } => return None,
        };
        let deed = match action {
            Action::StopWork | Action::EndTurn => return None,
            Action::Play(card) => format!("plays {card}: {}", describe(card)),
            Action::Buy(card) => format!("buys {card}"),
            Action::Discard(card) => format!("discards {card}"),
            Action::Block(card) => format!("shows {card}, and blocks the attack"),
            Action::Scrap(card) => format!("scraps {card}"),
            Action::Gain(card) => format!("gains {card}"),
            Action::PutBack(card) if audience.is(seat) => format!("puts {card} on the deck"),
            Action::PutBack(_) => "puts a card on the deck".to_owned(),
            Action::Fetch(card) => format!("puts {card} from the discards on the deck"),
        };
        Some(format!("{} {deed}.", audience.name(seat)))
    }
}

fn player_row(
    board: &Board,
    cards: &ZonesView<Place, Card>,
    seat: usize,
    audience: Audience<'_>,
) -> [String; 5] {
    let (hand, deck) = (Place::Hand(seat), Place::Deck(seat));
    let shown = cards.known(&hand).filter(|_| !audience.is(seat));
    let shown: String = shown.map(|card| format!(", has {card}")).collect();
    let top = cards.cards(&deck).next().flatten().map(|card| format!(", {card} on top"));
    [
        audience.name(seat).into_owned(),
        board.points(seat).to_string(),
        format!("{}{shown}", cards.count(&hand)),
        format!("{}{}", cards.count(&deck), top.unwrap_or_default()),
        cards.count(&Place::Discards(seat)).to_string(),
    ]
}

fn question(board: &Board) -> &'static str {
    match (board.pending, board.step()) {
        (Some(Pending::Scrap { .. }), _) => "Which card do you scrap?",
        (Some(Pending::Gain { .. }), _) => "Which card do you gain?",
        (Some(Pending::PutBack | Pending::Fetch), _) => "Which card goes on top of your deck?",
        (None, Step::Defend) => "You are attacked, and may keep three cards. What do you do?",
        (None, Step::Work) => "Which worker do you play?",
        (None, Step::Buy) => "What do you buy?",
    }
}

/// A card's rule in words, made from its numbers so that the two always agree.
fn describe(card: Card) -> String {
    let (blueprint, work) = (card.blueprint(), card.blueprint().work.unwrap_or_default());
    let worth = [(blueprint.coins, "coin"), (blueprint.points.unsigned_abs(), "point")];
    let gains =
        [(work.cards, "card"), (work.plays, "play"), (work.buys, "buy"), (work.coins, "coin")];
    let effect = work.effect.map(|effect| match effect {
        Effect::Attack => "the others discard down to 3".to_owned(),
        Effect::Trade(bonus) => format!("scrap a card for one that costs up to ${bonus} more"),
        Effect::PutBack => "put a card on your deck".to_owned(),
        Effect::Fetch => "put a discard on your deck".to_owned(),
    });
    let is_some = |&(count, _): &(u32, &str)| count > 0;
    let parts = worth
        .into_iter()
        .filter(is_some)
        .map(counted)
        .chain(gains.into_iter().filter(is_some).map(|gain| format!("+{}", counted(gain))))
        .chain(effect)
        .chain(blueprint.blocks_attacks.then(|| "blocks attacks from your hand".to_owned()));
    parts.collect::<Vec<_>>().join(", ")
}

fn counted((count, noun): (u32, &str)) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn tile(text: impl std::fmt::Display, card: Card) -> Tile {
    Tile::new(text).with_color(match card.blueprint() {
        blueprint if blueprint.work.is_some() => Color::Cyan,
        blueprint if blueprint.points > 0 => Color::Green,
        _ => Color::Yellow,
    })
}
