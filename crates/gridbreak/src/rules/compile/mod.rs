//! Checks rules and turns their names into indexes.
//!
//! Every declared type is taken apart without `..`, so that a new key does not compile until it is handled here.

mod compiler;
mod movement;
mod resources;
mod tiles;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::compiler::{Compiler, check_count};
use super::declared::closure::Closure;
use super::declared::link::Link;
use super::declared::markers::Markers;
use super::declared::{Clock, Goal, Rules, VERSION};
use super::model::{LinkRule, Model, Names, Switches};
use crate::base::error::Error;

const MAX_PHASES: usize = 4096;
/// The most links that rules can have.
pub const MAX_LINKS: usize = 1 << 20;
/// The most closures that rules can have, and that a query can.
pub const MAX_CLOSURES: usize = 1 << 22;
const MAX_SWITCHES: usize = Switches::BITS as usize;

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
    let Rules { version, movement, clock, resources, tiles, goal, markers, links, switches, closures } = rules;
    let Goal { needs } = goal;
    let Markers { start: start_markers, goal: goal_markers } = markers;
    check_version(*version)?;
    check_count("switches", switches.len(), MAX_SWITCHES)?;
    let names = Names {
        resources: resources.keys().cloned().collect(),
        phases: phases(clock.as_ref())?,
        switches: switches.keys().cloned().collect(),
    };
    let compiler = Compiler { resources, names: &names };
    let stocks = compiler.stocks()?;
    let movement = compiler.movement(&movement.0)?;

    // Defined tiles come first, so that a fault in `.` is not blamed on a marker that copies it.
    let mut tile_rules = BTreeMap::new();
    for name in tiles.keys().map(String::as_str).chain(rules.tile_names()) {
        if !tile_rules.contains_key(name)
            && let Some(tile) = rules.get_tile(name)
        {
            tile_rules.insert(name.to_owned(), compiler.tile(name, &tile, &movement)?);
        }
    }
    Ok(Model {
        resources: stocks,
        has_course: movement.turns.is_some() || tile_rules.values().any(|rule| rule.slippery),
        movement,
        links: link_rules(&compiler, links)?,
        switches: switches_on(switches),
        closures: checked_closures(closures)?,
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

fn switches_on(switches: &BTreeMap<String, bool>) -> Switches {
    let mut on = 0;
    for (number, &is_on) in switches.values().enumerate() {
        on |= Switches::from(is_on) << number;
    }
    on
}

fn link_rules(compiler: &Compiler<'_>, links: &[Link]) -> Result<Vec<LinkRule>, Error> {
    check_count("links", links.len(), MAX_LINKS)?;
    let mut rules = Vec::with_capacity(links.len());
    for (number, Link { from, to, both_ways, cost, needs, spend }) in links.iter().enumerate() {
        let number = number.to_string();
        if from == to {
            let cause = "a link must leave its cell; use `wait` to stand still";
            return Err(Error::at_rule(&["links", &number, "to"], cause));
        }
        let step = compiler.leap(&["links", &number], *cost, needs, spend)?;
        rules.push(LinkRule { from: from.0, to: to.0, both_ways: *both_ways, step });
    }
    Ok(rules)
}

fn checked_closures(closures: &[Closure]) -> Result<Vec<Closure>, Error> {
    check_count("closures", closures.len(), MAX_CLOSURES)?;
    for (number, closure) in closures.iter().enumerate() {
        check_closure(closure).map_err(|cause| Error::at_rule(&["closures", &number.to_string(), "until"], cause))?;
    }
    Ok(closures.to_vec())
}

/// Its cell can be checked only against a map.
pub(crate) fn check_closure(closure: &Closure) -> Result<(), String> {
    match *closure {
        Closure { cell, from, until: Some(until) } if until <= from => {
            Err(format!("the closure of {} ends at step {until}, but it must end after it begins, at {from}", cell.0))
        }
        Closure { cell: _, from: _, until: _ } => Ok(()),
    }
}
