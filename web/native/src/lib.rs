//! The WebAssembly half of the playground. Values for each cell cross as arrays, and all else as JSON, whose types are
//! in `web/src/engine/types.ts`.
#![expect(missing_docs, clippy::missing_errors_doc, reason = "this is no API")]

mod ends;
mod fault;
mod hunt;
mod judge;
mod opened;
mod scene;
mod search;
mod sheet;

pub use hunt::{form_of, hunt};
pub use judge::{judge, problems};
pub use opened::{Files, Opened};
pub use scene::Scene;
pub use search::Found;
pub use sheet::Sheet;
