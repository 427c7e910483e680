//! One resource that is spent and picked up again and again, such as fuel: A* with the best level for each cell.
//!
//! The estimate is the exact cost to a goal with the resource ignored, so the labels of a cell leave the queue in order
//! of cost. A later one then matters only if it holds more than all before it. A label is also dropped if it holds too
//! little to reach a pickup or a goal. Takes two searches of the whole map, and then time by the labels.
//!
//! Other budgets are left out, since they are often ample. That only adds routes, so a best one that keeps within them
//! is optimal. If it does not, the engine declines. So it does if the search is long, since they may cut it short.
//!
//! The first route that it finds is the best. So that a limit still has one to give, a long search now and then lets
//! the general engine dive for one.

use super::answer::{Answer, Stop, UNREACHED, Unanswered};
use super::bounds::field::{BackwardSearch, by_cost};
use super::bounds::tiers::spends_to_relief;
use super::engine::{Engine, NO_ROOM, Request, require};
use super::first_try;
use super::labels;
use super::meter::Meter;
use super::radix::RadixQueue;
use super::raster::arrows::itinerary_along;
use super::raster::neighbors::{Flow, Neighbors, SIDES, is_corner};
use super::raster::weights::gaits;
use super::scratch::Scratch;
use crate::base::hints::large_array;
use crate::query::limits::Limit;
use crate::query::task::Source;
use crate::route::itinerary::Itinerary;
use crate::route::replay::is_legal;
use crate::rules::model::{Stock, TileRule};
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};

pub(super) const ENGINE: Engine = Engine {
    name: "refills",
    reason: "one resource is spent and picked up again",
    supports: FeatureSet::of(&[
        Feature::Hexagons,
        Feature::LargeBody,
        Feature::DiagonalSpend,
        Feature::Diagonals,
        Feature::CutCorners,
        Feature::UnaffordableMoves,
        Feature::CostLayer,
        Feature::TileCosts,
        Feature::Pickups,
        Feature::Needs,
        Feature::SeveralResources,
        Feature::MoveSpend,
        Feature::TileSpend,
        Feature::SpendLayer,
        Feature::AvoidedCells,
        Feature::SeveralGoals,
    ]),
    lays_out_area: true,
    search,
};

/// The two searches and the slots count as this many layouts of a raster.
const LAYOUTS: usize = 3;
/// What a cell takes while the slots are made: its slot, a field, its screen and its sides.
const BYTES_PER_CELL: usize = size_of::<Slot>() + size_of::<u64>() + size_of::<u32>() + 2;
/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const LABELS_PER_MEMORY_CHECK: usize = 1024;
/// In labels. The general engine gets a fraction of that after each turn.
const FIRST_TURN_PER_CELL: usize = 8;
const LEAST_TURN: usize = 1 << 16;
const TURN_GROWTH: usize = 4;

enum Progress {
    Found(u64, Itinerary),
    NoRoute,
    /// A level has grown too large to count.
    TooRich,
    Paused,
}

/// What is known of a cell. A *level* here is what can still be spent, plus one, so that 0 is less than any.
#[derive(Clone, Copy)]
struct Slot {
    /// The least cost to a goal.
    estimate: u64,
    /// The cost and the level of the label that was queued here last.
    queued_cost: u64,
    queued_level: u32,
    /// A label needs a higher level than this: that of the last one expanded, or one too low to get anywhere.
    level_to_beat: u32,
}

/// A label in the queue.
#[derive(Clone, Copy)]
struct Label {
    cell: u32,
    level: u32,
    link: Link,
}

/// All that is kept of a label once it is expanded: its parent's place in the trail, and its side of that parent.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    const SIDE_BITS: u32 = SIDES.len().ilog2();
    /// A search expands far fewer labels between two checks of its memory than are kept back here.
    const MOST_PARENTS: usize = (u32::MAX >> Self::SIDE_BITS) as usize / 2;

    fn new(parent: usize, side: usize) -> Self {
        Self((parent << Self::SIDE_BITS | side) as u32)
    }

    fn parent(self) -> usize {
        (self.0 >> Self::SIDE_BITS) as usize
    }

    fn side(self) -> usize {
        self.0 as usize % SIDES.len()
    }
}

/// What entering a kind of tile does, in levels.
#[derive(Clone, Copy)]
struct Entry {
    /// Of a straight move and a diagonal one, where no layer changes them.
    costs: [u64; 2],
    needs: i64,
    refill: i64,
    gain: i64,
    toll: i64,
}

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let Request { space, tuning, .. } = *request;
    let usage = &space.usage;
    let refilled =
        usage.live.iter().find(|&resource| usage.spent.contains(resource) && usage.raised.contains(resource));
    let resource = refilled.ok_or(Unanswered::Declined("it needs a resource that is both spent and picked up"))?;
    let are_others_budgets = usage.live.iter().all(|other| other == resource || usage.only_drains(other));
    require(are_others_budgets, "another resource is picked up or needed")?;
    let stock = space.world.model.resources[resource];
    require(meter.has_room_for(2 * space.world.grid.area() * BYTES_PER_CELL), NO_ROOM)?;
    if let Some(answer) = first_try::run_briefly(&ENGINE, &labels::ENGINE, LAYOUTS, request, scratch, meter)? {
        return Ok(answer);
    }

    let slots = {
        let backward = &mut BackwardSearch::new(space, tuning, &mut scratch.radix, meter)?;
        if lacks_another_budget(backward, resource)? {
            return Ok(Answer::no_route());
        }
        slots(backward, resource)?
    };
    let neighbors = Neighbors::new(space, Flow::Forward, tuning.simd(), meter)?;
    let mut search = Search {
        space,
        resource,
        stock,
        neighbors,
        entries: space.world.tiles.iter().map(|rule| entry(space, rule, resource)).collect(),
        fares: gaits(space).map(|step| step.spend.of(resource).into()),
        screen: screen(space, &slots),
        slots,
        labels: Vec::new(),
        free_ids: Vec::new(),
        trail: Vec::new(),
        queue: RadixQueue::default(),
        meter,
        lower_bound: 0,
    };
    search.begin();
    let has_layers = space.uses(Feature::CostLayer) || space.uses(Feature::SpendLayer);
    let is_alone = usage.live.len() == 1;
    let long_turn = LEAST_TURN.max(FIRST_TURN_PER_CELL * space.world.grid.area());
    let mut turn = if tuning.is_eager { 1 } else { long_turn };
    loop {
        let progress = if has_layers { search.advance::<true>(turn) } else { search.advance::<false>(turn) };
        match progress.map_err(|limit| Stop::at(limit, search.lower_bound))? {
            Progress::Found(cost, route) if is_alone || is_legal(space.task, &route) => {
                return Ok(Answer::of_route(cost, route));
            }
            Progress::Found(cost, _) => {
                scratch.salvage.raise_bound(cost);
                return Err(Unanswered::Declined("its best route runs out of another resource"));
            }
            Progress::NoRoute => return Ok(Answer::no_route()),
            Progress::TooRich => return Err(Unanswered::Declined("the resource grows too large to count")),
            Progress::Paused => scratch.salvage.raise_bound(search.lower_bound),
        }
        require(is_alone || turn < long_turn, "another budget may cut its long search short")?;
        if scratch.salvage.best.is_none() {
            let work = (turn / TURN_GROWTH) as u64;
            let dive =
                |meter: &mut Meter<'_>| first_try::run_within(&ENGINE, &labels::ENGINE, work, request, scratch, meter);
            if let Some(answer) = search.meter.beside(search.bytes(), dive)? {
                return Ok(answer);
            }
        }
        turn = turn.saturating_mul(TURN_GROWTH);
    }
}

/// Whether some other budget is too little by itself.
fn lacks_another_budget(search: &mut BackwardSearch<'_, '_>, resource: usize) -> Result<bool, Limit> {
    let space = search.space;
    for other in space.usage.live.iter().filter(|&other| other != resource) {
        if spends_to_relief(search, other)?.weight(space.task.start) > space.spare_at_start(other).into() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn slots(search: &mut BackwardSearch<'_, '_>, resource: usize) -> Result<Vec<Slot>, Limit> {
    let space = search.space;
    let goals: Vec<Source> = space.task.goal_sources().collect();
    let slot = |estimate| Slot { estimate, queued_cost: 0, queued_level: 0, level_to_beat: u32::MAX };
    let cells = 0..space.world.grid.area() as u32;
    // One field at a time, so that the second takes the memory of the first.
    let mut slots: Vec<Slot> = {
        let costs = search.spread(&goals, &by_cost)?;
        large_array(cells.clone().map(|cell| slot(costs.weight(cell))))
    };
    let spends = spends_to_relief(search, resource)?;
    for (cell, slot) in cells.zip(&mut slots).filter(|(_, slot)| slot.estimate != UNREACHED) {
        slot.level_to_beat = spends.weight(cell).min(u32::MAX.into()) as u32;
    }
    Ok(slots)
}

fn screen(space: &Space<'_>, slots: &[Slot]) -> Vec<u32> {
    let level = |(cell, slot): (u32, &Slot)| if space.world.rule(cell).is_pickup() { 0 } else { slot.level_to_beat };
    (0..).zip(slots).map(level).collect()
}

fn entry(space: &Space<'_>, rule: &TileRule, resource: usize) -> Entry {
    let min = space.world.model.resources[resource].min;
    Entry {
        costs: gaits(space).map(|step| step.cost(rule.cost * space.world.least_layer_cost)),
        needs: level_of(rule.needs.of(resource), min),
        refill: level_of(rule.refill.of(resource), min),
        gain: rule.gain.of(resource).into(),
        toll: rule.spend.of(resource).into(),
    }
}

fn level_of(amount: u32, min: u32) -> i64 {
    i64::from(amount) - i64::from(min) + 1
}

struct Search<'a, 'm> {
    space: &'a Space<'a>,
    resource: usize,
    stock: Stock,
    neighbors: Neighbors,
    entries: Vec<Entry>,
    /// What a straight move and a diagonal one spend.
    fares: [i64; 2],
    slots: Vec<Slot>,
    /// A quick test that most moves fail: each cell's level to beat, or 0 on a pickup. It is small enough for the cache.
    screen: Vec<u32>,
    labels: Vec<Label>,
    /// The places in `labels` of those that have left the queue.
    free_ids: Vec<u32>,
    /// The labels that have been expanded. The first is the start.
    trail: Vec<Link>,
    queue: RadixQueue,
    meter: &'a mut Meter<'m>,
    /// The cost plus estimate of the last label expanded. No route costs less.
    lower_bound: u64,
}

impl Search<'_, '_> {
    fn begin(&mut self) {
        let level = self.space.spare_at_start(self.resource).saturating_add(1);
        self.queue.clear();
        self.offer(Label { cell: self.space.task.start, level, link: Link::new(0, 0) }, 0);
    }

    /// Expands at most so many labels.
    fn advance<const HAS_LAYERS: bool>(&mut self, most_labels: usize) -> Result<Progress, Limit> {
        let task = self.space.task;
        let goal_level = level_of(task.goal_needs.of(self.resource), self.stock.min);
        let mut expanded: usize = 0;
        while expanded < most_labels {
            let Some((total, id)) = self.queue.pop() else { return Ok(Progress::NoRoute) };
            let label = self.labels[id as usize];
            self.free_ids.push(id);
            let slot = &mut self.slots[label.cell as usize];
            if label.level == u32::MAX {
                return Ok(Progress::TooRich);
            }
            if label.level <= slot.level_to_beat {
                continue;
            }
            slot.level_to_beat = label.level;
            if !self.space.world.rule(label.cell).is_pickup() {
                self.screen[label.cell as usize] = label.level;
            }
            let cost = total - slot.estimate;
            self.trail.push(label.link);
            if slot.estimate == 0 && task.is_goal(label.cell) && i64::from(label.level) >= goal_level {
                return Ok(Progress::Found(cost, itinerary_along(task, &self.cells_to(label.cell))));
            }
            self.lower_bound = total;
            self.meter.charge(1)?;
            expanded += 1;
            if expanded.is_multiple_of(LABELS_PER_MEMORY_CHECK) {
                self.check_memory()?;
            }
            self.expand::<HAS_LAYERS>(label, cost);
        }
        Ok(Progress::Paused)
    }

    #[inline(always)]
    fn expand<const HAS_LAYERS: bool>(&mut self, label: Label, cost: u64) {
        let parent = self.trail.len() - 1;
        let world = self.space.world;
        let top = level_of(self.stock.max, self.stock.min);
        let held = i64::from(label.level);
        let after_fare = self.fares.map(|fare| held - fare);
        let legal_sides = self.neighbors.sides[label.cell as usize];
        let mut sides: u8 = 0;
        for side in 0..SIDES.len() {
            let cell = (label.cell as usize).wrapping_add_signed(self.neighbors.offsets[side]);
            let to_beat = self.screen.get(cell).copied().unwrap_or(u32::MAX);
            sides |= u8::from(after_fare[usize::from(is_corner(side))] > to_beat.into()) << side;
        }
        sides &= legal_sides;
        while sides != 0 {
            let side = sides.trailing_zeros() as usize;
            sides &= sides - 1;
            let cell = label.cell.wrapping_add_signed(self.neighbors.offsets[side] as i32);
            let gait = usize::from(is_corner(side));
            let entry = &self.entries[world.kind(cell)];
            let mut level = (after_fare[gait].max(entry.refill) + entry.gain).min(top) - entry.toll;
            if HAS_LAYERS {
                let is_counted = |&(resource, _): &(usize, u32)| resource == self.resource;
                level -= world.layer_spend(cell).filter(is_counted).map(|(_, amount)| i64::from(amount)).sum::<i64>();
            }
            if held < entry.needs || level <= self.slots[cell as usize].level_to_beat.into() {
                continue;
            }
            let move_cost = if HAS_LAYERS {
                gaits(self.space)[gait].cost(world.factor(world.rule(cell), cell))
            } else {
                entry.costs[gait]
            };
            self.offer(
                Label { cell, level: level.min(u32::MAX.into()) as u32, link: Link::new(parent, side) },
                cost.saturating_add(move_cost),
            );
        }
    }

    #[inline(always)]
    #[expect(clippy::needless_bitwise_bool, reason = "no branch could predict it")]
    fn offer(&mut self, label: Label, cost: u64) {
        let slot = &mut self.slots[label.cell as usize];
        if (slot.queued_cost <= cost) & (slot.queued_level >= label.level) || slot.estimate == UNREACHED {
            return;
        }
        let total = cost.saturating_add(slot.estimate);
        if self.meter.admits(total, self.space.task.max_cost) {
            slot.queued_cost = cost;
            slot.queued_level = label.level;
            let id = self.free_ids.pop().unwrap_or(self.labels.len() as u32);
            match self.labels.get_mut(id as usize) {
                Some(place) => *place = label,
                None => self.labels.push(label),
            }
            self.queue.push(total, id);
        }
    }

    fn check_memory(&self) -> Result<(), Limit> {
        if self.trail.len() >= Link::MOST_PARENTS {
            return Err(Limit::Memory);
        }
        self.meter.hold(self.bytes())
    }

    fn bytes(&self) -> usize {
        let of_labels = self.labels.len() * (size_of::<Label>() + size_of::<u32>());
        self.slots.len() * BYTES_PER_CELL + of_labels + size_of_val(self.trail.as_slice()) + self.queue.bytes()
    }

    /// The way to the label that was expanded last, which is on `cell`.
    fn cells_to(&self, mut cell: u32) -> Vec<u32> {
        let mut cells = vec![cell];
        let mut place = self.trail.len() - 1;
        while place > 0 {
            let link = self.trail[place];
            cell = cell.wrapping_add_signed(-self.neighbors.offsets[link.side()] as i32);
            cells.push(cell);
            place = link.parent();
        }
        cells.reverse();
        cells
    }
}
