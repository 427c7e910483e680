//! What the commands on judge problems show: progress, and reports as JSON or as text in English or Korean.

mod excerpt;
mod failure;
pub mod grade_json;
pub mod grade_text;
pub mod json;
pub mod locale;
pub mod problem;
pub mod progress;
mod right_route;
pub mod text;
mod usage;
