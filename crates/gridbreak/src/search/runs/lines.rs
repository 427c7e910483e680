//! The graph of cells and headings for short runs among four neighbors, with all lengths of a run in one vector.
//!
//! The costs of each heading lie along its lines, so the cells where a run can end are side by side. What the run
//! costs to each is a difference of sums along the line, in which a cell that cannot be entered counts for more than
//! any run. Where the traveler cannot turn back, opposite headings have the same future and share their costs.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::course::{Course, CourseGraph, is_vertical};
use crate::query::limits::Limit;
use crate::search::answer::UNREACHED;
use crate::search::buckets::Graph;
use crate::search::meter::Meter;
use crate::search::raster::neighbors::{STRAIGHT_SIDES, opposite};

const LANES: usize = 8;
/// These keep a run over barred cells, and then a total, within 32 bits.
const LONGEST_RUN: usize = 64;
const DEAREST_MOVE: u64 = 1 << 16;
const BARRED: u32 = 1 << 23;
const EXACT_BELOW: u32 = 1 << 31;

/// For each set of lanes, their numbers in a row.
static PACKED_LANES: [[u32; LANES]; 1 << LANES] = packed_lanes();

const fn packed_lanes() -> [[u32; LANES]; 1 << LANES] {
    let mut table = [[0; LANES]; 1 << LANES];
    let mut entry = 0;
    while entry < table.len() * LANES {
        let (lanes, lane) = (entry / LANES, entry % LANES);
        if lanes >> lane & 1 == 1 {
            table[lanes][(lanes % (1 << lane)).count_ones() as usize] = lane as u32;
        }
        entry += 1;
    }
    table
}

/// A run that can follow those of a plane, as offsets from the place where it begins.
#[derive(Clone, Copy)]
struct Turn {
    cost: u32,
    is_reversal: bool,
    /// To the first of the states where it can end, and to the sum for that state.
    to_first_state: usize,
    to_first_sum: usize,
    /// To the sum that those are measured from.
    to_own_sum: usize,
    /// All ones for a run toward lower places, whose differences are negative.
    sign: u32,
}

/// The costs of one heading, or of two opposite ones.
struct Plane {
    /// From a line to the next, along its own axis and along the other.
    strides: [u32; 2],
    turns: Vec<Turn>,
}

pub(super) struct Lines<'a> {
    course: &'a Course<'a>,
    /// The rows end to end with barred cells between them, and then the columns, each as large as a plane. A place
    /// holds the sum of the costs of those before it, which may wrap.
    sums: Vec<u32>,
    /// Of the rows, and of the columns.
    strides: [usize; 2],
    /// The barred cells before each line.
    margin: usize,
    planes: Vec<Plane>,
    plane_size: usize,
    planes_by_side: [usize; 8],
    costs: Vec<u32>,
    /// The least cost that is too much.
    ceiling: u32,
    simd: Level,
}

impl<'a> Lines<'a> {
    pub(super) fn applies(course: &Course<'_>) -> bool {
        // Backward, a run could end on a barred cell off the map, which has no place on the other axis.
        course.is_forward()
            && course.sides().eq(STRAIGHT_SIDES)
            && course.max_run <= LONGEST_RUN
            && course.tariff.dearest <= DEAREST_MOVE
    }

    /// With room for every heading, and for the sums.
    pub(super) fn bytes_for(course: &Course<'_>) -> usize {
        let grid = &course.space.world.grid;
        let margin = course.max_run + LANES;
        (STRAIGHT_SIDES.len() + 2) * (grid.rows() + margin + 1) * (grid.cols() + margin + 1) * size_of::<u32>()
    }

    pub(super) fn new(course: &'a Course<'a>, max_cost: u64, simd: Level) -> Self {
        let margin = course.max_run + LANES;
        let grid = &course.space.world.grid;
        let strides = [grid.cols() + margin, grid.rows() + margin];
        let plane_size = margin + (grid.rows() * strides[0]).max(grid.cols() * strides[1]) + 1;
        let may_turn_back = course.sides().any(|side| course.turn_costs[side][opposite(side)].is_some());
        let headings = &STRAIGHT_SIDES[..if may_turn_back { 4 } else { 2 }];
        let mut planes_by_side = [0; 8];
        for (plane, &side) in headings.iter().enumerate() {
            planes_by_side[side] = plane;
            if !may_turn_back {
                planes_by_side[opposite(side)] = plane;
            }
        }
        let turn = |heading: usize, side: usize| {
            let ascends = side > opposite(side);
            let first = if ascends { margin + course.min_run } else { margin - course.max_run };
            let sums = usize::from(is_vertical(side)) * plane_size + usize::from(ascends);
            Some(Turn {
                cost: course.turn_costs[heading][side]? as u32,
                is_reversal: side == opposite(heading),
                to_first_state: planes_by_side[side] * plane_size + first,
                to_first_sum: sums + first,
                to_own_sum: sums + margin,
                sign: if ascends { 0 } else { u32::MAX },
            })
        };
        let plane = |&heading: &usize| Plane {
            strides: [is_vertical(heading), !is_vertical(heading)].map(|axis| strides[usize::from(axis)] as u32),
            turns: course.sides().filter_map(|side| turn(heading, side)).collect(),
        };
        Self {
            course,
            sums: sums(course, margin, strides, plane_size),
            strides,
            margin,
            planes: headings.iter().map(plane).collect(),
            plane_size,
            planes_by_side,
            costs: vec![u32::MAX; headings.len() * plane_size],
            ceiling: max_cost.min(u64::from(u32::MAX - 1)) as u32 + 1,
            simd,
        }
    }

    fn state(&self, cell: usize, side: usize) -> usize {
        let cols = self.course.neighbors.cols;
        let (row, col) = (cell / cols, cell % cols);
        let place = if is_vertical(side) { col * self.strides[1] + row } else { row * self.strides[0] + col };
        self.planes_by_side[side] * self.plane_size + self.margin + place
    }

    #[inline(always)]
    fn expand_each<S: Simd>(&mut self, simd: S, states: &[u32], improved: &mut [u32]) -> usize {
        let Course { min_run, max_run, .. } = *self.course;
        let ends = max_run + 1 - min_run;
        let (plane_size, margin) = (self.plane_size as u32, self.margin as u32);
        let (planes, sums, costs) = (self.planes.as_slice(), self.sums.as_slice(), self.costs.as_mut_slice());
        let ceiling = u32x8::splat(simd, self.ceiling);
        let mut count = 0;
        // Nearly always one round, so it is the outer loop.
        for done in (0..ends).step_by(LANES) {
            let is_end = u32x8::from_fn(simd, |lane| (done + lane) as u32).simd_lt(ends as u32);
            for &state in states {
                let Plane { strides: [own_stride, other_stride], turns } = &planes[(state / plane_size) as usize];
                let own_place = state % plane_size - margin;
                let other_place = own_place % own_stride * other_stride + own_place / own_stride;
                let cost = costs[state as usize].min(EXACT_BELOW);
                for turn in turns {
                    let place = if turn.is_reversal { own_place } else { other_place } as usize;
                    let first_sum = place + turn.to_first_sum + done;
                    let differences =
                        u32x8::from_slice(simd, &sums[first_sum..first_sum + LANES]) - sums[place + turn.to_own_sum];
                    let run_costs = (differences ^ turn.sign) - turn.sign;

                    let first_state = place + turn.to_first_state + done;
                    let line = &mut costs[first_state..first_state + LANES];
                    let known = u32x8::from_slice(simd, line);
                    let offers = run_costs + (cost + turn.cost);
                    let is_better = is_end & run_costs.simd_lt(BARRED) & offers.simd_lt(known.min(ceiling));
                    is_better.select(offers, known).store_slice(line);

                    let better_lanes = is_better.to_bitmask() as u8;
                    let better_states =
                        u32x8::load_array_ref(simd, &PACKED_LANES[usize::from(better_lanes)]) + first_state as u32;
                    better_states.store_slice(&mut improved[count..count + LANES]);
                    count += better_lanes.count_ones() as usize;
                }
            }
        }
        count
    }
}

fn sums(course: &Course<'_>, margin: usize, strides: [usize; 2], plane_size: usize) -> Vec<u32> {
    let grid = &course.space.world.grid;
    let mut sums = vec![BARRED; 2 * plane_size];
    let (rows, cols) = sums.split_at_mut(plane_size);
    course.write_entry_costs(&mut rows[margin..], strides[0]);
    for (col, line) in cols[margin..].chunks_mut(strides[1]).take(grid.cols()).enumerate() {
        for (place, &cost) in line[..grid.rows()].iter_mut().zip(rows[margin + col..].iter().step_by(strides[0])) {
            *place = cost;
        }
    }
    let mut sum: u32 = 0;
    for place in &mut sums {
        sum = sum.wrapping_add(std::mem::replace(place, sum));
    }
    sums
}

impl CourseGraph for Lines<'_> {
    fn exact_below(&self) -> u64 {
        EXACT_BELOW.into()
    }

    fn start(&mut self, meter: &mut Meter<'_>) -> Result<Vec<u32>, Limit> {
        let course = self.course;
        let mut seeds = Vec::new();
        course.ends_of_first_runs(meter, |cell, side, cost| {
            let state = self.state(cell, side);
            let known = self.costs[state];
            if cost < self.ceiling.min(known).into() {
                self.costs[state] = cost as u32;
                seeds.extend((known == u32::MAX).then_some(state as u32));
            }
        })?;
        Ok(seeds)
    }

    fn cost_on(&self, cell: usize, side: usize) -> u64 {
        self.cost(self.state(cell, side) as u32)
    }
}

impl Graph for Lines<'_> {
    fn state_count(&self) -> usize {
        self.costs.len()
    }

    #[inline(always)]
    fn cost(&self, state: u32) -> u64 {
        let cost = self.costs[state as usize];
        if cost == u32::MAX { UNREACHED } else { cost.into() }
    }

    fn best_total(&self) -> u64 {
        self.course.best_goal(|cell, side| self.cost_on(cell, side)).0
    }

    fn most_children(&self) -> usize {
        STRAIGHT_SIDES.len() * self.margin
    }

    fn expand(&mut self, states: &[u32], improved: &mut [u32]) -> usize {
        dispatch!(self.simd, simd => self.expand_each(simd, states, improved))
    }

    fn bytes(&self) -> usize {
        size_of_val(self.costs.as_slice()) + size_of_val(self.sums.as_slice())
    }
}
