//! What the foot of the screen asks, and the keys that answer it. Only legal actions are offered.

use game_patterns::monopoly::status::Status;
use game_patterns::monopoly::{Action, Auction, Debt, Decision, Party, Refusal, Seat, SquareId};

use crate::app::{App, Mode, RAISE};
use crate::table::Table;
use crate::trade::Draft;
use crate::words::{self, money, square_name};

pub struct Prompt {
    pub question: String,
    pub detail: String,
    pub keys: Vec<(&'static str, String)>,
}

impl Prompt {
    fn new(question: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { question: question.into(), detail: detail.into(), keys: Vec::new() }
    }

    fn key(self, key: &'static str, effect: impl Into<String>) -> Self {
        self.key_if(true, key, effect)
    }

    fn key_if(mut self, offered: bool, key: &'static str, effect: impl Into<String>) -> Self {
        self.keys.extend(offered.then(|| (key, effect.into())));
        self
    }
}

pub fn prompt(app: &App) -> Prompt {
    let table = &app.table;
    match app.mode {
        Mode::Play => match (table.person_to_move(), table.game().decider()) {
            (Some(seat), _) => decision(app, seat),
            (None, Some(bot)) => {
                let name = table.name(bot);
                let news = if app.paused {
                    format!("Paused before {name}'s move")
                } else {
                    format!("{name} is playing")
                };
                Prompt::new(news, "")
                    .key("enter", "next move")
                    .key("p", if app.paused { "play on" } else { "pause" })
                    .key("+-", "speed")
            }
            (None, None) => Prompt::new(words::result(table), "").key("q", "quit"),
        },
        Mode::Browse(square) => {
            Prompt::new(words::heading(table, square), words::terms(table.view(), square))
                .key("→", "next square")
                .key("←", "previous")
                .key("esc", "back")
        }
        Mode::Deeds { owner, row } => managing(table, owner, row),
        Mode::Trade(draft) => trading(table, &draft),
        Mode::Log { .. } => Prompt::new("Log", "").key("↑↓", "scroll").key("esc", "back"),
        Mode::Help => Prompt::new("Help", "").key("any key", "back"),
        Mode::Quitting | Mode::Quit => Prompt::new("Save the game before you quit?", "")
            .key("y", "save and quit")
            .key("n", "quit without saving")
            .key("esc", "play on"),
    }
}

fn decision(app: &App, seat: Seat) -> Prompt {
    let (table, view) = (&app.table, app.table.view());
    let (name, may) = (table.name(seat), |action| view.check(&action).is_ok());
    let status = view.player(seat).map(|player| player.status());
    let prompt = match (*view.decision(), status) {
        (Decision::Opening, _) => {
            let detail = "The highest throw starts. Your keys are always on the line below.";
            Prompt::new(format!("{name}: throw to see who starts"), detail).key("enter", "throw")
        }
        (Decision::Throw, Some(Status::Prisoner(prisoner))) => {
            let (fine, tries) = (view.rules().jail_fine, prisoner.misses + 1);
            let cost =
                if fine > 0 { format!(", for {}", money(view, fine)) } else { String::new() };
            let detail =
                format!("A double frees you. This is try {tries}; after 3 you leave{cost}.");
            Prompt::new(format!("{name}: you are in jail"), detail)
                .key("enter", "throw")
                .key_if(may(Action::PayFine), "f", format!("pay {}", money(view, fine)))
                .key_if(may(Action::UseJailCard), "c", "use card")
        }
        (Decision::Throw, Some(Status::Free(free))) if free.doubles > 0 => {
            Prompt::new(format!("{name}: a double, so throw again"), "").key("enter", "throw")
        }
        (Decision::Throw, _) => {
            Prompt::new(format!("{name}: your throw"), "").key("enter", "throw")
        }
        (Decision::Buy(square), _) => {
            let price = money(view, view.board().deed(square).map_or(0, |deed| deed.price));
            let question = format!("{name}: buy {} for {price}?", square_name(view, square));
            let detail = match view.check(&Action::Buy) {
                Ok(()) => words::terms(view, square),
                Err(refusal) => words::refusal(table, refusal),
            };
            Prompt::new(question, detail)
                .key_if(may(Action::Buy), "y", format!("buy for {price}"))
                .key("n", if view.holds_auctions() { "auction it" } else { "leave it" })
        }
        (Decision::Auction(auction), _) => bidding(app, seat, &auction),
        (Decision::Debt(debt), _) => {
            let ruined = may(Action::DeclareBankruptcy);
            let detail = if ruined {
                "Selling and mortgaging all you have would not cover it."
            } else {
                "Sell, mortgage or trade. The debt is paid as soon as you have the cash."
            };
            Prompt::new(owing(table, &debt), detail).key_if(ruined, "x", "go bankrupt")
        }
        (Decision::Offer(offer), _) => {
            let question = format!("{name}: accept {}'s offer?", table.name(offer.proposer));
            Prompt::new(question, words::stakes(table, offer.proposer, &offer.trade))
                .key("y", "accept")
                .key("n", "reject")
                .key("t", "see it in full")
        }
        (Decision::Question(question), _) => {
            Prompt::new(format!("{name}: choose {}", words::asker(view, question.asker)), "")
                .key("1-9", "take that reply")
                .key("↑↓", "mark one")
                .key("y", "take the marked reply")
        }
        (Decision::Redeem(_), _) => {
            let detail = "Lift their mortgages now and you pay no more interest.";
            Prompt::new(format!("{name}: your new deeds are mortgaged"), detail)
                .key("enter", "leave them mortgaged")
        }
        _ => Prompt::new(format!("{name}: end your turn when you are ready"), "")
            .key("enter", "end turn"),
    };

    let legal = view.legal_actions();
    let chores = ["build", "sell", "mortgage", "lift"].into_iter().filter(|&chore| {
        legal.iter().any(|action| match action {
            Action::Build(_) => chore == "build",
            Action::Sell(_) => chore == "sell",
            Action::Mortgage(_) => chore == "mortgage",
            Action::Lift(_) => chore == "lift",
            _ => false,
        })
    });
    let chores = chores.collect::<Vec<_>>().join("/");
    prompt.key_if(!chores.is_empty(), "d", chores).key_if(app.blank_trade().is_ok(), "t", "trade")
}

fn bidding(app: &App, seat: Seat, auction: &Auction) -> Prompt {
    let (table, bid) = (&app.table, app.bid(auction));
    let view = table.view();
    let price = money(view, view.board().deed(auction.square).map_or(0, |deed| deed.price));
    let lead = match auction.leader {
        Some(leader) => format!("{} bids {}", table.name(leader), money(view, auction.highest)),
        None => "No bids yet".into(),
    };
    let lot = square_name(view, auction.square);
    let question = format!("{}: auction. {lead} for {lot} (price {price})", table.name(seat));
    let can_bid = view.check(&Action::Bid(auction.highest + 1)).is_ok();
    Prompt::new(question, words::terms(view, auction.square))
        .key_if(can_bid, "y", format!("bid {}", money(view, bid)))
        .key("n", "drop out")
        .key_if(can_bid, "↑↓", format!("±{}", money(view, RAISE)))
        .key_if(can_bid, "0-9", "type a bid")
}

fn owing(table: &Table, debt: &Debt) -> String {
    let creditor = match debt.creditor {
        Party::Player(seat) => table.name(seat),
        Party::Bank | Party::Pot => "the bank",
    };
    let view = table.view();
    let short = debt.amount.saturating_sub(view.spendable(debt.debtor));
    let (owed, short) = (money(view, debt.amount), money(view, short));
    format!("{}: you owe {creditor} {owed}, and are {short} short", table.name(debt.debtor))
}

/// What the person could do to a deed now, each with its key and its price.
pub fn deed_keys(table: &Table, square: SquareId) -> Vec<(&'static str, String)> {
    let view = table.view();
    let (Some(deed), Some(_)) = (view.board().deed(square), table.person_to_move()) else {
        return Vec::new();
    };
    let options = [
        (
            Action::Build(square),
            "b",
            format!("build -{}", money(view, deed.house_cost().unwrap_or(0))),
        ),
        (Action::Sell(square), "k", format!("sell +{}", money(view, deed.house_refund()))),
        (Action::Mortgage(square), "m", format!("mortgage +{}", money(view, deed.mortgage()))),
        (Action::Lift(square), "m", format!("lift -{}", money(view, view.lifting_cost(square)))),
    ];
    let legal = options.into_iter().filter(|(action, ..)| view.check(action).is_ok());
    legal.map(|(_, key, effect)| (key, effect)).collect()
}

fn managing(table: &Table, owner: Seat, row: usize) -> Prompt {
    let view = table.view();
    let square = view.deeds(owner).iter().nth(row);
    let question = match view.decision() {
        Decision::Debt(debt) if debt.debtor == owner => owing(table, debt),
        _ => words::means(table, owner),
    };
    let detail = square.map(|square| words::terms(view, square)).unwrap_or_default();
    let keys = square.map(|square| deed_keys(table, square)).unwrap_or_default();
    Prompt { question, detail, keys }.key("↑↓", "choose").key("←→", "player").key("esc", "back")
}

fn trading(table: &Table, draft: &Draft) -> Prompt {
    let (name, partner) = (table.name(draft.seat), table.name(draft.trade.partner));
    let stakes = words::stakes(table, draft.seat, &draft.trade);
    if let Decision::Offer(_) = table.game().decision() {
        return Prompt::new(format!("{name}: accept {partner}'s offer?"), stakes)
            .key("y", "accept")
            .key("n", "reject")
            .key("arrows", "scroll")
            .key("esc", "back");
    }
    let verdict = table.view().check(&Action::Propose(draft.trade));
    let detail = match verdict {
        Ok(()) => stakes,
        Err(Refusal::EmptyTrade) => {
            "Tick deeds on either side, or type a sum of cash there.".into()
        }
        Err(refusal) => format!("✗ {}", words::refusal(table, refusal)),
    };
    Prompt::new(format!("{name}: trade with {partner}"), detail)
        .key("arrows", "move")
        .key("space", "tick")
        .key("0-9", "cash")
        .key_if(table.view().living().len() > 2, "tab", "partner")
        .key_if(verdict.is_ok(), "enter", "propose")
        .key("esc", "cancel")
}
