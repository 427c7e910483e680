//! From a file to a program: an executable, a whole program's source, or a function's.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridbreak::Solver;

use crate::case::write::{write_answer, write_input};
use crate::generate::generator::Generator;
use crate::generate::inputs::random_input;
use crate::hunt::error::HuntError;
use crate::hunt::host::{Allowance, Ending};
use crate::hunt::verdict::has_same_words;
use crate::native::program::{Program, Source};
use crate::native::runner;
use crate::problem::declaration::{Function, Problem, Sample};
use crate::source::code::Language;
use crate::source::form::Form;

/// For the one small run that tells what a source is.
const PROBE: Allowance = Allowance { time: Duration::from_secs(5), memory: 1 << 30, stack: 256 << 20 };

impl Program {
    /// Takes an executable as it is, and builds a source file once. The compiler's messages go to standard error.
    ///
    /// `flags` go to the compiler, or to the interpreter of a script.
    ///
    /// # Errors
    /// If the language is unknown, its toolchain is missing, or the source does not compile.
    pub fn open(path: &Path, problem: &Problem, flags: &[String]) -> Result<Self, HuntError> {
        let absolute = std::path::absolute(path)?;
        let language = Language::of(path);
        if language.is_none() && is_executable(path) {
            return Self::command(vec![absolute.into()]);
        }
        let text = std::fs::read(path).map_err(|error| HuntError::Setup(format!("{}: {error}", path.display())))?;
        let language = language.ok_or_else(|| HuntError::UnknownLanguage(path.to_owned()))?;
        let source = Source { path: &absolute, text: &text, language, flags };
        let function = match Form::of(path, &text, problem)? {
            Form::Whole => None,
            Form::Function(function) => Some(function),
            Form::Either(function) => is_function(&source, function, problem).then_some(function),
        };
        Self::build(&source, function, false)
    }
}

/// It is not, if it answers a sample as a whole program. Failing that it is, if the function returns anything, or if only
/// that form compiles.
fn is_function(source: &Source<'_>, function: &Function, problem: &Problem) -> bool {
    let Some(sample) = problem.samples.first().cloned().or_else(|| generated_sample(problem)) else { return false };
    let output_of = |program: &Program| {
        let run = runner::run(program, &sample.input, PROBE, &AtomicBool::new(false)).ok()?;
        (run.ending == Ending::Finished).then_some(run.output)
    };
    let whole = Program::build(source, None, true).ok();
    let printed = whole.as_ref().and_then(output_of);
    if printed.as_ref().is_some_and(|output| has_same_words(output, &sample.output)) {
        return false;
    }
    let Ok(wrapped) = Program::build(source, Some(function), true) else { return false };
    let has_returned = output_of(&wrapped).is_some_and(|answer| !["", "null", "undefined"].contains(&answer.trim()));
    // One that ends without a word has not read anything, so whatever is wrong with it is wrong with the function.
    has_returned || whole.is_none() || printed.is_some_and(|output| output.trim().is_empty())
}

fn generated_sample(problem: &Problem) -> Option<Sample> {
    let cases = random_input(Generator { problem, seed: 1 }, 0).ok()?;
    let output = write_answer(problem, &cases, &mut Solver::new()).unwrap_or_else(|| "unknown".to_owned());
    Some(Sample { input: write_input(problem, &cases), output })
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path
        .metadata()
        .is_ok_and(|file| file.is_file() && std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0);
    #[cfg(not(unix))]
    return path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"));
}
