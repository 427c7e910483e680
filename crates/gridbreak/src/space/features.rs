//! What a task asks of an engine. An engine lists the features that it supports, and declines any other.
//!
//! Every type that holds rules is taken apart here without `..`, so a new field does not compile until it is
//! classed: either it adds a feature, or it is bound to `_` with the reason why every engine copes with it.
//! Only what can matter counts. A door that can never be opened is no more than a blocked cell.

use super::usage::Usage;
use crate::grid::layers::Layers;
use crate::query::task::Task;
use crate::rules::amounts::Amounts;
use crate::rules::model::{Model, Stock, TileRule};
use crate::rules::moves::{Gait, Move};

/// In the order in which they are given as the reason to decline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feature {
    Diagonals,
    CutCorners,
    Jumps,
    UnaffordableMoves,
    CostLayer,
    TileCosts,
    Pickups,
    OncePickups,
    Needs,
    Shields,
    SeveralResources,
    MoveSpend,
    TileSpend,
    SpendLayer,
    StaysOpen,
    Clock,
    Waiting,
    AvoidedCells,
    OpenedCells,
    SeveralGoals,
    /// The question is the least cost of every cell.
    Reach,
    /// The question is a whole trade-off curve.
    Curve,
}

impl Feature {
    /// Why an engine without this feature declines.
    pub(crate) fn refusal(self) -> &'static str {
        match self {
            Self::Diagonals => "it does not support diagonal moves",
            Self::CutCorners => "it does not support cutting corners",
            Self::Jumps => "it does not support jumps",
            Self::UnaffordableMoves => "it does not support ordinary moves that can never be paid for",
            Self::CostLayer => "it does not support a cost for each cell",
            Self::TileCosts => "it does not support tiles of different costs",
            Self::Pickups => "it does not support pickups",
            Self::OncePickups => "it does not support pickups that are taken once",
            Self::Needs => "it does not support tiles or goals that need a resource",
            Self::Shields => "it does not support shields",
            Self::SeveralResources => "it does not support several resources",
            Self::MoveSpend => "it does not support moves that spend a resource",
            Self::TileSpend => "it does not support tiles that spend a resource",
            Self::SpendLayer => "it does not support a spend for each cell",
            Self::StaysOpen => "it does not support tiles that stay open",
            Self::Clock => "it does not support a clock",
            Self::Waiting => "it does not support waiting",
            Self::AvoidedCells => "it does not support avoided cells",
            Self::OpenedCells => "it does not support cells that are already open",
            Self::SeveralGoals => "it does not support several goals",
            Self::Reach => "it does not find the cost of every cell",
            Self::Curve => "it does not find a trade-off curve",
        }
    }
}

/// The features that a task uses, in order.
pub(super) fn features_of(task: &Task<'_>, usage: &Usage) -> Vec<Feature> {
    let world = task.world;
    let mut classer = Classer { usage, features: Vec::new() };
    classer.class_task(task);
    classer.class_model(&world.model);
    classer.class_layers(&world.grid.layers);
    for (rule, &is_shut) in world.tiles.iter().zip(&usage.shut) {
        classer.class_tile(rule, is_shut);
    }
    classer.features.sort_unstable();
    classer.features
}

struct Classer<'a> {
    usage: &'a Usage,
    features: Vec<Feature>,
}

impl Classer<'_> {
    fn add_if(&mut self, is_used: bool, feature: Feature) {
        if is_used && !self.features.contains(&feature) {
            self.features.push(feature);
        }
    }

    fn class_task(&mut self, task: &Task<'_>) {
        let Task {
            world,
            opened,
            avoid,
            goals,
            goal_needs,
            // Every engine starts from these, and stays within the max cost.
            start: _,
            brought: _,
            picks_up_start: _,
            max_cost: _,
            // These matter only through `Clock` and `OncePickups`.
            phase: _,
            taken: _,
        } = task;
        self.add_if(!avoid.is_empty(), Feature::AvoidedCells);
        self.add_if(!opened.is_empty(), Feature::OpenedCells);
        self.add_if(goals.len() > 1, Feature::SeveralGoals);
        self.class_needs(goal_needs);
        // An open cell can be entered even if its kind is shut.
        for &index in opened {
            self.class_tile_cost(world.rule(index).cost);
        }
    }

    fn class_model(&mut self, model: &Model) {
        let Model {
            resources,
            moves,
            clear_sides,
            wait,
            // The task and the world have these in the form that searches use.
            goal_needs: _,
            tiles: _,
            start_markers: _,
            goal_markers: _,
            // Phases matter only through `during`.
            names: _,
        } = model;
        self.add_if(self.usage.live.len() > 1, Feature::SeveralResources);
        for (resource, stock) in resources.iter().enumerate() {
            self.class_resource(resource, stock);
        }
        for (id, step) in (0..).zip(moves) {
            let is_affordable = self.usage.moves.binary_search(&id).is_ok();
            self.class_move(step, is_affordable);
        }
        self.add_if(*clear_sides < 2 && self.features.contains(&Feature::Diagonals), Feature::CutCorners);
        self.add_if(wait.is_some() && self.usage.is_timed, Feature::Waiting);
    }

    fn class_resource(&mut self, resource: usize, stock: &Stock) {
        // The three amounts matter only through what spends, needs or raises the resource.
        let Stock { shield, start: _, min: _, max: _ } = *stock;
        let has_live_shield = shield.is_some_and(|shield| self.usage.live.contains(shield));
        self.add_if(has_live_shield && self.usage.spent.contains(resource), Feature::Shields);
    }

    fn class_move(&mut self, step: &Move, is_affordable: bool) {
        // A gait says what offsets to expect, and all moves of an ordinary gait cost the same.
        let Move { gait, spend, rows: _, cols: _, ticks: _ } = step;
        if !is_affordable {
            self.add_if(*gait != Gait::Jump, Feature::UnaffordableMoves);
            return;
        }
        match gait {
            Gait::Straight => {}
            Gait::Diagonal => self.add_if(true, Feature::Diagonals),
            Gait::Jump => self.add_if(true, Feature::Jumps),
        }
        self.add_if(!spend.is_empty(), Feature::MoveSpend);
    }

    fn class_layers(&mut self, layers: &Layers) {
        let Layers { costs, spends } = layers;
        self.add_if(costs.is_some(), Feature::CostLayer);
        self.add_if(!spends.is_empty(), Feature::SpendLayer);
    }

    fn class_tile(&mut self, rule: &TileRule, is_shut: bool) {
        // `solid` matters only through `Diagonals`.
        let TileRule { blocked, cost, spend, needs, refill, gain, once, stays_open, during, solid: _ } = rule;
        // A shut tile still gives where the task starts with it open.
        let gives = !blocked && (refill.resources() | gain.resources()).overlaps(self.usage.live);
        self.add_if(gives, Feature::Pickups);
        self.add_if(gives && *once, Feature::OncePickups);
        if is_shut {
            return;
        }
        self.class_tile_cost(*cost);
        self.class_needs(needs);
        self.add_if(!spend.is_empty(), Feature::TileSpend);
        self.add_if(*stays_open, Feature::StaysOpen);
        self.add_if(during.is_some(), Feature::Clock);
    }

    fn class_tile_cost(&mut self, cost: f64) {
        self.add_if(cost > self.usage.least_tile_cost, Feature::TileCosts);
    }

    /// A need of a resource that is not live is met throughout.
    fn class_needs(&mut self, needs: &Amounts) {
        self.add_if(needs.resources().overlaps(self.usage.live), Feature::Needs);
    }
}
