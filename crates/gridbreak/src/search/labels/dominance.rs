//! When one label can go on in every way that another on the same cell can.

use super::history::{Entry, History, Mark};
use super::label::{Label, Tables};
use super::problem::{Opening, Problem};
use crate::rules::moves::WAIT;
use crate::space::Space;
use crate::space::features::Feature;
use crate::space::traveler::Mode;

pub(super) struct Dominance<'a, const N: usize> {
    problem: &'a Problem<'a>,
    /// All ones for the resources that can matter.
    live_mask: [u32; N],
    /// All ones for the live resources that are either held or not, like keys.
    key_mask: [u32; N],
    stand_ins: Vec<StandIn>,
    counts_steps: bool,
}

/// A point of the `shielded` resource can always do the work of a point of its `shield`.
struct StandIn {
    shield: usize,
    shielded: usize,
}

impl<'a, const N: usize> Dominance<'a, N> {
    pub(super) fn new(problem: &'a Problem<'a>) -> Self {
        let space = problem.space;
        let usage = &space.usage;
        let mut dominance = Self {
            problem,
            live_mask: [0; N],
            key_mask: [0; N],
            stand_ins: Vec::new(),
            counts_steps: space.uses(Feature::Closures),
        };
        for resource in usage.live.iter() {
            dominance.live_mask[resource] = u32::MAX;
            if is_key(space, resource) {
                dominance.key_mask[resource] = u32::MAX;
            }
            // Healing wastes a surplus, and nothing else can pay what is asked of the shield itself.
            if let Some(shield) = space.world.model.resources[resource].shield
                && !usage.raised.contains(resource)
                && !(usage.needed | usage.spent).contains(shield)
            {
                dominance.stand_ins.push(StandIn { shield, shielded: resource });
            }
        }
        dominance
    }

    /// The levels of a label's keys, with 0 for all other resources.
    #[inline(always)]
    pub(super) fn keys(&self, label: &Label<N>) -> [u32; N] {
        std::array::from_fn(|resource| label.levels[resource] & self.key_mask[resource])
    }

    /// Whether `better` can go on in every way that `worse` can, at no more cost.
    #[inline(always)]
    pub(super) fn beats(&self, better: &Label<N>, worse: &Label<N>, tables: &Tables) -> bool {
        better.cost <= worse.cost
            && (better.mode == worse.mode || (self.counts_steps && self.makes_up_for_steps(better, worse, tables)))
            && self.holds_as_much(better, worse, tables)
    }

    /// Whether `better` can go on in every way that `worse` can, costs aside.
    #[inline(always)]
    pub(super) fn is_as_good(&self, better: &Label<N>, worse: &Label<N>, tables: &Tables) -> bool {
        tables.modes.is_as_good(better.mode, worse.mode) && self.holds_as_much(better, worse, tables)
    }

    #[inline(never)]
    fn makes_up_for_steps(&self, better: &Label<N>, worse: &Label<N>, tables: &Tables) -> bool {
        tables.modes.is_as_good(better.mode, worse.mode) || self.can_wait_for(better, worse, tables)
    }

    /// Whether waiting brings `earlier` to the mode of `later` at no more cost; see `space::waiting`.
    fn can_wait_for(&self, earlier: &Label<N>, later: &Label<N>, tables: &Tables) -> bool {
        let space = self.problem.space;
        if !space.uses(Feature::Reopening) || later.via == WAIT {
            return false;
        }
        let from = tables.modes.get(earlier.mode);
        let to = tables.modes.get(later.mode);
        Mode { steps: to.steps, ..from } == to
            && space
                .cost_of_waiting(earlier.node, &from, to.steps)
                .is_some_and(|cost| cost <= later.cost - earlier.cost)
    }

    #[inline(always)]
    fn holds_as_much(&self, better: &Label<N>, worse: &Label<N>, tables: &Tables) -> bool {
        self.covers(&better.levels, &worse.levels)
            && (better.history == worse.history || self.makes_up_for_history(better, worse, tables))
    }

    #[inline(always)]
    fn covers(&self, more: &[u32; N], less: &[u32; N]) -> bool {
        if self.stand_ins.is_empty() {
            return self.is_at_least(more, less);
        }
        let mut with_stand_ins = *more;
        for &StandIn { shield, shielded } in &self.stand_ins {
            let surplus = more[shielded].saturating_sub(less[shielded]);
            with_stand_ins[shield] = with_stand_ins[shield].saturating_add(surplus);
        }
        self.is_at_least(&with_stand_ins, less)
    }

    /// Has no branches, so that it becomes a few vector instructions.
    #[inline(always)]
    pub(super) fn is_at_least(&self, more: &[u32; N], less: &[u32; N]) -> bool {
        let mut falls_short = 0;
        for resource in 0..N {
            falls_short |= u32::from(more[resource] < less[resource]) & self.live_mask[resource];
        }
        falls_short == 0
    }

    fn makes_up_for_history(&self, better: &Label<N>, worse: &Label<N>, tables: &Tables) -> bool {
        let world = self.problem.space.world;
        let better_history = tables.histories.get(better.history);
        let worse_history = tables.histories.get(worse.history);
        if !better_history.entries().iter().all(|&entry| self.is_no_handicap(entry, worse_history)) {
            return false;
        }
        // What only `worse` has open, `better` must be able to pay for when it gets there.
        let mut required = worse.levels;
        for Entry { cell, .. } in worse_history.open_cells() {
            if better_history.is_open(cell) {
                continue;
            }
            if !self.problem.revisits.payable_later[world.kind(cell)] {
                return false;
            }
            for (resource, amount) in world.toll(world.rule(cell), cell) {
                let Some(sum) = required[resource].checked_add(amount) else { return false };
                required[resource] = sum;
            }
        }
        self.covers(&better.levels, &required)
    }

    /// Whether an entry binds its label to nothing that a label with the `other` history is free of.
    fn is_no_handicap(&self, entry: Entry, other: &History) -> bool {
        match entry.mark {
            Mark::Due => self.problem.opening == Opening::Remember || other.is_open(entry.cell),
            Mark::Taken | Mark::Promised => other.holds(entry.cell, entry.mark),
        }
    }
}

/// Whether a resource only ever has two levels.
fn is_key(space: &Space<'_>, resource: usize) -> bool {
    let stock = &space.world.model.resources[resource];
    let mut most = space.start_levels[resource];
    for rule in &space.world.tiles {
        most = most.max(rule.refill.of(resource));
        if rule.gain.resources().contains(resource) {
            most = stock.max;
        }
    }
    most <= stock.min.saturating_add(1)
}
