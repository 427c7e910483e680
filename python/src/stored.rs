//! A world as the plain values that are pickled. Later releases must keep reading them; `_stored.py` has the version.

use std::collections::BTreeMap;

use gridbreak::{Cell, Grid, World};
use gridbreak_api::{LoadedMap, TileArray};
use gridbreak_formats::internal::{Georeference, Patches};
use gridbreak_formats::{Error, Frame};
use pyo3::prelude::*;

use crate::arguments::{Pair, pairs};
use crate::bytes::{pack, unpack};
use crate::error::invalid;
use crate::rules;

#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct StoredWorld {
    /// JSON.
    rules: String,
    /// The rows and the columns.
    shape: (usize, usize),
    names: Vec<String>,
    /// A `u16` for each cell.
    kinds: Vec<u8>,
    /// An `f64` for each cell.
    cost: Option<Vec<u8>>,
    /// A `u32` for each cell.
    spend: BTreeMap<String, Vec<u8>>,
    /// An `f64` for each cell. Since version 2.
    #[pyo3(default)]
    heights: Option<Vec<u8>>,
    /// A `u32` for each cell. Since version 2.
    #[pyo3(default)]
    closing_steps: Option<Vec<u8>>,
    /// The endpoints that no tile shows.
    starts: Vec<Pair>,
    goals: Vec<Pair>,
    /// The resolution and the origin.
    frame: Option<(f64, [f64; 3])>,
    /// The height of a cell, the meters in a unit or `None` for degrees, and the EPSG code. Since version 3.
    #[pyo3(default)]
    georeference: Option<(f64, Option<f64>, Option<u32>)>,
    /// The colors of a picture. Since version 3.
    #[pyo3(default)]
    patches: Option<Vec<u8>>,
}

impl StoredWorld {
    pub fn of(map: &LoadedMap) -> PyResult<Self> {
        let grid = map.world().grid();
        let TileArray { rows, cols, names, kinds } = TileArray::of(grid);
        let mut spend = BTreeMap::new();
        for (resource, amounts) in grid.spends() {
            spend.insert(resource.to_owned(), pack(amounts.iter().copied(), u32::to_le_bytes));
        }
        Ok(Self {
            rules: rules::to_json(map.world().rules())?,
            shape: (rows, cols),
            names,
            kinds: pack(kinds, u16::to_le_bytes),
            cost: grid.costs().map(|costs| pack(costs.iter().copied(), f64::to_le_bytes)),
            spend,
            heights: grid.heights().map(|heights| pack(heights.iter().copied(), f64::to_le_bytes)),
            closing_steps: grid.closing_steps().map(|steps| pack(steps.iter().copied(), u32::to_le_bytes)),
            starts: pairs(&map.hidden_starts()),
            goals: pairs(&map.hidden_goals()),
            frame: map.frame().map(|frame| (frame.resolution(), frame.origin())),
            georeference: map.frame().map(|frame| {
                let Georeference { cell_height, meters_per_unit, epsg } = frame.georeference();
                (cell_height, meters_per_unit, epsg)
            }),
            patches: map.patches().map(Patches::to_bytes),
        })
    }

    pub fn restore(self) -> PyResult<LoadedMap> {
        let rules = rules::from_json(&self.rules)?;
        let grid = self.grid().map_err(invalid)?;
        let frame = self.frame();
        let world = World::new(grid, &rules).map_err(invalid)?;
        let patches = self.patches.as_deref().map(Patches::from_bytes);
        Ok(LoadedMap::restore(world, cells(&self.starts), cells(&self.goals), frame, patches))
    }

    fn frame(&self) -> Option<Frame> {
        let (resolution, origin) = self.frame?;
        let (rows, cols) = self.shape;
        let frame = Frame::new(resolution, origin, rows, cols);
        let Some((cell_height, meters_per_unit, epsg)) = self.georeference else { return Some(frame) };
        Some(frame.with_georeference(Georeference { cell_height, meters_per_unit, epsg }))
    }

    fn grid(&self) -> Result<Grid, Error> {
        let (rows, cols) = self.shape;
        let kinds = unpack(&self.kinds, u16::from_le_bytes);
        let mut grid = TileArray { rows, cols, names: self.names.clone(), kinds }.to_grid()?;
        if let Some(costs) = &self.cost {
            grid = grid.with_costs(unpack(costs, f64::from_le_bytes))?;
        }
        for (resource, amounts) in &self.spend {
            grid = grid.with_spend(resource, unpack(amounts, u32::from_le_bytes))?;
        }
        if let Some(heights) = &self.heights {
            grid = grid.with_heights(unpack(heights, f64::from_le_bytes))?;
        }
        if let Some(steps) = &self.closing_steps {
            grid = grid.with_closing_steps(unpack(steps, u32::from_le_bytes))?;
        }
        Ok(grid)
    }
}

fn cells(pairs: &[Pair]) -> Vec<Cell> {
    pairs.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}
