//! The YAML file of a ROS map, and its checks.

use serde::Deserialize;

use crate::error::Error;
use crate::input::limits::check_size;
use crate::input::serde_errors::locate_yaml;

/// A real file has a few hundred bytes, and YAML is slow to parse.
const MAX_YAML_BYTES: u64 = 1 << 20;
/// A real file has one pair, and the parser's time goes by the square of how deep they nest.
const MOST_BRACKETS: usize = 256;
/// What YAML 1.1, and so Nav2, takes for true and for false.
const TRUE_WORDS: [&str; 4] = ["y", "yes", "on", "true"];
const FALSE_WORDS: [&str; 4] = ["n", "no", "off", "false"];

#[derive(Deserialize)]
pub(super) struct Metadata {
    pub image: String,
    pub resolution: f64,
    pub origin: [f64; 3],
    negate: Option<Switch>,
    pub occupied_thresh: f64,
    pub free_thresh: f64,
    mode: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`negate` is 0, 1, true or false")]
enum Switch {
    Number(i64),
    Truth(bool),
    Word(String),
}

/// How a pixel's shade becomes an occupancy.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// Shades between the thresholds are unknown.
    Trinary,
    /// Shades between the thresholds are partly occupied.
    Scale,
    /// The shade is the percentage itself.
    Raw,
}

impl Metadata {
    pub(super) fn parse(text: &str) -> Result<(Self, Mode), Error> {
        check_size(text.len() as u64, MAX_YAML_BYTES)?;
        if let Some((offset, _)) = text.match_indices(['[', '{']).nth(MOST_BRACKETS) {
            return Err(Error::in_text(
                text,
                offset,
                format!("there are over {MOST_BRACKETS} brackets, so this is no ROS map"),
            ));
        }
        let metadata: Self = serde_norway::from_str(text).map_err(|error| locate_yaml(&error, text))?;
        metadata.check_numbers(text)?;
        if metadata.negation().is_none() {
            return Err(fault_at_key(text, "negate", "is 0, 1, true or false"));
        }
        let mode = metadata.mode().ok_or_else(|| fault_at_key(text, "mode", "is trinary, scale or raw"))?;
        Ok((metadata, mode))
    }

    /// Whether white is occupied and black is free.
    pub(super) fn is_negated(&self) -> bool {
        self.negation() == Some(true)
    }

    fn negation(&self) -> Option<bool> {
        match &self.negate {
            None => Some(false),
            Some(Switch::Truth(truth)) => Some(*truth),
            Some(Switch::Number(number)) => Some(*number != 0),
            Some(Switch::Word(word)) => {
                let is_among = |words: [&str; 4]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
                (is_among(TRUE_WORDS) || is_among(FALSE_WORDS)).then(|| is_among(TRUE_WORDS))
            }
        }
    }

    fn check_numbers(&self, text: &str) -> Result<(), Error> {
        if !self.resolution.is_normal() || self.resolution < 0.0 {
            return Err(fault_at_key(text, "resolution", "must be above 0"));
        }
        if !self.origin.iter().all(|value| value.is_finite()) {
            return Err(fault_at_key(text, "origin", "must be three numbers"));
        }
        for (key, threshold) in [("occupied_thresh", self.occupied_thresh), ("free_thresh", self.free_thresh)] {
            if !(0.0..=1.0).contains(&threshold) {
                return Err(fault_at_key(text, key, "must be from 0 to 1"));
            }
        }
        Ok(())
    }

    fn mode(&self) -> Option<Mode> {
        let name = self.mode.as_deref().unwrap_or("trinary");
        match name.to_lowercase().as_str() {
            "trinary" => Some(Mode::Trinary),
            "scale" => Some(Mode::Scale),
            "raw" => Some(Mode::Raw),
            _ => None,
        }
    }
}

/// The parser keeps no positions, so the error is placed where the key's name first appears.
pub(super) fn fault_at_key(text: &str, key: &str, cause: &str) -> Error {
    let offset = text.find(key).unwrap_or(0);
    Error::in_text(text, offset, format!("`{key}` {cause}"))
}
