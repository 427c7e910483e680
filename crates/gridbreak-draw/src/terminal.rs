//! Maps as text. Colors are ANSI codes, for the output stream to keep or strip; no meaning rests on them.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use gridbreak::{Action, Cell, Reach, Role, Route, World};

use crate::events::{breaks_wall, roles};
use crate::rounded;

/// Taller maps scroll the answer out of sight.
const MOST_ROWS: usize = 200;

const ROUTE: Style = AnsiColor::Cyan.on_default().bold();
const BROKEN: Style = AnsiColor::Red.on_default().bold();
const ENDPOINT: Style = AnsiColor::Yellow.on_default().bold();

type Glyph = (char, Style);

/// Each kind's own symbol where that is one plain character, and otherwise one for its role.
fn glyphs(world: &World) -> Vec<Glyph> {
    let glyph = |(name, role): (&String, Role)| {
        let own = name.parse().ok().filter(char::is_ascii_graphic);
        match role {
            Role::Floor => ('.', Style::new().dimmed()),
            Role::Wall => ('#', Style::new()),
            Role::Blocked => (if name == "#" { '#' } else { 'X' }, Style::new()),
            Role::Pickup => (own.unwrap_or('+'), AnsiColor::Green.on_default()),
            Role::Gate => (own.unwrap_or('D'), AnsiColor::Magenta.on_default()),
            Role::Hazard => (own.unwrap_or('^'), AnsiColor::Yellow.on_default()),
            _ => (own.unwrap_or('~'), Style::new()),
        }
    };
    world.grid().kinds().iter().zip(roles(world)).map(glyph).collect()
}

/// The map with its endpoints, a route if there is one, and a key; `None` if it does not fit in `width`.
pub fn route(world: &World, start: Cell, goals: &[Cell], route: Option<&Route>, width: usize) -> Option<String> {
    let (grid, glyphs, roles) = (world.grid(), glyphs(world), roles(world));
    if grid.cols() > width || grid.rows() > MOST_ROWS {
        return None;
    }
    let kind = |cell| usize::from(grid.kind(cell).unwrap_or(0));
    let row_of = |row| (0..grid.cols()).map(|col| glyphs[kind(Cell::new(row, col))]).collect::<Vec<_>>();
    let mut lines: Vec<_> = (0..grid.rows()).map(row_of).collect();
    let mut key = vec!["S start", "E goal"];
    for step in route.iter().flat_map(|route| route.steps()) {
        let glyph = &mut lines[step.cell().row][step.cell().col];
        let (new, meaning) = match roles[kind(step.cell())] {
            _ if breaks_wall(world, step) || glyph.1 == BROKEN => (('@', BROKEN), "@ broken wall"),
            Role::Pickup | Role::Gate => ((glyph.0, ROUTE.invert()), "* route"),
            _ if step.action() == Action::Wait || *glyph == ('w', ROUTE) => (('w', ROUTE), "w wait"),
            _ => (('*', ROUTE), "* route"),
        };
        *glyph = new;
        key.extend((!key.contains(&meaning)).then_some(meaning));
    }
    for (cell, symbol) in goals.iter().map(|&goal| (goal, 'E')).chain([(start, 'S')]) {
        *lines.get_mut(cell.row)?.get_mut(cell.col)? = (symbol, ENDPOINT);
    }
    let mut text = String::new();
    for line in lines {
        for run in line.chunk_by(|a, b| a.1 == b.1) {
            let (symbols, style) = (run.iter().map(|glyph| glyph.0).collect::<String>(), run[0].1);
            let _ = write!(text, "{style}{symbols}{style:#}");
        }
        text.push('\n');
    }
    Some(text + &key.join("   ") + "\n")
}

/// The cost of each reachable cell, in columns; `None` if they do not fit in `width`.
pub fn reach(world: &World, reach: &Reach, width: usize) -> Option<String> {
    let (grid, glyphs) = (world.grid(), glyphs(world));
    if grid.cols() > width || grid.rows() > MOST_ROWS {
        return None;
    }
    let column = reach.iter().map(|(_, cost)| rounded(cost).len()).max().unwrap_or(1) + 1;
    let entry = |cell| match (reach.cost(cell), glyphs[usize::from(grid.kind(cell).unwrap_or(0))]) {
        (Some(cost), _) => format!("{ROUTE}{:>column$}{ROUTE:#}", rounded(cost)),
        (None, (symbol, style)) => format!("{style}{symbol:>column$}{style:#}"),
    };
    let line = |row| (0..grid.cols()).map(|col| entry(Cell::new(row, col))).collect::<String>() + "\n";
    (column * grid.cols() <= width).then(|| (0..grid.rows()).map(line).collect())
}
