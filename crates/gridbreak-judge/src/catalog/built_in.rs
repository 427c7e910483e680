//! The problems in `problems/`. Only the one that is asked for is loaded.

use gridbreak::internal::nearest_name;
use gridbreak_formats::Error;

use crate::file::compile::compile_converted;
use crate::problem::declaration::Problem;

struct BuiltIn {
    id: &'static str,
    toml: &'static str,
    /// The same, as `build.rs` converts it.
    json: &'static str,
}

macro_rules! files {
    ($($id:literal,)*) => {
        [$(BuiltIn {
            id: $id,
            toml: include_str!(concat!("../../problems/", $id, ".toml")),
            json: include_str!(concat!(env!("OUT_DIR"), "/", $id, ".json")),
        }),*]
    };
}

/// The core four come first.
static FILES: [BuiltIn; 36] = files![
    "boj-2206",
    "boj-14442",
    "boj-16933",
    "boj-22944",
    "boj-16946",
    "boj-2178",
    "boj-1261",
    "boj-14923",
    "boj-1600",
    "boj-1194",
    "boj-17836",
    "leetcode-1293",
    "leetcode-2290",
    "leetcode-864",
    "leetcode-3286",
    "abc348-d",
    "abc176-d",
    "arc005-c",
    "boj-7562",
    "boj-14940",
    "boj-4485",
    "boj-2665",
    "boj-14497",
    "boj-7576",
    "boj-7569",
    "boj-6593",
    "boj-4179",
    "boj-5427",
    "boj-3055",
    "boj-6087",
    "boj-2151",
    "boj-16973",
    "programmers-1844",
    "programmers-159993",
    "programmers-169199",
    "programmers-67259",
];

impl Problem {
    /// The ids of the built-in problems.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|file| file.id)
    }

    /// The built-in problem with this id. A bare number means BOJ.
    ///
    /// # Errors
    /// If there is none.
    pub fn find(name: &str) -> Result<Self, Error> {
        let is_named = |id: &str| id.eq_ignore_ascii_case(name) || id.strip_prefix("boj-") == Some(name);
        if let Some(file) = FILES.iter().find(|file| is_named(file.id)) {
            return compile_converted(file.id, file.toml, file.json);
        }
        let by_number = Self::ids().find(|id| id.split_once('-').is_some_and(|(_, number)| number == name));
        let is_number = name.trim_start_matches("boj-").parse::<u32>().is_ok();
        let nearest = by_number.or_else(|| nearest_name(name, Self::ids()).filter(|_| !is_number));
        let hint = nearest.map_or_else(String::new, |id| format!(" did you mean {id}?"));
        Err(Error::new(format!(
            "unknown problem {name:?};{hint} `gridbreak problems` lists them, and a .toml file can declare another"
        )))
    }
}
