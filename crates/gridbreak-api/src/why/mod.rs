//! Why a query has no route.
//!
//! Each suspect is tried by a search without it. One is named only if that search finds a route, or for walls, if a
//! search with nothing else in the way finds none.

mod bare;
mod cover;
mod explain;
mod in_words;
mod obstruction;
mod spelling;

pub use self::explain::{Explanation, explain};
pub use self::in_words::why;
pub use self::obstruction::covered_start;
pub use self::spelling::Spelling;
