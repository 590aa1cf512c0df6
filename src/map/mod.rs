//! Map files, their problems, and the checked [`StarMap`].

mod number;
mod rule_values;
mod star;
mod star_map;

pub use number::{Micro, Milli};
pub use rule_values::{Preset, Rules};
pub use star::{Constellation, Effect, Link, LinkIx, Star, StarId, StarIx};
pub use star_map::{Goal, MapParts, Mission, Neighbour, StarMap, StartingDonkey};
