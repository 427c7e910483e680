//! The jumps that scans from corners have found, so that a search can look them up.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::jump::{Heading, Jump, Point};

#[derive(Debug)]
pub(crate) struct JumpTable {
    /// Where the scans cut their runs short.
    longest_run: i32,
    scans: FxHashMap<(Point, Heading), Scan>,
    jumps: Vec<Jump>,
}

#[derive(Debug)]
struct Scan {
    jumps: Range<u32>,
    diagonals_walked: i32,
}

impl JumpTable {
    pub(crate) fn new(longest_run: i32) -> Self {
        Self { longest_run, scans: FxHashMap::default(), jumps: Vec::new() }
    }

    /// Keeps what a scan found with no goal on the map.
    pub(crate) fn add(&mut self, from: Point, heading: Heading, jumps: &[Jump], diagonals_walked: usize) {
        let first = self.jumps.len() as u32;
        self.jumps.extend_from_slice(jumps);
        let scan = Scan { jumps: first..self.jumps.len() as u32, diagonals_walked: diagonals_walked as i32 };
        self.scans.insert((from, heading), scan);
    }

    /// The jumps of a scan, and the diagonal moves that it walked.
    #[inline(always)]
    pub(crate) fn look_up(&self, from: Point, heading: Heading, longest_run: i32) -> Option<(&[Jump], i32)> {
        if longest_run != self.longest_run {
            return None;
        }
        let scan = self.scans.get(&(from, heading))?;
        Some((&self.jumps[scan.jumps.start as usize..scan.jumps.end as usize], scan.diagonals_walked))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.scans.capacity() * size_of::<((Point, Heading), Scan)>() + self.jumps.capacity() * size_of::<Jump>()
    }
}
