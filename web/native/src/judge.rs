//! The built-in problems, and their answers.

use gridbreak::Solver;
use gridbreak_judge::{Language, Problem, Site};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::opened::Opened;

#[wasm_bindgen]
pub fn problems() -> Result<String, Fault> {
    let all: Vec<_> = Problem::ids().map(Problem::find).collect::<Result<_, _>>()?;
    Ok(all.iter().map(describe).collect::<Value>().to_string())
}

fn describe(problem: &Problem) -> Value {
    let site = |site| if site == Site::LeetCode { "leetcode" } else { "programmers" };
    json!({
        "id": problem.id,
        "summary": [problem.summary_in(Language::En), problem.summary_in(Language::Ko)],
        "about": [problem.about.english, problem.about.korean],
        "seconds": problem.limits.seconds,
        "megabytes": problem.limits.megabytes,
        "ranges": problem.ranges(),
        "sample": problem.samples.first().map_or("", |sample| &sample.input),
        "hasRoute": problem.asks_for_route(),
        "function": problem.function.as_ref().map(|function| [&function.name, site(function.site)]),
    })
}

#[wasm_bindgen]
pub fn judge(id: &str, input: &str) -> Result<String, Fault> {
    let answer = Problem::find(id)?.judge(input.as_bytes(), &mut Solver::new())?;
    answer.map_err(|limit| Fault::new(format!("the {limit} limit was reached")))
}

#[wasm_bindgen]
impl Opened {
    pub fn input(id: &str, input: &str) -> Result<Self, Fault> {
        let (map, max_cost) = Problem::find(id)?.read_map(input.as_bytes())?;
        Ok(Self::new(&map.into(), None, max_cost))
    }
}
