//! A map's cells, as the page holds them.

use gridbreak::{Grid, Rules};
use gridbreak_api::{Layer, Layers, LoadedMap, MapSpec, Source, TileArray};
use gridbreak_formats::Error;
use wasm_bindgen::prelude::*;

/// A layer that the map lacks is empty.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Default)]
pub struct Sheet {
    pub rows: usize,
    pub cols: usize,
    pub names: Vec<String>,
    pub kinds: Vec<u16>,
    pub costs: Vec<f64>,
    pub heights: Vec<f64>,
    #[wasm_bindgen(js_name = closingSteps)]
    pub closing_steps: Vec<u32>,
}

#[wasm_bindgen]
impl Sheet {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Sheet {
    pub(crate) fn of(grid: &Grid) -> Self {
        let TileArray { rows, cols, names, kinds } = TileArray::of(grid);
        Self {
            rows,
            cols,
            names,
            kinds,
            costs: grid.costs().unwrap_or_default().to_vec(),
            heights: grid.heights().unwrap_or_default().to_vec(),
            closing_steps: grid.closing_steps().unwrap_or_default().to_vec(),
        }
    }

    pub(crate) fn load(self, rules: Rules) -> Result<LoadedMap, Error> {
        let Self { rows, cols, names, kinds, costs, heights, closing_steps } = self;
        let layers = Layers {
            cost: layer(rows, cols, costs),
            heights: layer(rows, cols, heights),
            closing_steps: layer(rows, cols, closing_steps),
            ..Layers::default()
        };
        let source = Source::Tiles(TileArray { rows, cols, names, kinds });
        MapSpec { rules: Some(rules), layers, ..MapSpec::new(source) }.load_array()
    }
}

fn layer<T>(rows: usize, cols: usize, values: Vec<T>) -> Option<Layer<T>> {
    (!values.is_empty()).then_some(Layer { rows, cols, values })
}
