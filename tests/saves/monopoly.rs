use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::monopoly::board::{
    Counter, CounterId, Currency, DeckId, Instruction, Reply, ReplyId, SquareKind,
};
use game_patterns::monopoly::bots::{Bot, BuiltinBot, Match};
use game_patterns::monopoly::effect::Effect;
use game_patterns::monopoly::limits::MAX_MONEY;
use game_patterns::monopoly::position::{Holding, Position};
use game_patterns::monopoly::{
    Action, Board, CLASSIC_BOARD, Event, Game, Player, Refusal, Rules, SIMPLE_BOARD, Seat,
    SquareId, View,
};
use serde::{Deserialize, Serialize};

use crate::harness::check;

/// Three players short of cash, with deeds and buildings, so that debts and trades come soon.
fn midgame<E: Effect>(board: &Board<E>, rng: &mut Generator) -> Game<E> {
    let mut rules = Rules::CLASSIC;
    (rules.starting_cash, rules.free_parking_pot) = (400, true);
    let holding = |square, seat| Holding::new(SquareId(square), Seat(seat));
    let mut position = Position::new(&rules, 3);
    position.holdings.extend([6, 8, 9].map(|square| holding(square, 0).with_level(3)));
    position.holdings.extend([11, 13, 16].map(|square| holding(square, 1)));
    position.holdings.extend([5, 14, 18, 19].map(|square| holding(square, 2).with_mortgage()));
    Game::from_position(board, rules, &position, rng.fork()).unwrap()
}

fn assert_money_adds_up<E>(view: &View<E>) {
    let cash: u64 = view.players().iter().map(Player::cash).sum();
    assert_eq!(cash + view.pot() + view.bank(), MAX_MONEY);
}

/// Half the time it takes the first action listed, which moves the game along.
fn step<E: Effect>(game: &mut Game<E>, rng: &mut Generator) -> Vec<Event> {
    let (actions, mut events) = (game.legal_actions(), Vec::new());
    assert_eq!(actions.is_empty(), game.is_over());
    if let Some(action) = if rng.up_to(1) == 0 { actions.first() } else { pick(&actions, rng) } {
        game.apply(action, |event| events.push(event)).unwrap();
    }
    assert_money_adds_up(game.view());
    events
}

#[test]
fn a_simple_game() {
    let start = |rng: &mut Generator| Game::new(&SIMPLE_BOARD, Rules::SIMPLE, 4, rng.fork());
    check("monopoly-simple", |rng| start(rng).unwrap(), step);
}

#[test]
fn a_classic_game() {
    check("monopoly-classic", |rng| midgame(&CLASSIC_BOARD, rng), step);
}

/// A game in which the rules, the board and the progress all take their version 2 layouts.
fn game_that_asks(rng: &mut Generator) -> Game {
    use Instruction::*;
    let (stamps, jar) = (CounterId(0), CounterId(1));
    let add = |counter, amount| AddToCounter { counter, amount };
    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.set_currency(Currency::new("", " kr"));
    plan.counters = vec![Counter::per_player("Stamps"), Counter::shared("Jar")];
    for square in [2, 4, 7, 13, 17, 22, 28, 33, 38] {
        plan.squares[square].kind = SquareKind::Ask(vec![
            Reply::new("Save", [PayPercent(5), add(stamps, 1), add(jar, 20)]),
            Reply::new("Dare", [DrawCard(DeckId(0)), SetCounter { counter: stamps, value: 9 }]),
            Reply::new("Flee", [BackTo(SquareId(1)), CollectCounter(jar)]),
        ]);
    }
    let mut rules = Rules::CLASSIC;
    (rules.starting_pot, rules.lap_before_buying, rules.dealt_deeds) = (500, true, 2);
    Game::new(&Board::new(plan).unwrap(), rules, 3, rng.fork()).unwrap()
}

#[test]
fn a_game_with_questions_counters_and_house_rules() {
    check("monopoly-questions", game_that_asks, step);
}

#[test]
fn a_view_and_a_refusal() {
    let start = |rng: &mut Generator| (game_that_asks(rng).view().clone(), None::<Refusal>);
    check("monopoly-view", start, |(view, refusal), rng| {
        let mut game = view.sample(rng);
        let events = step(&mut game, rng);
        (*view, *refusal) = (game.view().clone(), game.check(&Action::Choose(ReplyId(3))).err());
        events
    });
}

/// Pays everyone a random share of its stake, and moves on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Carnival {
    stake: u32,
}

impl Effect for Carnival {
    fn resolve(
        &self,
        _: Seat,
        _: &View<impl Effect>,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        vec![Instruction::PayEachPlayer(rng.up_to(self.stake).into()), Instruction::Forward(1)]
    }
}

/// A bot with a memory: it takes each place in the list of actions in turn, give or take one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Cycler(u8);

impl<E> Bot<E> for Cycler {
    fn decide(&mut self, _: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
        self.0 = self.0.wrapping_add(1);
        let actions = view.legal_actions();
        actions[(usize::from(self.0 % 2) + rng.up_to(1) as usize) % actions.len()]
    }
}

#[test]
fn a_match_with_a_users_own_squares_and_bots() {
    let mut plan = CLASSIC_BOARD.plan().clone().widen();
    for square in [2, 4, 7, 17] {
        plan.squares[square].kind = SquareKind::Custom(Carnival { stake: 300 });
    }
    let board = Board::new(plan).unwrap();
    check(
        "monopoly-match",
        |rng| Match::new(midgame(&board, rng), [0, 1, 2].map(Cycler), rng.fork()).unwrap(),
        |contest, _| {
            let mut events = Vec::new();
            let choice = contest.step(|event| events.push(event));
            assert_money_adds_up(contest.game().view());
            (choice, events)
        },
    );
}

#[test]
fn built_in_bots_keep_their_saved_forms() {
    let bots = [BuiltinBot::Default, BuiltinBot::Cautious, BuiltinBot::Random];
    assert_eq!(serde_json::to_string(&bots).unwrap(), r#"["default","cautious","random"]"#);
    assert_eq!(postcard::to_allocvec(&bots).unwrap(), [0, 1, 2]);
}
