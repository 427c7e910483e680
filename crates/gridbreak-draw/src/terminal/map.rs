//! A glyph for each cell, and the key that explains them.

use std::collections::HashSet;

use gridbreak::{Cell, Role, World};

use crate::conditions::Conditions;
use crate::lattice::Lattice;
use crate::survey::{Kind, Survey, cells, large_body};
use crate::terminal::glyph::{AVOIDED, BODY, CLOSING, Glyph, LINK_END, meaning};

/// Taller maps scroll the answer out of sight.
const MOST_ROWS: usize = 200;
/// More would make the key longer than the map.
const MOST_TILES_IN_KEY: usize = 24;
const KEY_GAP: &str = "   ";

pub(super) struct Map<'a> {
    pub survey: Survey<'a>,
    glyphs: Vec<Glyph>,
    /// Entries for the key about the map itself. There are none unless it has special rules of movement.
    pub notes: Vec<String>,
}

impl<'a> Map<'a> {
    /// `None` if it cannot fit in `width`, even at one character for each cell.
    pub(super) fn new(world: &'a World, conditions: &'a Conditions, width: usize) -> Option<Self> {
        if world.grid().cols() > width || world.grid().rows() > MOST_ROWS {
            return None;
        }
        let survey = Survey::of(world, conditions);
        let glyphs = cells(world).map(|cell| Glyph::of_tile(survey.at(cell))).collect();
        let notes = tile_notes(&survey);
        let closures = survey.listed_closures().chain(survey.layered_closures());
        let closing: Vec<_> = closures.map(|closure| closure.get_cell()).collect();
        let mut map = Self { survey, glyphs, notes };

        let links = world.rules().get_links().iter();
        map.mark_ground(closing, CLOSING, "closes");
        map.mark_ground(links.flat_map(|link| [link.get_from(), link.get_to()]), LINK_END, "end of a link");
        map.mark_avoided();
        Some(map)
    }

    pub(super) fn get(&self, cell: Cell) -> Glyph {
        self.glyphs[cell.row * self.survey.world.grid().cols() + cell.col]
    }

    /// `None` if the cell is off the map.
    pub(super) fn set(&mut self, cell: Cell, glyph: Glyph) -> Option<()> {
        let grid = self.survey.world.grid();
        grid.contains(cell).then(|| self.glyphs[cell.row * grid.cols() + cell.col] = glyph)
    }

    /// Whether the map is more than bare, level squares, walked by a traveler of one cell.
    pub(super) fn is_special(&self) -> bool {
        let world = self.survey.world;
        let has_heights = world.grid().heights().is_some();
        has_heights || !self.notes.is_empty() || Lattice::of(world) != Lattice::Squares || large_body(world).is_some()
    }

    /// Marks the floor that a large traveler covers on each of these cells.
    pub(super) fn mark_bodies(&mut self, corners: &[Cell]) {
        let world = self.survey.world;
        let Some((rows, cols)) = large_body(world) else { return };
        let covers = |corner: &Cell, cell: &Cell| {
            (corner.row..corner.row + rows).contains(&cell.row) && (corner.col..corner.col + cols).contains(&cell.col)
        };
        let covered = cells(world).filter(|cell| corners.iter().any(|corner| covers(corner, cell)));
        self.mark_ground(covered, BODY, &format!("body, {rows}x{cols}"));
    }

    /// Drops the notes about a symbol that other marks cover wherever it was.
    pub(super) fn drop_hidden_notes(&mut self) {
        let shown: HashSet<char> = self.glyphs.iter().map(|glyph| glyph.symbol).collect();
        self.notes.retain(|note| {
            let mut symbols = note.chars();
            match (symbols.next(), symbols.next()) {
                (Some(symbol), Some(' ')) => shown.contains(&symbol),
                // Thin walls have several symbols, and stand between the cells.
                _ => true,
            }
        });
    }

    fn mark_avoided(&mut self) {
        let avoided: Vec<_> = cells(self.survey.world).filter(|&cell| self.survey.is_avoided(cell)).collect();
        if !avoided.is_empty() {
            self.notes.push(format!("{} avoided", AVOIDED.symbol));
        }
        for cell in avoided {
            self.set(cell, AVOIDED);
        }
    }

    /// Tiles that do something of their own keep their symbols.
    fn mark_ground(&mut self, cells: impl IntoIterator<Item = Cell>, glyph: Glyph, words: &str) {
        let mut is_shown = false;
        for cell in cells {
            let kind = self.survey.at(cell);
            if matches!(kind.role, Role::Floor | Role::Terrain) && !is_landmark(kind) {
                is_shown |= self.set(cell, glyph).is_some();
            }
        }
        if is_shown {
            self.notes.push(format!("{} {words}", glyph.symbol));
        }
    }
}

/// Whether a tile's symbol stays in view under a route.
pub(super) fn is_landmark(kind: &Kind<'_>) -> bool {
    matches!(kind.role, Role::Pickup | Role::Gate) || kind.is_switch() || kind.is_portal()
}

fn tile_notes(survey: &Survey<'_>) -> Vec<String> {
    let note_of = |kind| Some(format!("{} {}", Glyph::of_tile(kind).symbol, meaning(kind)?));
    let mut notes = Vec::new();
    for note in survey.on_map().filter_map(note_of) {
        if notes.len() < MOST_TILES_IN_KEY && !notes.contains(&note) {
            notes.push(note);
        }
    }
    if survey.on_map().any(Kind::has_thin_walls) {
        let symbols = match Lattice::of(survey.world) {
            Lattice::Squares => "|-",
            Lattice::ShiftedRows(_) => "|/\\",
            Lattice::ShiftedCols(_) => "-/\\",
        };
        notes.push(format!("{symbols} thin wall"));
    }
    notes
}

/// The entries on as few lines of `width` as hold them.
pub(super) fn key_lines(entries: &[String], width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.chars().count() + KEY_GAP.len() + entry.chars().count() <= width => {
                line.push_str(KEY_GAP);
                line.push_str(entry);
            }
            _ => lines.push(entry.clone()),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}
