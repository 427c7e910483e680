use crate::base::cell::Cell;
use crate::grid::Grid;
use crate::space::Space;

/// With more kinds of tile, a table of them all takes longer to fill than it saves on a line of cells.
const FEW_KINDS: usize = 8;

/// The cells on which a step does the same as on `sample`, whenever it comes.
pub(super) struct Ground<'a> {
    space: &'a Space<'a>,
    sample: u32,
    kind: usize,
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
            world.contents.has_uneven_costs() || world.contents.has_uneven_heights() || !world.spend_layers.is_empty();
        let has_only_tiles = !has_layers && timetable.is_none() && task.avoid.is_empty() && task.vias.is_empty();
        let ground = Self { space, sample, kind: world.kind(sample), has_only_tiles };
        (world.rule(sample).is_ground() && ground.covers(cell)).then_some(ground)
    }

    /// What multiplies the cost of a move across it.
    pub(super) fn factor(&self) -> f64 {
        self.space.world.factor(self.space.world.rule(self.sample), self.sample)
    }

    /// The cell must be on the map.
    #[inline(always)]
    pub(super) fn covers(&self, cell: Cell) -> bool {
        self.covers_index(self.space.world.grid.index(cell))
    }

    #[inline(always)]
    fn covers_index(&self, index: u32) -> bool {
        self.has_same_rule_as(self.space.world.kind(index))
            && (self.has_only_tiles || (self.has_same_layers(index) && !self.is_singled_out(index)))
    }

    /// Tells `note` of each cell, which comes with an item, whether it is covered.
    #[inline(always)]
    pub(super) fn test_each<T>(&self, cells: impl Iterator<Item = (u32, T)>, mut note: impl FnMut(T, bool)) {
        let world = self.space.world;
        if !self.has_only_tiles || world.tiles.len() > FEW_KINDS {
            return cells.for_each(|(index, item)| note(item, self.covers_index(index)));
        }
        // Walls lie at random, so a look-up is faster than a branch.
        let is_like: [bool; FEW_KINDS] =
            std::array::from_fn(|kind| kind < world.tiles.len() && self.has_same_rule_as(kind));
        for (index, item) in cells {
            note(item, is_like[world.kind(index) % FEW_KINDS]);
        }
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
