//! Squares and cards from outside the crate.

use Instruction::*;
use serde::{Deserialize, Serialize};

use crate::questions::{STAMPS, replies};
use crate::table::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Custom {
    Orders(Vec<Instruction>),
    Declared(Vec<Instruction>),
    /// Buy a stamp for $5, give one up for up to $99, or walk on.
    Stall,
}

impl Effect for Custom {
    fn resolve(
        &self,
        _: Seat,
        _: &View<impl Effect>,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        match self {
            Self::Orders(all) => all.clone(),
            Self::Declared(choices) => pick(choices, rng).into_iter().copied().collect(),
            Self::Stall => unreachable!("it always has a reply to offer"),
        }
    }

    fn movement(&self) -> Movement {
        match self {
            Self::Orders(_) => Movement::Unknown,
            Self::Declared(choices) => Movement::OneOf(choices.clone()),
            Self::Stall => Movement::Stays,
        }
    }

    fn replies(&self) -> Vec<Reply> {
        let stamps = |amount| AddToCounter { counter: STAMPS, amount };
        match self {
            Self::Stall => replies(&[&[Pay(5), stamps(1)], &[stamps(-1)], &[]]),
            _ => Vec::new(),
        }
    }

    fn offers(&self, reply: ReplyId, seat: Seat, view: &View<impl Effect>) -> bool {
        reply != ReplyId(1) || view.counter(STAMPS, seat) > 0
    }

    fn resolve_reply(
        &self,
        reply: ReplyId,
        _: Seat,
        _: &View<impl Effect>,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        if reply == ReplyId(1) { vec![Collect(rng.up_to(99).into())] } else { Vec::new() }
    }
}

fn plan_with(effect: Custom) -> BoardPlan<Custom> {
    let mut plan = CLASSIC_BOARD.plan().clone().widen();
    plan.squares[4].kind = SquareKind::Custom(effect);
    plan
}

/// A game whose square 4 gives these orders.
fn ordering(orders: &[Instruction]) -> Scene<Custom> {
    Scene::new(&Board::new(plan_with(Custom::Orders(orders.to_vec()))).unwrap(), Rules::CLASSIC, 3)
}

#[test]
fn instructions_are_followed_in_order_and_wait_for_decisions_across_a_save() {
    let orders =
        [PayIntoPot(80), Forward(2), CollectFromPlayer { seat: Seat(2), amount: 5 }, CollectPot];
    let mut table = ordering(&orders).cash(0, 0).owns(0, &[5]).throw(1, 3);
    assert_eq!(table.owed(), (0, 80, Party::Pot));
    table.game = serde_json::from_str(&serde_json::to_string(&table.game).unwrap()).unwrap();
    assert_eq!(table.act(&[Mortgage(sq(5))]).asks(), (0, Decision::Buy(sq(6))));
    assert_eq!(table.act(&[Decline, Pass, Pass, Pass]).cash(), [105, 1500, 1495]);
}

#[test]
fn a_custom_card_uses_the_games_luck_and_goes_to_the_bottom() {
    let mut plan = CLASSIC_BOARD.plan().clone().widen();
    plan.decks[0].cards[0].kind = CardKind::Custom(Custom::Declared(vec![Collect(1), Collect(2)]));
    let card = CardId { deck: CHANCE, index: 0 };
    let scene = Scene::new(&Board::new(plan).unwrap(), Rules::CLASSIC, 2);
    let mut table = scene.edit(|position| position.top_cards.push(card)).start();
    assert_eq!(table.throw_faces(&[3, 4, 2]).cash()[0], 1502);
    assert_eq!(table.game.cards_in_decks().nth(15), Some(card));
}

#[test]
fn what_cannot_be_followed_is_ignored() {
    let strangers = [0, 3, 255].map(|seat| PayPlayer { seat: Seat(seat), amount: 9 });
    assert_eq!(ordering(&strangers).throw(1, 3).cash(), [1500; 3]);
    let table = ordering(&[AdvanceTo(sq(99)), Collect(Money::MAX), GoToJail, Forward(1), Pay(1)])
        .throw(1, 3);
    assert_eq!(table.count(|event| matches!(event, Event::Ignored(_))), 3);
    assert_eq!((table.at(0), table.cash()[0]), (10, 1499));
    assert_eq!(ordering(&[Collect(1); 99]).throw(1, 3).cash()[0], 1500 + MAX_INSTRUCTIONS as Money);
}

#[test]
fn a_bankrupt_follows_no_more_instructions() {
    let table = ordering(&[Pay(2000), Collect(5000)]).throw(1, 3);
    assert_eq!((table.cash()[0], table.asks()), (0, (1, Decision::Throw)));
}

#[test]
fn an_undeclared_loop_is_cut_short_and_a_declared_one_is_refused() {
    let table = ordering(&[Back(40)]).throw(1, 3);
    let moves = table.count(|event| matches!(event, Event::Moved { .. }));
    assert_eq!(moves, 1 + usize::from(MAX_EFFECTS_PER_THROW));
    assert_eq!(ordering(&[Back(40); 16]).throw(1, 3).asks(), (0, Decision::EndTurn));
    let error = Board::new(plan_with(Custom::Declared(vec![Forward(3)]))).unwrap_err();
    assert_eq!(error.problem, BoardProblem::EndlessMoves(vec![sq(4), sq(7)]));
}
