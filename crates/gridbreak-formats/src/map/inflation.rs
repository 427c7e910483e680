//! A cost that falls with the distance from obstacles, as the inflation layer of Nav2 has it.
//!
//! Nav2 gives a cell a cost from 0 to 252 by the distance between its center and that of the nearest obstacle. Its Smac
//! planners multiply the length of a move by one plus a share of that, and so does the factor here.

use gridbreak::World;

use super::obstacles::{NO_OBSTACLE, is_obstacle, vertical_gaps};
use super::tiles::UNKNOWN;
use crate::error::Error;

pub(crate) const USUAL_TRAVEL_MULTIPLIER: f64 = 2.0;
const USUAL_SCALING_PER_METER: f64 = 10.0;
/// The same on the usual cells of 5 cm.
const USUAL_SCALING_PER_CELL: f64 = 0.5;
const HIGHEST_COST: f64 = 252.0;
/// In cells. 0.55 / 0.05 must not come out a hair above 11.
const ROUNDING_SLACK: f64 = 1e-9;

/// `None` stands for the default.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Inflation {
    pub radius: Option<f64>,
    pub scaling_factor: Option<f64>,
    pub travel_multiplier: Option<f64>,
}

impl Inflation {
    pub(super) fn check(self) -> Result<(), Error> {
        let Self { radius, scaling_factor, travel_multiplier } = self;
        let settings = [
            ("inflation radius", radius),
            ("cost scaling factor", scaling_factor),
            ("cost travel multiplier", travel_multiplier),
        ];
        for (name, value) in settings {
            let Some(value) = value else { continue };
            if !value.is_finite() || value < 0.0 {
                return Err(Error::new(format!("the {name} is {value}, but it must be 0 or more")));
            }
            if radius.is_none() {
                return Err(Error::new(format!("the {name} does nothing without an inflation radius")));
            }
        }
        Ok(())
    }

    /// The factor of each cell, row by row. Lengths are in meters if a cell has a size in those, and in cells if not.
    pub(super) fn factors(self, world: &World, body_radius: f64, cell_meters: Option<f64>) -> Vec<f64> {
        let cell_size = cell_meters.unwrap_or(1.0);
        let usual_scaling = if cell_meters.is_some() { USUAL_SCALING_PER_METER } else { USUAL_SCALING_PER_CELL };
        let scaling = self.scaling_factor.unwrap_or(usual_scaling);
        let multiplier = self.travel_multiplier.unwrap_or(USUAL_TRAVEL_MULTIPLIER);
        // Nav2 rounds the radius up to whole cells, and each cost down to a whole number.
        let reach = (self.radius.unwrap_or(0.0) / cell_size - ROUNDING_SLACK).ceil();
        let factor_at = |squared_distance: f64| {
            if squared_distance == 0.0 || squared_distance > reach * reach {
                return 1.0;
            }
            let beyond_body = (squared_distance.sqrt() * cell_size - body_radius).max(0.0);
            1.0 + multiplier * (HIGHEST_COST * (-scaling * beyond_body).exp()).floor() / HIGHEST_COST
        };

        let gaps = vertical_gaps(world, |tile| tile != UNKNOWN && is_obstacle(world, tile));
        let mut factors = Vec::with_capacity(gaps.len());
        for row in gaps.chunks(world.grid().cols()) {
            factors.extend(squared_distances(row).map(factor_at));
        }
        factors
    }
}

/// An obstacle, as seen from one row.
#[derive(Clone, Copy)]
struct Obstacle {
    col: f64,
    squared_gap: f64,
    /// The column from which it is nearer than those to its left.
    nearest_from: f64,
}

/// For each cell of a row, the squared distance to the nearest obstacle, or infinity.
fn squared_distances(gaps: &[u32]) -> impl Iterator<Item = f64> {
    // Those that are the nearest to some part of the row, from left to right.
    let mut nearest: Vec<Obstacle> = Vec::new();
    for (col, &gap) in gaps.iter().enumerate().filter(|&(_, &gap)| gap != NO_OBSTACLE) {
        let mut new =
            Obstacle { col: col as f64, squared_gap: f64::from(gap).powi(2), nearest_from: f64::NEG_INFINITY };
        while let Some(last) = nearest.last() {
            new.nearest_from =
                new.col.midpoint(last.col) + (new.squared_gap - last.squared_gap) / (2.0 * (new.col - last.col));
            if new.nearest_from > last.nearest_from {
                break;
            }
            nearest.pop();
        }
        nearest.push(new);
    }

    let mut current = 0;
    (0..gaps.len()).map(move |col| {
        while nearest.get(current + 1).is_some_and(|next| next.nearest_from < col as f64) {
            current += 1;
        }
        nearest
            .get(current)
            .map_or(f64::INFINITY, |obstacle| (col as f64 - obstacle.col).powi(2) + obstacle.squared_gap)
    })
}
