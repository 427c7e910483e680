//! One run of A*, with the bounds and the tracked cells known so far.

use super::estimate::Estimator;
use super::front::ParetoFronts;
use super::graph::Graph;
use super::history::{BLANK, Histories, HistoryId, Memory};
use super::label::{Label, LabelId, Labels, NO_LABEL, Status, Tables};
use super::modes::Modes;
use super::open::OpenList;
use super::problem::{Opening, Problem};
use super::promises::{Branches, Promises};
use super::reuse::{looped_cell, reused_cells};
use crate::query::limits::Limit;
use crate::route::itinerary::Itinerary;
use crate::search::answer::{Answer, Arrival, Want};
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};
use crate::search::scratch::Scratch;
use crate::space::stepper::{Receiver, Stepper, Successor};
use crate::space::traveler::{Mode, Traveler};

/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const LABELS_PER_MEMORY_CHECK: usize = 256;

pub(super) enum Ending {
    Answer(Answer),
    /// These `once` cells were picked up more than once.
    Reused(Vec<u32>),
    OutOfPatience,
    /// Part of a reach, whose costs are those of legal routes.
    Stalled(Answer),
}

pub(super) struct Report {
    pub ending: Result<Ending, Limit>,
    /// The round's first arrival costs at least this.
    pub lower_bound: u64,
}

pub(super) fn run<const N: usize, G: Graph>(
    problem: &Problem<'_>,
    graph: &G,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Report {
    let mut round = Round::<N> {
        problem,
        meter,
        labels: Labels::default(),
        tables: Tables { histories: Histories::new(), modes: Modes::new(problem.space) },
        promises: Promises::new(problem),
        fronts: ParetoFronts::new(problem, &mut scratch.heads),
        open: OpenList::new(&problem.bounds, problem.dive.as_ref(), &mut scratch.radix),
        estimator: Estimator::new(problem),
        leaves: Vec::new(),
        best_total: u64::MAX,
    };
    let ending = round.search(graph);
    let lower_bound = match round.leaves.first() {
        Some(&first) => round.labels[first].cost.min(round.open.lower_bound()),
        None => round.open.lower_bound(),
    };
    Report { ending, lower_bound }
}

struct Round<'a, 'm, const N: usize> {
    problem: &'a Problem<'a>,
    meter: &'a mut Meter<'m>,
    labels: Labels<N>,
    tables: Tables,
    promises: Promises<'a>,
    fronts: ParetoFronts<'a, N>,
    open: OpenList<'a>,
    estimator: Estimator<'a>,
    /// The labels that the answer rests on: the arrivals, or for a reach, the first label of each cell.
    leaves: Vec<LabelId>,
    /// The cost of the best arrival so far, with that of its goal. Not kept for a curve.
    best_total: u64,
}

/// What a label passes on to its children.
#[derive(Clone, Copy)]
struct Parent {
    id: LabelId,
    cost: u64,
    history: HistoryId,
    mode: Mode,
}

/// Takes the children of one label into a round.
struct Expansion<'r, 'a, 'm, const N: usize> {
    round: &'r mut Round<'a, 'm, N>,
    parent: Parent,
    levels: [u32; N],
}

impl<const N: usize> Receiver<N> for Expansion<'_, '_, '_, N> {
    /// Most steps only cost and spend. Such a step is beaten wherever the parent itself would be, at a step's cost more.
    #[inline(always)]
    fn may_want(&self, cell: u32) -> bool {
        let Round { problem, fronts, labels, .. } = &*self.round;
        let space = problem.space;
        let least_cost = self.parent.cost.saturating_add(problem.least_move_cost);
        if !space.has_one_mode() || !fronts.newest_beats(cell, least_cost, &self.levels, self.parent.history, labels) {
            return true;
        }
        let rule = space.world.rule(cell);
        rule.is_pickup() || (rule.stays_open && problem.opening != Opening::PayEachTime)
    }

    #[inline(always)]
    fn receive(&mut self, step: Successor<N>) {
        self.round.offer_step(&self.parent, &step);
    }

    #[inline(always)]
    fn receive_plain(&mut self, step: Successor<N>) {
        self.round.offer(&self.parent, &step, self.parent.history);
    }
}

impl<'a, const N: usize> Round<'a, '_, N> {
    fn search(&mut self, graph: &impl Graph) -> Result<Ending, Limit> {
        let Problem { space, want, patience, most_cells, longest_stall, .. } = *self.problem;
        let stepper = Stepper::new(space);
        let mut answer = Answer::blank(want, space.world.grid.area());
        let mut expanded: usize = 0;
        let mut cells_found = 0;
        let mut last_progress = 0;
        let nobody = Parent { id: NO_LABEL, cost: 0, history: BLANK, mode: Mode::default() };
        stepper.starts(&self.memory(BLANK), |step| self.offer_step(&nobody, &step));
        while let Some(id) = self.open.pop(&mut self.labels) {
            let label = self.labels[id];
            if self.estimator.is_below_floor(&label) {
                continue;
            }
            let traveler = Traveler { levels: label.levels, node: label.node, mode: self.tables.modes.get(label.mode) };
            if want.is_of_every_cell() {
                if self.improves_cell(&label, &traveler.mode, &answer) {
                    cells_found += usize::from(answer.lacks(label.node));
                    answer.settle(want, label.node, label.cost, id);
                    self.leaves.push(id);
                    last_progress = expanded;
                    if cells_found == most_cells {
                        break;
                    }
                }
                let has_stalled = longest_stall.is_some_and(|longest| expanded > 2 * last_progress + longest);
                if has_stalled && cells_found > 0 {
                    return self.finish(graph, answer, Ending::Stalled);
                }
            } else if stepper.may_finish(&traveler) && !self.tables.histories.has_open_cells(label.history) {
                self.note_arrival(id, &label);
            }
            let is_content = self.problem.dive.is_some() && !self.leaves.is_empty();
            if is_content || self.best_total <= self.open.lower_bound() {
                break;
            }

            if patience.is_some_and(|patience| expanded >= patience) {
                return Ok(Ending::OutOfPatience);
            }
            expanded += 1;
            if expanded.is_multiple_of(LABELS_PER_MEMORY_CHECK) {
                self.check_memory(&answer)?;
                if expanded.is_power_of_two()
                    && let Some(cell) = looped_cell(space, &self.labels, id)
                {
                    return Ok(Ending::Reused(vec![cell]));
                }
            }
            self.expand(graph, &stepper, id, &traveler)?;
        }
        self.finish(graph, answer, Ending::Answer)
    }

    /// Whether a label ends the best route so far to a cell that a reach asks for: a goal, or any if there is none.
    #[inline]
    fn improves_cell(&self, label: &Label<N>, mode: &Mode, answer: &Answer) -> bool {
        let Problem { space, opening, max_cost, .. } = *self.problem;
        let task = space.task;
        let is_asked_for =
            || task.is_goal(label.node) && label.cost.saturating_add(task.goal_cost(label.node)) <= max_cost;
        space.may_stop(label.node, mode)
            && label.cost < answer.least.get(label.node)
            && (opening != Opening::Promise || !self.tables.histories.has_open_cells(label.history))
            && (task.goals.is_empty() || is_asked_for())
    }

    fn note_arrival(&mut self, id: LabelId, arrival: &Label<N>) {
        let Problem { space, want, max_cost, .. } = *self.problem;
        if let Want::Curve(resource) = want {
            self.leaves.push(id);
            let level = arrival.levels[resource];
            if level < space.start_levels[resource] {
                self.estimator.raise_floor(resource, level + 1);
            } else {
                // No route can spend less, so the search is over.
                self.best_total = 0;
            }
            return;
        }
        let total = arrival.cost.saturating_add(space.task.goal_cost(arrival.node));
        if self.meter.admits(total, max_cost) && total < self.best_total {
            self.best_total = total;
            self.leaves = vec![id];
        }
    }

    #[inline]
    fn memory(&self, history: HistoryId) -> Memory<'a> {
        Memory { history: self.tables.histories.get(history).clone(), tracked: &self.problem.tracked }
    }

    #[inline]
    fn expand(
        &mut self,
        graph: &impl Graph,
        stepper: &Stepper<'_, N>,
        id: LabelId,
        traveler: &Traveler<N>,
    ) -> Result<(), Limit> {
        let space = self.problem.space;
        if self.problem.dive.is_none() {
            self.fronts.drop_outdated(id, &mut self.labels, &self.tables);
        }
        let label = &self.labels[id];
        let id = if space.is_transit(label.node) { label.parent } else { id };
        let parent = Parent { id, cost: label.cost, history: label.history, mode: traveler.mode };
        let memory = self.memory(parent.history);
        graph.successors(stepper, traveler, &memory, &mut Expansion { round: self, parent, levels: traveler.levels });
        let comparing = self.fronts.take_comparisons() / OPERATIONS_PER_WORK;
        self.meter.charge(space.work_per_cell() + comparing)
    }

    #[inline(always)]
    fn offer_step(&mut self, parent: &Parent, step: &Successor<N>) {
        if self.promises.is_remembered(&parent.mode, step) {
            self.offer_branches(parent, step);
        } else {
            self.offer(parent, step, parent.history);
        }
    }

    fn offer_branches(&mut self, parent: &Parent, step: &Successor<N>) {
        let histories = &mut self.tables.histories;
        let Branches { forgetting, keeping } = self.promises.branches(histories, parent.history, &parent.mode, step);
        for history in [forgetting, keeping].into_iter().flatten() {
            self.offer(parent, step, history);
        }
    }

    /// Queues the label that a step leads to, unless another beats it or it cannot lead to an answer.
    #[inline]
    fn offer(&mut self, parent: &Parent, step: &Successor<N>, history: HistoryId) {
        let mut label = Label {
            cost: parent.cost.saturating_add(step.cost),
            estimate: 0,
            levels: step.traveler.levels,
            node: step.traveler.node,
            mode: self.tables.modes.intern(&step.traveler.mode),
            history,
            parent: parent.id,
            next: NO_LABEL,
            via: step.via,
            status: Status::Queued,
            has_profited: step.profits,
        };
        let Some(list) = self.fronts.challenge(&label, &mut self.labels, &self.tables) else { return };
        let Some(estimate) = self.estimator.estimate(&label, step, &self.tables.histories) else { return };
        let total = label.cost.saturating_add(estimate);
        if self.meter.admits(total, self.problem.max_cost) {
            label.estimate = estimate;
            let id = self.fronts.insert(list, label, &mut self.labels);
            self.open.push(id, &label, total);
        }
    }

    fn check_memory(&self, answer: &Answer) -> Result<(), Limit> {
        if self.labels.is_full() {
            return Err(Limit::Memory);
        }
        let tables = self.tables.histories.bytes() + self.tables.modes.bytes();
        let searching = self.labels.bytes() + tables + self.fronts.bytes() + self.open.bytes();
        let results = answer.bytes() + size_of_val(self.leaves.as_slice());
        self.meter.hold(searching + results + self.problem.bounds.bytes())
    }

    fn finish(
        &mut self,
        graph: &impl Graph,
        mut answer: Answer,
        ending: fn(Answer) -> Ending,
    ) -> Result<Ending, Limit> {
        let reused = reused_cells(self.problem.space, &self.labels, &self.leaves, self.meter)?;
        if !reused.is_empty() {
            return Ok(Ending::Reused(reused));
        }
        if self.problem.want == Want::Routes {
            answer.tree.branches = self.labels.branches();
        }
        if !self.problem.want.is_of_every_cell() {
            for &leaf in &self.leaves {
                answer.arrivals.push(arrival(self.problem, graph, &self.labels, leaf, self.meter)?);
            }
        }
        Ok(ending(answer))
    }
}

fn arrival<const N: usize>(
    problem: &Problem<'_>,
    graph: &impl Graph,
    labels: &Labels<N>,
    leaf: LabelId,
    meter: &mut Meter<'_>,
) -> Result<Arrival, Limit> {
    let task = problem.space.task;
    let mut lineage: Vec<LabelId> = labels.lineage(leaf).collect();
    lineage.reverse();
    let first = &labels[lineage[0]];
    let mut itinerary = Itinerary::starting(task, first.node, first.has_profited);
    for &[parent, child] in lineage.array_windows() {
        graph.trace(&mut itinerary, labels[parent].node, labels[child].branch(), meter)?;
    }
    let spent = match problem.want {
        Want::Curve(resource) => problem.space.start_levels[resource] - labels[leaf].levels[resource],
        _ => 0,
    };
    Ok(Arrival { cost: labels[leaf].cost + task.goal_cost(labels[leaf].node), spent, itinerary })
}
