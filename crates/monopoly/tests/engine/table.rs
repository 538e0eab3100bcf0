//! Setting up a scene, and playing it with scripted dice.

pub(crate) use game_patterns_monopoly::Action::*;
pub(crate) use game_patterns_monopoly::chance::{Generator, RandomSource, Scripted, pick};
pub(crate) use game_patterns_monopoly::{
    board::*, bots::*, effect::*, limits::*, position::*, status::*, *,
};

pub(crate) const CHANCE: DeckId = DeckId(0);
pub(crate) const CHEST: DeckId = DeckId(1);

pub(crate) fn sq(square: u8) -> SquareId {
    SquareId(square)
}

pub(crate) fn squares(ids: &[u8]) -> SquareSet {
    ids.iter().copied().map(SquareId).collect()
}

pub(crate) fn cash(amount: Money) -> Bundle {
    Bundle::EMPTY.with_cash(amount)
}

pub(crate) fn deeds(ids: &[u8]) -> Bundle {
    Bundle::EMPTY.with_deeds(squares(ids))
}

pub(crate) fn propose(partner: u8, give: Bundle, take: Bundle) -> Action {
    Propose(Trade { partner: Seat(partner), give, take })
}

/// A position in the making. The first seat is to throw.
#[derive(Clone)]
pub(crate) struct Scene<E = NoEffect> {
    pub board: Board<E>,
    pub rules: Rules,
    pub position: Position,
}

pub(crate) fn classic(players: u8) -> Scene {
    Scene::new(&CLASSIC_BOARD, Rules::CLASSIC, players)
}

pub(crate) fn simple(players: u8) -> Scene {
    Scene::new(&SIMPLE_BOARD, Rules::SIMPLE, players)
}

impl<E: Effect + PartialEq + std::fmt::Debug> Scene<E> {
    pub(crate) fn new(board: &Board<E>, rules: Rules, players: u8) -> Self {
        Self { board: board.clone(), rules, position: Position::new(&rules, players) }
    }

    pub(crate) fn rule(mut self, change: impl FnOnce(&mut Rules)) -> Self {
        change(&mut self.rules);
        self
    }

    pub(crate) fn edit(mut self, change: impl FnOnce(&mut Position)) -> Self {
        change(&mut self.position);
        self
    }

    pub(crate) fn cash(self, seat: usize, cash: Money) -> Self {
        self.edit(|position| position.players[seat].cash = cash)
    }

    pub(crate) fn at(self, seat: usize, square: u8) -> Self {
        self.edit(|position| position.players[seat].square = sq(square))
    }

    pub(crate) fn jailed(self, seat: usize, misses: u8) -> Self {
        self.at(seat, 10).edit(|p| p.players[seat].status = Status::Prisoner(Prisoner { misses }))
    }

    pub(crate) fn out(self, seat: usize) -> Self {
        self.cash(seat, 0).edit(|p| p.players[seat].status = Status::Bankrupt { round: 1 })
    }

    pub(crate) fn owns(self, seat: u8, ids: &[u8]) -> Self {
        self.edit(|p| p.holdings.extend(ids.iter().map(|&id| Holding::new(sq(id), Seat(seat)))))
    }

    pub(crate) fn mortgaged(self, seat: u8, ids: &[u8]) -> Self {
        let holding = |&id| Holding::new(sq(id), Seat(seat)).with_mortgage();
        self.edit(|position| position.holdings.extend(ids.iter().map(holding)))
    }

    pub(crate) fn built(self, seat: u8, levels: &[(u8, u8)]) -> Self {
        let holding = |&(id, level)| Holding::new(sq(id), Seat(seat)).with_level(level);
        self.edit(|position| position.holdings.extend(levels.iter().map(holding)))
    }

    pub(crate) fn card(&self, deck: DeckId, kind: &CardKind<E>) -> CardId {
        let cards = &self.board.decks()[deck.index()].cards;
        CardId { deck, index: cards.iter().position(|card| card.kind == *kind).unwrap() as u8 }
    }

    pub(crate) fn on_top(self, deck: DeckId, instruction: Instruction) -> Self {
        let card = self.card(deck, &CardKind::Obey(instruction));
        self.edit(|position| position.top_cards.push(card))
    }

    pub(crate) fn holds_card(self, seat: usize, deck: DeckId) -> Self {
        let card = self.card(deck, &CardKind::JailFree);
        self.edit(|position| position.players[seat].jail_cards.push(card))
    }

    pub(crate) fn game(&self) -> Result<Game<E>, GameError> {
        Game::from_position(&self.board, self.rules, &self.position, Generator::new(0))
    }

    pub(crate) fn start(&self) -> Table<E> {
        Table { game: self.game().unwrap(), events: Vec::new() }
    }

    pub(crate) fn throw(&self, first: u32, second: u32) -> Table<E> {
        let mut table = self.start();
        table.throw(first, second);
        table
    }
}

/// A game, and all that it has reported.
pub(crate) struct Table<E = NoEffect> {
    pub game: Game<E>,
    pub events: Vec<Event>,
}

impl<E: Effect + PartialEq + std::fmt::Debug> Table<E> {
    /// Throws, with these faces for every die that the throw leads to.
    #[track_caller]
    pub(crate) fn throw_faces(&mut self, faces: &[u32]) -> &mut Self {
        let mut dice = Scripted::faces(faces.iter().copied());
        self.game.apply_with(&Action::Throw, &mut dice, |event| self.events.push(event)).unwrap();
        assert!(dice.is_exactly_spent());
        self
    }

    #[track_caller]
    pub(crate) fn throw(&mut self, first: u32, second: u32) -> &mut Self {
        self.throw_faces(&[first, second])
    }

    #[track_caller]
    pub(crate) fn act(&mut self, actions: &[Action]) -> &mut Self {
        for action in actions {
            let mut no_dice = Scripted::new([]);
            let applied =
                self.game.apply_with(action, &mut no_dice, |event| self.events.push(event));
            assert_eq!(applied, Ok(()), "{action:?}");
        }
        self
    }

    /// Why the action is refused, having checked that it changed and reported nothing.
    #[track_caller]
    pub(crate) fn refusal(&mut self, action: Action) -> Refusal {
        let before = self.game.clone();
        let refusal = self.game.apply(&action, |event| panic!("reported {event:?}")).unwrap_err();
        assert_eq!(self.game, before);
        refusal
    }

    pub(crate) fn view(&self) -> &View<E> {
        self.game.view()
    }

    /// Who must decide what.
    pub(crate) fn asks(&self) -> (u8, Decision) {
        (self.game.decider().unwrap().0, *self.game.decision())
    }

    /// Who must raise how much, for whom.
    #[track_caller]
    pub(crate) fn owed(&self) -> (u8, Money, Party) {
        let (seat, Decision::Debt(debt)) = self.asks() else { panic!("{:?}", self.asks()) };
        (seat, debt.amount, debt.creditor)
    }

    /// Who must bid for what.
    #[track_caller]
    pub(crate) fn bidding(&self) -> (u8, u8) {
        let (seat, Decision::Auction(auction)) = self.asks() else { panic!("{:?}", self.asks()) };
        (seat, auction.square.0)
    }

    pub(crate) fn cash(&self) -> Vec<Money> {
        self.view().players().iter().map(Player::cash).collect()
    }

    pub(crate) fn at(&self, seat: usize) -> u8 {
        self.view().players()[seat].square().0
    }

    pub(crate) fn status(&self, seat: usize) -> Status {
        self.view().players()[seat].status()
    }

    pub(crate) fn owner(&self, square: u8) -> Option<u8> {
        self.view().title(sq(square)).owner().map(|seat| seat.0)
    }

    pub(crate) fn levels(&self, ids: &[u8]) -> Vec<u8> {
        ids.iter().map(|&id| self.view().title(sq(id)).level()).collect()
    }

    pub(crate) fn living(&self) -> Vec<u8> {
        self.view().living().iter().map(|seat| seat.0).collect()
    }

    pub(crate) fn winners(&self) -> Vec<u8> {
        self.game.outcome().unwrap().winners.iter().map(|seat| seat.0).collect()
    }

    pub(crate) fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }
}
