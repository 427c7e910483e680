//! What a route costs on top of the bare answer, within one process.

use gridbreak::{Cost, Query, Solver, World};
use gridbreak_judge::Problem;

use crate::families;
use crate::timing::{Timed, best_of};

pub fn run(seed: u64) {
    println!("\nreading and solving with the route, as a multiple of the bare answer: boj-2206, boj-14442, boj-16933");
    for map in families::all(1000, seed) {
        print!("{:18}", map.name);
        for (id, header) in [("2206", "1000 1000"), ("14442", "1000 1000 10"), ("16933", "1000 1000 10")] {
            let problem = Problem::find(id).unwrap();
            let input = families::input(header, &map.rows);
            let bare = time_from_input(&problem, &input, cost_alone);
            let routed = time_from_input(&problem, &input, cost_of_route);
            assert_eq!(bare.answer, routed.answer);
            print!(" {:8.1}x", routed.millis / bare.millis);
        }
        println!();
    }
}

fn time_from_input(problem: &Problem, input: &[u8], ask: fn(&World, &Query) -> Option<Cost>) -> Timed<Option<Cost>> {
    best_of(|| {
        let (map, _max_cost) = problem.read_map(input).unwrap();
        ask(&map.world, &map.query().unwrap())
    })
}

fn cost_alone(world: &World, query: &Query) -> Option<Cost> {
    Solver::new().cost(world, query).unwrap().found()
}

fn cost_of_route(world: &World, query: &Query) -> Option<Cost> {
    world.solve(query).unwrap().found().map(|route| route.cost())
}
