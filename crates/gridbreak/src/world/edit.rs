//! Changes to single cells.

use super::World;
use crate::base::cell::Cell;
use crate::base::error::Error;
use crate::grid::layers::check_cost;
use crate::rules::declared::unknown_tile;

impl World {
    /// Puts the tile `name` on `cell`, with no rebuild.
    ///
    /// # Errors
    /// If the cell is outside the map or the rules have no such tile. The world is then unchanged.
    pub fn set_tile(&mut self, cell: Cell, name: &str) -> Result<(), Error> {
        let index = self.locate_edit(cell)?;
        let Some(rule) = self.model.tiles.get(name) else {
            return Err(Error::in_map(unknown_tile(&self.rules, name)));
        };
        let kind = self.grid.intern(name)?;
        let is_new_kind = usize::from(kind) == self.tiles.len();
        if is_new_kind {
            self.tiles.push(rule.clone());
            self.rare_cells.add_kind();
        }
        self.rare_cells.change_kind(index, self.kind(index), kind.into());
        self.grid.cells.set(index as usize, kind);
        Ok(())
    }

    /// Sets the cost factor of one cell. A world with no cost layer gets one, with 1 everywhere else.
    ///
    /// # Errors
    /// If the cell is outside the map, or the cost is outside 0 to 1,000,000.
    pub fn set_cost(&mut self, cell: Cell, cost: f64) -> Result<(), Error> {
        let index = self.locate_edit(cell)?;
        check_cost(cost, || cell)?;
        let area = self.grid.area();
        let layer = self.grid.layers.costs.get_or_insert_with(|| vec![1.0; area]);
        layer[index as usize] = cost;
        self.least_layer_cost = self.least_layer_cost.min(cost);
        Ok(())
    }

    /// Sets what one cell takes of `resource`, on top of its tile's `spend`.
    ///
    /// # Errors
    /// If the cell is outside the map or the rules have no such resource.
    pub fn set_spend(&mut self, cell: Cell, resource: &str, amount: u32) -> Result<(), Error> {
        let index = self.locate_edit(cell)?;
        let number = self.model.names.find_resource(resource).map_err(Error::in_map)?;
        // Resources and layers are both in alphabetical order.
        if let Err(at) = self.spend_layers.binary_search(&number) {
            self.spend_layers.insert(at, number);
        }
        let area = self.grid.area();
        let layer = self.grid.layers.spends.entry(resource.to_owned()).or_insert_with(|| vec![0; area]);
        layer[index as usize] = amount;
        Ok(())
    }

    fn locate_edit(&self, cell: Cell) -> Result<u32, Error> {
        self.grid.locate("the cell", cell).map_err(Error::in_map)
    }
}
