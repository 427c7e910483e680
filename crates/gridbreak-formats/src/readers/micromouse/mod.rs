//! Mazes whose walls lie between the cells, as micromouse contests have them.

mod binary;
mod drawing;
mod maze;

pub(crate) use self::binary::{is_binary, read_binary};
pub(crate) use self::drawing::{is_drawing, read_drawing};
