//! Mends what building or editing a case can break.

use gridbreak::{Cell, Solver};

use crate::case::editable::Case;
use crate::case::limits::{ground_under_ends, sealed_walls};
use crate::problem::declaration::Problem;
use crate::problem::layout::{Owner, Role};
use crate::problem::question::{Allowed, Place};
use crate::problem::scope::Scope;
use crate::problem::size::ROWS;

impl Case {
    /// Numbers are brought into range, and walls are taken from where none may be. It may still not be valid.
    pub(crate) fn repair(&mut self, problem: &Problem) {
        self.clamp_numbers(problem);
        self.follow_drawn_ends(problem);
        self.repair_items(problem);

        let mut must_be_open: Vec<Cell> = self.header.items.iter().map(|item| item.cell).collect();
        if problem.allow.wall_on_ends != Allowed::Yes {
            must_be_open.extend(ground_under_ends(problem, self));
        }
        self.open(problem, must_be_open);
        // This changes no cost, since such a wall is beside no cell that is reached.
        if problem.allow.sealed_walls != Allowed::Yes
            && let Some(solution) = self.solve(problem, &mut Solver::new())
        {
            self.open(problem, sealed_walls(self.size, &solution));
        }
    }

    fn open(&mut self, problem: &Problem, cells: Vec<Cell>) {
        for cell in cells {
            if problem.alphabet.is_wall(self.get(cell)) {
                self.put(cell, problem.alphabet.floor());
            }
        }
    }

    /// In their order, since the limits of each may depend on those before it.
    fn clamp_numbers(&mut self, problem: &Problem) {
        for (number, declared) in problem.numbers.iter().enumerate() {
            let scope = Scope::of_numbers(problem, self.size, &self.header);
            let value = scope.clamp(number, scope.number(number));
            match declared.role {
                Role::Amount => self.header.amounts[number] = value,
                Role::Coordinate { of: of @ (Owner::Start | Owner::Goal), axis, base } => {
                    let Cell { row, col } =
                        if of == Owner::Start { &mut self.header.start } else { &mut self.header.goal };
                    *(if axis == ROWS { row } else { col }) = (value - base) as usize;
                }
                _ => {}
            }
        }
    }

    /// Where an end is both drawn and numbered, the drawing leads.
    fn follow_drawn_ends(&mut self, problem: &Problem) {
        let drawn = [&problem.question.start, &problem.question.goal].map(|end| {
            let symbol = end.symbols.first().filter(|_| end.place == Place::Numbered)?;
            self.find(*symbol).first().copied()
        });
        self.header.start = drawn[0].unwrap_or(self.header.start);
        self.header.goal = drawn[1].unwrap_or(self.header.goal);
    }

    fn repair_items(&mut self, problem: &Problem) {
        let mut items = std::mem::take(&mut self.header.items);
        items.sort_unstable();
        items.dedup_by_key(|item| item.cell);
        if let Some(amount) = problem.number_with(Role::ItemAmount) {
            for item in &mut items {
                item.amount = Scope { item: *item, ..Scope::of_numbers(problem, self.size, &self.header) }
                    .clamp(amount, item.amount);
            }
        }
        self.header.items = items;
    }
}
