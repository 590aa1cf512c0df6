//! A ship from a `Loadout` event.

use serde_json::Value;

use crate::crossing::{Drive, Fault, Real};

/// What a `Loadout` event says of a ship.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout {
    /// The pilot's name for it, or else the game's for its type. It may be empty.
    pub name: String,
    /// The ship with a full tank and no cargo, if the event names its drive.
    pub real: Option<Real>,
    /// Its `MaxJumpRange`, which assumes only one jump's fuel and no cargo.
    pub fumes_range: Option<f64>,
    /// A range that the ship surely has with a full tank and no cargo, going by its masses alone.
    /// It is rounded down to hundredths.
    pub safe_range: Option<f64>,
}

impl Loadout {
    /// Exports leave out the event's name.
    pub(super) fn is(event: &Value) -> bool {
        let has = |key| event.get(key).is_some();
        event.get("event").map_or(has("MaxJumpRange") || has("Modules"), |name| name == "Loadout")
    }

    pub(super) fn of(event: &Value) -> Result<Self, Fault> {
        let fumes_range = event["MaxJumpRange"].as_f64();
        let real = module(event, "int_hyperdrive_").map(|it| real(event, it)).transpose()?;
        if real.is_none() && fumes_range.is_none() {
            return Err(Fault::NoLoadout);
        }
        let fuel = ["Main", "Reserve"].iter().map(|tank| event["FuelCapacity"][tank].as_f64());
        let masses = event["UnladenMass"].as_f64().zip(fuel.sum::<Option<f64>>());
        // Range falls at most in proportion to mass.
        let share = masses.map(|(ship, fuel)| ship / (ship + fuel));
        let safe_range = fumes_range.zip(share).map(|(a, b)| (a * b * 100.0).floor() / 100.0);
        let names = ["ShipName", "Ship"].map(|key| event[key].as_str().unwrap_or_default().trim());
        let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default().into();
        Ok(Self { name, real, fumes_range, safe_range })
    }
}

fn real(event: &Value, drive: &Value) -> Result<Real, Fault> {
    let modified = |label: &str| {
        let modifiers = drive["Engineering"]["Modifiers"].as_array()?;
        modifiers.iter().find(|it| it["Label"] == label)?["Value"].as_f64()
    };
    let unknown = |module| Fault::UnknownModule(item(module).into());
    let named = Drive::named(item(drive), modified("FSDOptimalMass"), modified("MaxFuelPerJump"));
    let mut drive = named.ok_or_else(|| unknown(drive))?;
    if let Some(booster) = module(event, "int_guardianfsdbooster_").filter(|it| it["On"] != false) {
        drive.booster = Drive::booster_named(item(booster)).ok_or_else(|| unknown(booster))?;
    }
    let masses = event["UnladenMass"].as_f64().zip(event["FuelCapacity"]["Main"].as_f64());
    let (unladen, tank) = masses.ok_or(Fault::NoMasses)?;
    let has_scoop = module(event, "int_fuelscoop_").is_some();
    Ok(Real { has_scoop, ..Real::new(drive, unladen, tank) })
}

fn module<'a>(event: &'a Value, beginning: &str) -> Option<&'a Value> {
    let mut modules = event["Modules"].as_array()?.iter();
    modules.find(|module| item(module).to_ascii_lowercase().starts_with(beginning))
}

fn item(module: &Value) -> &str {
    module["Item"].as_str().unwrap_or_default()
}
