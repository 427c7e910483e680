use super::Amounts;

/// What happens on entering a cell.
///
/// In order: `blocked`, `during` and `needs` are checked, the move's spend is paid, `refill` and `gain`
/// are picked up, and `spend` is paid.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[must_use]
pub struct Tile {
    pub(super) blocked: bool,
    pub(super) solid: Option<bool>,
    pub(super) cost: f64,
    pub(super) spend: Amounts,
    pub(super) needs: Amounts,
    pub(super) refill: Amounts,
    pub(super) gain: Amounts,
    pub(super) once: bool,
    pub(super) stays_open: bool,
    pub(super) during: Option<Vec<String>>,
}

impl Default for Tile {
    fn default() -> Self {
        Self {
            blocked: false,
            solid: None,
            cost: 1.0,
            spend: Amounts::new(),
            needs: Amounts::new(),
            refill: Amounts::new(),
            gain: Amounts::new(),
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

    /// The resources that the tile refills or adds to.
    pub fn gives(&self) -> impl Iterator<Item = &str> {
        let gained = self.gain.keys().filter(|&name| !self.refill.contains_key(name));
        self.refill.keys().chain(gained).map(String::as_str)
    }

    /// The tile can be entered only in these phases of the clock.
    pub fn during(mut self, phases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.during = Some(phases.into_iter().map(Into::into).collect());
        self
    }
}
