//! A trade being written, in two columns. The game judges it; this only edits it.

use game_patterns::monopoly::limits::MAX_MONEY;
use game_patterns::monopoly::{Bundle, Money, Offer, Seat, SquareId, Trade, View};

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Give,
    Take,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Cash,
    JailCards,
    Deed(SquareId),
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub seat: Seat,
    pub trade: Trade,
    pub side: Side,
    pub row: usize,
}

impl Draft {
    pub fn new(seat: Seat, partner: Seat) -> Self {
        let trade = Trade { partner, give: Bundle::EMPTY, take: Bundle::EMPTY };
        Self { seat, trade, side: Side::Give, row: 0 }
    }

    /// An offer, as the player who must answer it sees it.
    pub fn answering(&Offer { proposer, trade, .. }: &Offer) -> Self {
        let turned = Trade { partner: proposer, give: trade.take, take: trade.give };
        Self { trade: turned, ..Self::new(trade.partner, proposer) }
    }

    /// Whose things are on a side, and which of them are in the trade.
    pub fn column(&self, side: Side) -> (Seat, &Bundle) {
        match side {
            Side::Give => (self.seat, &self.trade.give),
            Side::Take => (self.trade.partner, &self.trade.take),
        }
    }

    pub fn items(&self, view: &View, side: Side) -> Vec<Item> {
        let (owner, _) = self.column(side);
        let cards = view.jail_cards(owner).next().map(|_| Item::JailCards);
        let deeds = view.deeds(owner).iter().map(Item::Deed);
        [Item::Cash].into_iter().chain(cards).chain(deeds).collect()
    }

    pub fn go_to(&mut self, view: &View, side: Side, row: usize) {
        (self.side, self.row) = (side, row.min(self.items(view, side).len() - 1));
    }

    pub fn next_partner(&mut self, view: &View) {
        let others = || view.living().iter().filter(|&other| other != self.seat);
        let next = others().find(|&other| other > self.trade.partner).or(others().next());
        if let Some(partner) = next.filter(|&next| next != self.trade.partner) {
            (self.trade.partner, self.trade.take) = (partner, Bundle::EMPTY);
            self.go_to(view, self.side, self.row);
        }
    }

    /// Puts in or takes out the deed under the cursor, or counts up the jail-free cards.
    pub fn toggle(&mut self, view: &View) {
        let held = view.jail_cards(self.column(self.side).0).count() as u16;
        let item = self.items(view, self.side).get(self.row).copied();
        let bundle = self.bundle_mut();
        match item {
            Some(Item::Deed(deed)) if bundle.deeds.contains(deed) => bundle.deeds.remove(deed),
            Some(Item::Deed(deed)) => bundle.deeds.insert(deed),
            Some(Item::JailCards) => bundle.jail_cards = (bundle.jail_cards + 1) % (held + 1),
            Some(Item::Cash) | None => {}
        }
    }

    pub fn edit_cash(&mut self, edit: impl FnOnce(Money) -> Money) {
        self.row = 0;
        let bundle = self.bundle_mut();
        bundle.cash = edit(bundle.cash).min(MAX_MONEY);
    }

    fn bundle_mut(&mut self) -> &mut Bundle {
        match self.side {
            Side::Give => &mut self.trade.give,
            Side::Take => &mut self.trade.take,
        }
    }
}
