use std::collections::BTreeMap;

use super::portal::Portal;
use crate::base::direction::Direction;

/// What happens on entering a cell.
///
/// In order: `blocked`, `during`, `needs` and `when` are checked, the move's spend is paid, `refill` and `gain`
/// are picked up, and `spend` is paid.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[expect(clippy::struct_excessive_bools, reason = "independent keys of the rules file")]
#[must_use]
pub struct Tile {
    /// It can never be entered.
    pub(in crate::rules) blocked: bool,
    /// Diagonal moves may not cut its corners. By default, the same as `blocked`.
    pub(in crate::rules) solid: Option<bool>,
    /// Multiplies the cost of a move onto it.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) cost: f64,
    /// Paid on entry, after any pickup.
    pub(in crate::rules) spend: BTreeMap<String, u32>,
    /// Must be held to enter, and is kept.
    pub(in crate::rules) needs: BTreeMap<String, u32>,
    /// Each resource is raised to at least this.
    pub(in crate::rules) refill: BTreeMap<String, u32>,
    /// Added to each resource, up to its `max`.
    pub(in crate::rules) gain: BTreeMap<String, u32>,
    /// Only the first visit picks up.
    pub(in crate::rules) once: bool,
    /// After the first entry, `needs`, `when`, `during` and `spend` no longer apply.
    pub(in crate::rules) stays_open: bool,
    /// The phases in which it can be entered.
    pub(in crate::rules) during: Option<Vec<String>>,
    /// `during` binds a wait on it too, unless it has been opened.
    pub(in crate::rules) during_waits: bool,
    /// With `once`: the pickup may be left lying for later.
    pub(in crate::rules) optional: bool,
    /// The directions of travel in which an ordinary move can enter it. By default all.
    pub(in crate::rules) enter: Option<Vec<Direction>>,
    /// The directions in which an ordinary move can leave it. By default all.
    pub(in crate::rules) leave: Option<Vec<Direction>>,
    /// The sides that have a thin wall, which bars both ways.
    pub(in crate::rules) walls: Vec<Direction>,
    /// For `movement.climb`.
    #[cfg_attr(test, schemars(range(min = -1_000_000, max = 1_000_000)))]
    pub(in crate::rules) height: f64,
    /// An ordinary move onto it is repeated until the map bars it.
    pub(in crate::rules) slippery: bool,
    /// A link from each such cell to every other.
    pub(in crate::rules) portal: Option<Portal>,
    /// The switches that each entry flips.
    pub(in crate::rules) toggle: Vec<String>,
    /// How switches must stand for it to be entered.
    pub(in crate::rules) when: BTreeMap<String, bool>,
}

impl Default for Tile {
    fn default() -> Self {
        Self {
            blocked: false,
            solid: None,
            cost: 1.0,
            spend: BTreeMap::new(),
            needs: BTreeMap::new(),
            refill: BTreeMap::new(),
            gain: BTreeMap::new(),
            once: false,
            stays_open: false,
            during: None,
            during_waits: false,
            optional: false,
            enter: None,
            leave: None,
            walls: Vec::new(),
            height: 0.0,
            slippery: false,
            portal: None,
            toggle: Vec::new(),
            when: BTreeMap::new(),
        }
    }
}

impl Tile {
    /// Plain floor.
    pub fn new() -> Self {
        Self::default()
    }

    /// The tile can never be entered.
    pub fn blocked(mut self, blocked: bool) -> Self {
        self.blocked = blocked;
        self
    }

    /// The tile is a corner that diagonal moves may not cut. By default, blocked tiles are solid.
    pub fn solid(mut self, solid: bool) -> Self {
        self.solid = Some(solid);
        self
    }

    /// Multiplies the cost of any move onto the tile: 0 to 1,000,000. The default is 1.
    pub fn cost(mut self, cost: f64) -> Self {
        self.cost = cost;
        self
    }

    /// Entering pays `amount` of `resource`.
    pub fn spend(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.spend.insert(resource.into(), amount);
        self
    }

    /// Entering takes holding `amount` of `resource`, which is kept.
    pub fn needs(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.needs.insert(resource.into(), amount);
        self
    }

    /// Entering raises `resource` to at least `amount`.
    pub fn refill(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.refill.insert(resource.into(), amount);
        self
    }

    /// Entering adds `amount` to `resource`, up to its maximum.
    pub fn gain(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.gain.insert(resource.into(), amount);
        self
    }

    /// Only the first visit to each such cell picks up.
    pub fn once(mut self, once: bool) -> Self {
        self.once = once;
        self
    }

    /// After the first entry to such a cell, its `needs`, `when`, `during` and `spend` no longer apply.
    pub fn stays_open(mut self, stays_open: bool) -> Self {
        self.stays_open = stays_open;
        self
    }

    /// The tile can be entered only in these phases of the clock.
    pub fn during(mut self, phases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.during = Some(phases.into_iter().map(Into::into).collect());
        self
    }

    /// Whether `during` binds a wait on the tile too, unless it has been opened.
    pub fn during_waits(mut self, during_waits: bool) -> Self {
        self.during_waits = during_waits;
        self
    }

    /// With [`Tile::once`]: whether the pickup may be left lying for later.
    pub fn optional(mut self, optional: bool) -> Self {
        self.optional = optional;
        self
    }

    /// An ordinary move can enter the tile only while traveling in these directions.
    pub fn enter(mut self, directions: impl IntoIterator<Item = Direction>) -> Self {
        self.enter = Some(directions.into_iter().collect());
        self
    }

    /// An ordinary move can leave the tile only in these directions.
    pub fn leave(mut self, directions: impl IntoIterator<Item = Direction>) -> Self {
        self.leave = Some(directions.into_iter().collect());
        self
    }

    /// Puts a thin wall on these sides. It bars ordinary moves both ways.
    pub fn walls(mut self, sides: impl IntoIterator<Item = Direction>) -> Self {
        self.walls = sides.into_iter().collect();
        self
    }

    /// The height of the tile, for [`Climb`](crate::Climb). The default is 0.
    pub fn height(mut self, height: f64) -> Self {
        self.height = height;
        self
    }

    /// Whether an ordinary move onto the tile is repeated until the map bars it.
    pub fn slippery(mut self, slippery: bool) -> Self {
        self.slippery = slippery;
        self
    }

    /// Links each cell of the tile to every other.
    pub fn portal(mut self, portal: Portal) -> Self {
        self.portal = Some(portal);
        self
    }

    /// Each entry flips these switches.
    pub fn toggle(mut self, switches: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.toggle = switches.into_iter().map(Into::into).collect();
        self
    }

    /// The tile can be entered only while `switch` is on, or only while it is off.
    pub fn when(mut self, switch: impl Into<String>, is_on: bool) -> Self {
        self.when.insert(switch.into(), is_on);
        self
    }

    /// The resources that the tile refills or adds to.
    pub fn gives(&self) -> impl Iterator<Item = &str> {
        let gained = self.gain.keys().filter(|&name| !self.refill.contains_key(name));
        self.refill.keys().chain(gained).map(String::as_str)
    }

    /// Whether the tile can never be entered.
    pub fn get_blocked(&self) -> bool {
        self.blocked
    }

    /// Whether the tile is solid. `None` means that it is if it is blocked.
    pub fn get_solid(&self) -> Option<bool> {
        self.solid
    }

    /// What multiplies the cost of a move onto the tile.
    pub fn get_cost(&self) -> f64 {
        self.cost
    }

    /// What entering pays.
    pub fn get_spend(&self) -> &BTreeMap<String, u32> {
        &self.spend
    }

    /// What must be held to enter.
    pub fn get_needs(&self) -> &BTreeMap<String, u32> {
        &self.needs
    }

    /// What entering raises each resource to.
    pub fn get_refill(&self) -> &BTreeMap<String, u32> {
        &self.refill
    }

    /// What entering adds.
    pub fn get_gain(&self) -> &BTreeMap<String, u32> {
        &self.gain
    }

    /// Whether only the first visit picks up.
    pub fn get_once(&self) -> bool {
        self.once
    }

    /// Whether a cell stays open after the first entry.
    pub fn get_stays_open(&self) -> bool {
        self.stays_open
    }

    /// The phases in which the tile can be entered. `None` means all of them.
    pub fn get_during(&self) -> Option<&[String]> {
        self.during.as_deref()
    }

    /// Whether `during` binds a wait too.
    pub fn get_during_waits(&self) -> bool {
        self.during_waits
    }

    /// Whether the pickup may be left lying.
    pub fn get_optional(&self) -> bool {
        self.optional
    }

    /// The directions of travel in which the tile can be entered. `None` means all.
    pub fn get_enter(&self) -> Option<&[Direction]> {
        self.enter.as_deref()
    }

    /// The directions in which it can be left. `None` means all.
    pub fn get_leave(&self) -> Option<&[Direction]> {
        self.leave.as_deref()
    }

    /// The sides that have a thin wall.
    pub fn get_walls(&self) -> &[Direction] {
        &self.walls
    }

    /// The height of the tile.
    pub fn get_height(&self) -> f64 {
        self.height
    }

    /// Whether the tile is slippery.
    pub fn get_slippery(&self) -> bool {
        self.slippery
    }

    /// The tile's portal, if it has one.
    pub fn get_portal(&self) -> Option<&Portal> {
        self.portal.as_ref()
    }

    /// The switches that each entry flips.
    pub fn get_toggle(&self) -> &[String] {
        &self.toggle
    }

    /// How switches must stand for the tile to be entered.
    pub fn get_when(&self) -> &BTreeMap<String, bool> {
        &self.when
    }
}
