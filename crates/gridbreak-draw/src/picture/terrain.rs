//! The tints of ground that is cheaper or dearer than floor.

use crate::scene::color::{Color, blend};
use crate::words::to_hundredths;

/// On each side of the floor's cost. It gives each of the digits from 2 to 9 its own, and more could not be told apart.
const TINTS_PER_SIDE: usize = 8;
/// From the tint nearest to the floor's cost to the farthest.
const CHEAP_RAMP: [Color; 2] = [[0xdb, 0xd5, 0xf0], [0x96, 0x88, 0xcc]];
const DEAR_RAMP: [Color; 2] = [[0xe2, 0xdb, 0xb8], [0x66, 0x74, 0x36]];
/// A few costs keep to the light end of their ramp, so that what is drawn on them stands out.
const WIDEST_TINT_STEP: usize = 3;

/// The cheap tints, then the dear ones.
pub(super) fn tints() -> impl Iterator<Item = Color> {
    let ramp = |[near, far]: [Color; 2]| {
        (0..TINTS_PER_SIDE).map(move |tint| blend(near, far, tint as f32 / (TINTS_PER_SIDE - 1) as f32))
    };
    ramp(CHEAP_RAMP).chain(ramp(DEAR_RAMP))
}

/// The costs that share a tint.
pub(super) struct Band {
    /// An index into [`tints`].
    pub tint: usize,
    most: f64,
    is_one_cost: bool,
}

impl Band {
    pub(super) fn costs_in_words(&self) -> String {
        if self.is_one_cost {
            format!("cost {}", to_hundredths(self.most))
        } else {
            format!("cost up to {}", to_hundredths(self.most))
        }
    }
}

pub(super) struct Terrain {
    floor_cost: f64,
    /// By rising cost.
    pub bands: Vec<Band>,
}

impl Terrain {
    /// `costs` are those of the ground, in any order and with repeats.
    pub(super) fn new(floor_cost: f64, costs: impl Iterator<Item = f64>) -> Self {
        let mut cheap = Side::default();
        let mut dear = Side::default();
        for cost in costs {
            if cost < floor_cost {
                cheap.add(cost);
            } else if cost > floor_cost {
                dear.add(cost);
            }
        }
        let mut bands = cheap.bands(|rank, count| spread(count - 1 - rank, count));
        bands.extend(dear.bands(|rank, count| TINTS_PER_SIDE + spread(rank, count)));
        Self { floor_cost, bands }
    }

    /// `None` for the floor's own cost.
    pub(super) fn tint_of(&self, cost: f64) -> Option<usize> {
        if cost.total_cmp(&self.floor_cost).is_eq() {
            return None;
        }
        self.bands.iter().find(|band| cost <= band.most).map(|band| band.tint)
    }
}

/// The tint of one among `count` bands, counted from the floor's cost.
fn spread(rank: usize, count: usize) -> usize {
    let step = (TINTS_PER_SIDE - 1) / (count - 1).max(1);
    rank * step.min(WIDEST_TINT_STEP)
}

/// The costs on one side of the floor's.
#[derive(Default)]
struct Side {
    /// The distinct ones in rising order. Once they outnumber the tints, only the two ends are kept true.
    costs: Vec<f64>,
}

impl Side {
    fn add(&mut self, cost: f64) {
        let Err(place) = self.costs.binary_search_by(|other| other.total_cmp(&cost)) else { return };
        if self.costs.len() <= TINTS_PER_SIDE {
            self.costs.insert(place, cost);
        } else {
            self.costs[0] = self.costs[0].min(cost);
            self.costs[TINTS_PER_SIDE] = self.costs[TINTS_PER_SIDE].max(cost);
        }
    }

    /// `tint_of` takes a band's rank and the number of bands.
    fn bands(&self, tint_of: impl Fn(usize, usize) -> usize) -> Vec<Band> {
        let is_one_cost = self.costs.len() <= TINTS_PER_SIDE;
        let bounds =
            if is_one_cost { self.costs.clone() } else { widening_bounds(self.costs[0], self.costs[TINTS_PER_SIDE]) };
        let band = |(rank, &most)| Band { tint: tint_of(rank, bounds.len()), most, is_one_cost };
        bounds.iter().enumerate().map(band).collect()
    }
}

/// On a logarithmic scale, so that one huge cost does not put all the others in one band.
fn widening_bounds(least: f64, most: f64) -> Vec<f64> {
    let step = (most - least).ln_1p() / TINTS_PER_SIDE as f64;
    (1..TINTS_PER_SIDE).map(|rank| least + (step * rank as f64).exp_m1()).chain([most]).collect()
}
