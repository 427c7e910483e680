//! Known mistakes on the core problems, each as a program that makes it.
//!
//! Many depend on the order in which a program tries its neighbors, so each is run in all 24.

mod rain;
mod walls;

use gridbreak::Solver;

use crate::case::Case;
use crate::generate::Generator;
use crate::problem::Problem;

/// A mistake that can be recognized from a program's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`Mistake::name` and the report's explanations say what each is")]
pub enum Mistake {
    OneVisitedFlag,
    TwoLayers,
    OneBreakTooMany,
    OneBreakTooFew,
    RowsAndColumnsSwapped,
    CountsMoves,
    CountsCells,
    OneByOne,
    OnlyRightAndDown,
    MustBreak,
    SixteenBits,
    NightFirst,
    NoWaiting,
    NoWaitingInWalls,
    WaitAsOneMove,
    NoRainOnUmbrella,
    NoRainOnStart,
    RainOnGoal,
    RainBeforePickup,
    AliveAtZero,
    UmbrellasAddUp,
    PrunesOnHealth,
    PrunesOnSum,
    UmbrellaGoneForAll,
}

type Order = [(isize, isize); 4];

/// A mistake, made by a program that tries its neighbors in one order.
#[derive(Clone, Copy)]
pub(crate) struct Model {
    pub mistake: Mistake,
    /// Two layers can be split by whether any wall is broken, or by whether any budget is left.
    splits_at_last: bool,
    order: Order,
}

impl Mistake {
    /// A stable name, such as `one-visited-flag`.
    pub fn name(self) -> String {
        let hyphenate = |(at, letter): (usize, char)| {
            (at > 0 && letter.is_uppercase()).then_some('-').into_iter().chain(letter.to_lowercase())
        };
        format!("{self:?}").char_indices().flat_map(hyphenate).collect()
    }

    /// The mistakes known for a problem. Where two give the same answers, the first is the one to name.
    fn all(problem: &Problem) -> Vec<Self> {
        const WALLS: [Mistake; 10] = [
            Mistake::OneVisitedFlag,
            Mistake::TwoLayers,
            Mistake::OneBreakTooMany,
            Mistake::OneBreakTooFew,
            Mistake::RowsAndColumnsSwapped,
            Mistake::CountsMoves,
            Mistake::OneByOne,
            Mistake::OnlyRightAndDown,
            Mistake::MustBreak,
            Mistake::SixteenBits,
        ];
        match problem.id {
            "boj-2206" | "boj-14442" => WALLS.into(),
            "boj-16933" => {
                [&WALLS[..], &[Self::NightFirst, Self::NoWaiting, Self::NoWaitingInWalls, Self::WaitAsOneMove]].concat()
            }
            "boj-22944" => vec![
                Self::OneVisitedFlag,
                Self::CountsCells,
                Self::NoRainOnUmbrella,
                Self::NoRainOnStart,
                Self::RainOnGoal,
                Self::RainBeforePickup,
                Self::AliveAtZero,
                Self::UmbrellasAddUp,
                Self::PrunesOnHealth,
                Self::PrunesOnSum,
                Self::UmbrellaGoneForAll,
            ],
            _ => Vec::new(),
        }
    }

    fn models(self) -> Vec<Model> {
        const SIDES: Order = [(0, 1), (1, 0), (0, -1), (-1, 0)];
        let depends_on_order = matches!(
            self,
            Self::OneVisitedFlag
                | Self::TwoLayers
                | Self::WaitAsOneMove
                | Self::PrunesOnHealth
                | Self::PrunesOnSum
                | Self::UmbrellaGoneForAll
        );
        let orders = (0..if depends_on_order { 24 } else { 1 }).map(|number| {
            let mut left = SIDES.to_vec();
            [number / 6, number / 2 % 3, number % 2, 0].map(|at| left.remove(at))
        });
        let splits: &[bool] = if self == Self::TwoLayers { &[false, true] } else { &[false] };
        orders
            .flat_map(|order| splits.iter().map(move |&splits_at_last| Model { mistake: self, splits_at_last, order }))
            .collect()
    }
}

/// Cases above this many cells are not run through the models, which search naively.
const MOST_CELLS: usize = 2000;

impl Model {
    pub(crate) fn all(problem: &Problem) -> Vec<Self> {
        Mistake::all(problem).into_iter().flat_map(Mistake::models).collect()
    }

    /// What a program with this mistake prints, given the right answer; `None` if the case is too large.
    pub(crate) fn answer(self, problem: &Problem, case: &Case, right: &str) -> Option<String> {
        let right: i64 = right.parse().ok()?;
        let answer = match self.mistake {
            Mistake::CountsMoves | Mistake::CountsCells | Mistake::SixteenBits if right < 0 => right,
            Mistake::CountsMoves => right - 1,
            Mistake::CountsCells => right + 1,
            Mistake::SixteenBits => right % (1 << 16),
            Mistake::OneByOne if case.area() == 1 => -1,
            Mistake::OneByOne => right,
            _ if case.area() > MOST_CELLS => return None,
            _ if problem.extra().is_some() => rain::search(self, case),
            _ => walls::search(self, case, problem.id == "boj-16933"),
        };
        Some(answer.to_string())
    }

    fn neighbors(self, case: &Case, (row, col): (usize, usize)) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (rows, cols, only_forward) = (case.rows(), case.cols(), self.mistake == Mistake::OnlyRightAndDown);
        let offsets = self.order.into_iter().filter(move |&(down, right)| !only_forward || down + right > 0);
        let cells = offsets.map(move |(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right)));
        cells.filter(move |&(row, col)| row < rows && col < cols)
    }
}

/// The random cases that are looked through for traps and for evidence.
pub(crate) const CASES_SEARCHED: u64 = 600;

/// For each known mistake, a few cases that between them expose it in every order of neighbors.
pub(crate) fn traps(generator: Generator) -> Vec<(Mistake, Vec<Case>)> {
    let (problem, mut solver) = (generator.problem, Solver::new());
    let mut hunts: Vec<_> =
        Mistake::all(problem).into_iter().map(|mistake| (mistake, mistake.models(), Vec::new())).collect();
    for case in (0..CASES_SEARCHED)
        .take_while(|_| !Mistake::all(problem).is_empty())
        .map(|number| generator.random(u64::MAX / 2 + number))
    {
        let Some(right) = case.answer(problem, &mut solver) else { continue };
        for (_, survivors, traps) in &mut hunts {
            let before = survivors.len();
            survivors.retain(|model| model.answer(problem, &case, &right).is_none_or(|answer| answer == right));
            traps.extend((survivors.len() < before).then(|| case.clone()));
        }
    }
    hunts.into_iter().map(|(mistake, _, traps)| (mistake, traps)).collect()
}
