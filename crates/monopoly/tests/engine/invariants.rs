//! What must hold at every step of any game, whatever its board and rules.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::boards::Ribbon;
use crate::effects::Custom;
use crate::questions::{JAR, replies, with_counters};
use crate::table::*;

pub(crate) type AnyGame = Game<Custom>;

fn one_of<T: Copy>(choices: &[T], rng: &mut Generator) -> T {
    *pick(choices, rng).unwrap()
}

fn any_rules(rng: &mut Generator) -> Rules {
    let mut rules = Rules::CLASSIC;
    for switch in [
        &mut rules.double_salary_on_go,
        &mut rules.free_parking_pot,
        &mut rules.auctions,
        &mut rules.trades,
        &mut rules.mortgages,
        &mut rules.building,
        &mut rules.even_building,
        &mut rules.unlimited_buildings,
        &mut rules.rent_in_jail,
        &mut rules.bail,
        &mut rules.creditor_takes_deeds,
        &mut rules.lap_before_buying,
    ] {
        *switch ^= rng.up_to(4) == 0;
    }
    rules.starting_cash = one_of(&[40, 300, 1500, 1500, 5000, MAX_AMOUNT], rng);
    rules.minimum_cash = one_of(&[0, 0, 1, 40], rng);
    rules.salary = one_of(&[0, 50, 200, 200], rng);
    rules.jail_fine = one_of(&[0, 50, 400], rng);
    (rules.houses, rules.hotels) = one_of(&[(32, 12), (12, 3), (13, 12), (0, 0)], rng);
    rules.dice_sides = one_of(&[2, 6, 6, 100], rng);
    rules.round_limit = one_of(&[None, None, Some(3), Some(30)], rng);
    (rules.starting_pot, rules.dealt_deeds) = one_of(&[(0, 0), (500, 0), (0, 3), (9, 255)], rng);
    rules
}

fn any_board(rng: &mut Generator) -> Board<Custom> {
    use Instruction::*;
    let mut plan = match rng.up_to(7) {
        0 => SIMPLE_BOARD.plan().clone(),
        1 => Ribbon(one_of(&[4, 70, 256], rng)).make_board().unwrap().plan().clone(),
        _ => CLASSIC_BOARD.plan().clone(),
    }
    .widen();
    if rng.up_to(1) == 0 {
        let orders =
            vec![CollectFromEachPlayer(200), Forward(3), PayEachPlayer(150), GoToJail, Back(1)];
        plan.squares[2].kind = SquareKind::Custom(Custom::Orders(orders));
    }
    if rng.up_to(2) == 0 {
        plan = with_counters(plan);
        let save = AddToCounter { counter: JAR, amount: 300 };
        // A ribbon has neither a jail nor cards.
        let dare = if plan.decks.is_empty() { [Back(1); 2] } else { [GoToJail, DrawCard(CHANCE)] };
        let all: [&[_]; 3] =
            [&[PayPercent(90), save], &dare, &[BackTo(sq(2)), CollectCounter(JAR)]];
        let middle = plan.squares.len().min(14) / 2;
        plan.squares[3].kind = SquareKind::Custom(Custom::Stall);
        plan.squares[middle].kind = SquareKind::Ask(replies(&all));
    }
    Board::new(plan).unwrap()
}

/// A new game, or one whose groups are handed out, so that building and ruin come soon.
pub(crate) fn any_game(rng: &mut Generator) -> AnyGame {
    let (board, rules, players) = (any_board(rng), any_rules(rng), 2 + rng.up_to(6) as u8);
    if rng.up_to(2) == 0 {
        return Game::new(&board, rules, players, rng.fork()).unwrap();
    }
    let mut position = Position::new(&rules, players);
    let mut hotels = rules.hotels * u16::from(rules.building);
    for group in board.deeds().iter().filter(|&id| board.group_of(id).first() == Some(id)) {
        let (owner, deeds) = (Seat(rng.up_to(u32::from(players) - 1) as u8), board.group_of(group));
        let size = deeds.len() as u16;
        let built = board.streets().contains(group) && size <= hotels && rng.up_to(2) == 0;
        hotels -= size * u16::from(built);
        let holding = |id| Holding::new(id, owner).with_level(HOTEL * u8::from(built));
        position.holdings.extend(deeds.iter().map(holding).filter(|_| built || rng.up_to(5) > 0));
    }
    if rng.up_to(9) == 0 {
        position.pot = MAX_MONEY - rules.starting_cash * Money::from(players) - 100;
    }
    Game::from_position(&board, rules, &position, rng.fork()).unwrap()
}

/// Any action at all, legal or not.
fn wild_action(view: &View<Custom>, rng: &mut Generator) -> Action {
    let square = sq(rng.up_to(view.board().squares().len().min(255) as u32) as u8);
    let partner = rng.up_to(view.players().len() as u32) as u8;
    let mut bundle = |seat| {
        let deeds: Vec<_> = view.deeds(seat).iter().filter(|_| rng.up_to(3) == 0).collect();
        let amount = one_of(&[0, 0, 30, 400, view.cash(seat), Money::MAX], rng);
        cash(amount).with_deeds(deeds).with_jail_cards(u16::from(rng.up_to(7) == 0))
    };
    let trade = propose(partner, bundle(view.decider().unwrap_or(Seat(0))), bundle(Seat(partner)));
    let bid = Bid(one_of(&[0, 1, 77, Money::MAX], rng));
    let reply = Choose(ReplyId(one_of(&[0, 1, 2, 3, 16], rng)));
    let with_values =
        [trade, trade, bid, reply, Build(square), Sell(square), Mortgage(square), Lift(square)];
    let plain = [Action::Throw, EndTurn, Buy, Decline, Pass, KeepMortgages, PayFine, UseJailCard];
    one_of(&[&with_values[..], &plain, &[Accept, Reject, DeclareBankruptcy]].concat(), rng)
}

fn purses(view: &View<Custom>) -> Vec<Money> {
    [view.bank(), view.pot()].into_iter().chain(view.players().iter().map(Player::cash)).collect()
}

/// Checks the list of actions, tries a wild one, takes one, and checks the books and the board.
pub(crate) fn checked_step(game: &mut AnyGame, rng: &mut Generator) {
    let (before, listed, wild) =
        (game.clone(), game.legal_actions(), wild_action(game.view(), rng));
    assert_eq!(listed.is_empty(), game.is_over());
    assert_eq!(
        game.view().fallback_action().is_some_and(|action| listed.contains(&action)),
        !game.is_over()
    );
    for action in listed.iter().filter(|_| rng.up_to(listed.len() as u32 / 4) == 0) {
        assert_eq!(game.clone().apply(action, |_| {}), Ok(()));
    }
    match game.check(&wild) {
        Ok(()) => {
            assert!(matches!(wild, Bid(_) | Propose(_)) || listed.contains(&wild), "{wild:?}")
        }
        Err(refusal) => {
            assert_eq!(game.apply(&wild, |event| panic!("{event:?}")), Err(refusal));
            assert_eq!(*game, before);
        }
    }
    let Some(choice) = game.ask(&mut one_of(BuiltinBot::ALL, rng), rng) else { return };
    assert!(!choice.overruled || is_worn_out(game), "{:?}", game.decision());
    let action = if game.check(&wild).is_ok() { wild } else { choice.action };

    let mut books = purses(game.view());
    let purse = |party| match party {
        Party::Bank => 0,
        Party::Pot => 1,
        Party::Player(seat) => 2 + seat.index(),
    };
    let applied = game.apply(&action, |event| {
        if let Event::Paid { from, to, amount, .. } = event {
            books[purse(from)] =
                books[purse(from)].checked_sub(amount).expect("cash went negative");
            books[purse(to)] += amount;
        }
    });
    assert_eq!((applied, books.iter().sum(), &books), (Ok(()), MAX_MONEY, &purses(game.view())));
    assert_players(game);
    assert_deeds(game.view());
}

/// The version 1 part of a save's progress.
pub(crate) fn progress(save: &serde_json::Value) -> &serde_json::Value {
    save["progress"].get("base").unwrap_or(&save["progress"])
}

/// Whether the decider has used up a bot's actions, as a tampered save may claim.
fn is_worn_out(game: &AnyGame) -> bool {
    let save = serde_json::to_value(game).unwrap();
    let taken = &progress(&save)["actions"];
    taken[game.decider().unwrap().index()].as_u64() >= Some(MAX_BOT_ACTIONS.into())
}

fn assert_players(game: &AnyGame) {
    let view = game.view();
    let mut cards: Vec<_> = game.cards_in_decks().collect();
    for (seat, player) in (0..).map(Seat).zip(view.players()) {
        cards.extend(view.jail_cards(seat));
        if view.living().contains(seat) {
            assert!(player.cash() >= view.rules().minimum_cash);
            assert!(!player.is_prisoner() || Some(player.square()) == view.board().jail());
        } else {
            assert!(matches!(player.status(), Status::Bankrupt { .. }));
            assert_eq!(
                (view.worth(seat), player.deeds().len(), view.jail_cards(seat).count()),
                (0, 0, 0)
            );
        }
    }
    assert!(
        game.decider().is_none_or(|seat| view.living().contains(seat) && view.living().len() > 1)
    );
    cards.sort();
    let decks = (0..).map(DeckId).zip(view.board().decks());
    let all = decks.flat_map(|(deck, list)| {
        (0..list.cards.len() as u8).map(move |index| CardId { deck, index })
    });
    assert_eq!(cards, all.collect::<Vec<_>>());
}

/// Works out from the titles alone all that the view keeps up to date.
fn assert_deeds(view: &View<Custom>) {
    let (board, rules) = (view.board(), view.rules());
    let (mut houses, mut hotels, mut collateral) = (0, 0, [0; 8]);
    for id in board.deeds() {
        let (deed, title) = (board.deed(id).unwrap(), view.title(id));
        let group: Vec<_> = board.group_of(id).iter().map(|member| view.title(member)).collect();
        let owned = group.iter().filter(|other| other.owner() == title.owner()).count();
        let sold = deed.group().is_some() && group.iter().all(|other| other.owner().is_some());
        let whole = sold && owned == group.len();
        let open = whole && rules.building && !group.iter().any(Title::is_mortgaged);
        let lowest = group.iter().map(Title::level).min().unwrap();
        let site =
            open && title.level() < HOTEL && (title.level() == lowest || !rules.even_building);
        let sets =
            [view.whole_groups(), view.split_groups(), view.building_sites(), view.built_groups()];
        let built = group.iter().any(|other| other.level() > 0);
        assert_eq!(sets.map(|set| set.contains(id)), [whole, sold && !whole, site, built], "{id}");
        assert!(title.level() == 0 || open);
        assert!(title.level() - lowest <= 1 || !rules.even_building);
        houses += u16::from(title.level() % HOTEL);
        hotels += u16::from(title.level() / HOTEL);

        assert_eq!(view.unowned().contains(id), title.owner().is_none());
        let Some(owner) = title.owner() else { continue };
        assert!(view.deeds(owner).contains(id));
        let active = Money::from(!title.is_mortgaged());
        assert_eq!(title.rent(), active * deed.rent(title.level(), owned, group.len()));
        collateral[owner.index()] += Money::from(title.level()) * deed.house_refund()
            + active * Money::from(rules.mortgages) * deed.mortgage();
    }
    let held: usize = view.players().iter().map(|player| player.deeds().len()).sum();
    assert_eq!(held + view.unowned().len(), board.deeds().len());
    assert!(view.houses_left().is_none_or(|left| left + houses == rules.houses));
    assert!(view.hotels_left().is_none_or(|left| left + hotels == rules.hotels));
    for seat in view.living().iter() {
        assert_eq!(
            view.raisable(seat),
            view.spendable(seat) + collateral[seat.index()].min(view.bank())
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 160,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_play_under_random_rules_keeps_every_invariant(seed: u64) {
        let mut rng = Generator::new(seed);
        let mut game = any_game(&mut rng);
        for _ in 0..600 {
            checked_step(&mut game, &mut rng);
            if game.is_over() {
                break;
            }
        }
    }
}
