//! The programs to beat on the judge problems. Each runs as a process of its own, and trusts its input.

use std::collections::VecDeque;
use std::io::Read;

use pathfinding::prelude::astar;

/// A map inside a frame of cells that cost more than any budget.
struct Walls {
    spends: Vec<u8>,
    stride: usize,
    goal: usize,
    budget: u8,
    has_night: bool,
}

pub fn run(rival: &str, problem: &str) {
    let mut text = Vec::new();
    std::io::stdin().read_to_end(&mut text).unwrap();
    if rival == "read" {
        return println!("{}", text.len());
    }
    let (header, body) = text.split_at(text.iter().position(|&byte| byte == b'\n').unwrap());
    let header: Vec<usize> = str::from_utf8(header).unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
    let answer = if problem == "boj-22944" {
        rain(&body[1..], header[0], header[1], header[2])
    } else {
        let stride = header[1] + 1;
        let mut spends = vec![u8::MAX; stride];
        spends.extend(body[1..].iter().map(|&byte| if byte == b'\n' { u8::MAX } else { byte & 1 }));
        let goal = spends.len() - 2;
        spends.resize(spends.len() + stride, u8::MAX);
        let walls = Walls {
            spends,
            stride,
            goal,
            budget: *header.get(2).unwrap_or(&1) as u8,
            has_night: problem == "boj-16933",
        };
        match rival {
            "textbook" => textbook(&walls),
            "tuned" if walls.has_night => tuned::<true>(&walls),
            "tuned" => tuned::<false>(&walls),
            _ => whole_states(&walls),
        }
    };
    println!("{}", answer.map_or(-1, |answer| answer as i64));
}

/// A cell, the budget left, and whether it is night.
type State = (usize, u8, bool);

impl Walls {
    fn steps(&self, (cell, left, is_night): State) -> impl Iterator<Item = State> {
        let then_night = self.has_night && !is_night;
        let enter = move |to: usize| {
            Some((to, left.checked_sub(self.spends[to]).filter(|&rest| !is_night || rest == left)?, then_night))
        };
        let moves = [cell + 1, cell + self.stride, cell - 1, cell - self.stride].into_iter().filter_map(enter);
        moves.chain(is_night.then_some((cell, left, false)))
    }
}

/// A visited flag for every cell, budget and phase.
fn textbook(walls: &Walls) -> Option<usize> {
    let layers = usize::from(walls.budget) + 1;
    let mut seen = vec![false; walls.spends.len() * layers * (1 + usize::from(walls.has_night))];
    let mut queue = VecDeque::from([((walls.stride, walls.budget, false), 1)]);
    while let Some((state, cells)) = queue.pop_front() {
        if state.0 == walls.goal {
            return Some(cells);
        }
        for next @ (cell, left, is_night) in walls.steps(state) {
            let layer = usize::from(is_night) * layers + usize::from(left);
            if !std::mem::replace(&mut seen[layer * walls.spends.len() + cell], true) {
                queue.push_back((next, cells + 1));
            }
        }
    }
    None
}

/// The best budget for each cell, in flat arrays.
fn tuned<const HAS_NIGHT: bool>(walls: &Walls) -> Option<usize> {
    let (spends, stride) = (&walls.spends[..], walls.stride as u32);
    let mut best = vec![0_u8; spends.len()];
    best[walls.stride] = walls.budget + 1;
    let (mut front, mut next, mut cells) = (vec![(stride, walls.budget + 1)], Vec::new(), 1);
    while !front.is_empty() {
        for &(cell, level) in &front {
            if cell as usize == walls.goal {
                return Some(cells);
            }
            let mut must_wait = false;
            for to in [cell + 1, cell + stride, cell - 1, cell - stride] {
                let rest = level.saturating_sub(spends[to as usize]);
                if rest > best[to as usize] && HAS_NIGHT && cells % 2 == 0 && rest < level {
                    must_wait = true;
                } else if rest > best[to as usize] {
                    best[to as usize] = rest;
                    next.push((to, rest));
                }
            }
            if must_wait {
                next.push((cell, level));
            }
        }
        std::mem::swap(&mut front, &mut next);
        next.clear();
        cells += 1;
    }
    None
}

/// The `pathfinding` crate's A*.
fn whole_states(walls: &Walls) -> Option<usize> {
    let ahead = |&(cell, ..): &State| {
        walls.goal / walls.stride - cell / walls.stride + walls.goal % walls.stride - cell % walls.stride
    };
    let steps = |&state: &State| walls.steps(state).map(|next| (next, 1));
    astar(&(walls.stride, walls.budget, false), steps, ahead, |state| state.0 == walls.goal).map(|(_, moves)| moves + 1)
}

/// Breadth-first over cells, with a front of (health, health + umbrella) for each.
fn rain(cells: &[u8], side: usize, health: usize, durability: usize) -> Option<usize> {
    let mut fronts = vec![Vec::new(); cells.len()];
    let mut queue = VecDeque::from([(cells.iter().position(|&cell| cell == b'S')?, health, health, 0)]);
    while let Some((cell, health, total, moves)) = queue.pop_front() {
        for to in [cell + 1, cell + side + 1, cell.wrapping_sub(1), cell.wrapping_sub(side + 1)] {
            let total = match cells.get(to) {
                None | Some(b'\n') => continue,
                Some(b'E') => return Some(moves + 1),
                Some(b'U') => health + durability - 1,
                Some(_) => total - 1,
            };
            let health = health.min(total);
            if health > 0 && !fronts[to].iter().any(|&(other, its_total)| other >= health && its_total >= total) {
                fronts[to].push((health, total));
                queue.push_back((to, health, total, moves + 1));
            }
        }
    }
    None
}
