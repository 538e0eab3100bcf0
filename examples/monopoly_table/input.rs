//! What each key does. A key only asks for an action: whether it is legal is for the game to say.

use game_patterns::monopoly::limits::MAX_MONEY;
use game_patterns::monopoly::{Action, Decision, Money, Seat, SquareId};
use ratatui::crossterm::event::KeyCode::{
    self, Backspace, Char, Down, Enter, Esc, Left, PageDown, PageUp, Right, Tab, Up,
};

use crate::app::{App, Mode, RAISE};
use crate::trade::{Draft, Side};

const PAGE: isize = 10;

pub fn press(app: &mut App, key: KeyCode) {
    app.notice = None;
    match (app.mode, key) {
        (Mode::Quit, _) => {}
        (Mode::Help, _) | (_, Esc) => app.mode = Mode::Play,
        (Mode::Quitting, _) => quitting(app, key),
        (_, Char('q')) if app.is_worth_saving() => app.mode = Mode::Quitting,
        (_, Char('q')) => app.mode = Mode::Quit,
        (_, Char('?')) => app.mode = Mode::Help,
        (Mode::Trade(draft), _) => trading(app, draft, key),
        (_, Char('u')) => app.undo(),
        (_, Char('s')) => app.save(),
        (Mode::Deeds { owner, row }, _) => managing(app, owner, row, key),
        (Mode::Log { .. }, Char('l')) => app.mode = Mode::Play,
        (Mode::Log { back }, _) => {
            let oldest = app.table.moves().len().saturating_sub(1);
            app.mode = Mode::Log { back: back.saturating_add_signed(-rows(key)).min(oldest) };
        }
        (Mode::Browse(square), Left | Right | Up | Down | PageUp | PageDown) => {
            let steps = rows(key) + isize::from(key == Right) - isize::from(key == Left);
            let squares = app.table.view().board().squares().len();
            app.mode = Mode::Browse(SquareId(wrap_round(square.index(), steps, squares) as u8));
        }
        (Mode::Browse(_), Enter | Char(' ')) => app.mode = Mode::Play,
        (Mode::Play | Mode::Browse(_), _) => {
            app.mode = Mode::Play;
            playing(app, key);
        }
    }
}

fn playing(app: &mut App, key: KeyCode) {
    let is_person = app.table.person_to_move().is_some();
    match (key, *app.table.game().decision()) {
        (Char('r'), _) => app.redo(),
        (Char('h'), _) => app.ask_for_hint(),
        (Char('l'), _) => app.mode = Mode::Log { back: 0 },
        (Char('d' | 'm'), _) => app.mode = Mode::Deeds { owner: app.viewer(), row: 0 },
        (Char('t'), _) => app.open_trade(),
        (Char('p'), _) => app.paused = !app.paused,
        (Char('+' | '='), _) => app.change_speed(1),
        (Char('-'), _) => app.change_speed(-1),
        (Char('a'), _) => app.follow_advice(),
        (Left | Right, _) => app.mode = Mode::Browse(app.focus()),
        (Enter | Char(' '), _) if !is_person => app.follow_advice(),

        (Char('f'), _) => app.act(Action::PayFine),
        (Char('c'), _) => app.act(Action::UseJailCard),
        (Char('x'), _) => app.act(Action::DeclareBankruptcy),
        (Char('y'), Decision::Question(_)) => app.reply(app.reply_row),
        (Char(digit @ '1'..='9'), Decision::Question(_)) => {
            app.reply(digit as usize - '1' as usize)
        }
        (Up | Down, Decision::Question(_)) if is_person => {
            app.reply_row =
                wrap_round(app.reply_row, rows(key), app.table.view().replies().count());
        }
        (Char('y'), Decision::Offer(_)) => app.act(Action::Accept),
        (Char('n'), Decision::Offer(_)) => app.act(Action::Reject),
        (Char('y'), Decision::Auction(auction)) => app.act(Action::Bid(app.bid(&auction))),
        (Char('n'), Decision::Auction(_)) => app.act(Action::Pass),
        (Char('y'), _) => app.act(Action::Buy),
        (Char('n'), _) => app.act(Action::Decline),
        (Enter, Decision::Auction(auction)) if app.typed_bid.is_some() => {
            app.act(Action::Bid(app.bid(&auction)));
        }
        (Up | Down, Decision::Auction(auction)) if is_person => {
            let bid = app.bid(&auction);
            let bid = if key == Up { bid + RAISE } else { bid.saturating_sub(RAISE) };
            app.typed_bid = Some(bid.max(auction.highest + 1));
        }
        (Char('0'..='9') | Backspace, Decision::Auction(_)) if is_person => {
            app.typed_bid = Some(typed(app.typed_bid.unwrap_or(0), key)).filter(|&bid| bid > 0);
        }

        // Enter never buys or accepts anything, so that it is safe to hold down.
        (Enter | Char(' '), Decision::Buy(_) | Decision::Auction(_) | Decision::Offer(_)) => {
            app.refuse("This one is your choice: press y or n.");
        }
        (Enter | Char(' '), Decision::Question(_)) => {
            app.refuse("This one is your choice: press a reply's number.");
        }
        (Enter | Char(' '), Decision::Debt(debt)) => {
            app.mode = Mode::Deeds { owner: debt.debtor, row: 0 };
        }
        (Enter | Char(' '), Decision::Redeem(_)) => app.act(Action::KeepMortgages),
        (Enter | Char(' '), Decision::EndTurn) => app.act(Action::EndTurn),
        (Enter | Char(' '), _) => app.act(Action::Throw),
        (Up | Down, _) => app.mode = Mode::Browse(app.focus()),
        _ => {}
    }
}

fn managing(app: &mut App, owner: Seat, row: usize, key: KeyCode) {
    let view = app.table.view();
    let deeds = view.deeds(owner);
    match (key, deeds.iter().nth(row)) {
        (Char('d') | Enter, _) => app.mode = Mode::Play,
        (Char('t'), _) => app.open_trade(),
        (Char('b'), Some(deed)) => app.act(Action::Build(deed)),
        (Char('k'), Some(deed)) => app.act(Action::Sell(deed)),
        (Char('m'), Some(deed)) if view.title(deed).is_mortgaged() => app.act(Action::Lift(deed)),
        (Char('m'), Some(deed)) => app.act(Action::Mortgage(deed)),
        (Left | Right | Tab, _) => {
            let next =
                wrap_round(owner.index(), if key == Left { -1 } else { 1 }, view.players().len());
            app.mode = Mode::Deeds { owner: Seat(next as u8), row: 0 };
        }
        (_, Some(_)) => {
            app.mode = Mode::Deeds { owner, row: wrap_round(row, rows(key), deeds.len()) };
        }
        (_, None) => {}
    }
}

fn trading(app: &mut App, mut draft: Draft, key: KeyCode) {
    let view = app.table.view();
    let answering = matches!(view.decision(), Decision::Offer(_));
    match key {
        Left => draft.go_to(view, Side::Give, draft.row),
        Right => draft.go_to(view, Side::Take, draft.row),
        Up | Down | PageUp | PageDown => {
            draft.go_to(view, draft.side, draft.row.saturating_add_signed(rows(key)));
        }
        Char('y') if answering => return app.act(Action::Accept),
        Char('n') if answering => return app.act(Action::Reject),
        _ if answering => {}
        Enter => return app.act(Action::Propose(draft.trade)),
        Tab => draft.next_partner(view),
        Char(' ') => draft.toggle(view),
        Char('0'..='9') | Backspace => draft.edit_cash(|cash| typed(cash, key)),
        _ => {}
    }
    app.mode = Mode::Trade(draft);
}

fn quitting(app: &mut App, key: KeyCode) {
    match key {
        Char('y' | 's') => app.save(),
        Char('n') => app.unsaved = false,
        _ => {}
    }
    if !app.unsaved {
        app.mode = Mode::Quit;
    }
}

/// How far a key moves down a list.
fn rows(key: KeyCode) -> isize {
    match key {
        Up => -1,
        Down => 1,
        PageUp => -PAGE,
        PageDown => PAGE,
        _ => 0,
    }
}

fn wrap_round(from: usize, steps: isize, len: usize) -> usize {
    (from as isize + steps).rem_euclid(len as isize) as usize
}

/// A sum, after a digit or Backspace.
fn typed(sum: Money, key: KeyCode) -> Money {
    match key.as_char().and_then(|letter| letter.to_digit(10)) {
        Some(digit) => (sum * 10 + Money::from(digit)).min(MAX_MONEY),
        None => sum / 10,
    }
}
