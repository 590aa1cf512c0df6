//! Map files, their problems, and the checked [`StarMap`].
//!
//! ```
//! let text = r#"{ "constellations": [{ "starts": [
//!     { "id": 1, "label": "Vega", "x": 0, "y": 0, "linkedTo": [{ "starId": 2 }] },
//!     { "id": 2, "label": "Sheliak", "x": 3, "y": 4 } ] }] }"#;
//! let map = starburro::map::load(text.as_bytes()).map.unwrap();
//! let vega = map.find("vega").unwrap();
//! assert_eq!(map.neighbours(vega)[0].distance.to_string(), "5");
//! ```

mod amounts;
mod checking;
mod cursor;
pub mod document;
pub mod editor;
mod extras;
mod findings;
mod fingerprint;
mod joining;
mod json_file;
mod limits;
mod load;
mod localized;
mod locate;
mod lookup;
mod mechanics;
mod number;
mod preset;
mod problem;
mod rule_values;
mod star;
mod star_map;

pub use amounts::{Amounts, Counts, LARGEST_COUNT, MOST_COUNTERS, Stock, Terms};
pub use extras::{Extras, Owner};
pub(crate) use json_file::JsonFile;
pub use limits::{MOST_BYTES, MOST_LINKS, MOST_STARS};
#[cfg(feature = "game")]
pub(crate) use load::load_as_first_released;
pub use load::{Loaded, load, load_donkey, load_file, load_with};
pub(crate) use load::{decode, load_reviewed, read_file};
pub use localized::Localized;
pub use lookup::UnknownStar;
pub use mechanics::{Counter, Looks, MOST_OFFERS, Mechanics, Trait};
pub(crate) use number::Exact;
pub use number::{Micro, Milli};
pub use preset::Preset;
pub use problem::{Problem, Severity};
pub use rule_values::Rules;
pub use star::{Constellation, Effect, Link, LinkIx, Star, StarId, StarIx};
pub use star_map::{Goal, MapParts, Mission, Neighbour, StarMap, StartingDonkey};
