//! A ship with the game's own drive, in tonnes.

use serde::{Deserialize, Serialize};

use super::Drive;
use crate::crossing::Error;

/// A ship as the game knows it. All amounts are in tonnes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Real {
    /// Its drive.
    pub drive: Drive,
    /// Its mass with no fuel and no cargo.
    pub unladen: f64,
    /// What else it carries.
    pub cargo: f64,
    /// What the main tank holds.
    pub tank: f64,
    /// What is in it at the start.
    pub fuel: f64,
    /// The least fuel with which the pilot arrives anywhere.
    pub reserve: f64,
    /// Without a fuel scoop it never fills.
    pub has_scoop: bool,
}

impl Real {
    /// The reserve unless the pilot chooses another.
    pub const USUAL_RESERVE: f64 = 0.5;
    /// The largest tank that is accepted. The game's largest is under a third of it.
    pub const LARGEST_TANK: f64 = 4000.0;
    /// The most cargo that is accepted.
    pub const MOST_CARGO: f64 = 1e6;

    /// A ship with a scoop, a full tank and no cargo.
    pub fn new(drive: Drive, unladen: f64, tank: f64) -> Self {
        let reserve = Self::USUAL_RESERVE;
        Self { drive, unladen, cargo: 0.0, tank, fuel: tank, reserve, has_scoop: true }
    }

    /// The longest unboosted jump with so much fuel aboard.
    pub fn reach(&self, fuel: f64) -> f64 {
        self.drive.reach(self.unladen + self.cargo, fuel)
    }

    /// The ship with the cargo that gives it this range on a full tank. If it falls short even with
    /// none, its drive is made stronger. The range must be more than the booster's share.
    pub fn with_range(&self, range: f64) -> Self {
        let bare = Self { cargo: 0.0, ..*self };
        let booster = self.drive.booster;
        let gain = (range - booster) / (bare.reach(self.tank) - booster);
        if gain > 1.0 {
            Self { drive: Drive { thrust: self.drive.thrust * gain, ..self.drive }, ..bare }
        } else {
            Self { cargo: (self.unladen + self.tank) * (gain.recip() - 1.0), ..bare }
        }
    }

    /// How much cargo must go for the ship to have this range, if it carries so much.
    pub fn cargo_to_drop(&self, range: f64) -> Option<f64> {
        let lighter = self.with_range(range);
        (lighter.drive == self.drive).then_some(self.cargo - lighter.cargo)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let Self { drive, unladen, cargo, tank, fuel, reserve, .. } = *self;
        // The planners count on more fuel never leaving less, which holds for any ship of the game.
        let is_sound = drive.max_fuel >= 0.001 && unladen > 2.0 * drive.power * drive.max_fuel;
        if !(is_sound && drive.thrust > 0.0 && (0.001..=Self::LARGEST_TANK).contains(&tank)) {
            Err(Error::BadShip)
        } else if !(0.0..=Self::MOST_CARGO).contains(&cargo) {
            Err(Error::BadCargo)
        } else if !(0.0..=tank).contains(&fuel) {
            Err(Error::BadTonnes { tank })
        } else if !(0.0..tank).contains(&reserve) {
            Err(Error::BadReserve { tank })
        } else {
            Ok(())
        }
    }
}
