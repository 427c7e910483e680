//! A grid joined with its rules, and what is prepared for all queries on it.

mod edit;
pub(crate) mod endpoints;
mod rare;
pub(crate) mod role;

use self::rare::RareCells;
use crate::base::error::Error;
use crate::grid::Grid;
use crate::rules::compile::compile;
use crate::rules::declared::{Rules, unknown_tile};
use crate::rules::model::{Model, TileRule};

/// A grid with its rules, ready for queries. It is `Send + Sync`, and single cells are cheap to edit.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) grid: Grid,
    pub(crate) model: Model,
    /// The rule of each of the grid's kinds.
    pub(crate) tiles: Vec<TileRule>,
    /// The resource that each layer of spending draws on.
    pub(crate) spend_layers: Vec<usize>,
    /// No factor in the cost layer is lower.
    pub(crate) least_layer_cost: f64,
    rules: Rules,
    rare_cells: RareCells,
}

impl World {
    /// Checks the rules and binds them to the grid.
    ///
    /// # Errors
    /// If the rules are faulty, or the grid has a tile or a layer of a resource that they do not know.
    pub fn new(grid: Grid, rules: &Rules) -> Result<Self, Error> {
        let model = compile(rules)?;
        let mut tiles = Vec::new();
        for name in grid.kinds() {
            if let Some(rule) = model.tiles.get(name) {
                tiles.push(rule.clone());
            } else if let Some(cell) = grid.find(name).next() {
                return Err(Error::at_cell(cell, unknown_tile(rules, name)));
            } else {
                // No cell has this kind, so its rule is never read.
                tiles.push(TileRule { blocked: true, ..TileRule::default() });
            }
        }
        let mut spend_layers = Vec::new();
        for name in grid.layers.spends.keys() {
            spend_layers.push(model.names.find_resource(name).map_err(Error::in_map)?);
        }
        let least_layer_cost = match grid.costs() {
            Some(costs) => costs.iter().copied().fold(f64::MAX, f64::min),
            None => 1.0,
        };
        let rare_cells = RareCells::new(tiles.len());
        Ok(Self { grid, model, tiles, spend_layers, least_layer_cost, rules: rules.clone(), rare_cells })
    }

    /// The map.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The rules that the world was made with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The names of the resources, in alphabetical order.
    pub fn resources(&self) -> &[String] {
        &self.model.names.resources
    }

    #[inline(always)]
    pub(crate) fn kind(&self, index: u32) -> usize {
        self.grid.cells.get(index as usize)
    }

    #[inline(always)]
    pub(crate) fn rule(&self, index: u32) -> &TileRule {
        &self.tiles[self.kind(index)]
    }

    /// The cost factor of a cell that has the tile `rule`.
    #[inline(always)]
    pub(crate) fn factor(&self, rule: &TileRule, index: u32) -> f64 {
        match &self.grid.layers.costs {
            Some(costs) => rule.cost * costs[index as usize],
            None => rule.cost,
        }
    }

    /// What the layers take on a cell.
    #[inline]
    pub(crate) fn layer_spend(&self, index: u32) -> impl Iterator<Item = (usize, u32)> + Clone {
        let amounts = self.grid.layers.spends.values().map(move |layer| layer[index as usize]);
        self.spend_layers.iter().copied().zip(amounts)
    }

    /// What a cell with the tile `rule` takes: the tile's spend, then that of the layers.
    #[inline]
    pub(crate) fn toll<'a>(&'a self, rule: &'a TileRule, index: u32) -> impl Iterator<Item = (usize, u32)> + Clone {
        rule.spend.iter().chain(self.layer_spend(index))
    }

    /// All cells of a kind, in order, unless there are many.
    pub(crate) fn rare_cells(&self, kind: usize) -> Option<&[u32]> {
        self.rare_cells.get(&self.grid, kind)
    }
}
