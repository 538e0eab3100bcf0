//! The game in words and pictures.

use std::io::Write;

use game_patterns::garden::{Event, Garden, Resident, Tagged};
use samples::Fallible;

/// Each cell takes two columns, so a wider field would wrap in most terminals.
const WIDEST_PICTURE: u16 = 60;

pub fn opening(garden: &Garden, out: &mut dyn Write) -> Fallible {
    let (bees, flowers) = (garden.bees().count(), garden.flowers().count());
    let (ticks, size) = (garden.ticks(), garden.size());
    writeln!(
        out,
        "Angry Bees (bees: {bees}, flowers: {flowers}, ticks: {ticks}, field: {size})\n"
    )?;
    picture(garden, out)?;
    writeln!(
        out,
        "\nA strategy is a value, so it can be replaced during play. A flower can replace"
    )?;
    writeln!(out, "how a bee moves, and a schedule replaces what a tag does.")?;
    writeln!(out, "Tagging starts {}.", garden.rules())?;
    Ok(())
}

/// Describes each change of strategy: the garden's tag strategy, or a bee's move strategy.
pub fn strategy_change(event: Event, garden: &Garden, out: &mut dyn Write) -> Fallible {
    match event {
        Event::Switched { tick, rules, .. } => {
            writeln!(out, "Tick {tick:>3}: tagging switches to {rules}")?;
        }
        Event::Tagged(tag @ Tagged { tick, was, .. }) => {
            if let Some(new) = tag.new_movement() {
                let [bee, target] = crate::names(&tag, garden);
                writeln!(out, "Tick {tick:>3}: {bee} tags {target} and turns from {was} to {new}")?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// Describes each steal too.
pub fn any_event(event: Event, garden: &Garden, out: &mut dyn Write) -> Fallible {
    if let Event::Tagged(tag @ Tagged { tick, had, gained, .. }) = event
        && tag.is_steal()
    {
        let [bee, target] = crate::names(&tag, garden);
        writeln!(out, "Tick {tick:>3}: {bee} steals {gained} of {target}'s {had} points")?;
    }
    strategy_change(event, garden, out)
}

pub fn ending(garden: &Garden, out: &mut dyn Write) -> Fallible {
    writeln!(out)?;
    picture(garden, out)?;
    writeln!(out, "\nScoreboard")?;
    for Resident { name, points, movement, .. } in garden.standings() {
        writeln!(out, "  {name:<10} {points:>6}  {movement}")?;
    }
    let winners: Vec<_> = garden.outcome().iter().flatten().map(|bee| bee.name).collect();
    match winners[..] {
        [] => writeln!(out, "\nWith no bees, nobody wins.")?,
        [winner] => writeln!(out, "\n{winner} wins.")?,
        _ => writeln!(out, "\nThe win is shared by {}.", winners.join(", "))?,
    }
    Ok(())
}

fn picture(garden: &Garden, out: &mut dyn Write) -> Fallible {
    let size = garden.size();
    if size.width() > WIDEST_PICTURE {
        return Ok(writeln!(out, "(The field is too wide to draw.)")?);
    }
    let mut rows = vec![vec![['.', ' ']; size.width().into()]; size.height().into()];
    for Resident { name, cell, .. } in garden.flowers() {
        rows[usize::from(cell.y)][usize::from(cell.x)][0] = name.chars().next().unwrap_or('*');
    }
    for (Resident { cell, .. }, number) in garden.bees().zip(1..) {
        let marks = &mut rows[usize::from(cell.y)][usize::from(cell.x)];
        // A bee is drawn beside a flower that it flies over.
        marks[usize::from(marks[0] != '.')] = char::from_digit(number, 10).unwrap_or('B');
    }
    for row in rows {
        writeln!(out, "  {}", String::from_iter(row.concat()).trim_end())?;
    }
    writeln!(out, "  A bee is its number (B past 9), and a flower its initial.")?;
    Ok(())
}
