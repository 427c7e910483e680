//! The language of a report.

/// The variables that name the locale of messages, strongest first.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    /// English
    En,
    /// Korean
    Ko,
}

impl Language {
    pub fn of_locale() -> Self {
        // Such as `ko_KR.UTF-8` or `ko-KR`.
        match locale().split(['_', '-', '.']).next() {
            Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }

    pub(super) fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::En => english,
            Self::Ko => korean,
        }
    }
}

/// The environment comes before the system's own setting, on every platform.
fn locale() -> String {
    for name in LOCALE_VARIABLES {
        if let Ok(locale) = std::env::var(name)
            && !locale.is_empty()
        {
            return locale;
        }
    }
    sys_locale::get_locale().unwrap_or_default()
}
