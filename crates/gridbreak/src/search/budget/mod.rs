//! The engines for tasks where every step costs the same, there are four neighbors, and tiles drain at most one
//! budget.
//!
//! The probe settles easy queries. Otherwise the sweep runs, and hands over to the queue if the front is thin.
//! Both work in a window around the endpoints that grows only when the answer needs it. These are tuned kernels
//! with loops of their own: they read the step model once, as a table of spends.

pub(super) mod evened;
mod grow;
mod job;
pub(super) mod probe;
mod problem;
pub(super) mod queue;
mod rows;
pub(super) mod sweep;
mod window;
