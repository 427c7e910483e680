//! What checking any key needs: the declared names, and the ranges of numbers.

use std::collections::BTreeMap;

use crate::base::cost::{TICKS_PER_UNIT, is_factor};
use crate::base::error::Error;
use crate::rules::amounts::Amounts;
use crate::rules::declared::resource::Resource;
use crate::rules::model::Names;
use crate::rules::moves::Move;

pub(super) struct Compiler<'a> {
    pub resources: &'a BTreeMap<String, Resource>,
    pub names: &'a Names,
}

/// The path of a key inside the table at `path`.
pub(super) fn inside<'a>(path: &[&'a str], key: &'a str) -> Vec<&'a str> {
    [path, &[key]].concat()
}

pub(super) fn factor(path: &[&str], cost: f64) -> Result<f64, Error> {
    if is_factor(cost) {
        Ok(cost)
    } else {
        Err(Error::at_rule(path, format!("costs run from 0 to 1000000, not {cost}")))
    }
}

pub(super) fn ticks(path: &[&str], cost: f64) -> Result<f64, Error> {
    Ok(factor(path, cost)? * TICKS_PER_UNIT as f64)
}

pub(super) fn check_count(key: &str, count: usize, most: usize) -> Result<(), Error> {
    if count > most {
        return Err(Error::at_rule(&[key], format!("there can be at most {most} {key}")));
    }
    Ok(())
}

impl Compiler<'_> {
    fn find_resource(&self, name: &str) -> Result<usize, String> {
        let found = self.names.find_resource(name);
        if found.is_err() && self.names.find_switch(name).is_ok() {
            return Err(format!(
                "{name:?} is a switch, not a resource; a tile tests it with `when` and flips it with `toggle`"
            ));
        }
        found
    }

    pub(super) fn find_switch(&self, name: &str) -> Result<usize, String> {
        let found = self.names.find_switch(name);
        if found.is_err() && self.resources.contains_key(name) {
            return Err(format!("{name:?} is a resource, not a switch; a tile tests it with `needs`"));
        }
        found
    }

    pub(super) fn amounts(&self, path: &[&str], amounts: &BTreeMap<String, u32>) -> Result<Amounts, Error> {
        let mut compiled = Amounts::default();
        for (name, &amount) in amounts {
            let found = self.find_resource(name);
            compiled.push(found.map_err(|cause| Error::at_rule(&inside(path, name), cause))?, amount);
        }
        Ok(compiled)
    }

    /// The step of the link or the portal at `path`.
    pub(super) fn leap(
        &self,
        path: &[&str],
        cost: f64,
        needs: &BTreeMap<String, u32>,
        spend: &BTreeMap<String, u32>,
    ) -> Result<Move, Error> {
        let ticks = ticks(&inside(path, "cost"), cost)?;
        let needs = self.amounts(&inside(path, "needs"), needs)?;
        Ok(Move::link(ticks, self.amounts(&inside(path, "spend"), spend)?, needs))
    }
}
