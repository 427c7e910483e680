//! Small types that everything else is built from.

pub(crate) mod arena;
pub(crate) mod cell;
pub(crate) mod cost;
pub(crate) mod direction;
pub(crate) mod error;
pub(crate) mod headroom;
pub(crate) mod hints;
pub(crate) mod paged;
pub(crate) mod text;
pub(crate) mod time;
