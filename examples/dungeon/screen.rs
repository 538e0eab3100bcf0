//! Everything that is drawn or told.

use std::collections::HashSet;
use std::fmt;
use std::io::{self, Write};

use game_patterns::strategy::{Cell, Layer, Map, Terrain};
use game_patterns_files::inert;

use crate::level::Level;
use crate::rules::{ACTION_COST, Dungeon, Event, Outcome};
use crate::things::{SIGHT, Stat};

/// Floor that is out of sight is left blank.
pub fn draw(game: &Dungeon, out: &mut dyn Write) -> io::Result<()> {
    let Some(hero) = game.hero() else { return Ok(()) };
    let (field, terrain) = (&game.field, game.field.terrain());
    let lit = HashSet::<Cell>::from_iter(terrain.field_of_view(hero.position, SIGHT));
    writeln!(out)?;
    draw_map(terrain, out, |cell| {
        let top =
            Layer::ALL.iter().rev().find_map(|&layer| field.get(field.grid().at(cell, layer)?));
        match top {
            Some(thing) if lit.contains(&cell) => thing.character.symbol,
            _ if cell == game.stairs => '>',
            _ if lit.contains(&cell) => '.',
            _ => ' ',
        }
    })?;

    let sheet = &hero.character.sheet;
    let health = format!("Health {}/{}", hero.character.health(), sheet.value(&Stat::Health));
    let mut status = vec![health, format!("torch {}", game.torch)];
    status.extend(sheet.stance().map(|stance| stance.name.clone()));
    status.extend(sheet.conditions().map(|condition| condition.name.clone()));
    let turns = game.timeline.preview_with_costs(8 * game.timeline.len(), |_| ACTION_COST);
    let seen = turns.filter_map(|turn| field.get(*turn.id)).filter(|it| lit.contains(&it.position));
    let order: String = seen.take(8).map(|creature| creature.character.symbol).collect();
    writeln!(out, "{}", inert(&format!("{}. Turns: {order}", status.join(", "))))
}

pub fn draw_route(Level { terrain, start, stairs }: &Level, out: &mut dyn Write) -> io::Result<()> {
    let path = terrain.path(*start, *stairs);
    let steps: HashSet<_> = path.iter().flat_map(|path| &path.steps).collect();
    draw_map(terrain, out, |cell| match cell {
        _ if cell == *start => '@',
        _ if cell == *stairs => '>',
        _ if steps.contains(&cell) => '*',
        _ => '.',
    })?;
    if path.is_ok() { writeln!(out, "{} steps", steps.len()) } else { writeln!(out, "no route") }
}

fn draw_map(
    terrain: &Terrain,
    out: &mut dyn Write,
    floor: impl Fn(Cell) -> char,
) -> io::Result<()> {
    for y in 0..terrain.size().height() {
        let cells = (0..terrain.size().width()).map(|x| Cell::new(x, y));
        let row = cells.map(|cell| if terrain.get(cell).is_wall() { '#' } else { floor(cell) });
        writeln!(out, "{}", inert(&row.collect::<String>()))?;
    }
    Ok(())
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&inert(&match self {
            Self::Hit { attacker, target, damage: 0 } => {
                format!("The {target} blocks the {attacker}.")
            }
            Self::Hit { attacker, target, damage } => {
                format!("The {attacker} hits the {target} for {damage}.")
            }
            Self::Gained { name, condition } => format!("The {name} gets {condition}."),
            Self::Adopted(style) => format!("The hero takes the {style:?} stance."),
            Self::Died { name } => format!("The {name} dies."),
        }))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Escaped => "The hero escapes down the stairs.",
            Self::Slain => "The dungeon keeps another hero.",
            Self::Benighted => "The torch goes out, and the hero is lost in the dark.",
        })
    }
}
