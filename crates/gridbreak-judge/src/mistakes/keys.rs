//! The breadth-first search over sets of keys, with one mistake in it.

use std::collections::{HashSet, VecDeque};

use crate::mistakes::board::Board;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;

/// A bit for each resource.
type Keys = u64;

/// The moves to a goal, as the model counts them.
pub(super) fn search(model: Model, board: &Board<'_>) -> Option<i64> {
    let cells = || board.size.cells().map(|cell| board.tile(cell));
    let given: Vec<Keys> = cells().map(|tile| keys_named(board, tile.gives())).collect();
    let needed: Vec<Keys> =
        cells().map(|tile| keys_named(board, tile.get_needs().keys().map(String::as_str))).collect();
    let goal_needs = board.rules.get_goal_needs().iter().filter(|&(_, &amount)| amount > 0);
    let needed_at_goal = keys_named(board, goal_needs.map(|(name, _)| name.as_str()));
    let layer = |keys: Keys| match model.mistake {
        Mistake::OneVisitedFlag => 0,
        Mistake::LayerForEachKeyCount => keys.count_ones().into(),
        _ => keys,
    };

    let start = *board.starts.first()?;
    let mut visited = HashSet::from([(start, 0)]);
    let mut queue = VecDeque::from([(start, 0, 0)]);
    let mut found_by_anyone: Keys = 0;
    while let Some((cell, own_keys, moves)) = queue.pop_front() {
        let keys = if model.mistake == Mistake::KeysSharedByAll { found_by_anyone } else { own_keys };
        if board.is_goal(cell) && needed_at_goal & !keys == 0 {
            return Some(moves);
        }
        for next in model.neighbors(cell, board.size).filter(|&next| board.is_open(next)) {
            let index = board.size.index(next);
            let is_too_early =
                model.mistake == Mistake::GoalBlocksTheWay && board.is_goal(next) && needed_at_goal & !keys != 0;
            if needed[index] & !keys != 0 || is_too_early {
                continue;
            }
            let used_up = if model.mistake == Mistake::DoorsUseUpKeys { needed[index] } else { 0 };
            let dropped = if model.mistake == Mistake::KeysToggle { keys & given[index] } else { 0 };
            let next_keys = ((keys & !used_up) | given[index]) & !dropped;
            found_by_anyone |= next_keys;
            if visited.insert((next, layer(next_keys))) {
                queue.push_back((next, next_keys, moves + 1));
            }
        }
    }
    None
}

fn keys_named<'a>(board: &Board<'_>, names: impl Iterator<Item = &'a str>) -> Keys {
    let numbers = names.filter_map(|name| board.rules.get_resources().keys().position(|known| known == name));
    numbers.fold(0, |keys, number| keys | 1 << number)
}
