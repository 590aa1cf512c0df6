//! Follows the journal's events, to know how things stand after the last.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::Loadout;
use crate::crossing::geometry::is_plausible;
use crate::crossing::stock::material;
use crate::crossing::{Class, Position, Star};

/// The events that [`Pilot::follow`] looks at.
pub const WANTED: [&str; 27] = [
    "Cargo",
    "CarrierJump",
    "Commander",
    "EngineerContribution",
    "EngineerCraft",
    "FSDJump",
    "FuelScoop",
    "JetConeBoost",
    "LoadGame",
    "Loadout",
    "Location",
    "MaterialCollected",
    "MaterialDiscarded",
    "MaterialTrade",
    "Materials",
    "MissionCompleted",
    "RefuelAll",
    "RefuelPartial",
    "ReservoirReplenished",
    "Resurrect",
    "ScientificResearch",
    "ShipyardBuy",
    "ShipyardNew",
    "ShipyardSwap",
    "StartJump",
    "Synthesis",
    "TechnologyBroker",
];

/// The last commander to play, of those whose events these are.
pub fn last_pilot<'a>(events: impl Iterator<Item = &'a Value>) -> Pilot<'a> {
    let (mut pilot, mut name, mut others) = (Pilot::default(), None, FxHashMap::default());
    for event in events {
        let named = match event["event"].as_str() {
            Some("Commander") => event["Name"].as_str(),
            Some("LoadGame") => event["Commander"].as_str(),
            _ => None,
        };
        if let Some(new) = named.map(str::to_lowercase)
            && let Some(old) = name.replace(new.clone())
        {
            others.insert(old, pilot);
            pilot = others.remove(&new).unwrap_or_default();
        }
        pilot.follow(event);
    }
    pilot
}

type ShipId = Option<u64>;

#[derive(Default)]
pub struct Pilot<'a> {
    ship: ShipId,
    loadouts: FxHashMap<ShipId, &'a Value>,
    /// A ship that has no entry is full, for all that is known.
    fuel: FxHashMap<ShipId, f64>,
    /// The system that he is jumping to, and its class.
    heading: Option<(&'a str, Class)>,
    pub cargo: Option<f64>,
    pub hold: Option<[u32; 8]>,
    pub place: Option<Star>,
}

impl<'a> Pilot<'a> {
    /// The latest `Loadout` of the ship that he is in.
    pub fn loadout(&self) -> Option<&'a Value> {
        self.loadouts.get(&self.ship).copied()
    }

    pub fn has_had_a_loadout(&self) -> bool {
        !self.loadouts.is_empty()
    }

    pub fn fuel(&self) -> Option<f64> {
        self.fuel.get(&self.ship).copied()
    }

    fn follow(&mut self, event: &'a Value) {
        let number = |key: &str| event[key].as_f64();
        match event["event"].as_str().unwrap_or_default() {
            _ if Loadout::is(event) => {
                self.ship = event["ShipID"].as_u64();
                let before = self.loadouts.insert(self.ship, event);
                // The game gives a sold ship's id to the next that is bought.
                if before.is_some_and(|before| before["Ship"] != event["Ship"]) {
                    self.fuel.remove(&self.ship);
                }
            }
            "ShipyardSwap" => self.ship = event["ShipID"].as_u64(),
            "ShipyardBuy" | "ShipyardNew" => {
                self.ship = event["NewShipID"].as_u64();
                self.loadouts.remove(&self.ship);
                self.fuel.remove(&self.ship);
            }
            // On foot or in a buggy, this names a suit or the buggy, which has no Loadout.
            "LoadGame" => {
                self.fuel.extend(number("FuelLevel").map(|it| (event["ShipID"].as_u64(), it)))
            }
            "FSDJump" | "Location" | "CarrierJump" => {
                self.arrive(event);
                self.set_fuel(number("FuelLevel"));
            }
            "StartJump" => {
                let class = event["StarClass"].as_str().map(star_class);
                self.heading = event["StarSystem"].as_str().zip(class).or(self.heading);
            }
            "JetConeBoost" => self.supercharge(number("BoostValue")),
            "FuelScoop" => self.set_fuel(number("Total")),
            "ReservoirReplenished" => self.set_fuel(number("FuelMain")),
            "RefuelPartial" => self.set_fuel(self.fuel().zip(number("Amount")).map(|(a, b)| a + b)),
            "RefuelAll" | "Resurrect" => _ = self.fuel.remove(&self.ship),
            "Cargo" if event["Vessel"].as_str().is_none_or(|vessel| vessel == "Ship") => {
                let counts = list(&event["Inventory"]).iter().filter_map(|it| it["Count"].as_f64());
                self.cargo = Some(number("Count").unwrap_or_else(|| counts.sum::<f64>() + 0.0));
            }
            "Materials" => {
                self.hold = Some([0; 8]);
                self.stow(&event["Raw"], 1);
            }
            "MaterialCollected" => self.stow(event, 1),
            "MissionCompleted" => self.stow(&event["MaterialsReward"], 1),
            "MaterialDiscarded" | "ScientificResearch" | "EngineerContribution" => {
                self.stow(event, -1);
            }
            "Synthesis" | "TechnologyBroker" => self.stow(&event["Materials"], -1),
            "EngineerCraft" => self.stow(&event["Ingredients"], -1),
            "MaterialTrade" => {
                self.stow(&event["Paid"], -1);
                self.stow(&event["Received"], 1);
            }
            _ => {}
        }
    }

    fn set_fuel(&mut self, tonnes: Option<f64>) {
        self.fuel.extend(tonnes.map(|tonnes| (self.ship, tonnes)));
    }

    fn arrive(&mut self, event: &Value) {
        let position = serde_json::from_value::<Position>(event["StarPos"].clone()).ok();
        let place = event["StarSystem"].as_str().zip(position.filter(|&it| is_plausible(it)));
        let Some((name, position)) = place else { return };
        let class = self.heading.filter(|(heading, _)| *heading == name).unwrap_or_default().1;
        self.place = Some(Star { class, ..Star::new(name, position) });
    }

    /// Having charged here shows what the star is, whatever the catalogue knows.
    fn supercharge(&mut self, factor: Option<f64>) {
        if let Some((place, factor)) = self.place.as_mut().zip(factor) {
            // No drive gets more than 3 from a white dwarf, or less than 4 from a neutron star.
            *(if factor > 3.5 { &mut place.class.neutron } else { &mut place.class.white_dwarf }) =
                true;
        }
    }

    /// Adds or takes away an item, or a list of them.
    fn stow(&mut self, items: &Value, sign: i64) {
        let Some(hold) = &mut self.hold else { return };
        for item in list(items) {
            let name = item["Material"].as_str().or(item["Name"].as_str());
            let count = item["Count"].as_i64().or(item["Quantity"].as_i64());
            if let Some((material, count)) = name.and_then(material).zip(count) {
                let left = i64::from(hold[material]).saturating_add(count.saturating_mul(sign));
                hold[material] = left.clamp(0, u32::MAX.into()) as u32;
            }
        }
    }
}

fn list(items: &Value) -> &[Value] {
    items.as_array().map_or(std::slice::from_ref(items), Vec::as_slice)
}

/// The journal writes `K`, `K_OrangeGiant`, `N` or `DA`.
fn star_class(code: &str) -> Class {
    Class::described(match code.split('_').next().unwrap_or_default() {
        "N" => "Neutron Star",
        dwarf if dwarf.starts_with('D') => "White Dwarf",
        letter => letter,
    })
}
