//! What a task can ask of an engine. An engine lists the features that it supports, and declines any other.

/// Declares each feature together with the reason why an engine without it declines.
macro_rules! features {
    ($($(#[$doc:meta])* $name:ident => $refusal:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Feature {
            $($(#[$doc])* $name,)*
        }

        const REFUSALS: &[&str] = &[$($refusal,)*];
    };
}

// In the order in which they are given as the reason to decline.
features! {
    Hexagons => "it does not support hexagons",
    LargeBody => "it does not support a body of several cells",
    OneWay => "it does not support one-way tiles",
    ThinWalls => "it does not support thin walls",
    Climbing => "it does not support heights",
    AverageCost => "it does not support averaged costs",
    Turns => "it does not support turn costs or run lengths",
    Ice => "it does not support slippery tiles",
    Links => "it does not support links",
    Portals => "it does not support portals",
    Switches => "it does not support switches",
    Vias => "it does not support via cells",
    Closures => "it does not support cells that close",
    Reopening => "it does not support closed cells that open again",
    GatedWaits => "it does not support tiles that bar waiting",
    OptionalPickups => "it does not support pickups that may be left lying",
    DiagonalSpend => "it does not support diagonal moves with a spend of their own",
    Sources => "it does not support several sources",
    GoalCosts => "it does not support goals with costs of their own",
    Diagonals => "it does not support diagonal moves",
    CutCorners => "it does not support cutting corners",
    Jumps => "it does not support jumps",
    UnaffordableMoves => "it does not support ordinary moves that can never be paid for",
    CostLayer => "it does not support a cost for each cell",
    TileCosts => "it does not support tiles of different costs",
    Pickups => "it does not support pickups",
    OncePickups => "it does not support pickups that are taken once",
    Needs => "it does not support tiles or goals that need a resource",
    Shields => "it does not support shields",
    SeveralResources => "it does not support several resources",
    MoveSpend => "it does not support moves that spend a resource",
    TileSpend => "it does not support tiles that spend a resource",
    SpendLayer => "it does not support a spend for each cell",
    StaysOpen => "it does not support tiles that stay open",
    /// Opening a tile lifts its `during` or its `when`, which matters even with no resource in play.
    GatesStayOpen => "it does not support timed or switched tiles that stay open",
    Clock => "it does not support a clock",
    Waiting => "it does not support waiting",
    AvoidedCells => "it does not support avoided cells",
    OpenedCells => "it does not support cells that are already open",
    SeveralGoals => "it does not support several goals",
    /// The question is the least cost of every cell.
    Reach => "it does not find the cost of every cell",
    /// The same, with the route to each.
    Routes => "it does not keep the route to every cell",
    /// The question is a whole trade-off curve.
    Curve => "it does not find a trade-off curve",
}

const _: () = assert!(REFUSALS.len() <= u64::BITS as usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FeatureSet(u64);

impl FeatureSet {
    pub(crate) const fn of(mut features: &[Feature]) -> Self {
        let mut set = Self(0);
        while let [first, rest @ ..] = features {
            set = set.with(*first);
            features = rest;
        }
        set
    }

    pub(crate) const fn with(self, feature: Feature) -> Self {
        Self(self.0 | 1 << feature as u32)
    }

    #[inline(always)]
    pub(crate) fn contains(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    /// Why whatever supports only these features declines a task that uses the `wanted` ones, if it does.
    pub(crate) fn refusal(self, wanted: Self) -> Option<&'static str> {
        let unsupported = wanted.0 & !self.0;
        REFUSALS.get(unsupported.trailing_zeros() as usize).copied()
    }
}
