//! The exact search's second half: the shortest of the routes that tie in everything else.
//!
//! [`layers`] works back from the flood's target, and measures the shortest way on from each star
//! that lies on a tying route. [`walk`] then follows those figures from the other end, burning fuel
//! as the ship does even if the flood was hopeful. It may find that no such route can be flown.

mod layer;
mod layers;
mod walk;

use layers::{Layers, Width};

use super::flood::{Cost, Flood, Stop, Stopped};
use crate::crossing::route::Hop;
use crate::crossing::ship::Physics;

/// The first try keeps so many stars for each jump. Its route shows which others could matter.
const NARROWEST: usize = 48;

pub fn trace(
    flood: &Flood,
    physics: &Physics,
    cost: Cost,
    stop: Stop,
) -> Result<Option<Vec<Hop>>, Stopped> {
    let mut width = Width { stars: NARROWEST, light_years: 0.0 };
    loop {
        let layers = Layers::new(flood, cost, width, stop)?;
        let longest = if width.light_years > 0.0 { width.light_years } else { f64::INFINITY };
        match walk::walk(&flood.course, &layers, physics, (cost, longest), stop)? {
            Some((hops, length)) if length <= layers.least_dropped => return Ok(Some(hops)),
            // A hair over, so that rounding never drops the route that is known.
            Some((_, length)) => width.light_years = length * (1.0 + 1e-12),
            None if layers.least_dropped.is_infinite() => return Ok(None),
            None => width.stars *= 8,
        }
    }
}
