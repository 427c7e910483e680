//! Rules with holes, which the numbers of each input fill.

use serde_json::Value;

use crate::problem::expression::{Expression, Resolve, Variable};

/// The rules as a problem's file writes them, where a number may be a formula in braces.
pub(crate) enum RulesTemplate {
    Plain(Value),
    Hole(Expression),
    List(Vec<Self>),
    Table(Vec<(String, Self)>),
}

/// A formula that cannot be read, and the keys that lead to it.
pub(crate) struct BadHole {
    pub keys: Vec<String>,
    pub cause: String,
}

impl RulesTemplate {
    pub(crate) fn new(value: Value, resolve: Resolve<'_>) -> Result<Self, BadHole> {
        let under = |key: String, value: Value| {
            Self::new(value, resolve).map_err(|mut bad| {
                bad.keys.insert(0, key);
                bad
            })
        };
        Ok(match value {
            Value::String(text) => match formula_in(&text) {
                Some(formula) => Self::Hole(
                    Expression::parse(formula, resolve).map_err(|cause| BadHole { keys: Vec::new(), cause })?,
                ),
                None => Self::Plain(text.into()),
            },
            Value::Array(items) => {
                let items = items.into_iter().enumerate().map(|(index, item)| under(index.to_string(), item));
                Self::List(items.collect::<Result<_, _>>()?)
            }
            Value::Object(table) => {
                let entries = table.into_iter().map(|(key, value)| Ok((key.clone(), under(key, value)?)));
                Self::Table(entries.collect::<Result<_, _>>()?)
            }
            plain => Self::Plain(plain),
        })
    }

    pub(crate) fn fill(&self, value_of: &dyn Fn(Variable) -> i64) -> Value {
        match self {
            Self::Plain(value) => value.clone(),
            Self::Hole(formula) => formula.value(value_of).into(),
            Self::List(items) => items.iter().map(|item| item.fill(value_of)).collect(),
            Self::Table(entries) => entries.iter().map(|(key, entry)| (key.clone(), entry.fill(value_of))).collect(),
        }
    }

    pub(crate) fn entries(&self) -> &[(String, Self)] {
        if let Self::Table(entries) = self { entries } else { &[] }
    }

    /// What a path of keys leads to.
    pub(crate) fn get(&self, keys: &[&str]) -> Option<&Self> {
        let Some((first, rest)) = keys.split_first() else { return Some(self) };
        self.entries().iter().find(|(key, _)| key == first)?.1.get(rest)
    }

    pub(crate) fn uses(&self, is_sought: &dyn Fn(Variable) -> bool) -> bool {
        match self {
            Self::Plain(_) => false,
            Self::Hole(formula) => formula.uses(is_sought),
            Self::List(items) => items.iter().any(|item| item.uses(is_sought)),
            Self::Table(entries) => entries.iter().any(|(_, entry)| entry.uses(is_sought)),
        }
    }
}

/// What stands between the braces of `{K}`.
pub(crate) fn formula_in(text: &str) -> Option<&str> {
    text.strip_prefix('{')?.strip_suffix('}')
}
