//! What a hunt shows: its progress, and its report as JSON or as text in English or Korean.

mod advice;
mod excerpt;
pub mod json;
pub mod language;
pub mod progress;
mod right_route;
pub mod text;
mod usage;
