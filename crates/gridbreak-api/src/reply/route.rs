//! A route in JSON.

use gridbreak::{Cost, Direction, Route, Step};
use gridbreak_formats::Frame;
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};

use super::cost::CostJson;
use super::levels::{Levels, RepeatedLevels};
use crate::meters::length_in_meters;

/// Puts each step on a line of its own.
pub(super) const STEP_INDENT: &str = "\n  ";

/// The keys that describe a route.
#[derive(Serialize)]
pub(super) struct RouteJson<'a> {
    cost: CostJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    meters: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Steps<'a>>,
}

impl<'a> RouteJson<'a> {
    /// With a frame, lengths and positions are also given in meters.
    pub(super) fn new(route: &'a Route, frame: Option<Frame>) -> Self {
        Self {
            cost: CostJson(route.cost()),
            meters: frame.map(|frame| length_in_meters(route, &frame)),
            route: Some(Steps { route, frame }),
        }
    }

    pub(super) fn cost_only(cost: Cost) -> Self {
        Self { cost: CostJson(cost), meters: None, route: None }
    }
}

struct Steps<'a> {
    route: &'a Route,
    frame: Option<Frame>,
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.route.steps().len()))?;
        let mut repeats = RepeatedLevels::default();
        for step in self.route.steps() {
            let resources = repeats.levels_of(step).map_err(S::Error::custom)?;
            list.serialize_element(&StepJson::new(step, resources, self.frame))?;
        }
        list.end()
    }
}

#[derive(Serialize)]
struct StepJson<'a> {
    row: usize,
    col: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<f64>,
    action: &'static str,
    cost: CostJson,
    resources: Levels<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phase: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    facing: Option<Direction>,
    #[serde(skip_serializing_if = "Switches::is_empty")]
    switches: Switches<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picked_up: Option<bool>,
}

impl<'a> StepJson<'a> {
    fn new(step: Step<'a>, resources: Levels<'a>, frame: Option<Frame>) -> Self {
        let cell = step.cell();
        let (x, y) = frame.map(|frame| frame.center_of(cell)).unzip();
        Self {
            row: cell.row,
            col: cell.col,
            x,
            y,
            action: step.action().as_str(),
            cost: CostJson(step.cost()),
            resources,
            phase: step.phase(),
            facing: step.facing(),
            switches: Switches(step),
            picked_up: step.is_on_optional().then(|| step.picked_up()),
        }
    }
}

struct Switches<'a>(Step<'a>);

impl Switches<'_> {
    fn is_empty(&self) -> bool {
        self.0.switches().next().is_none()
    }
}

impl Serialize for Switches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.switches())
    }
}
