/// Something the traveler carries, counted in whole numbers. Having more is never worse.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Resource {
    /// The starting amount.
    pub(in crate::rules) start: u32,
    /// A payment that leaves less is illegal.
    pub(in crate::rules) min: u32,
    /// The most that can be held. Required if a tile has a gain of it.
    pub(in crate::rules) max: Option<u32>,
    /// This resource is used up first whenever the named one is spent.
    pub(in crate::rules) shields: Option<String>,
}

impl Resource {
    /// A resource of which the traveler starts with `start`.
    pub fn new(start: u32) -> Self {
        Self { start, ..Self::default() }
    }

    /// Changes the amount that the traveler starts with.
    pub fn start(mut self, start: u32) -> Self {
        self.start = start;
        self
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

    /// The amount that the traveler starts with.
    pub fn get_start(&self) -> u32 {
        self.start
    }

    /// The least that a payment may leave.
    pub fn get_min(&self) -> u32 {
        self.min
    }

    /// The most that can be held, if there is a most.
    pub fn get_max(&self) -> Option<u32> {
        self.max
    }

    /// The resource that this one shields, if any.
    pub fn get_shields(&self) -> Option<&str> {
        self.shields.as_deref()
    }
}
