//! Routes and outcomes as JSON. They are streamed: a route can have millions of steps, and a cost is
//! printed with all of its digits.

use std::io::{Result, Write};

use gridbreak::{LimitReached, Route};
use gridbreak_formats::Frame;
use serde_json::Value;

use crate::story;

pub fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

#[derive(Clone, Copy)]
pub struct Json {
    pub frame: Option<Frame>,
    /// Whether routes are printed with their steps.
    pub steps: bool,
    /// What goes before each step: a new line, or nothing.
    pub indent: &'static str,
}

impl Json {
    pub fn new(frame: Option<Frame>) -> Self {
        Self { frame, steps: true, indent: "\n  " }
    }

    /// The keys that describe a route, without braces.
    pub fn route(self, out: &mut dyn Write, route: &Route) -> Result<()> {
        write!(out, "\"cost\": {}", route.cost())?;
        if !self.steps {
            return Ok(());
        }
        if let Some(frame) = self.frame {
            write!(out, ", \"meters\": {}", Value::from(story::meters(&frame, route)))?;
        }
        let names: Vec<_> = route.last().levels().map(|(name, _)| quoted(name)).collect();
        out.write_all(b", \"route\": [")?;
        for (number, step) in route.steps().enumerate() {
            let (comma, cell) = (if number == 0 { "" } else { "," }, step.cell());
            write!(out, "{comma}{}{{\"row\": {}, \"col\": {}", self.indent, cell.row, cell.col)?;
            if let Some((x, y)) = self.frame.map(|frame| frame.center_of(cell)) {
                write!(out, ", \"x\": {}, \"y\": {}", Value::from(x), Value::from(y))?;
            }
            write!(out, ", \"action\": \"{}\", \"cost\": {}, \"resources\": {{", step.action(), step.cost())?;
            for (at, (name, (_, level))) in names.iter().zip(step.levels()).enumerate() {
                write!(out, "{}{name}: {level}", if at == 0 { "" } else { ", " })?;
            }
            match step.phase() {
                Some(phase) => write!(out, "}}, \"phase\": {}}}", quoted(phase))?,
                None => out.write_all(b"}}")?,
            }
        }
        out.write_all(b"]")
    }

    /// A route as an object of its own, or `null`.
    pub fn nested(self, out: &mut dyn Write, route: Option<&Route>) -> Result<()> {
        let Some(route) = route else { return out.write_all(b"null") };
        out.write_all(b"{")?;
        self.route(out, route)?;
        out.write_all(b"}")
    }

    pub fn with_status(self, out: &mut dyn Write, status: &str, route: &Route) -> Result<()> {
        write!(out, "{{\"status\": \"{status}\", ")?;
        self.route(out, route)?;
        out.write_all(b"}\n")
    }

    pub fn limit_reached(self, out: &mut dyn Write, reached: &LimitReached) -> Result<()> {
        let LimitReached { limit, lower_bound, best, .. } = reached;
        write!(
            out,
            "{{\"status\": \"limit_reached\", \"limit\": \"{limit}\", \"lower_bound\": {lower_bound}, \"best\": "
        )?;
        self.nested(out, best.as_deref())?;
        out.write_all(b"}\n")
    }
}
