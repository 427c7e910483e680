//! The mistakes, and the problems that each is known for.

use crate::problem::declaration::Problem;

/// A mistake that can be recognized from a program's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A cell is visited once, whatever the traveler has left.
    OneVisitedFlag,
    /// A cell is visited at most twice, however large the budget.
    TwoLayers,
    /// K + 1 walls may be broken.
    OneBreakTooMany,
    /// K - 1 walls may be broken.
    OneBreakTooFew,
    /// The cells are read into M rows of N.
    RowsAndColumnsSwapped,
    /// Moves are counted where the problem asks for cells.
    CountsMoves,
    /// Cells are counted where the problem asks for moves.
    CountsCells,
    /// A 1x1 map is said to have no route.
    OneByOne,
    /// No move goes up or left.
    OnlyRightAndDown,
    /// A route counts only if it breaks a wall.
    MustBreak,
    /// Distances wrap around at 2^16.
    SixteenBits,
    /// The first step is by night.
    NightFirst,
    /// The traveler never waits.
    NoWaiting,
    /// The traveler waits only on floor.
    NoWaitingInWalls,
    /// Waiting and then breaking is one move of cost 2, on a first-in first-out queue.
    WaitAsOneMove,
    /// No rain falls on an umbrella's cell.
    NoRainOnUmbrella,
    /// No rain falls on the start when it is entered again.
    NoRainOnStart,
    /// Rain falls on the goal.
    RainOnGoal,
    /// Rain falls before the umbrella is picked up.
    RainBeforePickup,
    /// The traveler survives with no health.
    AliveAtZero,
    /// A new umbrella adds to the old one.
    UmbrellasAddUp,
    /// A state is dropped if an earlier one had as much health.
    PrunesOnHealth,
    /// A state is dropped if an earlier one had as much health plus durability.
    PrunesOnSum,
    /// The first route to reach an umbrella takes it from all the others.
    UmbrellaGoneForAll,
}

const WALL_MISTAKES: &[Mistake] = &[
    Mistake::OneVisitedFlag,
    Mistake::TwoLayers,
    Mistake::OneBreakTooMany,
    Mistake::OneBreakTooFew,
    Mistake::RowsAndColumnsSwapped,
    Mistake::CountsMoves,
    Mistake::OneByOne,
    Mistake::OnlyRightAndDown,
    Mistake::MustBreak,
    Mistake::SixteenBits,
];

const NIGHT_MISTAKES: &[Mistake] =
    &[Mistake::NightFirst, Mistake::NoWaiting, Mistake::NoWaitingInWalls, Mistake::WaitAsOneMove];

const RAIN_MISTAKES: &[Mistake] = &[
    Mistake::OneVisitedFlag,
    Mistake::CountsCells,
    Mistake::NoRainOnUmbrella,
    Mistake::NoRainOnStart,
    Mistake::RainOnGoal,
    Mistake::RainBeforePickup,
    Mistake::AliveAtZero,
    Mistake::UmbrellasAddUp,
    Mistake::PrunesOnHealth,
    Mistake::PrunesOnSum,
    Mistake::UmbrellaGoneForAll,
];

/// Problems that are solved by the same search, and so invite the same mistakes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Walls,
    WallsByDay,
    Rain,
}

impl Family {
    /// `None` for a problem whose mistakes are not modeled.
    pub(super) fn of(problem: &Problem) -> Option<Self> {
        match problem.id {
            "boj-2206" | "boj-14442" => Some(Self::Walls),
            "boj-16933" => Some(Self::WallsByDay),
            "boj-22944" => Some(Self::Rain),
            _ => None,
        }
    }
}

impl Mistake {
    /// A stable name, such as `one-visited-flag`.
    pub fn name(self) -> String {
        let mut name = String::new();
        for letter in format!("{self:?}").chars() {
            if letter.is_ascii_uppercase() && !name.is_empty() {
                name.push('-');
            }
            name.push(letter.to_ascii_lowercase());
        }
        name
    }

    /// The mistakes known for a problem. Where two give the same answers, the first is the one to name.
    pub(crate) fn known_for(problem: &Problem) -> Vec<Self> {
        match Family::of(problem) {
            Some(Family::Walls) => WALL_MISTAKES.to_vec(),
            Some(Family::WallsByDay) => [WALL_MISTAKES, NIGHT_MISTAKES].concat(),
            Some(Family::Rain) => RAIN_MISTAKES.to_vec(),
            None => Vec::new(),
        }
    }

    /// Whether the answers depend on which of two states reaches a cell first.
    pub(super) fn depends_on_neighbor_order(self) -> bool {
        matches!(
            self,
            Self::OneVisitedFlag
                | Self::TwoLayers
                | Self::WaitAsOneMove
                | Self::PrunesOnHealth
                | Self::PrunesOnSum
                | Self::UmbrellaGoneForAll
        )
    }
}
