//! An invented stretch of sky with two gaps in it, for those who have no catalogue at hand.

use std::io;
use std::path::PathBuf;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::crossing::Cache;
use crate::store;

pub const ENDS: [&str; 2] = ["Home Paddock", "Far Meadow"];
pub const RANGE: f64 = 66.0;

const LENGTH: f64 = 1100.0;
const SECTORS: [&str; 4] = ["Clover", "Thistle", "Barley", "Carrot"];

/// Writes the catalogue where caches go, and gives its path.
pub fn write() -> io::Result<PathBuf> {
    let folder = Cache::of_user().folder.unwrap_or_else(std::env::temp_dir);
    let path = folder.join("practice-void.json");
    let text = Value::from(systems()).to_string();
    if !store::read_capped(&path).is_ok_and(|old| old == text.as_bytes()) {
        store::write_with_folder(&path, text.as_bytes())?;
    }
    Ok(path)
}

fn systems() -> Vec<Value> {
    let system = |name: &str, class: &str, [x, y, z]: [f64; 3]| json!({ "name": name, "mainStar": class, "coords": { "x": x, "y": y, "z": z } });
    let mut systems =
        vec![system(ENDS[0], "G Star", [0.0; 3]), system(ENDS[1], "K Star", [LENGTH, 0.0, 0.0])];
    let mut rng = Rng::with_seed(7);
    for number in 0..5000 {
        let x = (rng.f64() * 1.16 - 0.08) * LENGTH;
        let [y, z] = [90.0, 380.0].map(|spread| (rng.f64() - rng.f64()) * spread);
        // Two rifts that wander across the way, with hardly a star in their middles.
        let rift = |middle: f64, width: f64| {
            ((x - middle - 70.0 * (z / 130.0 + middle).sin()).abs() / width).powi(4).min(1.0)
        };
        let class = match rng.u8(..100) {
            0 => "Neutron Star",
            1..3 => "White Dwarf (DA) Star",
            3..20 => "L (Brown dwarf) Star",
            _ => "M (Red dwarf) Star",
        };
        if rng.f64() < rift(330.0, 95.0) * rift(760.0, 140.0) {
            let sector = SECTORS[(x / LENGTH * 3.7) as usize % SECTORS.len()];
            let [a, b, c] = [(); 3].map(|()| rng.uppercase());
            systems.push(system(&format!("{sector} {a}{b}-{c} d{number}"), class, [x, y, z]));
        }
    }
    systems
}
