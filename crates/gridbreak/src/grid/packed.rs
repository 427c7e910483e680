//! Tile kinds, stored in as few bits as their number allows.
//!
//! On easy maps, first-touch page faults cost more than the search, so a map of two kinds takes a bit per cell.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

const WORD_BITS: usize = 64;
/// The cells that one vector translates, which is also the most kinds that it can look up.
const VECTOR_CELLS: usize = 16;
/// Up to this many kinds, a vector pass for each counts them faster than one pass over single cells.
const MOST_KINDS_COUNTED_APART: usize = 24;
/// Those passes go over this many cells at a time, which stay in the cache.
const CELLS_COUNTED_TOGETHER: usize = 1 << 14;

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
            Self::Bits { words, .. } => (words[index / WORD_BITS] >> (index % WORD_BITS) & 1) as usize,
            Self::Bytes(kinds) => kinds[index].into(),
            Self::Wide(kinds) => kinds[index].into(),
        }
    }

    pub(crate) fn set(&mut self, index: usize, kind: u16) {
        match self {
            Self::Bits { words, .. } => {
                let bit = index % WORD_BITS;
                words[index / WORD_BITS] &= !(1 << bit);
                words[index / WORD_BITS] |= u64::from(kind) << bit;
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
                append_bits(words, *len, row);
                *len += row.len();
            }
            Self::Bytes(kinds) => kinds.extend(row.iter().map(|&kind| kind.into() as u8)),
            Self::Wide(kinds) => kinds.extend(row.iter().map(|&kind| kind.into())),
        }
    }

    /// How many cells have each of `kinds` kinds.
    pub(crate) fn count_each(&self, kinds: usize) -> Vec<usize> {
        let mut counts = vec![0; kinds];
        match self {
            Self::Bits { words, .. } if kinds == 2 => {
                counts[1] = words.iter().map(|word| word.count_ones() as usize).sum();
            }
            Self::Bits { .. } => {}
            Self::Bytes(cells) if kinds <= MOST_KINDS_COUNTED_APART => {
                for chunk in cells.chunks(CELLS_COUNTED_TOGETHER) {
                    for (kind, count) in counts.iter_mut().enumerate().skip(1) {
                        *count += memchr::memchr_iter(kind as u8, chunk).count();
                    }
                }
            }
            Self::Bytes(cells) => cells.iter().for_each(|&kind| counts[usize::from(kind)] += 1),
            Self::Wide(cells) => cells.iter().for_each(|&kind| counts[usize::from(kind)] += 1),
        }
        counts[0] = self.len() - counts[1..].iter().sum::<usize>();
        counts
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
        if table.len() <= VECTOR_CELLS {
            let mut padded = [0; VECTOR_CELLS];
            padded[..table.len()].copy_from_slice(table);
            let lookup = u8x16::from_slice(simd, &padded);
            for target in out.as_chunks_mut::<VECTOR_CELLS>().0 {
                let Some(kinds) = self.vector_at(simd, first + done) else { break };
                lookup.swizzle_dyn_within_blocks(kinds).store_slice(target);
                done += VECTOR_CELLS;
            }
        }
        for (offset, target) in out.iter_mut().enumerate().skip(done) {
            *target = table[self.get(first + offset)];
        }
    }

    /// A bit for each of up to 64 cells from `first` on, which is set if `table[kind]` is not 0.
    #[inline(always)]
    pub(crate) fn select<S: Simd>(&self, simd: S, first: usize, count: usize, table: &[u8]) -> u64 {
        let mut bytes = [0; WORD_BITS];
        self.translate(simd, first, table, &mut bytes[..count]);
        pack_bits(&bytes)
    }

    /// The kinds of the cells from `first` on, if they fit in bytes.
    #[inline(always)]
    fn vector_at<S: Simd>(&self, simd: S, first: usize) -> Option<u8x16<S>> {
        match self {
            Self::Bits { words, .. } => {
                let word = first / WORD_BITS;
                let two_words = u128::from(words[word + 1]) << WORD_BITS | u128::from(words[word]);
                let bits = (two_words >> (first % WORD_BITS)) as u64;
                let is_set = <u8x16<S> as SimdBase<S>>::Mask::from_bitmask(simd, bits);
                Some(is_set.select(u8x16::splat(simd, 1), u8x16::splat(simd, 0)))
            }
            Self::Bytes(kinds) => Some(u8x16::from_slice(simd, &kinds[first..first + VECTOR_CELLS])),
            Self::Wide(_) => None,
        }
    }
}

/// Writes a row of zeros and ones after the first `len` bits of `words`.
fn append_bits<T: Copy + Into<u16>>(words: &mut Vec<u64>, len: usize, row: &[T]) {
    words.resize((len + row.len()) / WORD_BITS + 2, 0);
    let (whole_chunks, rest) = row.as_chunks::<WORD_BITS>();
    let packed_chunks = whole_chunks.iter().map(|chunk| pack_bits(chunk)).chain([pack_bits(rest)]);

    // A row may begin inside a word, so each chunk spills over into the next word.
    let shift = len % WORD_BITS;
    let target = &mut words[len / WORD_BITS..];
    let mut spilled = target[0];
    for (word, bits) in target.iter_mut().zip(packed_chunks) {
        *word = spilled | bits << shift;
        // In two steps, because a shift by the whole width is not allowed.
        spilled = bits >> 1 >> (WORD_BITS - 1 - shift);
    }
    target[whole_chunks.len() + 1] = spilled;
}

/// A bit for each of up to 64 cells, which is set if its kind is not 0.
#[inline(always)]
fn pack_bits<T: Copy + Into<u16>>(cells: &[T]) -> u64 {
    let mut bytes = [0; WORD_BITS];
    for (byte, &kind) in bytes.iter_mut().zip(cells) {
        *byte = kind.into() as u8;
    }
    dispatch!(Level::baseline(), simd => !u8x64::from_slice(simd, &bytes).simd_eq(u8x64::splat(simd, 0)).to_bitmask())
}
