pub(crate) mod endpoints;

use std::sync::OnceLock;

use crate::base::text::unknown_name;
use crate::grid::layers::check_cost;
use crate::rules::compile::compile;
use crate::rules::model::{Gait, Model, Move, TileRule};
use crate::{Cell, Error, Grid, Outcome, Query, Rules, Solver};

/// The most cells that a kind of tile can have and still count as rare.
const RARE: usize = 64;

/// A grid with its rules, ready for queries. It is `Send + Sync`, and single cells are cheap to edit.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) grid: Grid,
    pub(crate) model: Model,
    /// The rule of each of the grid's kinds.
    pub(crate) tiles: Vec<TileRule>,
    /// The resource that each layer of spending draws on, and the layer.
    pub(crate) spend_layers: Vec<usize>,
    /// No factor in the cost layer is lower.
    pub(crate) least_layer_cost: f64,
    rules: Rules,
    rare_cells: Vec<OnceLock<Option<Vec<u32>>>>,
}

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
    /// A tile that needs a resource or a phase of the clock.
    Gate,
    /// A solid or breakable tile that can be entered at a price.
    Wall,
    /// A tile that can never be entered.
    Blocked,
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
            tiles.push(match model.tiles.get(name) {
                Some(rule) => rule.clone(),
                None => match grid.find(name).next() {
                    Some(cell) => return Err(Error::at_cell(cell, unknown_tile(&model, name))),
                    None => TileRule { blocked: true, ..TileRule::default() },
                },
            });
        }
        Ok(Self {
            spend_layers: grid
                .layers
                .spends
                .keys()
                .map(|name| model.names.find_resource(name).map_err(Error::in_map))
                .collect::<Result<_, _>>()?,
            least_layer_cost: grid.costs().map_or(1.0, |costs| costs.iter().copied().fold(f64::MAX, f64::min)),
            rules: rules.clone(),
            rare_cells: vec![OnceLock::new(); tiles.len()],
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

    /// The query that the markers describe. Without a start marker it starts at the top left, and without a
    /// goal marker it ends at the bottom right.
    ///
    /// # Errors
    /// If there are several start markers.
    pub fn query(&self) -> Result<Query, Error> {
        let start = endpoints::default_start(&self.starts())?;
        Ok(Query::new(start).to_any(endpoints::default_goals(&self.grid, &self.goals())))
    }

    /// The cheapest route. For many queries, or any other question, use a [`Solver`].
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn solve(&self, query: &Query) -> Result<Outcome, Error> {
        Solver::new().solve(self, query)
    }

    /// Puts the tile `name` on `cell`, with no rebuild.
    ///
    /// # Errors
    /// If the cell is outside the map or the rules have no such tile. The world is then unchanged.
    pub fn set_tile(&mut self, cell: Cell, name: &str) -> Result<(), Error> {
        let index = self.grid.locate("the cell", cell).map_err(Error::in_map)?;
        let rule = self.model.tiles.get(name).ok_or_else(|| Error::in_map(unknown_tile(&self.model, name)))?;
        let kind = self.grid.intern(name)?;
        if usize::from(kind) == self.tiles.len() {
            self.tiles.push(rule.clone());
            self.rare_cells.push(OnceLock::from(Some(Vec::new())));
        }
        if let Some(Some(cells)) = self.rare_cells[self.grid.cells.get(index as usize)].get_mut() {
            cells.retain(|&other| other != index);
        }
        if let Some(listed) = self.rare_cells[usize::from(kind)].get_mut() {
            listed.take_if(|cells| cells.len() == RARE);
            if let Some(cells) = listed {
                cells.insert(cells.partition_point(|&other| other < index), index);
            }
        }
        self.grid.cells.set(index as usize, kind);
        Ok(())
    }

    /// Sets the cost factor of one cell. A world with no cost layer gets one, with 1 everywhere else.
    ///
    /// # Errors
    /// If the cell is outside the map, or the cost is outside 0 to 1,000,000.
    pub fn set_cost(&mut self, cell: Cell, cost: f64) -> Result<(), Error> {
        let (index, area) = (self.grid.locate("the cell", cell).map_err(Error::in_map)?, self.grid.area());
        check_cost(cost, || cell)?;
        self.grid.layers.costs.get_or_insert_with(|| vec![1.0; area])[index as usize] = cost;
        self.least_layer_cost = self.least_layer_cost.min(cost);
        Ok(())
    }

    /// Sets what one cell takes of `resource`, on top of its tile's `spend`.
    ///
    /// # Errors
    /// If the cell is outside the map or the rules have no such resource.
    pub fn set_spend(&mut self, cell: Cell, resource: &str, amount: u32) -> Result<(), Error> {
        let (index, area) = (self.grid.locate("the cell", cell).map_err(Error::in_map)?, self.grid.area());
        let number = self.model.names.find_resource(resource).map_err(Error::in_map)?;
        // Resources and layers are both in alphabetical order.
        if let Err(at) = self.spend_layers.binary_search(&number) {
            self.spend_layers.insert(at, number);
        }
        self.grid.layers.spends.entry(resource.to_owned()).or_insert_with(|| vec![0; area])[index as usize] = amount;
        Ok(())
    }

    /// The role of the tile `name`, if the rules have it.
    pub fn role(&self, name: &str) -> Option<Role> {
        let rule = self.model.tiles.get(name)?;
        let has_price = !rule.spend.is_empty();
        Some(match rule {
            _ if rule.blocked => Role::Blocked,
            _ if self.model.tiles.get(".") == Some(rule) => Role::Floor,
            _ if rule.is_pickup() => Role::Pickup,
            _ if !rule.needs.is_empty() => Role::Gate,
            _ if has_price && (rule.solid || rule.stays_open) => Role::Wall,
            _ if rule.during.is_some() => Role::Gate,
            _ if has_price => Role::Hazard,
            _ if rule.cost.total_cmp(&1.0).is_ne() => Role::Terrain,
            _ => Role::Floor,
        })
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
        self.grid.layers.costs.as_ref().map_or(rule.cost, |costs| rule.cost * costs[index as usize])
    }

    /// What the layers take on a cell.
    #[inline]
    pub(crate) fn layer_spend(&self, index: u32) -> impl Iterator<Item = (usize, u32)> + Clone {
        let amounts = self.grid.layers.spends.values().map(move |layer| layer[index as usize]);
        self.spend_layers.iter().copied().zip(amounts)
    }

    /// Whether the corners allow a move between two cells of the map.
    #[inline(always)]
    pub(crate) fn clears_corners(&self, from: Cell, step: &Move) -> bool {
        let is_clear = |rows, cols| usize::from(!self.rule(self.grid.index(from.shifted(rows, cols))).solid);
        step.gait != Gait::Diagonal || is_clear(step.rows, 0) + is_clear(0, step.cols) >= self.model.clear_sides
    }

    /// All cells of a kind, unless there are many. Found once, and kept up to date by edits.
    pub(crate) fn rare_cells(&self, kind: usize) -> Option<&[u32]> {
        let find = || Some(self.grid.indexes_of(kind).take(RARE + 1).collect::<Vec<_>>()).filter(|c| c.len() <= RARE);
        self.rare_cells[kind].get_or_init(find).as_deref()
    }
}

fn unknown_tile(model: &Model, name: &str) -> String {
    unknown_name("tile", name, model.tiles.keys().map(String::as_str))
}
