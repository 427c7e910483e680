//! Files of queries.

use gridbreak::{Cell, Grid};
use gridbreak_formats::Queries;

/// The start and the first goal of each query, or the number of the faulty line.
fn endpoints(text: &str) -> Vec<Result<(Cell, Cell), usize>> {
    let grid = Grid::from_rows(["...", "..."]).unwrap();
    let mut results = Vec::new();
    for query in Queries::new(text.as_bytes(), &grid).unwrap() {
        match query {
            Ok(query) => results.push(Ok((query.from.unwrap(), query.to[0]))),
            Err(error) => {
                let (line, _column) = error.position().unwrap();
                results.push(Err(line));
            }
        }
    }
    results
}

#[test]
fn queries_go_on_after_a_bad_line() {
    let expected = [Err(2), Ok((Cell::new(0, 1), Cell::new(1, 2)))];

    let json_lines = "\r\n{\"form\": [0, 0]}\r\n\r\n{\"from\": [0, 1], \"to\": [1, 2]}";
    assert_eq!(endpoints(json_lines), expected);

    let scenarios = "version 1\n0\ta.map\t9\t9\t1\t0\t2\t1\t2\n0 my maps/a.map 3 2 1 0 2 1 1.41\n\n";
    assert_eq!(endpoints(scenarios), expected);
}

#[test]
fn a_misspelled_key_gets_the_nearest_however_short() {
    let grid = Grid::from_rows(["."]).unwrap();
    for (typed, meant) in [("vai", "via"), ("ot", "to"), ("est", "set"), ("avod", "avoid")] {
        let line = format!("{{\"{typed}\": [0, 0]}}");
        let error = Queries::new(line.as_bytes(), &grid).unwrap().next().unwrap().unwrap_err();
        assert_eq!(error.cause(), format!("unknown key `{typed}`; did you mean `{meant}`?"));
    }
}
