//! Names and numbers, for a person to read.

use gridbreak::Cost;
use gridbreak::internal::is_unprintable;

/// A longer name would crowd a legend or a line of the terminal.
const MOST_LABEL_CHARS: usize = 32;
/// Three decimals would leave too little of a smaller cost.
const LEAST_ROUNDED_COST: f64 = 0.1;

/// A user's name for something, cut to length, with nothing in it that a terminal or XML would obey.
pub fn label(name: &str) -> String {
    let mut label = String::new();
    for (index, symbol) in name.chars().enumerate() {
        if index == MOST_LABEL_CHARS {
            label.push('…');
            break;
        }
        label.push(if is_unprintable(symbol) { char::REPLACEMENT_CHARACTER } else { symbol });
    }
    label
}

/// A cost for a person: whole, or to three decimals.
pub fn rounded(cost: Cost) -> String {
    if cost.as_whole().is_some() || cost.as_f64() < LEAST_ROUNDED_COST {
        return cost.to_string();
    }
    format!("{cost:.3}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A height or a factor, short enough for a legend.
pub(crate) fn to_hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// A number to so many digits, though a large one keeps all of its whole part.
pub(crate) fn significant(number: f64, digits: usize) -> String {
    if number.abs() >= 10_f64.powi(digits as i32) {
        return format!("{number:.0}");
    }
    let rounded = format!("{number:.*e}", digits - 1);
    rounded.parse().unwrap_or(number).to_string()
}

/// The greatest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at most a positive `limit`.
pub(crate) fn round_number_below(limit: f64) -> f64 {
    let power = 10_f64.powf(limit.log10().floor());
    [5.0, 2.0].into_iter().map(|digit| digit * power).find(|&number| number <= limit).unwrap_or(power)
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The state of a switch.
pub(crate) fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
