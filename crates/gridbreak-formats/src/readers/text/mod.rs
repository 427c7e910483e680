//! Maps typed or pasted as text.
//!
//! `header` sets aside a line that gives the size, `spaces` decides what the spaces mean, and `cells` makes the grid.

mod cells;
mod header;
mod read;
mod row;
mod spaces;

pub(crate) use self::read::{Style, read};
