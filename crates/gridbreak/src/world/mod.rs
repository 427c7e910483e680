//! A grid joined with its rules, and what is prepared for all queries on it.

pub(crate) mod bitmap;
pub(crate) mod closures;
mod contents;
mod edit;
pub(crate) mod endpoints;
mod extremes;
mod footing;
pub(crate) mod jump;
pub(crate) mod jump_table;
pub(crate) mod landmarks;
pub(crate) mod links;
mod rare;
pub(crate) mod role;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use self::bitmap::{Bitmap, Blocks};
use self::closures::{Closures, Span};
use self::contents::Contents;
use self::footing::Footing;
use self::landmarks::Landmarks;
use self::links::Links;
use self::rare::RareCells;
use crate::base::cost::height_ticks;
use crate::base::error::Error;
use crate::grid::Grid;
use crate::rules::compile::compile;
use crate::rules::declared::{Rules, unknown_tile};
use crate::rules::model::{Model, TileRule};

/// A grid with its rules, ready for queries. It is `Send + Sync`, and single cells are cheap to edit.
#[derive(Clone, Debug)]
pub struct World {
    /// Shared with the worlds made by `with_rules`, until an edit.
    pub(crate) grid: Arc<Grid>,
    pub(crate) model: Model,
    /// The rule of each of the grid's kinds, or `absent_tile` for one that no cell has.
    pub(crate) tiles: Vec<TileRule>,
    pub(crate) contents: Contents,
    /// The resources that a layer of spending takes on some cell.
    pub(crate) spend_layers: Vec<usize>,
    /// The lowest factor in the cost layer, or 1. Without `Feature::CostLayer`, every cell has this factor.
    pub(crate) least_layer_cost: f64,
    pub(crate) links: Links,
    pub(crate) closures: Closures,
    /// Two worlds have the same revision only if one is an unedited copy of the other.
    pub(crate) revision: u64,
    pub(crate) landmarks: Landmarks,
    blocks: Blocks,
    footing: Option<Footing>,
    /// The cells of all portals, by kind and then by index.
    portal_cells: OnceLock<Vec<u32>>,
    rules: Rules,
    rare_cells: RareCells,
}

impl World {
    /// Checks the rules and binds them to the grid.
    ///
    /// # Errors
    /// If the rules are faulty or name a cell that is off the grid, or the grid has a tile or a layer of a resource
    /// that they do not know.
    pub fn new(grid: Grid, rules: &Rules) -> Result<Self, Error> {
        Self::sharing(Arc::new(grid), rules)
    }

    /// The same map under other rules, for another type of unit. The two worlds share the map's memory. An edit
    /// changes only its own world, which then takes a copy.
    ///
    /// # Errors
    /// As [`World::new`].
    pub fn with_rules(&self, rules: &Rules) -> Result<Self, Error> {
        Self::sharing(Arc::clone(&self.grid), rules)
    }

    fn sharing(grid: Arc<Grid>, rules: &Rules) -> Result<Self, Error> {
        let model = compile(rules)?;
        let mut tiles = Vec::new();
        for (kind, name) in grid.kinds().iter().enumerate() {
            if let Some(rule) = model.tiles.get(name).filter(|_| grid.count_of(kind) > 0) {
                tiles.push(rule.clone());
            } else if let Some(cell) = grid.find(name).next() {
                return Err(Error::at_cell(cell, unknown_tile(rules, name)));
            } else {
                tiles.push(absent_tile());
            }
        }
        let mut layer_resources = Vec::new();
        for name in grid.layers.spends.keys() {
            layer_resources.push(model.names.find_resource(name).map_err(Error::in_map)?);
        }
        let contents = Contents::new(&grid.layers, layer_resources);
        Ok(Self {
            spend_layers: contents.spent_by_layer().flatten().collect(),
            least_layer_cost: contents.least_cost(),
            contents,
            links: Links::new(&model, &grid)?,
            closures: bind_closures(&model, &grid)?,
            revision: new_revision(),
            landmarks: Landmarks::default(),
            blocks: Blocks::default(),
            footing: model.movement.body.map(|body| Footing::new(body, &grid, &tiles)),
            portal_cells: OnceLock::new(),
            rules: rules.clone(),
            rare_cells: RareCells::new(tiles.len()),
            grid,
            model,
            tiles,
        })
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
        let layers = self.contents.spent_by_layer().zip(self.grid.layers.spends.values());
        layers.filter_map(move |(resource, amounts)| Some((resource?, amounts[index as usize])))
    }

    /// What a cell with the tile `rule` takes: the tile's spend, then that of the layers.
    #[inline]
    pub(crate) fn toll<'a>(&'a self, rule: &'a TileRule, index: u32) -> impl Iterator<Item = (usize, u32)> + Clone {
        rule.spend.iter().chain(self.layer_spend(index))
    }

    /// The height of a cell, in ticks.
    #[inline]
    pub(crate) fn height(&self, index: u32) -> i64 {
        let from_layer = self.grid.heights().map_or(0, |heights| height_ticks(heights[index as usize]));
        self.rule(index).height + from_layer
    }

    /// Whether two cells that can be stood on may differ in height.
    pub(crate) fn has_slopes(&self) -> bool {
        let mut heights = self.tiles.iter().filter(|rule| !rule.blocked).map(|rule| rule.height);
        let first = heights.next();
        self.contents.has_uneven_heights() || heights.any(|height| Some(height) != first)
    }

    /// Whether the traveler can ever stand on a cell.
    #[inline]
    pub(crate) fn fits(&self, index: u32) -> bool {
        match &self.footing {
            Some(footing) => footing.fits(index),
            None => !self.rule(index).blocked,
        }
    }

    /// Whether the traveler, standing on a cell, would cover something solid or stick out of the map.
    #[inline]
    pub(crate) fn is_solid_at(&self, index: u32) -> bool {
        match &self.footing {
            Some(footing) => !footing.fits(index),
            None => self.rule(index).solid,
        }
    }

    /// `bytes_added` counts the blocks that looking at it builds.
    pub(crate) fn bitmap<'a>(&'a self, bytes_added: &'a AtomicUsize) -> Bitmap<'a> {
        self.blocks.of(&self.grid, &self.tiles, bytes_added)
    }

    /// The cells of all portals, by kind and then by index.
    pub(crate) fn portal_cells(&self) -> &[u32] {
        self.portal_cells.get_or_init(|| {
            let mut cells: Vec<u32> =
                (0..self.grid.area() as u32).filter(|&index| self.rule(index).portal.is_some()).collect();
            cells.sort_by_key(|&index| self.kind(index));
            cells
        })
    }

    /// All cells of a kind, in order, unless there are many.
    pub(crate) fn rare_cells(&self, kind: usize) -> Option<&[u32]> {
        self.rare_cells.get(&self.grid, kind)
    }
}

/// Stands in for a kind that no cell has, so that its rules add no feature to any task.
fn absent_tile() -> TileRule {
    TileRule { blocked: true, ..TileRule::default() }
}

fn bind_closures(model: &Model, grid: &Grid) -> Result<Closures, Error> {
    let mut spans = Vec::with_capacity(model.closures.len());
    for (number, closure) in model.closures.iter().enumerate() {
        let span = Span::of(closure, grid);
        spans.push(span.map_err(|cause| Error::at_rule(&["closures", &number.to_string(), "cell"], cause))?);
    }
    Ok(Closures::new(spans))
}

fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
