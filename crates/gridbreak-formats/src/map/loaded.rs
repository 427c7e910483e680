//! A map that is ready for queries.

use gridbreak::internal::{default_goals, default_start};
use gridbreak::{Cell, Query, World};

use crate::error::Error;
use crate::map::frame::Frame;
use crate::map::patches::Patches;

/// A map with its rules, and the endpoints that it marks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Map {
    /// The grid and its rules.
    pub world: World,
    /// The cells marked as the start. More than one is an error only if a query relies on them.
    pub starts: Vec<Cell>,
    /// The cells marked as goals.
    pub goals: Vec<Cell>,
    /// The position in the world, for a ROS map or a raster that has one.
    pub frame: Option<Frame>,
    /// What a person should know about how the file was read, one sentence each.
    pub notes: Vec<String>,
    pub(crate) patches: Option<Patches>,
}

impl From<World> for Map {
    /// Takes the endpoints from the world's marker tiles.
    fn from(world: World) -> Self {
        Self { starts: world.starts(), goals: world.goals(), frame: None, notes: Vec::new(), patches: None, world }
    }
}

/// Takes the colors of a picture, so that the patches of other endpoints can be opened later.
pub fn take_patches(map: &mut Map) -> Option<Patches> {
    map.patches.take()
}

impl Map {
    /// The marked start, or else the top-left cell.
    ///
    /// # Errors
    /// If several cells are marked.
    pub fn start(&self) -> Result<Cell, Error> {
        // The cause names the cells itself.
        default_start(&self.starts).map_err(|error| Error::new(error.cause()))
    }

    /// The marked goals, or else the bottom-right cell.
    pub fn goals_or_corner(&self) -> Vec<Cell> {
        default_goals(self.world.grid(), &self.goals)
    }

    /// The query from [`Map::start`] to [`Map::goals_or_corner`].
    ///
    /// # Errors
    /// As [`Map::start`].
    pub fn query(&self) -> Result<Query, Error> {
        let start = self.start()?;
        Ok(Query::new(start).to_any(self.goals_or_corner()))
    }
}
