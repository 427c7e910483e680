//! Users' names inside messages.

/// The likeness, from 0 to 1, above which one name is taken for a misspelling of another.
const LIKELY_MISSPELLING: f64 = 0.7;
/// The likeness of names that differ by two swapped neighbors. Jaro's measure misses such a swap in a short name.
const SWAPPED_LETTERS: f64 = 0.99;
/// A longer list of known names is cut.
const MOST_LISTED: usize = 12;

/// Whether a terminal or an XML reader would obey or refuse this character, instead of showing it.
pub fn is_unprintable(symbol: char) -> bool {
    let changes_direction = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_barred_from_xml = matches!(symbol, '\u{fffe}' | '\u{ffff}');
    symbol.is_control() || changes_direction || is_barred_from_xml
}

/// The text with its unprintable characters escaped.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unprintable(symbol) {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// The known name of which `name` is most likely a misspelling.
pub fn nearest_name<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let likeness = |other: &str| likeness(&name, &other.to_lowercase());
    let nearest = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(nearest) > LIKELY_MISSPELLING).then_some(nearest)
}

fn likeness(a: &str, b: &str) -> f64 {
    // Only the first of these distances counts a swap as one edit.
    let is_one_swap = a.len() == b.len() && strsim::osa_distance(a, b) == 1 && strsim::levenshtein(a, b) == 2;
    if is_one_swap { SWAPPED_LETTERS } else { strsim::jaro(a, b) }
}

/// Says that `name` is not among the `known` names of some `kind`, and offers the nearest.
pub(crate) fn unknown_name<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    // One number is no misspelling of another.
    let is_number = name.parse::<f64>().is_ok();
    let hint = match nearest_name(name, known.iter().copied()).filter(|_| !is_number) {
        Some(nearest) => format!("did you mean {nearest:?}?"),
        None if known.is_empty() => "the rules declare none".to_owned(),
        None => format!("the rules have {}", listed(&known)),
    };
    format!("unknown {kind} {name:?}; {hint}")
}

fn listed(names: &[&str]) -> String {
    let mut quoted: Vec<String> = names.iter().take(MOST_LISTED).map(|name| format!("{name:?}")).collect();
    if names.len() > MOST_LISTED {
        quoted.push("...".to_owned());
    }
    quoted.join(", ")
}

/// Keys as a rules file joins them, such as `tiles."~".cost`.
pub fn dotted_path(keys: &[String]) -> String {
    let keys: Vec<String> = keys.iter().map(|key| quoted_if_needed(key)).collect();
    keys.join(".")
}

fn quoted_if_needed(key: &str) -> String {
    let is_bare = key.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_');
    if is_bare { key.to_owned() } else { format!("{key:?}") }
}
