//! How a search ends: with an answer, with none, or by throwing.

use std::fmt::Display;

use gridbreak::Outcome;
use wasm_bindgen::prelude::*;

use crate::route::Route;

pub type Thrown = JsValue;

pub(crate) fn invalid(error: impl Display) -> Thrown {
    JsError::new(&error.to_string()).into()
}

/// A limit was reached. The TypeScript half throws a `LimitReached` in its place.
#[wasm_bindgen]
pub struct Stopped {
    limit: String,
    pub lower_bound: f64,
    best: Option<Route>,
}

#[wasm_bindgen]
impl Stopped {
    pub fn limit(&self) -> String {
        self.limit.clone()
    }

    pub fn take_best(&mut self) -> Option<Route> {
        self.best.take()
    }
}

/// `None` if there is no route.
pub(crate) fn settled<T>(outcome: Result<Outcome<T>, gridbreak::Error>) -> Result<Option<T>, Thrown> {
    match outcome.map_err(invalid)? {
        Outcome::Found(answer) => Ok(Some(answer)),
        Outcome::NoRoute => Ok(None),
        Outcome::LimitReached(reached) => {
            let best = reached.best.map(|route| Route::from(*route));
            Err(Stopped { limit: reached.limit.to_string(), lower_bound: reached.lower_bound.as_f64(), best }.into())
        }
    }
}
