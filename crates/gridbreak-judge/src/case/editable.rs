//! One case of an input, in a form that is easy to build and change.

use gridbreak::{Cell, Solver};
use gridbreak_formats::Error;

use crate::answer::pose::Reading;
use crate::answer::search::solve;
use crate::answer::solution::Solution;
use crate::problem::alphabet::Symbol;
use crate::problem::declaration::Problem;
use crate::problem::input::{Cells, Header, Input};
use crate::problem::question::Ends;
use crate::problem::scope::Scope;
use crate::problem::size::Size;
use crate::read::reader::Reader;
use crate::read::strictness::Strictness;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    pub size: Size,
    /// Row by row.
    pub cells: Vec<Symbol>,
    pub header: Header,
}

impl From<Input> for Case {
    fn from(Input { size, cells, header, .. }: Input) -> Self {
        Self { size, cells: size.cells().map(|cell| cells.get(size, cell)).collect(), header }
    }
}

impl Case {
    pub(crate) fn filled(problem: &Problem, size: Size, symbol: Symbol) -> Self {
        Self { size, cells: vec![symbol; size.area()], header: Header::new(problem.numbers.len()) }
    }

    pub(crate) fn read_all(problem: &Problem, text: &str) -> Result<Vec<Self>, Error> {
        let inputs = Reader::new(problem, text.as_bytes(), Strictness::Forgiving)?.all_cases()?;
        Ok(inputs.into_iter().map(Self::from).collect())
    }

    pub(crate) fn area(&self) -> usize {
        self.size.area()
    }

    pub(crate) fn get(&self, cell: Cell) -> Symbol {
        self.cells[self.size.index(cell)]
    }

    pub(crate) fn put(&mut self, cell: Cell, symbol: Symbol) {
        self.cells[self.size.index(cell)] = symbol;
    }

    /// The cells that hold a symbol, row by row.
    pub(crate) fn find(&self, symbol: Symbol) -> Vec<Cell> {
        self.size.cells().zip(&self.cells).filter(|&(_, &held)| held == symbol).map(|(cell, _)| cell).collect()
    }

    pub(crate) fn count(&self, symbol: Symbol) -> usize {
        self.cells.iter().filter(|&&held| held == symbol).count()
    }

    pub(crate) fn ends(&self, problem: &Problem) -> Ends {
        problem.question.ends(self.size, &self.header, &|symbol| self.find(symbol))
    }

    /// Lends the values of the problem's names in this case.
    pub(crate) fn with_scope<T>(&self, problem: &Problem, work: impl FnOnce(Scope<'_>) -> T) -> T {
        work(Scope { count: &|symbol| self.count(symbol), ..Scope::of_numbers(problem, self.size, &self.header) })
    }

    /// 0 if the problem has none.
    pub(crate) fn budget(&self, problem: &Problem) -> u32 {
        problem.budget.map_or(0, |number| self.header.amounts[number])
    }

    pub(crate) fn set_budget(&mut self, problem: &Problem, budget: u32) {
        if let Some(number) = problem.budget {
            self.header.amounts[number] = budget;
        }
    }

    /// Each floor is turned by itself.
    pub(crate) fn transposed(&self) -> Self {
        let size = self.size.transposed();
        let mirrored = |cell: Cell, from: Size| {
            let [floor, row, col] = from.position(cell);
            from.transposed().cell_at([floor, col, row])
        };
        let cells = size.cells().map(|cell| self.get(mirrored(cell, size))).collect();
        Self { size, cells, header: self.header.with_cells_moved(|cell| mirrored(cell, self.size)) }
    }

    pub(crate) fn to_input(&self, problem: &Problem) -> Result<Input, Error> {
        let cells = Cells::new(&problem.alphabet, self.size, self.cells.clone())?;
        Ok(Input { size: self.size, cells, header: self.header.clone(), line: 1 })
    }

    /// `None` if the rules cannot answer it, or its search reaches a limit.
    pub(crate) fn solve(&self, problem: &Problem, solver: &mut Solver) -> Option<Solution> {
        solve(problem, self.to_input(problem).ok()?, Reading { is_for_output: true, ties: None }, solver).ok()
    }
}
