//! Many queries for one map: JSON Lines, or a Moving AI `.scen` file.

mod json;
mod query_line;
mod scenario;
mod stream;

pub use self::query_line::QueryLine;
pub use self::stream::Queries;
