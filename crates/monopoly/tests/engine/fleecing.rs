//! Players who try to fleece the default bot. Each plays as it does, but for one trick.

use game_patterns_monopoly::bots::{Bot, BuiltinBot, Match};
use game_patterns_monopoly::chance::{Generator, RandomSource};
use game_patterns_monopoly::{Action, Bundle, CLASSIC_BOARD, Decision, Game, Money, Rules};
use game_patterns_monopoly::{Seat, SquareId, SquareSet, Trade, View};

/// A deed that the trickster has their eye on, at the end of their turn.
struct Mark<'a> {
    seat: Seat,
    view: &'a View,
    deed: SquareId,
    owner: Seat,
    /// Any rival, in case the deed is the trickster's own.
    customer: Seat,
}

impl Mark<'_> {
    fn price(&self) -> Money {
        self.view.board().deed(self.deed).unwrap().price
    }

    fn group(&self) -> SquareSet {
        self.view.board().group_of(self.deed)
    }

    fn held_by(&self, seat: Seat) -> usize {
        (self.group() & self.view.deeds(seat)).len()
    }

    /// Whether `seat` would have the whole group with this deed.
    fn completes(&self, seat: Seat) -> bool {
        seat != self.owner && self.held_by(seat) + 1 == self.group().len()
    }

    /// The best terms that a bot will agree to: it is asked for all its cash, and names its price.
    fn haggle(&self, partner: Seat, give: SquareSet, take: SquareSet) -> Option<Trade> {
        let take = Bundle::EMPTY.with_deeds(take).with_cash(self.view.spendable(partner));
        let trade = Trade { partner, give: Bundle::EMPTY.with_deeds(give), take };
        let proposal = Action::Propose(trade);
        self.view.check(&proposal).ok()?;
        BuiltinBot::Default.counter_offer(self.view, self.seat, &trade)
    }

    fn buy_for_at_most(&self, most: Money) -> Option<Trade> {
        let trade = self.haggle(self.owner, SquareSet::EMPTY, [self.deed].into_iter().collect());
        trade.filter(|trade| trade.give.cash <= most)
    }

    fn sell_for_at_least(&self, least: Money) -> Option<Trade> {
        let trade = self.haggle(self.customer, [self.deed].into_iter().collect(), SquareSet::EMPTY);
        trade.filter(|trade| trade.take.cash >= least)
    }

    fn is_junk(&self) -> bool {
        self.owner == self.seat && self.held_by(self.seat) == 1 && !self.completes(self.customer)
    }
}

type Trick = fn(&Mark) -> Option<Trade>;

fn buy_a_dollar_over_and_sell_a_dollar_under(mark: &Mark) -> Option<Trade> {
    match mark.is_junk() {
        true => mark.sell_for_at_least(mark.price() - 1),
        false if mark.held_by(mark.seat) > 0 => mark.buy_for_at_most(mark.price() + 1),
        false => None,
    }
}

fn sell_junk_for_whatever_it_fetches(mark: &Mark) -> Option<Trade> {
    mark.is_junk().then(|| mark.sell_for_at_least(mark.price() / 2))?
}

fn buy_every_bargain(mark: &Mark) -> Option<Trade> {
    let is_mortgaged = mark.view.title(mark.deed).is_mortgaged();
    mark.buy_for_at_most(if is_mortgaged { mark.price() * 3 / 4 } else { mark.price() * 5 / 4 })
}

fn gather_a_group_deed_by_deed(mark: &Mark) -> Option<Trade> {
    (mark.held_by(mark.seat) > 0).then(|| mark.buy_for_at_most(mark.price() * 2))?
}

fn complete_a_group_at_any_price(mark: &Mark) -> Option<Trade> {
    mark.completes(mark.seat).then(|| mark.buy_for_at_most(Money::MAX))?
}

fn sell_a_last_street_for_nearly_all_their_cash(mark: &Mark) -> Option<Trade> {
    let least = (mark.view.cash(mark.customer) * 3 / 4).max(mark.price() * 2);
    mark.completes(mark.customer).then(|| mark.sell_for_at_least(least))?
}

fn buy_a_last_street_to_sell_it_on(mark: &Mark) -> Option<Trade> {
    match mark.completes(mark.customer) {
        true if mark.owner == mark.seat => mark.sell_for_at_least(mark.price() * 3),
        true => mark.buy_for_at_most(mark.price() * 2),
        false => None,
    }
}

fn corner_the_railroads(mark: &Mark) -> Option<Trade> {
    (mark.group().len() == 4).then(|| mark.buy_for_at_most(mark.price() * 2))?
}

fn pay_for_a_group_with_scraps(mark: &Mark) -> Option<Trade> {
    let Mark { seat, view, owner, .. } = *mark;
    let both = view.deeds(seat) | view.deeds(owner);
    if !view.split_groups().contains(mark.deed) || !mark.group().is_subset(both) {
        return None;
    }
    let is_scrap = |deed: &SquareId| !view.board().group_of(*deed).is_subset(both);
    let scraps = view.deeds(seat).iter().filter(is_scrap).collect();
    mark.haggle(owner, scraps, mark.group() & view.deeds(owner))
}

const TRICKS: &[(&str, Trick)] = &[
    ("a dollar over and under", buy_a_dollar_over_and_sell_a_dollar_under),
    ("junk", sell_junk_for_whatever_it_fetches),
    ("bargains", buy_every_bargain),
    ("deed by deed", gather_a_group_deed_by_deed),
    ("any price", complete_a_group_at_any_price),
    ("all their cash", sell_a_last_street_for_nearly_all_their_cash),
    ("broker", buy_a_last_street_to_sell_it_on),
    ("railroads", corner_the_railroads),
    ("scraps", pay_for_a_group_with_scraps),
];

/// Tries a trick on a few deeds, once the default bot would have ended the turn.
fn play_trick(trick: Trick, seat: Seat, view: &View, rng: &mut dyn RandomSource) -> Action {
    let usual = BuiltinBot::Default.decide(seat, view, rng);
    let open = view.board().deeds() - view.unowned() - view.whole_groups();
    if usual != Action::EndTurn || open.is_empty() {
        return usual;
    }
    let attempt = |_| {
        let deed = open.iter().nth(rng.up_to(open.len() as u32 - 1) as usize)?;
        let customer = Seat((seat.0 + 1 + rng.up_to(2) as u8) % 4);
        let trade = trick(&Mark { seat, view, deed, owner: view.title(deed).owner()?, customer });
        trade.map(Action::Propose).filter(|proposal| view.check(proposal).is_ok())
    };
    (0..4).find_map(attempt).unwrap_or(usual)
}

/// A change of habit that needs no haggling.
type Habit = fn(Seat, &View, Action) -> Action;

const HABITS: &[(&str, Habit)] = &[
    ("never accept", |_, _, usual| if usual == Action::Accept { Action::Reject } else { usual }),
    ("never trade", |_, _, usual| match usual {
        Action::Accept => Action::Reject,
        Action::Propose(_) => Action::EndTurn,
        _ => usual,
    }),
    ("always accept", |_, _, usual| if usual == Action::Reject { Action::Accept } else { usual }),
    (
        "auction everything",
        |_, _, usual| if usual == Action::Buy { Action::Decline } else { usual },
    ),
    ("win every auction", |seat, view, usual| match view.decision() {
        Decision::Auction(auction) if auction.highest < view.spendable(seat) => {
            Action::Bid(auction.highest + 1)
        }
        _ => usual,
    }),
];

/// The share of 400 games, in percent, that `player` wins from each seat in turn against three
/// default bots. Level is 25, and luck moves it by about 2.
fn percent_won(player: impl Fn(Seat, &View, &mut dyn RandomSource) -> Action) -> usize {
    let mut rules = Rules::CLASSIC;
    rules.round_limit = Some(1000);
    let is_won = |&number: &u64| {
        let trickster = Seat(number as u8 % 4);
        let bot = |seat, view: &View, rng: &mut dyn RandomSource| match seat == trickster {
            true => player(seat, view, rng),
            false => BuiltinBot::Default.decide(seat, view, rng),
        };
        let game = Game::new(&CLASSIC_BOARD, rules, 4, Generator::stream(number, 0)).unwrap();
        let mut contest = Match::new(game, [bot; 4], Generator::stream(number, 1)).unwrap();
        contest.play(|_| {}).winners.contains(trickster)
    };
    (0..400).filter(is_won).count() / 4
}

#[test]
fn no_trick_in_trading_wins_a_third_of_games() {
    for (name, trick) in TRICKS {
        let won = percent_won(|seat, view, rng| play_trick(*trick, seat, view, rng));
        assert!(won < 33, "{name} wins {won}%");
    }
}

#[test]
fn no_habit_wins_a_third_of_games() {
    for (name, habit) in HABITS {
        let won = percent_won(|seat, view, rng| {
            habit(seat, view, BuiltinBot::Default.decide(seat, view, rng))
        });
        assert!(won < 33, "{name} wins {won}%");
    }
}
