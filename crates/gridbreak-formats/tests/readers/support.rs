//! Shows what was read as text, so that a test can compare it at a glance.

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
