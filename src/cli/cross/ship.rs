//! The options that describe the ship.

use std::path::PathBuf;

use clap::Args;

use crate::cli::Failure;
use crate::crossing::{Loadout, Ship, Stock};

#[derive(Args)]
#[command(next_help_heading = "The ship")]
pub struct ShipOptions {
    /// Light years a jump, with a full tank
    #[arg(long, value_name = "LY", required_unless_present = "loadout")]
    range: Option<f64>,
    /// Light years with only one jump's fuel aboard [default: the range]
    #[arg(long, value_name = "LY")]
    fumes_range: Option<f64>,
    /// Take the range on fumes from a Loadout event, or from the last one in a journal
    #[arg(long, value_name = "FILE", conflicts_with = "fumes_range")]
    pub loadout: Option<PathBuf>,
    /// How many jumps the tank holds, from 1 to 64
    #[arg(long, value_name = "JUMPS", default_value_t = 4)]
    tank: u8,
    /// How many are in it at the start [default: a full tank]
    #[arg(long, value_name = "JUMPS")]
    fuel: Option<u8>,
    /// Count stars of unknown class as giving no fuel
    #[arg(long)]
    known_fuel: bool,
    /// Supercharge at neutron stars
    #[arg(long)]
    neutron: bool,
    /// What a neutron star multiplies the range by; implies --neutron [default: 4]
    #[arg(long, value_name = "FACTOR")]
    neutron_factor: Option<f64>,
    /// Supercharge at white dwarfs
    #[arg(long)]
    white_dwarf: bool,
    /// Use no more than these boosts of each grade
    #[arg(long, value_name = "G1,G2,G3", value_parser = Stock::boosts)]
    stock: Option<Stock>,
    /// Use no more than these materials, such as carbon=9,vanadium=9,germanium=7
    #[arg(long, value_name = "NAME=COUNT,…", value_parser = Stock::materials, conflicts_with = "stock")]
    materials: Option<Stock>,
}

impl ShipOptions {
    /// A list of neutron stars is given only in order to use them.
    pub fn ship(&self, has_neutron_list: bool) -> Result<Ship, Failure> {
        let loadout = self.loadout.as_deref().map(Loadout::read).transpose()?;
        let range = self.range.ok_or_else(|| {
            let safe = loadout.and_then(|loadout| loadout.safe_range);
            let hint = safe.map(|range| {
                format!(" Going by the ship's masses, --range {range} is safe without cargo.")
            });
            let hint = hint.unwrap_or_default();
            format!("a loadout gives only the range on fumes, so --range is needed too.{hint}")
        })?;
        let usual_neutron =
            (self.neutron || has_neutron_list).then_some(Ship::USUAL_NEUTRON_FACTOR);
        let ship = Ship {
            range,
            fumes_range: self.fumes_range.or(loadout.map(|it| it.fumes_range)).unwrap_or(range),
            tank: self.tank,
            fuel: self.fuel.unwrap_or(self.tank),
            neutron: self.neutron_factor.or(usual_neutron),
            white_dwarf: self.white_dwarf,
            known_fuel: self.known_fuel,
            stock: self.stock.or(self.materials).unwrap_or_default(),
        };
        ship.check()?;
        Ok(ship)
    }
}
