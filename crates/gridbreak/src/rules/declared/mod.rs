//! Rules as plain data. `compile` checks them and turns names into indexes.

mod compile;
mod movement;
mod tile;

use std::collections::BTreeMap;

pub(crate) use self::compile::compile;
pub use self::movement::{Corners, Jump, Movement};
pub use self::tile::Tile;
use crate::Error;

type Amounts = BTreeMap<String, u32>;

/// The newest version of the rules format.
const VERSION: u32 = 1;

/// What tiles do, how the traveler moves, and what it carries.
///
/// The builder mirrors a rules file key for key. Nothing is checked until [`Rules::validate`] or
/// [`World::new`](crate::World::new). Unless they are defined, `.` is plain floor, `#` is blocked, and a
/// marker is whatever `.` is.
///
/// ```
/// use gridbreak::{Resource, Rules, Tile};
///
/// let rules = Rules::new()
///     .resource("digs", Resource::new(3))
///     .resource("key", Resource::new(0))
///     .tile("#", Tile::new().spend("digs", 1).solid(true).stays_open(true))
///     .tile("k", Tile::new().refill("key", 1))
///     .tile("D", Tile::new().needs("key", 1));
/// assert!(rules.validate().is_ok());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[must_use]
pub struct Rules {
    version: u32,
    movement: Movement,
    clock: Option<Clock>,
    resources: BTreeMap<String, Resource>,
    tiles: BTreeMap<String, Tile>,
    goal: Goal,
    markers: Markers,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
struct Clock {
    phases: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
struct Goal {
    needs: Amounts,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
struct Markers {
    start: Names,
    goal: Names,
}

impl Default for Markers {
    fn default() -> Self {
        Self { start: Names::from_iter(["S"]), goal: Names::from_iter(["E", "G"]) }
    }
}

/// A list that a file may also give as one name.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(untagged, expecting = "expected a name or a list of names")
)]
enum Names {
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    One(String),
    Many(Vec<String>),
}

impl Names {
    fn as_slice(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        }
    }
}

impl<T: Into<String>> FromIterator<T> for Names {
    fn from_iter<I: IntoIterator<Item = T>>(names: I) -> Self {
        Self::Many(names.into_iter().map(Into::into).collect())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            version: VERSION,
            movement: Movement::default(),
            clock: None,
            resources: BTreeMap::new(),
            tiles: BTreeMap::new(),
            goal: Goal::default(),
            markers: Markers::default(),
        }
    }
}

impl Rules {
    /// Four neighbors, unit costs, and no resources.
    pub fn new() -> Self {
        Self::default()
    }

    /// The rules that apply without a rules file.
    ///
    /// `.`, `0` and space are floor, and `X` is blocked. `#` and `1` are walls that cost one of the
    /// resource `breaks` and stay open.
    pub fn walls(breaks: u32) -> Self {
        let wall = Tile::new().spend("breaks", 1).solid(true).stays_open(true);
        Self::new()
            .resource("breaks", Resource::new(breaks))
            .tile("0", Tile::new())
            .tile(" ", Tile::new())
            .tile("#", wall.clone())
            .tile("1", wall)
            .tile("X", Tile::new().blocked(true))
    }

    /// Sets how the traveler moves.
    pub fn movement(mut self, movement: Movement) -> Self {
        self.movement = movement;
        self
    }

    /// Adds a clock, which advances one phase with each step and then repeats. A name may occur many times.
    pub fn clock(mut self, phases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.clock = Some(Clock { phases: phases.into_iter().map(Into::into).collect() });
        self
    }

    /// Declares a resource, replacing any of the same name.
    pub fn resource(mut self, name: impl Into<String>, resource: Resource) -> Self {
        self.resources.insert(name.into(), resource);
        self
    }

    /// Defines a tile, replacing any of the same name.
    pub fn tile(mut self, name: impl Into<String>, tile: Tile) -> Self {
        self.tiles.insert(name.into(), tile);
        self
    }

    /// A goal ends the route only when the traveler holds `amount` of `resource`.
    pub fn goal_needs(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.goal.needs.insert(resource.into(), amount);
        self
    }

    /// Names the tiles that mark the start. The default is `S`.
    pub fn start_markers(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.markers.start = names.into_iter().collect();
        self
    }

    /// Names the tiles that mark goals. The defaults are `E` and `G`.
    pub fn goal_markers(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.markers.goal = names.into_iter().collect();
        self
    }

    /// The tile that `name` stands for, whether it is defined or implied.
    pub fn get_tile(&self, name: &str) -> Option<Tile> {
        match self.tiles.get(name) {
            Some(tile) => Some(tile.clone()),
            None if name == "." => Some(Tile::new()),
            None if self.marker_names().any(|marker| marker == name) => self.get_tile("."),
            None if name == "#" => Some(Tile::new().blocked(true)),
            None => None,
        }
    }

    /// Checks the rules without a map.
    ///
    /// # Errors
    /// The first fault, with its [`rule_path`](Error::rule_path).
    pub fn validate(&self) -> Result<(), Error> {
        compile(self).map(drop)
    }

    fn marker_names(&self) -> impl Iterator<Item = &str> {
        self.markers.start.as_slice().iter().chain(self.markers.goal.as_slice()).map(String::as_str)
    }
}

/// Something the traveler carries, counted in whole numbers. Having more is never worse.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[must_use]
pub struct Resource {
    start: u32,
    min: u32,
    max: Option<u32>,
    shields: Option<String>,
}

impl Resource {
    /// A resource of which the traveler starts with `start`.
    pub fn new(start: u32) -> Self {
        Self { start, ..Self::default() }
    }

    /// A payment that leaves less than this is illegal. The default is 0.
    pub fn min(mut self, min: u32) -> Self {
        self.min = min;
        self
    }

    /// The most that can be held. Required if a tile has a gain of the resource.
    pub fn max(mut self, max: u32) -> Self {
        self.max = Some(max);
        self
    }

    /// This resource is used up first whenever `resource` is spent.
    pub fn shields(mut self, resource: impl Into<String>) -> Self {
        self.shields = Some(resource.into());
        self
    }
}
