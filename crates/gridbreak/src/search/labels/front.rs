//! The labels that nothing beats, in a linked list for each cell.
//!
//! Labels with different keys or histories seldom compare, and one list of them all would make every
//! insertion slow. So a cell's list takes a bounded number of strangers, and the rest, with all labels that
//! hold open cells, go to lists of their own kind. Missing a comparison costs time, never correctness.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::super::usage::{has, members};
use super::Problem;
use super::history::{Mark, Opening};
use super::run::{Label, NONE, Run, Status};
use crate::rules::model::{Amounts, TileRule, amount_of};

const MOST_STRANGERS: usize = 48;

/// How levels are compared.
pub(super) struct Order<const N: usize> {
    /// All ones for the resources that can matter.
    live: [u32; N],
    /// All ones for those that are either held or not.
    keys: [u32; N],
    /// The most that is worth holding. A resource that is never spent is of no use above its largest need.
    pub ceilings: [u32; N],
    /// Shields, each with what it shields, where a point of the latter can always stand in for one of the former.
    merged: Vec<(usize, usize)>,
}

impl<const N: usize> Order<N> {
    pub(super) fn new(problem: &Problem<'_>) -> Self {
        let (task, usage, world) = (problem.task, problem.usage, problem.task.world);
        let stocks = &world.model.resources;
        let amounts_of = |resource: usize, pick: fn(&TileRule) -> &Amounts| {
            world.tiles.iter().map(move |rule| amount_of(pick(rule), resource))
        };
        let is_key = |resource: usize| {
            let gains = amounts_of(resource, |rule| &rule.gain).any(|gain| gain > 0);
            let most = amounts_of(resource, |rule| &rule.refill).fold(task.levels[resource], u32::max);
            (if gains { stocks[resource].max } else { most }) <= stocks[resource].min.saturating_add(1)
        };
        let pairs = members(usage.live).filter_map(|resource| Some((stocks[resource].shield?, resource)));
        let merges = |&(shield, resource): &(usize, usize)| {
            !(has(usage.raised, resource) || has(usage.needed | usage.spent, shield))
        };
        let ceiling = |resource: usize| {
            let is_shield = stocks.iter().any(|stock| stock.shield == Some(resource));
            let enough = amounts_of(resource, |rule| &rule.needs).fold(amount_of(&task.goal_needs, resource), u32::max);
            if is_shield || has(usage.spent, resource) {
                stocks[resource].max
            } else {
                enough.clamp(task.levels[resource], stocks[resource].max)
            }
        };
        let ones = |holds: bool| if holds { u32::MAX } else { 0 };
        Self {
            live: std::array::from_fn(|resource| ones(has(usage.live, resource))),
            keys: std::array::from_fn(|resource| ones(has(usage.live, resource) && is_key(resource))),
            ceilings: std::array::from_fn(|resource| if resource < stocks.len() { ceiling(resource) } else { 0 }),
            merged: pairs.filter(merges).collect(),
        }
    }

    #[inline(always)]
    fn covers(&self, more: &[u32; N], less: &[u32; N]) -> bool {
        let at_least =
            |more: &[u32; N]| (0..N).fold(0, |short, at| short | u32::from(more[at] < less[at]) & self.live[at]) == 0;
        if self.merged.is_empty() {
            return at_least(more);
        }
        let mut lent = *more;
        for &(shield, resource) in &self.merged {
            lent[shield] = lent[shield].saturating_add(more[resource].saturating_sub(less[resource]));
        }
        at_least(&lent)
    }

    #[inline(always)]
    fn keys(&self, levels: &[u32; N]) -> [u32; N] {
        std::array::from_fn(|at| levels[at] & self.keys[at])
    }
}

#[derive(Clone, Copy)]
pub(super) enum List {
    OfCell,
    OfKind(u64),
}

impl<const N: usize> Run<'_, '_, N> {
    /// Drops the labels that `new` beats, and says which list it belongs in, unless it is beaten itself.
    #[inline(always)]
    pub(super) fn challenge(&mut self, new: &Label<N>) -> Option<List> {
        let strangers = self.challenge_list(new, List::OfCell)?;
        if strangers < MOST_STRANGERS && !self.histories.has_open_cells(new.history) {
            return Some(List::OfCell);
        }
        let list = List::OfKind(FxBuildHasher.hash_one((new.phase, new.history, self.order.keys(&new.levels))));
        self.challenge_list(new, list).map(|_| list)
    }

    #[inline(always)]
    fn challenge_list(&mut self, new: &Label<N>, list: List) -> Option<usize> {
        let (mut previous, mut id, mut strangers) = (NONE, self.head(new.cell, list), 0);
        while id != NONE {
            let old = &self.labels[id as usize];
            let next = old.next;
            self.comparisons += 1;
            if old.cost <= new.cost && self.is_as_good(old, new) {
                return None;
            }
            if new.cost <= old.cost && self.is_as_good(new, old) {
                self.labels[id as usize].status = Status::Beaten;
                self.link(new.cell, list, previous, next);
            } else {
                let is_kin = (old.phase, old.history) == (new.phase, new.history)
                    && self.order.keys(&old.levels) == self.order.keys(&new.levels);
                (previous, strangers) = (id, strangers + usize::from(!is_kin));
            }
            id = next;
        }
        Some(strangers)
    }

    /// Unlists the expanded labels that the one being expanded makes redundant as judges. With the same
    /// estimate, whatever comes later costs at least as much as both, so only the levels count.
    #[inline]
    pub(super) fn retire_elders(&mut self, settled: &Label<N>, settled_id: u32) {
        if self.histories.has_open_cells(settled.history) {
            return;
        }
        let (mut previous, mut id) = (NONE, self.head(settled.cell, List::OfCell));
        while id != NONE {
            let old = &self.labels[id as usize];
            let next = old.next;
            let is_elder = id != settled_id && old.status == Status::Expanded && old.estimate == settled.estimate;
            if is_elder && self.is_as_good(settled, old) {
                self.link(settled.cell, List::OfCell, previous, next);
            } else {
                previous = id;
            }
            id = next;
        }
    }

    #[inline(always)]
    pub(super) fn head(&self, cell: u32, list: List) -> u32 {
        match list {
            List::OfCell => self.scratch.fronts.get(cell),
            List::OfKind(kind) => self.kind_heads.get(&(cell, kind as u32)).copied().unwrap_or(NONE),
        }
    }

    /// Makes `id` follow `previous`, or lead the list.
    #[inline(always)]
    pub(super) fn link(&mut self, cell: u32, list: List, previous: u32, id: u32) {
        match list {
            _ if previous != NONE => self.labels[previous as usize].next = id,
            List::OfCell => *self.scratch.fronts.get_mut(cell) = id,
            List::OfKind(kind) => drop(self.kind_heads.insert((cell, kind as u32), id)),
        }
    }

    /// Whether `a` can go on in every way that `b` can, on the same cell and costs aside.
    #[inline(always)]
    fn is_as_good(&self, a: &Label<N>, b: &Label<N>) -> bool {
        a.phase == b.phase
            && self.order.covers(&a.levels, &b.levels)
            && (a.history == b.history || self.makes_up_for_history(a, b))
    }

    fn makes_up_for_history(&self, a: &Label<N>, b: &Label<N>) -> bool {
        let world = self.problem.task.world;
        let in_a = |entry| self.histories.holds(a.history, entry);
        let in_b = |entry| self.histories.holds(b.history, entry);
        let is_no_burden = |&(cell, mark): &(u32, Mark)| match mark {
            Mark::Due => self.opening == Opening::Remember || in_b((cell, Mark::Due)) || in_b((cell, Mark::Promised)),
            Mark::Taken | Mark::Promised => in_b((cell, mark)),
        };
        if !self.histories.get(a.history).iter().all(is_no_burden) {
            return false;
        }
        // What only `b` has open, `a` must be able to pay for when it gets there.
        let mut owed = b.levels;
        for &(cell, mark) in self.histories.get(b.history) {
            if mark == Mark::Taken || in_a((cell, Mark::Due)) || in_a((cell, Mark::Promised)) {
                continue;
            }
            if !self.problem.revisits.payable_later[world.kind(cell)] {
                return false;
            }
            for (resource, amount) in world.rule(cell).spend.iter().copied().chain(world.layer_spend(cell)) {
                let Some(sum) = owed[resource].checked_add(amount) else { return false };
                owed[resource] = sum;
            }
        }
        self.order.covers(&a.levels, &owed)
    }
}
