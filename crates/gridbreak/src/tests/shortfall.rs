//! The least spend, which says how much of a resource is missing.

use super::lineup::{forced, settled, solve};
use super::random::{Dice, seeds, walls};
use super::scene::{BREAKS, amount};
use crate::{Grid, Rules, Solver, World};

#[test]
fn thick_walls_take_one_search() {
    let row = |first: char, last: char| format!("{first}{}{last}", "#".repeat(300));
    let mut rows = vec![row('.', '.'); 50];
    rows[0] = row('S', 'E');
    let world = World::new(Grid::from_rows(rows).unwrap(), &Rules::walls(0)).unwrap();
    let mut solver = Solver::new();
    let shortfall = settled(solver.shortfall(&world, &world.query().unwrap()).unwrap()).flatten();
    assert_eq!(shortfall.map(|shortfall| shortfall.need), Some(300));
    assert!(solver.stats().work < 2 * 50 * 300, "{:?}", solver.stats());
}

#[test]
fn the_general_engine_needs_just_that_much_on_larger_maps() {
    let mut shortfalls = 0;
    for seed in seeds(60) {
        let mut dice = Dice::new(seed);
        let mut scene = walls(0);
        scene.kind('2').spend = amount(BREAKS, 2);
        let shape = (dice.pick(&[20, 45, 130]), dice.pick(&[20, 45]));
        dice.scatter(&mut scene, shape, |symbol| if matches!(symbol, '.' | '#') { 40 } else { 8 });
        scene.max_cost = dice.chance(30).then(|| dice.roll(20, 90) as u32);
        let world = scene.world();
        let query = scene.query();
        let has_route =
            |breaks| solve(&mut forced("labels"), &world, &query.clone().set("breaks", breaks)).unwrap().is_some();
        if let Some(Some(shortfall)) = settled(Solver::new().shortfall(&world, &query).unwrap()) {
            assert!(has_route(shortfall.need) && !has_route(shortfall.need - 1), "{scene:?}");
            shortfalls += 1;
        }
    }
    assert!(shortfalls >= 20, "{shortfalls}");
}
