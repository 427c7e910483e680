//! One run of A*, with the bounds and the tracked cells known so far.

use super::estimate::Estimator;
use super::front::ParetoFronts;
use super::graph::Graph;
use super::history::Histories;
use super::label::{Label, LabelId, Labels, NO_LABEL};
use super::open::OpenList;
use super::problem::Problem;
use super::promises::{Branches, Promises};
use super::reuse::{looped_cell, reused_cells};
use crate::base::cell::Cell;
use crate::query::limits::Limit;
use crate::search::answer::{Answer, Arrival, UNREACHED, Want};
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};
use crate::search::scratch::Scratch;
use crate::space::stepper::{Stepper, Successor};

/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const LABELS_PER_MEMORY_CHECK: usize = 256;

pub(super) enum Ending {
    Answer(Answer),
    /// These `once` cells were picked up more than once.
    Reused(Vec<u32>),
    NeedsBounds,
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
        histories: Histories::new(),
        promises: Promises::new(problem),
        fronts: ParetoFronts::new(problem, &mut scratch.fronts),
        open: OpenList::new(&problem.bounds, &mut scratch.radix),
        estimator: Estimator::new(problem),
        leaves: Vec::new(),
    };
    let ending = round.search(graph);
    let lower_bound = match round.leaves.first() {
        Some(&first) => round.labels[first].cost,
        None => round.open.lower_bound(),
    };
    Report { ending, lower_bound }
}

struct Round<'a, 'm, const N: usize> {
    problem: &'a Problem<'a>,
    meter: &'a mut Meter<'m>,
    labels: Labels<N>,
    histories: Histories,
    promises: Promises<'a>,
    fronts: ParetoFronts<'a, N>,
    open: OpenList<'a>,
    estimator: Estimator<'a>,
    /// The labels that the answer rests on: the arrivals, or for a reach, the first label of each cell.
    leaves: Vec<LabelId>,
}

impl<const N: usize> Round<'_, '_, N> {
    fn search(&mut self, graph: &impl Graph) -> Result<Ending, Limit> {
        let Problem { space, want, patience, .. } = *self.problem;
        let stepper = Stepper::new(space);
        let mut answer = Answer::blank(want, space.world.grid.area());
        let mut expanded: usize = 0;
        self.offer(Label::first(stepper.start()), space.task.start_cell());
        while let Some(id) = self.open.pop(&mut self.labels) {
            let label = self.labels[id];
            if self.estimator.is_below_floor(&label) {
                continue;
            }
            if want == Want::Reach && answer.least.get(label.traveler.cell) == UNREACHED {
                *answer.least.get_mut(label.traveler.cell) = label.cost;
                self.leaves.push(id);
            } else if stepper.may_finish(&label.traveler) && !self.histories.has_open_cells(label.history) {
                self.leaves.push(id);
                if !self.look_for_thriftier(&label) {
                    break;
                }
            }

            if patience.is_some_and(|patience| expanded >= patience) {
                return Ok(Ending::NeedsBounds);
            }
            expanded += 1;
            if expanded.is_multiple_of(LABELS_PER_MEMORY_CHECK) {
                self.check_memory(&answer)?;
                if expanded.is_power_of_two()
                    && let Some(cell) = looped_cell(space.world, &self.labels, id)
                {
                    return Ok(Ending::Reused(vec![cell]));
                }
            }
            self.expand(graph, &stepper, id, &label)?;
        }
        self.finish(graph, answer)
    }

    /// After an arrival, says whether the search goes on for one that spends less.
    fn look_for_thriftier(&mut self, arrival: &Label<N>) -> bool {
        let Want::Curve(resource) = self.problem.want else { return false };
        let level = arrival.traveler.levels[resource];
        let has_spent = level < self.problem.space.start_levels[resource];
        if has_spent {
            self.estimator.raise_floor(resource, level + 1);
        }
        has_spent
    }

    #[inline]
    fn expand(
        &mut self,
        graph: &impl Graph,
        stepper: &Stepper<'_, N>,
        id: LabelId,
        label: &Label<N>,
    ) -> Result<(), Limit> {
        self.fronts.drop_outdated(id, &mut self.labels, &self.histories);
        let past = self.histories.get(label.history).clone();
        graph.successors(
            stepper,
            &label.traveler,
            &past,
            #[inline(always)]
            |step| {
                let child = label.child(id, &step);
                if self.promises.is_remembered(&step) {
                    self.offer_branches(child, &step);
                } else {
                    self.offer(child, step.cell);
                }
            },
        );
        let comparing = self.fronts.take_comparisons() / OPERATIONS_PER_WORK;
        self.meter.charge(self.problem.space.work_per_cell() + comparing)
    }

    fn offer_branches(&mut self, child: Label<N>, step: &Successor<N>) {
        let Branches { forgetting, keeping } = self.promises.branches(&mut self.histories, child.history, step);
        for history in [forgetting, keeping].into_iter().flatten() {
            self.offer(Label { history, ..child }, step.cell);
        }
    }

    /// Queues a label, unless another beats it or it cannot lead to an answer.
    #[inline]
    fn offer(&mut self, mut label: Label<N>, cell: Cell) {
        let Some(list) = self.fronts.challenge(&label, &mut self.labels, &self.histories) else { return };
        let Some(estimate) = self.estimator.estimate(&label, cell, &self.histories) else { return };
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
        let searching = self.labels.bytes() + self.histories.bytes() + self.fronts.bytes() + self.open.bytes();
        let results = answer.least.bytes() + size_of_val(self.leaves.as_slice());
        self.meter.hold(searching + results + self.problem.bounds.bytes())
    }

    fn finish(&mut self, graph: &impl Graph, mut answer: Answer) -> Result<Ending, Limit> {
        let reused = reused_cells(self.problem.space.world, &self.labels, &self.leaves, self.meter)?;
        if !reused.is_empty() {
            return Ok(Ending::Reused(reused));
        }
        if self.problem.want != Want::Reach {
            for &leaf in &self.leaves {
                answer.arrivals.push(arrival(self.problem, graph, &self.labels, leaf, self.meter)?);
            }
        }
        Ok(Ending::Answer(answer))
    }
}

fn arrival<const N: usize>(
    problem: &Problem<'_>,
    graph: &impl Graph,
    labels: &Labels<N>,
    leaf: LabelId,
    meter: &mut Meter<'_>,
) -> Result<Arrival, Limit> {
    let mut moves = Vec::new();
    let mut label = &labels[leaf];
    while label.parent != NO_LABEL {
        let parent = &labels[label.parent];
        graph.trace_backward((parent.traveler.cell, label.traveler.cell), label.via, &mut moves, meter)?;
        label = parent;
    }
    moves.reverse();
    let spent = match problem.want {
        Want::Curve(resource) => problem.space.start_levels[resource] - labels[leaf].traveler.levels[resource],
        _ => 0,
    };
    Ok(Arrival { cost: labels[leaf].cost, spent, moves })
}
