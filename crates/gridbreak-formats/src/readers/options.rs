//! What the user has chosen, for the readers that heed it.

use std::str::FromStr;

use gridbreak::{Movement, Rules};

use crate::error::Error;
use crate::readers::format::Format;
use crate::readers::numbers::Numbers;

/// For the formats that have no custom of their own.
pub(crate) const DEFAULT_NEIGHBORS: u32 = 4;

/// `None` stands for the format's default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub rules: Option<Rules>,
    pub neighbors: Option<u32>,
    /// The layer of a Tiled or an `LDtk` map.
    pub layer: Option<String>,
    /// What the unknown cells of a ROS map are.
    pub unknown: Option<Unknown>,
    pub numbers: Numbers,
    /// The map is to be laid over another.
    pub is_overlay: bool,
}

impl Options {
    /// The rules that were given, or else breakable walls with the neighbors that are usual for a format.
    pub(crate) fn rules_or_walls(&self, usual_neighbors: u32) -> Rules {
        if let Some(rules) = &self.rules {
            return rules.clone();
        }
        let neighbors = self.neighbors.unwrap_or(usual_neighbors);
        Rules::walls(0).movement(Movement::new().neighbors(neighbors))
    }

    pub(crate) fn check_agreement(&self) -> Result<(), Error> {
        if self.rules.is_some() && self.neighbors.is_some() {
            return Err(Error::new("the rules already say how many neighbors there are; set it there"));
        }
        Ok(())
    }

    /// Refuses an option that the format would silently ignore.
    pub(crate) fn check_all_apply_to(&self, format: Format) -> Result<(), Error> {
        if self.layer.is_some() && !matches!(format, Format::Tiled | Format::Ldtk) {
            return Err(Error::new(format!("only Tiled and LDtk maps have layers, and this map is read as {format}")));
        }
        if self.unknown.is_some() && !self.is_overlay && format != Format::Ros {
            return Err(Error::new(format!("only ROS maps have unknown cells, and this map is read as {format}")));
        }
        Ok(())
    }
}

/// What the unknown cells of a ROS map are. Parses from `blocked`, `free` or `wall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unknown {
    /// They cannot be entered. This is the default.
    Blocked,
    /// They are whatever `.` is.
    Free,
    /// They are whatever `#` is.
    Wall,
}

impl FromStr for Unknown {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "blocked" => Ok(Self::Blocked),
            "free" => Ok(Self::Free),
            "wall" => Ok(Self::Wall),
            _ => Err(Error::new(format!("unknown cells are blocked, free or wall, not {name:?}"))),
        }
    }
}
