use crate::base::cell::Cell;
use crate::grid::Grid;
use crate::space::Space;

/// Kinds past these are compared each time, so that finding the ground stays cheap on a map of many kinds.
const KINDS_IN_MASK: usize = 4;

/// The cells on which a step does the same as on `sample`, whenever it comes.
pub(super) struct Ground<'a> {
    space: &'a Space<'a>,
    sample: u32,
    kind: usize,
    /// A bit for each of the first kinds, set if it has the same rule.
    like_kinds: u64,
    /// Nothing but its tile tells one cell from another.
    has_only_tiles: bool,
}

impl<'a> Ground<'a> {
    /// `None` if the cell is special.
    #[inline]
    pub(super) fn like(space: &'a Space<'a>, cell: Cell) -> Option<Self> {
        let Space { world, task, timetable, .. } = space;
        let sample = world.grid.index(cell);
        let has_layers =
            world.grid.costs().is_some() || world.grid.heights().is_some() || !world.spend_layers.is_empty();
        let has_only_tiles = !has_layers && timetable.is_none() && task.avoid.is_empty() && task.vias.is_empty();
        let mut ground = Self { space, sample, kind: world.kind(sample), like_kinds: 0, has_only_tiles };
        if !world.rule(sample).is_ground() {
            return None;
        }
        for kind in 0..world.tiles.len().min(KINDS_IN_MASK) {
            ground.like_kinds |= u64::from(ground.has_same_rule_as(kind)) << kind;
        }
        ground.covers(cell).then_some(ground)
    }

    /// What multiplies the cost of a move across it.
    pub(super) fn factor(&self) -> f64 {
        self.space.world.factor(self.space.world.rule(self.sample), self.sample)
    }

    /// The cell must be on the map.
    #[inline(always)]
    pub(super) fn covers(&self, cell: Cell) -> bool {
        let world = self.space.world;
        let index = world.grid.index(cell);
        let kind = world.kind(index);
        let has_same_rule =
            if kind < KINDS_IN_MASK { self.like_kinds >> kind & 1 == 1 } else { self.has_same_rule_as(kind) };
        if self.has_only_tiles {
            return has_same_rule;
        }
        has_same_rule && self.has_same_layers(index) && !self.is_singled_out(index)
    }

    /// Markers, for one, are floor under another name.
    #[inline]
    fn has_same_rule_as(&self, kind: usize) -> bool {
        let tiles = &self.space.world.tiles;
        kind == self.kind || (!self.space.usage.shut[kind] && tiles[kind] == tiles[self.kind])
    }

    fn has_same_layers(&self, index: u32) -> bool {
        let world = self.space.world;
        let is_same = |layer: &[f64]| layer[index as usize].total_cmp(&layer[self.sample as usize]).is_eq();
        world.grid.costs().is_none_or(is_same)
            && world.grid.heights().is_none_or(is_same)
            && world.layer_spend(index).eq(world.layer_spend(self.sample))
    }

    fn is_singled_out(&self, index: u32) -> bool {
        let Space { task, timetable, .. } = self.space;
        let ever_closes = timetable.is_some_and(|timetable| timetable.next_closing(index, task.steps) != Grid::NEVER);
        ever_closes || task.avoids(index) || task.vias.contains(&index)
    }
}
