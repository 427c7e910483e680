//! A world as plain values. The same dictionary builds a world, comes from a file, and is pickled.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gridbreak::{Cell, Grid, GridBuilder, Rules, World};
use gridbreak_formats::internal::explain_serde;
use gridbreak_formats::{Frame, Map, MapReader};
use pyo3::prelude::*;

use crate::invalid;

#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Parts {
    /// JSON.
    rules: String,
    shape: (usize, usize),
    names: Vec<String>,
    /// A `u16` for each cell.
    kinds: Vec<u8>,
    /// An `f64` for each cell.
    cost: Option<Vec<u8>>,
    /// A `u32` for each cell.
    spend: BTreeMap<String, Vec<u8>>,
    /// Endpoints that are not tiles.
    starts: Vec<(usize, usize)>,
    goals: Vec<(usize, usize)>,
    frame: Option<(f64, [f64; 3])>,
}

/// A world, and what its file said besides.
#[derive(Clone)]
pub struct Held {
    pub world: World,
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub frame: Option<Frame>,
}

fn unpacked<const N: usize, T>(bytes: &[u8], decode: fn([u8; N]) -> T) -> Vec<T> {
    bytes.as_chunks().0.iter().copied().map(decode).collect()
}

fn parse_rules(json: &str) -> PyResult<Rules> {
    serde_json::from_str(json).map_err(|error| {
        let message = error.to_string();
        invalid(format!("rules: {}", explain_serde(message.split(" at line ").next().unwrap_or(&message))))
    })
}

fn from_reader(error: &gridbreak_formats::Error) -> PyErr {
    error.io_kind().map_or_else(|| invalid(error), |kind| std::io::Error::new(kind, error.to_string()).into())
}

impl Parts {
    pub fn of(held: &Held) -> PyResult<Self> {
        let grid = held.world.grid();
        let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Cell::new(row, col)));
        let pairs = |cells: &[Cell]| cells.iter().map(|cell| (cell.row, cell.col)).collect();
        let layer = |(name, amounts): (&str, &[u32])| {
            (name.to_owned(), amounts.iter().flat_map(|it| it.to_le_bytes()).collect())
        };
        Ok(Self {
            rules: serde_json::to_string(held.world.rules()).map_err(invalid)?,
            shape: (grid.rows(), grid.cols()),
            names: grid.kinds().to_vec(),
            kinds: cells.flat_map(|cell| grid.kind(cell).unwrap_or(0).to_le_bytes()).collect(),
            cost: grid.costs().map(|costs| costs.iter().flat_map(|cost| cost.to_le_bytes()).collect()),
            spend: grid.spends().map(layer).collect(),
            starts: pairs(&held.starts),
            goals: pairs(&held.goals),
            frame: held.frame.map(|frame| (frame.resolution(), frame.origin())),
        })
    }

    pub fn build(self) -> PyResult<Held> {
        let (rules, (rows, cols)) = (parse_rules(&self.rules)?, self.shape);
        let world = self.grid().and_then(|grid| World::new(grid, &rules)).map_err(invalid)?;
        let cells = |pairs: &[(usize, usize)]| pairs.iter().map(|&(row, col)| Cell::new(row, col)).collect();
        let frame = self.frame.map(|(resolution, origin)| Frame::new(resolution, origin, rows, cols));
        Ok(Held { world, starts: cells(&self.starts), goals: cells(&self.goals), frame })
    }

    fn grid(&self) -> Result<Grid, gridbreak::Error> {
        let (rows, cols) = self.shape;
        Grid::check_size(rows, cols)?;
        let mut builder = GridBuilder::new(cols);
        self.names.iter().try_for_each(|name| builder.kind(name).map(drop))?;
        self.kinds.chunks(2 * cols).try_for_each(|row| builder.push_row(&unpacked(row, u16::from_le_bytes)))?;
        let grid = self
            .cost
            .iter()
            .try_fold(builder.finish()?, |grid, cost| grid.with_costs(unpacked(cost, f64::from_le_bytes)))?;
        self.spend
            .iter()
            .try_fold(grid, |grid, (name, layer)| grid.with_spend(name, unpacked(layer, u32::from_le_bytes)))
    }
}

#[pyfunction]
pub fn check_size(rows: usize, cols: usize) -> PyResult<()> {
    Grid::check_size(rows, cols).map_err(invalid)
}

#[pyfunction]
pub fn default_rules() -> PyResult<String> {
    serde_json::to_string(&Rules::walls(0)).map_err(invalid)
}

#[pyfunction]
pub fn read_rules(path: PathBuf) -> PyResult<String> {
    serde_json::to_string(&gridbreak_formats::read_rules(path).map_err(|error| from_reader(&error))?).map_err(invalid)
}

#[derive(FromPyObject)]
pub enum Source {
    Contents(Vec<u8>),
    File(PathBuf),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Reading {
    rules: Option<String>,
    format: Option<String>,
    layer: Option<String>,
    unknown: Option<String>,
    radius: Option<f64>,
}

#[pyfunction]
pub fn read_map(py: Python<'_>, source: Source, reading: Reading) -> PyResult<Parts> {
    let mut reader =
        reading.rules.as_deref().map(parse_rules).transpose()?.into_iter().fold(MapReader::new(), MapReader::rules);
    reader = reading
        .format
        .map(|name| name.parse())
        .transpose()
        .map_err(invalid)?
        .into_iter()
        .fold(reader, MapReader::format);
    reader = reading
        .unknown
        .map(|name| name.parse())
        .transpose()
        .map_err(invalid)?
        .into_iter()
        .fold(reader, MapReader::unknown);
    reader = reading.layer.into_iter().fold(reader, MapReader::layer);
    reader = reading.radius.into_iter().fold(reader, MapReader::radius);
    let read = py.detach(|| match source {
        Source::Contents(bytes) => reader.parse(&bytes),
        Source::File(path) => reader.read(path),
    });
    let Map { world, mut starts, mut goals, frame, .. } = read.map_err(|error| from_reader(&error))?;
    // Marker tiles are looked up afresh for each query, since edits can move them.
    for (cells, marked) in [(&mut starts, world.starts()), (&mut goals, world.goals())] {
        cells.retain(|cell| marked.binary_search(cell).is_err());
    }
    Parts::of(&Held { world, starts, goals, frame })
}
