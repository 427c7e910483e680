//! What every reader gives, and how it becomes a map.

use gridbreak::{Cell, Grid, Rules, Tile, World};

use crate::error::Error;
use crate::map::clearance;
use crate::map::frame::Frame;
use crate::map::loaded::Map;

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
    /// The position in meters, for a ROS map.
    pub frame: Option<Frame>,
    /// The radius of the traveler: in meters if there is a frame, and in cells if not.
    pub radius: Option<f64>,
}

impl Draft {
    /// A draft with no frame, no radius, and no endpoints but its marker tiles.
    pub fn new(grid: Grid, rules: Rules) -> Self {
        Self { grid, rules, starts: Vec::new(), goals: Vec::new(), frame: None, radius: None }
    }

    /// Builds the world, and blocks the cells that the radius rules out.
    ///
    /// # Errors
    /// If the rules are faulty or do not fit the grid, or if the radius is negative, is not finite or does
    /// not go with the rules.
    pub fn finish(self) -> Result<Map, Error> {
        let mut rules = self.rules;
        if self.frame.is_some() && rules.get_movement().get_hex().is_some() {
            return Err(Error::at_rule(&["movement", "hex"], "the cells of a ROS map are square"));
        }
        if self.radius.is_some() {
            clearance::check_applies(rules.get_movement())?;
            rules = with_default_tile(rules, clearance::MARGIN, Tile::new().blocked(true));
        }

        // The markers are collected first, since a margin may cover them.
        let mut map = Map::from(World::new(self.grid, &rules)?);
        map.starts.extend(self.starts);
        map.goals.extend(self.goals);
        map.frame = self.frame;

        if let Some(radius) = self.radius {
            let cell_size = self.frame.map_or(1.0, |frame| frame.resolution());
            clearance::keep_clear(&mut map.world, radius, cell_size)?;
        }
        Ok(map)
    }
}

/// Defines a tile, unless the rules already have one of that name.
pub(crate) fn with_default_tile(rules: Rules, name: &str, tile: Tile) -> Rules {
    if rules.get_tile(name).is_some() { rules } else { rules.tile(name, tile) }
}
