//! What a board and its rules may be.

use crate::table::*;

fn error_of(change: impl FnOnce(&mut BoardPlan)) -> (BoardPart, BoardProblem) {
    let mut plan = CLASSIC_BOARD.plan().clone();
    change(&mut plan);
    let error = Board::new(plan).unwrap_err();
    (error.part, error.problem)
}

/// Go, then streets in groups of three.
pub(crate) struct Ribbon(pub usize);

impl BoardMaker for Ribbon {
    type Effect = NoEffect;

    fn name(&self) -> String {
        "Ribbon".into()
    }

    fn size(&self) -> usize {
        self.0
    }

    fn make_square(&self, id: SquareId) -> Square {
        let Some(street) = id.0.checked_sub(1) else { return Square::new("Go", SquareKind::Go) };
        let (group, rents) = (GroupId(street / 3), [20, 100, 300, 750, 900, 1100]);
        Square::for_sale("Street", 100, DeedKind::Street { group, house_cost: 50, rents })
    }

    fn make_groups(&self) -> Vec<String> {
        (0..85).map(|group| format!("group {group}")).collect()
    }
}

#[test]
fn a_board_has_4_to_256_squares() {
    for size in [0, 3, 257, usize::MAX] {
        assert_eq!(Ribbon(size).make_board().unwrap_err().problem, BoardProblem::SquareCount(size));
    }
    let board = Ribbon(256).make_board().unwrap();
    assert_eq!((board.deeds().len(), board.deeds().last()), (255, Some(sq(255))));
    assert!(board.group_of(sq(128)).iter().eq([127, 128, 129].map(sq)));
    let table = Scene::new(&board, Rules::CLASSIC, 2).at(0, 255).throw(1, 2);
    assert_eq!((table.at(0), table.cash()[0]), (2, 1700));
}

#[test]
fn a_move_that_laps_a_small_board_pays_one_salary() {
    let table = Scene::new(&Ribbon(4).make_board().unwrap(), Rules::CLASSIC, 2).throw(5, 6);
    assert_eq!((table.at(0), table.cash()[0]), (3, 1700));
}

#[test]
fn without_a_jail_a_third_double_only_ends_the_turn() {
    let mut table = Scene::new(&Ribbon(4).make_board().unwrap(), Rules::CLASSIC, 2).throw(2, 2);
    table.throw(2, 2).throw(1, 1);
    assert_eq!(
        (table.at(0), table.status(0), table.asks()),
        (0, Status::FREE, (0, Decision::EndTurn))
    );
}

#[test]
fn a_bad_square_is_named() {
    use BoardProblem::*;
    let deed = |price, kind| Square::for_sale("", price, kind).kind;
    let stray = DeedKind::Street { group: GroupId(8), house_cost: 1, rents: [1; 6] };
    let cases = [
        (0, SquareKind::FreeParking, NotGo),
        (9, SquareKind::Go, SecondGo),
        (20, SquareKind::Jail, SecondJail),
        (9, SquareKind::Draw(DeckId(2)), UnknownDeck(DeckId(2))),
        (9, SquareKind::Tax(MAX_AMOUNT + 1), AmountTooLarge(MAX_AMOUNT + 1)),
        (9, deed(1, stray), UnknownGroup(GroupId(8))),
        (9, deed(1, DeedKind::Railroad { rents: vec![] }), NoRents),
        (9, deed(Money::MAX, DeedKind::Flat { rent: 1 }), AmountTooLarge(Money::MAX)),
        (9, deed(1, DeedKind::Flat { rent: Money::MAX }), AmountTooLarge(Money::MAX)),
    ];
    for (square, kind, problem) in cases {
        let error = error_of(|plan| plan.squares[usize::from(square)].kind = kind);
        assert_eq!(error, (BoardPart::Square(sq(square)), problem));
    }
}

#[test]
fn a_bad_group_deck_or_card_is_named() {
    use BoardProblem::*;
    let card = |index| BoardPart::Card(CardId { deck: CHANCE, index });
    let first_card =
        |instruction| error_of(|plan| plan.decks[0].cards[0] = Card::obey("", instruction));
    assert_eq!(first_card(Instruction::AdvanceTo(sq(40))), (card(0), UnknownSquare(sq(40))));
    assert_eq!(first_card(Instruction::Forward(0)), (card(0), NoSteps));
    assert_eq!(first_card(Instruction::Pay(Money::MAX)), (card(0), AmountTooLarge(Money::MAX)));
    let no_utilities =
        |plan: &mut BoardPlan| [12, 28].map(|at| plan.squares[at].kind = SquareKind::Tax(1));
    assert_eq!(error_of(|plan| _ = no_utilities(plan)), (card(7), NoUtility));
    assert_eq!(error_of(|plan| plan.decks[1].cards.clear()), (BoardPart::Deck(CHEST), EmptyDeck));
    let twice = error_of(|plan| plan.groups[1] = "brown".into());
    assert_eq!(twice, (BoardPart::Group(GroupId(1)), DuplicateName("brown".into())));
}

#[test]
fn everything_that_needs_a_missing_jail_is_reported() {
    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.squares[10].kind = SquareKind::FreeParking;
    let errors = plan.errors();
    assert_eq!(errors.iter().filter(|error| error.problem == BoardProblem::NoJail).count(), 5);
    assert_eq!(errors[0].to_string(), "square 30: it needs a jail, and the board has none");
}

#[test]
fn cards_that_could_send_a_token_round_for_ever_are_refused() {
    let added =
        |instruction| error_of(|plan| plan.decks[1].cards.push(Card::obey("", instruction))).1;
    assert_eq!(added(Instruction::Forward(3)), BoardProblem::EndlessMoves(vec![sq(33), sq(36)]));
    assert_eq!(added(Instruction::Forward(40)), BoardProblem::EndlessMoves(vec![sq(2)]));
}

#[test]
fn the_longest_possible_chain_of_cards_is_played_out() {
    let mut plan = BoardPlan::<NoEffect>::new("Slide");
    plan.squares = vec![Square::new("", SquareKind::Draw(CHANCE)); 256];
    plan.squares[0].kind = SquareKind::Go;
    plan.decks.push(CardDeck::new("", [Card::obey("", Instruction::Forward(1))]));
    let table = Scene::new(&Board::new(plan).unwrap(), Rules::CLASSIC, 2).throw(1, 2);
    assert_eq!((table.at(0), table.count(|event| matches!(event, Event::Drew { .. }))), (0, 253));
}

#[test]
fn a_setting_out_of_range_is_named() {
    let mut rules = Rules::SIMPLE;
    (rules.max_players, rules.starting_cash, rules.salary) = (9, 0, MAX_AMOUNT + 1);
    (rules.dice_sides, rules.round_limit) = (1, Some(0));
    let settings: Vec<_> = rules.errors().iter().map(|error| error.setting.to_string()).collect();
    assert_eq!(settings, ["max_players", "starting_cash", "salary", "dice_sides", "round_limit"]);
    let error = Game::new(&SIMPLE_BOARD, rules, 2, Generator::new(0)).unwrap_err();
    assert_eq!(error.to_string(), "max_players is 9, but must be from 2 to 8");
}
