//! The options that describe the ship.

use std::path::PathBuf;

use clap::Args;

use crate::cli::Failure;
use crate::crossing::{Fitting, Logbook, Stock};

#[derive(Args)]
#[command(next_help_heading = "The ship (from the game's journal unless one is given)")]
pub struct ShipOptions {
    /// Take the ship, its cargo, fuel and materials, and the start from the game's journal
    #[arg(long, value_name = "FOLDER")]
    journal: Option<Option<PathBuf>>,
    /// Take the ship and its cargo from a Loadout event, a SLEF export or one journal file
    #[arg(long, value_name = "FILE", conflicts_with = "journal")]
    loadout: Option<PathBuf>,
    /// Light years a jump, with a full tank: a rough ship, or a real one weighed down to this
    #[arg(long, value_name = "LY")]
    range: Option<f64>,
    /// A rough ship's light years with only one jump's fuel aboard [default: the range]
    #[arg(long, value_name = "LY", requires = "range", conflicts_with_all = ["loadout", "journal"])]
    fumes_range: Option<f64>,
    /// How many full jumps the tank holds, from 1 to 64 [default: a real ship's own, or 4]
    #[arg(long, value_name = "JUMPS")]
    tank: Option<u8>,
    /// How many are in it at the start [default: the journal's, or a full tank]
    #[arg(long, value_name = "JUMPS")]
    fuel: Option<u8>,
    /// The same in tonnes, for a real ship
    #[arg(long, value_name = "T", conflicts_with = "fuel", allow_negative_numbers = true)]
    fuel_tonnes: Option<f64>,
    /// A real ship's cargo
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    cargo: Option<f64>,
    /// A real ship arrives everywhere with at least this much fuel [default: 0.5]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    reserve: Option<f64>,
    /// Count stars of unknown class as giving no fuel
    #[arg(long)]
    known_fuel: bool,
    /// Trust every star of unknown class to give fuel, and keep no jump in hand for one
    #[arg(long)]
    assume_fuel: bool,
    /// Supercharge at neutron stars
    #[arg(long)]
    neutron: bool,
    /// What a neutron star multiplies the range by; implies --neutron [default: the drive's, or 4]
    #[arg(long, value_name = "FACTOR")]
    neutron_factor: Option<f64>,
    /// Supercharge at white dwarfs
    #[arg(long)]
    white_dwarf: bool,
    /// Use no more than these boosts of each grade, or `unlimited`
    #[arg(long, value_name = "G1,G2,G3", value_parser = Stock::boosts)]
    stock: Option<Stock>,
    /// Use no more than these materials, such as carbon=9,vanadium=9,germanium=7
    #[arg(long, value_name = "NAME=COUNT,…", value_parser = Stock::materials, conflicts_with = "stock")]
    materials: Option<Stock>,
}

impl ShipOptions {
    /// What the game's files say, unless a rough ship is given without them.
    pub fn logbook(&self) -> Result<Option<Logbook>, Failure> {
        let journal = match (&self.loadout, &self.journal) {
            (Some(path), _) => return Ok(Some(Logbook::read_loadout(path)?)),
            (None, None) if self.range.is_some() => return Ok(None),
            (None, folder) => folder.clone().flatten().or_else(Logbook::find),
        };
        let journal = journal.ok_or(
            "the game's journal was not found. Give its folder with --journal, \
             or a ship with --loadout or --range.",
        )?;
        Ok(Some(Logbook::read(&journal)?))
    }

    /// A list of neutron stars is given only in order to use them.
    pub fn fitting(&self, has_neutron_list: bool) -> Fitting {
        Fitting {
            range: self.range,
            fumes_range: self.fumes_range,
            tank: self.tank,
            fuel: self.fuel,
            fuel_tonnes: self.fuel_tonnes,
            cargo: self.cargo,
            reserve: self.reserve,
            neutron: self.neutron || has_neutron_list || self.neutron_factor.is_some(),
            neutron_factor: self.neutron_factor,
            white_dwarf: self.white_dwarf,
            known_fuel: self.known_fuel,
            assume_fuel: self.assume_fuel,
            stock: self.stock.or(self.materials),
        }
    }
}
