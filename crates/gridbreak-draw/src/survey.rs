//! What a map has on it, found once for all that draw it.

use std::collections::HashSet;

use gridbreak::{Cell, Closure, Grid, Role, Tile, World};

use crate::conditions::Conditions;
use crate::names;
use crate::roles::kind_at;

/// One of a grid's kinds.
pub(crate) struct Kind<'a> {
    /// Without the sides that a mix with thin walls adds to it.
    pub name: &'a str,
    pub role: Role,
    pub tile: Tile,
    /// Of its cells.
    pub count: usize,
    /// Whether it is space that a robot has not seen.
    pub is_unknown: bool,
    /// Whether it is unknown, or lies beyond the data of a map that has a position.
    pub is_unmapped: bool,
    /// Whether it is higher or lower than plain floor.
    pub has_own_height: bool,
}

impl Kind<'_> {
    pub(crate) fn is_on_map(&self) -> bool {
        self.count > 0
    }

    /// Whether the directions in or out are limited.
    pub(crate) fn is_one_way(&self) -> bool {
        self.tile.get_enter().is_some() || self.tile.get_leave().is_some()
    }

    pub(crate) fn has_thin_walls(&self) -> bool {
        !self.tile.get_walls().is_empty()
    }

    pub(crate) fn is_switch(&self) -> bool {
        !self.tile.get_toggle().is_empty()
    }

    pub(crate) fn is_portal(&self) -> bool {
        self.tile.get_portal().is_some()
    }

    pub(crate) fn depends_on_switches(&self) -> bool {
        !self.tile.get_when().is_empty()
    }
}

pub(crate) struct Survey<'a> {
    pub world: &'a World,
    pub kinds: Vec<Kind<'a>>,
    conditions: &'a Conditions,
    avoided: HashSet<Cell>,
}

impl<'a> Survey<'a> {
    pub(crate) fn of(world: &'a World, conditions: &'a Conditions) -> Self {
        let floor_height = world.rules().get_tile(".").unwrap_or_default().get_height();
        let has_position = conditions.cell_meters.is_some();
        let mut kinds = Vec::new();
        for name in world.grid().kinds() {
            let role = world.role(name).unwrap_or(Role::Blocked);
            let tile = world.rules().get_tile(name).unwrap_or_default();
            let has_own_height = tile.get_height().total_cmp(&floor_height).is_ne();
            let name = if tile.get_walls().is_empty() { name } else { names::without_sides(name) };
            let name = name.strip_prefix(names::AVOIDED_WALL_PREFIX).filter(|_| role == Role::Blocked).unwrap_or(name);
            // On a game's map, `?` may be anything.
            let is_unknown = name == names::UNKNOWN && (role == Role::Blocked || has_position);
            let is_unmapped = is_unknown || (name == names::IMPASSABLE && role == Role::Blocked && has_position);
            kinds.push(Kind { name, role, tile, count: 0, is_unknown, is_unmapped, has_own_height });
        }
        for cell in cells(world) {
            kinds[kind_at(world, cell)].count += 1;
        }
        Self { world, kinds, conditions, avoided: conditions.avoid.iter().copied().collect() }
    }

    pub(crate) fn at(&self, cell: Cell) -> &Kind<'a> {
        &self.kinds[kind_at(self.world, cell)]
    }

    pub(crate) fn on_map(&self) -> impl Iterator<Item = &Kind<'a>> {
        self.kinds.iter().filter(|kind| kind.is_on_map())
    }

    /// The distinct costs of the tiles on the map that have this role, in rising order.
    pub(crate) fn costs_of(&self, role: Role) -> Vec<f64> {
        let mut costs: Vec<_> =
            self.on_map().filter(|kind| kind.role == role).map(|kind| kind.tile.get_cost()).collect();
        costs.sort_by(f64::total_cmp);
        costs.dedup();
        costs
    }

    /// That of the cell's tile, plus the cell's own.
    pub(crate) fn height(&self, cell: Cell) -> f64 {
        let grid = self.world.grid();
        let own = grid.heights().map_or(0.0, |heights| heights[cell.row * grid.cols() + cell.col]);
        self.at(cell).tile.get_height() + own
    }

    /// The factor of the cell's tile, times the cell's own.
    pub(crate) fn cost(&self, cell: Cell) -> f64 {
        let grid = self.world.grid();
        let own = grid.costs().map_or(1.0, |costs| costs[cell.row * grid.cols() + cell.col]);
        self.at(cell).tile.get_cost() * own
    }

    pub(crate) fn cell_meters(&self) -> Option<f64> {
        self.conditions.cell_meters
    }

    /// Whether a cell is in a keep-out zone of the map, or the query keeps out of it and it is not blocked anyway.
    pub(crate) fn is_avoided(&self, cell: Cell) -> bool {
        let kind = self.at(cell);
        if kind.role == Role::Blocked { kind.name == names::AVOIDED } else { self.avoided.contains(&cell) }
    }

    /// Those of the rules and of the query. A cell may have several.
    pub(crate) fn listed_closures(&self) -> impl Iterator<Item = Closure> {
        self.world.rules().get_closures().iter().chain(&self.conditions.closures).copied()
    }

    /// The grid's closing steps.
    pub(crate) fn layered_closures(&self) -> impl Iterator<Item = Closure> {
        let steps = self.world.grid().closing_steps().unwrap_or_default();
        let closing = cells(self.world).zip(steps).filter(|&(_, &step)| step != Grid::NEVER);
        closing.map(|(cell, &step)| Closure::new(cell).from(step))
    }
}

/// Every cell, row by row.
pub(crate) fn cells(world: &World) -> impl Iterator<Item = Cell> + use<> {
    let cols = world.grid().cols();
    (0..world.grid().rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// The traveler's rows and columns, if it covers more than one cell.
pub(crate) fn large_body(world: &World) -> Option<(usize, usize)> {
    let (rows, cols) = world.rules().get_movement().get_size();
    (rows > 1 || cols > 1).then_some((rows as usize, cols as usize))
}
