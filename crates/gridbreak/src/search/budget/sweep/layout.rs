//! The sweep's memory. A strip is laid out when a pass first enters it, so the pages of the others stay untouched.

use fearless_simd::{prelude::*, u8x16};

use super::shape::{BLOCKS, LANES, Place, SQUARE, Shape};
use crate::base::arena::Arena;
use crate::search::budget::problem::Budget;
use crate::search::budget::rows::ByteRows;

pub(super) type Block = [u8; LANES];

pub(super) struct Layout<'a, const PLANES: usize> {
    pub shape: Shape,
    /// Plane 0 holds spends, and the others levels.
    blocks: &'a mut [[Block; PLANES]],
    /// Copies of each strip's first and last lane, for the strips beside it: by strip, then layer, then side.
    edges: Vec<u8>,
    is_built: Vec<bool>,
    source: ByteRows<'a>,
    /// Room for the rows of the strip being built.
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

/// The two sides of a strip.
pub(super) const TOP: usize = 0;
pub(super) const BOTTOM: usize = 1;

impl<'a, const PLANES: usize> Layout<'a, PLANES> {
    pub(super) fn bytes(shape: &Shape) -> usize {
        (shape.strips + 2) * (shape.stride() * LANES + 2 * shape.edge_len()) * PLANES
    }

    pub(super) fn new(budget: &'a Budget<'a>, shape: Shape, memory: &'a mut Arena<u8>) -> Self {
        memory.set_len(shape.strips * shape.stride() * PLANES * LANES);
        let (vectors, _) = memory.as_chunks_mut::<LANES>();
        let (blocks, _) = vectors.as_chunks_mut::<PLANES>();
        Self {
            shape,
            blocks,
            edges: vec![0; (shape.strips + 2) * (PLANES - 1) * 2 * shape.edge_len()],
            is_built: vec![false; shape.strips],
            source: ByteRows::new(budget, shape.window),
            skewed: Vec::new(),
        }
    }

    /// Where the edge entry of block 0 is. Strips count from 1 here, between two that stay empty.
    #[inline(always)]
    fn edge(&self, strip: usize, plane: usize, side: usize) -> usize {
        let layer = strip * (PLANES - 1) + plane - 1;
        (layer * 2 + side) * self.shape.edge_len() + LANES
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
            let blocks = &self.blocks[self.shape.block_index(strip, chunk * BLOCKS)..][..BLOCKS];
            for (copy, block) in self.edges[edge..][..BLOCKS].iter_mut().zip(blocks) {
                *copy = block[plane][side * (LANES - 1)];
            }
        }
    }

    /// A cell's level, or for plane 0 its spend.
    pub(super) fn level(&self, place: Place, plane: usize) -> u8 {
        let block = &self.blocks[self.shape.block_index(place.strip, place.block)];
        if self.is_built[place.strip] { block[plane][place.lane] } else { 0 }
    }

    #[inline(always)]
    pub(super) fn seed<S: Simd>(&mut self, simd: S, place: Place, level: u8) {
        self.build(simd, place.strip);
        for plane in &mut self.blocks[self.shape.block_index(place.strip, place.block)][1..] {
            plane[place.lane] = level;
        }
    }

    #[inline(always)]
    pub(super) fn build<S: Simd>(&mut self, simd: S, strip: usize) {
        if !self.is_built[strip] {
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
        self.is_built[strip] = true;
    }

    /// Reads the strip's rows, each one step further right than the last, so that blocks become columns.
    #[inline(always)]
    fn skew<S: Simd>(&mut self, simd: S, strip: usize) {
        let Shape { window, flip_cols, lead, chunks, .. } = self.shape;
        self.skewed.clear();
        self.skewed.resize(LANES * chunks * BLOCKS, u8::MAX);
        for (lane, line) in self.skewed.chunks_mut(chunks * BLOCKS).enumerate().take(window.rows - strip * LANES) {
            let spends = &mut line[lead + lane..][..window.cols];
            self.source.read(simd, self.shape.flipped_row(strip * LANES + lane), spends);
            if flip_cols {
                spends.reverse();
            }
        }
    }

    #[inline(always)]
    fn transpose<S: Simd>(&mut self, simd: S, strip: usize) {
        let stride = self.shape.stride();
        let width = self.shape.chunks * BLOCKS;
        let blocks = &mut self.blocks[strip * stride..][..stride];
        blocks.fill([[0; LANES]; PLANES]);
        let (squares, _) = blocks[1..].as_chunks_mut::<SQUARE>();
        for (square, blocks) in squares.iter_mut().enumerate() {
            for first_lane in [0, SQUARE] {
                let mut lines = [u8x16::splat(simd, 0); SQUARE];
                for (lane, line) in lines.iter_mut().enumerate() {
                    let first = (first_lane + lane) * width + square * SQUARE;
                    *line = u8x16::from_slice(simd, &self.skewed[first..][..SQUARE]);
                }
                transpose_square(&mut lines);
                for (block, line) in blocks.iter_mut().zip(lines) {
                    line.store_slice(&mut block[0][first_lane..first_lane + SQUARE]);
                }
            }
        }
    }
}

/// Four perfect shuffles transpose a square of sixteen.
#[inline(always)]
fn transpose_square<S: Simd>(lines: &mut [u8x16<S>; SQUARE]) {
    for _ in 0..SQUARE.ilog2() {
        let before = *lines;
        for pair in 0..SQUARE / 2 {
            (lines[2 * pair], lines[2 * pair + 1]) = before[pair].interleave(before[pair + SQUARE / 2]);
        }
    }
}
