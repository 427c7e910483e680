//! The colored patches of a picture. People mark the ends of a maze with them, and most colors are as dark as walls.

use std::collections::BTreeSet;
use std::num::NonZeroU8;

use gridbreak::{Cell, Grid, World};

use crate::error::Error;

/// A hue is kept in steps of this many degrees.
const DEGREES_PER_STEP: f64 = 2.0;
const STEPS: u8 = 180;
/// Hues within this many steps are one color. The rim of a dot, or a JPEG, is never exact.
const SAME_COLOR_STEPS: u8 = 15;

/// An angle on the color wheel, in steps from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hue(NonZeroU8);

impl Hue {
    pub(crate) fn from_degrees(degrees: f64) -> Self {
        let steps = (degrees.rem_euclid(360.0) / DEGREES_PER_STEP) as u8;
        Self(NonZeroU8::MIN.saturating_add(steps % STEPS))
    }

    fn is_near(self, other: Self) -> bool {
        let apart = self.0.get().abs_diff(other.0.get());
        apart.min(STEPS.abs_diff(apart)) <= SAME_COLOR_STEPS
    }
}

/// The colors of a picture in which some walls are colored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patches {
    /// Row by row. Past the end, no pixel has one.
    hues: Vec<Option<Hue>>,
    has_gray_walls: bool,
}

impl Patches {
    pub(crate) fn new(hues: Vec<Option<Hue>>, has_gray_walls: bool) -> Self {
        Self { hues, has_gray_walls }
    }

    /// A byte for whether some walls are gray, and then one for each hue, with 0 for none.
    pub fn to_bytes(&self) -> Vec<u8> {
        let hues = self.hues.iter().map(|hue| hue.map_or(0, |hue| hue.0.get()));
        std::iter::once(self.has_gray_walls.into()).chain(hues).collect()
    }

    /// The reverse of [`Patches::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let hues = bytes.iter().skip(1).map(|&byte| NonZeroU8::new(byte).map(Hue));
        Self { hues: hues.collect(), has_gray_walls: bytes.first() == Some(&1) }
    }

    /// Takes the color off a cell that has been given another tile.
    pub fn forget(&mut self, grid: &Grid, cell: Cell) {
        if let Some(hue) = self.hues.get_mut(cell.row * grid.cols() + cell.col) {
            *hue = None;
        }
    }

    /// The walls of the patches that hold the `endpoints`.
    pub fn walls_under(&self, grid: &Grid, endpoints: &[Cell]) -> BTreeSet<Cell> {
        let mut seen = BTreeSet::new();
        let mut walls = BTreeSet::new();
        for &endpoint in endpoints {
            let Some(hue) = self.hue_at(grid, endpoint).filter(|_| !seen.contains(&endpoint)) else { continue };
            let patch = connected(endpoint, |cell| self.hue_at(grid, cell).is_some_and(|other| other.is_near(hue)));
            // Where no wall is gray, a color that spans the picture is what the maze is drawn in.
            if self.has_gray_walls || !spans_most_of(grid, &patch) {
                walls.extend(patch.iter().filter(|&&cell| grid.tile(cell) == Some("#")));
            }
            seen.extend(patch);
        }
        walls
    }

    fn hue_at(&self, grid: &Grid, cell: Cell) -> Option<Hue> {
        if grid.contains(cell) { *self.hues.get(cell.row * grid.cols() + cell.col)? } else { None }
    }
}

/// Makes floor of the cells that [`Patches::walls_under`] gave.
///
/// # Errors
/// If one is off the map.
pub fn open_walls(world: &mut World, walls: &BTreeSet<Cell>) -> Result<(), Error> {
    Ok(walls.iter().try_for_each(|&cell| world.set_tile(cell, "."))?)
}

/// `first`, and the cells that are joined to it by sides or corners through those that `belongs` picks.
pub(crate) fn connected(first: Cell, belongs: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
    let mut found = BTreeSet::from([first]);
    let mut waiting = vec![first];
    while let Some(cell) = waiting.pop() {
        for row in cell.row.saturating_sub(1)..=cell.row + 1 {
            let neighbors = (cell.col.saturating_sub(1)..=cell.col + 1).map(|col| Cell::new(row, col));
            waiting.extend(neighbors.filter(|&neighbor| belongs(neighbor) && found.insert(neighbor)));
        }
    }
    found
}

fn spans_most_of(grid: &Grid, patch: &BTreeSet<Cell>) -> bool {
    let span = |position: fn(&Cell) -> usize| {
        let positions = patch.iter().map(position);
        positions.clone().max().unwrap_or(0) - positions.min().unwrap_or(0)
    };
    2 * span(|cell| cell.row) >= grid.rows() && 2 * span(|cell| cell.col) >= grid.cols()
}
