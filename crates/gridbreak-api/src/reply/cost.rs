//! A cost in JSON.

use gridbreak::Cost;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// A cost as a number with all of its digits. It can have 19, which is more than a float holds.
pub(super) struct CostJson(pub Cost);

impl Serialize for CostJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(whole) = self.0.as_whole() {
            return serializer.serialize_u64(whole);
        }
        let digits = self.0.to_string();
        let number: &RawValue = serde_json::from_str(&digits).map_err(S::Error::custom)?;
        number.serialize(serializer)
    }
}
