//! In TOML, a key that is typed below a header belongs to that header's table, even if it was meant for the top level.

use gridbreak::Rules;

/// The tables whose keys are the user's own names. They take any key, and the fault shows only in its value.
const TABLES_OF_NAMES: [&str; 3] = ["resources", "switches", "tiles"];

/// A top-level key of the rules that stands further down the `keys` that lead to a fault, and may be its cause.
pub(super) fn misplaced_key(keys: &[String], is_unknown_key: bool) -> Option<&str> {
    match keys {
        [_, .., last] if is_unknown_key && is_top_level(last) => Some(last),
        [table, name, ..] if TABLES_OF_NAMES.contains(&table.as_str()) && is_top_level(name) => Some(name),
        _ => None,
    }
}

fn is_top_level(key: &str) -> bool {
    serde_json::to_value(Rules::new()).is_ok_and(|rules| rules.get(key).is_some())
}
