//! Numbers as programs and spreadsheets write them, and what those of a map stand for.

/// With this many digits after it, a comma may as well separate thousands.
const DIGITS_IN_A_GROUP: usize = 3;
/// What tables and languages write for a missing or an endless value, besides `nan` and `inf`.
const NO_DATA_WORDS: [&str; 9] = ["", "na", "n/a", "#n/a", "<na>", "null", "none", "nodata", "∞"];

const EXTREME_CODE: f64 = 1e30;
const EXTREME_CODE_TOLERANCE: f64 = 1e-3;

/// What the numbers of a map are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Numbers {
    /// The names of tiles, like any other text.
    #[default]
    Tiles,
    Costs,
    Heights,
    /// Any but zero marks its cell as a wall.
    Mask,
}

impl Numbers {
    /// Whether they become a layer of the grid.
    pub(crate) fn are_values(self) -> bool {
        matches!(self, Self::Costs | Self::Heights)
    }
}

pub(crate) fn is_number(cell: &str) -> bool {
    number(cell).is_some()
}

/// `1.000e+00`, `1,0` and `TRUE` are all `1`.
pub(crate) fn shortest_form(cell: &str) -> Option<String> {
    number(cell).map(name_of)
}

pub(crate) fn name_of(number: f64) -> String {
    // Adding zero turns -0 into 0.
    (number + 0.0).to_string()
}

/// The finite number that a cell holds.
pub(crate) fn number(cell: &str) -> Option<f64> {
    any_number(cell).filter(|number| number.is_finite())
}

/// The same, or one that is not finite for a cell that says that it has no data.
pub(crate) fn number_or_no_data(cell: &str) -> Option<f64> {
    any_number(cell).or_else(|| NO_DATA_WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell)).then_some(f64::NAN))
}

fn any_number(cell: &str) -> Option<f64> {
    if let Ok(number) = cell.parse() {
        Some(number)
    } else if cell.eq_ignore_ascii_case("false") {
        Some(0.0)
    } else if cell.eq_ignore_ascii_case("true") {
        Some(1.0)
    } else if has_decimal_comma(cell) {
        cell.replacen(',', ".", 1).parse().ok()
    } else {
        None
    }
}

/// No group of thousands follows a lone zero.
fn has_decimal_comma(cell: &str) -> bool {
    cell.split_once(',').is_some_and(|(whole, decimals)| decimals.len() != DIGITS_IN_A_GROUP || whole == "0")
}

/// As in `1,500`, which is one and a half in some countries.
pub(crate) fn has_doubtful_comma(cell: &str) -> bool {
    cell.contains(',') && !is_number(cell) && is_number(&cell.replace(',', ""))
}

/// Whether a cell has the number that its raster sets aside for no data.
#[expect(clippy::float_cmp, reason = "the number is a code")]
pub(crate) fn is_no_data(number: f64, code: f64) -> bool {
    // The lowest `float32` is a common code, and is often written with too few digits.
    let is_extreme = code.abs() > EXTREME_CODE && (number / code - 1.0).abs() < EXTREME_CODE_TOLERANCE;
    number == code || is_extreme
}

/// The shortest decimal that a `float32` stands for, so that its 0.4 is exactly 0.3 above its 0.1.
pub(crate) fn as_written(narrow: f32) -> f64 {
    if narrow.fract() == 0.0 { narrow.into() } else { narrow.to_string().parse().unwrap_or(f64::NAN) }
}
