//! A world as bytes, for as long as JavaScript holds it in place of the module. No user stores this.

use gridbreak::{Cell, World};
use gridbreak_api::{LoadedMap, TileArray};
use gridbreak_formats::Error;
use gridbreak_formats::internal::rules_from_json;

use crate::cells::{pack, unpack};

/// Each part is its length and then its bytes. A layer that the map lacks is empty.
pub(crate) fn store(map: &LoadedMap) -> Result<Vec<u8>, Error> {
    let grid = map.world().grid();
    let TileArray { rows, cols, names, kinds } = TileArray::of(grid);
    let mut out = Vec::new();
    let rules = serde_json::to_string(map.world().rules()).map_err(Error::new)?;
    put(&mut out, rules.as_bytes(), u8::to_le_bytes);
    put(&mut out, &[rows as u32, cols as u32, names.len() as u32], u32::to_le_bytes);
    names.iter().for_each(|name| put(&mut out, name.as_bytes(), u8::to_le_bytes));
    put(&mut out, &kinds, u16::to_le_bytes);
    put(&mut out, &pack(map.hidden_starts()), u32::to_le_bytes);
    put(&mut out, &pack(map.hidden_goals()), u32::to_le_bytes);
    put(&mut out, grid.costs().unwrap_or_default(), f64::to_le_bytes);
    put(&mut out, grid.heights().unwrap_or_default(), f64::to_le_bytes);
    put(&mut out, grid.closing_steps().unwrap_or_default(), u32::to_le_bytes);
    for (resource, amounts) in grid.spends() {
        put(&mut out, resource.as_bytes(), u8::to_le_bytes);
        put(&mut out, amounts, u32::to_le_bytes);
    }
    Ok(out)
}

pub(crate) fn restore(bytes: &[u8]) -> Result<LoadedMap, Error> {
    let mut parts = Parts(bytes);
    let rules = rules_from_json(&parts.text())?;
    let [rows, cols, name_count] = parts.take(u32::from_le_bytes)[..] else {
        return Err(Error::new("the stored world is damaged"));
    };
    let names = (0..name_count).map(|_| parts.text()).collect();
    let mut grid = TileArray { rows: rows as usize, cols: cols as usize, names, kinds: parts.take(u16::from_le_bytes) }
        .to_grid()?;
    let [starts, goals]: [Vec<Cell>; 2] = std::array::from_fn(|_| unpack(&parts.take(u32::from_le_bytes)).collect());
    if let Some(costs) = parts.layer(f64::from_le_bytes) {
        grid = grid.with_costs(costs)?;
    }
    if let Some(heights) = parts.layer(f64::from_le_bytes) {
        grid = grid.with_heights(heights)?;
    }
    if let Some(steps) = parts.layer(u32::from_le_bytes) {
        grid = grid.with_closing_steps(steps)?;
    }
    while !parts.0.is_empty() {
        grid = grid.with_spend(parts.text(), parts.take(u32::from_le_bytes))?;
    }
    Ok(LoadedMap::restore(World::new(grid, &rules)?, starts, goals, None, None))
}

fn put<T: Copy, const N: usize>(out: &mut Vec<u8>, values: &[T], to_bytes: fn(T) -> [u8; N]) {
    out.extend(((values.len() * N) as u32).to_le_bytes());
    out.extend(values.iter().flat_map(|&value| to_bytes(value)));
}

/// What is left to read.
struct Parts<'a>(&'a [u8]);

impl Parts<'_> {
    fn take<T, const N: usize>(&mut self, from_bytes: fn([u8; N]) -> T) -> Vec<T> {
        let (length, rest) = self.0.split_first_chunk().unwrap_or((&[0; 4], &[]));
        let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize).unwrap_or_default();
        self.0 = rest;
        part.as_chunks().0.iter().copied().map(from_bytes).collect()
    }

    fn layer<T, const N: usize>(&mut self, from_bytes: fn([u8; N]) -> T) -> Option<Vec<T>> {
        Some(self.take(from_bytes)).filter(|values| !values.is_empty())
    }

    fn text(&mut self) -> String {
        String::from_utf8(self.take(u8::from_le_bytes)).unwrap_or_default()
    }
}
