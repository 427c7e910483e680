//! Finds the features that a task uses.
//!
//! Every type that holds rules is taken apart here without `..`, so a new field does not compile until it is
//! classed: either it adds a feature, or it is bound to `_` with the reason why every engine copes with it.
//! Only what can matter counts. A door that can never be opened is no more than a blocked cell.

use super::features::{Feature, FeatureSet};
use super::usage::Usage;
use crate::grid::layers::Layers;
use crate::query::task::{Origin, Task};
use crate::query::timetable::Timetable;
use crate::rules::amounts::Amounts;
use crate::rules::model::{Model, MoveRules, Stock, TileRule};
use crate::rules::moves::{Gait, Move, TurnRule};

pub(super) fn features_of(task: &Task<'_>, usage: &Usage) -> FeatureSet {
    let world = task.world;
    let mut classer = Classer { task, usage, features: FeatureSet::default() };
    classer.class_task();
    classer.class_model(&world.model);
    classer.class_layers(&world.grid.layers);
    for (rule, &is_shut) in world.tiles.iter().zip(&usage.shut) {
        classer.class_tile(rule, is_shut);
    }
    classer.features
}

struct Classer<'a> {
    task: &'a Task<'a>,
    usage: &'a Usage,
    features: FeatureSet,
}

impl Classer<'_> {
    fn add_if(&mut self, is_used: bool, feature: Feature) {
        if is_used {
            self.features = self.features.with(feature);
        }
    }

    fn class_task(&mut self) {
        let Task {
            world,
            opened,
            avoid,
            goals,
            goal_needs,
            origin,
            goal_costs,
            vias,
            // The timetable sums these up.
            closures: _,
            is_relaxed: _,
            // Every engine starts from these, and stays within the max cost.
            start: _,
            brought: _,
            picks_up_start: _,
            max_cost: _,
            // These matter only through the features that read them.
            phase: _,
            steps: _,
            bearing: _,
            taken: _,
        } = self.task;
        self.add_if(!avoid.is_empty(), Feature::AvoidedCells);
        self.add_if(!opened.is_empty(), Feature::OpenedCells);
        self.add_if(goals.len() > 1, Feature::SeveralGoals);
        self.add_if(matches!(origin, Origin::Sources(_)), Feature::Sources);
        self.add_if(!goal_costs.is_empty(), Feature::GoalCosts);
        self.add_if(!vias.is_empty(), Feature::Vias);
        if let Some(timetable) = Timetable::of(self.task) {
            self.add_if(true, Feature::Closures);
            self.add_if(timetable.last_reopening() > self.task.steps, Feature::Reopening);
        }
        self.class_needs(goal_needs);
        // An open cell can be entered even if its kind is shut.
        for &index in opened {
            self.class_tile_cost(world.rule(index).cost);
        }
    }

    fn class_model(&mut self, model: &Model) {
        let Model {
            resources,
            movement,
            links,
            // The task and the world have these in the form that searches use.
            closures: _,
            goal_needs: _,
            tiles: _,
            switches: _,
            start_markers: _,
            goal_markers: _,
            // These only sum up other fields.
            has_course: _,
            names: _,
        } = model;
        self.add_if(self.usage.live.len() > 1, Feature::SeveralResources);
        for (resource, stock) in resources.iter().enumerate() {
            self.class_resource(resource, stock);
        }
        self.class_movement(movement);
        self.add_if(!links.is_empty(), Feature::Links);
        self.add_if(!self.task.world.links.spent.is_empty(), Feature::MoveSpend);
        self.class_needs(&self.task.world.links.largest_needs);
    }

    fn class_movement(&mut self, movement: &MoveRules) {
        // `directions` sums up the moves.
        let MoveRules { moves, hex, body, clear_sides, average_cost, climb, turns, wait, directions: _ } = movement;
        for (id, step) in (0..).zip(moves) {
            let is_affordable = self.usage.moves.binary_search(&id).is_ok();
            self.class_move(step, is_affordable);
            self.add_if(step.gait == Gait::Diagonal && step.spend != moves[0].spend, Feature::DiagonalSpend);
        }
        self.add_if(hex.is_some(), Feature::Hexagons);
        self.add_if(body.is_some(), Feature::LargeBody);
        self.add_if(*clear_sides < 2 && self.features.contains(Feature::Diagonals), Feature::CutCorners);
        self.add_if(*average_cost, Feature::AverageCost);
        self.add_if(climb.is_some() && self.task.world.has_slopes(), Feature::Climbing);
        let time_matters = self.usage.is_timed || self.features.contains(Feature::Reopening);
        self.add_if(wait.is_some() && time_matters, Feature::Waiting);
        if let Some(TurnRule { spend, costs: _, min_run: _, max_run: _ }) = turns {
            self.add_if(true, Feature::Turns);
            self.add_if(!spend.is_empty(), Feature::MoveSpend);
        }
    }

    fn class_resource(&mut self, resource: usize, stock: &Stock) {
        // The three amounts matter only through what spends, needs or raises the resource.
        let Stock { shield, start: _, min: _, max: _ } = *stock;
        let has_live_shield = shield.is_some_and(|shield| self.usage.live.contains(shield));
        self.add_if(has_live_shield && self.usage.spent.contains(resource), Feature::Shields);
    }

    fn class_move(&mut self, step: &Move, is_affordable: bool) {
        // A gait says what offsets to expect, and all moves of an ordinary gait cost the same.
        let Move { gait, spend, needs, direction: _, rows: _, cols: _, ticks: _ } = step;
        if !is_affordable {
            self.add_if(*gait != Gait::Jump, Feature::UnaffordableMoves);
            return;
        }
        match gait {
            Gait::Straight => {}
            Gait::Diagonal => self.add_if(true, Feature::Diagonals),
            Gait::Jump => self.add_if(true, Feature::Jumps),
            Gait::Link => self.add_if(true, Feature::Portals),
        }
        self.add_if(!spend.is_empty(), Feature::MoveSpend);
        self.class_needs(needs);
    }

    fn class_layers(&mut self, layers: &Layers) {
        // Heights matter only through `Climbing`, and closing steps are in the timetable.
        let Layers { costs, spends, closing_steps: _, heights: _ } = layers;
        let world = self.task.world;
        // A factor that all cells share is part of `Space::least_cost`.
        self.add_if(costs.is_some() && world.contents.has_uneven_costs(), Feature::CostLayer);
        self.add_if(!spends.is_empty() && !world.spend_layers.is_empty(), Feature::SpendLayer);
    }

    fn class_tile(&mut self, rule: &TileRule, is_shut: bool) {
        let TileRule {
            blocked,
            cost,
            spend,
            needs,
            refill,
            gain,
            once,
            stays_open,
            during,
            during_waits,
            optional,
            no_entry,
            no_exit,
            walls,
            slippery,
            portal,
            toggle,
            when,
            // These matter only through `Diagonals`, `LargeBody`, `Ice` and `Climbing`.
            solid: _,
            height: _,
        } = rule;
        // A diagonal can pass the walls of a tile that it could never enter.
        self.add_if(!walls.is_empty(), Feature::ThinWalls);
        if *blocked {
            return;
        }

        // A route can start on a shut tile, or with one that is open.
        let gives = (refill.resources() | gain.resources()).overlaps(self.usage.live);
        self.add_if(gives, Feature::Pickups);
        let runs_out = gives && !self.reuses_pickups();
        self.add_if(runs_out && *once, Feature::OncePickups);
        self.add_if(runs_out && *optional, Feature::OptionalPickups);
        self.add_if(!no_entry.is_empty() || !no_exit.is_empty(), Feature::OneWay);
        self.add_if(*slippery, Feature::Ice);
        self.add_if(toggle & self.usage.live_switches != 0, Feature::Switches);
        let bars_waits = *during_waits && self.task.world.model.movement.wait.is_some();
        self.add_if(bars_waits, Feature::GatedWaits);
        self.add_if(bars_waits, Feature::Clock);
        self.add_if(bars_waits && *stays_open, Feature::GatesStayOpen);
        if let Some(step) = portal {
            self.class_move(step, true);
        }
        if is_shut {
            return;
        }

        let is_gate = during.is_some() || when.tested & self.usage.live_switches != 0;
        self.add_if(*stays_open && is_gate, Feature::GatesStayOpen);
        self.class_tile_cost(*cost);
        self.class_needs(needs);
        self.add_if(!spend.is_empty(), Feature::TileSpend);
        self.add_if(*stays_open, Feature::StaysOpen);
        self.add_if(during.is_some(), Feature::Clock);
    }

    fn reuses_pickups(&self) -> bool {
        self.task.is_relaxed && matches!(self.task.origin, Origin::Anywhere)
    }

    fn class_tile_cost(&mut self, cost: f64) {
        self.add_if(cost > self.usage.least_tile_cost, Feature::TileCosts);
    }

    /// A need of a resource that is not live is met throughout.
    fn class_needs(&mut self, needs: &Amounts) {
        self.add_if(needs.resources().overlaps(self.usage.live), Feature::Needs);
    }
}
