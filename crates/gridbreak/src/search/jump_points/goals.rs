//! Finds the goals that a run would pass.

use crate::world::jump::{Heading, Point};

pub(super) struct Goals {
    by_rows: Lines,
    by_cols: Lines,
}

/// The goals by their rows, or by their columns.
#[derive(Default)]
struct Lines {
    /// A bit for each line that has a goal, modulo 64. Most runs end their look here.
    filter: u64,
    /// Each goal's line and its position along that, in order.
    places: Vec<(i32, i32)>,
}

impl Goals {
    pub(super) fn new(goals: impl Iterator<Item = Point>) -> Self {
        let mut by_rows = Lines::default();
        let mut by_cols = Lines::default();
        for Point { row, col } in goals {
            by_rows.add(row, col);
            by_cols.add(col, row);
        }
        by_rows.places.sort_unstable();
        by_cols.places.sort_unstable();
        Self { by_rows, by_cols }
    }

    pub(super) fn none() -> Self {
        Self::new(std::iter::empty())
    }

    #[inline(always)]
    pub(super) fn contains(&self, Point { row, col }: Point) -> bool {
        self.by_rows.may_have(row) && self.by_cols.may_have(col) && self.by_rows.has(row, col)
    }

    /// The moves to the next goal in a straight heading, walls aside.
    #[inline(always)]
    pub(super) fn moves_to_next(&self, from: Point, heading: Heading) -> Option<i32> {
        let (lines, line, position) =
            if heading.rows == 0 { (&self.by_rows, from.row, from.col) } else { (&self.by_cols, from.col, from.row) };
        if lines.may_have(line) { lines.moves_to_next(line, position, heading.rows + heading.cols > 0) } else { None }
    }
}

impl Lines {
    fn add(&mut self, line: i32, position: i32) {
        self.filter |= 1 << (line as u32 % u64::BITS);
        self.places.push((line, position));
    }

    #[inline(always)]
    fn may_have(&self, line: i32) -> bool {
        self.filter >> (line as u32 % u64::BITS) & 1 == 1
    }

    #[cold]
    fn has(&self, line: i32, position: i32) -> bool {
        self.places.binary_search(&(line, position)).is_ok()
    }

    #[cold]
    fn moves_to_next(&self, line: i32, position: i32, is_forward: bool) -> Option<i32> {
        let at = if is_forward {
            self.places.partition_point(|&place| place <= (line, position))
        } else {
            self.places.partition_point(|&place| place < (line, position)).checked_sub(1)?
        };
        let &(goal_line, goal_position) = self.places.get(at)?;
        (goal_line == line).then_some((goal_position - position).abs())
    }
}
