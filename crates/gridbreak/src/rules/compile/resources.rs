use super::compiler::{Compiler, check_count};
use crate::base::error::Error;
use crate::rules::amounts::MAX_RESOURCES;
use crate::rules::declared::resource::Resource;
use crate::rules::model::Stock;

impl Compiler<'_> {
    pub(super) fn stocks(&self) -> Result<Vec<Stock>, Error> {
        check_count("resources", self.resources.len(), MAX_RESOURCES)?;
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
}
