//! Changes to single cells.

use std::sync::Arc;

use super::landmarks::Landmarks;
use super::{World, absent_tile, new_revision};
use crate::base::cell::Cell;
use crate::base::error::Error;
use crate::grid::Grid;
use crate::grid::layers::{check_cost, check_height};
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
        let kind = Arc::make_mut(&mut self.grid).intern(name)?;
        let new_kind = usize::from(kind);
        let old_kind = self.kind(index);
        if new_kind == self.tiles.len() {
            self.tiles.push(absent_tile());
            self.rare_cells.add_kind();
        }
        if self.grid.count_of(new_kind) == 0 {
            self.tiles[new_kind] = rule.clone();
        }
        if self.tiles[old_kind].solid != rule.solid {
            self.blocks.mend(cell, &self.grid);
            self.landmarks = Landmarks::default();
        }
        let was_portal = self.rule(index).portal.is_some();
        self.rare_cells.change_kind(index, old_kind, new_kind);
        Arc::make_mut(&mut self.grid).set_kind(index, kind);
        if self.grid.count_of(old_kind) == 0 {
            self.tiles[old_kind] = absent_tile();
        }
        self.revision = new_revision();
        if was_portal || self.rule(index).portal.is_some() {
            self.portal_cells.take();
        }
        if let Some(footing) = &mut self.footing {
            footing.mend(cell, &self.grid, &self.tiles);
        }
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
        let layer = Arc::make_mut(&mut self.grid).layers.costs.get_or_insert_with(|| vec![1.0; area]);
        layer[index as usize] = cost;
        self.contents.mend_costs(layer, index as usize);
        self.least_layer_cost = self.contents.least_cost();
        self.revision = new_revision();
        Ok(())
    }

    /// Sets what one cell takes of `resource`, on top of its tile's `spend`.
    ///
    /// # Errors
    /// If the cell is outside the map or the rules have no such resource.
    pub fn set_spend(&mut self, cell: Cell, resource: &str, amount: u32) -> Result<(), Error> {
        let index = self.locate_edit(cell)?;
        let number = self.model.names.find_resource(resource).map_err(Error::in_map)?;
        let area = self.grid.area();
        let layer =
            Arc::make_mut(&mut self.grid).layers.spends.entry(resource.to_owned()).or_insert_with(|| vec![0; area]);
        layer[index as usize] = amount;
        self.contents.mend_spends(number, layer, index as usize);
        self.spend_layers.clear();
        self.spend_layers.extend(self.contents.spent_by_layer().flatten());
        self.revision = new_revision();
        Ok(())
    }

    /// Sets the height of one cell, on top of its tile's `height`.
    ///
    /// # Errors
    /// If the cell is outside the map, or the height is outside -1,000,000 to 1,000,000.
    pub fn set_height(&mut self, cell: Cell, height: f64) -> Result<(), Error> {
        let index = self.locate_edit(cell)?;
        check_height(height).map_err(|cause| Error::at_cell(cell, cause))?;
        let area = self.grid.area();
        let layer = Arc::make_mut(&mut self.grid).layers.heights.get_or_insert_with(|| vec![0.0; area]);
        layer[index as usize] = height;
        self.contents.mend_heights(layer, index as usize);
        self.revision = new_revision();
        Ok(())
    }

    /// Closes one cell for good from a step on, or with [`Grid::NEVER`] leaves it open.
    ///
    /// # Errors
    /// If the cell is outside the map.
    pub fn set_closing_step(&mut self, cell: Cell, step: u32) -> Result<(), Error> {
        let index = self.locate_edit(cell)?;
        let area = self.grid.area();
        let layer = Arc::make_mut(&mut self.grid).layers.closing_steps.get_or_insert_with(|| vec![Grid::NEVER; area]);
        layer[index as usize] = step;
        self.contents.mend_closing_steps(layer, index as usize);
        self.revision = new_revision();
        Ok(())
    }

    fn locate_edit(&self, cell: Cell) -> Result<u32, Error> {
        self.grid.locate("the cell", cell).map_err(Error::in_map)
    }
}
