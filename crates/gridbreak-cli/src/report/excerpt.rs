//! What a program printed, made safe and short enough to show.

use gridbreak::internal::printable;

/// These keep a program that floods from pushing the rest of the report off the screen.
const MOST_LINES: usize = 20;
const MOST_CHARS_IN_LINE: usize = 200;

pub fn excerpt(text: &str) -> String {
    let mut lines = text.lines();
    let mut shown: Vec<_> = lines.by_ref().take(MOST_LINES).map(short_line).collect();
    if lines.next().is_some() {
        shown.push("...".to_owned());
    }
    shown.join("\n")
}

fn short_line(line: &str) -> String {
    let start: String = line.chars().take(MOST_CHARS_IN_LINE).collect();
    // Stack traces are indented with tabs, which would otherwise be shown escaped.
    printable(&start.replace('\t', " "))
}
