//! The flags that say how to read a map, and what is told about one.

use serde_json::{Value, json};

use crate::binary::{BAD_INPUT, Ran, command, feed, finish};

const ESRI: &str = "ncols 3\nnrows 2\nxllcorner 500\nyllcorner 200\ncellsize 30\n1 9 2\n1 1 1\n";
/// Red dots in the top corners, and a black wall between them.
const DOTS: &str = "P3 3 2 255\n255 0 0  0 0 0  255 0 0\n255 255 255  255 255 255  255 255 255\n";

/// Runs a command among these files, and gives what it printed and the folder.
pub fn run_among(files: &[(&str, &str)], args: &str) -> (Ran, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    (finish(command(args).current_dir(&folder), b""), folder)
}

#[test]
fn a_raster_is_asked_and_answered_in_its_own_coordinates() {
    let args = "solve a.asc --costs --from-xy 510,250 --to-xy 580,250 --json --geojson route.json";
    let (ran, folder) = run_among(&[("a.asc", ESRI)], args);
    let reply = ran.json();
    assert_eq!([&reply["cost"], &reply["meters"], &reply["route"][4]["x"]], [&json!(5), &json!(120.0), &json!(575.0)]);

    let written: Value = serde_json::from_slice(&std::fs::read(folder.path().join("route.json")).unwrap()).unwrap();
    let points = [[515.0, 245.0], [515.0, 215.0], [545.0, 215.0], [575.0, 215.0], [575.0, 245.0]];
    let line = json!({"type": "LineString", "coordinates": points});
    let feature = json!({"type": "Feature", "properties": {"cost": 5, "meters": 120.0}, "geometry": line});
    assert_eq!(written, json!({"type": "FeatureCollection", "features": [feature]}));
    assert!(ran.err.contains("no EPSG code"));
    let (_, folder) = run_among(&[("a.asc", ESRI)], "solve a.asc --costs --avoid 1,2 --closest --geojson route.json");
    assert!(std::fs::read_to_string(folder.path().join("route.json")).unwrap().contains("no_route"));
    feed("solve - --geojson route.json", "..").assert(BAD_INPUT, &["--geojson needs coordinates"]);
}

#[test]
fn overlays_and_placed_tiles_change_the_route() {
    let rules =
        "movement = { spend.fuel = 1, climb.cost_up = 10 }\nresources.fuel.start = 2\ntiles.c.refill.fuel = 2\n";
    let files = [("m.txt", "S.E\n...\n"), ("r.toml", rules), ("n.csv", "0,1,0\n0,0,0\n"), ("c.txt", "191\n111\n")];
    let cost = |flags: &str| run_among(&files, &format!("solve m.txt --json {flags}")).0.json()["cost"].clone();
    assert_eq!(cost("--cost-map c.txt"), 4);
    assert_eq!(cost("--avoid-map n.csv"), 4);
    assert_eq!(cost("--rules r.toml --height-map n.csv"), 12);
    assert_eq!(cost("--rules r.toml --height-map n.csv --tile c=1,1"), 4);
    run_among(&files, "solve m.txt --tile k=0,1").0.assert(BAD_INPUT, &["unknown tile \"k\""]);
}

#[test]
fn each_question_opens_the_patches_of_its_own_ends() {
    let files = [("m.ppm", DOTS), ("q.jsonl", "{\"to\": [0, 2]}\n{\"from\": [0, 2], \"to\": [1, 0]}\n")];
    let run = |args| run_among(&files, args).0;
    let solved = run("solve m.ppm --to 0,2 --json");
    assert_eq!(solved.json()["cost"], 4);
    assert!(solved.err.starts_with("note: m.ppm: the picture has colors"), "{solved:?}");
    assert_eq!(run("reach m.ppm --json").json()["cost"][0], json!([0, null, null]));
    assert_eq!(run("field m.ppm --to 0,2 --json").json()["cost"][1], json!([3, 2, 1]));
    let costs: Vec<Value> = run("batch m.ppm q.jsonl").json_lines().iter().map(|line| line["cost"].clone()).collect();
    assert_eq!(costs, [4, 3]);
}
