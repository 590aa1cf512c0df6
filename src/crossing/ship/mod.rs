//! The ship as it sets out: a real one with its drive and tonnes, or a rough one with a range.

mod drive;
mod fitting;
mod physics;
mod real;

pub use drive::Drive;
pub use fitting::{Fitting, Taken};
pub(super) use physics::{Fuel, Physics};
pub use real::Real;

use serde::{Deserialize, Serialize};

use super::geometry::FARTHEST;
use super::{Error, Kind, Stock};

/// A ship, and how its pilot is willing to fly it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    /// How far it jumps, and on what fuel.
    pub engine: Engine,
    /// What a neutron star multiplies the range by, if the pilot uses them.
    pub neutron: Option<f64>,
    /// The pilot supercharges at white dwarfs.
    pub white_dwarf: bool,
    /// A star of unknown class counts as giving no fuel.
    pub known_fuel: bool,
    /// The pilot keeps no jump in hand for a star of unknown class, and trusts even the smallest.
    pub assume_fuel: bool,
    /// The limit on boosts.
    pub stock: Stock,
}

/// The two kinds of ship.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Engine {
    /// Fuel is counted in jumps.
    Rough(Rough),
    /// Fuel is counted in tonnes, and burnt as the game burns it.
    Real(Real),
}

/// A ship of which only the range is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rough {
    /// Light years a jump with a full tank.
    pub range: f64,
    /// Light years with only that jump's fuel aboard: at least `range`.
    pub fumes_range: f64,
    /// How many jumps the tank holds.
    pub tank: u8,
    /// How many are in it at the start.
    pub fuel: u8,
}

impl Rough {
    /// A full tank of four jumps, and nothing to gain on fumes.
    pub fn with_range(range: f64) -> Self {
        Self { range, fumes_range: range, tank: 4, fuel: 4 }
    }

    fn check(&self) -> Result<(), Error> {
        let Self { range, fumes_range, tank, fuel } = *self;
        if fumes_range < range {
            Err(Error::FumesBelowRange { range, fumes_range })
        } else if !(1..=Ship::LARGEST_TANK).contains(&tank) {
            Err(Error::BadTank)
        } else if !(1..=tank).contains(&fuel) {
            Err(Error::BadFuel { tank })
        } else {
            Ok(())
        }
    }
}

impl From<Engine> for Ship {
    /// With any number of boosts, and never supercharging.
    fn from(engine: Engine) -> Self {
        Self {
            engine,
            neutron: None,
            white_dwarf: false,
            known_fuel: false,
            assume_fuel: false,
            stock: Stock::Unlimited,
        }
    }
}

impl Ship {
    /// The most jumps that a tank may hold.
    pub const LARGEST_TANK: u8 = 64;
    /// What most drives get from a neutron star.
    pub const USUAL_NEUTRON_FACTOR: f64 = drive::USUAL_SUPERCHARGES[0];

    /// A rough ship with a full tank of four jumps and any number of boosts.
    pub fn with_range(range: f64) -> Self {
        Engine::Rough(Rough::with_range(range)).into()
    }

    /// The real ship, unless this is a rough one.
    pub fn real(&self) -> Option<&Real> {
        if let Engine::Real(real) = &self.engine { Some(real) } else { None }
    }

    /// Light years a jump with a full tank.
    pub fn range(&self) -> f64 {
        match &self.engine {
            Engine::Rough(rough) => rough.range,
            Engine::Real(real) => real.reach(real.tank),
        }
    }

    /// Light years with only that jump's fuel aboard.
    pub fn fumes_range(&self) -> f64 {
        match &self.engine {
            Engine::Rough(rough) => rough.fumes_range,
            Engine::Real(real) => real.reach(real.tank.min(real.drive.max_fuel)),
        }
    }

    /// The longest jump of this kind that a route may have.
    pub fn reach(&self, kind: Kind, on_fumes: bool) -> f64 {
        Physics::of(self).reach(kind, on_fumes)
    }

    /// The ship with another range. A rough one's range on fumes stays in proportion; for a real
    /// one see [`Real::with_range`].
    pub fn stretched_to(&self, range: f64) -> Self {
        let engine = match self.engine {
            Engine::Rough(rough) => {
                let fumes_range = range * (rough.fumes_range / rough.range);
                Engine::Rough(Rough { range, fumes_range, ..rough })
            }
            Engine::Real(real) => Engine::Real(real.with_range(range)),
        };
        Self { engine, ..*self }
    }

    /// The ship with a full tank.
    pub fn filled(&self) -> Self {
        self.with_fuel(Physics::of(self).full)
    }

    pub(super) fn with_fuel(mut self, fuel: Fuel) -> Self {
        let amount = Physics::of(&self).amount(fuel);
        match &mut self.engine {
            Engine::Rough(rough) => rough.fuel = amount as u8,
            Engine::Real(real) => real.fuel = amount.min(real.tank),
        }
        self
    }

    /// Refuses a ship that makes no sense. The planners expect one that has passed.
    pub fn check(&self) -> Result<(), Error> {
        self.real().map_or(Ok(()), Real::check)?;
        if ![self.range(), self.fumes_range()].iter().all(|it| (0.001..=FARTHEST).contains(it)) {
            return Err(Error::BadRange);
        }
        if self.neutron.is_some_and(|factor| !(1.0..=100.0).contains(&factor)) {
            return Err(Error::BadNeutronFactor);
        }
        if let Engine::Rough(rough) = &self.engine { rough.check() } else { Ok(()) }
    }
}
