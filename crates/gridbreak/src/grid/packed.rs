//! Tile kinds, stored in as few bits as their number allows.
//!
//! On easy maps, first-touch page faults cost more than the search, so a map of two kinds takes a bit per cell.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

#[derive(Clone, Debug)]
pub(crate) enum Packed {
    /// Cell `i` is bit `i % 64` of word `i / 64`. One spare word follows the last cell.
    Bits {
        words: Vec<u64>,
        len: usize,
    },
    Bytes(Vec<u8>),
    Wide(Vec<u16>),
}

impl Packed {
    pub(crate) fn new() -> Self {
        Self::Bits { words: vec![0; 2], len: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Bits { len, .. } => *len,
            Self::Bytes(kinds) => kinds.len(),
            Self::Wide(kinds) => kinds.len(),
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> usize {
        match self {
            Self::Bits { words, .. } => (words[index / 64] >> (index % 64) & 1) as usize,
            Self::Bytes(kinds) => kinds[index].into(),
            Self::Wide(kinds) => kinds[index].into(),
        }
    }

    pub(crate) fn set(&mut self, index: usize, kind: u16) {
        match self {
            Self::Bits { words, .. } => {
                words[index / 64] = words[index / 64] & !(1 << (index % 64)) | u64::from(kind) << (index % 64);
            }
            Self::Bytes(kinds) => kinds[index] = kind as u8,
            Self::Wide(kinds) => kinds[index] = kind,
        }
    }

    /// Makes room for `kinds` different kinds.
    pub(crate) fn widen(&mut self, kinds: usize) {
        let cells = 0..self.len();
        match self {
            Self::Bits { .. } | Self::Bytes(_) if kinds > 256 => {
                *self = Self::Wide(cells.map(|index| self.get(index) as u16).collect());
            }
            Self::Bits { .. } if kinds > 2 => {
                let mut bytes = vec![0; cells.len()];
                dispatch!(Level::new(), simd => self.translate(simd, 0, &[0, 1], &mut bytes));
                *self = Self::Bytes(bytes);
            }
            _ => {}
        }
    }

    pub(crate) fn extend<T: Copy + Into<u16>>(&mut self, row: &[T]) {
        match self {
            Self::Bits { words, len } => {
                words.resize((*len + row.len()) / 64 + 2, 0);
                let ((whole, rest), shift) = (row.as_chunks::<64>(), *len % 64);
                let target = &mut words[*len / 64..];
                let mut pending = target[0];
                let last = std::array::from_fn(|at| rest.get(at).map_or(0, |&kind| kind.into() as u8));
                let chunks = whole.iter().map(pack_bits).chain([pack_bits(&last)]);
                for (word, bits) in target.iter_mut().zip(chunks) {
                    (*word, pending) = (pending | bits << shift, bits >> 1 >> (63 - shift));
                }
                target[whole.len() + 1] = pending;
                *len += row.len();
            }
            Self::Bytes(kinds) => kinds.extend(row.iter().map(|&kind| kind.into() as u8)),
            Self::Wide(kinds) => kinds.extend(row.iter().map(|&kind| kind.into())),
        }
    }

    /// The first cell of `kind` at or after `from`.
    pub(crate) fn find(&self, kind: usize, from: usize) -> Option<usize> {
        match self {
            Self::Bits { len, .. } => (from..*len).find(|&index| self.get(index) == kind),
            Self::Bytes(kinds) => memchr::memchr(kind as u8, &kinds[from..]).map(|offset| from + offset),
            Self::Wide(kinds) => kinds[from..].iter().position(|&other| other == kind as u16).map(|at| from + at),
        }
    }

    /// Fills `out` with `table[kind]` for the cells from `first` on.
    #[inline(always)]
    pub(crate) fn translate<S: Simd>(&self, simd: S, first: usize, table: &[u8], out: &mut [u8]) {
        let mut done = 0;
        if table.len() <= 16 {
            let mut padded = [0; 16];
            padded[..table.len()].copy_from_slice(table);
            let lookup = u8x16::from_slice(simd, &padded);
            for target in out.as_chunks_mut::<16>().0 {
                let at = first + done;
                let kinds = match self {
                    Self::Bits { words, .. } => {
                        let pair = u128::from(words[at / 64 + 1]) << 64 | u128::from(words[at / 64]);
                        let bits = (pair >> (at % 64)) as u64;
                        let set = <u8x16<S> as SimdBase<S>>::Mask::from_bitmask(simd, bits);
                        set.select(u8x16::splat(simd, 1), u8x16::splat(simd, 0))
                    }
                    Self::Bytes(kinds) => u8x16::from_slice(simd, &kinds[at..at + 16]),
                    Self::Wide(_) => break,
                };
                lookup.swizzle_dyn_within_blocks(kinds).store_slice(target);
                done += 16;
            }
        }
        for (offset, target) in out.iter_mut().enumerate().skip(done) {
            *target = table[self.get(first + offset)];
        }
    }
}

#[inline(always)]
fn pack_bits<T: Copy + Into<u16>>(cells: &[T; 64]) -> u64 {
    let mut bytes = [0; 64];
    bytes.iter_mut().zip(cells).for_each(|(byte, &kind)| *byte = kind.into() as u8);
    dispatch!(Level::baseline(), simd => !u8x64::from_slice(simd, &bytes).simd_eq(u8x64::splat(simd, 0)).to_bitmask())
}
