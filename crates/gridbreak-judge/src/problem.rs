//! What a judge problem declares, and how that becomes a search and an answer.

use std::io::Read;
use std::ops::RangeInclusive;

use gridbreak::{Cell, Grid, Limit, Outcome, Query, Rules, Solver, World};
use gridbreak_formats::{Error, Map};

use crate::{PROBLEMS, read, regions};

/// A judge problem: its input format, its rules and its output.
pub struct Problem {
    /// Such as `boj-14442`.
    pub id: &'static str,
    /// What it is about, in a few words.
    pub summary: &'static str,
    /// The statement's time limit in seconds and memory limit in MB, where they are known.
    pub limits: Option<(f64, u32)>,
    pub(crate) rows: RangeInclusive<u32>,
    pub(crate) cols: RangeInclusive<u32>,
    pub(crate) lines: &'static [Line],
    /// The symbols of the floor and of the wall.
    pub(crate) ground: &'static str,
    pub(crate) specials: &'static [Special],
    pub(crate) ends: Ends,
    pub(crate) rules: fn(&Input) -> Rules,
    pub(crate) output: Output,
    /// A limit of the statement that the fields above cannot express. Returns what is wrong.
    pub(crate) also: fn(&Input) -> Option<&'static str>,
    /// The statement's samples, separated by empty lines.
    pub(crate) samples: &'static str,
}

pub(crate) enum Line {
    Numbers(&'static [Field]),
    Grid(Style),
    /// A count, then that many lines of `row col amount`, counted from 1.
    Items {
        most: u32,
    },
}

pub(crate) enum Field {
    Rows,
    Cols,
    /// Of a square map.
    Side,
    /// The amount that the answer most depends on. More is never worse.
    Budget(Amount),
    Extra(Amount),
    StartRow,
    StartCol,
    GoalRow,
    GoalCol,
}

pub(crate) struct Amount {
    pub name: &'static str,
    pub least: u32,
    /// For a map of these rows and columns.
    pub most: fn(u32, u32) -> u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Packed,
    Spaced,
    JsonNumbers,
    JsonStrings,
}

/// Symbols other than the ground, and how many cells of each the statement allows.
pub(crate) struct Special {
    pub symbols: &'static str,
    pub count: RangeInclusive<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ends {
    /// Top left to bottom right. `on_floor` says that the statement makes both floor.
    Corners {
        on_floor: bool,
    },
    Header {
        on_floor: bool,
    },
    /// The start's symbol, and the symbols of the goals.
    Symbols(char, &'static str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    /// The cost plus one, or `-1`.
    Cells,
    /// The cost, or `-1`.
    Cost,
    /// The cost if it is at most the budget, or else this.
    CostWithinBudget(&'static str),
    Verdict(&'static str, &'static str),
    RegionSizes,
}

/// Everything in an input but its grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Header {
    pub budget: u32,
    pub extra: u32,
    pub start: Cell,
    pub goal: Cell,
    pub items: Vec<(Cell, u32)>,
}

impl Default for Header {
    fn default() -> Self {
        Self { budget: 0, extra: 0, start: Cell::new(0, 0), goal: Cell::new(0, 0), items: Vec::new() }
    }
}

pub(crate) struct Input {
    pub grid: Grid,
    pub header: Header,
    /// Only whether there is a route is asked, so moves may as well be free.
    pub any_route_will_do: bool,
}

/// What a judge expects, or the limit that stopped the search for it.
pub type Answer = Result<String, Limit>;

impl Problem {
    /// The problem with this id. A bare number means BOJ.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(name: &str) -> Result<&'static Self, Error> {
        let is_named = |id: &str| id.eq_ignore_ascii_case(name) || id.strip_prefix("boj-") == Some(name);
        PROBLEMS.iter().find(|problem| is_named(problem.id)).ok_or_else(|| {
            let ids: Vec<_> = PROBLEMS.iter().map(|problem| problem.id).collect();
            Error::new(format!("unknown problem {name:?}; the problems are {}", ids.join(", ")))
        })
    }

    /// Reads an input, forgiving its layout and the statement's limits, and answers it.
    ///
    /// # Errors
    /// If the input cannot be read as this problem's.
    pub fn judge(&self, source: impl Read, solver: &mut Solver) -> Result<Answer, Error> {
        self.answer(read::input(self, source, false)?, solver)
    }

    /// Reads an input as a map with its rules and endpoints, and the most that a route may cost.
    ///
    /// # Errors
    /// As [`Problem::judge`], or if the problem has no route.
    pub fn read_map(&self, source: impl Read) -> Result<(Map, Option<f64>), Error> {
        if self.output == Output::RegionSizes {
            return Err(Error::new(format!("{} counts regions and has no route; use `gridbreak judge`", self.id)));
        }
        self.map(read::input(self, source, false)?)
    }

    pub(crate) fn answer(&self, mut input: Input, solver: &mut Solver) -> Result<Answer, Error> {
        if self.output == Output::RegionSizes {
            return Ok(Ok(regions::sizes(&input.grid)));
        }
        input.any_route_will_do = matches!(self.output, Output::Verdict(..));
        let (map, max_cost) = self.map(input)?;
        let query = max_cost.into_iter().fold(map.query()?, Query::max_cost);
        let cost = match solver.cost(&map.world, &query)? {
            Outcome::Found(cost) => cost.as_whole(),
            Outcome::NoRoute => None,
            Outcome::LimitReached(reached) => return Ok(Err(reached.limit)),
        };
        Ok(Ok(match (self.output, cost) {
            (_, None) => self.no_route().to_owned(),
            (Output::Verdict(yes, _), Some(_)) => yes.to_owned(),
            (output, Some(cost)) => (cost + u64::from(output == Output::Cells)).to_string(),
        }))
    }

    /// What is printed when there is no route.
    pub(crate) fn no_route(&self) -> &'static str {
        match self.output {
            Output::Verdict(_, no) | Output::CostWithinBudget(no) => no,
            _ => "-1",
        }
    }

    fn map(&self, input: Input) -> Result<(Map, Option<f64>), Error> {
        let rules = match self.ends {
            Ends::Symbols(start, goals) => (self.rules)(&input).start_markers([start]).goal_markers(goals.chars()),
            _ => (self.rules)(&input),
        };
        let Input { grid, header, .. } = input;
        let mut map = Map::from(World::new(grid, &rules)?);
        if let Ends::Header { .. } = self.ends {
            (map.starts, map.goals) = (vec![header.start], vec![header.goal]);
        }
        if matches!(self.ends, Ends::Symbols(..)) && map.goals.is_empty() {
            return Err(Error::new("the map has no goal"));
        }
        for &(cell, amount) in &header.items {
            map.world.set_tile(cell, &item_tile(amount))?;
        }
        Ok((map, matches!(self.output, Output::CostWithinBudget(_)).then_some(header.budget.into())))
    }

    /// Every symbol of the grid. The floor is first.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = u8> + Clone {
        self.ground.bytes().chain(self.specials.iter().flat_map(|special| special.symbols.bytes()))
    }

    pub(crate) fn floor(&self) -> u8 {
        self.ground.as_bytes()[0]
    }

    /// The floor, in a problem with no walls.
    pub(crate) fn wall(&self) -> u8 {
        self.ground.as_bytes()[self.ground.len() - 1]
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &'static Field> {
        self.lines.iter().flat_map(|line| if let Line::Numbers(fields) = line { *fields } else { &[] })
    }

    pub(crate) fn budget(&self) -> Option<&'static Amount> {
        self.fields().find_map(|field| if let Field::Budget(amount) = field { Some(amount) } else { None })
    }

    pub(crate) fn extra(&self) -> Option<&'static Amount> {
        self.fields().find_map(|field| if let Field::Extra(amount) = field { Some(amount) } else { None })
    }

    pub(crate) fn is_square(&self) -> bool {
        self.fields().any(|field| matches!(field, Field::Side))
    }

    pub(crate) fn most_items(&self) -> u32 {
        self.lines.iter().find_map(|line| if let Line::Items { most } = line { Some(*most) } else { None }).unwrap_or(0)
    }
}

impl Amount {
    pub(crate) fn range(&self, rows: usize, cols: usize) -> RangeInclusive<u32> {
        self.least..=(self.most)(rows as u32, cols as u32)
    }
}

/// The name of the tile that holds an item.
pub(crate) fn item_tile(amount: u32) -> String {
    format!("medicine {amount}")
}
