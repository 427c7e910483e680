//! The arguments that make a world, as a [`MapSpec`]. `_map.py` lays them out.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gridbreak::Grid;
use gridbreak_api::{Layer, Layers, LoadedMap, MapSpec, Overrides, Reading, Source, TileArray};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::bytes::unpack_pieces;
use crate::error::{invalid, unreadable};
use crate::rules::Rules;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct MapArgs {
    source: SourceArg,
    rules: RulesArgs,
    #[pyo3(from_py_with = layers)]
    layers: Layers,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct LayerArgs<'py> {
    cost: Option<Array<'py>>,
    spend: BTreeMap<String, Array<'py>>,
    heights: Option<Array<'py>>,
    closing_steps: Option<Array<'py>>,
}

/// The rules, and the keywords that change them.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RulesArgs {
    rules: Option<Py<Rules>>,
    breaks: Option<u32>,
    resources: Vec<(String, u32)>,
    neighbors: Option<u32>,
}

#[derive(FromPyObject)]
enum SourceArg {
    Tiles {
        #[pyo3(item)]
        names: Vec<String>,
        #[pyo3(item, from_py_with = kinds)]
        kinds: Layer<u16>,
    },
    Contents(PyBackedBytes),
    File(PathBuf),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct ReadingArgs {
    format: Option<String>,
    layer: Option<String>,
    unknown: Option<String>,
    radius: Option<f64>,
}

/// A 2-D array, row by row.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Array<'py> {
    rows: usize,
    cols: usize,
    pieces: Bound<'py, PyAny>,
}

impl MapArgs {
    /// Builds the world. This does not need the GIL.
    pub fn load(mut self, reading: Option<&ReadingArgs>) -> PyResult<LoadedMap> {
        let reading = match reading {
            Some(arguments) => arguments.to_reading().map_err(invalid)?,
            None => Reading::default(),
        };
        let spec = MapSpec {
            source: self.source.take(),
            rules: self.rules.given(),
            reading,
            overrides: self.rules.overrides(),
            layers: self.layers,
        };
        spec.load().map_err(|error| self.rules.raise(error))
    }
}

fn layers(arguments: &Bound<'_, PyAny>) -> PyResult<Layers> {
    let arguments: LayerArgs<'_> = arguments.extract()?;
    let mut spend = BTreeMap::new();
    for (resource, array) in arguments.spend {
        spend.insert(resource, array.read(u32::from_le_bytes)?);
    }
    Ok(Layers {
        cost: arguments.cost.map(|array| array.read(f64::from_le_bytes)).transpose()?,
        spend,
        heights: arguments.heights.map(|array| array.read(f64::from_le_bytes)).transpose()?,
        closing_steps: arguments.closing_steps.map(|array| array.read(u32::from_le_bytes)).transpose()?,
    })
}

fn kinds(array: &Bound<'_, PyAny>) -> PyResult<Layer<u16>> {
    array.extract::<Array<'_>>()?.read(u16::from_le_bytes)
}

impl RulesArgs {
    /// The same map under these rules. This does not need the GIL.
    pub fn apply_to(&self, map: &LoadedMap) -> PyResult<LoadedMap> {
        map.with_rules(self.given(), self.overrides()).map_err(|error| self.raise(error))
    }

    /// The exception for a failure to build a world under these rules.
    fn raise(&self, error: gridbreak_formats::Error) -> PyErr {
        match &self.rules {
            Some(rules) => unreadable(&rules.get().locate(error)),
            None => unreadable(&error),
        }
    }

    fn given(&self) -> Option<gridbreak::Rules> {
        self.rules.as_ref().map(|rules| rules.get().declared().clone())
    }

    fn overrides(&self) -> Overrides {
        Overrides { breaks: self.breaks, resources: self.resources.clone(), neighbors: self.neighbors }
    }
}

impl SourceArg {
    /// Moves the tiles out, since they may be many.
    fn take(&mut self) -> Source<'_> {
        match self {
            Self::Tiles { names, kinds } => Source::Tiles(TileArray {
                rows: kinds.rows,
                cols: kinds.cols,
                names: std::mem::take(names),
                kinds: std::mem::take(&mut kinds.values),
            }),
            Self::Contents(bytes) => Source::Bytes(bytes),
            Self::File(path) => Source::File(path),
        }
    }
}

impl ReadingArgs {
    fn to_reading(&self) -> Result<Reading, gridbreak_formats::Error> {
        Ok(Reading {
            format: self.format.as_deref().map(str::parse).transpose()?,
            layer: self.layer.clone(),
            unknown: self.unknown.as_deref().map(str::parse).transpose()?,
            radius: self.radius,
        })
    }
}

impl Array<'_> {
    fn read<T, const N: usize>(self, decode: impl Fn([u8; N]) -> T) -> PyResult<Layer<T>> {
        let Self { rows, cols, pieces } = self;
        check_size(rows, cols)?;
        Ok(Layer { rows, cols, values: unpack_pieces(&pieces, rows * cols, decode)? })
    }
}

/// Refuses the shape of an array before memory is taken for a copy of it.
#[pyfunction]
pub fn check_size(rows: usize, cols: usize) -> PyResult<()> {
    Grid::check_size(rows, cols).map_err(invalid)
}
