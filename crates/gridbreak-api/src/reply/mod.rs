//! The answer to each question, and the keys of its JSON. Keys are only ever added.

mod batch;
mod check;
mod cost;
mod field;
mod geojson;
mod levels;
mod reach;
mod route;
mod rows;
mod solve;
mod status;
mod tradeoff;

pub use batch::{Batch, BatchAnswer, BatchReply};
pub use check::CheckReply;
pub use field::FieldReply;
pub use geojson::GeoJson;
pub use reach::ReachReply;
pub use solve::{FollowUp, SolveReply, Why};
pub use tradeoff::TradeoffReply;
