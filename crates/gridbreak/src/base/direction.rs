use std::fmt;
use std::str::FromStr;

use super::error::Error;
use super::text::nearest_name;

/// A direction as on the screen. Parses from and prints as `up`, `up-right`, `right` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    /// Clockwise, which is also the order of their numbers.
    pub(crate) const ALL: [Self; 8] =
        [Self::Up, Self::UpRight, Self::Right, Self::DownRight, Self::Down, Self::DownLeft, Self::Left, Self::UpLeft];

    /// The direction's name in a rules file.
    pub fn as_str(self) -> &'static str {
        ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"][self as usize]
    }

    /// The rows and the columns of one move on a square grid.
    pub(crate) fn offset(self) -> (isize, isize) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Whether it is one of the four with a hyphen in their names.
    pub(crate) fn is_slanted(self) -> bool {
        self as usize % 2 == 1
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|direction| direction.as_str() == name).ok_or_else(|| {
            let hint = match nearest_name(name, Self::ALL.map(Self::as_str)) {
                Some(nearest) => format!("did you mean {nearest:?}?"),
                None => format!("the directions are {}", Directions::ALL),
            };
            Error::in_query(format!("unknown direction {name:?}; {hint}"))
        })
    }
}

/// A set of directions. Prints as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Directions(u8);

impl Directions {
    pub(crate) const ALL: Self = Self(u8::MAX);

    #[inline]
    pub(crate) fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Clockwise.
    pub(crate) fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Says so if `direction` is not one of these, which are those of a grid.
    pub(crate) fn check(self, direction: Direction) -> Result<(), String> {
        if self.contains(direction) {
            return Ok(());
        }
        Err(format!("this grid has no direction \"{direction}\", only {self}"))
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut bits = 0;
        for direction in directions {
            bits |= 1 << direction as u8;
        }
        Self(bits)
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.iter().map(Direction::as_str).collect();
        f.write_str(&names.join(", "))
    }
}
