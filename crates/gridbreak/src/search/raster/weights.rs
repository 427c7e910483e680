//! What the edges around a cell weigh, one at a time, as three vectors, or for a line of a block.

use std::borrow::Cow;
use std::ops::Range;

use fearless_simd::{f64x4, i64x4, prelude::*};

use super::line::{Line, MARGIN, PLANES, SIDE, copy_padded};
use super::neighbors::{is_corner, opposite};
use super::words::{SIDE_BITS, weight};
use crate::base::cost::{LARGEST_EXACT_TICKS, MAX_FACTOR, round_ticks};
use crate::base::hints::{large_array, prefetch};
use crate::grid::packed::Packed;
use crate::rules::moves::{Gait, Move};
use crate::space::Space;
use crate::world::World;

/// The weight of a straight move, and that of a move to a corner.
pub(in crate::search) type Pair = [i64; 2];

/// Which end of an edge keeps its weight in a block, and in which plane.
pub(super) enum Place {
    AtSource(usize),
    AtTarget(usize),
}

pub(super) trait Weights {
    /// What is read once for the cell being expanded.
    type Center: Copy;

    /// Whether all edges that are not left out are known to weigh the same.
    fn are_even(&self, _has_corners: bool) -> bool {
        false
    }

    fn center(&self, cell: usize) -> Self::Center;

    fn to_neighbor(&self, center: Self::Center, neighbor: usize, is_corner: bool) -> i64;

    /// For the four cells from `first` on, which are in the center's row or else in one beside it. The second of
    /// them is in its column.
    fn to_row<S: Simd>(&self, simd: S, center: Self::Center, first: usize, is_own_row: bool) -> i64x4<S>;

    /// Where `weigh_line` puts the weight of an edge toward `side`.
    fn place(side: usize) -> Place;

    /// Fills in the weights that some `cells` of one row keep in a block.
    fn weigh_line(&self, cells: Range<usize>, planes: &mut [Line; PLANES]);

    /// Begins to fetch what `weigh_line` reads for a cell, which may be off the map.
    fn prefetch(&self, _cell: usize) {}
}

/// Weights that depend on the expanded cell alone, as they do going backward unless costs are averaged.
pub(in crate::search) enum ByCenter<'a> {
    OfKind(&'a World, Vec<Pair>),
    OfCell(&'a dyn Fn(u32) -> Pair),
}

impl ByCenter<'_> {
    /// The least cost of an edge where that is known without a look at every cell.
    pub(in crate::search) fn least_edge(&self) -> Option<u64> {
        self.usable_pairs()?.flatten().map(|weight| weight as u64 >> SIDE_BITS).min()
    }

    fn usable_pairs(&self) -> Option<impl Iterator<Item = Pair>> {
        let Self::OfKind(world, pairs) = self else { return None };
        Some(pairs.iter().zip(&world.tiles).filter(|(_, rule)| !rule.blocked).map(|(pair, _)| *pair))
    }
}

impl Weights for ByCenter<'_> {
    type Center = Pair;

    fn are_even(&self, has_corners: bool) -> bool {
        let Some(pairs) = self.usable_pairs() else { return false };
        let all_weights = pairs.flat_map(|[straight, corner]| [straight, if has_corners { corner } else { straight }]);
        let mut weights = all_weights.filter(|&of_edge| of_edge != weight(None));
        let first = weights.next();
        weights.all(|of_edge| Some(of_edge) == first)
    }

    #[inline(always)]
    fn center(&self, cell: usize) -> Pair {
        match self {
            Self::OfKind(world, pairs) => pairs[world.kind(cell as u32)],
            Self::OfCell(pair_of) => pair_of(cell as u32),
        }
    }

    #[inline(always)]
    fn to_neighbor(&self, center: Pair, _neighbor: usize, is_corner: bool) -> i64 {
        center[usize::from(is_corner)]
    }

    #[inline(always)]
    fn to_row<S: Simd>(&self, simd: S, [straight, corner]: Pair, _first: usize, is_own_row: bool) -> i64x4<S> {
        let straight = i64x4::splat(simd, straight);
        if is_own_row { straight } else { straight.zip_low(i64x4::splat(simd, corner)).reverse() }
    }

    #[inline(always)]
    fn place(side: usize) -> Place {
        Place::AtSource(is_corner(side).into())
    }

    #[inline(always)]
    fn weigh_line(&self, cells: Range<usize>, [straight, corner, ..]: &mut [Line; PLANES]) {
        let pairs = straight.cells_mut().iter_mut().zip(corner.cells_mut());
        match self {
            Self::OfKind(world, by_kind) if let Packed::Bytes(kinds) = &world.grid.cells => {
                for (&kind, (straight, corner)) in kinds[cells].iter().zip(pairs) {
                    [*straight, *corner] = by_kind[usize::from(kind)];
                }
            }
            _ => {
                for (cell, (straight, corner)) in cells.zip(pairs) {
                    [*straight, *corner] = self.center(cell);
                }
            }
        }
    }
}

/// The straight move, and the move that leads to a corner. On hexagons they are alike.
pub(in crate::search) fn gaits<'a>(space: &Space<'a>) -> [&'a Move; 2] {
    let moves = &space.world.model.movement.moves;
    [&moves[0], moves.iter().find(|step| step.gait == Gait::Diagonal).unwrap_or(&moves[0])]
}

/// The costs of the moves onto a cell with the cost `factor`.
#[inline(always)]
pub(super) fn pair_for(gaits: [&Move; 2], factor: f64) -> Pair {
    gaits.map(|step| weight(Some(step.cost(factor))))
}

/// Costs that depend on the neighbor: on its factor alone, or on the mean of both.
pub(super) struct ByFactors<'a, const IS_MEAN: bool> {
    factors: Cow<'a, [f64]>,
    cols: usize,
    ticks: [f64; 2],
}

/// The memory that `ByFactors::new` takes.
pub(super) fn bytes_of_factors(space: &Space<'_>) -> usize {
    if layer_as_factors(space.world).is_some() { 0 } else { space.world.grid.area() * size_of::<f64>() }
}

impl<'a, const IS_MEAN: bool> ByFactors<'a, IS_MEAN> {
    const CENTER_SHARE: f64 = if IS_MEAN { 0.5 } else { 0.0 };

    /// `None` if an edge is too dear for a float to hold each of its ticks.
    pub(super) fn new(space: &Space<'a>) -> Option<Self> {
        let world = space.world;
        let factors: Cow<'a, [f64]> = match layer_as_factors(world) {
            Some(layer) => layer.into(),
            None => large_array((0..world.grid.area() as u32).map(|cell| world.factor(world.rule(cell), cell))).into(),
        };
        let ticks = gaits(space).map(|step| step.ticks);
        let is_exact = |factor: f64| factor * ticks[0].max(ticks[1]) < LARGEST_EXACT_TICKS - 1.0;
        let dearest_tile = world.tiles.iter().map(|rule| rule.cost).fold(0.0, f64::max);
        let are_all_exact = is_exact(dearest_tile * MAX_FACTOR) || factors.iter().copied().all(is_exact);
        are_all_exact.then_some(Self { factors, cols: world.grid.cols(), ticks })
    }

    /// The factors of a block's row, and of one more cell on its right.
    #[inline(always)]
    fn line_from(&self, first: usize) -> [f64; SIDE + 1] {
        let mut line = [0.0; _];
        copy_padded(self.factors.get(first..).unwrap_or_default(), &mut line);
        line
    }

    /// The weights of the moves from the cells of some factors to those of others.
    #[inline(always)]
    fn weigh_moves(&self, from: &[f64], to: &[f64], is_corner: bool, weights: &mut [i64]) {
        let ticks = self.ticks[usize::from(is_corner)];
        for ((weight, from), to) in weights.iter_mut().zip(from).zip(to) {
            let factor = if IS_MEAN { from * 0.5 + to * 0.5 } else { *to };
            // As in `to_row`, and unlike a cast, this becomes vector instructions.
            let shifted = (ticks * factor + 0.5).floor() + LARGEST_EXACT_TICKS;
            *weight = ((shifted.to_bits() - LARGEST_EXACT_TICKS.to_bits()) << SIDE_BITS) as i64;
        }
    }
}

/// The layer of costs, if no tile changes it.
fn layer_as_factors(world: &World) -> Option<&[f64]> {
    let changes_nothing = world.tiles.iter().all(|rule| rule.blocked || rule.cost.total_cmp(&1.0).is_eq());
    world.grid.costs().filter(|_| changes_nothing)
}

/// Halving is exact, so these are the same costs as `Edge::cost` gives.
impl<const IS_MEAN: bool> Weights for ByFactors<'_, IS_MEAN> {
    type Center = f64;

    #[inline(always)]
    fn center(&self, cell: usize) -> f64 {
        self.factors[cell] * Self::CENTER_SHARE
    }

    #[inline(always)]
    fn to_neighbor(&self, center: f64, neighbor: usize, is_corner: bool) -> i64 {
        let factor = center + self.factors[neighbor] * (1.0 - Self::CENTER_SHARE);
        (round_ticks(self.ticks[usize::from(is_corner)] * factor) << SIDE_BITS) as i64
    }

    #[inline(always)]
    fn to_row<S: Simd>(&self, simd: S, center: f64, first: usize, is_own_row: bool) -> i64x4<S> {
        let [straight, corner] = self.ticks;
        let ticks = f64x4::load_array(simd, if is_own_row { [straight; 4] } else { [corner, straight, corner, 0.0] });
        let factors = f64x4::from_slice(simd, &self.factors[first..first + 4]) * (1.0 - Self::CENTER_SHARE) + center;
        // After this sum, the low bits of a float are the whole number itself.
        let shifted: i64x4<S> = ((ticks * factors + 0.5).floor() + LARGEST_EXACT_TICKS).bitcast();
        (shifted - LARGEST_EXACT_TICKS.to_bits() as i64) << SIDE_BITS
    }

    /// A mean is the same both ways, so the upper or the left of two cells keeps it.
    #[inline(always)]
    fn place(side: usize) -> Place {
        if !IS_MEAN {
            Place::AtTarget(is_corner(side).into())
        } else if side >= PLANES {
            Place::AtSource(side - PLANES)
        } else {
            Place::AtTarget(opposite(side) - PLANES)
        }
    }

    #[inline(always)]
    fn weigh_line(&self, cells: Range<usize>, planes: &mut [Line; PLANES]) {
        let here = self.line_from(cells.start);
        if !IS_MEAN {
            self.weigh_moves(&here, &here, false, planes[0].cells_mut());
            self.weigh_moves(&here, &here, true, planes[1].cells_mut());
            return;
        }
        let below = self.line_from(cells.start + self.cols);
        let [right, down_left, down, down_right] = planes;
        self.weigh_moves(&here, &here[1..], false, right.cells_mut());
        self.weigh_moves(&here[1..], &below, true, &mut down_left.0[MARGIN + 1..=MARGIN + SIDE]);
        self.weigh_moves(&here, &below, false, down.cells_mut());
        self.weigh_moves(&here, &below[1..], true, down_right.cells_mut());
    }

    #[inline(always)]
    fn prefetch(&self, cell: usize) {
        prefetch(&self.factors, cell);
    }
}
