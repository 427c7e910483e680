//! A case with its rules looked up, as the models see it.

use std::collections::VecDeque;

use gridbreak::{Cell, Rules, Tile};

use crate::answer::pose::{charged, cost_of};
use crate::case::editable::Case;
use crate::mistakes::model::Model;
use crate::problem::declaration::Problem;
use crate::problem::size::Size;

pub(super) struct Board<'a> {
    pub problem: &'a Problem,
    pub case: &'a Case,
    pub size: Size,
    /// With the start paid for.
    pub rules: Rules,
    pub starts: Vec<Cell>,
    /// For each cell.
    goals: Vec<bool>,
    /// For each symbol. A grid of values has one.
    tiles: Vec<Tile>,
    /// No route can begin.
    pub is_lost: bool,
}

impl<'a> Board<'a> {
    pub(super) fn new(problem: &'a Problem, case: &'a Case) -> Option<Self> {
        let mut rules = case.with_scope(problem, |scope| scope.rules()).ok()?;
        let ends = case.ends(problem);
        let mut is_lost = false;
        if problem.question.charges_start {
            (rules, is_lost) = charged(rules, problem.alphabet.tile_name(case.get(*ends.starts.first()?)));
        }
        let mut goals = vec![false; case.area()];
        ends.goals.iter().for_each(|&goal| goals[case.size.index(goal)] = true);
        let symbols = 0..problem.alphabet.names().len().max(1) as i32;
        let tiles =
            symbols.map(|symbol| rules.get_tile(problem.alphabet.tile_name(symbol)).unwrap_or_default()).collect();
        Some(Self { problem, case, size: case.size, rules, starts: ends.starts, goals, tiles, is_lost })
    }

    pub(super) fn tile(&self, cell: Cell) -> &Tile {
        self.tiles.get(self.case.get(cell) as usize).unwrap_or(&self.tiles[0])
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        !self.tile(cell).get_blocked()
    }

    pub(super) fn is_goal(&self, cell: Cell) -> bool {
        self.goals[self.size.index(cell)]
    }

    /// Of a move onto a cell.
    pub(super) fn cost(&self, cell: Cell) -> i64 {
        (self.rules.get_movement().get_cost() * cost_of(self.case.get(cell), &self.problem.alphabet, &self.rules))
            as i64
    }

    /// Something for each cell.
    pub(super) fn table<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.size.area()]
    }

    /// A breadth-first search from all `sources` at once. It fills in the steps to the cells that have none yet.
    pub(super) fn flood(
        &self,
        model: Model,
        sources: &[Cell],
        steps: &mut [Option<i64>],
        may_enter: impl Fn(Cell, i64) -> bool,
    ) {
        sources.iter().for_each(|&source| steps[self.size.index(source)] = Some(0));
        let mut queue: VecDeque<(Cell, i64)> = sources.iter().map(|&source| (source, 0)).collect();
        while let Some((cell, step)) = queue.pop_front() {
            for next in model.neighbors(cell, self.size) {
                let known = &mut steps[self.size.index(next)];
                if known.is_none() && self.is_open(next) && may_enter(next, step + 1) {
                    *known = Some(step + 1);
                    queue.push_back((next, step + 1));
                }
            }
        }
    }
}
