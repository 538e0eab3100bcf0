use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::monopoly::board::{Instruction, SquareKind};
use game_patterns::monopoly::bots::{Bot, BuiltinBot, Match};
use game_patterns::monopoly::effect::Effect;
use game_patterns::monopoly::limits::MAX_MONEY;
use game_patterns::monopoly::position::{Holding, Position};
use game_patterns::monopoly::{
    Action, Board, CLASSIC_BOARD, Event, Game, Player, Rules, SIMPLE_BOARD, Seat, SquareId, View,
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
struct Counter(u8);

impl<E> Bot<E> for Counter {
    fn decide(&mut self, _: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
        self.0 = self.0.wrapping_add(1);
        let actions = view.legal_actions();
        actions[(usize::from(self.0 % 2) + rng.up_to(1) as usize) % actions.len()]
    }
}

#[test]
fn a_match_with_a_users_own_boxes_and_bots() {
    let mut plan = CLASSIC_BOARD.plan().clone().widen();
    for square in [2, 4, 7, 17] {
        plan.squares[square].kind = SquareKind::Custom(Carnival { stake: 300 });
    }
    let board = Board::new(plan).unwrap();
    check(
        "monopoly-match",
        |rng| Match::new(midgame(&board, rng), [0, 1, 2].map(Counter), rng.fork()).unwrap(),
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
