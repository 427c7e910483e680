//! Arrays cross to and from Python as little-endian bytes.

use gridbreak::internal::large_capacity;
use gridbreak::{Cell, Grid};
use gridbreak_formats::internal::check_memory;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PySlice};

use crate::error::unreadable;

/// A large array crosses in pieces of about this size, which stay in the cache and reuse their memory.
pub const PIECE_BYTES: usize = 1 << 16;

/// The bytes of `values`, where `encode` is a `to_le_bytes`.
pub fn pack<T, const N: usize>(values: impl IntoIterator<Item = T>, encode: impl Fn(T) -> [u8; N]) -> Vec<u8> {
    let encoded: Vec<[u8; N]> = values.into_iter().map(encode).collect();
    encoded.into_flattened()
}

/// The same as a `bytearray`, over which a writable array can be laid.
pub fn bytearray<T, const N: usize>(
    py: Python<'_>,
    values: impl IntoIterator<Item = T>,
    encode: impl Fn(T) -> [u8; N],
) -> Bound<'_, PyByteArray> {
    PyByteArray::new(py, &pack(values, encode))
}

/// A flat `numpy` array with `N` bytes for each cell, row by row. A large one comes unfilled and in huge pages, so
/// it is written in a fraction of the time of a `bytearray`.
pub fn cell_array<'py, const N: usize>(
    py: Python<'py>,
    grid: &Grid,
    bytes_of: impl Fn(Cell) -> [u8; N],
) -> PyResult<Bound<'py, PyAny>> {
    let row_bytes = grid.cols() * N;
    let array = py.import("numpy")?.call_method1("empty", (grid.rows() * row_bytes, "u1"))?;
    let view = PyMemoryView::from(&array)?;
    let rows_per_piece = (PIECE_BYTES / row_bytes).clamp(1, grid.rows());
    let mut piece = Vec::with_capacity(rows_per_piece * grid.cols());
    for first_row in (0..grid.rows()).step_by(rows_per_piece) {
        let rows = first_row..grid.rows().min(first_row + rows_per_piece);
        let place = PySlice::new(py, (rows.start * row_bytes) as isize, (rows.end * row_bytes) as isize, 1);
        piece.clear();
        for row in rows {
            piece.extend((0..grid.cols()).map(|col| bytes_of(Cell::new(row, col))));
        }
        view.set_item(place, PyBytes::new(py, piece.as_flattened()))?;
    }
    Ok(array)
}

/// The values in `bytes`, where `decode` is a `from_le_bytes`.
pub fn unpack<T, const N: usize>(bytes: &[u8], decode: impl Fn([u8; N]) -> T) -> Vec<T> {
    let mut values = large_capacity(bytes.len() / N);
    values.extend(values_in(bytes, decode));
    values
}

/// Cells from a `u32` each for the row and the column.
pub fn unpack_cells(bytes: &[u8]) -> Vec<Cell> {
    unpack(bytes, |cell| {
        let both = u64::from_le_bytes(cell);
        Cell::new(both as u32 as usize, (both >> u32::BITS) as usize)
    })
}

/// As [`unpack`], for `count` values that come as an iterable of `bytes`.
pub fn unpack_pieces<T, const N: usize>(
    pieces: &Bound<'_, PyAny>,
    count: usize,
    decode: impl Fn([u8; N]) -> T,
) -> PyResult<Vec<T>> {
    check_memory(count * size_of::<T>()).map_err(|error| unreadable(&error))?;
    let mut values = large_capacity(count);
    for piece in pieces.try_iter()? {
        values.extend(values_in(piece?.cast::<PyBytes>()?.as_bytes(), &decode));
    }
    Ok(values)
}

fn values_in<T, const N: usize>(bytes: &[u8], decode: impl Fn([u8; N]) -> T) -> impl Iterator<Item = T> {
    let (whole_values, _remainder) = bytes.as_chunks();
    whole_values.iter().copied().map(decode)
}
