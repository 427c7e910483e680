//! Reading, validating and generating, for every problem.

use gridbreak::Solver;
use gridbreak_judge::{Problem, Sizes, test_set};

/// The answer, or the error.
fn judge(problem: &str, input: impl AsRef<[u8]>) -> String {
    match Problem::find(problem).unwrap().judge(input.as_ref(), &mut Solver::new()) {
        Ok(answer) => answer.unwrap(),
        Err(error) => error.to_string(),
    }
}

/// With a byte order mark.
fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn each_problem_follows_its_own_conventions() {
    for (problem, input, answer) in [
        ("2206", "1 1\n0\n", "1"),
        ("2206", "1 4\n0110\n", "-1"),
        ("14442", "2 5 2\n01110\n00110\n", "6"),
        ("14442", "1 4 4000000000\n0110\n", "4"),
        ("16933", "1 4 2\n0110\n", "5"),
        ("22944", "4 1 2\nS.E.\nU...\n....\n....\n", "-1"),
        ("22944", "4 1 1\nSUE.\n....\n....\n....\n", "2"),
        ("16946", "2 3\n101\n010\n", "303\n040"),
        ("2178", "2 3\n110\n011\n", "4"),
        ("1261", "3 1\n010\n", "1"),
        ("14923", "2 2\n1 1\n2 2\n1 1\n1 0\n", "2"),
        ("14923", "2 2\n1 1\n2 2\n0 1\n1 1\n", "-1"),
        ("1600", "1\n3 2\n0 1 1\n1 1 0\n", "1"),
        ("1194", "1 5\nf0F.1\n", "5"),
        ("17836", "3 3 4\n0 2 1\n1 1 1\n1 1 0\n", "4"),
        ("17836", "3 3 3\n0 2 1\n1 1 1\n1 1 0\n", "Fail"),
        ("leetcode-1293", "[[0,1,1],\n [1,1,0]]\n2\n", "3"),
        ("leetcode-2290", "[[0,1,1],[1,1,0]]\n", "2"),
        ("leetcode-864", "[\"bA@aB\"]\n", "4"),
        ("leetcode-3286", "[[1,0]]\n1\n", "false"),
        ("leetcode-3286", "[[1,1]]\n3\n", "true"),
        ("abc348-d", "1 4\nS..T\n2\n1 1 3\n1 2 1\n", "Yes"),
        ("abc348-d", "1 4\nS..T\n1\n1 1 2\n", "No"),
        ("abc176-d", "1 5\n1 1\n1 5\n.#.#.\n", "2"),
        ("arc005-c", "1 5\ns###g\n", "NO"),
        ("7562", "2\n4\n0 0\n3 3\n4\n1 1\n1 1\n", "2\n0"),
        ("14940", "2 3\n2 0 1\n1 0 0\n", "0 0 -1\n1 0 0"),
        ("4485", "2\n1 9\n2 3\n2\n0 0\n0 0\n0\n", "Problem 1: 6\nProblem 2: 0"),
        ("2665", "1\n1\n", "0"),
        ("14497", "1 4\n1 4 1 1\n#10*\n", "2"),
        ("7576", "3 2\n1 0 -1\n0 0 1\n", "1"),
        ("7576", "2 2\n0 0\n0 0\n", "-1"),
        ("7569", "2 2 2\n1 -1\n-1 -1\n0 0\n0 0\n", "3"),
        ("6593", "2 1 1\nS\n\nE\n\n2 2 1\n#\nS\n\nE\n#\n\n0 0 0\n", "Escaped in 1 minute(s).\nTrapped!"),
        ("4179", "1 2\nJF\n", "1"),
        ("4179", "3 4\n##.#\n#J.F\n####\n", "IMPOSSIBLE"),
        ("5427", "1\n3 3\n#*#\n#@.\n###\n", "2"),
        ("3055", "1 3\n*DS\n", "1"),
        ("3055", "2 3\nS.D\nX*X\n", "KAKTUS"),
        ("6087", "3 2\nC*C\n...\n", "2"),
        ("2151", "3\n#.!\n!!.\n*!#\n", "1"),
        ("2151", "3\n#..\n!!.\n*!#\n", "3"),
        ("16973", "2 3\n0 0 0\n0 0 1\n2 2 1 1 1 2\n", "-1"),
        ("programmers-1844", "[[1,1],[0,1]]\n", "3"),
        ("programmers-159993", "[\"SEL\"]\n", "3"),
        ("programmers-169199", "[\"RG.\"]\n", "-1"),
        ("programmers-67259", "[[0,0],[0,0]]\n", "700"),
    ] {
        assert_eq!(judge(problem, input), answer, "{problem} {input:?}");
    }
}

#[test]
fn pasted_text_reads_as_clean_text() {
    let clean = "2 5 2\n01110\n00110\n";
    let replacements = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n\t "),
        (" ", "\u{a0}"),
        ("1", " 1\u{a0}"),
        ("2 5", "\u{feff}2  5"),
        ("00110\n", "00110"),
    ];
    let mut inputs = vec![utf16(clean, u16::to_le_bytes), utf16(clean, u16::to_be_bytes)];
    for (from, to) in replacements {
        inputs.push(clean.replace(from, to).into_bytes());
    }
    for input in inputs {
        assert_eq!(judge("14442", &input), "6", "{input:?}");
        assert!(Problem::find("14442").unwrap().validate(&input).is_err(), "{input:?}");
    }
    assert_eq!(judge("2206", format!("2 70000\r\n{0}\r\n{0}\r\n", "0".repeat(70_000))), "70001");
}

#[test]
fn bad_input_names_line_column_and_cause() {
    for (problem, input, message) in [
        ("2206", "", "line 1, column 1: the input is empty"),
        ("2206", "1 2\n0\0\n", "line 2, column 2: the input is binary"),
        ("2206", "2 x\n", "line 1, column 3: \"x\" is not a whole number"),
        ("2206", "0 1\n", "line 1, column 1: the number of rows is 0"),
        ("2206", "16385 16384\n", "line 1, column 7: a map of 16385x16384 is too large"),
        ("2206", "16384 16384\n00\n", "line 2, column 3: this row is too short"),
        ("2206", "2 2\r\n00\r\n", "line 3, column 1: the input ends here; expected row 2 of 2"),
        ("2206", "1 2\n00\n\n00\n", "line 4, column 1: an extra row"),
        ("2206", "1 2\n 0 0 0\n", "line 2, column 6: this row is too long"),
        ("2206", "1 2\n02\n", "line 2, column 2: unknown symbol '2'"),
        ("14442", "1 2\n00\n", "line 1, column 4: K is missing"),
        ("22944", "2 1 1\nSE\n.S\n", "line 3, column 2: too many of 'S'"),
        ("22944", "2 1 1\nS.\n..\n", "line 3, column 1: the map has no 'E'"),
        ("14923", "2 2\n1 3\n", "line 2, column 3: the start's column is 3"),
        ("leetcode-2290", "[[0,1],[1]]\n", "line 1, column 1: row 2, cell 2: this row is too short"),
    ] {
        let said = judge(problem, input);
        assert!(said.starts_with(message), "{input:?}: {said}");
    }
}

#[test]
fn validate_holds_inputs_to_the_statement() {
    for (problem, input, message) in [
        ("14442", "1 2 11\n00\n", "line 1, column 5: K is 11"),
        ("14442", "1 2 1\n01\n", "line 2, column 2: the start and the goal must be '0'"),
        ("14442", "1 2 1\n00", "line 2, column 3: expected the end of the line, found the end of the input"),
        ("22944", "4 1 1\nSEUU\nUUUU\nUUUU\nU...\n", "line 5, column 1: too many of 'U'"),
        ("14923", "2 2\n1 1\n1 1\n0 0\n0 0\n", "line 4, column 1: the start must not be the goal"),
        ("14497", "1 2\n1 1 1 2\n#*\n", "line 3, column 1: the numbers say that this cell is '*'"),
        ("16973", "2 2\n0 1\n0 0\n1 2 1 1 2 1\n", "line 2, column 1: the start must not be on a wall"),
        ("16973", "2 2\n0 0\n0 0\n2 1 1 1 2 1\n", "line 4, column 9: the goal's row is 2"),
        ("6593", "1 1 2\nSE\n0 0 0\n", "line 3, column 1: expected the end of the line"),
        ("5427", "101\n", "line 1, column 1: the number of cases is 101"),
        ("7576", "2 2\n-1 -1\n-1 -1\n", "line 2, column 1: it must hold that"),
        ("2178", "2 2\n10\n01\n", "line 2, column 1: there must be a route"),
        ("leetcode-864", "[\"@bB\"]\n", "line 1, column 1: the keys must run from `a`"),
    ] {
        let said = Problem::find(problem).unwrap().validate(input.as_bytes()).unwrap_err().to_string();
        assert!(said.starts_with(message), "{input:?}: {said}");
    }
}

#[test]
fn every_built_in_file_passes_the_checks_on_a_users_own() {
    for id in Problem::ids() {
        let problem =
            Problem::parse(id, &Problem::find(id).unwrap().source).unwrap_or_else(|error| panic!("{id}: {error}"));
        assert!(!problem.summary_in(gridbreak_judge::Language::Ko).is_ascii(), "{id}");
        assert!(
            !problem.samples.is_empty() && !problem.about.english.is_empty() && !problem.about.korean.is_ascii(),
            "{id}"
        );
    }
}

#[test]
fn a_number_without_its_braces_is_told_so() {
    let source = Problem::find("14442").unwrap().source.replace("{K}", "K");
    let said = Problem::parse("mine", &source).err().unwrap().to_string();
    assert!(said.ends_with("the input's K is written \"{K}\""), "{said}");
}

#[test]
fn a_built_in_problem_is_the_same_as_its_file() {
    for id in Problem::ids() {
        let built_in = Problem::find(id).unwrap();
        let from_file = Problem::parse(id, &built_in.source).unwrap();
        let [tests, expected] = [built_in, from_file].map(|problem| {
            let tests = test_set(&problem, 5, 4, &[Sizes::Small]).unwrap();
            let answer = |input: &str| problem.judge(input.as_bytes(), &mut Solver::new()).unwrap();
            tests.into_iter().map(|test| (answer(&test.input), test.input)).collect::<Vec<_>>()
        });
        assert_eq!(tests, expected, "{id}");
    }
}

#[test]
fn every_generated_test_is_valid() {
    for id in Problem::ids() {
        let problem = Problem::find(id).unwrap();
        let tests = test_set(&problem, 7, 16, &[Sizes::Small, Sizes::Medium]).unwrap();
        for test in &tests {
            assert!(problem.validate(test.input.as_bytes()).is_ok(), "{id} {}", test.name);
        }
        for family in ["boundary", "threshold", "medium"] {
            assert!(tests.iter().any(|test| test.name.starts_with(family)), "{id} has no {family} test");
        }
    }
}

#[test]
fn the_large_tests_reach_the_limits() {
    for (id, first_line) in [("2206", "1000 1000"), ("6087", "100 100"), ("2151", "50"), ("6593", "30 30 30")] {
        let tests = test_set(&Problem::find(id).unwrap(), 1, 0, &[Sizes::Large]).unwrap();
        assert!(tests.iter().filter(|test| test.input.lines().next() == Some(first_line)).count() >= 8, "{id}");
    }
    let tests = test_set(&Problem::find("leetcode-2290").unwrap(), 1, 0, &[Sizes::Large]).unwrap();
    assert!(tests.iter().any(|test| test.input.matches(['0', '1']).count() == 100_000));
}

#[test]
fn nothing_that_is_unclear_is_generated() {
    let small_tests = |id| test_set(&Problem::find(id).unwrap(), 3, 100, &[Sizes::Small]).unwrap();
    for test in small_tests("14923") {
        let numbers: Vec<usize> = test.input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let cell = |at: usize| numbers[6 + (numbers[at] - 1) * numbers[1] + numbers[at + 1] - 1];
        assert_eq!([cell(2), cell(4)], [0, 0], "{}", test.input);
    }
    let source = Problem::find("4179").unwrap().source.replace("\"unclear\"", "\"traveler\"");
    let other_reading = Problem::parse("other", &source).unwrap();
    for test in small_tests("4179") {
        let answer = other_reading.judge(test.input.as_bytes(), &mut Solver::new()).unwrap().unwrap();
        assert_eq!(answer, judge("4179", &test.input));
    }
}

#[test]
fn a_seed_gives_the_same_tests_everywhere() {
    let tests = test_set(&Problem::find("1194").unwrap(), 1, 8, &Sizes::ALL).unwrap();
    let mut hash = 0_u32;
    for byte in tests.iter().flat_map(|test| test.input.bytes()) {
        hash = hash.wrapping_mul(31).wrapping_add(byte.into());
    }
    assert_eq!(hash, 1_562_093_154);
}
