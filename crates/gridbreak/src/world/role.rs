use super::World;

/// What a tile is to a person looking at the map. For drawing; searches do not use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Ordinary ground: whatever `.` is, or a tile that does nothing.
    Floor,
    /// Ground with a cost of its own.
    Terrain,
    /// Ground that takes a resource on every entry.
    Hazard,
    /// A tile that gives a resource.
    Pickup,
    /// A tile that needs a resource, a switch or a phase of the clock.
    Gate,
    /// A solid or breakable tile that can be entered at a price.
    Wall,
    /// A tile that can never be entered.
    Blocked,
}

impl World {
    /// The role of the tile `name`, if the rules have it.
    pub fn role(&self, name: &str) -> Option<Role> {
        let rule = self.model.tiles.get(name)?;
        let has_price = !rule.spend.is_empty();
        let role = if rule.blocked {
            Role::Blocked
        } else if self.model.tiles.get(".") == Some(rule) {
            Role::Floor
        } else if rule.is_pickup() {
            Role::Pickup
        } else if !rule.needs.is_empty() || rule.when.tested != 0 {
            Role::Gate
        } else if has_price && (rule.solid || rule.stays_open) {
            Role::Wall
        } else if rule.during.is_some() {
            Role::Gate
        } else if has_price {
            Role::Hazard
        } else if rule.cost.total_cmp(&1.0).is_ne() {
            Role::Terrain
        } else {
            Role::Floor
        };
        Some(role)
    }
}
