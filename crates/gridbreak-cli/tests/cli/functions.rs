//! Solutions in the form that the sites take. A language whose tools are missing is left out.

use crate::binary::quoted;
use crate::files::run_among;
use crate::judging::has_tool_for;

/// Whether a row of tolls can be paid for. Like leetcode-3286, it has a grid, a number and a boolean.
const TOLLS: &str = r#"
    version = 1
    limits.seconds = 20
    input.lines = ["grid", "coins"]
    numbers = { m = 1, n = [2, 9], coins = [0, 9] }
    grid = { rows = "m", cols = "n", style = "json-numbers", floor = "0", wall = "1" }
    rules = { resources.coins.start = "{coins}", tiles.1.spend.coins = 1 }
    question = { start = "top-left", goal = "top-right" }
    output = { found = "true", none = "false" }
    function = { site = "leetcode", name = "canPay" }"#;

const CORRIDOR: &str = r#"
    version = 1
    limits.seconds = 20
    input.lines = ["grid"]
    numbers = { m = 1, n = [1, 9] }
    grid = { rows = "m", cols = "n", style = "json-strings", floor = "." }
    question = { start = "top-left", goal = "top-right" }
    function = { site = "programmers", name = "solution" }"#;

#[track_caller]
fn assert_says(problem: &str, file: &str, source: &str, code: i32, part: &str) {
    if has_tool_for(file) {
        run_among(&[("p.toml", problem), (file, source)], &format!("hunt p.toml {file} --cases 12"))
            .0
            .assert(code, &[part]);
    }
}

#[test]
fn a_method_has_the_usual_imports_and_may_print() {
    for (file, source) in [
        (
            "a.py",
            "class Solution:\n def canPay(self, grid: List[List[int]], coins):\n  print(7)\n  return sum(deque(grid[0])) <= coins",
        ),
        (
            "a.cpp",
            "\u{feff}class Solution { public: bool canPay(vector<vector<int>>& grid, int coins) {
                ios::sync_with_stdio(false); cin.tie(0); cout << 7;
                return accumulate(grid[0].begin(), grid[0].end(), 0) <= coins; } }; int main() {}",
        ),
        (
            "a.java",
            "package mine; class Solution { public boolean canPay(List<List<Integer>> grid, int coins) {
                System.out.print(new Pair<>(7, 8).getKey()); return Collections.frequency(grid.get(0), 1) <= coins; } }",
        ),
        (
            "a.js",
            "var canPay = function(grid, coins) {
                const tolls = new MaxPriorityQueue();
                grid[0].forEach((toll) => tolls.enqueue(toll));
                while (tolls.dequeue()) console.log(coins--);
                return coins >= 0; };",
        ),
        ("b.js", "class Solution { canPay(grid, coins) { return grid[0].filter(Boolean).length <= coins; } }"),
    ] {
        assert_says(TOLLS, file, source, 0, "no counterexample");
    }
}

#[test]
fn a_free_function_may_keep_what_it_was_tested_with() {
    for (file, source) in [
        ("a.py", "import sys\ninput = sys.stdin.readline\ndef solution(maps): return len(maps[0]) - 1\nprint(solution(['..']))"),
        ("c.py", "import sys\nread = sys.stdin.readline\ndef solution(maps): return len(maps[0]) - 1\nif __name__ == '__main__': 1 / 0"),
        ("b.py", "def solution(): print(len(input()) - 5)\nsolution()"),
        (
            "a.cpp",
            "#include <string>\n#include <vector>\nusing namespace std;
            int solution(vector<string> maps) { return maps[0].size() - 1; }\nint main() { return solution({\"..\"}); }",
        ),
        (
            "a.java",
            "public class Solution { public int solution(String[] maps) { return maps[0].length() - 1; }
                public static void main(String[] args) {} }",
        ),
        ("a.js", "function solution(maps) { return maps[0].length - 1; } // no newline"),
    ] {
        assert_says(CORRIDOR, file, source, 0, "no counterexample");
    }
}

#[test]
fn a_function_that_prints_its_answer_is_told_to_return_it() {
    let source = "class Solution:\n    def canPay(self, grid, coins):\n        print(True)\n";
    assert_says(TOLLS, "mine.py", source, 1, "a function must return it");
}

#[test]
fn a_function_of_another_name_is_told_the_right_one() {
    assert_says(CORRIDOR, "mine.py", "def solve(maps): return len(maps[0]) - 1", 1, "name it `solution`");
}

#[test]
fn a_java_comment_may_be_in_the_code_page_of_windows() {
    if has_tool_for("a.java") {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("a.java");
        let text =
            b"// \xb9\xcc\xb7\xce\nclass Solution { int solution(String[] maps) { return maps[0].length() - 1; } }";
        std::fs::write(&source, text).unwrap();
        let command = format!("hunt p.toml {} --cases 4", quoted(&source));
        run_among(&[("p.toml", CORRIDOR)], &command).0.assert(0, &["no counterexample"]);
    }
}

#[test]
fn errors_keep_their_line_numbers() {
    assert_says(
        TOLLS,
        "a.py",
        "class Solution:\n def canPay(self, grid, coins):\n  return 1 // 0",
        1,
        "a.py\", line 3",
    );
    assert_says(TOLLS, "a.js", "var canPay = function() {\n\nreturn missing; };", 1, "a.js:3");
    assert_says(TOLLS, "a.cpp", "class Solution {\n\nbool canPay() { missing; } };", 2, "a.cpp:3:");
    assert_says(TOLLS, "a.java", "class Solution {\n\nboolean canPay() { return missing; } }", 2, "Solution.java:3:");
    assert_says(TOLLS, "a.js", "var canPay = (grid) => _.sum(grid);", 2, "lacks Lodash");
    assert_says(TOLLS, "a.py", "class Solution:\n def other(self): pass", 2, "nor has the function `canPay`");
}
