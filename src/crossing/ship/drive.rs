//! The game's frame shift drive: its constants, how far it reaches and what it burns.

use serde::{Deserialize, Serialize};

/// What a neutron star and a white dwarf multiply the range by.
pub const USUAL_SUPERCHARGES: [f64; 2] = [4.0, 1.5];

/// The optimal mass and the most fuel a jump, in tonnes.
type Rating = (f64, f64);

/// For sizes 2 to 7, the ratings E to A.
const PLAIN: [[Rating; 5]; 6] = [
    [(48.0, 0.6), (54.0, 0.6), (60.0, 0.6), (75.0, 0.8), (90.0, 0.9)],
    [(80.0, 1.2), (90.0, 1.2), (100.0, 1.2), (125.0, 1.5), (150.0, 1.8)],
    [(280.0, 2.0), (315.0, 2.0), (350.0, 2.0), (437.5, 2.5), (525.0, 3.0)],
    [(560.0, 3.3), (630.0, 3.3), (700.0, 3.3), (875.0, 4.1), (1050.0, 5.0)],
    [(960.0, 5.3), (1080.0, 5.3), (1200.0, 5.3), (1500.0, 6.6), (1800.0, 8.0)],
    [(1440.0, 8.5), (1620.0, 8.5), (1800.0, 8.5), (2250.0, 10.6), (2700.0, 12.8)],
];
const PLAIN_LINEAR: [f64; 5] = [0.011, 0.010, 0.008, 0.010, 0.012];

/// For sizes 2 to 8 with overcharge (SCO): E, then D, C and B, which are alike, then A.
const OVERCHARGED: [[Rating; 3]; 7] = [
    [(60.0, 0.6), (90.0, 0.9), (100.0, 1.0)],
    [(100.0, 1.2), (150.0, 1.8), (167.0, 1.9)],
    [(350.0, 2.0), (525.0, 3.0), (585.0, 3.2)],
    [(700.0, 3.3), (1050.0, 5.0), (1175.0, 5.2)],
    [(1200.0, 5.3), (1800.0, 8.0), (2000.0, 8.3)],
    [(1800.0, 8.5), (2700.0, 12.8), (3000.0, 13.1)],
    [(2800.0, 13.6), (4200.0, 20.4), (4670.0, 20.7)],
];
const OVERCHARGED_LINEAR: [f64; 3] = [0.008, 0.012, 0.013];

/// For sizes 2 to 8.
const POWERS: [f64; 7] = [2.0, 2.15, 2.3, 2.45, 2.6, 2.75, 2.9];
/// Light years, for sizes 1 to 5.
const BOOSTERS: [f64; 5] = [4.0, 6.0, 7.75, 9.25, 10.5];

/// A drive, with its engineering and any Guardian booster.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drive {
    /// The reach on a full jump's fuel, times the ship's mass.
    pub(super) thrust: f64,
    /// The most tonnes that a jump burns.
    pub max_fuel: f64,
    /// Fuel grows as this power of the distance.
    pub power: f64,
    /// The light years that a Guardian booster adds.
    pub booster: f64,
    /// What a neutron star and a white dwarf multiply the range by.
    pub supercharges: [f64; 2],
}

impl Drive {
    /// A drive with these constants of the game's formula, and no booster.
    pub fn new(optimal_mass: f64, max_fuel: f64, linear: f64, power: f64) -> Self {
        let thrust = optimal_mass * (max_fuel / linear).powf(power.recip());
        Self { thrust, max_fuel, power, booster: 0.0, supercharges: USUAL_SUPERCHARGES }
    }

    /// The drive that the journal calls `item`, such as `int_hyperdrive_size5_class5`. Engineering
    /// may replace its optimal mass and its most fuel a jump.
    pub fn named(item: &str, optimal_mass: Option<f64>, max_fuel: Option<f64>) -> Option<Self> {
        let item = item.to_ascii_lowercase();
        let is_mark_two = item.ends_with("_mkii");
        let size = digit_after(&item, "_size")?.checked_sub(2)?;
        let class = digit_after(&item, "_class")?.checked_sub(1)?;
        let (rating, linear, power) = if is_mark_two {
            ((4670.0, 6.8), 0.011, 2.5025)
        } else if item.contains("_overcharge_") {
            let column = *[0, 1, 1, 1, 2].get(class)?;
            (OVERCHARGED.get(size)?[column], OVERCHARGED_LINEAR[column], POWERS[size])
        } else {
            (*PLAIN.get(size)?.get(class)?, PLAIN_LINEAR[class], POWERS[size])
        };
        let (optimal_mass, max_fuel) =
            (optimal_mass.unwrap_or(rating.0), max_fuel.unwrap_or(rating.1));
        let supercharges = if is_mark_two { [6.0, 3.0] } else { USUAL_SUPERCHARGES };
        Some(Self { supercharges, ..Self::new(optimal_mass, max_fuel, linear, power) })
    }

    /// The light years that the booster called `item` adds.
    pub fn booster_named(item: &str) -> Option<f64> {
        BOOSTERS.get(digit_after(&item.to_ascii_lowercase(), "_size")?.checked_sub(1)?).copied()
    }

    /// The longest unboosted jump of a ship that weighs `mass` besides its `fuel`.
    #[inline]
    pub fn reach(&self, mass: f64, fuel: f64) -> f64 {
        let share = fuel / self.max_fuel;
        let throttle = if share < 1.0 { share.powf(self.power.recip()) } else { 1.0 };
        self.thrust / (mass + fuel) * throttle + self.booster
    }

    /// The tonnes that an unboosted jump burns. A boost divides the distance by its factor.
    #[inline]
    pub fn burn(&self, mass: f64, fuel: f64, light_years: f64) -> f64 {
        fuel.min(self.max_fuel) * (light_years / self.reach(mass, fuel)).powf(self.power)
    }

    /// The most that a ship may weigh, fuel and all, to make this unboosted jump.
    #[inline]
    pub(super) fn heaviest(&self, light_years: f64) -> f64 {
        self.thrust / (light_years - self.booster)
    }
}

fn digit_after(item: &str, word: &str) -> Option<usize> {
    item.split_once(word)?.1.split('_').next()?.parse().ok()
}
