//! A hint in words. The search gives only a move, so the reason is what the move does on the board.

use game_patterns::monopoly::{Action, Bundle, Decision, Money, Seat, SquareId, Trade, View};

use crate::table::Table;
use crate::words::{bundle, group_name, money, square_name, stakes};

pub fn explain(table: &Table, action: Action) -> String {
    let (view, seat) = (table.view(), table.game().decider().unwrap_or(Seat(0)));
    let (cash, sum) = (view.cash(seat), |sum: Money| money(view, sum));
    let left = |cost: Money| sum(cash.saturating_sub(cost));
    let name = |square| square_name(view, square);
    let is_in_jail = view.player(seat).is_some_and(|player| player.is_prisoner());
    let hint = match (action, *view.decision()) {
        (Action::Buy, Decision::Buy(square)) => {
            format!("buy it. {}, and keep {}", gain(table, seat, square), left(price(view, square)))
        }
        (Action::Decline, Decision::Buy(square)) => {
            format!("do not buy it. It costs {} of your {}", sum(price(view, square)), sum(cash))
        }
        (Action::Bid(bid), Decision::Auction(auction)) => {
            format!(
                "bid {}. {}, and keep {}",
                sum(bid),
                gain(table, seat, auction.square),
                left(bid)
            )
        }
        (Action::Pass, Decision::Auction(auction)) => {
            let [bid, price, cash] =
                [auction.highest + 1, price(view, auction.square), cash].map(sum);
            format!("drop out. You must bid {bid} of your {cash} for a deed that costs {price}")
        }
        (Action::Build(square), _) => {
            let rent =
                view.board().deed(square).map_or(0, |it| it.rent(view.level(square) + 1, 1, 1));
            format!("build on {}. Its rent rises to {}", name(square), sum(rent))
        }
        (Action::Sell(square), _) => {
            let refund = view.board().deed(square).map_or(0, |deed| deed.house_refund());
            format!("sell a building on {}. That raises {}", name(square), sum(refund))
        }
        (Action::Mortgage(square), _) => {
            let loan = view.board().deed(square).map_or(0, |deed| deed.mortgage());
            format!("mortgage {}. That raises {}", name(square), sum(loan))
        }
        (Action::Lift(square), _) => {
            format!("lift the mortgage on {}. It earns rent again", name(square))
        }
        (Action::KeepMortgages, _) => format!("leave them mortgaged. You keep your {}", sum(cash)),
        (Action::PayFine | Action::UseJailCard, _) => {
            let how = if action == Action::PayFine { "pay the fine" } else { "use your card" };
            format!("{how}. You can move at once. Deeds still for sale: {}", view.unowned().len())
        }
        (Action::Throw, _) if is_in_jail => "throw. While you stay in jail you pay no rent".into(),
        (Action::Throw, _) => "throw. The search found nothing better to do first".into(),
        (Action::EndTurn, _) => "end your turn. The search found nothing better to do".into(),
        (Action::Propose(trade @ Trade { partner, give, take }), _) => {
            let (partner, [give, take]) =
                (table.name(partner), [give, take].map(|it| bundle(view, &it)));
            return format!(
                "Hint: offer {partner} {give} for {take}. {}",
                stakes(table, seat, &trade)
            );
        }
        (Action::Accept | Action::Reject, Decision::Offer(offer)) => {
            let answer = if action == Action::Accept { "accept" } else { "reject" };
            let [gets, gives] =
                [offer.trade.give, offer.trade.take].map(|it| sum(worth(view, &it)));
            let stakes = stakes(table, offer.proposer, &offer.trade);
            return format!(
                "Hint: {answer}. At the deeds' prices you get {gets} for {gives}. {stakes}"
            );
        }
        (Action::DeclareBankruptcy, _) => {
            "go bankrupt. All that you own cannot pay the debt".into()
        }
        (Action::Choose(chosen), _) => {
            let row = view.replies().position(|(number, _)| number == chosen);
            format!("take reply {}. The search rates it highest", row.unwrap_or(0) + 1)
        }
        (other, _) => format!("{other:?}"),
    };
    format!("Hint: {hint}.")
}

/// What owning this deed would do for the player's groups, or against a rival's.
fn gain(table: &Table, seat: Seat, square: SquareId) -> String {
    let view = table.view();
    let (group, name) = (view.board().group_of(square), group_name(view, square));
    let with_it = |seat| (group & view.deeds(seat)).len() + 1;
    let rival = view.living().iter().find(|&other| other != seat && with_it(other) == group.len());
    match rival {
        _ if group.len() == 1 => "You collect its rent".into(),
        _ if with_it(seat) == group.len() => format!("You complete the {name} group"),
        Some(rival) => format!("You stop {} from completing the {name} group", table.name(rival)),
        None => format!("You own {} of the {} {name} deeds", with_it(seat), group.len()),
    }
}

fn price(view: &View, square: SquareId) -> Money {
    view.board().deed(square).map_or(0, |deed| deed.price)
}

fn worth(view: &View, bundle: &Bundle) -> Money {
    bundle.cash + bundle.deeds.iter().map(|square| price(view, square)).sum::<Money>()
}
