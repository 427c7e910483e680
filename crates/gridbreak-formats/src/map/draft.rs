//! What every reader gives, and how it becomes a map.

use std::path::Path;

use gridbreak::internal::{printable, states_neighbors};
use gridbreak::{Cell, Climb, Grid, Rules, World};

use super::clearance;
use super::frame::Frame;
use super::loaded::Map;
use super::overlay::{Overlay, Overlays, multiply_costs};
use super::patches::{Patches, open_walls};
use super::setting::{Ends, Setting};
use super::tiles::{IMPASSABLE, MARGIN, with_blocked_tile};
use crate::error::Error;
use crate::input::limits::check_memory;

/// A map whose world is not built yet, so that its grid and rules can still be changed cheaply.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The tiles and the per-cell layers.
    pub grid: Grid,
    /// The rules, with the tiles that the format adds.
    pub rules: Rules,
    /// The starts that are not tiles.
    pub starts: Vec<Cell>,
    /// The goals that are not tiles.
    pub goals: Vec<Cell>,
    /// The position in the world.
    pub frame: Option<Frame>,
    /// Tiles to put on cells, before anything is measured from the obstacles.
    pub placed_tiles: Vec<(Cell, String)>,
    pub(crate) notes: Vec<String>,
    /// What the format moves to unless rules say otherwise, if that is more than they do by default.
    pub(crate) usual_neighbors: Option<u32>,
    pub(crate) patches: Option<Patches>,
    pub(crate) setting: Setting,
    pub(crate) overlays: Overlays,
}

impl Draft {
    /// A draft with nothing but its tiles.
    pub fn new(grid: Grid, rules: Rules) -> Self {
        Self {
            grid,
            rules,
            starts: Vec::new(),
            goals: Vec::new(),
            frame: None,
            placed_tiles: Vec::new(),
            notes: Vec::new(),
            usual_neighbors: None,
            patches: None,
            setting: Setting::default(),
            overlays: Overlays::default(),
        }
    }

    /// Says where routes will begin and end, which decides the colored patches of a picture that are floor.
    pub fn set_ends(&mut self, ends: Ends) {
        self.setting.ends = ends;
    }

    pub(crate) fn note(&mut self, note: impl AsRef<str>) {
        self.notes.push(printable(note.as_ref()));
    }

    /// Makes an overlay of another draft, which was read from `path`, if it has this one's size.
    pub(crate) fn fit(&mut self, other: Self, path: &Path) -> Result<Overlay, Error> {
        let size = |grid: &Grid| format!("{} rows of {}", grid.rows(), grid.cols());
        if (other.grid.rows(), other.grid.cols()) != (self.grid.rows(), self.grid.cols()) {
            // A note may tell where a row or a column went.
            let notes = other.notes.iter().flat_map(|note| [". Note that ", note]);
            let advice: String = ["crop or resample it to the map's size"].into_iter().chain(notes).collect();
            return Err(Error::new(format!(
                "it has {}, but the map has {}; {advice}",
                size(&other.grid),
                size(&self.grid)
            )));
        }
        if let (Some(own), Some(others)) = (self.frame, other.frame)
            && !own.coincides_with(&others)
        {
            self.note(format!(
                "{} lies elsewhere in the world than the map, and is laid over it cell by cell",
                path.display()
            ));
        }
        for note in other.notes {
            self.note(format!("{}: {note}", path.display()));
        }
        Ok(Overlay::new(other.grid, &other.rules))
    }

    /// Builds the world, with the overlays, the inflation cost and the margin that the radius rules out.
    ///
    /// # Errors
    /// If the rules are faulty or do not fit the grid, or if a setting is out of range or does not go with the rules.
    pub fn finish(mut self) -> Result<Map, Error> {
        self.check_setting()?;
        self.note_surprises();
        self.check_memory()?;
        let Setting { radius, inflation, ends } = &self.setting;
        let mut rules = self.overlays.define_tiles(self.rules);
        if self.grid.kinds().iter().any(|name| name == IMPASSABLE) {
            rules = with_blocked_tile(rules, IMPASSABLE);
        }
        if radius.is_some() {
            rules = with_blocked_tile(rules, MARGIN);
        }
        let mut world = World::new(self.overlays.add_layers(self.grid)?, &rules)?;
        for (cell, tile) in &self.placed_tiles {
            world.set_tile(*cell, tile)?;
        }

        // The markers are collected first, since a margin may cover them.
        let mut map = Map::from(world);
        map.starts.extend(self.starts);
        map.goals.extend(self.goals);
        map.frame = self.frame;
        map.notes = self.notes;
        if let Some(mut patches) = self.patches {
            self.placed_tiles.iter().for_each(|(cell, _)| patches.forget(map.world.grid(), *cell));
            let walls = patches.walls_under(map.world.grid(), &ends.cells(map.world.grid(), &map.starts, &map.goals));
            open_walls(&mut map.world, &walls)?;
            map.patches = Some(patches);
        }

        let cell_meters = self.frame.map(|frame| frame.cell_meters()[0]);
        if inflation.radius.is_some() {
            let factors = inflation.factors(&map.world, radius.unwrap_or(0.0), cell_meters);
            map.world = World::new(multiply_costs(map.world.grid().clone(), factors)?, &rules)?;
        }
        if let Some(radius) = *radius {
            clearance::keep_clear(&mut map.world, radius, cell_meters.unwrap_or(1.0))?;
        }
        // As in Nav2, the body may hang over a cell that only an overlay blocks.
        self.overlays.block_cells(&mut map.world)?;
        note_covered_tiles(&mut map, &self.placed_tiles);
        Ok(map)
    }

    fn check_setting(&self) -> Result<(), Error> {
        let movement = self.rules.get_movement();
        if self.frame.is_some() && movement.get_hex().is_some() {
            return Err(Error::at_rule(&["movement", "hex"], "the cells of a ROS map or a raster are square"));
        }
        let Setting { radius, inflation, .. } = self.setting;
        inflation.check()?;
        if radius.is_some() {
            clearance::check_applies(movement)?;
        }
        let is_square = movement.get_hex().is_none() && self.frame.is_none_or(|frame| frame.has_square_cells());
        if radius.or(inflation.radius).is_some() && !is_square {
            return Err(Error::new("a radius needs cells that are square on the ground, and these are not"));
        }
        Ok(())
    }

    fn check_memory(&self) -> Result<(), Error> {
        let Setting { radius, inflation, .. } = self.setting;
        let new_layers = [self.overlays.costs.is_some(), self.overlays.heights.is_some(), radius.is_some()];
        // An inflation cost takes the distances, its factors and a copy of the grid.
        let layers = new_layers.into_iter().filter(|&is_new| is_new).count() + inflation.radius.map_or(0, |_| 4);
        check_memory(self.grid.rows() * self.grid.cols() * layers * size_of::<f64>())
    }

    /// What the user may not expect of the map under these rules.
    fn note_surprises(&mut self) {
        let movement = self.rules.get_movement().clone();
        if let Some(usual) = self.usual_neighbors
            && movement.get_hex().is_none()
            && !states_neighbors(&movement)
        {
            self.note(format!(
                "this format usually moves to {usual} neighbors, but the rules leave that out, which means {}; \
                 set movement.neighbors in them",
                movement.get_neighbors()
            ));
        }
        if self.overlays.heights.is_some() && *movement.get_climb() == Climb::new() {
            self.note("the heights change no route, since the rules have no movement.climb");
        }
        if let Some(frame) = self.frame.filter(|frame| !frame.has_square_cells()) {
            let [width, height] = frame.cell_meters();
            self.note(format!(
                "a cell is {width:.2} m wide and {height:.2} m high, but a move costs the same either way; \
                 `gdalwarp -tr` in a projected system makes cells square"
            ));
        }
    }
}

fn note_covered_tiles(map: &mut Map, placed_tiles: &[(Cell, String)]) {
    for (position, (cell, tile)) in placed_tiles.iter().enumerate() {
        let is_replaced = || placed_tiles[position + 1..].iter().any(|(other, _)| other == cell);
        if let Some(cover) = map.world.grid().tile(*cell).filter(|cover| cover != tile && !is_replaced()) {
            map.notes
                .push(printable(&format!("the tile {tile:?} at {cell} cannot be entered, since {cover:?} covers it")));
        }
    }
}
