//! Finds the bands of equal rows and of equal columns in a window, whose middles can be contracted.
//!
//! In a band of equal columns, a move up or down spends the same in every column. A route that leaves the band on
//! the side where it came in can therefore stay in the outermost column, and wait in place of its moves across. A
//! route that crosses the band can make all its moves across in one run, along the cheapest row that it visits. So
//! some best route crosses the middle of each band in a straight line, or not at all. The same then holds for rows.
//!
//! With a clock, moves across may serve as waits. But whole periods of free moves can be shifted to the one run
//! without changing the phase of any other move. Less than a period is then left for each tile that is paid for, so
//! it is enough to keep that many more lines at both sides of the band. The run is along a free line.

use fearless_simd::{Level, dispatch};

use crate::query::limits::Limit;
use crate::search::budget::job::Job;
use crate::search::budget::problem::Budget;
use crate::search::budget::rows::ByteRows;
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};

/// A row or a column of the contracted window.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// The first of the window's lines that it stands for.
    pub first: usize,
    /// How many it stands for. With more than one, it is a *seam*.
    pub length: usize,
}

impl Line {
    pub(super) fn is_seam(self) -> bool {
        self.length > 1
    }
}

pub(super) struct Bands {
    pub rows: Vec<Line>,
    pub cols: Vec<Line>,
}

impl Bands {
    /// Contracts every middle of at least `least_seam` lines. The job's budget must fit in a byte.
    pub(super) fn find(
        budget: &Budget<'_>,
        job: &Job,
        least_seam: usize,
        simd: Level,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let window = job.window;
        // Whether each line differs from the one before it.
        let mut row_differs = vec![true; window.rows];
        let mut col_differs = vec![true; window.cols];
        col_differs[1..].fill(false);

        let source = ByteRows::new(budget, window);
        let mut spends = vec![0; window.cols];
        let mut spends_above = vec![0; window.cols];
        for (row, is_new) in row_differs.iter_mut().enumerate() {
            meter.charge(window.cols / OPERATIONS_PER_WORK)?;
            dispatch!(simd, simd => {
                source.read(simd, row, &mut spends);
                for (differs, (left, right)) in col_differs[1..].iter_mut().zip(spends.iter().zip(&spends[1..])) {
                    *differs |= left != right;
                }
            });
            *is_new = row == 0 || spends != spends_above;
            std::mem::swap(&mut spends, &mut spends_above);
        }
        for end in [job.start].into_iter().chain(job.goal) {
            set_apart(&mut row_differs, end.row - window.top);
            set_apart(&mut col_differs, end.col - window.left);
        }

        let period = budget.gate.map_or(0, <[bool]>::len);
        let margin = 1 + job.amount as usize * period;
        Ok(Self { rows: lines(&row_differs, margin, least_seam), cols: lines(&col_differs, margin, least_seam) })
    }

    pub(super) fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// The cells of the contracted window that lie on a seam. Those on two count twice.
    pub(super) fn seam_area(&self) -> usize {
        let seams = |lines: &[Line]| lines.iter().filter(|line| line.is_seam()).count();
        seams(&self.rows) * self.cols.len() + seams(&self.cols) * self.rows.len()
    }
}

/// Makes a line a band of its own.
fn set_apart(differs: &mut [bool], line: usize) {
    differs[line] = true;
    if let Some(next) = differs.get_mut(line + 1) {
        *next = true;
    }
}

/// Keeps `margin` lines at both sides of each band.
fn lines(differs: &[bool], margin: usize, least_seam: usize) -> Vec<Line> {
    let single = |first| Line { first, length: 1 };
    let mut lines = Vec::new();
    let mut first = 0;
    for band in differs.chunk_by(|_, &next_differs| !next_differs) {
        let end = first + band.len();
        let middle = band.len().saturating_sub(2 * margin);
        if middle >= least_seam {
            lines.extend((first..first + margin).map(single));
            lines.push(Line { first: first + margin, length: middle });
            lines.extend((end - margin..end).map(single));
        } else {
            lines.extend((first..end).map(single));
        }
        first = end;
    }
    lines
}
