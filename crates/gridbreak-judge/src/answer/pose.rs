//! Turns a case into a world and its ends.

use gridbreak::internal::can_stand_on;
use gridbreak::{Cell, Resource, Rules, Tile, World};
use gridbreak_formats::Error;

use crate::answer::spread::with_closing_steps;
use crate::answer::stack::Stack;
use crate::problem::alphabet::{Alphabet, Meaning, Symbol, Values};
use crate::problem::declaration::Problem;
use crate::problem::input::{Cells, Header, Input};
use crate::problem::question::{Ask, Ends, Place, Ties};
use crate::problem::scope::Scope;
use crate::problem::size::Size;

pub(crate) struct Posed {
    pub world: World,
    /// On the world's grid.
    pub ends: Ends,
    pub stack: Stack,
    /// What the answer has beyond the cost of the route: the start's own cost, or the move off the map.
    pub extra_cost: f64,
    /// Of the route alone.
    pub max_cost: Option<f64>,
    /// The start is blocked, or takes more than the traveler has.
    pub is_lost: bool,
}

/// How a case is to be read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    /// The world is only asked what the output shows, and not for a route to draw.
    pub is_for_output: bool,
    /// In place of the problem's own.
    pub ties: Option<Ties>,
}

pub(crate) fn pose(problem: &Problem, input: Input, reading: Reading) -> Result<Posed, Error> {
    let Input { size, cells, header, .. } = input;
    let cells = drawn_cells(problem, size, cells, &header)?;
    let question = &problem.question;
    let count = |symbol| cells.find(symbol).len();
    let scope = Scope { count: &count, ..Scope::of_numbers(problem, size, &header) };
    let mut rules = with_markers(scope.rules()?, problem);
    let mut ends = question.ends(size, &header, &|symbol| cells.find(symbol));
    if question.ask == Ask::Route && (ends.starts.is_empty() || ends.goals.is_empty()) {
        return Err(Error::new(if ends.starts.is_empty() { "the map has no start" } else { "the map has no goal" }));
    }

    let mut extra_cost = 0.0;
    if question.goal.place == Place::Outside {
        extra_cost += rules.get_movement().get_cost();
        rules = with_way_out_paid(rules);
    }
    let mut is_lost = false;
    if let (true, Some(&start)) = (question.charges_start, ends.starts.first()) {
        let symbol = cells.get(size, start);
        extra_cost += rules.get_movement().get_cost() * cost_of(symbol, &problem.alphabet, &rules);
        (rules, is_lost) = charged(rules, problem.alphabet.tile_name(symbol));
    }
    let max_cost = question.max_cost.as_ref().map(|most| scope.value(most) as f64 - extra_cost);
    if reading.is_for_output && !problem.output.found.shows_cost() && max_cost.is_none() {
        rules = with_free_moves(rules);
    }
    let items: Vec<(Cell, String)> = header.items.iter().map(|&item| (item.cell, scope.tile_of(item))).collect();

    let stack = Stack::new(size, rules.get_movement());
    let mut grid = stack.grid(&problem.alphabet, cells)?;
    if let Some(spread) = &question.spread {
        let ties = reading.ties.unwrap_or(spread.ties);
        grid = with_closing_steps(grid, spread, ties, &problem.alphabet, &rules, stack)?;
    }
    let mut world = World::new(grid, &stack.join_floors(rules))?;
    for (cell, tile) in items {
        world.set_tile(cell, &tile)?;
    }
    ends.starts.iter_mut().chain(&mut ends.goals).for_each(|cell| *cell = stack.place(*cell));
    is_lost |= problem.may_start_on_wall() && !ends.starts.iter().any(|&start| can_stand_on(&world, start));
    is_lost |= max_cost.is_some_and(|most| most < 0.0);
    Ok(Posed { world, ends, stack, extra_cost, max_cost: max_cost.map(|most| most.max(0.0)), is_lost })
}

/// The cells, with the listed ones drawn in if their tile is a symbol.
pub(super) fn drawn_cells(problem: &Problem, size: Size, cells: Cells, header: &Header) -> Result<Cells, Error> {
    let Some(symbol) = problem.layout.list.as_ref().and_then(|list| problem.alphabet.find(&list.tile)) else {
        return Ok(cells);
    };
    let mut symbols: Vec<Symbol> = size.cells().map(|cell| cells.get(size, cell)).collect();
    header.items.iter().for_each(|item| symbols[size.index(item.cell)] = symbol);
    Cells::new(&problem.alphabet, size, symbols)
}

/// The move off the map is no step of the route, so the goal asks for what it takes.
fn with_way_out_paid(mut rules: Rules) -> Rules {
    for (name, amount) in rules.get_movement().get_spend().clone() {
        let least = rules.get_resources().get(&name).map_or(0, Resource::get_min).saturating_add(amount);
        let stated = rules.get_goal_needs().get(&name).map_or(0, |stated| stated.saturating_add(amount));
        rules = rules.goal_needs(name, least.max(stated));
    }
    rules
}

/// So that a drawing shows the symbols of the ends as ends.
fn with_markers(rules: Rules, problem: &Problem) -> Rules {
    let question = &problem.question;
    if question.start.place != Place::Drawn || question.has_twin_ends() {
        return rules;
    }
    let [starts, goals] = [&question.start, &question.goal]
        .map(|end| end.symbols.iter().map(|&symbol| problem.alphabet.tile_name(symbol)));
    rules.start_markers(starts).goal_markers(goals)
}

/// The factor on a move onto a cell.
pub(crate) fn cost_of(symbol: Symbol, alphabet: &Alphabet, rules: &Rules) -> f64 {
    let own =
        if matches!(alphabet, Alphabet::Values(Values { meaning: Meaning::Costs, .. })) { symbol.into() } else { 1.0 };
    own * rules.get_tiles().get(alphabet.tile_name(symbol)).map_or(1.0, Tile::get_cost)
}

/// The rules with what a tile takes already paid, and whether that was too much.
pub(crate) fn charged(mut rules: Rules, tile: &str) -> (Rules, bool) {
    let spend = rules.get_tile(tile).unwrap_or_default().get_spend().clone();
    let mut is_lost = false;
    for (name, resource) in rules.get_resources().clone() {
        let left = resource.get_start().checked_sub(spend.get(&name).copied().unwrap_or(0));
        if let Some(left) = left.filter(|&left| left >= resource.get_min()) {
            rules = rules.resource(name, resource.start(left));
        } else {
            // So that the world has no route either.
            rules = rules.resource(&name, Resource::new(0)).goal_needs(name, 1);
            is_lost = true;
        }
    }
    (rules, is_lost)
}

/// Where any route will do, free moves spare the search from finding the best order of pickups.
fn with_free_moves(rules: Rules) -> Rules {
    if !rules.get_tiles().values().any(Tile::get_once) {
        return rules;
    }
    let movement = rules.get_movement().clone().cost(0.0);
    rules.movement(movement)
}
