//! How the game is laid out on the page.

use std::io::{Result, Write};

use game_patterns::monopoly::board::CounterId;
use game_patterns::monopoly::{Event, Seat, View};

use super::narrate::{NAMES, sentence};
use crate::plain;

pub fn opening(view: &View, out: &mut dyn Write) -> Result<()> {
    let (board, players) = (plain(view.board().name()), NAMES[..view.players().len()].join(", "));
    writeln!(out, "Monopoly on the {board} board: {players}")?;
    match view.starter() {
        None => {
            set_up(view, out)?;
            writeln!(out, "\nThe highest throw starts")
        }
        Some(_) if view.is_over() => writeln!(out, "\nThis game is already over"),
        Some(_) => writeln!(out, "\nRound {}, resumed", view.round()),
    }
}

/// What house rules have done before the first throw.
fn set_up(view: &View, out: &mut dyn Write) -> Result<()> {
    let board = view.board();
    for (player, name) in view.players().iter().zip(NAMES) {
        let deeds: Vec<_> = player.deeds().iter().map(|id| plain(&board[id].name)).collect();
        if !deeds.is_empty() {
            writeln!(out, "  {name} is dealt {}", deeds.join(", "))?;
        }
    }
    if view.pot() > 0 {
        writeln!(out, "  The pot starts with {}", plain(&board.money(view.pot())))?;
    }
    if view.rules().lap_before_buying {
        writeln!(out, "  Nobody may buy until they have been round the board")?;
    }
    Ok(())
}

pub fn tell(event: &Event, view: &View, out: &mut dyn Write) -> Result<()> {
    let Some(sentence) = sentence(event, view.board(), &NAMES) else { return Ok(()) };
    match event {
        Event::TurnBegan { .. } | Event::Ended(_) => writeln!(out, "\n{sentence}"),
        _ => writeln!(out, "  {sentence}"),
    }
}

pub fn standings(view: &View, out: &mut dyn Write) -> Result<()> {
    if view.is_over() {
        writeln!(out, "\nStandings")?;
    } else {
        writeln!(out, "\nStandings so far, in round {}", view.round())?;
    }
    for line in view.standings() {
        write!(out, "  {}. {:5}", line.rank, NAMES[line.seat.index()])?;
        let [worth, cash] =
            [line.worth, view.cash(line.seat)].map(|sum| plain(&view.board().money(sum)));
        let deeds = view.deeds(line.seat).len();
        let plural = if deeds == 1 { "" } else { "s" };
        match line.out_in_round {
            Some(round) => writeln!(out, "bankrupt in round {round}")?,
            None => writeln!(out, "worth {worth}: {cash} in cash, {deeds} deed{plural}")?,
        }
    }
    counters(view, out)
}

fn counters(view: &View, out: &mut dyn Write) -> Result<()> {
    for (id, counter) in (0..).map(CounterId).zip(view.board().counters()) {
        let own = |seat: Seat| format!("{} {}", NAMES[seat.index()], view.counter(id, seat));
        let counts = if counter.shared {
            view.counter(id, view.turn()).to_string()
        } else {
            view.living().iter().map(own).collect::<Vec<_>>().join(", ")
        };
        writeln!(out, "{}: {counts}", plain(&counter.name))?;
    }
    Ok(())
}
