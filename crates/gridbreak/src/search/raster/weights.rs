//! What the edges around a cell weigh, one at a time or as three vectors.

use std::borrow::Cow;

use fearless_simd::{f64x4, i64x4, prelude::*};

use super::words::{SIDE_BITS, weight};
use crate::base::cost::{LARGEST_EXACT_TICKS, MAX_FACTOR, round_ticks};
use crate::base::hints::large_array;
use crate::rules::moves::{Gait, Move};
use crate::space::Space;
use crate::space::features::Feature;
use crate::world::World;

/// The weight of a straight move, and that of a move to a corner.
pub(in crate::search) type Pair = [i64; 2];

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
pub(super) struct ByFactors<'a> {
    factors: Cow<'a, [f64]>,
    center_share: f64,
    ticks: [f64; 2],
}

impl<'a> ByFactors<'a> {
    /// The memory that `new` takes.
    pub(super) fn bytes(space: &Space<'_>) -> usize {
        if layer_as_factors(space.world).is_some() { 0 } else { space.world.grid.area() * size_of::<f64>() }
    }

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
        let center_share = if space.uses(Feature::AverageCost) { 0.5 } else { 0.0 };
        let are_all_exact = is_exact(dearest_tile * MAX_FACTOR) || factors.iter().copied().all(is_exact);
        are_all_exact.then_some(Self { factors, center_share, ticks })
    }
}

/// The layer of costs, if no tile changes it.
fn layer_as_factors(world: &World) -> Option<&[f64]> {
    let changes_nothing = world.tiles.iter().all(|rule| rule.blocked || rule.cost.total_cmp(&1.0).is_eq());
    world.grid.costs().filter(|_| changes_nothing)
}

/// Halving is exact, so these are the same costs as `Edge::cost` gives.
impl Weights for ByFactors<'_> {
    type Center = f64;

    #[inline(always)]
    fn center(&self, cell: usize) -> f64 {
        self.factors[cell] * self.center_share
    }

    #[inline(always)]
    fn to_neighbor(&self, center: f64, neighbor: usize, is_corner: bool) -> i64 {
        let factor = center + self.factors[neighbor] * (1.0 - self.center_share);
        (round_ticks(self.ticks[usize::from(is_corner)] * factor) << SIDE_BITS) as i64
    }

    #[inline(always)]
    fn to_row<S: Simd>(&self, simd: S, center: f64, first: usize, is_own_row: bool) -> i64x4<S> {
        let [straight, corner] = self.ticks;
        let ticks = f64x4::load_array(simd, if is_own_row { [straight; 4] } else { [corner, straight, corner, 0.0] });
        let factors = f64x4::from_slice(simd, &self.factors[first..first + 4]) * (1.0 - self.center_share) + center;
        // After this sum, the low bits of a float are the whole number itself.
        let shifted: i64x4<S> = ((ticks * factors + 0.5).floor() + LARGEST_EXACT_TICKS).bitcast();
        (shifted - LARGEST_EXACT_TICKS.to_bits() as i64) << SIDE_BITS
    }
}
