//! Shorthands that change the rules of a map, whether those were given or are its format's own.

use gridbreak::Rules;
use gridbreak_formats::Error;

/// The resource that the default rules spend on walls.
const BREAKS: &str = "breaks";

/// Changes to the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// The starting amount of `breaks`, which the rules must have.
    pub breaks: Option<u32>,
    /// Starting amounts by name, which win over `breaks`. A resource that the rules lack is declared.
    pub resources: Vec<(String, u32)>,
    /// 4 or 8.
    pub neighbors: Option<u32>,
}

impl Overrides {
    pub(super) fn apply(self, mut rules: Rules) -> Result<Rules, Error> {
        let Self { breaks, resources, neighbors } = self;
        if let Some(amount) = breaks {
            if !rules.get_resources().contains_key(BREAKS) {
                return Err(Error::new("breaks= needs rules that have the resource \"breaks\""));
            }
            rules = starting_with(rules, BREAKS, amount);
        }
        for (name, amount) in resources {
            rules = starting_with(rules, &name, amount);
        }
        if let Some(neighbors) = neighbors {
            let movement = rules.get_movement().clone().neighbors(neighbors);
            rules = rules.movement(movement);
        }
        Ok(rules)
    }
}

fn starting_with(rules: Rules, name: &str, amount: u32) -> Rules {
    let resource = rules.get_resources().get(name).cloned().unwrap_or_default();
    rules.resource(name, resource.start(amount))
}
