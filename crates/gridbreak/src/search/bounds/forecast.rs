//! Which prices to try next, by Kelley's cutting planes.
//!
//! At any prices, the start's bound is at most what a known path would cost with them, less the worth of the budgets.
//! The least of those over all known paths is a *forecast* of the bound. The next prices are those with the highest
//! forecast, which is a small linear program. Prices are exact as bounds whatever this finds.

/// Smaller numbers in the table are rounding errors.
const TOLERANCE: f64 = 1e-9;
/// Far more than a table of a few dozen rows takes, in case rounding makes the pivots cycle.
const MOST_PIVOTS: usize = 500;

/// A known path.
pub(super) struct Plane {
    pub cost: f64,
    /// What it spends beyond each budget, which may be negative.
    pub excesses: Vec<f64>,
}

impl Plane {
    fn height_at(&self, prices: &[f64]) -> f64 {
        self.cost + self.excesses.iter().zip(prices).map(|(excess, price)| excess * price).sum::<f64>()
    }
}

pub(super) fn forecast(planes: &[Plane], prices: &[f64]) -> f64 {
    planes.iter().map(|plane| plane.height_at(prices)).fold(f64::INFINITY, f64::min)
}

/// The prices from `lowest` to `highest` that have the best forecast.
pub(super) fn best_prices(planes: &[Plane], lowest: &[f64], highest: &[f64]) -> Vec<f64> {
    // The unknowns are how far each price is above its lowest, and then how far the forecast is above that of those.
    let count = lowest.len();
    let base = forecast(planes, lowest);
    let mut rows: Vec<Vec<f64>> = Vec::new();
    for plane in planes {
        let factors = plane.excesses.iter().map(|excess| -excess);
        rows.push(factors.chain([1.0, plane.height_at(lowest) - base]).collect());
    }
    for (price, (low, high)) in lowest.iter().zip(highest).enumerate() {
        rows.push((0..=count).map(|unknown| f64::from(unknown == price)).chain([high - low]).collect());
    }
    let rises = maximize_last(rows, count + 1);
    lowest.iter().zip(rises).map(|(low, rise)| low + rise).collect()
}

/// The simplex method with Bland's rule. Each row has a factor for every unknown, and then a most for their sum. No
/// unknown and no most is negative. Returns the unknowns where the last is greatest.
fn maximize_last(mut rows: Vec<Vec<f64>>, unknowns: usize) -> Vec<f64> {
    let constraints = rows.len();
    rows.push((0..=unknowns).map(|column| -f64::from(column == unknowns - 1)).collect());
    // The variable of each column and of each row. The slacks are numbered after the unknowns.
    let mut free: Vec<usize> = (0..unknowns).collect();
    let mut basic: Vec<usize> = (unknowns..unknowns + constraints).collect();
    for _ in 0..MOST_PIVOTS {
        let gaining = (0..unknowns).filter(|&column| rows[constraints][column] < -TOLERANCE);
        let Some(column) = gaining.min_by_key(|&column| free[column]) else { break };
        let room = |row: usize| rows[row][unknowns] / rows[row][column];
        let binding = (0..constraints).filter(|&row| rows[row][column] > TOLERANCE);
        let tightest =
            binding.min_by(|&one, &other| room(one).total_cmp(&room(other)).then(basic[one].cmp(&basic[other])));
        let Some(row) = tightest else { break };
        pivot(&mut rows, row, column);
        std::mem::swap(&mut free[column], &mut basic[row]);
    }
    let value_of =
        |unknown: usize| basic.iter().position(|&variable| variable == unknown).map(|row| rows[row][unknowns]);
    (0..unknowns).map(|unknown| value_of(unknown).unwrap_or(0.0).max(0.0)).collect()
}

fn pivot(rows: &mut [Vec<f64>], row: usize, column: usize) {
    let divisor = std::mem::replace(&mut rows[row][column], 1.0);
    let solved: Vec<f64> = rows[row].iter().map(|value| value / divisor).collect();
    for other in rows.iter_mut() {
        let factor = std::mem::take(&mut other[column]);
        for (value, part) in other.iter_mut().zip(&solved) {
            *value -= factor * part;
        }
    }
    rows[row] = solved;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_prices_are_where_planes_meet_or_at_their_limits() {
        let plane = |cost, excesses: [f64; 2]| Plane { cost, excesses: excesses.to_vec() };
        let planes = [plane(10.0, [2.0, 0.0]), plane(12.0, [0.0, 1.0]), plane(23.0, [-1.0, -1.0])];
        for (highest, expected) in [([9.0, 9.0], [3.0, 4.0]), ([2.0, 2.0], [2.0, 2.0])] {
            let prices = best_prices(&planes, &[1.0, 1.0], &highest);
            assert!(prices.iter().zip(expected).all(|(price, wanted)| (price - wanted).abs() < 1e-9), "{prices:?}");
        }
    }
}
