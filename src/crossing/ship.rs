//! The ship: how far it jumps, and what a jump does to its tank.

use super::geometry::FARTHEST;
use super::{Class, Error, Kind, Stock};

/// A ship as it sets out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    /// Light years a jump with a full tank.
    pub range: f64,
    /// Light years with only that jump's fuel aboard: at least `range`.
    pub fumes_range: f64,
    /// How many jumps the tank holds.
    pub tank: u8,
    /// How many are in it at the start.
    pub fuel: u8,
    /// What a neutron star multiplies the range by, if the pilot uses them.
    pub neutron: Option<f64>,
    /// The pilot supercharges at white dwarfs.
    pub white_dwarf: bool,
    /// A star of unknown class counts as giving no fuel.
    pub known_fuel: bool,
    /// The limit on boosts.
    pub stock: Stock,
}

impl Ship {
    /// The most jumps that a tank may hold.
    pub const LARGEST_TANK: u8 = 64;
    /// What most drives get from a neutron star.
    pub const USUAL_NEUTRON_FACTOR: f64 = 4.0;

    /// A ship with a full tank of four jumps and any number of boosts, which never supercharges.
    pub fn with_range(range: f64) -> Self {
        Self {
            range,
            fumes_range: range,
            tank: 4,
            fuel: 4,
            neutron: None,
            white_dwarf: false,
            known_fuel: false,
            stock: Stock::Unlimited,
        }
    }

    /// Refuses a ship that makes no sense. The planners expect one that has passed.
    pub fn check(&self) -> Result<(), Error> {
        let Self { range, fumes_range, tank, fuel, .. } = *self;
        if ![range, fumes_range].iter().all(|range| (0.001..=FARTHEST).contains(range)) {
            Err(Error::BadRange)
        } else if fumes_range < range {
            Err(Error::FumesBelowRange { range, fumes_range })
        } else if !(1..=Self::LARGEST_TANK).contains(&tank) {
            Err(Error::BadTank)
        } else if !(1..=tank).contains(&fuel) {
            Err(Error::BadFuel { tank })
        } else if self.neutron.is_some_and(|factor| !(1.0..=100.0).contains(&factor)) {
            Err(Error::BadNeutronFactor)
        } else {
            Ok(())
        }
    }

    /// The longest jump of this kind.
    pub fn reach(&self, kind: Kind, on_fumes: bool) -> f64 {
        let factor = match kind {
            Kind::Start => 0.0,
            Kind::Plain => 1.0,
            Kind::Grade1 => 1.25,
            Kind::Grade2 | Kind::WhiteDwarf => 1.5,
            Kind::Grade3 => 2.0,
            Kind::Neutron => self.neutron.unwrap_or(0.0),
        };
        factor * if on_fumes { self.fumes_range } else { self.range }
    }

    #[inline]
    pub(super) fn scoops(&self, class: Class) -> bool {
        class.scoopable.unwrap_or(!self.known_fuel)
    }

    /// What is in the tank after a jump to a star of this class. Zero forbids the jump.
    #[inline]
    pub(super) fn fuel_after(&self, fuel: u8, on_fumes: bool, arriving_at: Class) -> u8 {
        match (self.scoops(arriving_at), on_fumes) {
            (true, _) => self.tank,
            (false, true) => 0,
            (false, false) => fuel.saturating_sub(1),
        }
    }

    /// The most that can be in the tank on arrival at a star of this class.
    #[inline]
    pub(super) fn most_fuel(&self, class: Class) -> u8 {
        self.fuel_after(self.tank, false, class)
    }
}
