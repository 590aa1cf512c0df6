//! What the body of one of the API's replies means.

use serde_json::{Map, Value};

use crate::crossing::source::dump::read_all;
use crate::crossing::{Fault, Star};

pub enum Reply {
    Systems(Vec<Star>),
    /// One system, and the ids of the others that have its name.
    Namesake(Vec<Star>, Vec<u64>),
    /// A system whose place nobody knows.
    Unplaced,
    /// `{}` without the rate headers, which is also what an overloaded server says.
    Blank,
}

impl Reply {
    pub fn read(body: &[u8], has_rate_headers: bool) -> Result<Self, Fault> {
        let Ok(system) = serde_json::from_slice::<Map<String, Value>>(body) else {
            return read_all(body).map(Self::Systems);
        };
        if system.is_empty() {
            return Ok(if has_rate_headers { Self::Systems(Vec::new()) } else { Self::Blank });
        }
        if system.contains_key("name") && system.get("coords").is_none_or(Value::is_null) {
            return Ok(Self::Unplaced);
        }
        let others = system.get("duplicates").and_then(Value::as_array).into_iter().flatten();
        let others = others.map(|it| it.as_u64().or(it["id"].as_u64()).unwrap_or_default());
        Ok(Self::Namesake(read_all(&[b"[", body, b"]"].concat())?, others.collect()))
    }

    /// The systems in it, unless it is blank.
    pub fn systems(self) -> Option<Vec<Star>> {
        match self {
            Self::Systems(stars) | Self::Namesake(stars, _) => Some(stars),
            Self::Unplaced => Some(Vec::new()),
            Self::Blank => None,
        }
    }
}
