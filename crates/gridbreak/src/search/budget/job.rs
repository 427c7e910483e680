//! One run of a kernel inside a window.

use super::window::Window;
use crate::base::cell::Cell;
use crate::rules::moves::MoveId;

#[derive(Clone, Copy)]
pub(super) struct Job {
    pub window: Window,
    pub start: Cell,
    pub goal: Option<Cell>,
    /// What the traveler can spend.
    pub amount: u32,
    /// The most steps to consider.
    pub horizon: u64,
    /// Go on past the first arrival, for those that spend less.
    pub wants_every_arrival: bool,
    pub wants_moves: bool,
}

impl Job {
    /// A job with no goal, which goes as far as `horizon` steps from `start`.
    pub(super) fn flood(window: Window, start: Cell, amount: u32, horizon: u64) -> Self {
        Self { window, start, goal: None, amount, horizon, wants_every_arrival: false, wants_moves: false }
    }
}

/// An arrival, counted in steps.
pub(super) struct Landing {
    pub steps: u64,
    pub spent: u32,
    /// Without the waits.
    pub moves: Vec<MoveId>,
}

/// The arrivals of a job so far. Each has a higher level than the one before.
#[derive(Default)]
pub(super) struct Landings {
    pub list: Vec<Landing>,
    /// That of the last arrival, or 0.
    pub best_level: u32,
}

impl Landings {
    /// Adds an arrival whose level beats the best, and says whether the job wants no more.
    pub(super) fn add(&mut self, job: &Job, steps: u64, level: u32, moves: Vec<MoveId>) -> bool {
        let spent = job.amount + 1 - level;
        self.best_level = level;
        self.list.push(Landing { steps, spent, moves });
        !job.wants_every_arrival || spent == 0
    }

    pub(super) fn ending(self, end: End) -> Findings {
        Findings { landings: self.list, end }
    }
}

pub(super) struct Findings {
    pub landings: Vec<Landing>,
    pub end: End,
}

/// Why a job ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// Every arrival that was asked for is found.
    Done,
    Horizon,
    /// Nothing more can be reached in the window, but one of its inner edges was.
    Escaped,
    /// Nothing more can be reached on the whole map.
    Exhausted,
}
