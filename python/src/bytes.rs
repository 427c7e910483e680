//! Arrays cross to and from Python as little-endian bytes.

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

/// The values in `bytes`, where `decode` is a `from_le_bytes`.
pub fn unpack<T, const N: usize>(bytes: &[u8], decode: impl Fn([u8; N]) -> T) -> Vec<T> {
    let (whole_values, _remainder) = bytes.as_chunks();
    whole_values.iter().copied().map(decode).collect()
}
