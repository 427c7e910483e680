//! The language of a report.

/// The language of a report.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Language {
    /// English
    En,
    /// Korean
    Ko,
}

impl Language {
    /// The one of the two that is in this language.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::En => english,
            Self::Ko => korean,
        }
    }
}
