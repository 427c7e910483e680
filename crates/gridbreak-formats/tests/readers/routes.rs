//! Saved routes.

use gridbreak_formats::{Error, parse_route};

fn cells(text: &str) -> Result<Vec<String>, Error> {
    let steps = parse_route(text.as_bytes())?;
    Ok(steps.iter().map(|(cell, _)| cell.to_string()).collect())
}

#[test]
fn routes_are_lines_or_json() {
    assert_eq!(cells("0,0\r\n\r\n (0, 1)\r\n").unwrap(), ["0,0", "0,1"]);
    assert_eq!(cells(r#"{"route": [{"row": 2, "col": 3, "action": "start"}]}"#).unwrap(), ["2,3"]);
    assert_eq!(cells("0,0\n0,-1\n").unwrap_err().position(), Some((2, 1)));
    assert!(cells(r#"{"status": "no_route"}"#).is_err());
}

#[test]
fn a_route_may_be_saved_by_numpy() {
    assert_eq!(cells("# row,col\n0.000e+00,1.000e+00\n2.000e+00 1.000e+01\n").unwrap(), ["0,1", "2,10"]);
    assert!(cells("0.5,1\n").is_err());
}
