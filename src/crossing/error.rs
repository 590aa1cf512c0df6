//! Why a crossing could not be planned, and what the pilot should know of one that could.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use super::{Kind, Position};
use crate::text::Text;

/// Bad input, or a source that failed. It displays in English, and converts to a phrase.
#[derive(Debug, Serialize, Deserialize)]
pub enum Error {
    /// The monitor said to stop.
    Cancelled,
    /// A file cannot be read or written.
    File(PathBuf, Fault),
    /// No system has this name.
    UnknownName {
        /// As typed.
        name: String,
        /// The closest spellings, the closest first.
        suggestions: Vec<String>,
    },
    /// Several systems have this name, at these places.
    AmbiguousName(String, Vec<Position>),
    /// The API has a system of this name, but nobody knows where it is.
    Unplaced(String),
    /// An end is also to be avoided.
    AvoidedEnd(String),
    /// The corridor holds no star.
    EmptyCorridor,
    /// An end is blank, or its coordinates are far outside the galaxy.
    BadEnd(String),
    /// The radius is negative or absurd.
    BadRadius,
    /// A range is not positive, or absurd.
    BadRange,
    /// The range on fumes is less than the range.
    FumesBelowRange {
        /// In light years.
        range: f64,
        /// In light years.
        fumes_range: f64,
    },
    /// The tank holds no jumps, or too many.
    BadTank,
    /// The ship starts with no fuel, or more than fits.
    BadFuel {
        /// What fits.
        tank: u8,
    },
    /// A rough ship needs its range. Going by a loadout's masses, this one is safe.
    NoRange(Option<f64>),
    /// Tonnes were given for a rough ship.
    NoTonnes,
    /// The range is no more than these light years, which the booster alone adds.
    RangeWithinBooster(f64),
    /// The masses or the drive of a real ship are not those of any in the game.
    BadShip,
    /// The cargo is negative or absurd.
    BadCargo,
    /// A real ship starts with less than no fuel, or more than fits.
    BadTonnes {
        /// What fits.
        tank: f64,
    },
    /// The reserve is negative, or the whole tank.
    BadReserve {
        /// What fits.
        tank: f64,
    },
    /// The neutron factor would shorten jumps, or is absurd.
    BadNeutronFactor,
    /// The stock is not three counts.
    BadStock,
    /// An item in the hold is not a material and its count, or is repeated.
    BadMaterial(String),
    /// The API's address is not an HTTP one.
    BadUrl(String),
    /// The corridor is too large to download.
    TooManyCubes,
    /// The API at this address kept failing, the last time for this reason.
    Server(String, String),
}

/// What is wrong with a file.
#[derive(Debug, Serialize, Deserialize)]
pub enum Fault {
    /// The system's own complaint.
    Io(#[serde(with = "as_words")] io::Error),
    /// It is a folder or a pipe.
    NotAFile,
    /// It is not a JSON array.
    NotACatalogue,
    /// It ends too soon.
    CutShort,
    /// The entry on this line cannot be read, for this reason.
    Entry(u64, String),
    /// A checksum fails.
    Damaged,
    /// It has this version of the format, which is not the present one.
    OtherVersion(u32),
    /// Writing the index would destroy something else.
    NotAnIndex,
    /// It is an index, where a dump is needed.
    AlreadyAnIndex,
    /// The list of neutron stars has no column of ids.
    NoIdColumn,
    /// The cell on this line is not an id.
    BadId(u64, String),
    /// It holds no `Loadout` event with a drive or a range.
    NoLoadout,
    /// The pilot has changed to a ship of which there is no `Loadout`.
    Swapped,
    /// The loadout names a drive, but not the ship's mass and tank.
    NoMasses,
    /// The constants of this drive or booster are not known.
    UnknownModule(String),
    /// The folder holds no file of the journal.
    NoJournal,
    /// Writing the route would destroy something else.
    NotARoute,
}

/// Something that the pilot should know, and that does not stop the crossing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Warning {
    /// The star that coordinates chose is more than a jump from them.
    FarEnd {
        /// The star.
        name: String,
        /// How far it is from the coordinates.
        light_years: f64,
    },
    /// This list of neutron stars names none in the corridor.
    NoNeutronMatched(PathBuf),
    /// So many of its rows have only an id that a spreadsheet has rounded.
    RoundedIds(PathBuf, usize),
    /// The pilot would make this kind of supercharge, but the corridor has no such star.
    NoSupercharge(Kind),
    /// No locked system or sector has this name.
    IdlePermit(String),
    /// The range that was given is more than the real ship's, which is this.
    RangeBeyondShip(f64),
    /// The ship cannot fill its tank at any star.
    NoScoop,
    /// The cache cannot be written, for this reason.
    NotCached(String),
}

impl Fault {
    pub(super) fn at(self, path: &Path) -> Error {
        Error::File(path.into(), self)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::CutShort } else { Self::Io(error) }
    }
}

/// Puts the file's name on a failure.
pub(super) trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T, Error>;
}

impl<T, E: Into<Fault>> InFile<T> for Result<T, E> {
    fn in_file(self, path: &Path) -> Result<T, Error> {
        self.map_err(|error| error.into().at(path))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Text::english().say(self))
    }
}

impl std::error::Error for Error {}

/// The system's complaint is only ever shown, so its words are all that is sent.
mod as_words {
    use std::io::Error;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(error: &Error, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(error)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Error, D::Error> {
        String::deserialize(input).map(Error::other)
    }
}
