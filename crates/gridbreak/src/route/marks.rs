//! What happened on a step, a bit for each. The values are part of the stored form of a route.

pub(crate) type Marks = u8;

pub(crate) const JUMPED: Marks = 1;
/// A pickup raised a level, or an optional one was taken.
pub(crate) const PICKED_UP: Marks = 2;
/// A `once` cell was used up.
pub(crate) const TOOK: Marks = 4;
pub(crate) const OPENED: Marks = 8;
pub(crate) const PAID: Marks = 16;
pub(crate) const LINKED: Marks = 32;
/// The cell has an optional pickup.
pub(crate) const OPTIONAL: Marks = 64;
