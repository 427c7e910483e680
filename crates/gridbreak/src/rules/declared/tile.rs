use std::collections::BTreeMap;

/// What happens on entering a cell.
///
/// In order: `blocked`, `during` and `needs` are checked, the move's spend is paid, `refill` and `gain`
/// are picked up, and `spend` is paid.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    /// After the first entry, `needs`, `during` and `spend` no longer apply.
    pub(in crate::rules) stays_open: bool,
    /// The phases in which it can be entered.
    pub(in crate::rules) during: Option<Vec<String>>,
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

    /// After the first entry to such a cell, its `needs`, `during` and `spend` no longer apply.
    pub fn stays_open(mut self, stays_open: bool) -> Self {
        self.stays_open = stays_open;
        self
    }

    /// The tile can be entered only in these phases of the clock.
    pub fn during(mut self, phases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.during = Some(phases.into_iter().map(Into::into).collect());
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
}
