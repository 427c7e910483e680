//! The one color of a pixel that stands for several cells.

use crate::picture::palette::{self, FLOOR_INDEX, MAPPED_WALL, MARGIN, UNKNOWN};

/// A robot's walls are a cell thick, between a margin and unknown space.
const MAPPED_WALL_WEIGHT: usize = 8;
/// Against ground, which has 1, so that thin things survive.
const USUAL_WEIGHT: usize = 2;

pub(super) struct Ballot {
    /// For each index of the palette.
    weights: Vec<usize>,
    votes: Vec<usize>,
    /// The indexes that have votes.
    candidates: Vec<usize>,
}

impl Ballot {
    pub(super) fn new(colors: usize) -> Self {
        let mut weights = vec![USUAL_WEIGHT; colors];
        for background in [FLOOR_INDEX, MARGIN.index(), UNKNOWN.index()] {
            weights[background] = 1;
        }
        weights[MAPPED_WALL.index()] = MAPPED_WALL_WEIGHT;
        Self { weights, votes: vec![0; colors], candidates: Vec::new() }
    }

    pub(super) fn cast(&mut self, index: usize) {
        if self.votes[index] == 0 {
            self.candidates.push(index);
        }
        self.votes[index] += 1;
    }

    /// Returns the winner, and is ready for the next pixel. The tints of ground stand together, or else ground of
    /// many costs would lose to any one wall.
    pub(super) fn close(&mut self) -> usize {
        self.candidates.sort_unstable_by_key(|&index| (palette::rank_of_ground(index), index));
        let first_ground = self.candidates.partition_point(|&index| palette::rank_of_ground(index).is_none());
        let (others, ground) = self.candidates.split_at(first_ground);
        let ground_votes: usize = ground.iter().map(|&index| self.votes[index]).sum();
        let winner = match others.iter().max_by_key(|&&index| self.score(index)) {
            Some(&index) if self.score(index) >= ground_votes => index,
            _ => self.median(ground),
        };
        for index in self.candidates.drain(..) {
            self.votes[index] = 0;
        }
        winner
    }

    fn score(&self, index: usize) -> usize {
        self.votes[index] * self.weights[index]
    }

    fn median(&self, sorted: &[usize]) -> usize {
        let total: usize = sorted.iter().map(|&index| self.score(index)).sum();
        let mut so_far = 0;
        for &index in sorted {
            so_far += self.score(index);
            if 2 * so_far > total {
                return index;
            }
        }
        FLOOR_INDEX
    }
}
