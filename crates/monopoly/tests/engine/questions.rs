//! Squares and cards that ask and keep counters, built in and from outside the crate.

use Instruction::*;
use game_patterns_monopoly::replay::{Recording, UndoLimit};

use crate::effects::Custom;
use crate::table::*;

pub(crate) const STAMPS: CounterId = CounterId(0);
pub(crate) const JAR: CounterId = CounterId(1);

pub(crate) fn replies(each: &[&[Instruction]]) -> Vec<Reply> {
    each.iter().map(|&instructions| Reply::new("", instructions)).collect()
}

pub(crate) fn with_counters(mut plan: BoardPlan<Custom>) -> BoardPlan<Custom> {
    plan.counters = vec![Counter::per_player("Stamps"), Counter::shared("Jar")];
    plan
}

fn plan_with(kind: SquareKind<Custom>) -> BoardPlan<Custom> {
    let mut plan = with_counters(CLASSIC_BOARD.plan().clone().widen());
    plan.squares[4].kind = kind;
    plan
}

fn scene(plan: BoardPlan<Custom>) -> Scene<Custom> {
    Scene::new(&Board::new(plan).unwrap(), Rules::CLASSIC, 2)
}

/// A game whose square 4 has these replies.
fn asking(each: &[&[Instruction]]) -> Scene<Custom> {
    scene(plan_with(SquareKind::Ask(replies(each))))
}

fn counts(table: &Table<Custom>, counter: CounterId) -> [u64; 2] {
    [0, 1].map(|seat| table.view().counter(counter, Seat(seat)))
}

#[test]
fn a_tax_of_200_or_a_tenth_of_ones_worth() {
    let tax = asking(&[&[Pay(200)], &[PayPercent(10)]]).cash(0, 1009).owns(0, &[39]);
    assert_eq!(tax.throw(1, 3).act(&[Choose(ReplyId(0))]).cash()[0], 809);
    assert_eq!(tax.throw(1, 3).act(&[Choose(ReplyId(1))]).cash()[0], 1009 - 140);

    let mut table = tax.throw(2, 2);
    assert_eq!(table.game.legal_actions(), [Choose(ReplyId(0)), Choose(ReplyId(1))]);
    assert_eq!(table.refusal(Choose(ReplyId(2))), Refusal::NoSuchReply(ReplyId(2)));
    assert_eq!(table.refusal(Choose(ReplyId(255))), Refusal::NoSuchReply(ReplyId(255)));
    assert!(matches!(table.refusal(Mortgage(sq(39))), Refusal::NotNow(_)));
    assert_eq!(
        table.act(&[Choose(ReplyId(1))]).asks(),
        (0, Decision::Throw),
        "the double still counts"
    );
    let chose = Event::Chose { seat: Seat(0), asker: Asker::Square(sq(4)), reply: ReplyId(1) };
    assert!(table.events.contains(&chose));
    assert!(matches!(table.refusal(Choose(ReplyId(0))), Refusal::NotNow(_)));
}

#[test]
fn a_reply_that_costs_too_much_is_a_debt() {
    let mut table = asking(&[&[Pay(200)], &[]]).cash(0, 50).owns(0, &[39]).throw(1, 3);
    assert_eq!(table.act(&[Choose(ReplyId(0))]).owed(), (0, 200, Party::Bank));
}

#[test]
fn a_card_that_is_a_fine_of_10_or_a_chance() {
    let mut plan = CLASSIC_BOARD.plan().clone().widen();
    plan.decks[1].cards[0].kind = CardKind::Ask(replies(&[&[Pay(10)], &[DrawCard(CHANCE)]]));
    let card = CardId { deck: CHEST, index: 0 };
    let scene = scene(plan).at(0, 14).edit(|p| p.top_cards.push(card)).on_top(CHANCE, Back(3));
    assert_eq!(scene.throw(1, 2).act(&[Choose(ReplyId(0))]).cash()[0], 1490);
    let mut table = scene.throw(1, 2);
    assert_eq!(table.game.cards_in_decks().last(), Some(card));
    assert_eq!(table.act(&[Choose(ReplyId(1))]).asks(), (0, Decision::Buy(sq(14))));
}

#[test]
fn undo_takes_back_a_reply_and_its_count_but_not_a_card_that_was_seen() {
    let stamp = AddToCounter { counter: STAMPS, amount: 1 };
    let asked = asking(&[&[stamp], &[DrawCard(CHANCE)]]).throw(1, 3).game;
    let mut recording = Recording::new(asked.clone()).with_undo_limit(UndoLimit::LastReveal);
    recording.apply(Choose(ReplyId(0)), |_| {}).unwrap();
    assert_eq!(recording.game().view().counter(STAMPS, Seat(0)), 1);
    recording.undo().unwrap();
    assert_eq!(*recording.game(), asked);
    recording.apply(Choose(ReplyId(1)), |_| {}).unwrap();
    assert!(recording.undo().is_err());
}

#[test]
fn a_lone_reply_is_taken_and_going_back_pays_no_salary() {
    let table = asking(&[&[BackTo(sq(39))]]).throw(1, 3);
    assert_eq!((table.asks(), table.cash()[0]), ((0, Decision::Buy(sq(39))), 1500));
    assert_eq!(asking(&[&[BackTo(sq(0))]]).throw(1, 3).cash()[0], 1500);
}

#[test]
fn a_card_drawn_in_jail_does_not_move_the_prisoner() {
    let table = asking(&[&[GoToJail, DrawCard(CHANCE)]]).on_top(CHANCE, Back(3)).throw(1, 3);
    assert_eq!((table.at(0), table.status(0)), (10, Status::JAILED));
}

#[test]
fn questions_and_draws_that_lead_to_themselves_are_cut_short() {
    let mut table = asking(&[&[Back(40)], &[]]).throw(1, 3);
    table.act(&[Choose(ReplyId(0)); MAX_EFFECTS_PER_THROW as usize]);
    assert_eq!(table.asks(), (0, Decision::EndTurn));

    let mut plan = plan_with(SquareKind::Draw(CHANCE));
    plan.decks[0].cards = vec![Card::obey("Again", DrawCard(CHANCE))];
    let draws = scene(plan).throw(1, 3).count(|event| matches!(event, Event::Drew { .. }));
    assert_eq!(draws, 1 + usize::from(MAX_EFFECTS_PER_THROW));
}

#[test]
fn a_counter_is_a_players_own_or_shared() {
    let add = |counter, amount| AddToCounter { counter, amount };
    let scene = asking(&[&[add(STAMPS, 1), add(JAR, 30)], &[CollectCounter(JAR)]]);
    let mut table = scene.throw(1, 3);
    table.act(&[Choose(ReplyId(0)), EndTurn]);
    assert_eq!((counts(&table, STAMPS), counts(&table, JAR)), ([1, 0], [30, 30]));
    table.throw(1, 3).act(&[Choose(ReplyId(1))]);
    assert_eq!((table.cash(), counts(&table, JAR)), (vec![1500, 1530], [0, 0]));
    assert_eq!(
        table.events.last(),
        Some(&Event::Counted { seat: Seat(1), counter: JAR, value: 0 })
    );
    assert_eq!(counts(&table, CounterId(2)), [0, 0]);
    assert_eq!(table.view().counter(STAMPS, Seat(200)), 0);

    let most = SetCounter { counter: JAR, value: MAX_AMOUNT };
    let table = asking(&[&[add(STAMPS, 2), add(STAMPS, -5), most, add(JAR, 1)]]).throw(1, 3);
    assert_eq!((counts(&table, STAMPS)[0], counts(&table, JAR)[0]), (0, MAX_AMOUNT));
}

#[test]
fn a_custom_square_offers_by_its_counter_and_throws_only_after_the_reply() {
    let mut table = scene(plan_with(SquareKind::Custom(Custom::Stall))).at(1, 7).throw(1, 3);
    assert_eq!(table.game.legal_actions(), [Choose(ReplyId(0)), Choose(ReplyId(2))]);
    assert_eq!(table.refusal(Choose(ReplyId(1))), Refusal::NoSuchReply(ReplyId(1)));
    table.act(&[Choose(ReplyId(0)), EndTurn]).throw(1, 2).act(&[EndTurn]);
    // The stamp outlasts a save, in which the token is put back on Go.
    let mut save = serde_json::to_value(&table.game).unwrap();
    save["position"]["players"][0]["square"] = 0.into();
    table.game = serde_json::from_value(save).unwrap();

    assert_eq!(
        table.throw(1, 3).game.legal_actions(),
        [Choose(ReplyId(0)), Choose(ReplyId(1)), Choose(ReplyId(2))]
    );
    table.game.apply_with(&Choose(ReplyId(1)), &mut Scripted::new([7]), |_| {}).unwrap();
    assert_eq!((table.cash()[0], counts(&table, STAMPS)), (1500 - 5 + 7, [0, 0]));
}

#[test]
fn a_board_checks_its_replies_and_counters() {
    let problem = |plan| Board::new(plan).unwrap_err().problem;
    let asks = |each: &[&[Instruction]]| problem(plan_with(SquareKind::Ask(replies(each))));
    assert_eq!(asks(&[]), BoardProblem::ReplyCount(0));
    assert_eq!(asks(&[&[][..]; 17]), BoardProblem::ReplyCount(17));
    assert_eq!(asks(&[&[Pay(1); 17]]), BoardProblem::TooManyInstructions(17));
    assert_eq!(asks(&[&[PayPercent(101)]]), BoardProblem::PercentTooLarge(101));
    assert_eq!(asks(&[&[BackTo(sq(40))]]), BoardProblem::UnknownSquare(sq(40)));
    assert_eq!(asks(&[&[DrawCard(DeckId(2))]]), BoardProblem::UnknownDeck(DeckId(2)));
    let lowest = AddToCounter { counter: JAR, amount: i64::MIN };
    assert_eq!(asks(&[&[lowest]]), BoardProblem::AmountTooLarge(1 << 63));

    let mut plan = plan_with(SquareKind::Custom(Custom::Stall));
    plan.counters.clear();
    assert_eq!(problem(plan.clone()), BoardProblem::UnknownCounter(STAMPS));
    plan.counters = vec![Counter::shared("Jar"); 2];
    assert_eq!(problem(plan.clone()), BoardProblem::DuplicateName("Jar".into()));
    plan.counters = vec![Counter::shared("Jar"); 65];
    assert_eq!(problem(plan), BoardProblem::TooManyCounters(65));
}
