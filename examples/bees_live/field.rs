//! The picture of the field.

use game_patterns::garden::{Cell, Movement, Resident, presets};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use samples::terminal::text::{FAINT, panel, scroll};

use crate::app::{App, initial};

/// A flower with this many points stands out.
const RICH: u32 = presets::ALPHA_MIN_POINTS;

pub fn colour(movement: Movement) -> Color {
    Color::Indexed(match movement {
        Movement::Random => 177,
        Movement::Greedy => 214,
        Movement::Alpha => 39,
        _ => 246,
    })
}

/// Where the field's cells fall on the screen. They grow with the window, and a field that is too
/// large for it scrolls to follow the picked bee.
struct Lens {
    area: Rect,
    first: Cell,
    cell_width: u16,
    cell_height: u16,
}

impl Lens {
    fn new(app: &App, room: Rect) -> Self {
        let size = app.garden.size();
        let (cell_width, cell_height) =
            ((room.width / size.width()).max(2), (room.height / size.height()).max(1));
        let columns = size.width().min(room.width / cell_width);
        let rows = size.height().min(room.height / cell_height);
        let bee = app.picked_bee().map_or(Cell::default(), |bee| bee.cell);
        let first =
            |at: u16, len: u16, room: u16| scroll(at.into(), len.into(), room.into()) as u16;
        Self {
            area: room.centered(
                Constraint::Length(columns * cell_width),
                Constraint::Length(rows * cell_height),
            ),
            first: Cell::new(
                first(bee.x, size.width(), columns),
                first(bee.y, size.height(), rows),
            ),
            cell_width,
            cell_height,
        }
    }

    /// The top row of a cell, if it is in view.
    fn place(&self, cell: Cell) -> Option<Rect> {
        let x = self.area.x + cell.x.checked_sub(self.first.x)? * self.cell_width;
        let y = self.area.y + cell.y.checked_sub(self.first.y)? * self.cell_height;
        self.area.contains((x, y).into()).then_some(Rect::new(x, y, self.cell_width, 1))
    }
}

/// Explains two of the labels on the field.
fn legend(app: &App) -> String {
    let bee = app.picked_bee().map(|bee| {
        format!(" {}{} is {}, {} ", initial(bee.movement), app.picked + 1, bee.name, bee.movement)
    });
    let flower = app.garden.flowers().next().map(|Resident { name, points, .. }| {
        format!(" {name:.1}{points} is {name}, worth {points} ")
    });
    bee.into_iter().chain(flower).collect::<Vec<_>>().join("·")
}

pub fn draw(app: &App, frame: &mut Frame, area: Rect) {
    let lens = Lens::new(app, panel("").inner(area));
    let size = app.garden.size();
    let whole = [Cell::new(0, 0), Cell::new(size.width() - 1, size.height() - 1)];
    let title = match app.picked_bee() {
        Some(bee) if whole.iter().any(|&corner| lens.place(corner).is_none()) => {
            format!("Field: the part around {}", bee.name)
        }
        _ => "Field".into(),
    };
    let legend = Line::styled(legend(app), FAINT);
    frame.render_widget(panel(title).title_bottom(legend.centered()), area);

    let buffer = frame.buffer_mut();
    for &(cell, movement) in app.trails.iter().flatten() {
        if let Some(place) = lens.place(cell) {
            buffer.set_string(place.x, place.y, "·", colour(movement));
        }
    }
    // A label may extend into the next cell if that is empty, or else it ends in a plus.
    let mut label = |cell: Cell, letter: char, number: u32, style: Style| {
        let Some(place) = lens.place(cell) else { return };
        let next = Cell::new(cell.x + 1, cell.y);
        let may_spill = lens.place(next).is_some() && app.garden.iter().all(|it| it.cell != next);
        let text = format!("{letter}{number}");
        let fits = may_spill || text.len() <= place.width.into();
        let text = if fits { text } else { format!("{letter}+") };
        buffer.set_string(place.x, place.y, text, Style::reset().patch(style));
    };
    let mut names = Vec::new();
    for flower in app.garden.flowers() {
        let style = if flower.points >= RICH { Style::new().green().bold() } else { FAINT };
        if app.garden.bees().all(|bee| bee.cell != flower.cell) {
            label(flower.cell, flower.name.chars().next().unwrap_or('*'), flower.points, style);
        }
        names.extend(lens.place(flower.cell).map(|place| (place, flower.name)));
    }
    for (place, bee) in app.garden.bees().enumerate() {
        let style = Style::new().fg(colour(bee.movement)).bold().reversed();
        let style = if place == app.picked { style.underlined() } else { style };
        label(bee.cell, initial(bee.movement), place as u32 + 1, style);
    }

    if lens.cell_height > 1 {
        // From the left, so that a long name is covered by its neighbour's name.
        names.sort_by_key(|(place, _)| place.x);
        for (place, name) in names {
            let room = lens.area.right() - place.x;
            if place.x > lens.area.x {
                buffer[(place.x - 1, place.y + 1)].reset();
            }
            buffer.set_stringn(place.x, place.y + 1, name, room.into(), FAINT);
        }
    }
    if let Some(place) = app.picked_bee().and_then(|bee| lens.place(bee.cell)) {
        let before = &mut buffer[(place.x - 1, place.y)];
        if !before.symbol().starts_with(char::is_alphanumeric) {
            before.set_symbol("▸").set_style(Style::reset().bold());
        }
    }
}
