use crate::base::cell::Cell;
use crate::route::Step;
use crate::route::action::Action;

/// One entry of a route that is to be checked. What it leaves open may be read in any legal way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// Where the traveler stands after the step.
    pub cell: Cell,
    /// What the step does.
    pub action: Option<Action>,
    /// Whether the step takes the cell's `optional` pickup. On other cells it is ignored.
    pub picked_up: Option<bool>,
}

impl Claim {
    /// A step to `cell`, by any means.
    pub fn new(cell: Cell) -> Self {
        Self { cell, action: None, picked_up: None }
    }
}

impl From<Step<'_>> for Claim {
    fn from(step: Step<'_>) -> Self {
        let picked_up = step.is_on_optional().then(|| step.picked_up());
        Self { cell: step.cell(), action: Some(step.action()), picked_up }
    }
}
