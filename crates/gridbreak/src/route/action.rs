use std::fmt;

/// What a step does. Prints as `start`, `move`, `jump`, `wait` or `link`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The first entry of a route.
    Start,
    /// An ordinary move, to a neighbor.
    Move,
    /// A jump.
    Jump,
    /// Standing still.
    Wait,
    /// A leap along a link or through a portal.
    Link,
}

impl Action {
    /// The action's name in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Move => "move",
            Self::Jump => "jump",
            Self::Wait => "wait",
            Self::Link => "link",
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
