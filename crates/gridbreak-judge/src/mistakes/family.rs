//! Which mistakes a problem invites. It goes by the rules, so a problem of one's own has them too.
//!
//! A wrong guess costs only time: a mistake is named only if its model predicts what the program does.

use gridbreak::{Rules, Tile, Turns};

use crate::mistakes::mistake::Mistake;
use crate::problem::alphabet::Alphabet;
use crate::problem::declaration::Problem;
use crate::problem::input::Header;
use crate::problem::layout::{Line, Role};
use crate::problem::question::{Ask, Place};
use crate::problem::scope::Scope;
use crate::problem::size::{COLS, FLOORS, ROWS};

/// Problems that are solved by the same search, and so invite the same mistakes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    /// With a budget of breaks, which may be none.
    Walls,
    Rain,
    Keys,
    Turns,
    Slides,
    Weights,
    Sources,
    Fire,
}

impl Family {
    /// `None` where only mistakes that need no search of their own are modeled.
    pub(super) fn of(problem: &Problem, rules: &Rules) -> Option<Self> {
        let movement = rules.get_movement();
        let some_tile = |has_it: fn(&Tile) -> bool| rules.get_tiles().values().any(has_it);
        let has_plain_moves =
            movement.get_neighbors() == 4 && movement.get_jumps().is_empty() && movement.get_size() == (1, 1);
        let is_sized = problem.rules.get(&["movement", "size"]).is_some();
        Some(match problem.question.ask {
            _ if !has_plain_moves || is_sized || problem.layout.list.is_some() => return None,
            Ask::WallRegions | Ask::Reference => return None,
            Ask::Farthest | Ask::Table => Self::Sources,
            Ask::Route if problem.question.spread.is_some() || problem.question.goal.place == Place::Outside => {
                Self::Fire
            }
            Ask::Route if some_tile(Tile::get_slippery) => Self::Slides,
            Ask::Route if *movement.get_turns() != Turns::new() => Self::Turns,
            Ask::Route if rules.get_resources().values().any(|resource| resource.get_shields().is_some()) => Self::Rain,
            Ask::Route if some_tile(|tile| tile.gives().next().is_some()) => Self::Keys,
            Ask::Route
                if matches!(problem.alphabet, Alphabet::Values(_))
                    || some_tile(|tile| tile.get_cost().total_cmp(&1.0).is_ne()) =>
            {
                Self::Weights
            }
            Ask::Route => Self::Walls,
        })
    }
}

/// The mistakes known for a problem. Where two give the same answers, the first is the one to name.
pub(crate) fn known_mistakes(problem: &Problem) -> Vec<Mistake> {
    let header = Header::new(problem.numbers.len());
    let size = [FLOORS, ROWS, COLS].map(|axis| *problem.lengths(axis).start()).into();
    let Some(rules) = Scope::of_numbers(problem, size, &header).rules().ok().filter(|_| !problem.needs_reference())
    else {
        return Vec::new();
    };
    let family = Family::of(problem, &rules);
    let mut candidates = family.map_or_else(Vec::new, |family| of_family(family, problem, &rules));
    let counts_steps =
        matches!(family, None | Some(Family::Walls | Family::Rain | Family::Keys)) && problem.asks_for_route();
    let found = &problem.output.found;
    let counts_cells = found.text(0, 1) == "1";
    let position = |axis| problem.number_with(Role::Length(axis));
    let has_two_lengths =
        position(ROWS).is_some() && !problem.layout.style.is_json() && problem.layout.lines.contains(&Line::Grid);
    candidates.extend([
        (Mistake::RowsAndColumnsSwapped, has_two_lengths && position(ROWS) < position(COLS)),
        (Mistake::WidthAndHeightSwapped, has_two_lengths && position(ROWS) > position(COLS)),
        (Mistake::CountsMoves, counts_steps && counts_cells),
        (Mistake::CountsCells, counts_steps && !counts_cells && found.shows_cost()),
        (Mistake::OneByOne, problem.asks_for_route() && size.area() == 1 && problem.question.goal.is_on_ground()),
        (Mistake::SixteenBits, counts_steps && found.shows_cost()),
    ]);
    candidates.into_iter().filter_map(|(mistake, applies)| applies.then_some(mistake)).collect()
}

/// Each with whether it applies to this problem.
fn of_family(family: Family, problem: &Problem, rules: &Rules) -> Vec<(Mistake, bool)> {
    let question = &problem.question;
    let has_budget = !rules.get_resources().is_empty();
    let has_night = rules.get_clock().is_some();
    let has_floors = *problem.lengths(FLOORS).end() > 1;
    let has_doors = rules.get_tiles().values().any(|tile| !tile.get_needs().is_empty());
    let is_left_by_border = question.goal.place == Place::Outside;
    let has_fire = question.spread.is_some();
    let always = |mistakes: &[Mistake]| mistakes.iter().map(|&mistake| (mistake, true)).collect();
    match family {
        Family::Walls => vec![
            (Mistake::OneVisitedFlag, has_budget),
            (Mistake::TwoLayers, has_budget),
            (Mistake::OneBreakTooMany, has_budget),
            (Mistake::OneBreakTooFew, has_budget),
            (Mistake::OnlyRightAndDown, true),
            (Mistake::MustBreak, has_budget),
            (Mistake::NightFirst, has_night),
            (Mistake::NoWaiting, has_night),
            (Mistake::NoWaitingInWalls, has_night),
            (Mistake::WaitAsOneMove, has_night),
            (Mistake::StaysOnItsFloor, has_floors),
        ],
        Family::Rain => always(&RAIN_MISTAKES),
        Family::Keys => vec![
            (Mistake::OneVisitedFlag, true),
            (Mistake::LayerForEachKeyCount, rules.get_resources().len() > 1),
            (Mistake::KeysSharedByAll, true),
            (Mistake::DoorsUseUpKeys, has_doors && rules.get_goal_needs().is_empty()),
            (Mistake::KeysToggle, true),
            (Mistake::GoalBlocksTheWay, !has_doors),
        ],
        Family::Turns => vec![
            (Mistake::OneVisitedFlag, true),
            (Mistake::FirstArrivalWins, true),
            (Mistake::OneCostForAllHeadings, true),
            (Mistake::FirstMoveIsATurn, true),
            (Mistake::TurnsAnywhere, has_budget),
            (Mistake::OnlyRightAndDown, true),
        ],
        Family::Slides => always(&[Mistake::StopsWhileSliding, Mistake::StartBlocksSlides]),
        Family::Weights => vec![
            (Mistake::FirstArrivalWins, true),
            (Mistake::OnlyRightAndDown, true),
            (Mistake::ForgetsTheStart, question.charges_start),
        ],
        Family::Sources => vec![
            (Mistake::OnlyOneSource, true),
            (Mistake::SourcesInTurn, true),
            (Mistake::IgnoresUnreached, true),
            (Mistake::CountsTheStart, question.ask == Ask::Farthest),
            (Mistake::ChecksASquare, question.ask == Ask::Farthest && !problem.is_square()),
            (Mistake::StaysOnItsFloor, has_floors),
        ],
        Family::Fire => vec![
            (Mistake::TravelerWinsTies, has_fire),
            (Mistake::UnreachedCellsBurn, has_fire),
            (Mistake::OnlyOneFire, has_fire),
            (Mistake::FireIgnoresShelter, question.spread.as_ref().is_some_and(|spread| !spread.stops.is_empty())),
            (Mistake::ForgetsTheExit, is_left_by_border),
            (Mistake::MissesExitAtStart, is_left_by_border),
        ],
    }
}

const RAIN_MISTAKES: [Mistake; 12] = [
    Mistake::OneVisitedFlag,
    Mistake::NoRainOnUmbrella,
    Mistake::NoRainOnStart,
    Mistake::RainOnGoal,
    Mistake::RainBeforePickup,
    Mistake::AliveAtZero,
    Mistake::UmbrellasAddUp,
    Mistake::PrunesOnHealth,
    Mistake::PrunesOnSum,
    Mistake::UmbrellaGoneForAll,
    Mistake::LayerForEachUmbrella,
    Mistake::UmbrellaLayersAndGoneForAll,
];
