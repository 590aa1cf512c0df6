//! A ship from the game's journal.

use std::io::Read;
use std::path::Path;

use serde_json::Value;

use super::open_file;
use crate::crossing::error::InFile;
use crate::crossing::{Error, Fault};

/// What a `Loadout` event says of a ship's range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loadout {
    /// Its `MaxJumpRange`, which assumes only one jump's fuel and no cargo.
    pub fumes_range: f64,
    /// A range that the ship surely has with a full tank and no cargo, going by its masses.
    /// It is rounded down to hundredths.
    pub safe_range: Option<f64>,
}

impl Loadout {
    /// Reads one event, the last in a whole journal, or one exported as SLEF.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        open_file(path)?.0.read_to_end(&mut bytes).in_file(path)?;
        let (text, mut latest) = (encoding_rs::UTF_8.decode(&bytes).0, None);
        for event in serde_json::Deserializer::from_str(&text).into_iter::<Value>() {
            match event {
                Ok(event) => latest = Self::of(&event).or(Self::of(&event[0]["data"])).or(latest),
                // The game may be writing its journal's last line just now.
                Err(error) if error.is_eof() && latest.is_some() => break,
                Err(error) => {
                    return Err(Fault::Entry(error.line() as u64, error.to_string()).at(path));
                }
            }
        }
        latest.ok_or(Fault::NoLoadout).in_file(path)
    }

    fn of(event: &Value) -> Option<Self> {
        let fumes_range = event["MaxJumpRange"].as_f64()?;
        let fuel = ["Main", "Reserve"].iter().map(|tank| event["FuelCapacity"][tank].as_f64());
        let masses = event["UnladenMass"].as_f64().zip(fuel.sum::<Option<f64>>());
        // Range falls at most in proportion to mass.
        let safe_range = masses.map(|(ship, fuel)| fumes_range * ship / (ship + fuel));
        let safe_range = safe_range.map(|range| (range * 100.0).floor() / 100.0);
        Some(Self { fumes_range, safe_range })
    }
}
