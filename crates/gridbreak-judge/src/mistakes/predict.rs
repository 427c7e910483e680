//! What a program with a known mistake prints.

use gridbreak::Solver;

use crate::answer::solution::Solution;
use crate::case::editable::Case;
use crate::mistakes::board::Board;
use crate::mistakes::family::Family;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;
use crate::mistakes::{fire, keys, rain, slides, sources, turns, walls, weights};
use crate::problem::declaration::Problem;

/// Larger cases are not searched, since the models are naive and there are some hundreds of them.
const MOST_CELLS: usize = 2000;

/// An input with its right answers, ready for any number of models.
pub(crate) struct Exam<'a> {
    problem: &'a Problem,
    parts: Vec<Part<'a>>,
}

/// One case of it.
struct Part<'a> {
    case: &'a Case,
    right: Solution,
    /// `None` if it is too large to be searched.
    board: Option<Board<'a>>,
}

impl<'a> Exam<'a> {
    /// `None` if the rules do not answer it.
    pub(crate) fn new(problem: &'a Problem, cases: &'a [Case]) -> Option<Self> {
        let mut solver = Solver::new();
        let part = |case: &'a Case| {
            let board = (case.area() <= MOST_CELLS).then(|| Board::new(problem, case)).flatten();
            Some(Part { case, right: case.solve(problem, &mut solver)?, board })
        };
        Some(Self { problem, parts: cases.iter().map(part).collect::<Option<_>>()? })
    }

    /// The model's output; `None` if a case is too large for it.
    pub(crate) fn predict(&self, model: Model) -> Option<String> {
        self.output(|part| part.predict(self.problem, model))
    }

    /// Whether the model is known to get this input wrong.
    pub(crate) fn exposes(&self, model: Model) -> bool {
        self.predict(model).is_some_and(|output| Some(output) != self.output(|part| Some(part.right.clone())))
    }

    fn output(&self, solve: impl Fn(&Part<'_>) -> Option<Solution>) -> Option<String> {
        let mut text = String::new();
        for (number, part) in (1..).zip(&self.parts) {
            solve(part)?.write(&mut text, &self.problem.output, number);
        }
        Some(text)
    }
}

impl Part<'_> {
    fn predict(&self, problem: &Problem, model: Model) -> Option<Solution> {
        let changed = |change: fn(i64) -> i64| match self.right {
            Solution::Cost(cost) => Some(Solution::Cost(cost.map(change))),
            _ => None,
        };
        match model.mistake {
            // These search correctly, so their answers follow from the right one, on a case of any size.
            Mistake::CountsMoves | Mistake::ForgetsTheExit => changed(|cost| cost - 1),
            Mistake::CountsCells | Mistake::CountsTheStart => changed(|cost| cost + 1),
            Mistake::SixteenBits => changed(|cost| cost % (1 << 16)),
            Mistake::OneByOne if self.case.area() == 1 => Some(Solution::Cost(None)),
            Mistake::OneByOne => Some(self.right.clone()),
            Mistake::RowsAndColumnsSwapped | Mistake::WidthAndHeightSwapped => {
                self.board.as_ref()?;
                let misread = Case { size: self.case.size.transposed(), ..self.case.clone() };
                let is_on_map =
                    [misread.header.start, misread.header.goal].iter().all(|&end| misread.size.contains(end));
                is_on_map.then(|| misread.solve(problem, &mut Solver::new()))?
            }
            _ => search(model, self.board.as_ref()?),
        }
    }
}

fn search(model: Model, board: &Board<'_>) -> Option<Solution> {
    let problem = board.problem;
    let cost = match Family::of(problem, &board.rules)? {
        Family::Sources => return Some(sources::search(model, board)),
        _ if board.is_lost => None,
        Family::Walls => walls::search(model, board),
        Family::Rain => rain::search(model, board),
        Family::Keys => keys::search(model, board),
        Family::Turns => turns::search(model, board),
        Family::Slides => slides::search(model, board),
        Family::Weights => weights::search(model, board),
        Family::Fire => fire::search(model, board),
    };
    let most = problem.question.max_cost.as_ref().map(|most| board.case.with_scope(problem, |scope| scope.value(most)));
    Some(Solution::Cost(cost.filter(|&cost| most.is_none_or(|most| cost <= most))))
}
