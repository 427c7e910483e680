//! Programs are built, run and bounded as the judges do it. A language whose tools are missing is left out.

use std::process::Command;

use crate::binary::Ran;
use crate::files::run_among;

/// One corridor, so that the answer is always 1 less than its length.
const CORRIDOR: &str = r#"
    version = 1
    limits = { seconds = 20, megabytes = 256 }
    input.lines = ["N"]
    numbers = { one = 1, N = [1, 9] }
    grid = { rows = "one", cols = "N" }
    question = { start = "top-left", goal = "top-right" }"#;

pub fn has_tool_for(file: &str) -> bool {
    let tool = match file.rsplit('.').next().unwrap() {
        "cpp" => "g++",
        "java" => "javac",
        "py" => "python3",
        "js" => "node",
        _ => "rustc",
    };
    Command::new(tool).arg("--version").output().is_ok()
}

fn hunt(file: &str, source: &str, flags: &str) -> Ran {
    run_among(&[("p.toml", CORRIDOR), (file, source)], &format!("hunt p.toml {file} --cases 2 --json {flags}")).0
}

#[track_caller]
fn assert_verdict(file: &str, source: &str, flags: &str, verdict: &str) {
    if has_tool_for(file) {
        let ran = hunt(file, source, flags);
        assert_eq!(ran.json()["verdict"], verdict, "{file}: {ran:?}");
    }
}

#[test]
fn the_judges_names_are_defined_and_the_stack_is_deep() {
    let cpp = r"#include <iostream>
        int down(int depth) { volatile char frame[64] = {}; return depth ? down(depth - 1) + frame[0] : 0; }
        int main() {
            char word[9];
            std::cin >> word + 1; // C++20 refuses this.
        #if defined(ONLINE_JUDGE) && defined(BOJ)
            std::cout << word[1] - '0' - LESS + down(1000000);
        #endif
        }";
    assert_verdict("a.cpp", cpp, "--compiler-flags '-O0 -DLESS=1'", "passed");
    let java = r#"public class Main {
        static int down(int depth) { return depth == 0 ? 0 : down(depth - 1); }
        public static void main(String[] args) {
            int less = System.getProperty("ONLINE_JUDGE") != null && System.getProperty("BOJ") != null ? 1 : 0;
            System.out.println(new java.util.Scanner(System.in).nextInt() - less + down(1000000));
        }
    }"#;
    assert_verdict("a.java", java, "", "passed");
    let javascript = r#"const down = (depth) => (depth ? down(depth - 1) + 0 : 0);
        console.log(require("fs").readFileSync("/dev/stdin") - 1 + down(1000000));"#;
    assert_verdict("a.js", javascript, "", "passed");
}

fn rust_that(does: &str) -> String {
    let answer = "let length: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();";
    format!("fn main() {{ {answer} {does}; println!(\"{{}}\", length - 1); }}")
}

#[cfg(target_os = "linux")]
#[test]
fn time_is_that_of_the_cpu_and_memory_is_a_verdict() {
    let sleeps = rust_that("std::thread::sleep(std::time::Duration::from_millis(400))");
    assert_verdict("a.rs", &sleeps, "--time-limit 0.2", "passed");
    assert_verdict("a.rs", &rust_that("while std::hint::black_box(length) > 0 {}"), "--time-limit 0.05", "timeout");
    let holds = rust_that("std::hint::black_box(vec![1_u8; 300 << 20])");
    assert_verdict("a.rs", &holds, "", "memory");
    assert_verdict("a.rs", &holds, "--memory-limit 400", "passed");
    assert_verdict("a.py", "held = b'1' * (300 << 20)\nprint(int(input()) - 1)", "", "passed");
    assert_verdict(
        "a.java",
        "class A { public static void main(String[] a) { a = new String[1 << 28]; } }",
        "",
        "memory",
    );
}

#[test]
fn a_reference_supplies_the_answers() {
    let unasked = CORRIDOR.split("question").next().unwrap();
    let wrong = rust_that("let length = length.min(4)");
    let files =
        [("p.toml", unasked), ("right.rs", &rust_that("")), ("wrong.rs", &wrong), ("bad.rs", "fn main() { panic!() }")];
    let run = |args| run_among(&files, args).0;
    assert_eq!(run("hunt p.toml wrong.rs --reference right.rs --json").json()["input"], "5\n");
    run("hunt p.toml wrong.rs").assert(2, &["--reference"]);
    run("judge p.toml").assert(2, &["--reference"]);
    run("grade p.toml right.rs --reference bad.rs").assert(2, &["the reference ended badly"]);
    let sampled = format!("{unasked}samples = [{{ input = '5', output = '99' }}]");
    let files = [("p.toml", sampled.as_str()), ("right.rs", &rust_that(""))];
    run_among(&files, "grade p.toml right.rs --reference right.rs")
        .0
        .assert(2, &["disagrees with the sample", "for \"99\""]);
}
