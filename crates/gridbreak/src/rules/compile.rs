//! Checks rules and turns their names into indexes.
//!
//! Every declared type is taken apart without `..`, so that a new key does not compile until it is handled here.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;
use std::sync::Arc;

use super::amounts::{Amounts, MAX_RESOURCES};
use super::declared::jump::Jump;
use super::declared::markers::Markers;
use super::declared::movement::{Corners, Movement};
use super::declared::resource::Resource;
use super::declared::tile::Tile;
use super::declared::{Clock, Goal, Rules, VERSION};
use super::model::{Model, Names, Stock, TileRule};
use super::moves::{Gait, Move, STRAIGHT};
use crate::base::cost::{TICKS_PER_UNIT, is_factor, round_ticks};
use crate::base::error::Error;
use crate::base::text::unknown_name;

const MAX_PHASES: usize = 4096;
const MAX_MOVES: usize = 4096;
const DIAGONAL: [(isize, isize); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

impl Rules {
    /// Checks the rules without a map.
    ///
    /// # Errors
    /// The first fault, with its [`rule_path`](Error::rule_path).
    pub fn validate(&self) -> Result<(), Error> {
        compile(self).map(drop)
    }
}

pub(crate) fn compile(rules: &Rules) -> Result<Model, Error> {
    let Rules { version, movement, clock, resources, tiles, goal: Goal { needs }, markers } = rules;
    let Markers { start: start_markers, goal: goal_markers } = markers;
    check_version(*version)?;
    let names = Names { resources: resources.keys().cloned().collect(), phases: phases(clock.as_ref())? };
    let compiler = Compiler { resources, names: &names };
    let stocks = compiler.stocks()?;

    // Defined tiles come first, so that a fault in `.` is not blamed on a marker that copies it.
    let mut tile_rules = BTreeMap::new();
    for name in tiles.keys().map(String::as_str).chain(rules.tile_names()) {
        if !tile_rules.contains_key(name)
            && let Some(tile) = rules.get_tile(name)
        {
            tile_rules.insert(name.to_owned(), compiler.tile(name, &tile)?);
        }
    }
    let CompiledMovement { moves, clear_sides, wait } = compiler.movement(movement)?;
    Ok(Model {
        resources: stocks,
        moves,
        clear_sides,
        wait,
        goal_needs: compiler.amounts(&["goal", "needs"], needs)?,
        tiles: tile_rules,
        start_markers: start_markers.as_slice().to_vec(),
        goal_markers: goal_markers.as_slice().to_vec(),
        names: Arc::new(names),
    })
}

fn check_version(version: u32) -> Result<(), Error> {
    if (1..=VERSION).contains(&version) {
        return Ok(());
    }
    let cause = format!("this release reads rules of version {VERSION}, not version {version}");
    Err(Error::at_rule(&["version"], cause))
}

fn phases(clock: Option<&Clock>) -> Result<Vec<String>, Error> {
    match clock {
        None => Ok(Vec::new()),
        Some(Clock { phases }) if (1..=MAX_PHASES).contains(&phases.len()) => Ok(phases.clone()),
        Some(_) => Err(Error::at_rule(&["clock", "phases"], format!("a clock has 1 to {MAX_PHASES} phases"))),
    }
}

fn factor(path: &[&str], cost: f64) -> Result<f64, Error> {
    if is_factor(cost) {
        Ok(cost)
    } else {
        Err(Error::at_rule(path, format!("costs run from 0 to 1000000, not {cost}")))
    }
}

fn ticks(path: &[&str], cost: f64) -> Result<f64, Error> {
    Ok(factor(path, cost)? * TICKS_PER_UNIT as f64)
}

fn jump_offset(offset: &[i32]) -> Result<(isize, isize), String> {
    match *offset {
        [0, 0] => Err("a jump must leave its cell; use `wait` to stand still".to_owned()),
        [rows, cols] => Ok((rows as isize, cols as isize)),
        _ => Err(format!("an offset is [row, col], not {offset:?}")),
    }
}

struct CompiledMovement {
    moves: Vec<Move>,
    clear_sides: usize,
    wait: Option<u64>,
}

struct Compiler<'a> {
    resources: &'a BTreeMap<String, Resource>,
    names: &'a Names,
}

impl Compiler<'_> {
    fn stocks(&self) -> Result<Vec<Stock>, Error> {
        if self.resources.len() > MAX_RESOURCES {
            return Err(Error::at_rule(&["resources"], format!("there can be at most {MAX_RESOURCES} resources")));
        }
        let mut stocks = Vec::new();
        let mut shielding = Vec::new();
        for (name, Resource { start, min, max, shields }) in self.resources {
            let stock = Stock { start: *start, min: *min, max: max.unwrap_or(u32::MAX), shield: None };
            stock.check_start(name, *start).map_err(|cause| Error::at_rule(&["resources", name, "start"], cause))?;
            if let Some(target) = shields {
                shielding.push((stocks.len(), target));
            }
            stocks.push(stock);
        }
        for (shield, target) in shielding {
            let path = ["resources", &self.names.resources[shield], "shields"];
            self.add_shield(&mut stocks, shield, target).map_err(|cause| Error::at_rule(&path, cause))?;
        }
        Ok(stocks)
    }

    fn add_shield(&self, stocks: &mut [Stock], shield: usize, target: &str) -> Result<(), String> {
        let shielded = self.names.find_resource(target)?;
        if self.resources[target].shields.is_some() {
            return Err(format!("{target:?} is itself a shield, and shields do not chain"));
        }
        if let Some(other) = stocks[shielded].shield {
            return Err(format!("{target:?} already has the shield {:?}", self.names.resources[other]));
        }
        stocks[shielded].shield = Some(shield);
        Ok(())
    }

    fn amounts(&self, path: &[&str], amounts: &BTreeMap<String, u32>) -> Result<Amounts, Error> {
        let mut compiled = Amounts::default();
        for (name, &amount) in amounts {
            let found = self.names.find_resource(name);
            let resource = found.map_err(|cause| Error::at_rule(&[path, &[name]].concat(), cause))?;
            compiled.push(resource, amount);
        }
        Ok(compiled)
    }

    fn movement(&self, movement: &Movement) -> Result<CompiledMovement, Error> {
        let Movement { neighbors, cost, diagonal_cost, corners, wait, wait_cost, spend, jumps } = movement;
        let wait_ticks = round_ticks(ticks(&["movement", "wait_cost"], *wait_cost)?);
        let spend = self.amounts(&["movement", "spend"], spend)?;
        let straight_ticks = ticks(&["movement", "cost"], *cost)?;
        let diagonal_ticks = match diagonal_cost {
            Some(cost) => ticks(&["movement", "diagonal_cost"], *cost)?,
            None => straight_ticks * SQRT_2,
        };
        if ![4, 8].contains(neighbors) {
            return Err(Error::at_rule(&["movement", "neighbors"], format!("neighbors is 4 or 8, not {neighbors}")));
        }

        let mut moves = Vec::new();
        for (rows, cols) in STRAIGHT {
            moves.push(Move { rows, cols, gait: Gait::Straight, ticks: straight_ticks, spend: spend.clone() });
        }
        if *neighbors == 8 {
            for (rows, cols) in DIAGONAL {
                moves.push(Move { rows, cols, gait: Gait::Diagonal, ticks: diagonal_ticks, spend: spend.clone() });
            }
        }
        for (number, jump) in jumps.iter().enumerate() {
            self.add_jump(&mut moves, number, jump)?;
        }
        let clear_sides = match corners {
            Corners::Strict => 2,
            Corners::Loose => 1,
            Corners::Free => 0,
        };
        Ok(CompiledMovement { moves, clear_sides, wait: wait.then_some(wait_ticks) })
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
            moves.push(Move { rows, cols, gait: Gait::Jump, ticks, spend: spend.clone() });
        }
        Ok(())
    }

    fn tile(&self, name: &str, tile: &Tile) -> Result<TileRule, Error> {
        let Tile { blocked, solid, cost, spend, needs, refill, gain, once, stays_open, during } = tile;
        let amounts = |key, amounts| self.amounts(&["tiles", name, key], amounts);
        let mut rule = TileRule {
            blocked: *blocked,
            solid: solid.unwrap_or(*blocked),
            cost: factor(&["tiles", name, "cost"], *cost)?,
            spend: amounts("spend", spend)?,
            needs: amounts("needs", needs)?,
            refill: amounts("refill", refill)?,
            gain: amounts("gain", gain)?,
            once: *once,
            stays_open: *stays_open,
            during: self.open_phases(name, during.as_deref())?,
        };
        rule.once &= rule.is_pickup();
        self.check_pickups(name, tile)?;
        Ok(rule)
    }

    /// The tile's resources must be known to exist.
    fn check_pickups(&self, name: &str, tile: &Tile) -> Result<(), Error> {
        for (resource, &amount) in &tile.refill {
            if let Some(max) = self.resources[resource].max
                && amount > max
            {
                let cause = format!("a refill to {amount} is above the max of {resource:?}, which is {max}");
                return Err(Error::at_rule(&["tiles", name, "refill", resource], cause));
            }
        }
        for resource in tile.gain.keys() {
            if self.resources[resource].max.is_none() {
                let cause = format!("{resource:?} has a gain, so it needs a `max` under [resources]");
                return Err(Error::at_rule(&["tiles", name, "gain", resource], cause));
            }
        }
        Ok(())
    }

    /// Whether each phase lets the tile be entered, or `None` if all do.
    fn open_phases(&self, tile: &str, during: Option<&[String]>) -> Result<Option<Vec<bool>>, Error> {
        let Some(during) = during else { return Ok(None) };
        let phases = &self.names.phases;
        if let Some(at) = during.iter().position(|phase| !phases.contains(phase)) {
            let cause = unknown_name("phase", &during[at], phases.iter().map(String::as_str));
            return Err(Error::at_rule(&["tiles", tile, "during", &at.to_string()], cause));
        }
        let mut is_open: Vec<bool> = phases.iter().map(|phase| during.contains(phase)).collect();
        // Without a clock there is one nameless phase, which no list can name.
        is_open.resize(self.names.period(), false);
        Ok(is_open.contains(&false).then_some(is_open))
    }
}
