//! The values of a problem's names in one case, and the rules that they make.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridbreak::{Rules, Tile};
use gridbreak_formats::Error;
use gridbreak_formats::internal::rules_from_json;
use serde_json::Value;

use crate::problem::alphabet::Symbol;
use crate::problem::declaration::Problem;
use crate::problem::expression::{Condition, Expression, Variable};
use crate::problem::input::{Header, Item};
use crate::problem::layout::{Owner, Role};
use crate::problem::size::{ROWS, Size};

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub problem: &'a Problem,
    pub size: Size,
    pub header: &'a Header,
    /// The one whose line is meant.
    pub item: Item,
    /// How many cells hold a symbol.
    pub count: &'a dyn Fn(Symbol) -> usize,
}

impl<'a> Scope<'a> {
    /// For the limits on numbers, which never depend on the cells.
    pub(crate) fn of_numbers(problem: &'a Problem, size: Size, header: &'a Header) -> Self {
        Self { problem, size, header, item: Item::NONE, count: &|_| 0 }
    }

    pub(crate) fn number(&self, number: usize) -> u32 {
        match self.problem.numbers[number].role {
            Role::Length(axis) => self.size.sides()[axis] as u32,
            Role::Side => self.size.rows as u32,
            Role::Coordinate { of, axis, base } => {
                let cell = match of {
                    Owner::Start => self.header.start,
                    Owner::Goal => self.header.goal,
                    Owner::Item => self.item.cell,
                };
                base + if axis == ROWS { cell.row } else { cell.col } as u32
            }
            Role::ItemCount => self.header.items.len() as u32,
            Role::ItemAmount => self.item.amount,
            Role::Amount => self.header.amounts[number],
        }
    }

    fn variable(&self, variable: Variable) -> i64 {
        match variable {
            Variable::Number(number) => self.number(number).into(),
            Variable::Count(symbol) => (self.count)(symbol) as i64,
            Variable::Cost | Variable::Case => 0,
        }
    }

    pub(crate) fn value(&self, formula: &Expression) -> i64 {
        formula.value(&|variable| self.variable(variable))
    }

    pub(crate) fn holds(&self, condition: &Condition) -> bool {
        condition.holds(&|variable| self.variable(variable))
    }

    /// What the statement allows for a number. It may be empty.
    pub(crate) fn range(&self, number: usize) -> RangeInclusive<u32> {
        let declared = &self.problem.numbers[number];
        let [least, most] =
            [&declared.least, &declared.most].map(|limit| self.value(limit).clamp(0, u32::MAX.into()) as u32);
        least..=most
    }

    /// The allowed value that is nearest to `value`.
    pub(crate) fn clamp(&self, number: usize, value: u32) -> u32 {
        let (least, most) = self.range(number).into_inner();
        value.min(most).max(least)
    }

    /// The tile of a listed cell. Those of one amount share it.
    pub(crate) fn tile_of(&self, item: Item) -> String {
        let tile = self.problem.layout.list.as_ref().map_or("", |list| &list.tile);
        if self.problem.number_with(Role::ItemAmount).is_some() && self.problem.rules.get(&["tiles", tile]).is_some() {
            format!("{tile} {}", item.amount)
        } else {
            tile.to_owned()
        }
    }

    /// With a tile for every symbol: unless the rules say otherwise, the wall is blocked, and the others are floor.
    pub(crate) fn rules(&self) -> Result<Rules, Error> {
        let mut filled = self.problem.rules.fill(&|variable| self.variable(variable));
        self.add_tiles_of_items(&mut filled);
        let mut rules = rules_from_json(&filled.to_string())?;
        let alphabet = &self.problem.alphabet;
        let floor = rules.get_tiles().get(alphabet.tile_name(alphabet.floor())).cloned().unwrap_or_default();
        for (symbol, name) in (0..).zip(alphabet.names()) {
            if !rules.get_tiles().contains_key(name) {
                rules =
                    rules.tile(name, if alphabet.is_wall(symbol) { Tile::new().blocked(true) } else { floor.clone() });
            }
        }
        Ok(rules)
    }

    /// Adds a copy of the list's tile for each amount.
    fn add_tiles_of_items(&self, rules: &mut Value) {
        let Some(list) = &self.problem.layout.list else { return };
        let (Some(template), Some(Value::Object(tiles))) =
            (self.problem.rules.get(&["tiles", &list.tile]), rules.get_mut("tiles"))
        else {
            return;
        };
        let amounts: BTreeSet<u32> = self.header.items.iter().map(|item| item.amount).collect();
        for amount in amounts {
            let scope = Self { item: Item { amount, ..Item::NONE }, ..*self };
            tiles.insert(self.tile_of(scope.item), template.fill(&|variable| scope.variable(variable)));
        }
    }

    /// The rows and the columns that the traveler covers.
    pub(crate) fn body(&self) -> (usize, usize) {
        let sized = self.problem.rules.get(&["movement", "size"]).and_then(|_| self.rules().ok());
        let (rows, cols) = sized.map_or((1, 1), |rules| rules.get_movement().get_size());
        (rows as usize, cols as usize)
    }
}
