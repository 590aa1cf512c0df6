//! What a jump does to the tank, for both kinds of ship. Every planner and every route asks here.
//!
//! More fuel is never worse, since the pilot can leave with less. So [`Physics::left`] never falls
//! as fuel rises, and [`Physics::needed`] is its exact inverse.

use super::drive::USUAL_SUPERCHARGES;
use super::{Drive, Engine, Ship};
use crate::crossing::Kind;
use crate::crossing::star::{Site, Supply};

/// Whole jumps for a rough ship, and grams for a real one, whose burns are rounded up.
pub type Fuel = u32;

const GRAMS: f64 = 1e6;
/// A real ship is planned for as this many tonnes heavier, so that rounding strands nobody.
const MARGIN: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    pub full: Fuel,
    pub start: Fuel,
    /// The most that a jump burns.
    pub one_jump: Fuel,
    /// With a full tank, and on fumes.
    ranges: [f64; 2],
    /// For each [`Kind`]. Zero for one that the pilot does not use.
    factors: [f64; 7],
    /// For each [`Supply`], the least fuel on arrival and whether the tank is then filled.
    arrivals: [(Fuel, bool); 4],
    /// A real ship's drive, and its mass without fuel.
    real: Option<(Drive, f64)>,
    is_hopeful: bool,
}

impl Physics {
    pub fn of(ship: &Ship) -> Self {
        let grams = |tonnes: f64| (tonnes * GRAMS).round() as Fuel;
        let (mut heavier, mut real) = (*ship, None);
        let ([full, start, one_jump], [at_fuel, at_none], has_scoop) = match &mut heavier.engine {
            Engine::Rough(rough) => ([rough.tank.into(), rough.fuel.into(), 1], [0, 1], true),
            Engine::Real(it) => {
                it.cargo += MARGIN;
                real = Some((it.drive, it.unladen + it.cargo));
                let amounts = [it.tank, it.fuel, it.drive.max_fuel].map(grams);
                (amounts, [grams(it.reserve); 2], it.has_scoop)
            }
        };
        let arrivals = Supply::ALL.map(|supply| {
            let (is_known, fills) = match supply {
                Supply::Scoopable => (true, true),
                Supply::Dry => (true, false),
                Supply::Unknown => (false, !ship.known_fuel),
                Supply::Doubtful => (false, !ship.known_fuel && ship.assume_fuel),
            };
            let in_hand = if is_known || ship.assume_fuel { 0 } else { one_jump };
            (in_hand.max(if fills { at_fuel } else { at_none }), fills && has_scoop)
        });
        let [_, dwarf] = real.map_or(USUAL_SUPERCHARGES, |(drive, _)| drive.supercharges);
        let dwarf = if ship.white_dwarf { dwarf } else { 0.0 };
        let factors = [0.0, 1.0, 1.25, 1.5, 2.0, ship.neutron.unwrap_or(0.0), dwarf];
        let ranges = [heavier.range(), heavier.fumes_range()];
        Self { full, start, one_jump, ranges, factors, arrivals, real, is_hopeful: false }
    }

    /// As if every star gave fuel, but for those that supercharge, which a route seeks out. This
    /// flies all that the ship can, and more.
    pub fn hopeful(&self) -> Self {
        Self { is_hopeful: true, ..*self }
    }

    /// As if the tank were full before every jump, so that a flood can run either way.
    pub fn boundless(&self) -> Self {
        Self { start: self.full, arrivals: self.arrivals.map(|(least, _)| (least, true)), ..*self }
    }

    pub fn is_real(&self) -> bool {
        self.real.is_some()
    }

    /// In the ship's own unit: jumps or tonnes.
    pub fn amount(&self, fuel: Fuel) -> f64 {
        f64::from(fuel) / if self.is_real() { GRAMS } else { 1.0 }
    }

    #[inline]
    pub fn reach(&self, kind: Kind, on_fumes: bool) -> f64 {
        let gains = on_fumes && (self.is_real() || !kind.is_supercharge());
        self.factors[kind as usize] * self.ranges[usize::from(gains)]
    }

    /// No jump of this kind to such a star is longer, whatever is in the tank.
    pub fn longest(&self, kind: Kind, supply: Supply) -> f64 {
        let Some(spare) = self.full.checked_sub(self.least(supply)) else { return 0.0 };
        let Some((drive, mass)) = &self.real else {
            return if spare == 0 { 0.0 } else { self.reach(kind, spare == self.full) };
        };
        let aboard = self.full.min(self.least(supply) + self.one_jump);
        let share = f64::from(spare.min(self.one_jump)) / f64::from(aboard.min(self.one_jump));
        let unboosted = drive.reach(*mass, self.amount(aboard)) * share.powf(drive.power.recip());
        self.factors[kind as usize] * unboosted * (1.0 + 1e-6)
    }

    #[inline]
    pub fn supercharges_at(&self, site: Site) -> bool {
        let uses = |kind: Kind| site.allows(kind) & (self.factors[kind as usize] > 0.0);
        uses(Kind::Neutron) | uses(Kind::WhiteDwarf)
    }

    /// The least fuel with which the ship may arrive at such a star.
    #[inline]
    pub fn least(&self, supply: Supply) -> Fuel {
        self.arrivals[supply as usize].0
    }

    #[inline]
    pub fn fills(&self, supply: Supply) -> bool {
        self.arrivals[supply as usize].1
    }

    #[inline]
    pub fn fills_at(&self, site: Site) -> bool {
        self.fills(site.supply) || self.is_hopeful && !self.supercharges_at(site)
    }

    /// No jump to such a star ends with more.
    #[inline]
    pub fn most(&self, site: Site) -> Fuel {
        self.full - Fuel::from(!self.fills_at(site))
    }

    /// The most fuel with which the jump still reaches, if it ever does.
    #[inline]
    pub fn most_aboard(&self, kind: Kind, light_years: f64) -> Option<Fuel> {
        if light_years <= self.reach(kind, false) {
            return Some(self.full);
        }
        (light_years <= self.reach(kind, true)).then(|| {
            let fuel = self.real.as_ref().map_or(0, |(drive, mass)| {
                ((drive.heaviest(light_years / self.factors[kind as usize]) - mass) * GRAMS) as Fuel
            });
            fuel.max(self.one_jump).min(self.full)
        })
    }

    #[inline]
    pub fn burn(&self, aboard: Fuel, kind: Kind, light_years: f64) -> Fuel {
        let Some((drive, mass)) = &self.real else { return 1 };
        let unboosted = light_years / self.factors[kind as usize];
        let grams = drive.burn(*mass, f64::from(aboard) / GRAMS, unboosted) * GRAMS;
        (grams as Fuel).saturating_add(1).min(self.one_jump)
    }

    /// What is in the tank after the jump, before any scooping, if it can be made.
    #[inline]
    pub fn left(&self, fuel: Fuel, kind: Kind, light_years: f64) -> Option<Fuel> {
        let aboard = fuel.min(self.most_aboard(kind, light_years)?);
        aboard.checked_sub(self.burn(aboard, kind, light_years))
    }

    /// Quickly, and never less than [`Self::left`].
    #[inline]
    pub fn at_best(&self, fuel: Fuel, kind: Kind, squared_distance: f64) -> Fuel {
        let least_burn = match &self.real {
            // No ship that has a jump's fuel aboard reaches farther than on fumes.
            Some((drive, _)) if fuel >= self.one_jump && drive.power <= 3.0 => {
                let share = squared_distance.sqrt() / self.reach(kind, true);
                (f64::from(self.one_jump - 1) * share * share * share) as Fuel
            }
            _ => 1,
        };
        fuel.saturating_sub(least_burn)
    }

    /// Whether the jump leaves at least `wanted`. With plenty aboard, nothing is worked out.
    #[inline]
    pub fn leaves(&self, fuel: Fuel, kind: Kind, light_years: f64, wanted: Fuel) -> bool {
        self.most_aboard(kind, light_years).is_some_and(|most| {
            let aboard = fuel.min(most);
            let covers = |burn| aboard.checked_sub(burn) >= Some(wanted);
            covers(self.one_jump) || covers(self.burn(aboard, kind, light_years))
        })
    }

    /// What is in the tank after the jump and any scooping, if the ship may arrive at all.
    #[inline]
    pub fn arrive(&self, fuel: Fuel, kind: Kind, light_years: f64, at: Site) -> Option<Fuel> {
        if self.fills_at(at) {
            self.leaves(fuel, kind, light_years, self.least(at.supply)).then_some(self.full)
        } else {
            self.left(fuel, kind, light_years).filter(|&left| left >= self.least(at.supply))
        }
    }

    /// The least fuel with which the jump leaves `wanted`.
    pub fn needed(&self, wanted: Fuel, kind: Kind, light_years: f64) -> Option<Fuel> {
        let (most, mut fuel) = (self.most_aboard(kind, light_years)?, wanted + 1);
        // Fuel has mass, so carrying what the jump burns makes it burn a little more.
        while fuel <= most {
            let enough = wanted.saturating_add(self.burn(fuel, kind, light_years));
            if enough <= fuel {
                return Some(fuel);
            }
            fuel = enough;
        }
        None
    }
}
