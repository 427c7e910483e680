//! What a hunt tells its caller, along the way and at the end.

use crate::hunt::host::{Allowance, Usage};
use crate::hunt::verdict::Failure;
use crate::mistakes::mistake::Mistake;

/// What a hunt is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// This many cases have passed.
    Searching(u64),
    /// The failing case is down to this many cells.
    Shrinking(usize),
    /// The program's answers are being compared with known mistakes.
    Diagnosing,
}

/// How a hunt ended.
#[derive(Debug)]
pub struct Report {
    /// The cases tried, the failing one included.
    pub cases: u64,
    /// What one run could take.
    pub allowance: Allowance,
    /// The worst time and memory on the largest inputs, if the hunt got that far.
    pub largest: Option<Usage>,
    /// An input that the program gets wrong.
    pub counterexample: Option<Counterexample>,
}

/// A valid input that a program gets wrong.
#[derive(Debug)]
pub struct Counterexample {
    /// How it fails.
    pub failure: Failure,
    /// The input, which a hunt has shrunk.
    pub input: String,
    /// How many cases it holds.
    pub cases: usize,
    /// The right output.
    pub expected: String,
    /// The program's output.
    pub actual: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    /// The known mistake that explains all of its answers, if one does.
    pub mistake: Option<Mistake>,
}
