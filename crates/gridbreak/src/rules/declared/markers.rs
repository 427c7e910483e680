#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(in crate::rules) struct Markers {
    /// The tiles that mark the start.
    pub(in crate::rules) start: OneOrMany,
    /// The tiles that mark a goal.
    pub(in crate::rules) goal: OneOrMany,
}

impl Markers {
    pub(in crate::rules) fn names(&self) -> impl Iterator<Item = &str> {
        self.start.as_slice().iter().chain(self.goal.as_slice()).map(String::as_str)
    }
}

impl Default for Markers {
    fn default() -> Self {
        Self { start: OneOrMany::from_iter(["S"]), goal: OneOrMany::from_iter(["E", "G"]) }
    }
}

/// A list that a file may also give as one name.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(untagged, expecting = "expected a name or a list of names")
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(in crate::rules) enum OneOrMany {
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    One(String),
    Many(Vec<String>),
}

impl OneOrMany {
    pub(in crate::rules) fn as_slice(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        }
    }
}

impl<T: Into<String>> FromIterator<T> for OneOrMany {
    fn from_iter<I: IntoIterator<Item = T>>(names: I) -> Self {
        Self::Many(names.into_iter().map(Into::into).collect())
    }
}
