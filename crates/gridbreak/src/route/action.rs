use std::fmt;

/// What a step does. Prints as `start`, `move`, `jump` or `wait`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The first entry of a route.
    Start,
    /// A straight or diagonal move.
    Move,
    /// A jump.
    Jump,
    /// Standing still.
    Wait,
}

impl Action {
    /// The action's name in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Move => "move",
            Self::Jump => "jump",
            Self::Wait => "wait",
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
