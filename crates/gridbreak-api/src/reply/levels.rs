//! The resources of a step in JSON. With many keys they are most of a route's text, and seldom change.

use gridbreak::Step;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::json::{self, Layout};

/// Fewer resources are written as fast as they are compared.
const LEAST_TO_REPEAT: usize = 4;

pub(super) enum Levels<'a> {
    Of(Step<'a>),
    Written(&'a RawValue),
}

impl Serialize for Levels<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Of(step) => serializer.collect_map(step.levels()),
            Self::Written(text) => text.serialize(serializer),
        }
    }
}

impl Layout for Levels<'_> {
    const INDENTS: &'static [&'static str] = &[];
}

/// The levels of the last step, and their text once they have come twice.
#[derive(Default)]
pub(super) struct RepeatedLevels {
    levels: Vec<u32>,
    text: Option<Box<RawValue>>,
}

impl RepeatedLevels {
    pub(super) fn levels_of<'a>(&'a mut self, step: Step<'a>) -> std::io::Result<Levels<'a>> {
        let levels = || step.levels().map(|(_, level)| level);
        if self.levels.len() < LEAST_TO_REPEAT || !levels().eq(self.levels.iter().copied()) {
            self.levels.clear();
            self.levels.extend(levels());
            self.text = None;
            return Ok(Levels::Of(step));
        }
        if self.text.is_none() {
            let mut bytes = Vec::new();
            json::write(&mut bytes, &Levels::Of(step))?;
            self.text = Some(serde_json::from_slice(&bytes)?);
        }
        Ok(self.text.as_deref().map_or(Levels::Of(step), Levels::Written))
    }
}
