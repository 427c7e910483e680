//! A cost in JSON.

use std::ops::Range;

use gridbreak::Cost;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// The costs that print the same as floats, which is much faster. With nine decimals they have at most 15 digits, all
/// of which a float keeps, and none is small enough to be given an exponent.
const EXACT_AS_FLOAT: Range<f64> = 1e-3..1e6;

/// A cost as a number with all of its digits. It can have 19, which is more than a float holds.
pub(super) struct CostJson(pub Cost);

impl Serialize for CostJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(whole) = self.0.as_whole() {
            return serializer.serialize_u64(whole);
        }
        let float = self.0.as_f64();
        if EXACT_AS_FLOAT.contains(&float) {
            return serializer.serialize_f64(float);
        }
        let digits = self.0.to_string();
        let number: &RawValue = serde_json::from_str(&digits).map_err(S::Error::custom)?;
        number.serialize(serializer)
    }
}
