//! How the sweep stores a window.
//!
//! The window is cut into strips of `LANES` rows. A block is one anti-diagonal of a strip, one vector wide,
//! so a cell's four neighbors are in the blocks just before and after its own. `BLOCKS` blocks make a chunk.
//! A strip is laid out when a pass first enters it.

use fearless_simd::{prelude::*, u8x16};

use super::super::window::ByteRows;
use super::super::{Budget, Window};
use crate::Cell;

pub(super) const LANES: usize = 32;
pub(super) const BLOCKS: usize = 8;
/// The side of the squares in which rows are transposed into blocks.
const SQUARE: usize = 16;

pub(super) type Block = [u8; LANES];

#[derive(Clone, Copy)]
pub(super) struct Shape {
    window: Window,
    pub flip_rows: bool,
    pub flip_cols: bool,
    /// Empty blocks at the head of each strip, so that the start falls on the last block of a chunk.
    lead: usize,
    pub strips: usize,
    pub chunks: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub strip: usize,
    pub block: usize,
    pub lane: usize,
}

impl Shape {
    pub(super) fn new(window: Window, start: Cell, goal: Cell) -> Self {
        let (flip_rows, flip_cols) = (goal.row < start.row, goal.col < start.col);
        let mut shape = Self { window, flip_rows, flip_cols, lead: 0, strips: window.rows.div_ceil(LANES), chunks: 0 };
        shape.lead = BLOCKS - 1 - shape.place(start).block % BLOCKS;
        // The last block holds no cell, so no change ever runs off the end of a strip.
        shape.chunks = (shape.lead + window.cols + LANES).next_multiple_of(SQUARE) / BLOCKS;
        shape
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        let row = flip(cell.row - self.window.top, self.window.rows, self.flip_rows);
        let col = flip(cell.col - self.window.left, self.window.cols, self.flip_cols);
        Place { strip: row / LANES, block: self.lead + col + row % LANES, lane: row % LANES }
    }

    /// The blocks of a strip, with an empty one at each end.
    #[inline(always)]
    fn stride(&self) -> usize {
        self.chunks * BLOCKS + 2
    }

    /// The length of a strip's edge, with room to load a vector at any block.
    #[inline(always)]
    fn edge_len(&self) -> usize {
        self.chunks * BLOCKS + 2 * LANES
    }
}

fn flip(position: usize, count: usize, flipped: bool) -> usize {
    if flipped { count - 1 - position } else { position }
}

pub(super) struct Layout<'a, const PLANES: usize> {
    pub shape: Shape,
    /// Plane 0 holds spends, and the others levels.
    blocks: &'a mut [[Block; PLANES]],
    /// Copies of each strip's first and last lane, for the strips beside it: by strip, then layer, then side.
    edges: Vec<u8>,
    built: Vec<bool>,
    source: ByteRows<'a>,
    skewed: Vec<u8>,
}

/// What the kernel reads and writes for one strip.
pub(super) struct Strip<'a, const PLANES: usize> {
    /// With an empty block before the first.
    pub blocks: &'a mut [[Block; PLANES]],
    /// For each plane of levels: the vector at offset `i` ends with the level above block `i`.
    pub above: [&'a [u8]; PLANES],
    /// Likewise, it begins with the level below block `i`.
    pub below: [&'a [u8]; PLANES],
}

pub(super) const TOP: usize = 0;
pub(super) const BOTTOM: usize = 1;

impl<'a, const PLANES: usize> Layout<'a, PLANES> {
    pub(super) fn bytes(shape: &Shape) -> usize {
        (shape.strips + 2) * (shape.stride() * LANES + 2 * shape.edge_len()) * PLANES
    }

    pub(super) fn new(budget: &'a Budget<'a>, shape: Shape, memory: &'a mut Vec<u8>) -> Self {
        let size = shape.strips * shape.stride() * PLANES * LANES;
        if memory.len() < size + 2 * LANES {
            // Zeroed memory comes untouched from the system, so strips never entered cost nothing.
            *memory = vec![0; size + 2 * LANES];
        }
        let aligned = memory.as_ptr().align_offset(2 * LANES).min(2 * LANES);
        Self {
            shape,
            blocks: memory[aligned..][..size].as_chunks_mut().0.as_chunks_mut().0,
            edges: vec![0; (shape.strips + 2) * (PLANES - 1) * 2 * shape.edge_len()],
            built: vec![false; shape.strips],
            source: ByteRows::new(budget, shape.window),
            skewed: Vec::new(),
        }
    }

    /// Where the edge entry of block 0 is. Strips count from 1 here, between two that stay empty.
    #[inline(always)]
    fn edge(&self, strip: usize, plane: usize, side: usize) -> usize {
        ((strip * (PLANES - 1) + plane - 1) * 2 + side) * self.shape.edge_len() + LANES
    }

    #[inline(always)]
    pub(super) fn strip(&mut self, strip: usize) -> Strip<'_, PLANES> {
        let above: [_; PLANES] = std::array::from_fn(|plane| self.edge(strip, plane.max(1), BOTTOM));
        let below: [_; PLANES] = std::array::from_fn(|plane| self.edge(strip + 2, plane.max(1), TOP) + 1 - LANES);
        let length = self.shape.chunks * BLOCKS + LANES;
        Strip {
            blocks: &mut self.blocks[strip * self.shape.stride()..][..self.shape.stride()],
            above: above.map(|first| &self.edges[first..][..length]),
            below: below.map(|first| &self.edges[first..][..length]),
        }
    }

    /// Copies a chunk's top or bottom lane to that edge.
    #[inline(always)]
    pub(super) fn publish(&mut self, strip: usize, chunk: usize, side: usize) {
        for plane in 1..PLANES {
            let edge = self.edge(strip + 1, plane, side) + chunk * BLOCKS;
            let blocks = &self.blocks[strip * self.shape.stride() + chunk * BLOCKS + 1..][..BLOCKS];
            for (copy, block) in self.edges[edge..][..BLOCKS].iter_mut().zip(blocks) {
                *copy = block[plane][side * (LANES - 1)];
            }
        }
    }

    /// A cell's level, or for plane 0 its spend.
    pub(super) fn level(&self, place: Place, plane: usize) -> u8 {
        let block = &self.blocks[place.strip * self.shape.stride() + place.block + 1];
        if self.built[place.strip] { block[plane][place.lane] } else { 0 }
    }

    #[inline(always)]
    pub(super) fn seed<S: Simd>(&mut self, simd: S, place: Place, level: u8) {
        self.build(simd, place.strip);
        for plane in &mut self.blocks[place.strip * self.shape.stride() + place.block + 1][1..] {
            plane[place.lane] = level;
        }
    }

    #[inline(always)]
    pub(super) fn build<S: Simd>(&mut self, simd: S, strip: usize) {
        if !self.built[strip] {
            self.build_strip(simd, strip);
        }
    }

    #[cold]
    fn build_strip<S: Simd>(&mut self, simd: S, strip: usize) {
        simd.vectorize(
            #[inline(always)]
            || {
                self.skew(simd, strip);
                self.transpose(simd, strip);
            },
        );
        self.built[strip] = true;
    }

    /// Reads the strip's rows, each one step further right than the last, so that blocks become columns.
    #[inline(always)]
    fn skew<S: Simd>(&mut self, simd: S, strip: usize) {
        let Shape { window, flip_rows, flip_cols, lead, chunks, .. } = self.shape;
        self.skewed.clear();
        self.skewed.resize(LANES * chunks * BLOCKS, u8::MAX);
        for (lane, line) in self.skewed.chunks_mut(chunks * BLOCKS).enumerate().take(window.rows - strip * LANES) {
            let spends = &mut line[lead + lane..][..window.cols];
            self.source.read(simd, flip(strip * LANES + lane, window.rows, flip_rows), spends);
            if flip_cols {
                spends.reverse();
            }
        }
    }

    #[inline(always)]
    fn transpose<S: Simd>(&mut self, simd: S, strip: usize) {
        let (stride, width) = (self.shape.stride(), self.shape.chunks * BLOCKS);
        let blocks = &mut self.blocks[strip * stride..][..stride];
        blocks.fill([[0; LANES]; PLANES]);
        for (square, blocks) in blocks[1..].as_chunks_mut::<SQUARE>().0.iter_mut().enumerate() {
            for first_lane in [0, SQUARE] {
                let mut lines = [u8x16::splat(simd, 0); SQUARE];
                for (lane, line) in lines.iter_mut().enumerate() {
                    *line = u8x16::from_slice(
                        simd,
                        &self.skewed[(first_lane + lane) * width + square * SQUARE..][..SQUARE],
                    );
                }
                // Four perfect shuffles transpose a square of sixteen.
                for _ in 0..4 {
                    let before = lines;
                    for pair in 0..SQUARE / 2 {
                        (lines[2 * pair], lines[2 * pair + 1]) = before[pair].interleave(before[pair + SQUARE / 2]);
                    }
                }
                for (block, line) in blocks.iter_mut().zip(lines) {
                    line.store_slice(&mut block[0][first_lane..first_lane + SQUARE]);
                }
            }
        }
    }
}
