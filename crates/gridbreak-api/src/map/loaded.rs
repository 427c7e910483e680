//! A world, and what its source said besides.

use std::path::PathBuf;
use std::sync::Arc;

use gridbreak::internal::{default_goals, default_start};
use gridbreak::{Cell, Rules, World};
use gridbreak_formats::internal::{Ends, Patches, open_walls, take_patches};
use gridbreak_formats::{Error, Frame, Map};

use super::endpoints::Endpoints;
use super::inherit::inherit;
use super::overrides::Overrides;
use super::tile_array::other_name;
use crate::place::{self, Place, Point};

/// A world with its default endpoints, which follow edits, and its position in the world.
#[derive(Clone, Debug)]
pub struct LoadedMap {
    pub(super) world: World,
    starts: Endpoints,
    goals: Endpoints,
    frame: Option<Frame>,
    patches: Option<Arc<Patches>>,
    notes: Vec<String>,
    name: Option<PathBuf>,
}

impl From<Map> for LoadedMap {
    fn from(mut map: Map) -> Self {
        Self {
            patches: take_patches(&mut map).map(Arc::new),
            starts: Endpoints::new(map.world.starts(), map.starts),
            goals: Endpoints::new(map.world.goals(), map.goals),
            world: map.world,
            frame: map.frame,
            notes: map.notes,
            name: None,
        }
    }
}

impl LoadedMap {
    /// Puts a stored map together again from its world, [`hidden_starts`](Self::hidden_starts),
    /// [`hidden_goals`](Self::hidden_goals), frame and patches.
    pub fn restore(
        world: World,
        hidden_starts: Vec<Cell>,
        hidden_goals: Vec<Cell>,
        frame: Option<Frame>,
        patches: Option<Patches>,
    ) -> Self {
        let grid = world.grid();
        let rules = world.rules();
        let starts = Endpoints::restore(world.starts(), hidden_starts, grid, rules.get_start_markers());
        let goals = Endpoints::restore(world.goals(), hidden_goals, grid, rules.get_goal_markers());
        Self { world, starts, goals, frame, patches: patches.map(Arc::new), notes: Vec::new(), name: None }
    }

    /// Says what errors about the map's markers should call it.
    #[must_use]
    pub fn named(mut self, name: impl Into<PathBuf>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// The same map for another type of unit, with `overrides` on `rules` or else on the present ones. The two share
    /// the grid's memory. What the new rules leave unsaid about the map itself carries over: its hexagons, its markers
    /// and its plain tiles.
    ///
    /// # Errors
    /// As [`World::with_rules`].
    pub fn with_rules(&self, rules: Option<Rules>, overrides: Overrides) -> Result<Self, Error> {
        let old_rules = self.world.rules();
        let rules = match rules {
            Some(rules) => inherit(rules, &self.world),
            None => old_rules.clone(),
        };
        let world = self.world.with_rules(&overrides.apply(rules)?)?;

        let mut starts = self.starts.clone();
        if world.rules().get_start_markers() != old_rules.get_start_markers() {
            starts.markers_changed(world.starts());
        }
        let mut goals = self.goals.clone();
        if world.rules().get_goal_markers() != old_rules.get_goal_markers() {
            goals.markers_changed(world.goals());
        }
        Ok(Self {
            world,
            starts,
            goals,
            frame: self.frame,
            patches: self.patches.clone(),
            notes: Vec::new(),
            name: self.name.clone(),
        })
    }

    /// The map for a question with these ends, if that is another: in a picture, the colored patches that hold them are
    /// floor.
    pub fn for_ends(&self, ends: impl FnOnce() -> Ends) -> Option<Self> {
        let patches = self.patches.as_ref()?;
        let grid = self.world.grid();
        let walls = patches.walls_under(grid, &ends().cells(grid, &self.starts.cells(), &self.goals.cells()));
        if walls.is_empty() {
            return None;
        }
        let mut map = self.clone();
        open_walls(&mut map.world, &walls).ok()?;
        Some(map)
    }

    /// The colors of a picture in which some walls are colored.
    pub fn patches(&self) -> Option<&Patches> {
        self.patches.as_deref()
    }

    /// What a person should know about how the file was read.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The grid and its rules.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The position in the world, if the map has one.
    pub fn frame(&self) -> Option<Frame> {
        self.frame
    }

    /// The width of a cell on the ground, if the map has a frame.
    pub fn cell_meters(&self) -> Option<f64> {
        self.frame.map(|frame| frame.cell_meters()[0])
    }

    /// The start that the map names, or else the top-left cell.
    ///
    /// # Errors
    /// If it names several.
    pub fn default_start(&self) -> Result<Cell, Error> {
        default_start(&self.starts.cells()).map_err(|error| match &self.name {
            Some(name) => Error::new(error.cause()).in_file(name),
            None => Error::new(error.cause()),
        })
    }

    /// The goals that the map names, or else the bottom-right cell.
    pub fn default_goals(&self) -> Vec<Cell> {
        default_goals(self.world.grid(), &self.goals.cells())
    }

    /// Whether the map names a start, and whether it names a goal.
    pub fn marks_ends(&self) -> [bool; 2] {
        [&self.starts, &self.goals].map(|ends| !ends.cells().is_empty())
    }

    /// The starts that no tile shows, which must be stored beside the world.
    pub fn hidden_starts(&self) -> Vec<Cell> {
        self.starts.hidden(self.world.grid())
    }

    /// The goals that no tile shows, which must be stored beside the world.
    pub fn hidden_goals(&self) -> Vec<Cell> {
        self.goals.hidden(self.world.grid())
    }

    /// The cell that holds a point.
    ///
    /// # Errors
    /// If the map has no frame, or the point is outside it.
    pub fn cell_at(&self, point: Point) -> Result<Cell, Error> {
        Place::Point(point).cell_in(self.frame)
    }

    /// The frame, for what cannot do without one.
    ///
    /// # Errors
    /// If the map has none.
    pub fn required_frame(&self) -> Result<Frame, Error> {
        place::required(self.frame)
    }

    /// The center of a cell.
    ///
    /// # Errors
    /// If the map has no frame.
    pub fn center_of(&self, cell: Cell) -> Result<Point, Error> {
        let (x, y) = self.required_frame()?.center_of(cell);
        Ok(Point { x, y })
    }

    /// Puts a tile on a cell, which may add or remove a default endpoint.
    ///
    /// # Errors
    /// As [`World::set_tile`].
    pub fn set_tile(&mut self, cell: Cell, name: &str) -> Result<(), gridbreak::Error> {
        let rules = self.world.rules();
        let known = rules.get_tile(name).is_none().then(|| other_name(rules, name)).flatten();
        let name = known.as_deref().unwrap_or(name);
        self.world.set_tile(cell, name)?;
        if let Some(patches) = &mut self.patches {
            Arc::make_mut(patches).forget(self.world.grid(), cell);
        }
        let rules = self.world.rules();
        let is_among = |markers: &[String]| markers.iter().any(|marker| marker == name);
        self.starts.tile_changed(cell, is_among(rules.get_start_markers()));
        self.goals.tile_changed(cell, is_among(rules.get_goal_markers()));
        Ok(())
    }

    /// Sets the cost factor of a cell.
    ///
    /// # Errors
    /// As [`World::set_cost`].
    pub fn set_cost(&mut self, cell: Cell, cost: f64) -> Result<(), gridbreak::Error> {
        self.world.set_cost(cell, cost)
    }

    /// Sets what a cell takes of a resource.
    ///
    /// # Errors
    /// As [`World::set_spend`].
    pub fn set_spend(&mut self, cell: Cell, resource: &str, amount: u32) -> Result<(), gridbreak::Error> {
        self.world.set_spend(cell, resource, amount)
    }

    /// Sets the height of a cell.
    ///
    /// # Errors
    /// As [`World::set_height`].
    pub fn set_height(&mut self, cell: Cell, height: f64) -> Result<(), gridbreak::Error> {
        self.world.set_height(cell, height)
    }

    /// Closes a cell for good from a step on.
    ///
    /// # Errors
    /// As [`World::set_closing_step`].
    pub fn set_closing_step(&mut self, cell: Cell, step: u32) -> Result<(), gridbreak::Error> {
        self.world.set_closing_step(cell, step)
    }
}
