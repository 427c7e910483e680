use std::collections::BTreeMap;

use super::compiler::{Compiler, factor, inside};
use crate::base::cost::height_ticks;
use crate::base::direction::{Direction, Directions};
use crate::base::error::Error;
use crate::base::text::unknown_name;
use crate::grid::layers::check_height;
use crate::rules::declared::portal::Portal;
use crate::rules::declared::tile::Tile;
use crate::rules::model::{Condition, MoveRules, Switches, TileRule};
use crate::rules::moves::Move;

impl Compiler<'_> {
    pub(super) fn tile(&self, name: &str, tile: &Tile, movement: &MoveRules) -> Result<TileRule, Error> {
        let Tile {
            blocked,
            solid,
            cost,
            spend,
            needs,
            refill,
            gain,
            once,
            stays_open,
            during,
            during_waits,
            optional,
            enter,
            leave,
            walls,
            height,
            slippery,
            portal,
            toggle,
            when,
        } = tile;
        let path = |key| ["tiles", name, key];
        check_height(*height).map_err(|cause| Error::at_rule(&path("height"), cause))?;
        let mut rule = TileRule {
            blocked: *blocked,
            solid: solid.unwrap_or(*blocked),
            cost: factor(&path("cost"), *cost)?,
            spend: self.amounts(&path("spend"), spend)?,
            needs: self.amounts(&path("needs"), needs)?,
            refill: self.amounts(&path("refill"), refill)?,
            gain: self.amounts(&path("gain"), gain)?,
            once: *once,
            stays_open: *stays_open,
            during: self.open_phases(name, during.as_deref())?,
            during_waits: *during_waits,
            optional: *optional,
            no_entry: barred_directions(&path("enter"), enter.as_deref(), movement.directions)?,
            no_exit: barred_directions(&path("leave"), leave.as_deref(), movement.directions)?,
            walls: walled_sides(&path("walls"), walls, movement)?,
            height: height_ticks(*height),
            slippery: *slippery,
            portal: self.portal(&path("portal"), portal.as_ref())?,
            toggle: self.toggled_switches(&path("toggle"), toggle)?,
            when: self.condition(&path("when"), when)?,
        };
        check_companions(name, tile)?;
        // These have no effect where the pickup is of nothing, or `during` lists every phase.
        rule.once &= rule.is_pickup();
        rule.optional &= rule.once;
        rule.during_waits &= rule.during.is_some();
        self.check_pickups(name, tile)?;
        Ok(rule)
    }

    fn portal(&self, path: &[&str], portal: Option<&Portal>) -> Result<Option<Box<Move>>, Error> {
        let Some(Portal { cost, needs, spend }) = portal else { return Ok(None) };
        Ok(Some(Box::new(self.leap(path, *cost, needs, spend)?)))
    }

    fn toggled_switches(&self, path: &[&str], names: &[String]) -> Result<Switches, Error> {
        let mut switches = 0;
        for (at, name) in names.iter().enumerate() {
            let found = self.find_switch(name);
            switches |= 1 << found.map_err(|cause| Error::at_rule(&inside(path, &at.to_string()), cause))?;
        }
        Ok(switches)
    }

    fn condition(&self, path: &[&str], when: &BTreeMap<String, bool>) -> Result<Condition, Error> {
        let mut condition = Condition::default();
        for (name, &is_on) in when {
            let number = self.find_switch(name).map_err(|cause| Error::at_rule(&inside(path, name), cause))?;
            condition.tested |= 1 << number;
            condition.wanted_on |= Switches::from(is_on) << number;
        }
        Ok(condition)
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

/// Refuses a key that qualifies another, where the tile lacks that other.
fn check_companions(name: &str, tile: &Tile) -> Result<(), Error> {
    let needs =
        |key, companion| Error::at_rule(&["tiles", name, key], format!("`{key}` does nothing without {companion}"));
    if tile.optional && !tile.once {
        return Err(needs("optional", "`once = true`"));
    }
    if tile.optional && tile.refill.is_empty() && tile.gain.is_empty() {
        return Err(needs("optional", "a `refill` or a `gain`"));
    }
    if tile.during_waits && tile.during.is_none() {
        return Err(needs("during_waits", "`during`"));
    }
    Ok(())
}

/// The `listed` directions, which must all be among those of the `grid`.
fn checked_directions(path: &[&str], listed: &[Direction], grid: Directions) -> Result<Directions, Error> {
    for (at, &direction) in listed.iter().enumerate() {
        grid.check(direction).map_err(|cause| Error::at_rule(&inside(path, &at.to_string()), cause))?;
    }
    Ok(listed.iter().copied().collect())
}

fn barred_directions(path: &[&str], allowed: Option<&[Direction]>, grid: Directions) -> Result<Directions, Error> {
    match allowed {
        Some(allowed) => Ok(grid.without(checked_directions(path, allowed, grid)?)),
        None => Ok(Directions::default()),
    }
}

fn walled_sides(path: &[&str], walls: &[Direction], movement: &MoveRules) -> Result<Directions, Error> {
    if !walls.is_empty() && movement.body.is_some() {
        return Err(Error::at_rule(path, "thin walls cannot be used with a `movement.size` of several cells"));
    }
    if movement.hex.is_none()
        && let Some(at) = walls.iter().position(|side| side.is_slanted())
    {
        let cause = format!("a square cell has no side \"{}\", only up, right, down, left", walls[at]);
        return Err(Error::at_rule(&inside(path, &at.to_string()), cause));
    }
    checked_directions(path, walls, movement.directions)
}
