//! Everything that is drawn or told, and the moves that a person can type.

use std::collections::{BTreeSet, HashSet};
use std::io::{self, Write};

use game_patterns::play::{Audience, Color, Label, Scene, Show, Tile};
use game_patterns::strategy::{Cell, Layer, Map, Terrain};

use crate::level::Level;
use crate::rules::{ACTION_COST, Action, Dungeon, Event, Outcome, Style};
use crate::things::{Kind, SIGHT, Stat, Thing};

const COMPASS: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

impl Show for Dungeon {
    const TITLE: &str = "The dungeon";
    const RULES: &str = "\
Get the hero (@) to the stairs (>) alive, before the torch burns out. Every action uses 1 of the \
torch. Step into a monster to strike it, or onto an item to use it. A change of stance takes half \
a turn:
  attack   your attacks do 4 more damage, and so do the attacks that hit you
  defence  your attacks do 4 less damage, and so do the attacks that hit you
  normal   no change to either";
    const MOVE_TEXT: Option<&str> = Some("n, ne, e, se, s, sw, w or nw to step, a stance, or wait");

    /// Floor that is out of sight is left blank.
    fn scene(&self, _: Audience) -> Scene {
        let Some(hero) = self.hero() else { return Scene::new() };
        let (field, terrain) = (&self.field, self.field.terrain());
        let lit = HashSet::<Cell>::from_iter(terrain.field_of_view(hero.position, SIGHT));
        let stairs = |text: &str| Tile::new(text).with_color(Color::Green);
        let map = rows(terrain, |cell| {
            let on = |&layer| field.get(field.grid().at(cell, layer)?);
            match Layer::ALL.iter().rev().find_map(on).map(|thing| thing.character) {
                _ if terrain.get(cell).is_wall() => Tile::new('#').with_color(Color::Gray),
                Some(thing) if lit.contains(&cell) => {
                    Tile::new(thing.symbol).with_color(color(thing))
                }
                _ if cell == self.stairs => stairs(">"),
                _ => Tile::new(if lit.contains(&cell) { '.' } else { ' ' }),
            }
        });

        let mut named = BTreeSet::new();
        let in_sight = field.iter().filter(|it| lit.contains(&it.position)).map(|it| it.character);
        let legend = in_sight.filter(|thing| named.insert(&thing.name)).map(|thing| {
            Tile::new(format!("{} {}", thing.symbol, thing.name)).with_color(color(thing))
        });
        let legend = legend.chain([stairs("> stairs"), "# wall".into(), ". floor".into()]);

        let sheet = &hero.character.sheet;
        let health = format!("Health {}/{}", hero.character.health(), sheet.value(&Stat::Health));
        let mut status = vec![health, format!("torch {}", self.torch)];
        status.extend(sheet.stance().map(|stance| stance.name.clone()));
        status.extend(sheet.conditions().map(|condition| condition.name.clone()));
        let turns = self.timeline.preview_with_costs(8 * self.timeline.len(), |_| ACTION_COST);
        let seen =
            turns.filter_map(|turn| field.get(*turn.id)).filter(|it| lit.contains(&it.position));
        let order: String = seen.take(8).map(|creature| creature.character.symbol).collect();
        let status = format!("{}. Next turns: {order}", status.join(", "));
        Scene::new().grid(map).row("Legend", legend).text(status)
    }

    fn label(&self, &action: &Action) -> Label {
        match action {
            Action::Step(_) => {
                let way = COMPASS.into_iter().find(|way| self.parse(0, way) == Some(action));
                Label::new(way.unwrap_or("step"))
            }
            Action::Wait => Label::new("wait"),
            Action::Adopt(style) => Label::new(format!("{style:?}").to_lowercase()),
        }
    }

    fn tell(&self, event: &Event, _: Audience) -> Option<String> {
        Some(match event {
            Event::Hit { attacker, target, damage: 0 } => {
                format!("The {target} blocks the {attacker}.")
            }
            Event::Hit { attacker, target, damage } => {
                format!("The {attacker} hits the {target} for {damage}.")
            }
            Event::Gained { name, condition } => format!("The {name} gets {condition}."),
            Event::Adopted(style) => format!("The hero takes the {style:?} stance."),
            Event::Died { name } => format!("The {name} dies."),
        })
    }

    fn ending(&self, _: Audience) -> String {
        String::from(match self.outcome() {
            Some(Outcome::Escaped) => "The hero escapes down the stairs.",
            Some(Outcome::Slain) => "The dungeon keeps another hero.",
            _ => "The torch goes out, and the hero is lost in the dark.",
        })
    }

    fn parse(&self, _: usize, typed: &str) -> Option<Action> {
        let Cell { x, y } = self.hero()?.position;
        let way = |less, more| i16::from(typed.contains(more)) - i16::from(typed.contains(less));
        Some(match typed {
            // A step past the top or the left wraps to a cell off the map, which is refused.
            _ if COMPASS.contains(&typed) => Action::Step(Cell::new(
                x.wrapping_add_signed(way('w', 'e')),
                y.wrapping_add_signed(way('n', 's')),
            )),
            "." => Action::Wait,
            "attack" | "a" => Action::Adopt(Style::Attack),
            "defence" | "defense" | "d" => Action::Adopt(Style::Defence),
            "normal" => Action::Adopt(Style::Normal),
            _ => return None,
        })
    }
}

fn color(thing: &Thing) -> Color {
    match thing.kind {
        Kind::Hero => Color::Yellow,
        Kind::Monster => Color::Red,
        Kind::Item => Color::Cyan,
    }
}

pub fn draw_route(Level { terrain, start, stairs }: &Level, out: &mut dyn Write) -> io::Result<()> {
    let path = terrain.path(*start, *stairs);
    let steps: HashSet<_> = path.iter().flat_map(|path| &path.steps).collect();
    let map = rows(terrain, |cell| match cell {
        _ if terrain.get(cell).is_wall() => '#',
        _ if cell == *start => '@',
        _ if cell == *stairs => '>',
        _ if steps.contains(&cell) => '*',
        _ => '.',
    });
    map.into_iter().try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))?;
    if path.is_ok() { writeln!(out, "{} steps", steps.len()) } else { writeln!(out, "no route") }
}

fn rows<T>(terrain: &Terrain, draw: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
    let row = |y| (0..terrain.size().width()).map(|x| draw(Cell::new(x, y))).collect();
    (0..terrain.size().height()).map(row).collect()
}
