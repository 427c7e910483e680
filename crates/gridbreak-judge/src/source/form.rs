//! Whether a source is a whole program or a function.

use std::path::Path;

use crate::hunt::error::HuntError;
use crate::problem::declaration::{Function, Problem};
use crate::source::code::{Code, Language};

/// What a source is, going by its text.
pub enum Form<'a> {
    /// It reads its own input.
    Whole,
    /// It must be called.
    Function(&'a Function),
    /// It has the function, but may also read its own input. Only running it tells.
    Either(&'a Function),
}

impl<'a> Form<'a> {
    /// The file's extension gives the language.
    ///
    /// # Errors
    /// If the language is unknown, or the source is plainly for another problem.
    pub fn of(file: &Path, text: &[u8], problem: &'a Problem) -> Result<Self, HuntError> {
        let language = Language::of(file).ok_or_else(|| HuntError::UnknownLanguage(file.to_owned()))?;
        let code = Code::new(language, text);
        let Some(function) = problem.function.as_ref().filter(|_| code.can_be_function()) else {
            return Ok(Self::Whole);
        };
        let name = &function.name;
        match (code.has_word(name), code.may_read_input()) {
            (true, true) => Ok(Self::Either(function)),
            (true, false) => Ok(Self::Function(function)),
            (false, false) if code.has_word("Solution") || code.has_word("solution") => {
                Err(HuntError::Unsuitable(format!(
                    "the program neither reads its input nor has the function `{name}`; is it for another problem?"
                )))
            }
            (false, _) => Ok(Self::Whole),
        }
    }
}
