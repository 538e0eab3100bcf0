use game_patterns_monopoly::replay::{Playable, Reveal};

use crate::table::*;

/// The default bot's files, built as a learner who copies them would build them.
#[allow(dead_code)]
#[path = "../../src/bots/default/mod.rs"]
mod copied;

fn choice(mut bot: impl Bot, game: &Game) -> Action {
    let answer = game.ask(&mut bot, &mut Generator::new(0)).unwrap();
    assert!(!answer.overruled);
    answer.action
}

fn contest<B>(number: u64, bots: Vec<B>, rounds: u32) -> Match<NoEffect, B> {
    let mut rules = Rules::CLASSIC;
    rules.round_limit = Some(rounds);
    let game = Game::new(&CLASSIC_BOARD, rules, bots.len() as u8, Generator::stream(number, 0));
    Match::new(game.unwrap(), bots, Generator::stream(number, 1)).unwrap()
}

#[test]
fn four_default_bots_finish_99_percent_of_games_and_favour_no_seat_at_auction() {
    let (mut finished, mut trades, mut auctions_won) = (0, 0, [0_u32; 4]);
    for number in 0..2000 {
        let mut in_auction = false;
        let outcome =
            contest(number, vec![BuiltinBot::Default; 4], 1000).play(|event| match event {
                Event::AuctionOpened(_) | Event::Unsold(_) => in_auction = !in_auction,
                Event::Bought { seat, .. } => {
                    auctions_won[seat.index()] += u32::from(std::mem::take(&mut in_auction))
                }
                Event::Accepted(_) => trades += 1,
                _ => {}
            });
        finished += u32::from(outcome.ending == Ending::LastPlayerLeft);
    }
    assert!(finished >= 1980 && trades > 2000, "{finished} finished, with {trades} trades");
    let total: u32 = auctions_won.iter().sum();
    assert!(
        total > 2000 && auctions_won.iter().all(|won| (22..28).contains(&(100 * won / total))),
        "{auctions_won:?}"
    );
}

#[test]
fn equal_bots_with_equal_means_share_one_and_the_same_auction() {
    let mut table = classic(4).throw(4, 5);
    table.act(&[Decline]);
    let mut wins = [0; 4];
    for seed in 0..2000 {
        let mut contest =
            Match::new(table.game.clone(), [BuiltinBot::Default; 4], Generator::new(seed)).unwrap();
        while let Decision::Auction(_) = contest.game().decision() {
            contest.step(|_| {});
        }
        wins[contest.game().view().title(sq(9)).owner().unwrap().index()] += 1;
    }
    assert!(wins.iter().all(|won| (400..600).contains(won)), "{wins:?}");
}

#[test]
fn one_default_bot_beats_three_cautious_ones_in_40_percent_of_games() {
    let wins = (0..600).filter(|&number| {
        let seat = Seat(number as u8 % 4);
        let mut bots = vec![BuiltinBot::Cautious; 4];
        bots[seat.index()] = BuiltinBot::Default;
        let outcome = contest(number, bots, 1000).play(|_| {});
        outcome.ending == Ending::LastPlayerLeft && outcome.winners.contains(seat)
    });
    assert!(wins.count() >= 240);
}

#[test]
fn the_default_bot_shelters_in_jail_but_spends_its_card_before_a_fine() {
    for (misses, expected) in [(1, Action::Throw), (2, UseJailCard)] {
        let scene = classic(2).jailed(0, misses).holds_card(0, CHEST).built(1, &[(1, 1), (3, 1)]);
        assert_eq!(choice(BuiltinBot::Default, &scene.game().unwrap()), expected);
    }
}

#[test]
fn default_bots_gather_groups_of_five_and_six_streets() {
    // Each side of the classic board becomes one group.
    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.groups.truncate(4);
    for square in &mut plan.squares {
        if let SquareKind::Deed(Deed { kind: DeedKind::Street { group, .. }, .. }) =
            &mut square.kind
        {
            group.0 /= 2;
        }
    }
    let (board, mut rules) = (Board::new(plan).unwrap(), Rules::CLASSIC);
    rules.round_limit = Some(300);
    let is_deadlocked = |&number: &u64| {
        let game = Game::new(&board, rules, 4, Generator::stream(number, 0)).unwrap();
        let bots = [BuiltinBot::Default; 4];
        let mut contest = Match::new(game, bots, Generator::stream(number, 1)).unwrap();
        contest.play(|_| {});
        let view = contest.game().view();
        !view.split_groups().is_empty() && view.houses_left() > Some(5)
    };
    assert_eq!((0..200).filter(is_deadlocked).count(), 0);
}

#[test]
fn a_dear_group_near_go_does_not_keep_bots_from_building_on_a_cheap_one() {
    let mut plan = CLASSIC_BOARD.plan().clone();
    for brown in [1, 3] {
        let kind = DeedKind::Street { group: GroupId(0), house_cost: 9000, rents: [1; 6] };
        plan.squares[brown] = Square::for_sale("Palace", 60, kind);
    }
    let scene = Scene::new(&Board::new(plan).unwrap(), Rules::CLASSIC, 2);
    let table = scene.owns(0, &[1, 3, 6, 8, 9]).throw(4, 6);
    for bot in [BuiltinBot::Default, BuiltinBot::Cautious] {
        assert_eq!(choice(bot, &table.game), Build(sq(9)));
    }
}

#[test]
fn a_copy_of_the_default_bot_in_another_crate_plays_the_same_game() {
    let mut ours = contest(1, vec![BuiltinBot::Default; 4], 100);
    let mut theirs = contest(1, vec![copied::decide; 4], 100);
    assert_eq!(ours.play(|_| {}), theirs.play(|_| {}));
    assert_eq!(ours.game(), theirs.game());
}

#[test]
fn bots_open_at_the_minimum_and_bid_no_more_than_rivals_could_beat() {
    for bot in [BuiltinBot::Default, BuiltinBot::Cautious] {
        let mut table = classic(3).throw(4, 5);
        assert_eq!(choice(bot, &table.act(&[Decline]).game), Bid(1));
        assert_eq!(choice(bot, &table.act(&[Pass, Pass]).game), Bid(1), "alone");
        let mut table = classic(2).cash(0, 20).throw(4, 5);
        assert_eq!(choice(bot, &table.act(&[Decline, Bid(20)]).game), Bid(21));
    }
}

#[test]
fn the_default_bot_goes_furthest_for_a_deed_that_completes_a_group() {
    // The third light blue costs $120, and the bot is in seat 1.
    let outbids = |scene: Scene, bid| {
        let mut table = scene.throw(4, 5);
        choice(BuiltinBot::Default, &table.act(&[Decline, Bid(bid)]).game) != Pass
    };
    assert!(!outbids(classic(2), 100), "a lone deed");
    assert!(outbids(classic(2).owns(1, &[6, 8]), 240), "its own group");
    assert!(outbids(classic(2).owns(0, &[6, 8]), 100), "a rival's group");

    // In seat 0, it has landed there.
    let short_of_cash = |held| classic(2).owns(0, held).cash(0, 50).throw(4, 5).game;
    assert_eq!(choice(BuiltinBot::Default, &short_of_cash(&[5])), Decline);
    assert_eq!(choice(BuiltinBot::Default, &short_of_cash(&[5, 6, 8])), Mortgage(sq(5)));
}

#[test]
fn the_default_bot_lets_a_deed_go_to_an_auction_that_it_cannot_lose() {
    for (rivals_cash, expected) in [(30, Decline), (500, Buy)] {
        let table = classic(2).cash(1, rivals_cash).throw(4, 5);
        assert_eq!(choice(BuiltinBot::Default, &table.game), expected);
    }
}

#[test]
fn the_default_bot_asks_more_for_a_deed_that_blocks_and_pays_less_when_rents_loom() {
    let asked = |scene: Scene, give, take| {
        let trade = Trade { partner: Seat(1), give, take };
        BuiltinBot::Default.counter_offer(scene.game().unwrap().view(), Seat(0), &trade).unwrap()
    };
    let lone = asked(classic(4).owns(1, &[19]), cash(0), deeds(&[19]));
    let last = asked(classic(4).owns(0, &[16, 18]).owns(1, &[19]), cash(0), deeds(&[19]));
    assert!(lone.give.cash > 201 && last.give.cash > 3 * lone.give.cash / 2, "{lone:?} {last:?}");

    let scene = || classic(4).owns(0, &[5]).cash(1, 600);
    let safe = asked(scene(), deeds(&[5]), cash(600));
    let at_risk = asked(scene().built(2, &[(37, 4), (39, 4)]), deeds(&[5]), cash(600));
    assert!(at_risk.take.cash < safe.take.cash, "{at_risk:?} {safe:?}");
}

#[test]
fn a_bot_accepts_its_counter_offer_and_not_a_dollar_less() {
    let scene = classic(4).cash(0, 5000).owns(0, &[16, 18]).owns(1, &[19]).mortgaged(1, &[5]);
    for bot in [BuiltinBot::Default, BuiltinBot::Cautious] {
        for take in [deeds(&[19]), deeds(&[5, 19]).with_cash(10)] {
            let trade = Trade { partner: Seat(1), give: cash(201), take };
            let counter = bot.counter_offer(scene.start().view(), Seat(0), &trade).unwrap();
            let answer = |paid| {
                choice(bot, &scene.start().act(&[propose(1, cash(paid), counter.take)]).game)
            };
            assert_eq!(counter.take.deeds, take.deeds);
            assert_eq!(
                [answer(counter.give.cash), answer(counter.give.cash - 1)],
                [Accept, Reject]
            );
        }
    }
    let trade = Trade { partner: Seat(1), give: cash(0), take: deeds(&[19]) };
    assert_eq!(BuiltinBot::Random.counter_offer(scene.start().view(), Seat(0), &trade), None);
    let poor = scene.cash(0, 100).start();
    assert_eq!(BuiltinBot::Default.counter_offer(poor.view(), Seat(0), &trade), None);
}

#[test]
fn bots_weigh_a_fee_against_a_percentage_a_move_and_a_card() {
    use Instruction::*;
    // The last square has a rival's hotel, and Community Chest mostly pays out.
    for (replies, best) in [
        ([Pay(200), PayPercent(10)], 1),
        ([Pay(100), PayPercent(10)], 0),
        ([AdvanceTo(sq(39)), Pay(100)], 1),
        ([Pay(100), AdvanceTo(sq(0))], 1),
        ([Pay(50), DrawCard(CHEST)], 1),
    ] {
        let mut plan = CLASSIC_BOARD.plan().clone();
        plan.squares[4].kind = SquareKind::Ask(replies.map(|it| Reply::new("This", [it])).into());
        let scene = Scene::new(&Board::new(plan).unwrap(), Rules::CLASSIC, 2);
        let table = scene.built(1, &[(37, HOTEL), (39, HOTEL)]).throw(1, 3);
        assert_eq!(choice(BuiltinBot::Default, &table.game), Choose(ReplyId(best)), "{replies:?}");
        assert_eq!(choice(BuiltinBot::Cautious, &table.game), Choose(ReplyId(best)), "{replies:?}");
    }
}

#[test]
fn the_search_turns_down_a_ruinous_trade_and_finds_a_winning_one() {
    let search = SearchBot::new(200);
    let scene = classic(2).owns(0, &[16, 18]).owns(1, &[19]);
    for (paid, expected) in [(10, Reject), (1500, Accept)] {
        let mut table = scene.start();
        assert_eq!(
            choice(search, &table.act(&[propose(1, cash(paid), deeds(&[19]))]).game),
            expected
        );
    }
    let table = classic(4).cash(0, 3000).owns(0, &[16, 18]).owns(1, &[19]).throw(4, 6);
    let Propose(trade) = choice(search, &table.game) else { panic!("it should trade") };
    assert_eq!(trade.take.deeds, squares(&[19]));
}

#[test]
fn any_bot_goes_by_name_and_opens_a_saved_built_in_bot() {
    assert!(AnyBot::ALL.iter().all(|bot| bot.to_string().parse() == Ok(*bot)));
    assert!("clever".parse::<AnyBot>().unwrap_err().to_string().ends_with("random and search"));
    assert!(
        format!("{:?}", "clever".parse::<AnyBot>().unwrap_err()).starts_with("there is no bot")
    );
    for &bot in BuiltinBot::ALL {
        let opened: AnyBot = serde_json::from_value(serde_json::to_value(bot).unwrap()).unwrap();
        assert_eq!((opened, opened as u8), (bot.into(), bot as u8));
    }
}

#[test]
fn stepping_and_playing_give_the_same_game() {
    let mut stepped = contest(3, BuiltinBot::ALL.to_vec(), 100);
    let (mut played, mut events) = (stepped.clone(), [Vec::new(), Vec::new()]);
    while stepped.step(|event| events[0].push(event)).is_some() {}
    assert_eq!(Some(played.play(|event| events[1].push(event))), stepped.game().outcome());
    assert_eq!((&stepped, &events[0]), (&played, &events[1]));
}

#[test]
fn what_bots_draw_does_not_change_the_dice() {
    let throws = |bot| {
        let mut throws = Vec::new();
        contest(5, vec![bot; 4], 5).play(|event| {
            if let Event::Threw { throw, .. } = event {
                throws.push(throw);
            }
        });
        throws[..20].to_vec()
    };
    assert_eq!(throws(BuiltinBot::Random), throws(BuiltinBot::Default));
}

#[test]
fn a_bot_that_only_makes_illegal_moves_is_overruled() {
    let vandal = |_: Seat, _: &View, _: &mut dyn RandomSource| Build(sq(200));
    let mut contest =
        contest(0, vec![Box::new(vandal) as Box<dyn Bot>, Box::new(BuiltinBot::Default)], 200);
    while let Some(choice) = contest.step(|_| {}) {
        assert_eq!(choice.overruled, choice.seat == Seat(0));
    }
    assert!(contest.game().outcome().unwrap().winners.contains(Seat(1)));
}

#[test]
fn bots_that_would_go_on_for_ever_cannot_stall_a_game() {
    let staller = |seat: Seat, view: &View, _: &mut dyn RandomSource| match view.decision() {
        Decision::Auction(auction) => Bid(auction.highest + 1),
        Decision::Buy(_) => Decline,
        Decision::EndTurn if view.title(sq(seat.0 * 2 + 1)).is_mortgaged() => {
            Lift(sq(seat.0 * 2 + 1))
        }
        Decision::EndTurn => Mortgage(sq(seat.0 * 2 + 1)),
        _ => Action::Throw,
    };
    let scene =
        classic(2).cash(0, MAX_MONEY / 4).cash(1, MAX_MONEY / 4).owns(0, &[1]).owns(1, &[3]);
    let game = scene.rule(|rules| rules.round_limit = Some(5)).game().unwrap();
    let mut contest = Match::new(game, [staller; 2], Generator::new(0)).unwrap();
    let steps = std::iter::from_fn(|| contest.step(|_| {})).take(50_000).count();
    assert!(contest.game().is_over() && steps > 10 * usize::from(MAX_BOT_ACTIONS), "{steps}");
}

#[test]
fn a_view_and_its_samples_say_nothing_of_the_decks_or_the_dice() {
    let scene = classic(2).holds_card(0, CHANCE);
    let [one, other] = [1, 2].map(|seed| {
        Game::from_position(&scene.board, scene.rules, &scene.position, Generator::new(seed))
            .unwrap()
    });
    assert_ne!(one, other);
    assert_eq!(one.view(), other.view());
    let sample = |game: &Game, seed| game.view().sample(&mut Generator::new(seed));
    assert_eq!(sample(&one, 9), sample(&other, 9));
    assert!(sample(&one, 9).cards_in_decks().ne(sample(&one, 8).cards_in_decks()));
    assert_eq!(
        (sample(&one, 9).view(), sample(&one, 9).cards_in_decks().count()),
        (one.view(), 31)
    );
}

#[test]
fn bots_go_by_name_and_fill_every_seat() {
    assert_eq!(" Cautious".parse(), Ok(BuiltinBot::Cautious));
    assert!(BuiltinBot::ALL.iter().all(|bot| bot.to_string().parse() == Ok(*bot)));
    assert_eq!("clever".parse::<BuiltinBot>().unwrap_err().name, "clever");
    let short = Match::new(classic(3).game().unwrap(), [BuiltinBot::Default; 2], Generator::new(0));
    assert_eq!(short.err(), Some(GameError::BotCount { bots: 2, players: 3 }));
}

#[test]
fn a_throw_or_a_drawn_card_is_a_reveal_and_managing_is_not() {
    let apply = |game: &mut Game, action| Playable::apply(game, &action, |_| {}).unwrap();
    assert_eq!(apply(&mut classic(2).game().unwrap(), Action::Throw), Reveal::Secret);
    let scene =
        classic(2).jailed(0, 2).cash(0, 0).owns(0, &[1, 3]).on_top(CHEST, Instruction::Collect(10));
    let mut game = scene.throw(3, 4).game;
    assert_eq!(apply(&mut game, Mortgage(sq(1))), Reveal::Nothing);
    assert_eq!(
        apply(&mut game, Mortgage(sq(3))),
        Reveal::Secret,
        "the fine is paid, and the move draws"
    );
}
