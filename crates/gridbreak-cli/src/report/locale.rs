//! The language that the user reads.

use gridbreak_judge::Language;

/// The variables that name the locale of messages, strongest first.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

pub fn language() -> Language {
    // Such as `ko_KR.UTF-8` or `ko-KR`.
    match locale().split(['_', '-', '.']).next() {
        Some("ko") => Language::Ko,
        _ => Language::En,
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
