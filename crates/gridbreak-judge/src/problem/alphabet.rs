//! What the cells of a grid can hold.

use std::ops::RangeInclusive;

/// What a cell holds: a position among the [`Symbols`], or in a grid of [`Values`], the number itself.
pub(crate) type Symbol = i32;

/// For a symbol that a map may have any number of.
pub(crate) const ANY: usize = usize::MAX;

pub(crate) enum Alphabet {
    Symbols(Symbols),
    Values(Values),
}

pub(crate) struct Symbols {
    /// The floor, the wall if there is one, and then the special ones.
    pub names: Vec<String>,
    pub has_wall: bool,
    /// How many cells of each the statement allows.
    pub counts: Vec<RangeInclusive<usize>>,
    /// Each key with its lock. A map has the first few pairs, each symbol once.
    pub keys: Vec<[Symbol; 2]>,
}

pub(crate) struct Values {
    pub range: RangeInclusive<Symbol>,
    pub meaning: Meaning,
}

/// What the numbers of a grid are to the rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Costs,
    Heights,
}

impl Alphabet {
    /// The plainest cell.
    pub(crate) fn floor(&self) -> Symbol {
        match self {
            Self::Symbols(_) => 0,
            Self::Values(values) => *values.range.start(),
        }
    }

    /// The cell that hinders most. It is the floor if there is nothing else.
    pub(crate) fn wall(&self) -> Symbol {
        match self {
            Self::Symbols(symbols) => symbols.has_wall.into(),
            Self::Values(values) => *values.range.end(),
        }
    }

    pub(crate) fn has_walls(&self) -> bool {
        matches!(self, Self::Symbols(symbols) if symbols.has_wall)
    }

    pub(crate) fn is_wall(&self, symbol: Symbol) -> bool {
        self.has_walls() && symbol == self.wall()
    }

    pub(crate) fn is_ground(&self, symbol: Symbol) -> bool {
        symbol <= self.wall()
    }

    /// Empty for a grid of values.
    pub(crate) fn names(&self) -> &[String] {
        match self {
            Self::Symbols(symbols) => &symbols.names,
            Self::Values(_) => &[],
        }
    }

    /// The tile of the rules that a cell has.
    pub(crate) fn tile_name(&self, symbol: Symbol) -> &str {
        self.names().get(symbol as usize).map_or(".", String::as_str)
    }

    pub(crate) fn find(&self, name: &str) -> Option<Symbol> {
        self.names().iter().position(|known| known == name).map(|position| position as Symbol)
    }

    pub(crate) fn keys(&self) -> &[[Symbol; 2]] {
        match self {
            Self::Symbols(symbols) => &symbols.keys,
            Self::Values(_) => &[],
        }
    }

    /// The symbols that are no ground, each with how many a map may have.
    pub(crate) fn specials(&self) -> impl Iterator<Item = (Symbol, &RangeInclusive<usize>)> {
        let counts = match self {
            Self::Symbols(symbols) => symbols.counts.as_slice(),
            Self::Values(_) => &[],
        };
        (0..).zip(counts).filter(|&(symbol, _)| !self.is_ground(symbol))
    }
}
