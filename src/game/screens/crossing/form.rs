//! What the pilot has typed and ticked.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::crossing::{End, Error, Query, Ship, Stock};

#[derive(Resource, Clone)]
pub struct Form {
    pub ends: [String; 2],
    pub range: f64,
    /// Follows the range until it is set higher.
    pub fumes_range: Option<f64>,
    pub tank: u8,
    /// Follows the tank until it is set lower.
    pub fuel: Option<u8>,
    pub known_fuel: bool,
    pub neutron: bool,
    pub neutron_factor: f64,
    pub neutrons: Option<PathBuf>,
    pub white_dwarf: bool,
    pub stock: Stock,
    pub radius: f64,
    pub every_star: bool,
    pub avoid: Vec<(String, End)>,
}

impl Default for Form {
    fn default() -> Self {
        let Ship { range, tank, stock, .. } = Ship::with_range(50.0);
        Self {
            ends: default(),
            range,
            fumes_range: None,
            tank,
            fuel: None,
            known_fuel: false,
            neutron: false,
            neutron_factor: Ship::USUAL_NEUTRON_FACTOR,
            neutrons: None,
            white_dwarf: false,
            stock,
            radius: Query::USUAL_RADIUS,
            every_star: false,
            avoid: Vec::new(),
        }
    }
}

impl Form {
    pub fn is_filled_in(&self) -> bool {
        self.ends.iter().all(|end| !end.trim().is_empty())
    }

    pub fn ship(&self) -> Ship {
        Ship {
            range: self.range,
            fumes_range: self.fumes_range.unwrap_or_default().max(self.range),
            tank: self.tank,
            fuel: self.fuel.unwrap_or(self.tank).min(self.tank),
            neutron: self.neutron.then_some(self.neutron_factor),
            white_dwarf: self.white_dwarf,
            known_fuel: self.known_fuel,
            stock: self.stock,
        }
    }

    pub fn query(&self) -> Result<Query, Error> {
        Ok(Query {
            ends: [self.ends[0].parse()?, self.ends[1].parse()?],
            radius: if self.every_star { f64::INFINITY } else { self.radius },
            avoid: self.avoid.iter().map(|(_, place)| place.clone()).collect(),
            neutrons: self.neutrons.clone(),
        })
    }

    /// Changes the range, and the range on fumes in proportion.
    pub fn scale_range(&mut self, range: f64) {
        self.fumes_range = self.fumes_range.map(|fumes| fumes * range / self.range);
        self.range = range;
    }
}
