//! From what the pilot says and what the game's files say to a ship.

use serde::Serialize;

use super::{Engine, Real, Rough, Ship};
use crate::crossing::{Error, Logbook, Stock, Warning};

/// What the pilot says of his ship. Each value that is given wins over the journal's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fitting {
    /// Light years with a full tank. It can only weigh a real ship down.
    pub range: Option<f64>,
    /// Light years on fumes, for a rough ship.
    pub fumes_range: Option<f64>,
    /// The full jumps that the tank holds.
    pub tank: Option<u8>,
    /// The full jumps in it at the start.
    pub fuel: Option<u8>,
    /// The same in tonnes, for a real ship.
    pub fuel_tonnes: Option<f64>,
    /// Tonnes, for a real ship.
    pub cargo: Option<f64>,
    /// The least tonnes of fuel on any arrival, for a real ship.
    pub reserve: Option<f64>,
    /// Supercharge at neutron stars.
    pub neutron: bool,
    /// What that multiplies the range by.
    pub neutron_factor: Option<f64>,
    /// Supercharge at white dwarfs.
    pub white_dwarf: bool,
    /// See [`Ship::known_fuel`].
    pub known_fuel: bool,
    /// See [`Ship::assume_fuel`].
    pub assume_fuel: bool,
    /// The limit on boosts.
    pub stock: Option<Stock>,
}

/// Something that came from the journal or a loadout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Taken {
    /// The drive, the mass and the tank, or else the range on fumes.
    Ship,
    /// The cargo.
    Cargo,
    /// The fuel at the start.
    Fuel,
    /// The materials for boosts.
    Materials,
    /// The system in which the route starts.
    Start,
}

impl Fitting {
    /// The checked ship: a real one if the logbook names a drive, and otherwise a rough one.
    pub fn ship(&self, logbook: Option<&Logbook>) -> Result<Ship, Error> {
        if self.tank.is_some_and(|tank| !(1..=Ship::LARGEST_TANK).contains(&tank)) {
            return Err(Error::BadTank);
        }
        let real = logbook.and_then(|logbook| Some((logbook.loadout.real?, logbook)));
        let engine = match real {
            Some((real, logbook)) => Engine::Real(self.real(real, logbook)?),
            None => Engine::Rough(self.rough(logbook)?),
        };
        let usual = real.map_or(Ship::USUAL_NEUTRON_FACTOR, |(it, _)| it.drive.supercharges[0]);
        let ship = Ship {
            engine,
            neutron: self.neutron.then(|| self.neutron_factor.unwrap_or(usual)),
            white_dwarf: self.white_dwarf,
            known_fuel: self.known_fuel,
            assume_fuel: self.assume_fuel,
            stock: self.stock.or(logbook.and_then(|it| it.materials)).unwrap_or_default(),
        };
        ship.check().map(|()| ship)
    }

    /// What [`Self::ship`] takes from this logbook.
    pub fn taken(&self, logbook: &Logbook) -> Vec<Taken> {
        let is_real = logbook.loadout.real.is_some();
        let says_fuel = self.fuel.is_some() || self.fuel_tonnes.is_some();
        let offers = [
            (Taken::Ship, true),
            (Taken::Cargo, is_real && logbook.cargo.is_some() && self.cargo.is_none()),
            (Taken::Fuel, is_real && logbook.fuel.is_some() && !says_fuel),
            (Taken::Materials, logbook.materials.is_some() && self.stock.is_none()),
        ];
        offers.into_iter().filter_map(|(what, is_taken)| is_taken.then_some(what)).collect()
    }

    /// What the pilot should know of the ship that this fitting gave.
    pub fn warnings(&self, ship: &Ship) -> Vec<Warning> {
        // The game shows ranges to a hundredth.
        let is_short = self.range.is_some_and(|range| range > ship.range() + 0.01);
        let has_no_scoop = ship.real().is_some_and(|real| !real.has_scoop);
        let short = is_short.then(|| Warning::RangeBeyondShip(ship.range()));
        short.into_iter().chain(has_no_scoop.then_some(Warning::NoScoop)).collect()
    }

    fn real(&self, mut real: Real, logbook: &Logbook) -> Result<Real, Error> {
        let tonnes = |jumps: u8| f64::from(jumps) * real.drive.max_fuel;
        real.tank = self.tank.map_or(real.tank, tonnes);
        let logged = logbook.fuel.unwrap_or(real.tank).min(real.tank);
        real.fuel = self.fuel_tonnes.or(self.fuel.map(tonnes)).unwrap_or(logged);
        real.cargo = self.cargo.or(logbook.cargo).unwrap_or(0.0);
        real.reserve = self.reserve.unwrap_or(real.reserve);
        real.check()?;
        match self.range {
            Some(range) if range >= real.reach(real.tank) => Ok(real),
            Some(range) if range > real.drive.booster => Ok(real.with_range(range)),
            Some(_) => Err(Error::RangeWithinBooster(real.drive.booster)),
            None => Ok(real),
        }
    }

    fn rough(&self, logbook: Option<&Logbook>) -> Result<Rough, Error> {
        if self.fuel_tonnes.or(self.cargo).or(self.reserve).is_some() {
            return Err(Error::NoTonnes);
        }
        let loadout = logbook.map(|logbook| &logbook.loadout);
        let range = self.range.ok_or(Error::NoRange(loadout.and_then(|it| it.safe_range)))?;
        let fumes_range = self.fumes_range.or(loadout.and_then(|it| it.fumes_range));
        let tank = self.tank.unwrap_or(Rough::with_range(range).tank);
        let fuel = self.fuel.unwrap_or(tank);
        Ok(Rough { range, fumes_range: fumes_range.unwrap_or(range), tank, fuel })
    }
}
