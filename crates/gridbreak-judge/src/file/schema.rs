//! The keys of a problem's file, as they are written. `docs/problem-files.md` says what each means.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Deserialize)]
pub(super) struct Versioned {
    pub version: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub version: u32,
    #[serde(default)]
    pub summary: String,
    pub summary_ko: Option<String>,
    #[serde(default)]
    pub about: About,
    #[serde(default)]
    pub limits: Limits,
    pub input: Input,
    #[serde(default)]
    pub numbers: BTreeMap<String, Range>,
    pub grid: Grid,
    pub list: Option<List>,
    #[serde(default)]
    pub rules: Map<String, Value>,
    pub question: Option<Question>,
    #[serde(default)]
    pub allow: Allow,
    #[serde(default)]
    pub output: Output,
    pub function: Option<Function>,
    #[serde(default)]
    pub samples: Vec<Sample>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct About {
    pub en: String,
    pub ko: String,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Limits {
    pub seconds: Option<f64>,
    pub megabytes: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    pub lines: Vec<String>,
    pub cases: Option<Cases>,
    #[serde(default)]
    pub require: Vec<String>,
    #[serde(default)]
    pub assume: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cases {
    pub most: Option<u32>,
    pub until: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected [least, most], each a whole number or a formula in quotes")]
pub(super) enum Range {
    Between([Bound; 2]),
    Exactly(Bound),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or a formula in quotes")]
pub(super) enum Bound {
    Whole(i64),
    Text(String),
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Text(formula) => formula.fmt(f),
        }
    }
}

impl Range {
    pub(super) fn bounds(&self) -> [&Bound; 2] {
        match self {
            Self::Between(bounds) => bounds.each_ref(),
            Self::Exactly(bound) => [bound; 2],
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Grid {
    pub rows: String,
    pub cols: String,
    pub floors: Option<String>,
    #[serde(default)]
    pub style: Style,
    #[serde(default)]
    pub blank_after_floor: bool,
    pub floor: Option<String>,
    pub wall: Option<String>,
    #[serde(default)]
    pub others: BTreeMap<String, Range>,
    #[serde(default)]
    pub keys: BTreeMap<String, String>,
    pub costs: Option<[i32; 2]>,
    pub heights: Option<[i32; 2]>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Style {
    #[default]
    Packed,
    Spaced,
    JsonNumbers,
    JsonStrings,
    JsonChars,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct List {
    pub count: String,
    pub line: String,
    pub row: String,
    pub col: String,
    pub tile: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Question {
    pub ask: Ask,
    pub start: Option<End>,
    pub goal: Option<End>,
    pub max_cost: Option<Bound>,
    pub charge_start: bool,
    pub spread: Option<Spread>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ask {
    #[default]
    Route,
    Farthest,
    Table,
    WallRegions,
    Reference,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected a corner or a symbol in quotes, a list of symbols, or { row = ..., col = ... }"
)]
pub(super) enum End {
    One(String),
    Any(Vec<String>),
    Numbered(Numbered),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Numbered {
    pub row: String,
    pub col: String,
    pub symbol: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spread {
    pub from: String,
    #[serde(default)]
    pub stops: Vec<String>,
    #[serde(default)]
    pub ties: Ties,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ties {
    #[default]
    Spread,
    Traveler,
    Unclear,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Allow {
    pub wall_on_ends: Option<Allowed>,
    pub start_on_goal: Option<Allowed>,
    pub inner_ends: Option<Allowed>,
    pub no_route: Option<Allowed>,
    pub sealed_walls: Option<Allowed>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected true, false or \"unclear\"")]
pub(super) enum Allowed {
    Settled(bool),
    Open(Unclear),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Unclear {
    Unclear,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Output {
    pub found: Option<String>,
    pub none: Option<String>,
    pub blocked: Option<String>,
    pub style: Option<Style>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Function {
    pub site: Site,
    pub name: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Site {
    LeetCode,
    Programmers,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sample {
    pub input: String,
    pub output: String,
}
