//! What a student reads about a failure, in English and Korean.

mod advice;
mod failure;
pub(crate) mod language;
