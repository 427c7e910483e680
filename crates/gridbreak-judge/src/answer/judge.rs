//! Answers a whole input, or makes a map of it.

use std::io::Read;

use gridbreak::{Limit, Solver};
use gridbreak_formats::{Error, Map};

use crate::answer::pose::{Reading, pose};
use crate::answer::search::{Unsolved, needs_reference, solve};
use crate::problem::declaration::Problem;
use crate::problem::question::Ask;
use crate::read::reader::Reader;
use crate::read::strictness::Strictness;

/// What a judge expects, or the limit that stopped the search for it.
pub type Answer = Result<String, Limit>;

impl Problem {
    /// Refuses a problem that only a reference program can answer.
    ///
    /// # Errors
    /// If it is one.
    pub fn check_answerable(&self) -> Result<(), Error> {
        if self.needs_reference() { Err(needs_reference(self)) } else { Ok(()) }
    }

    /// Reads an input, forgiving its layout and the statement's limits, and answers it.
    ///
    /// # Errors
    /// If the input cannot be read as this problem's, or only a reference program can answer it.
    pub fn judge(&self, source: impl Read, solver: &mut Solver) -> Result<Answer, Error> {
        self.check_answerable()?;
        let mut reader = Reader::new(self, source, Strictness::Forgiving)?;
        let mut text = String::new();
        let mut case = 0;
        while let Some(input) = reader.next_case()? {
            case += 1;
            let line = input.line;
            match solve(self, input, Reading { is_for_output: true, ties: None }, solver) {
                Ok(solution) => solution.write(&mut text, &self.output, case),
                Err(Unsolved::Faulty(error)) => return Err(in_case(error, line)),
                Err(Unsolved::Stopped(limit)) => return Ok(Err(limit)),
            }
        }
        Ok(Ok(text))
    }

    /// Reads an input as a map with its rules and endpoints, and the most that a route may cost. Of several cases it
    /// takes the first.
    ///
    /// # Errors
    /// As [`Problem::judge`], or if the problem has no routes.
    pub fn read_map(&self, source: impl Read) -> Result<(Map, Option<f64>), Error> {
        match self.question.ask {
            Ask::WallRegions => {
                return Err(Error::new(format!("{} counts regions and has no route; use `gridbreak judge`", self.id)));
            }
            Ask::Reference => return Err(needs_reference(self)),
            Ask::Route | Ask::Farthest | Ask::Table => {}
        }
        let mut reader = Reader::new(self, source, Strictness::Forgiving)?;
        let first = reader.next_case()?.ok_or_else(|| Error::new("the input has no case"))?;
        let mut cases = 1;
        while reader.next_case()?.is_some() {
            cases += 1;
        }
        let line = first.line;
        let posed = pose(self, first, Reading::default()).map_err(|error| in_case(error, line))?;
        let mut map = Map::from(posed.world);
        map.starts = posed.ends.starts;
        map.goals = posed.ends.goals;
        if cases > 1 {
            map.notes.push(format!("the input has {cases} cases, and this is the first"));
        }
        Ok((map, posed.max_cost))
    }
}

fn in_case(error: Error, line: usize) -> Error {
    if error.io_kind().is_some() { error } else { Error::at(line, 1, error.cause()) }
}
