//! The costs of moves and turns in their largest common unit, so that totals often fit in 32 bits.

use crate::base::cost::greatest_common_divisor;
use crate::query::task::Source;
use crate::rules::model::TileRule;
use crate::rules::moves::{Move, TurnRule};
use crate::search::raster::weights::gaits;
use crate::space::Space;
use crate::space::features::Feature;

/// A unit of fewer ticks would leave too little room to be worth a division for each move.
const LEAST_UNIT: u64 = 1 << 16;

pub(super) struct Tariff<'a> {
    space: &'a Space<'a>,
    gaits: [&'a Move; 2],
    /// In ticks.
    pub unit: u64,
    /// A straight move and a diagonal one onto each kind of tile. Empty if the tile does not say it all.
    by_kind: Vec<[u64; 2]>,
    /// The same, if all that can be entered is alike.
    pub everywhere: Option<[u64; 2]>,
    /// No move, turn or origin costs more units.
    pub dearest: u64,
}

impl<'a> Tariff<'a> {
    /// With no unit but the tick, which takes no look at the map.
    pub(super) fn in_ticks(space: &'a Space<'a>) -> Self {
        let [straight, diagonal] = gaits(space);
        let gaits = [straight, if space.uses(Feature::Diagonals) { diagonal } else { straight }];
        Self { space, gaits, unit: 1, by_kind: Vec::new(), everywhere: None, dearest: u64::MAX }
    }

    pub(super) fn new(space: &'a Space<'a>, turns: &TurnRule, origins: &[Source]) -> Self {
        let world = space.world;
        let mut tariff = Self::in_ticks(space);
        let gaits = tariff.gaits;
        if space.uses(Feature::AverageCost) {
            return tariff;
        }
        let costs_of = |factor: f64| gaits.map(|step| step.cost(factor));
        let turn_costs = turns.costs.iter().flatten().flatten().copied();
        let fixed_costs = turn_costs.chain(origins.iter().map(|origin| origin.cost));
        if space.uses(Feature::CostLayer) {
            let factors = (0..world.grid.area() as u32).map(|cell| world.factor(world.rule(cell), cell));
            tariff.find_unit(fixed_costs.chain(factors.flat_map(costs_of)));
        } else {
            let factor_of = |rule: &TileRule| if rule.blocked { 0.0 } else { rule.cost * world.least_layer_cost };
            let by_kind: Vec<[u64; 2]> = world.tiles.iter().map(|rule| costs_of(factor_of(rule))).collect();
            tariff.find_unit(fixed_costs.chain(by_kind.iter().flatten().copied()));
            tariff.by_kind = by_kind.into_iter().map(|costs| costs.map(|cost| cost / tariff.unit)).collect();
            let is_even = !space.uses(Feature::TileCosts);
            tariff.everywhere = is_even.then(|| gaits.map(|step| space.least_cost(step) / tariff.unit));
        }
        tariff
    }

    fn find_unit(&mut self, costs: impl Iterator<Item = u64>) {
        let mut unit = 0;
        let mut dearest = 0;
        for cost in costs {
            unit = greatest_common_divisor(cost, unit);
            dearest = cost.max(dearest);
            if (1..LEAST_UNIT).contains(&unit) {
                return;
            }
        }
        self.unit = unit.max(1);
        self.dearest = dearest / self.unit;
    }

    #[inline(always)]
    pub(super) fn of_move(&self, from: usize, to: usize, is_diagonal: bool) -> u64 {
        if let Some(costs) = self.everywhere {
            return costs[usize::from(is_diagonal)];
        }
        let world = self.space.world;
        match self.by_kind.get(world.kind(to as u32)) {
            Some(costs) => costs[usize::from(is_diagonal)],
            None => self.of_move_by_factors(from as u32, to as u32, is_diagonal),
        }
    }

    fn of_move_by_factors(&self, from: u32, to: u32, is_diagonal: bool) -> u64 {
        let world = self.space.world;
        let mut factor = world.factor(world.rule(to), to);
        if self.space.uses(Feature::AverageCost) {
            factor = factor.midpoint(world.factor(world.rule(from), from));
        }
        self.gaits[usize::from(is_diagonal)].cost(factor) / self.unit
    }
}
