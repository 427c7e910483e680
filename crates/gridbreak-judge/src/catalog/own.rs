//! A problem from a file of the user's. Its rules are tried, and its samples answered, before it is used.

use std::path::Path;

use gridbreak::{Solver, Tile};
use gridbreak_formats::Error;
use gridbreak_formats::internal::{at_toml_key, read_toml, rule_fault};

use crate::file::compile::compile;
use crate::hunt::verdict::has_same_words;
use crate::problem::declaration::{Problem, Sample};
use crate::problem::input::{Header, Item};
use crate::problem::rules::RulesTemplate;
use crate::problem::scope::Scope;
use crate::problem::size::{COLS, FLOORS, ROWS};

/// An error quotes this much of an answer.
const MOST_QUOTED_CHARS: usize = 60;

impl Problem {
    /// Reads a problem's file. Its id is the file's name without the extension.
    ///
    /// # Errors
    /// As [`Problem::parse`], or if the file cannot be read.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::parse(&id, &read_toml(path)?).map_err(|error| error.in_file(path))
    }

    /// Parses and checks the TOML of a problem's file.
    ///
    /// # Errors
    /// The first mistake in it, with its line.
    pub fn parse(id: &str, text: &str) -> Result<Self, Error> {
        let problem = compile(id, text)?;
        problem.check_rules()?;
        for (number, sample) in problem.samples.iter().enumerate() {
            problem
                .check_sample(sample)
                .map_err(|(key, cause)| at_toml_key(text, &["samples", &number.to_string(), key], &cause))?;
        }
        Ok(problem)
    }

    /// With every number at its least, and then at its most.
    fn check_rules(&self) -> Result<(), Error> {
        let at = |keys: &[&str], cause: &str| at_toml_key(&self.source, keys, cause);
        let in_rules = |error: Error| {
            let (keys, cause) = rule_fault(&error);
            let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
            let hint = self.bare_number_at(&keys).map(|name| format!("; the input's {name} is written \"{{{name}}}\""));
            at(&[&["rules"], &keys[..]].concat(), &(cause.to_owned() + &hint.unwrap_or_default()))
        };
        let listed = self.layout.list.as_ref().map(|list| list.tile.as_str());
        for (name, _) in self.rules.get(&["tiles"]).map_or(&[][..], |tiles| tiles.entries()) {
            let is_floor = name == self.alphabet.tile_name(self.alphabet.floor());
            if self.alphabet.find(name).is_none() && Some(name.as_str()) != listed && !is_floor {
                return Err(at(&["rules", "tiles", name], "the grid has no such symbol; add it to `grid.others`"));
            }
        }
        if let Some(tile) =
            listed.filter(|&tile| self.alphabet.find(tile).is_none() && self.rules.get(&["tiles", tile]).is_none())
        {
            return Err(at(&["list", "tile"], &format!("{tile:?} is neither a symbol nor a tile of the rules")));
        }
        if self.rules.get(&["markers"]).is_some() {
            return Err(at(&["rules", "markers"], "here the ends are `question.start` and `question.goal`"));
        }

        for wanted in [0, u32::MAX] {
            let size = [FLOORS, ROWS, COLS]
                .map(|axis| (wanted as usize).clamp(*self.lengths(axis).start(), *self.lengths(axis).end()))
                .into();
            let mut header = Header::new(self.numbers.len());
            header.items.extend(listed.map(|_| Item { amount: 1, ..Item::NONE }));
            for number in self.amounts() {
                header.amounts[number] = Scope::of_numbers(self, size, &header).clamp(number, wanted);
            }
            let rules = Scope { count: &|_| 1, ..Scope::of_numbers(self, size, &header) }.rules().map_err(in_rules)?;
            rules.validate().map_err(|error| in_rules(error.into()))?;
            let movement = rules.get_movement();
            if movement.get_neighbors() == 8 && movement.get_diagonal_cost().is_none() && movement.get_cost() > 0.0 {
                return Err(at(
                    &["rules", "movement", "neighbors"],
                    "a diagonal would cost √2; set `diagonal_cost` too",
                ));
            }
            let mut costs = rules
                .get_tiles()
                .values()
                .map(Tile::get_cost)
                .chain([movement.get_cost()])
                .chain(movement.get_diagonal_cost());
            if costs.any(|cost| cost.fract() != 0.0) {
                return Err(at(&["rules"], "a judge's answers are whole numbers, so every cost must be one"));
            }
        }
        Ok(())
    }

    /// The name of a number, if a key of the rules has that for its value, with no braces.
    fn bare_number_at(&self, keys: &[&str]) -> Option<&str> {
        let RulesTemplate::Plain(value) = self.rules.get(keys)? else { return None };
        value.as_str().filter(|&text| self.numbers.iter().any(|number| number.name == text))
    }

    /// An error has the key at fault.
    fn check_sample(&self, sample: &Sample) -> Result<(), (&'static str, String)> {
        let in_input = |error: Error| ("input", format!("in this input, {error}"));
        self.check_limits(sample.input.as_bytes()).map_err(in_input)?;
        if self.needs_reference() {
            return Ok(());
        }
        match self.judge(sample.input.as_bytes(), &mut Solver::new()).map_err(in_input)? {
            Ok(answer) if has_same_words(&answer, &sample.output) => Ok(()),
            Ok(answer) => {
                let shown: String = answer.chars().take(MOST_QUOTED_CHARS).collect();
                Err((
                    "output",
                    format!("by this file the answer is {shown:?}; check the rules, the question and the output"),
                ))
            }
            Err(limit) => Err(("input", format!("the search for its answer reached the {limit} limit"))),
        }
    }
}
