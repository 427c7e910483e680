//! Rules as plain data, in the shape of a rules file. The comments on fields are the schema's descriptions.

pub(crate) mod climb;
pub(crate) mod closure;
pub(crate) mod jump;
pub(crate) mod link;
pub(in crate::rules) mod markers;
pub(crate) mod movement;
pub(in crate::rules) mod pair;
pub(crate) mod portal;
pub(crate) mod resource;
pub(crate) mod tile;
pub(crate) mod turns;

use std::collections::{BTreeMap, BTreeSet};

use self::closure::Closure;
use self::link::Link;
use self::markers::Markers;
use self::movement::Movement;
use self::resource::Resource;
use self::tile::Tile;
use crate::base::text::unknown_name;

/// The newest version of the rules format.
pub(super) const VERSION: u32 = 1;

/// What tiles do, how the traveler moves, and what it carries.
///
/// The builder mirrors a rules file key for key, and a `get_` method reads each key back. Nothing is checked
/// until [`Rules::validate`] or [`World::new`](crate::World::new). Unless they are defined, `.` is plain floor,
/// `#` is blocked, and a marker is whatever `.` is.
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(
    test,
    schemars(title = "gridbreak rules", description = "What tiles do, how the traveler moves, and what it carries.")
)]
#[must_use]
pub struct Rules {
    /// The version of this format.
    #[cfg_attr(test, schemars(extend("const" = VERSION)))]
    pub(in crate::rules) version: u32,
    /// The moves that the traveler can make.
    pub(in crate::rules) movement: Movement,
    /// Advances one phase with each step.
    pub(in crate::rules) clock: Option<Clock>,
    /// What the traveler carries, by name.
    #[cfg_attr(test, schemars(extend("maxProperties" = 64)))]
    pub(in crate::rules) resources: BTreeMap<String, Resource>,
    /// What happens on entering a cell, by the name of its tile.
    pub(in crate::rules) tiles: BTreeMap<String, Tile>,
    /// When a goal cell ends the route.
    pub(in crate::rules) goal: Goal,
    /// The tiles that mark the endpoints.
    pub(in crate::rules) markers: Markers,
    /// Leaps between given cells.
    pub(in crate::rules) links: Vec<Link>,
    /// Whether each switch is on at the start.
    #[cfg_attr(test, schemars(extend("maxProperties" = 64)))]
    pub(in crate::rules) switches: BTreeMap<String, bool>,
    /// Cells on which no step may end for a time.
    pub(in crate::rules) closures: Vec<Closure>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Clock {
    /// The first step is taken in the first phase.
    #[cfg_attr(test, schemars(length(min = 1, max = 4096)))]
    pub(in crate::rules) phases: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Goal {
    /// Must be held.
    pub(in crate::rules) needs: BTreeMap<String, u32>,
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
            links: Vec::new(),
            switches: BTreeMap::new(),
            closures: Vec::new(),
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

    /// Adds a link between two cells.
    pub fn link(mut self, link: Link) -> Self {
        self.links.push(link);
        self
    }

    /// Declares a switch, and whether it is on at the start.
    pub fn switch(mut self, name: impl Into<String>, is_on: bool) -> Self {
        self.switches.insert(name.into(), is_on);
        self
    }

    /// Closes a cell for a time.
    pub fn closure(mut self, closure: Closure) -> Self {
        self.closures.push(closure);
        self
    }

    /// The tile that `name` stands for, whether it is defined or implied.
    pub fn get_tile(&self, name: &str) -> Option<Tile> {
        match self.tiles.get(name) {
            Some(tile) => Some(tile.clone()),
            None if name == "." => Some(Tile::new()),
            None if self.markers.names().any(|marker| marker == name) => self.get_tile("."),
            None if name == "#" => Some(Tile::new().blocked(true)),
            None => None,
        }
    }

    /// The version of the rules format.
    pub fn get_version(&self) -> u32 {
        self.version
    }

    /// How the traveler moves.
    pub fn get_movement(&self) -> &Movement {
        &self.movement
    }

    /// The phases of the clock, if there is one.
    pub fn get_clock(&self) -> Option<&[String]> {
        self.clock.as_ref().map(|clock| clock.phases.as_slice())
    }

    /// The resources, by name.
    pub fn get_resources(&self) -> &BTreeMap<String, Resource> {
        &self.resources
    }

    /// The tiles that are defined, by name. [`Rules::get_tile`] also knows the implied ones.
    pub fn get_tiles(&self) -> &BTreeMap<String, Tile> {
        &self.tiles
    }

    /// What must be held for a goal to end the route.
    pub fn get_goal_needs(&self) -> &BTreeMap<String, u32> {
        &self.goal.needs
    }

    /// The tiles that mark the start.
    pub fn get_start_markers(&self) -> &[String] {
        self.markers.start.as_slice()
    }

    /// The tiles that mark goals.
    pub fn get_goal_markers(&self) -> &[String] {
        self.markers.goal.as_slice()
    }

    /// The links, in the order that they were added.
    pub fn get_links(&self) -> &[Link] {
        &self.links
    }

    /// Whether each switch is on at the start, by name.
    pub fn get_switches(&self) -> &BTreeMap<String, bool> {
        &self.switches
    }

    /// The closures, in the order that they were added.
    pub fn get_closures(&self) -> &[Closure] {
        &self.closures
    }

    /// Every name that stands for a tile, defined or implied, in alphabetical order.
    pub(super) fn tile_names(&self) -> BTreeSet<&str> {
        let defined = self.tiles.keys().map(String::as_str);
        defined.chain([".", "#"]).chain(self.markers.names()).collect()
    }
}

/// Says that the rules have no tile `name`, and offers the nearest.
pub fn unknown_tile(rules: &Rules, name: &str) -> String {
    unknown_name("tile", name, rules.tile_names())
}
