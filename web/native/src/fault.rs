//! What is thrown: JSON with a message, and its place if that is in the rules.

use std::path::Path;

use gridbreak_formats::Error;
use serde_json::json;
use wasm_bindgen::JsValue;

/// What errors call the rules that are being edited.
pub const RULES: &str = "rules";

pub struct Fault(Error);

impl Fault {
    pub fn new(cause: impl std::fmt::Display) -> Self {
        Self(Error::new(cause))
    }
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Fault> for JsValue {
    fn from(Fault(error): Fault) -> Self {
        let place = error.position().filter(|_| error.file() == Some(Path::new(RULES)));
        json!({ "message": error.to_string(), "cause": error.cause(), "place": place }).to_string().into()
    }
}
