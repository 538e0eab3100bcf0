//! The checks that turn a plan into a board.

use super::{BoardError, BoardPart, BoardPlan, BoardProblem, Destination};
use super::{CardKind, Deed, DeedKind, Instruction, Reply, SquareKind};
use crate::id::numbered;
use crate::limits::{MAX_AMOUNT, MAX_CARDS, MAX_COUNTERS, MAX_CURRENCY_LETTERS, MAX_DECKS};
use crate::limits::{MAX_INSTRUCTIONS, MAX_REPLIES, MAX_SQUARES, MIN_SQUARES};
use crate::{CardId, CounterId, DeckId, Effect, GroupId, Money, Movement, SquareId, SquareSet};

type Checked = Result<(), BoardProblem>;

fn require(condition: bool, problem: BoardProblem) -> Checked {
    if condition { Ok(()) } else { Err(problem) }
}

fn check_amount(amount: Money) -> Checked {
    require(amount <= MAX_AMOUNT, BoardProblem::AmountTooLarge(amount))
}

fn check_name<'a>(name: &str, mut earlier: impl Iterator<Item = &'a String>) -> Checked {
    require(earlier.all(|other| other != name), BoardProblem::DuplicateName(name.to_owned()))
}

impl<E: Effect> BoardPlan<E> {
    /// Why the plan is not a valid board: the first problem of each of its
    /// [parts](BoardPart). Endless moves are checked only when there is no other problem.
    pub fn errors(&self) -> Vec<BoardError> {
        if let Err(problem) = self.check_size() {
            return vec![BoardError { part: BoardPart::Board, problem }];
        }
        let mut errors = Vec::new();
        let mut report = |part, checked: Checked| {
            errors.extend(checked.err().map(|problem| BoardError { part, problem }));
        };
        for (id, name) in numbered(&self.groups) {
            let earlier = self.groups.iter().take(id.into());
            report(BoardPart::Group(GroupId(id)), check_name(name, earlier));
        }
        report(BoardPart::Currency, self.check_currency());
        for (id, counter) in numbered(&self.counters) {
            let earlier = self.counters.iter().take(id.into()).map(|other| &other.name);
            report(BoardPart::Counter(CounterId(id)), check_name(&counter.name, earlier));
        }
        for (id, square) in numbered(&self.squares) {
            report(BoardPart::Square(SquareId(id)), self.check_square(SquareId(id), &square.kind));
        }
        for (id, deck) in numbered(&self.decks) {
            report(BoardPart::Deck(DeckId(id)), self.check_deck(DeckId(id)));
            for (index, card) in numbered(&deck.cards) {
                let part = BoardPart::Card(CardId { deck: DeckId(id), index });
                report(part, self.check_card(&card.kind));
            }
        }
        if errors.is_empty() {
            errors.extend(self.check_moves_end().err());
        }
        errors
    }

    fn check_size(&self) -> Checked {
        let (squares, groups, decks) = (self.squares.len(), self.groups.len(), self.decks.len());
        let size = MIN_SQUARES..=MAX_SQUARES;
        require(size.contains(&squares), BoardProblem::SquareCount(squares))?;
        require(groups <= MAX_SQUARES, BoardProblem::TooManyGroups(groups))?;
        require(decks <= MAX_DECKS, BoardProblem::TooManyDecks(decks))?;
        let counters = self.counters.len();
        require(counters <= MAX_COUNTERS, BoardProblem::TooManyCounters(counters))
    }

    pub(crate) fn check_currency(&self) -> Checked {
        let letters = self.currency.before.chars().count() + self.currency.after.chars().count();
        require(letters <= MAX_CURRENCY_LETTERS, BoardProblem::CurrencyTooLong(letters))
    }

    fn check_square(&self, id: SquareId, kind: &SquareKind<E>) -> Checked {
        match kind {
            SquareKind::Go => require(id == SquareId::GO, BoardProblem::SecondGo),
            _ if id == SquareId::GO => Err(BoardProblem::NotGo),
            SquareKind::Deed(deed) => self.check_deed(deed),
            SquareKind::Tax(amount) => check_amount(*amount),
            SquareKind::Draw(deck) => self.check_instruction(Instruction::DrawCard(*deck)),
            SquareKind::Jail => require(self.jail() == Some(id), BoardProblem::SecondJail),
            SquareKind::GoToJail => self.check_has_jail(),
            SquareKind::FreeParking => Ok(()),
            SquareKind::Custom(effect) => self.check_effect(effect),
            SquareKind::Ask(replies) => self.check_replies(replies),
        }
    }

    fn check_deed(&self, deed: &Deed) -> Checked {
        let rents = match &deed.kind {
            DeedKind::Street { group, house_cost, rents } => {
                require(group.index() < self.groups.len(), BoardProblem::UnknownGroup(*group))?;
                check_amount(*house_cost)?;
                rents.as_slice()
            }
            DeedKind::Railroad { rents } | DeedKind::Utility { multipliers: rents } => rents,
            DeedKind::Flat { rent } => std::slice::from_ref(rent),
        };
        check_amount(deed.price)?;
        check_amount(*rents.iter().max().ok_or(BoardProblem::NoRents)?)
    }

    fn check_deck(&self, id: DeckId) -> Checked {
        let deck = &self.decks[id.index()];
        check_name(&deck.name, self.decks[..id.index()].iter().map(|other| &other.name))?;
        require(!deck.cards.is_empty(), BoardProblem::EmptyDeck)?;
        require(deck.cards.len() <= MAX_CARDS, BoardProblem::TooManyCards(deck.cards.len()))
    }

    fn check_card(&self, kind: &CardKind<E>) -> Checked {
        match kind {
            CardKind::Obey(instruction) => self.check_instruction(*instruction),
            CardKind::JailFree => self.check_has_jail(),
            CardKind::Custom(effect) => self.check_effect(effect),
            CardKind::Ask(replies) => self.check_replies(replies),
        }
    }

    fn check_replies(&self, replies: &[Reply]) -> Checked {
        let count = replies.len();
        require((1..=MAX_REPLIES).contains(&count), BoardProblem::ReplyCount(count))?;
        replies.iter().try_for_each(|Reply { instructions, .. }| {
            let count = instructions.len();
            require(count <= MAX_INSTRUCTIONS, BoardProblem::TooManyInstructions(count))?;
            instructions.iter().try_for_each(|&instruction| self.check_instruction(instruction))
        })
    }

    fn check_effect(&self, effect: &E) -> Checked {
        let replies = effect.replies();
        if !replies.is_empty() {
            self.check_replies(&replies)?;
        }
        let Movement::OneOf(moves) = effect.movement() else { return Ok(()) };
        require(!moves.is_empty(), BoardProblem::EmptyMovement)?;
        moves.into_iter().try_for_each(|instruction| self.check_instruction(instruction))
    }

    fn check_has_jail(&self) -> Checked {
        require(self.jail().is_some(), BoardProblem::NoJail)
    }

    pub(crate) fn check_instruction(&self, instruction: Instruction) -> Checked {
        let arrives = || self.destination(SquareId::GO, instruction) != Destination::Stays;
        match instruction {
            Instruction::AdvanceTo(id) | Instruction::BackTo(id) => {
                require(arrives(), BoardProblem::UnknownSquare(id))
            }
            Instruction::Forward(0) | Instruction::Back(0) => Err(BoardProblem::NoSteps),
            Instruction::NextRailroad { .. } => require(arrives(), BoardProblem::NoRailroad),
            Instruction::NextUtility { .. } => require(arrives(), BoardProblem::NoUtility),
            Instruction::GoToJail => self.check_has_jail(),
            Instruction::DrawCard(deck) => {
                require(deck.index() < self.decks.len(), BoardProblem::UnknownDeck(deck))
            }
            Instruction::PayPercent(percent) => {
                require(percent <= 100, BoardProblem::PercentTooLarge(percent))
            }
            Instruction::AddToCounter { counter, amount } => {
                self.check_count(counter, amount.unsigned_abs())
            }
            Instruction::SetCounter { counter, value } => self.check_count(counter, value),
            Instruction::CollectCounter(counter) => self.check_count(counter, 0),
            _ => check_amount(instruction.sums().max().unwrap_or(0)),
        }
    }

    fn check_count(&self, counter: CounterId, amount: u64) -> Checked {
        require(counter.index() < self.counters.len(), BoardProblem::UnknownCounter(counter))?;
        check_amount(amount)
    }

    /// Searches depth first for moves that lead back to a square that they came from.
    fn check_moves_end(&self) -> Result<(), BoardError> {
        let mut cleared = SquareSet::EMPTY;
        numbered(&self.squares)
            .try_for_each(|(id, _)| self.follow(SquareId(id), &mut Vec::new(), &mut cleared))
    }

    fn follow(
        &self,
        from: SquareId,
        path: &mut Vec<SquareId>,
        cleared: &mut SquareSet,
    ) -> Result<(), BoardError> {
        if cleared.contains(from) {
            return Ok(());
        }
        path.push(from);
        for (part, instruction) in self.instructions_on(from) {
            let Destination::Square(to) = self.destination(from, instruction) else { continue };
            if let Some(start) = path.iter().position(|&visited| visited == to) {
                let problem = BoardProblem::EndlessMoves(path.split_off(start));
                return Err(BoardError { part, problem });
            }
            self.follow(to, path, cleared)?;
        }
        path.pop();
        cleared.insert(from);
        Ok(())
    }

    /// Every instruction known to be possible on a square, with the part that gives it. Replies and
    /// further cards are left out: a throw allows only so many of those.
    pub(crate) fn instructions_on(&self, id: SquareId) -> Vec<(BoardPart, Instruction)> {
        let declared = |part, effect: &E| match effect.movement() {
            Movement::OneOf(moves) => moves.into_iter().map(|step| (part, step)).collect(),
            Movement::Unknown | Movement::Stays => Vec::new(),
        };
        match self.squares[id.index()].kind {
            SquareKind::Custom(ref effect) => declared(BoardPart::Square(id), effect),
            SquareKind::Draw(deck) => numbered(&self.decks[deck.index()].cards)
                .flat_map(|(index, card)| {
                    let part = BoardPart::Card(CardId { deck, index });
                    match &card.kind {
                        CardKind::Obey(instruction) => vec![(part, *instruction)],
                        CardKind::Custom(effect) => declared(part, effect),
                        CardKind::JailFree | CardKind::Ask(_) => Vec::new(),
                    }
                })
                .collect(),
            _ => Vec::new(),
        }
    }
}
