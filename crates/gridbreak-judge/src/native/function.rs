//! Wraps a function, as `LeetCode` and Programmers take it, in a program that reads its arguments.
//!
//! The user's lines keep their numbers in every message.

use std::fmt::Write;
use std::path::Path;

use crate::problem::declaration::{Argument, Function, Site};

/// A driver prints this before and after the answer. It is ASCII's record separator.
pub(super) const ANSWER_MARK: char = '\u{1e}';

/// A driver writes this to standard error, and then why, if the solution needs something that only its site has.
pub(super) const LACK_MARK: &str = "gridbreak lacks ";

pub(super) const PYTHON_DRIVER: &str = include_str!("drivers/driver.py");
pub(super) const JAVASCRIPT_DRIVER: &str = include_str!("drivers/driver.cjs");
pub(super) const JAVASCRIPT_QUEUES: &str = include_str!("drivers/queues.cjs");
pub(super) const JAVA_DRIVER: &str = include_str!("drivers/GridbreakDriver.java");
pub(super) const JAVA_PAIR: &str = include_str!("drivers/Pair.java");
const CPP_DRIVER: &str = include_str!("drivers/driver.hpp");
const CPP_PRELUDE: &str = include_str!("drivers/prelude.hpp");
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import java.io.*; ";

/// What a script's driver is told.
pub(super) fn site_name(site: Site) -> &'static str {
    match site {
        Site::LeetCode => "leetcode",
        Site::Programmers => "programmers",
    }
}

pub(super) fn cpp_program(function: &Function, source: &Path, text: &[u8]) -> Vec<u8> {
    let is_method = function.site == Site::LeetCode;
    let prelude = if is_method { CPP_PRELUDE } else { "" };
    let path = source.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    // A main that is left over from testing must not be the program's.
    let before = format!("{CPP_DRIVER}\n{prelude}\n#define main main_of_the_solution\n#line 1 \"{path}\"\n");

    // It has few words, since the solution's macros are in force.
    let mut after = "\n#undef main\n#line 1 \"the call of your function\"\nsigned main() {".to_owned();
    let mut names = Vec::new();
    for (number, argument) in function.arguments.iter().enumerate() {
        let _ =
            write!(after, " gridbreak::{} argument{number}; gridbreak::Parse(argument{number});", cpp_type(*argument));
        names.push(format!("argument{number}"));
    }
    let owner = if is_method { "(new Solution())->" } else { "" };
    let _ = writeln!(after, " gridbreak::Answer({owner}{}({})); }}", function.name, names.join(", "));
    [before.as_bytes(), text, after.as_bytes()].concat()
}

fn cpp_type(argument: Argument) -> &'static str {
    match argument {
        Argument::Number => "Number",
        Argument::Numbers => "Numbers",
        Argument::RowsOfNumbers => "RowsOfNumbers",
        Argument::Strings => "Strings",
        Argument::RowsOfChars => "RowsOfChars",
    }
}

/// Without the package that an editor puts it in, and with what the site imports on its first line.
pub(super) fn java_solution(function: &Function, text: &[u8]) -> Vec<u8> {
    let mut source = if function.site == Site::LeetCode { JAVA_IMPORTS.as_bytes().to_vec() } else { Vec::new() };
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let end_of_package =
            line.iter().position(|&byte| byte == b';').filter(|_| line.trim_ascii_start().starts_with(b"package "));
        source.extend(&line[end_of_package.map_or(0, |end| end + 1)..]);
    }
    source
}
