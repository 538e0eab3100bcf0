//! How the game is laid out on the page.

use std::io::{Result, Write};

use game_patterns::monopoly::{Event, View};

use crate::common::plain;
use crate::narrate::{NAMES, sentence};

pub fn opening(view: &View, out: &mut dyn Write) -> Result<()> {
    let (board, players) = (plain(view.board().name()), NAMES[..view.players().len()].join(", "));
    writeln!(out, "Monopoly on the {board} board: {players}")?;
    match view.starter() {
        None => writeln!(out, "\nThe highest throw starts"),
        Some(_) if view.is_over() => writeln!(out, "\nThis game is already over"),
        Some(_) => writeln!(out, "\nRound {}, resumed", view.round()),
    }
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
        let (cash, deeds) = (view.cash(line.seat), view.deeds(line.seat).len());
        let plural = if deeds == 1 { "" } else { "s" };
        match line.out_in_round {
            Some(round) => writeln!(out, "bankrupt in round {round}")?,
            None => writeln!(out, "worth ${}: ${cash} in cash, {deeds} deed{plural}", line.worth)?,
        }
    }
    Ok(())
}
