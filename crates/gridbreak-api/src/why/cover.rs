//! The blocked tiles that an option puts on a map, and the world as it would be without them.

use gridbreak::{Role, World};
use gridbreak_formats::internal::{AVOIDED, AVOIDED_WALL_PREFIX, MARGIN, UNKNOWN};

use crate::map::LoadedMap;

#[derive(Clone, Copy)]
pub(super) enum Cover {
    Mask,
    Margin,
    Unknown,
}

impl Cover {
    pub(super) const ALL: [Self; 3] = [Self::Mask, Self::Margin, Self::Unknown];

    pub(super) fn option(self) -> &'static str {
        match self {
            Self::Mask => "avoid-map",
            Self::Margin => "radius",
            Self::Unknown => "unknown",
        }
    }

    /// Its tiles that are on the map, each with the name of what it is taken to hide.
    fn tiles(self, map: &LoadedMap) -> impl Iterator<Item = (&str, &str)> {
        let world = map.world();
        let hidden = move |name| match self {
            Self::Mask if name == AVOIDED => Some("."),
            Self::Mask => str::strip_prefix(name, AVOIDED_WALL_PREFIX),
            Self::Margin => (name == MARGIN).then_some("."),
            Self::Unknown => (name == UNKNOWN && map.frame().is_some()).then_some("."),
        };
        let names = world.grid().kinds().iter().map(String::as_str);
        names
            .filter_map(move |name| Some((name, hidden(name)?)))
            .filter(|(name, _)| world.role(name) == Some(Role::Blocked) && world.grid().find(name).next().is_some())
    }

    pub(super) fn is_on(self, map: &LoadedMap) -> bool {
        self.tiles(map).next().is_some()
    }
}

pub(super) fn uncovered(map: &LoadedMap, covers: &[Cover]) -> Option<World> {
    let declared = map.world().rules();
    let mut rules = declared.clone();
    for (name, hidden) in covers.iter().flat_map(|cover| cover.tiles(map)) {
        rules = rules.tile(name, declared.get_tile(hidden).unwrap_or_default());
    }
    map.world().with_rules(&rules).ok()
}
