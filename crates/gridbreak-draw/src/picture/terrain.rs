//! The tints of ground that is cheaper or dearer than floor.
//!
//! A few costs get a tint each. Many are cut into bands that cover about equal areas, so that the picture shows
//! their pattern however they are spread, and no outlier can flatten it.

use crate::scene::color::{Color, along};

/// On each side of the floor's cost.
pub(super) const TINTS_PER_SIDE: usize = 29;
/// From the tint nearest to the floor's cost to the farthest.
const CHEAP_RAMP: [Color; 3] = [[0xe0, 0xda, 0xf4], [0xa5, 0x92, 0xdc], [0x5e, 0x44, 0xa0]];
/// A stop for each of the digits from 2 to 9. They get darker and also change hue, so that neighbors differ plainly.
const DEAR_RAMP: [Color; 8] = [
    [0xf3, 0xee, 0xbe],
    [0xd2, 0xe0, 0x90],
    [0xa6, 0xc6, 0x72],
    [0xbc, 0xa8, 0x4e],
    [0xba, 0x86, 0x44],
    [0xa4, 0x64, 0x3a],
    [0x84, 0x46, 0x36],
    [0x5c, 0x28, 0x38],
];
/// A few costs keep to the light end of their ramp, so that what is drawn on them stands out.
const WIDEST_TINT_STEP: usize = 8;
/// These leave the darkest tints free, which sets outliers and walls apart.
const MOST_BANDS: usize = 23;
/// More costs on a side could not be matched to swatches, and get a color scale.
const MOST_SWATCHES: usize = 12;
/// Outliers begin where the dearer half of the ground jumps in cost by this factor.
const OUTLIER_GAP: f64 = 5.0;
/// Enough to place the bands, and quick to sort.
const MOST_SAMPLES: usize = 30_000;
/// Thinning by two would keep whole columns of the many maps whose width is a power of two.
const THINNING: usize = 3;

/// The cheap tints and then the dear ones, by rising cost.
pub(super) fn tints() -> impl Iterator<Item = Color> {
    let shares = (0..TINTS_PER_SIDE).map(|tint| tint as f32 / (TINTS_PER_SIDE - 1) as f32);
    let cheap = shares.clone().rev().map(|share| along(&CHEAP_RAMP, share));
    cheap.chain(shares.map(|share| along(&DEAR_RAMP, share)))
}

/// The costs that share a tint.
#[derive(Clone, Copy)]
pub(super) struct Band {
    /// An index into [`tints`], or `None` for the floor's own cost.
    pub tint: Option<usize>,
    pub most: f64,
}

pub(super) struct Terrain {
    floor_cost: f64,
    /// By rising cost.
    pub bands: Vec<Band>,
    /// The costs far above those of the bands.
    pub outliers: Option<Band>,
    pub least: f64,
    /// Whether each band is one cost, and they are few enough to list.
    pub is_listed: bool,
}

impl Terrain {
    /// `costs` are those of the ground, in any order and with repeats.
    pub(super) fn new(floor_cost: f64, costs: impl Iterator<Item = f64>) -> Self {
        let mut cheap = Side::new();
        let mut dear = Side::new();
        let mut has_floor = false;
        let mut least = f64::INFINITY;
        for cost in costs {
            least = least.min(cost);
            if cost < floor_cost {
                cheap.add(cost);
            } else if cost > floor_cost {
                dear.add(cost);
            } else {
                has_floor = true;
            }
        }
        let is_listed = cheap.distinct.len().max(dear.distinct.len()) <= MOST_SWATCHES;
        let cheap_costs = cheap.into_sorted();
        let mut dear_costs = dear.into_sorted();
        let outliers = if is_listed { None } else { split_off_outliers(&mut dear_costs) };
        let farthest_tint = if is_listed { TINTS_PER_SIDE - 1 } else { MOST_BANDS - 1 };

        let mut bands = Vec::new();
        let bounds = upper_bounds(&cheap_costs);
        for (rank, &most) in bounds.iter().enumerate() {
            let from_floor = spread(bounds.len() - 1 - rank, bounds.len(), farthest_tint);
            bands.push(Band { tint: Some(TINTS_PER_SIDE - 1 - from_floor), most });
        }
        if has_floor {
            bands.push(Band { tint: None, most: floor_cost });
        }
        let bounds = upper_bounds(&dear_costs);
        for (rank, &most) in bounds.iter().enumerate() {
            bands.push(Band { tint: Some(TINTS_PER_SIDE + spread(rank, bounds.len(), farthest_tint)), most });
        }
        Self { floor_cost, bands, outliers, least, is_listed }
    }

    /// `None` for the floor's own cost.
    pub(super) fn tint_of(&self, cost: f64) -> Option<usize> {
        if cost.total_cmp(&self.floor_cost).is_eq() {
            return None;
        }
        let place = self.bands.partition_point(|band| band.most < cost);
        self.bands.get(place).or(self.outliers.as_ref())?.tint
    }

    pub(super) fn is_even(&self) -> bool {
        self.bands.len() <= 1
    }
}

/// The tint of one among `count` bands, counted from the floor's cost.
fn spread(rank: usize, count: usize, farthest_tint: usize) -> usize {
    (rank * farthest_tint / (count - 1).max(1)).min(rank * WIDEST_TINT_STEP)
}

fn split_off_outliers(sorted: &mut Vec<f64>) -> Option<Band> {
    let most = *sorted.last()?;
    let is_after_gap = |&index: &usize| sorted[index] > sorted[index - 1] * OUTLIER_GAP;
    let first = (sorted.len() / 2 + 1..sorted.len()).find(is_after_gap)?;
    sorted.truncate(first);
    Some(Band { tint: Some(2 * TINTS_PER_SIDE - 1), most })
}

/// The greatest cost of each band. One that is very common fills a band, and the others share the rest.
fn upper_bounds(sorted: &[f64]) -> Vec<f64> {
    let mut distinct = sorted.to_vec();
    distinct.dedup();
    if distinct.len() <= MOST_BANDS {
        return distinct;
    }
    let mut bounds = Vec::new();
    let mut rest = sorted;
    while !rest.is_empty() {
        let bands_left = MOST_BANDS - bounds.len();
        let most = rest[rest.len().div_ceil(bands_left) - 1];
        bounds.push(most);
        rest = &rest[rest.partition_point(|&cost| cost <= most)..];
    }
    bounds
}

/// The costs on one side of the floor's.
struct Side {
    /// The first that were seen, in rising order. With these, no cost of a map that has few is missed.
    distinct: Vec<f64>,
    /// One cost in `stride`.
    samples: Vec<f64>,
    stride: usize,
    until_next_sample: usize,
    most: Option<f64>,
}

impl Side {
    fn new() -> Self {
        Self { distinct: Vec::new(), samples: Vec::new(), stride: 1, until_next_sample: 1, most: None }
    }

    fn add(&mut self, cost: f64) {
        self.most = Some(cost.max(self.most.unwrap_or(cost)));
        if self.distinct.len() <= MOST_BANDS
            && let Err(place) = self.distinct.binary_search_by(|other| other.total_cmp(&cost))
        {
            self.distinct.insert(place, cost);
        }
        self.until_next_sample -= 1;
        if self.until_next_sample > 0 {
            return;
        }
        self.samples.push(cost);
        if self.samples.len() > MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(THINNING).collect();
            self.stride *= THINNING;
        }
        self.until_next_sample = self.stride;
    }

    /// A fair sample, with the greatest cost.
    fn into_sorted(self) -> Vec<f64> {
        let mut costs = self.samples;
        if self.stride > 1 {
            costs.extend(self.distinct);
            costs.extend(self.most);
        }
        costs.sort_by(f64::total_cmp);
        costs
    }
}
