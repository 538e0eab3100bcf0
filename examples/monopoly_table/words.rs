//! The game's values in words. A board may come from a file, so its text goes through `plain`.

use std::collections::BTreeSet;
use std::fmt::Display;

use game_patterns::monopoly::board::{Asker, CounterId, DeedKind, HOTEL, SquareKind};
use game_patterns::monopoly::{Bundle, Money, Refusal, Seat, SquareId, Trade, View};
use samples::plain;
use unicode_width::UnicodeWidthStr;

use crate::table::Table;

pub fn square_name(view: &View, square: SquareId) -> String {
    view.board().square(square).map_or_else(|| square.to_string(), |square| plain(&square.name))
}

/// A street's colour group, or another deed's kind.
pub fn group_name(view: &View, square: SquareId) -> String {
    match view.board().deed(square).map(|deed| &deed.kind) {
        Some(DeedKind::Street { group, .. }) => {
            plain(&view.board().groups()[group.index()]).replace('_', " ")
        }
        Some(DeedKind::Railroad { .. }) => "railroad".into(),
        Some(DeedKind::Utility { .. }) => "utility".into(),
        _ => String::new(),
    }
}

/// A figure in the board's currency.
pub fn money(view: &View, figure: impl Display) -> String {
    let currency = view.board().currency();
    plain(&format!("{}{figure}{}", currency.before, currency.after))
}

/// A sum in at most six columns, rounded down if necessary. A long currency is left out.
pub fn short(view: &View, sum: Money) -> String {
    let units = [(1, ""), (1_000, "k"), (1_000_000, "M"), (1_000_000_000, "G")];
    let mut fitting = units.into_iter().map(|(unit, mark)| format!("{}{mark}", sum / unit));
    let figure =
        fitting.find(|text| text.len() <= 5).unwrap_or(format!("{}T", sum / 10_u64.pow(12)));
    Some(money(view, &figure)).filter(|text| text.width() <= 6).unwrap_or(figure)
}

pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

/// A deed's mortgage or buildings, if it has any.
pub fn condition(view: &View, square: SquareId) -> String {
    match view.title(square).level() {
        0 if view.title(square).is_mortgaged() => "mortgaged".into(),
        0 => String::new(),
        1 => "1 house".into(),
        HOTEL => "hotel".into(),
        houses => format!("{houses} houses"),
    }
}

/// A square's name, and its current state.
pub fn heading(table: &Table, square: SquareId) -> String {
    let view = table.view();
    let owner = view.title(square).owner().map(|seat| format!("owned by {}", table.name(seat)));
    let price =
        view.board().deed(square).map(|deed| format!("for sale at {}", money(view, deed.price)));
    let here = view.living().iter().filter(|&seat| view.players()[seat.index()].square() == square);
    let here = here.map(|seat| table.name(seat)).collect::<Vec<_>>().join(", ");
    let parts = [
        square_name(view, square),
        owner.or(price).unwrap_or_default(),
        condition(view, square),
        if here.is_empty() { here } else { format!("here: {here}") },
    ];
    joined(parts, " · ")
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// What landing on a square does.
pub fn terms(view: &View, square: SquareId) -> String {
    let list = |sums: &[Money]| sums.iter().map(Money::to_string).collect::<Vec<_>>().join("/");
    match &view.board()[square].kind {
        SquareKind::Deed(deed) => match &deed.kind {
            DeedKind::Street { house_cost, rents, .. } => format!(
                "{}: rent {}, houses {}, hotel {}. {} to build.",
                group_name(view, square),
                money(view, rents[0]),
                money(view, list(&rents[1..5])),
                money(view, rents[5]),
                money(view, house_cost),
            ),
            DeedKind::Railroad { rents } => {
                format!("Rent {}, by railroads owned.", money(view, list(rents)))
            }
            DeedKind::Utility { multipliers } => {
                format!("Rent {} times the throw, by utilities owned.", list(multipliers))
            }
            _ => format!("Rent {}.", money(view, deed.rent(0, 1, 1))),
        },
        SquareKind::Go => {
            format!("Passing or landing here pays {}.", money(view, view.rules().salary))
        }
        SquareKind::Tax(tax) => format!("Pay {}.", money(view, tax)),
        SquareKind::Draw(_) => "Draw a card.".into(),
        SquareKind::Jail => "Prisoners wait here. Anyone else is just visiting.".into(),
        SquareKind::GoToJail => "Go straight to jail, with no salary.".into(),
        SquareKind::Ask(replies) => {
            format!("{}.", joined(replies.iter().map(|reply| plain(&reply.text)), ", or: "))
        }
        _ if view.rules().free_parking_pot => {
            format!("Take the pot, now {}.", money(view, view.pot()))
        }
        _ => "Nothing happens here.".into(),
    }
}

pub fn bundle(view: &View, bundle: &Bundle) -> String {
    let cash = (bundle.cash > 0).then(|| money(view, bundle.cash));
    let cards = (bundle.jail_cards > 0).then(|| format!("{} × jail-free card", bundle.jail_cards));
    let deeds = bundle.deeds.iter().map(|square| {
        let price =
            view.board().deed(square).map(|deed| format!("price {}", money(view, deed.price)));
        let notes = [group_name(view, square), price.unwrap_or_default(), condition(view, square)];
        format!("{} ({})", square_name(view, square), joined(notes, ", "))
    });
    let mut text = cash.into_iter().chain(cards).chain(deeds).collect::<Vec<_>>().join(", ");
    match bundle.deeds.len() {
        _ if bundle.is_empty() => text.push_str("nothing"),
        count @ 3.. => text.insert_str(0, &format!("({count} deeds in all) ")),
        _ => {}
    }
    text
}

/// The colour groups that a trade would complete, which is what makes one good or bad.
pub fn stakes(table: &Table, proposer: Seat, trade: &Trade) -> String {
    let view = table.view();
    let sides = [(proposer, trade.give, trade.take), (trade.partner, trade.take, trade.give)];
    let told = sides.into_iter().filter_map(|(seat, gives, gets)| {
        let owned = (view.deeds(seat) - gives.deeds) | gets.deeds;
        let is_whole = |&square: &_| (view.board().group_of(square) - owned).is_empty();
        let completed = (gets.deeds & view.board().streets()).iter().filter(is_whole);
        let groups: BTreeSet<_> = completed.map(|square| group_name(view, square)).collect();
        let groups = Vec::from_iter(groups).join(" and ");
        (!groups.is_empty()).then(|| format!("{} would own all of {groups}.", table.name(seat)))
    });
    told.collect::<Vec<_>>().join(" ")
}

/// Where a question comes from.
pub fn asker(view: &View, asker: Asker) -> String {
    match asker {
        Asker::Card(card) => {
            format!(
                "for \"{}\"",
                view.board().card(card).map(|card| plain(&card.text)).unwrap_or_default()
            )
        }
        Asker::Square(square) => format!("at {}", square_name(view, square)),
        _ => String::new(),
    }
}

/// A player's cash, and each of the board's counters with its value for them.
pub fn means(table: &Table, seat: Seat) -> String {
    let view = table.view();
    let counters = view.board().counters().iter().zip(0..=u8::MAX).map(|(counter, id)| {
        format!("{}: {}", plain(&counter.name), view.counter(CounterId(id), seat))
    });
    let cash = format!("{} has {}", table.name(seat), money(view, view.cash(seat)));
    joined([cash].into_iter().chain(counters), " · ")
}

pub fn result(table: &Table) -> String {
    let Some(outcome) = table.game().outcome() else { return String::new() };
    let winners: Vec<_> = outcome.winners.iter().map(|seat| table.name(seat)).collect();
    let verb = if winners.len() == 1 { "wins" } else { "share the win" };
    format!("Game over: {} {verb} in round {}", winners.join(" and "), outcome.rounds)
}

pub fn refusal(table: &Table, refusal: Refusal) -> String {
    sentence(&plain(&refusal.describe(table.view().board(), &table.names())))
}
