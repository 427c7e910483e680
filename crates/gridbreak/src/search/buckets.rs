//! Dijkstra's algorithm with buckets of costs in place of an exact order, for graphs whose states are numbers.
//!
//! The states of the cheapest bucket are expanded together, in any order, and one that gets cheaper is queued again.
//! So once a bucket is empty, every cost below its end is final, whatever its width. A bucket no wider than the
//! cheapest edge expands nothing twice, but may hold too few states to pay for itself. The width follows what the
//! search meets: it grows while buckets are small, and shrinks when work is repeated.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::answer::{Stop, UNREACHED};
use super::meter::Meter;

/// The buckets ahead of the current one. Dearer states wait in a heap.
const RING: usize = 256;
/// States are expanded in groups of this many, so that what they improve is still in the cache when it is queued.
const GROUP: usize = 64;
/// A bucket with fewer states spends too much of its time on starting and ending loops.
const AMPLE_BUCKET: usize = 128;
/// Buckets narrow if more than one expansion in this many is a repeat, and may widen below one in `FEW_REPEATS`.
const MANY_REPEATS: usize = 4;
const FEW_REPEATS: usize = 32;
/// The width is reviewed after this many expansions, and one more for each state that would have to be refiled.
const LEAST_REVIEW_PERIOD: usize = 128;
const MOST_WIDTH_BITS: u32 = 50;
const MOST_BITS_FOR_SEEDS: u32 = 3;
/// This many states take about as long as one label.
const STATES_PER_WORK: usize = 4;

pub(super) trait Graph {
    fn state_count(&self) -> usize;

    /// The least cost found so far, or `UNREACHED`.
    fn cost(&self, state: u32) -> u64;

    /// The cost of the cheapest complete route so far, or `UNREACHED`. Nothing dearer is explored.
    fn best_total(&self) -> u64;

    /// The room that `expand` needs in `improved` for each state.
    fn most_children(&self) -> usize;

    /// How many plain states one takes as long as.
    fn work_per_state(&self) -> usize {
        1
    }

    /// Offers each state's cost to its neighbors. Lists those that got cheaper, and returns their count.
    fn expand(&mut self, states: &[u32], improved: &mut [u32]) -> usize;

    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// Every cost below the graph's best total is final, and so is that total.
    Settled,
    /// The costs grew beyond what the graph can hold.
    TooDear,
}

struct Buckets {
    /// A bucket spans two to the power of this.
    width_bits: u32,
    least_width_bits: u32,
    /// The number of the bucket being emptied, counted from a cost of 0.
    current: u64,
    ring: Box<[Vec<u32>; RING]>,
    in_ring: usize,
    far: BinaryHeap<Reverse<(u64, u32)>>,
    /// A bit for each state that has been expanded at its present cost.
    expanded: Vec<u64>,
    tally: Tally,
}

/// What has happened since the width was last reviewed.
#[derive(Default)]
struct Tally {
    expansions: usize,
    repeats: usize,
    buckets: usize,
}

/// Runs a search from `seeds`, which have their costs already. A stop has a lower bound on the best total.
///
/// The graph's costs must be exact below `exact_below`, and none that is not may read as less.
pub(super) fn settle(
    graph: &mut impl Graph,
    seeds: &[u32],
    least_edge: u64,
    exact_below: u64,
    meter: &mut Meter<'_>,
) -> Result<Ending, Stop> {
    let mut buckets = Buckets::new(graph.state_count(), least_edge);
    buckets.file_seeds(seeds, graph);
    let mut batch = Vec::new();
    let mut improved = vec![0; GROUP * graph.most_children()];
    while let Some(floor) = buckets.take_cheapest(&mut batch) {
        let best_total = graph.best_total();
        if floor >= best_total {
            break;
        }
        if floor >= exact_below {
            return Ok(Ending::TooDear);
        }
        let stop = |limit| Stop::at(limit, floor);
        for group in batch.chunks(GROUP) {
            meter.charge((group.len() * graph.work_per_state()).div_ceil(STATES_PER_WORK)).map_err(stop)?;
            let count = graph.expand(group, &mut improved);
            buckets.queue(&improved[..count], graph, best_total);
        }
        if buckets.is_due_for_review() {
            meter.hold(graph.bytes() + buckets.bytes()).map_err(stop)?;
            buckets.review_width(graph);
        }
    }
    Ok(ending(graph, exact_below))
}

/// As `settle`, where all edges weigh the same and all seeds cost the same. Each bucket then fills only the next.
pub(super) fn settle_breadth_first(
    graph: &mut impl Graph,
    seeds: &[u32],
    exact_below: u64,
    meter: &mut Meter<'_>,
) -> Result<Ending, Stop> {
    let room_for_group = GROUP * graph.most_children();
    // Both are longer than the states that they hold.
    let (mut level, mut next_level) = (seeds.to_vec(), Vec::new());
    let mut count = seeds.len();
    while count > 0 {
        let cost = graph.cost(level[0]);
        if cost >= graph.best_total() {
            break;
        }
        if cost >= exact_below {
            return Ok(Ending::TooDear);
        }
        for group in level[..std::mem::take(&mut count)].chunks(GROUP) {
            meter.charge(group.len().div_ceil(STATES_PER_WORK)).map_err(|limit| Stop::at(limit, cost))?;
            if next_level.len() < count + room_for_group {
                next_level.resize(count + room_for_group, 0);
            }
            count += graph.expand(group, &mut next_level[count..]);
        }
        std::mem::swap(&mut level, &mut next_level);
    }
    Ok(ending(graph, exact_below))
}

fn ending(graph: &impl Graph, exact_below: u64) -> Ending {
    let is_exact = graph.best_total() < exact_below || graph.best_total() == UNREACHED;
    if is_exact { Ending::Settled } else { Ending::TooDear }
}

impl Buckets {
    fn new(states: usize, least_edge: u64) -> Self {
        let width_bits = least_edge.max(1).ilog2().min(MOST_WIDTH_BITS);
        Self {
            width_bits,
            least_width_bits: width_bits,
            current: 0,
            ring: Box::new([const { Vec::new() }; RING]),
            in_ring: 0,
            far: BinaryHeap::new(),
            expanded: vec![0; states.div_ceil(u64::BITS as usize)],
            tally: Tally::default(),
        }
    }

    /// Many seeds at many costs, as in a flee map, would crowd the heap. Somewhat wider buckets keep them out of it.
    fn file_seeds(&mut self, seeds: &[u32], graph: &impl Graph) {
        let costs = seeds.iter().map(|&seed| graph.cost(seed));
        let least = costs.clone().min().unwrap_or(0);
        let span = costs.max().unwrap_or(0) - least;
        let bits_to_fit = (2 * span / RING as u64).max(1).ilog2();
        self.width_bits = bits_to_fit.clamp(self.width_bits, self.width_bits + MOST_BITS_FOR_SEEDS);
        self.current = least >> self.width_bits;
        for &seed in seeds {
            self.file(seed, graph.cost(seed));
        }
    }

    /// The cost must not be below the current bucket.
    fn file(&mut self, state: u32, cost: u64) {
        let number = cost >> self.width_bits;
        if number - self.current < RING as u64 {
            self.ring[number as usize % RING].push(state);
            self.in_ring += 1;
        } else {
            self.far.push(Reverse((cost, state)));
        }
    }

    #[inline(always)]
    fn queue(&mut self, improved: &[u32], graph: &impl Graph, best_total: u64) {
        // Kept in locals, since the compiler cannot tell that a push leaves them alone.
        let Self { width_bits, current, .. } = *self;
        let expanded = self.expanded.as_mut_slice();
        let ring = &mut *self.ring;
        let mut repeats = 0;
        let mut in_ring = self.in_ring;
        for &state in improved {
            let (word, bit) = place_of(state);
            repeats += usize::from(expanded[word] & bit != 0);
            expanded[word] &= !bit;
            let cost = graph.cost(state);
            let number = cost >> width_bits;
            if cost >= best_total {
                continue;
            }
            if number - current < RING as u64 {
                ring[number as usize % RING].push(state);
                in_ring += 1;
            } else {
                self.far.push(Reverse((cost, state)));
            }
        }
        self.in_ring = in_ring;
        self.tally.repeats += repeats;
    }

    /// Fills `batch` from the cheapest bucket, and returns the least cost that the bucket spans.
    #[inline(always)]
    fn take_cheapest(&mut self, batch: &mut Vec<u32>) -> Option<u64> {
        if self.ring[self.current as usize % RING].is_empty() {
            self.move_to_next_bucket()?;
        }
        batch.clear();
        std::mem::swap(batch, &mut self.ring[self.current as usize % RING]);
        self.in_ring -= batch.len();

        // A state is queued once for each improvement, and only the first entry counts. No branch could predict which.
        let (states, expanded) = (batch.as_mut_slice(), self.expanded.as_mut_slice());
        let mut kept = 0;
        for at in 0..states.len() {
            let state = states[at];
            let (word, bit) = place_of(state);
            states[kept] = state;
            kept += usize::from(expanded[word] & bit == 0);
            expanded[word] |= bit;
        }
        batch.truncate(kept);
        self.tally.expansions += kept;
        Some(self.current << self.width_bits)
    }

    fn move_to_next_bucket(&mut self) -> Option<()> {
        if self.in_ring == 0 {
            let Reverse((cheapest, _)) = self.far.peek()?;
            self.current = cheapest >> self.width_bits;
        } else {
            while self.ring[self.current as usize % RING].is_empty() {
                self.current += 1;
            }
        }
        self.tally.buckets += 1;
        self.bring_near();
        Some(())
    }

    /// Moves the states that the ring has come to span out of the heap.
    fn bring_near(&mut self) {
        while let Some(&Reverse((cost, state))) = self.far.peek()
            && (cost >> self.width_bits) - self.current < RING as u64
        {
            self.far.pop();
            self.file(state, cost);
        }
    }

    fn is_due_for_review(&self) -> bool {
        self.tally.expansions >= LEAST_REVIEW_PERIOD + self.in_ring
    }

    fn review_width(&mut self, graph: &impl Graph) {
        let Tally { expansions, repeats, buckets } = std::mem::take(&mut self.tally);
        let mut width_bits = self.width_bits;
        if repeats * MANY_REPEATS > expansions {
            width_bits = width_bits.saturating_sub(1).max(self.least_width_bits);
        } else if repeats * FEW_REPEATS < expansions && buckets * AMPLE_BUCKET > expansions {
            // Where costs are far finer than they need be, doubling alone would take long.
            let doublings = (buckets * AMPLE_BUCKET / expansions).ilog2().div_ceil(2).max(1);
            width_bits = (width_bits + doublings).min(MOST_WIDTH_BITS);
        }
        if width_bits != self.width_bits {
            self.refile(width_bits, graph);
        }
    }

    fn refile(&mut self, width_bits: u32, graph: &impl Graph) {
        let mut waiting = Vec::with_capacity(self.in_ring);
        for ahead in 0..RING {
            waiting.append(&mut self.ring[(self.current as usize).wrapping_add(ahead) % RING]);
        }
        self.in_ring = 0;
        self.current = self.current << self.width_bits >> width_bits;
        self.width_bits = width_bits;
        for state in waiting {
            let (word, bit) = place_of(state);
            if self.expanded[word] & bit == 0 {
                self.file(state, graph.cost(state));
            }
        }
        self.bring_near();
    }

    fn bytes(&self) -> usize {
        self.in_ring * size_of::<u32>() + self.far.len() * size_of::<(u64, u32)>() + size_of_val(&self.expanded[..])
    }
}

/// The word of `Buckets::expanded` that holds a state's bit, and that bit.
#[inline(always)]
fn place_of(state: u32) -> (usize, u64) {
    ((state / u64::BITS) as usize, 1 << (state % u64::BITS))
}
