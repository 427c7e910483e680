//! What makes a world, gathered one argument at a time.

use gridbreak::{Grid, Rules};
use gridbreak_api::{Layer, Layers, Overrides, TileArray};
use gridbreak_formats::internal::rules_from_json;
use wasm_bindgen::prelude::*;

use crate::outcome::{Thrown, invalid};

const BYTE_VALUES: usize = 256;

#[wasm_bindgen]
#[derive(Default)]
pub struct MapArgs {
    pub(crate) rules: Option<Rules>,
    pub(crate) overrides: Overrides,
    pub(crate) layers: Layers,
    pub(crate) tiles: Option<TileArray>,
}

#[wasm_bindgen]
impl MapArgs {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn tiles(&mut self, rows: usize, cols: usize, names: Vec<String>, kinds: Vec<u16>) {
        self.tiles = Some(TileArray { rows, cols, names, kinds });
    }

    /// The same, for cells that are bytes. `kinds` has the kind of each value of a byte.
    pub fn byte_tiles(&mut self, rows: usize, cols: usize, names: Vec<String>, kinds: &[u16], cells: &[u8]) {
        let kinds: [u16; BYTE_VALUES] = std::array::from_fn(|byte| kinds.get(byte).copied().unwrap_or(0));
        self.tiles(rows, cols, names, cells.iter().map(|&byte| kinds[usize::from(byte)]).collect());
    }

    pub fn distinct_bytes(cells: &[u8]) -> Vec<u8> {
        let mut occurs = [false; BYTE_VALUES];
        for &byte in cells {
            occurs[usize::from(byte)] = true;
        }
        (0..=u8::MAX).filter(|&byte| occurs[usize::from(byte)]).collect()
    }

    pub fn rules(&mut self, json: &str) -> Result<(), Thrown> {
        self.rules = Some(rules_from_json(json).map_err(invalid)?);
        Ok(())
    }

    pub fn overrides(&mut self, breaks: Option<u32>, neighbors: Option<u32>) {
        self.overrides.breaks = breaks;
        self.overrides.neighbors = neighbors;
    }

    pub fn resource(&mut self, name: String, amount: u32) {
        self.overrides.resources.push((name, amount));
    }

    pub fn cost(&mut self, rows: usize, cols: usize, values: Vec<f64>) {
        self.layers.cost = Some(Layer { rows, cols, values });
    }

    pub fn heights(&mut self, rows: usize, cols: usize, values: Vec<f64>) {
        self.layers.heights = Some(Layer { rows, cols, values });
    }

    pub fn closing_steps(&mut self, rows: usize, cols: usize, values: Vec<u32>) {
        self.layers.closing_steps = Some(Layer { rows, cols, values });
    }

    pub fn spend(&mut self, resource: String, rows: usize, cols: usize, values: Vec<u32>) {
        self.layers.spend.insert(resource, Layer { rows, cols, values });
    }

    pub fn check_size(rows: f64, cols: f64) -> Result<(), Thrown> {
        Grid::check_size(rows as usize, cols as usize).map_err(invalid)
    }
}

impl MapArgs {
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }
}
