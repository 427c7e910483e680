//! Finds the jumps from a cell: some diagonal moves, then some straight ones, up to where a route may turn.

use super::goals::Goals;
use crate::world::bitmap::{Bitmap, Block, SIDE};
use crate::world::jump::{Heading, Jump, Point};

/// This many diagonal moves, each with its two straight runs, count as one more unit of work.
const DIAGONALS_PER_WORK: usize = 4;

/// With `EVERY_CORNER`, a jump also ends on the corners where it could not turn, and goals play no part.
pub(super) struct Scanner<'a, const EVERY_CORNER: bool> {
    bitmap: Bitmap<'a>,
    goals: &'a Goals,
    /// A longer run is cut short, as a jump from which the search can go on. A straight one first ends its block.
    pub longest_run: i32,
    /// What the last scan found, and the diagonal moves that it tried.
    pub jumps: &'a mut Vec<Jump>,
    pub diagonals_walked: usize,
}

impl<'a, const EVERY_CORNER: bool> Scanner<'a, EVERY_CORNER> {
    pub(super) fn new(bitmap: Bitmap<'a>, goals: &'a Goals, longest_run: i32, jumps: &'a mut Vec<Jump>) -> Self {
        Self { bitmap, goals, longest_run, jumps, diagonals_walked: 0 }
    }

    /// Finds the jumps worth taking from an open cell that was entered with `heading`. Returns the work done.
    pub(super) fn scan(&mut self, from: Point, heading: Heading) -> usize {
        self.jumps.clear();
        self.diagonals_walked = 0;
        // Each arm is compiled for its own heading.
        match (heading.rows, heading.cols) {
            (0, 0) => self.scan_all_around(from),
            (0, 1) => self.scan_after_straight(from, Heading::new(0, 1)),
            (0, _) => self.scan_after_straight(from, Heading::new(0, -1)),
            (1, 0) => self.scan_after_straight(from, Heading::new(1, 0)),
            (_, 0) => self.scan_after_straight(from, Heading::new(-1, 0)),
            _ => self.scan_after_diagonal(from, heading),
        }
        1 + self.diagonals_walked / DIAGONALS_PER_WORK
    }

    fn scan_all_around(&mut self, from: Point) {
        let block = self.bitmap.block(from.row, from.col);
        let can_go_across = [-1, 1].map(|cols| self.run(block, from, Heading::new(0, cols), 0));
        for rows in [-1, 1] {
            if self.run(block, from, Heading::new(rows, 0), 0) {
                for (cols, _) in [-1, 1].into_iter().zip(can_go_across).filter(|&(_, can_go)| can_go) {
                    self.walk(from, Heading::new(rows, cols));
                }
            }
        }
    }

    #[inline(always)]
    fn scan_after_straight(&mut self, from: Point, heading: Heading) {
        let block = self.bitmap.block(from.row, from.col);
        let can_go_on = self.run(block, from, heading, 0);
        self.scan_side(block, from, heading, Heading::new(heading.cols, heading.rows), can_go_on);
        self.scan_side(block, from, heading, Heading::new(-heading.cols, -heading.rows), can_go_on);
    }

    /// A route turns to a side only if a wall beside the last cell kept it from turning sooner.
    #[inline(always)]
    fn scan_side(&mut self, block: &'a Block, from: Point, heading: Heading, side: Heading, can_go_on: bool) {
        let beside_last = from.moved(heading, -1).moved(side, 1);
        if self.bitmap.is_wall(beside_last.row, beside_last.col) && self.run(block, from, side, 0) && can_go_on {
            self.walk(from, Heading::new(heading.rows + side.rows, heading.cols + side.cols));
        }
    }

    fn scan_after_diagonal(&mut self, from: Point, heading: Heading) {
        if self.run_both_ways(self.bitmap.block(from.row, from.col), from, heading, 0) {
            self.walk(from, heading);
        }
    }

    /// Walks a diagonal, with two straight runs from each cell. Both cells beside its first move must be open.
    #[inline(always)]
    fn walk(&mut self, from: Point, heading: Heading) {
        match (heading.rows > 0, heading.cols > 0) {
            (true, true) => self.walk_toward::<1, 1>(from),
            (true, false) => self.walk_toward::<1, -1>(from),
            (false, true) => self.walk_toward::<-1, 1>(from),
            (false, false) => self.walk_toward::<-1, -1>(from),
        }
    }

    #[inline(never)]
    fn walk_toward<const ROWS: i8, const COLS: i8>(&mut self, mut at: Point) {
        let heading = Heading::new(ROWS, COLS);
        let mut diagonals = 0;
        loop {
            at = at.moved(heading, 1);
            diagonals += 1;
            let block = self.bitmap.block(at.row, at.col);
            if block.is_wall(at.row, at.col) {
                break;
            }
            let is_stop = if EVERY_CORNER { block.is_corner(at.row, at.col) } else { self.goals.contains(at) };
            if is_stop || i32::from(diagonals) >= self.longest_run {
                self.jumps.push(Jump { to: at, heading, diagonals, straights: 0 });
                break;
            }
            if !self.run_both_ways(block, at, heading, diagonals) {
                break;
            }
        }
        self.diagonals_walked += usize::from(diagonals);
    }

    /// Runs along both parts of a diagonal heading. Says whether both begin with an open cell.
    #[inline(always)]
    fn run_both_ways(&mut self, block: &'a Block, from: Point, heading: Heading, diagonals: u16) -> bool {
        let can_go_vertically = self.run(block, from, Heading::new(heading.rows, 0), diagonals);
        let can_go_horizontally = self.run(block, from, Heading::new(0, heading.cols), diagonals);
        can_go_vertically && can_go_horizontally
    }

    /// Adds the jump at the end of a straight run, unless that is a dead end. Says whether its first cell is open.
    /// `block` is the one that holds `from`.
    #[inline(always)]
    fn run(&mut self, block: &'a Block, from: Point, heading: Heading, diagonals: u16) -> bool {
        let (mut straights, mut is_dead_end) = self.measure_run(block, from, heading);
        if !EVERY_CORNER
            && let Some(to_goal) = self.goals.moves_to_next(from, heading)
            && to_goal <= straights
        {
            straights = to_goal;
            is_dead_end = false;
        }
        // Dead ends come at random, so to take one back is faster than to branch.
        let kept = self.jumps.len() + usize::from(!is_dead_end);
        self.jumps.push(Jump { to: from.moved(heading, straights), heading, diagonals, straights: straights as u16 });
        self.jumps.truncate(kept);
        straights > 0
    }

    /// The moves of a straight run, and whether a wall ends it. It reads one line of each block that it enters.
    #[inline(always)]
    fn measure_run(&self, mut block: &'a Block, from: Point, heading: Heading) -> (i32, bool) {
        let is_along_row = heading.rows == 0;
        let is_forward = heading.rows + heading.cols > 0;
        let (line_number, position) = if is_along_row { (from.row, from.col) } else { (from.col, from.row) };
        let own_bit = position & (SIDE - 1);
        let mut ahead = if is_forward { !1 << own_bit } else { (1 << own_bit) - 1 };
        // The moves to the first cell of the block, which in the first block lies behind.
        let mut to_block = if is_forward { -own_bit } else { own_bit - (SIDE - 1) };
        loop {
            let lines = if is_along_row { &block.rows } else { &block.cols };
            let line = &lines[(line_number & (SIDE - 1)) as usize];
            let corners = match (EVERY_CORNER, is_forward) {
                (true, _) => line.forward_corners | line.backward_corners,
                (false, true) => line.forward_corners,
                (false, false) => line.backward_corners,
            };
            let stops = (line.walls | corners) & ahead;
            if stops != 0 {
                let into_block = if is_forward { stops.trailing_zeros() } else { stops.leading_zeros() };
                let bit = if is_forward { into_block } else { u64::BITS - 1 - into_block };
                let is_wall = line.walls >> bit & 1 == 1;
                return (to_block + into_block as i32 - i32::from(is_wall), is_wall);
            }
            to_block += SIDE;
            if to_block > self.longest_run {
                return (to_block - 1, false);
            }
            let first = from.moved(heading, to_block);
            block = self.bitmap.block(first.row, first.col);
            ahead = u64::MAX;
        }
    }
}
