//! Whole inputs, which for some problems hold several cases.

use gridbreak_formats::Error;

use crate::case::editable::Case;
use crate::generate::generator::Generator;
use crate::generate::random::random_case;
use crate::generate::sizes::{MOST_CELLS, fit};
use crate::problem::declaration::Problem;

/// How many cases follow the first in an input, in turn. They show what a program forgets to reset.
const FOLLOWERS: [u64; 4] = [0, 1, 2, 5];
/// The numbers of the random cases that follow others. They are far beyond those of any other.
const FIRST_FOLLOWER: u64 = u64::MAX / 8;
/// Enough to have every size of random case.
const CASES_TRIED: u64 = 16;

/// The statement's samples that leave nothing unclear.
pub(crate) fn samples(problem: &Problem) -> Vec<Vec<Case>> {
    let inputs = problem.samples.iter().filter_map(|sample| Case::read_all(problem, &sample.input).ok());
    inputs.filter(|cases| cases.iter().all(|case| problem.is_fair(case))).collect()
}

/// An input that begins with this case. The others are small, since few statements bound the size of all together.
pub(crate) fn input_around(generator: Generator<'_>, case: Case, number: u64) -> Vec<Case> {
    let followers = FOLLOWERS[number as usize % FOLLOWERS.len()].min(generator.problem.layout.cases.most() as u64 - 1);
    let first = FIRST_FOLLOWER + number * (1 + FOLLOWERS[FOLLOWERS.len() - 1]);
    let others = (first..first + followers).filter_map(|number| random_case(generator, number).ok());
    std::iter::once(case).chain(others).collect()
}

pub(crate) fn random_input(generator: Generator<'_>, number: u64) -> Result<Vec<Case>, Error> {
    Ok(input_around(generator, random_case(generator, number)?, number))
}

/// Refuses a problem whose limits none of the first random cases meets.
pub(crate) fn check_can_generate(generator: Generator<'_>) -> Result<(), Error> {
    let problem = generator.problem;
    if fit(problem, [1; 3]).area() > MOST_CELLS {
        return Err(Error::new(format!(
            "the smallest map of {} has over {MOST_CELLS} cells, which is the most that is generated",
            problem.id
        )));
    }
    let mut causes = Vec::new();
    for number in 0..CASES_TRIED {
        let Err(refusal) = random_case(generator, number) else { return Ok(()) };
        causes.push(refusal.cause().to_owned());
    }
    // Some fail by chance, such as for being tiny.
    let commonest = causes.iter().max_by_key(|&cause| causes.iter().filter(|&other| other == cause).count());
    let cause = commonest.map_or("", String::as_str);
    Err(Error::new(format!("no random case meets the limits of {}; in one, {cause}", problem.id)))
}
