//! Shows what was read as text, so that a test can compare it at a glance.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::PathBuf;

use gridbreak::{Cell, Role};
use gridbreak_formats::{Error, Map, MapReader};

/// The map as rows of `.` (floor), `#` (wall), `X` (blocked) and `~` (anything else), with `/` between them.
pub fn picture(map: &Map) -> String {
    let grid = map.world.grid();
    let mut rows = Vec::new();
    for row in 0..grid.rows() {
        let symbols: String = (0..grid.cols()).map(|col| symbol_at(map, Cell::new(row, col))).collect();
        rows.push(symbols);
    }
    rows.join("/")
}

fn symbol_at(map: &Map, cell: Cell) -> char {
    let tile = map.world.grid().tile(cell).unwrap();
    match map.world.role(tile).unwrap() {
        Role::Floor => '.',
        Role::Wall => '#',
        Role::Blocked => 'X',
        _ => '~',
    }
}

/// The map's picture, or the error's message.
pub fn shown(read: Result<Map, Error>) -> String {
    match read {
        Ok(map) => picture(&map),
        Err(error) => error.to_string(),
    }
}

/// What a reader with no settings makes of the bytes.
pub fn read(bytes: impl AsRef<[u8]>) -> String {
    shown(MapReader::new().parse(bytes.as_ref()))
}

#[track_caller]
pub fn assert_says(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in {message:?}");
    }
}

/// The map as rows of cost factors, with `X` for a wall or a blocked cell, or the error's message.
pub fn shown_costs(read: Result<Map, Error>) -> String {
    shown_layer(read, |map| map.world.grid().costs())
}

pub fn shown_layer(read: Result<Map, Error>, layer: fn(&Map) -> Option<&[f64]>) -> String {
    let map = match read {
        Ok(map) => map,
        Err(error) => return error.to_string(),
    };
    let cols = map.world.grid().cols();
    let shown_cell = |(index, value): (usize, &f64)| match symbol_at(&map, Cell::new(index / cols, index % cols)) {
        '#' | 'X' => "X".to_owned(),
        _ => value.to_string(),
    };
    let cells: Vec<String> = layer(&map).unwrap().iter().enumerate().map(shown_cell).collect();
    cells.chunks(cols).map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
}

/// A reader that has these files and no others.
pub fn reader_with(files: &[(&str, &[u8])]) -> MapReader {
    let files: HashMap<PathBuf, Vec<u8>> = files.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect();
    MapReader::new().resolver(move |path| files.get(path).cloned().ok_or(ErrorKind::NotFound.into()))
}

/// The cost of the map's default query.
pub fn cost(map: &Map) -> Option<f64> {
    map.world.solve(&map.query().unwrap()).unwrap().found().map(|route| route.cost().as_f64())
}
