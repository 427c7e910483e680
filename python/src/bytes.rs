//! Arrays cross to and from Python as little-endian bytes.

use gridbreak::internal::large_array;
use gridbreak::{Cell, Grid};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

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

/// A `bytearray` of `N` bytes for each cell, row by row. It is written in place, since it may be large.
pub fn cell_array<'py, const N: usize>(
    py: Python<'py>,
    grid: &Grid,
    bytes_of: impl Fn(Cell) -> [u8; N],
) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, grid.rows() * grid.cols() * N, |bytes| {
        let (cells, _remainder) = bytes.as_chunks_mut();
        for (row, line) in cells.chunks_mut(grid.cols()).enumerate() {
            for (col, cell) in line.iter_mut().enumerate() {
                *cell = bytes_of(Cell::new(row, col));
            }
        }
        Ok(())
    })
}

/// The values in `bytes`, where `decode` is a `from_le_bytes`.
pub fn unpack<T, const N: usize>(bytes: &[u8], decode: impl Fn([u8; N]) -> T) -> Vec<T> {
    let (whole_values, _remainder) = bytes.as_chunks();
    large_array(whole_values.iter().copied().map(decode))
}
