use std::f64::consts::SQRT_2;

use super::compiler::{Compiler, factor, ticks};
use crate::base::cost::{MAX_FACTOR, height_ticks, round_ticks};
use crate::base::direction::{Direction, Directions};
use crate::base::error::Error;
use crate::rules::amounts::Amounts;
use crate::rules::declared::climb::Climb;
use crate::rules::declared::jump::Jump;
use crate::rules::declared::movement::{Corners, Keys};
use crate::rules::declared::turns::Turns;
use crate::rules::model::MoveRules;
use crate::rules::moves::{ClimbRule, Gait, MAX_MOVES, Move, TurnRule};

const MAX_BODY_SIDE: u32 = 4096;
const MAX_RUN: u32 = 10_000;
/// No two heights are further apart than this.
const MAX_RISE: f64 = 4.0 * MAX_FACTOR;

/// In the order of their ids.
const STRAIGHT: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
const DIAGONAL: [Direction; 4] = [Direction::UpRight, Direction::DownRight, Direction::DownLeft, Direction::UpLeft];

impl Compiler<'_> {
    pub(super) fn movement(&self, keys: &Keys) -> Result<MoveRules, Error> {
        let Keys {
            neighbors,
            cost,
            diagonal_cost,
            corners,
            wait,
            wait_cost,
            spend,
            jumps,
            hex,
            size,
            diagonal_spend,
            average_cost,
            climb,
            turns,
        } = keys;
        let body = body(size.sides())?;
        check_hex(keys, body.is_some())?;
        check_diagonal_spend(keys)?;
        let wait_ticks = round_ticks(ticks(&["movement", "wait_cost"], *wait_cost)?);
        let spend = self.amounts(&["movement", "spend"], spend)?;
        let diagonal_spend = match diagonal_spend {
            Some(amounts) => self.amounts(&["movement", "diagonal_spend"], amounts)?,
            None => spend.clone(),
        };
        let straight_ticks = ticks(&["movement", "cost"], *cost)?;
        let diagonal_ticks = match diagonal_cost {
            Some(cost) => ticks(&["movement", "diagonal_cost"], *cost)?,
            None => straight_ticks * SQRT_2,
        };

        let straight = |direction| ordinary_move(direction, Gait::Straight, straight_ticks, &spend);
        let diagonal = |direction| ordinary_move(direction, Gait::Diagonal, diagonal_ticks, &diagonal_spend);
        let mut moves: Vec<Move> = match (hex, neighbors) {
            (Some(hex), _) => hex.directions().iter().map(straight).collect(),
            (None, None | Some(4)) => STRAIGHT.map(straight).into(),
            (None, Some(8)) => [STRAIGHT.map(straight), DIAGONAL.map(diagonal)].concat(),
            (None, Some(other)) => {
                let hint = if *other == 6 { "; for hexagons, set `hex` instead" } else { "" };
                let cause = format!("neighbors is 4 or 8, not {other}{hint}");
                return Err(Error::at_rule(&["movement", "neighbors"], cause));
            }
        };
        let directions: Directions = moves.iter().filter_map(|step| step.direction).collect();
        for (number, jump) in jumps.iter().enumerate() {
            self.add_jump(&mut moves, number, jump)?;
        }
        Ok(MoveRules {
            moves,
            directions,
            hex: *hex,
            body,
            clear_sides: match corners.unwrap_or_default() {
                Corners::Strict => 2,
                Corners::Loose => 1,
                Corners::Free => 0,
            },
            average_cost: *average_cost,
            climb: climb_rule(climb)?,
            turns: self.turn_rule(turns, directions)?,
            wait: wait.then_some(wait_ticks),
        })
    }

    fn add_jump(&self, moves: &mut Vec<Move>, number: usize, jump: &Jump) -> Result<(), Error> {
        let Jump { offsets, cost, spend } = jump;
        let number = number.to_string();
        let path = |key| ["movement", "jumps", &number, key];
        let ticks = ticks(&path("cost"), *cost)?;
        let spend = self.amounts(&path("spend"), spend)?;
        for offset in offsets {
            if moves.len() == MAX_MOVES {
                return Err(Error::at_rule(&path("offsets"), format!("there can be at most {MAX_MOVES} moves")));
            }
            let (rows, cols) = jump_offset(offset).map_err(|cause| Error::at_rule(&path("offsets"), cause))?;
            let spend = spend.clone();
            moves.push(Move { rows, cols, gait: Gait::Jump, direction: None, ticks, spend, needs: Amounts::NONE });
        }
        Ok(())
    }

    fn turn_rule(&self, turns: &Turns, directions: Directions) -> Result<Option<TurnRule>, Error> {
        let Turns { cost, spend, min_run, max_run } = turns;
        let min_run = run_bound("min_run", *min_run, 0)?.unwrap_or(1).max(1);
        let max_run = run_bound("max_run", *max_run, 1)?;
        if max_run.is_some_and(|max_run| max_run < min_run) {
            return Err(Error::at_rule(&["movement", "turns", "max_run"], "`max_run` is below `min_run`"));
        }
        let rule = TurnRule {
            costs: turn_costs(cost.as_deref(), directions)?,
            spend: self.amounts(&["movement", "turns", "spend"], spend)?,
            min_run,
            max_run,
        };
        let is_free = rule.costs == turn_costs(None, directions)? && rule.spend.is_empty();
        let binds_runs = min_run > 1 || max_run.is_some();
        Ok((binds_runs || !is_free).then_some(rule))
    }
}

fn ordinary_move(direction: Direction, gait: Gait, ticks: f64, spend: &Amounts) -> Move {
    let (rows, cols) = direction.offset();
    Move { rows, cols, gait, direction: Some(direction), ticks, spend: spend.clone(), needs: Amounts::NONE }
}

fn jump_offset(offset: &[i32]) -> Result<(isize, isize), String> {
    match *offset {
        [0, 0] => Err("a jump must leave its cell; use `wait` to stand still".to_owned()),
        [rows, cols] => Ok((rows as isize, cols as isize)),
        _ => Err(format!("an offset is [row, col], not {offset:?}")),
    }
}

fn body(sides: Option<(u32, u32)>) -> Result<Option<(usize, usize)>, Error> {
    let is_side = |side: u32| (1..=MAX_BODY_SIDE).contains(&side);
    match sides {
        Some((1, 1)) => Ok(None),
        Some((rows, cols)) if is_side(rows) && is_side(cols) => Ok(Some((rows as usize, cols as usize))),
        _ => {
            let cause = format!("the size is N or [rows, cols], each from 1 to {MAX_BODY_SIDE}");
            Err(Error::at_rule(&["movement", "size"], cause))
        }
    }
}

/// Refuses the keys that only square grids have.
fn check_hex(keys: &Keys, has_large_body: bool) -> Result<(), Error> {
    let square_keys = [
        ("neighbors", keys.neighbors.is_some()),
        ("corners", keys.corners.is_some()),
        ("diagonal_cost", keys.diagonal_cost.is_some()),
        ("diagonal_spend", keys.diagonal_spend.is_some()),
        ("jumps", !keys.jumps.is_empty()),
        ("size", has_large_body),
    ];
    for (key, is_given) in square_keys {
        if is_given && keys.hex.is_some() {
            return Err(Error::at_rule(&["movement", key], format!("`{key}` cannot be used with `hex`")));
        }
    }
    Ok(())
}

/// An explicit 4 passes, so that a front end can turn off the diagonals of any rules.
fn check_diagonal_spend(keys: &Keys) -> Result<(), Error> {
    if keys.diagonal_spend.is_some() && keys.neighbors.is_none() {
        let cause = "`diagonal_spend` does nothing without `neighbors = 8`";
        return Err(Error::at_rule(&["movement", "diagonal_spend"], cause));
    }
    Ok(())
}

fn climb_rule(climb: &Climb) -> Result<Option<ClimbRule>, Error> {
    let Climb { max_up, max_down, cost_up, cost_down } = *climb;
    let rule = ClimbRule {
        max_up: climb_bound("max_up", max_up)?,
        max_down: climb_bound("max_down", max_down)?,
        cost_up: factor(&["movement", "climb", "cost_up"], cost_up)?,
        cost_down: factor(&["movement", "climb", "cost_down"], cost_down)?,
    };
    Ok((*climb != Climb::new()).then_some(rule))
}

fn climb_bound(key: &str, bound: Option<f64>) -> Result<i64, Error> {
    match bound {
        None => Ok(i64::MAX),
        Some(height) if (0.0..=MAX_RISE).contains(&height) => Ok(height_ticks(height)),
        Some(height) => {
            Err(Error::at_rule(&["movement", "climb", key], format!("`{key}` runs from 0 to {MAX_RISE}, not {height}")))
        }
    }
}

fn run_bound(key: &str, bound: Option<u32>, least: u32) -> Result<Option<u16>, Error> {
    match bound {
        Some(moves) if !(least..=MAX_RUN).contains(&moves) => {
            let cause = format!("`{key}` runs from {least} to {MAX_RUN}, not {moves}");
            Err(Error::at_rule(&["movement", "turns", key], cause))
        }
        _ => Ok(bound.map(|moves| moves as u16)),
    }
}

/// The cost of a turn from each heading to each other, given the costs by notches.
fn turn_costs(by_notches: Option<&[f64]>, directions: Directions) -> Result<[[Option<u64>; 8]; 8], Error> {
    // Going straight on is a turn by no notches.
    let mut listed = vec![0];
    for (at, &cost) in by_notches.unwrap_or(&[0.0; 4]).iter().enumerate() {
        listed.push(round_ticks(ticks(&["movement", "turns", "cost", &at.to_string()], cost)?));
    }
    let count = directions.iter().count();
    let mut costs = [[None; 8]; 8];
    for (old_position, old) in directions.iter().enumerate() {
        for (new_position, new) in directions.iter().enumerate() {
            let apart = old_position.abs_diff(new_position);
            costs[old as usize][new as usize] = listed.get(apart.min(count - apart)).copied();
        }
    }
    Ok(costs)
}
