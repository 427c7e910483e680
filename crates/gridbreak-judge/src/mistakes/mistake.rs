//! The mistakes that have a model.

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
    /// There is a visited layer for each umbrella, and not for each state.
    LayerForEachUmbrella,
    /// The same, and the first route to reach an umbrella takes it from all the others.
    UmbrellaLayersAndGoneForAll,
    /// The input gives the width first, and it is taken for the height.
    WidthAndHeightSwapped,
    /// The search for cells that were not reached takes the rows for the columns too.
    ChecksASquare,
    /// There is a visited layer for each number of keys, and not for each set.
    LayerForEachKeyCount,
    /// A key that one route finds opens doors for all.
    KeysSharedByAll,
    /// A door uses up its key.
    DoorsUseUpKeys,
    /// A key that is met again is dropped.
    KeysToggle,
    /// The goal cannot be crossed before it counts.
    GoalBlocksTheWay,
    /// A cell keeps one best cost, whatever the heading.
    OneCostForAllHeadings,
    /// A plain breadth-first search, where moves differ in cost.
    FirstArrivalWins,
    /// The traveler sets out facing one way.
    FirstMoveIsATurn,
    /// The traveler turns where it may not.
    TurnsAnywhere,
    /// A slide that crosses the goal counts.
    StopsWhileSliding,
    /// The start ends a slide.
    StartBlocksSlides,
    /// The start's own cost is left out.
    ForgetsTheStart,
    /// Only one of several sources is used.
    OnlyOneSource,
    /// Each source is searched to the end before the next begins.
    SourcesInTurn,
    /// Cells that are never reached are not noticed.
    IgnoresUnreached,
    /// The start counts as a step.
    CountsTheStart,
    /// No move leads to another floor.
    StaysOnItsFloor,
    /// The traveler may enter a cell in the step in which the fire does.
    TravelerWinsTies,
    /// A cell that the fire never reaches counts as burning from the start.
    UnreachedCellsBurn,
    /// Only one of several fires spreads.
    OnlyOneFire,
    /// The fire also takes cells that stop it.
    FireIgnoresShelter,
    /// The move off the map is not counted.
    ForgetsTheExit,
    /// A start on the border is not seen to be a way out.
    MissesExitAtStart,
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
                | Self::LayerForEachUmbrella
                | Self::UmbrellaLayersAndGoneForAll
                | Self::LayerForEachKeyCount
                | Self::KeysSharedByAll
                | Self::OneCostForAllHeadings
                | Self::FirstArrivalWins
        )
    }

    /// In how many ways it is commonly written, besides the order of the neighbors. Each model says what they are.
    pub(super) fn variants(self) -> usize {
        match self {
            Self::TwoLayers | Self::OnlyOneSource => 2,
            Self::OneCostForAllHeadings => 3,
            Self::LayerForEachUmbrella | Self::UmbrellaLayersAndGoneForAll | Self::OnlyOneFire => 4,
            Self::FirstMoveIsATurn => 5,
            _ => 1,
        }
    }
}
