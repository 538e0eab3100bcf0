//! What people see of the game, and what they are told.

use game_patterns::bots::Playable;
use game_patterns::play::{Audience, Color, Label, Scene, Show, Tile};

use super::{Action, Card, Event, OhHell, Suit};

impl Show for OhHell {
    const TITLE: &str = "Oh Hell";
    const RULES: &str = "Bid how many tricks you will take. Follow suit if you can. The highest \
        trump takes the trick, or else the highest card of the suit that was led. A trick scores \
        1, and an exact bid scores 10 more.";
    const MOVE_TEXT: Option<&str> = Some("a bid such as 2, or a card such as QS or 10H");

    fn scene(&self, audience: Audience) -> Scene {
        let public = &self.public;
        let header = ["Player", "Bid", "Tricks", "Points"].map(String::from);
        let players = public.players[..public.seats()].iter().enumerate().map(|(seat, player)| {
            let bid = player.bid.map_or("-".to_owned(), |bid| bid.to_string());
            [audience.name(seat).into(), bid, player.tricks.to_string(), player.points.to_string()]
        });
        let mut scene = Scene::new().table([header].into_iter().chain(players));
        if self.is_over() {
            return scene;
        }
        let deal =
            format!("{} dealt. Trumps are {}", audience.name(public.dealer), public.trumps());
        scene = scene.row(deal, [tile(public.turned_up)]);
        if let Some(trick) = public.trick {
            let (led, winner) = (trick.led, audience.name(trick.winner));
            scene = scene.row(format!("Follow {led}. {winner} is winning"), [tile(trick.best)]);
        }
        if let Some(seat) = audience.seat() {
            scene = scene.row("Your hand", self.hands[seat].iter().map(|&it| tile(it).playing(it)));
        }
        scene.ask(if public.is_bidding() { "Your bid?" } else { "Your card?" })
    }

    fn label(&self, action: &Action) -> Label {
        Label::new(action)
    }

    fn tell(&self, &event: &Event, audience: Audience) -> Option<String> {
        let name = |seat| audience.name(seat);
        Some(match event {
            Event::Bid { seat, tricks } => format!("{} bids {tricks}.", name(seat)),
            Event::Played { seat, card } => format!("{} plays {card}.", name(seat)),
            Event::TookTrick { seat } => format!("* {} takes the trick.", name(seat)),
            Event::Scored { seat, bid, tricks, points } => {
                format!("= {} bid {bid}, took {tricks}, and has {points}.", name(seat))
            }
            Event::Dealt { dealer, cards, trumps } => {
                format!("{} deals {cards} each, and {trumps} are trumps.", name(dealer))
            }
        })
    }

    fn parse(&self, _: usize, typed: &str) -> Option<Action> {
        let card = Card::all().find(|card| card.to_string().eq_ignore_ascii_case(typed));
        card.map(Action::Play).or(typed.parse().ok().map(Action::Bid))
    }
}

fn tile(card: Card) -> Tile {
    let is_red = matches!(card.suit, Suit::Diamonds | Suit::Hearts);
    Tile::new(card).with_color(is_red.then_some(Color::Red))
}
