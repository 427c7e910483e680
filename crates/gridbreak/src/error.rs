use std::fmt;

use crate::Cell;

/// Input that cannot be used: bad rules, a bad grid, or a query that does not fit its world.
///
/// "No route" and "limit reached" are not errors; they are [`Outcome`](crate::Outcome)s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: String,
    place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Nowhere,
    Cell(Cell),
    Rule(Vec<String>),
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: Place::Nowhere }
    }

    pub(crate) fn at_cell(cell: Cell, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: Place::Cell(cell) }
    }

    pub(crate) fn at_rule(path: &[&str], cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: Place::Rule(path.iter().map(|&key| key.to_owned()).collect()) }
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The cell of the grid that is at fault, if one is.
    pub fn cell(&self) -> Option<Cell> {
        if let Place::Cell(cell) = self.place { Some(cell) } else { None }
    }

    /// The keys and list positions that lead to the faulty part of the rules, if one is at fault.
    pub fn rule_path(&self) -> Option<&[String]> {
        if let Place::Rule(path) = &self.place { Some(path) } else { None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Nowhere => f.write_str(&self.cause),
            Place::Cell(cell) => write!(f, "cell {cell}: {}", self.cause),
            Place::Rule(path) => {
                let is_bare = |key: &str| key.chars().all(|c| c.is_alphanumeric() || c == '_');
                let keys: Vec<_> =
                    path.iter().map(|key| if is_bare(key) { key.clone() } else { format!("{key:?}") }).collect();
                write!(f, "{}: {}", keys.join("."), self.cause)
            }
        }
    }
}

impl std::error::Error for Error {}

/// Says that `name` is not among the `known` names of some `kind`, and offers the nearest.
pub(crate) fn unknown_name<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 12;
    let known: Vec<_> = known.into_iter().collect();
    let likeness = |other: &str| strsim::jaro(&name.to_lowercase(), &other.to_lowercase());
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let hint = match nearest {
        None => "the rules declare none".to_owned(),
        Some(nearest) if likeness(nearest) > 0.7 => format!("did you mean {nearest:?}?"),
        Some(_) => {
            let listed: Vec<_> = known.iter().take(MOST_LISTED).map(|name| format!("{name:?}")).collect();
            format!("the rules have {}{}", listed.join(", "), if known.len() > MOST_LISTED { ", ..." } else { "" })
        }
    };
    format!("unknown {kind} {name:?}; {hint}")
}
