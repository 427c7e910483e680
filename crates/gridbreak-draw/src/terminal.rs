//! Maps as text. Colors are ANSI codes, for the output stream to keep or strip; no meaning rests on them.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use gridbreak::{Action, Cell, Reach, Role, Route, Step, World};

use crate::roles::{breaks_wall, kind_at, roles_by_kind};
use crate::words::rounded;

/// Taller maps scroll the answer out of sight.
const MOST_ROWS: usize = 200;

const ROUTE_STYLE: Style = AnsiColor::Cyan.on_default().bold();
const ENDPOINT_STYLE: Style = AnsiColor::Yellow.on_default().bold();

const START: Glyph = Glyph { symbol: 'S', style: ENDPOINT_STYLE };
const GOAL: Glyph = Glyph { symbol: 'E', style: ENDPOINT_STYLE };
const WALKED: Glyph = Glyph { symbol: '*', style: ROUTE_STYLE };
const WAITED: Glyph = Glyph { symbol: 'w', style: ROUTE_STYLE };
const BROKEN: Glyph = Glyph { symbol: '@', style: AnsiColor::Red.on_default().bold() };

/// How one cell is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Glyph {
    symbol: char,
    style: Style,
}

impl Glyph {
    /// Floor and walls look the same on every map. Other tiles keep their name, if it is one plain character.
    fn of_tile(name: &str, role: Role) -> Self {
        let own_symbol = name.parse().ok().filter(char::is_ascii_graphic);
        let plain = Style::new();
        match role {
            Role::Floor => Self { symbol: '.', style: plain.dimmed() },
            Role::Wall => Self { symbol: '#', style: plain },
            Role::Blocked if name == "#" => Self { symbol: '#', style: plain },
            Role::Blocked => Self { symbol: 'X', style: plain },
            Role::Pickup => Self { symbol: own_symbol.unwrap_or('+'), style: AnsiColor::Green.on_default() },
            Role::Gate => Self { symbol: own_symbol.unwrap_or('D'), style: AnsiColor::Magenta.on_default() },
            Role::Hazard => Self { symbol: own_symbol.unwrap_or('^'), style: AnsiColor::Yellow.on_default() },
            _ => Self { symbol: own_symbol.unwrap_or('~'), style: plain },
        }
    }

    /// This cell after a step onto it. A break or a wait stays in view when the route comes by again.
    fn after_step(self, world: &World, step: Step<'_>, role: Role) -> Self {
        if self == BROKEN || breaks_wall(world, step) {
            BROKEN
        } else if matches!(role, Role::Pickup | Role::Gate) {
            Self { symbol: self.symbol, style: ROUTE_STYLE.invert() }
        } else if self == WAITED || step.action() == Action::Wait {
            WAITED
        } else {
            WALKED
        }
    }

    /// What the key says about a cell of the route.
    fn key_entry(self) -> &'static str {
        if self == BROKEN {
            "@ broken wall"
        } else if self == WAITED {
            "w wait"
        } else {
            "* route"
        }
    }
}

/// The map with its endpoints, a route if there is one, and a key; `None` if it does not fit in `width`.
pub fn route(world: &World, start: Cell, goals: &[Cell], route: Option<&Route>, width: usize) -> Option<String> {
    if !fits(world, width) {
        return None;
    }
    let mut rows = bare_map(world);
    let mut key = vec!["S start", "E goal"];
    if let Some(route) = route {
        let roles = roles_by_kind(world);
        for step in route.steps() {
            let cell = step.cell();
            let glyph = &mut rows[cell.row][cell.col];
            *glyph = glyph.after_step(world, step, roles[kind_at(world, cell)]);
            if !key.contains(&glyph.key_entry()) {
                key.push(glyph.key_entry());
            }
        }
    }
    for goal in goals {
        *rows.get_mut(goal.row)?.get_mut(goal.col)? = GOAL;
    }
    *rows.get_mut(start.row)?.get_mut(start.col)? = START;

    let mut text = String::new();
    for row in rows {
        write_row(&mut text, &row);
    }
    Some(text + &key.join("   ") + "\n")
}

/// The cost of each reachable cell, in columns; `None` if they do not fit in `width`.
pub fn reach(world: &World, reach: &Reach, width: usize) -> Option<String> {
    // Asked first, so that the costs of a large map are never formatted.
    if !fits(world, width) {
        return None;
    }
    let longest_cost = reach.iter().map(|(_, cost)| rounded(cost).len()).max().unwrap_or(1);
    let cell_width = longest_cost + 1;
    if cell_width * world.grid().cols() > width {
        return None;
    }

    let mut text = String::new();
    for (row, glyphs) in bare_map(world).into_iter().enumerate() {
        for (col, Glyph { symbol, style }) in glyphs.into_iter().enumerate() {
            let _ = match reach.cost(Cell::new(row, col)) {
                Some(cost) => write!(text, "{ROUTE_STYLE}{:>cell_width$}{ROUTE_STYLE:#}", rounded(cost)),
                None => write!(text, "{style}{symbol:>cell_width$}{style:#}"),
            };
        }
        text.push('\n');
    }
    Some(text)
}

/// At one character for each cell.
fn fits(world: &World, width: usize) -> bool {
    world.grid().cols() <= width && world.grid().rows() <= MOST_ROWS
}

fn bare_map(world: &World) -> Vec<Vec<Glyph>> {
    let grid = world.grid();
    let mut glyphs_by_kind = Vec::new();
    for (name, role) in grid.kinds().iter().zip(roles_by_kind(world)) {
        glyphs_by_kind.push(Glyph::of_tile(name, role));
    }
    let mut rows = Vec::new();
    for row in 0..grid.rows() {
        rows.push((0..grid.cols()).map(|col| glyphs_by_kind[kind_at(world, Cell::new(row, col))]).collect());
    }
    rows
}

/// Neighbors of one style share their escape codes.
fn write_row(text: &mut String, row: &[Glyph]) {
    for run in row.chunk_by(|left, right| left.style == right.style) {
        let style = run[0].style;
        let symbols: String = run.iter().map(|glyph| glyph.symbol).collect();
        let _ = write!(text, "{style}{symbols}{style:#}");
    }
    text.push('\n');
}
