use std::fmt;

/// Costs are counted in whole ticks, so ties are exact and results are the same on every machine.
pub(crate) const TICKS_PER_UNIT: u64 = 1_000_000_000;
/// Two totals can be added without overflow.
pub(crate) const MAX_TICKS: u64 = 9_000_000_000 * TICKS_PER_UNIT;
/// The largest cost that a move, a tile or a cell may declare.
pub(crate) const MAX_FACTOR: f64 = 1e6;
/// Above this, a float no longer holds every tick.
pub(crate) const LARGEST_EXACT_TICKS: f64 = (1_u64 << 52) as f64;

/// The cost of a route, exact to 1e-9. Prints in full, with no decimal point if it is whole.
///
/// Each step's cost is rounded to the nearest 1e-9, and sums are exact. A search that would have to go
/// past a total of 9,000,000,000 returns an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) u64);

impl Cost {
    /// The cost as a floating-point number.
    #[inline]
    pub fn as_f64(self) -> f64 {
        // A float holds so few ticks exactly, and then a whole cost comes out whole.
        if self.0 < 1 << f64::MANTISSA_DIGITS {
            return self.0 as i64 as f64 / TICKS_PER_UNIT as f64;
        }
        match self.as_whole() {
            Some(whole) => whole as f64,
            None => self.0 as f64 / TICKS_PER_UNIT as f64,
        }
    }

    /// The cost, if it is a whole number.
    pub fn as_whole(self) -> Option<u64> {
        self.0.is_multiple_of(TICKS_PER_UNIT).then_some(self.0 / TICKS_PER_UNIT)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.precision().is_some() {
            return self.as_f64().fmt(f);
        }
        if let Some(whole) = self.as_whole() {
            return whole.fmt(f);
        }
        let digits = format!("{}.{:09}", self.0 / TICKS_PER_UNIT, self.0 % TICKS_PER_UNIT);
        f.pad_integral(true, "", digits.trim_end_matches('0'))
    }
}

/// Rounds a non-negative amount of ticks. Past `MAX_TICKS` the result only says "too much".
#[inline]
pub(crate) fn round_ticks(ticks: f64) -> u64 {
    (ticks + 0.5) as i64 as u64
}

/// `ticks` times `factor`, rounded. As with `round_ticks`, a huge result only says "too much".
#[inline]
pub(crate) fn scale(ticks: f64, factor: f64) -> u64 {
    let product = ticks * factor;
    if product < LARGEST_EXACT_TICKS { round_ticks(product) } else { scale_in_parts(ticks, factor) }
}

/// Multiplies the whole parts as integers, so that a large whole cost stays exact.
#[cold]
fn scale_in_parts(ticks: f64, factor: f64) -> u64 {
    let whole = (ticks as u64).saturating_mul(factor as u64);
    let rest = round_ticks(ticks.fract() * factor.trunc() + ticks * factor.fract());
    whole.saturating_add(rest).min(MAX_TICKS + 1)
}

/// `ticks` times `count`, or the largest number.
#[inline(always)]
pub(crate) fn times(ticks: u64, count: u32) -> u64 {
    // A 32-bit machine finds an overflow by a slow call, so the usual costs are spared the check.
    if usize::BITS < u64::BITS && u32::try_from(ticks).is_ok() {
        return ticks * u64::from(count);
    }
    ticks.saturating_mul(count.into())
}

/// A cost from 0 in ticks, capped at the largest total.
pub(crate) fn ticks_of(cost: f64) -> u64 {
    // Scaled in two parts, so that a large whole number stays exact.
    let whole = (cost as u64).saturating_mul(TICKS_PER_UNIT);
    let fraction = round_ticks(cost.fract() * TICKS_PER_UNIT as f64);
    whole.saturating_add(fraction).min(MAX_TICKS)
}

/// Heights are counted in ticks too, so that 0.4 is exactly 0.3 above 0.1.
#[inline]
pub(crate) fn height_ticks(height: f64) -> i64 {
    (height * TICKS_PER_UNIT as f64 + 0.5_f64.copysign(height)) as i64
}

pub(crate) fn is_factor(value: f64) -> bool {
    (0.0..=MAX_FACTOR).contains(&value)
}

pub(crate) fn greatest_common_divisor(mut one: u64, mut other: u64) -> u64 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}
