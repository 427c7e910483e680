//! What a solution prints.

use std::fmt::Write;

use crate::problem::expression::{Expression, Name, Variable};
use crate::problem::layout::Style;

pub(crate) struct Output {
    pub found: Template,
    /// Where there is no route.
    pub none: Template,
    /// For a blocked cell of a table.
    pub blocked: Template,
    /// Of a table.
    pub style: Style,
}

/// Text with formulas in braces, such as `Problem {case}: {cost + 1}`.
pub(crate) struct Template(Vec<Part>);

enum Part {
    Text(String),
    Formula(Expression),
}

impl Template {
    pub(crate) fn parse(mut text: &str, has_cost: bool) -> Result<Self, String> {
        let resolve = |name: Name<'_>| match name {
            Name::Plain("cost") if has_cost => Ok(Variable::Cost),
            Name::Plain("case") => Ok(Variable::Case),
            _ if has_cost => Err("a formula here can use `cost` and `case`".to_owned()),
            _ => Err("a formula here can use only `case`".to_owned()),
        };
        let mut parts = Vec::new();
        while let Some((before, rest)) = text.split_once('{') {
            let (formula, after) = rest.split_once('}').ok_or("a closing brace is missing")?;
            parts.extend([Part::Text(before.to_owned()), Part::Formula(Expression::parse(formula, &resolve)?)]);
            text = after;
        }
        parts.push(Part::Text(text.to_owned()));
        Ok(Self(parts))
    }

    pub(crate) fn shows_cost(&self) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Formula(formula) if formula.uses(&|used| used == Variable::Cost)))
    }

    /// `case` counts from 1.
    pub(crate) fn write(&self, text: &mut String, cost: i64, case: usize) {
        for part in &self.0 {
            match part {
                Part::Text(plain) => text.push_str(plain),
                Part::Formula(formula) => {
                    let value = formula.value(&|variable| if variable == Variable::Cost { cost } else { case as i64 });
                    let _ = write!(text, "{value}");
                }
            }
        }
    }

    /// The number that a line has where the cost is shown, if the rest of it is as it should be.
    pub(crate) fn number_in(&self, line: &str, case: usize) -> Option<u64> {
        let [one, other] = [1, 2].map(|cost| self.text(cost, case));
        let mut words = line.split_whitespace();
        let mut number = None;
        for (word, alternative) in one.split_whitespace().zip(other.split_whitespace()) {
            let found = words.next()?;
            if word != alternative {
                number = Some(found.parse().ok()?);
            } else if found != word {
                return None;
            }
        }
        number.filter(|_| words.next().is_none())
    }

    pub(crate) fn text(&self, cost: i64, case: usize) -> String {
        let mut text = String::new();
        self.write(&mut text, cost, case);
        text
    }
}
