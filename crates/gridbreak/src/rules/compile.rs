//! Checks rules and turns their names into indexes.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;
use std::sync::Arc;

use super::{Corners, Rules, Tile, VERSION};
use crate::Error;
use crate::base::cost::{TICKS_PER_UNIT, is_factor, round_ticks};
use crate::base::text::unknown_name;
use crate::model::{Amounts, Gait, MAX_RESOURCES, Model, Move, Names, STRAIGHT, Stock, TileRule};

const MAX_PHASES: usize = 4096;
const MAX_MOVES: usize = 4096;
const DIAGONAL: [(isize, isize); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

pub(crate) fn compile(rules: &Rules) -> Result<Model, Error> {
    if !(1..=VERSION).contains(&rules.version) {
        let cause = format!("this release reads rules of version {VERSION}, not version {}", rules.version);
        return Err(Error::at_rule(&["version"], cause));
    }
    let names = Names { resources: rules.resources.keys().cloned().collect(), phases: phases(rules)? };
    let compiler = Compiler { rules, names: &names };
    let resources = compiler.resources()?;
    let mut tiles = BTreeMap::new();
    for name in rules.tiles.keys().map(String::as_str).chain([".", "#"]).chain(rules.marker_names()) {
        if let (false, Some(tile)) = (tiles.contains_key(name), rules.get_tile(name)) {
            tiles.insert(name.to_owned(), compiler.tile(name, &tile)?);
        }
    }
    let wait = round_ticks(ticks(&["movement", "wait_cost"], rules.movement.wait_cost)?);
    Ok(Model {
        resources,
        moves: compiler.moves()?,
        clear_sides: match rules.movement.corners {
            Corners::Strict => 2,
            Corners::Loose => 1,
            Corners::Free => 0,
        },
        wait: rules.movement.wait.then_some(wait),
        goal_needs: compiler.amounts(&["goal", "needs"], &rules.goal.needs)?,
        tiles,
        start_markers: rules.markers.start.as_slice().to_vec(),
        goal_markers: rules.markers.goal.as_slice().to_vec(),
        names: Arc::new(names),
    })
}

fn phases(rules: &Rules) -> Result<Vec<String>, Error> {
    match &rules.clock {
        None => Ok(Vec::new()),
        Some(clock) if (1..=MAX_PHASES).contains(&clock.phases.len()) => Ok(clock.phases.clone()),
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

struct Compiler<'a> {
    rules: &'a Rules,
    names: &'a Names,
}

impl Compiler<'_> {
    fn resources(&self) -> Result<Vec<Stock>, Error> {
        let declared = &self.rules.resources;
        if declared.len() > MAX_RESOURCES {
            return Err(Error::at_rule(&["resources"], format!("there can be at most {MAX_RESOURCES} resources")));
        }
        let mut stocks = Vec::new();
        for (name, resource) in declared {
            let (start, min, max) = (resource.start, resource.min, resource.max.unwrap_or(u32::MAX));
            let stock = Stock { start, min, max, shield: None };
            stock.check_start(name, start).map_err(|cause| Error::at_rule(&["resources", name, "start"], cause))?;
            stocks.push(stock);
        }
        for (shield, (name, resource)) in declared.iter().enumerate() {
            let Some(target) = &resource.shields else { continue };
            let fault = |cause| Error::at_rule(&["resources", name, "shields"], cause);
            let shielded = self.names.find_resource(target).map_err(fault)?;
            if declared[target].shields.is_some() {
                return Err(fault(format!("{target:?} is itself a shield, and shields do not chain")));
            }
            if let Some(other) = stocks[shielded].shield.replace(shield) {
                return Err(fault(format!("{target:?} already has the shield {:?}", self.names.resources[other])));
            }
        }
        Ok(stocks)
    }

    fn amounts(&self, path: &[&str], amounts: &super::Amounts) -> Result<Amounts, Error> {
        let mut compiled = Amounts::new();
        for (name, &amount) in amounts {
            let resource = self.names.find_resource(name);
            let resource = resource.map_err(|cause| Error::at_rule(&[path, &[name]].concat(), cause))?;
            compiled.extend((amount > 0).then_some((resource, amount)));
        }
        Ok(compiled)
    }

    fn moves(&self) -> Result<Vec<Move>, Error> {
        let movement = &self.rules.movement;
        let spend = self.amounts(&["movement", "spend"], &movement.spend)?;
        let straight = ticks(&["movement", "cost"], movement.cost)?;
        let diagonal = movement.diagonal_cost.map(|cost| ticks(&["movement", "diagonal_cost"], cost));
        let diagonal = diagonal.transpose()?.unwrap_or(straight * SQRT_2);
        let walk = |(rows, cols), gait, ticks| Move { rows, cols, gait, ticks, spend: spend.clone() };
        let mut moves = Vec::from(STRAIGHT.map(|offset| walk(offset, Gait::Straight, straight)));
        match movement.neighbors {
            4 => {}
            8 => moves.extend(DIAGONAL.map(|offset| walk(offset, Gait::Diagonal, diagonal))),
            other => {
                return Err(Error::at_rule(&["movement", "neighbors"], format!("neighbors is 4 or 8, not {other}")));
            }
        }
        for (number, jump) in movement.jumps.iter().enumerate() {
            let number = number.to_string();
            let path = |key| ["movement", "jumps", &number, key];
            let (ticks, spend) = (ticks(&path("cost"), jump.cost)?, self.amounts(&path("spend"), &jump.spend)?);
            for offset in &jump.offsets {
                let fault = |cause: String| Err(Error::at_rule(&path("offsets"), cause));
                let (rows, cols) = match offset[..] {
                    _ if moves.len() == MAX_MOVES => return fault(format!("there can be at most {MAX_MOVES} moves")),
                    [0, 0] => return fault("a jump must leave its cell; use `wait` to stand still".to_owned()),
                    [rows, cols] => (rows as isize, cols as isize),
                    _ => return fault(format!("an offset is [row, col], not {offset:?}")),
                };
                moves.push(Move { rows, cols, gait: Gait::Jump, ticks, spend: spend.clone() });
            }
        }
        Ok(moves)
    }

    fn tile(&self, name: &str, tile: &Tile) -> Result<TileRule, Error> {
        let amounts = |key, amounts| self.amounts(&["tiles", name, key], amounts);
        let mut rule = TileRule {
            blocked: tile.blocked,
            solid: tile.solid.unwrap_or(tile.blocked),
            cost: factor(&["tiles", name, "cost"], tile.cost)?,
            spend: amounts("spend", &tile.spend)?,
            needs: amounts("needs", &tile.needs)?,
            refill: amounts("refill", &tile.refill)?,
            gain: amounts("gain", &tile.gain)?,
            once: tile.once,
            stays_open: tile.stays_open,
            during: tile.during.as_ref().map(|during| self.during(name, during)).transpose()?.flatten(),
        };
        rule.once &= rule.is_pickup();
        for (resource, &amount) in &tile.refill {
            if let Some(max) = self.rules.resources[resource].max.filter(|&max| amount > max) {
                let cause = format!("a refill to {amount} is above the max of {resource:?}, which is {max}");
                return Err(Error::at_rule(&["tiles", name, "refill", resource], cause));
            }
        }
        if let Some(resource) = tile.gain.keys().find(|&resource| self.rules.resources[resource].max.is_none()) {
            let cause = format!("{resource:?} has a gain, so it needs a `max` under [resources]");
            return Err(Error::at_rule(&["tiles", name, "gain", resource], cause));
        }
        Ok(rule)
    }

    fn during(&self, tile: &str, during: &[String]) -> Result<Option<Vec<bool>>, Error> {
        let phases = &self.names.phases;
        if let Some(at) = during.iter().position(|phase| !phases.contains(phase)) {
            let cause = unknown_name("phase", &during[at], phases.iter().map(String::as_str));
            return Err(Error::at_rule(&["tiles", tile, "during", &at.to_string()], cause));
        }
        let mut open: Vec<_> = phases.iter().map(|phase| during.contains(phase)).collect();
        open.resize(self.names.period(), false);
        Ok(open.contains(&false).then_some(open))
    }
}
