//! The EDSM API: systems by name, and a corridor cube by cube.

mod requests;

use std::time::Duration;

use requests::Requests;
use rustc_hash::FxHashSet;

use super::cache::{Key, Shelf};
use crate::crossing::geometry::Bounds;
use crate::crossing::{Error, Progress, Star, Step, Tube};

/// The side of the largest cube that the API gives.
const SIDE: f64 = 200.0;
/// More than a day of requests.
const MOST_CUBES: usize = 100_000;

/// Where the API is, and how gently to use it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edsm {
    /// The address before `/api-v1/`.
    pub url: String,
    /// The least time between two requests. Retries wait twice, four times… as long.
    pub pause: Duration,
}

impl Edsm {
    /// The public service.
    pub const URL: &str = "https://www.edsm.net";

    /// Keeps under the service's limit of 10 requests in 10 seconds.
    pub fn at(url: &str) -> Self {
        let url = url.trim().trim_end_matches('/').trim_end_matches("/api-v1");
        Self { url: url.into(), pause: Duration::from_millis(1150) }
    }
}

pub(super) struct Client<'a> {
    requests: Requests<'a>,
    progress: &'a Progress,
}

impl<'a> Client<'a> {
    pub fn new(edsm: &'a Edsm, progress: &'a Progress) -> Result<Self, Error> {
        Ok(Self { requests: Requests::new(edsm, progress)?, progress })
    }

    pub fn named(&mut self, name: &str) -> Result<Vec<Star>, Error> {
        let query = [("systemName", name), ("showCoordinates", "1"), ("showId", "1")];
        self.requests.systems("system", &query, (Step::Names, 0, 1))
    }

    pub fn within(&mut self, tube: &Tube, shelf: &mut Shelf) -> Result<Vec<Star>, Error> {
        let cubes = cubes_covering(tube)?;
        let mut stars = Vec::new();
        for (done, cube) in (0..).zip(&cubes) {
            let total = cubes.len() as u64;
            self.progress.report(Step::Download, done, total)?;
            let [x, y, z] = cube.centre().map(|coordinate| coordinate.to_string());
            let fetch = || {
                // Asking for `showPrimaryStar` too would drop the stars of unknown class.
                let options = [("size", "200"), ("showCoordinates", "1"), ("showId", "1")];
                let query = [[("x", &*x), ("y", &*y), ("z", &*z)], options];
                let step = (Step::Download, done, total);
                self.requests.systems("cube-systems", query.as_flattened(), step)
            };
            let found = shelf.get_or_fetch(Key::Cube(cube.centre()), fetch)?;
            stars.extend(found.into_iter().filter(|star| tube.contains(star.position)));
        }
        // A star on a face comes with both cubes.
        let mut seen = FxHashSet::default();
        stars
            .retain(|it| seen.insert((it.position.map(f64::to_bits), it.name.clone(), it.edsm_id)));
        Ok(stars)
    }
}

/// Spreads through one fixed grid from the start, which misses nothing, for a tube is convex.
fn cubes_covering(tube: &Tube) -> Result<Vec<Bounds>, Error> {
    let bounds = |cube: [i32; 3]| Bounds {
        low: cube.map(|index| (f64::from(index) - 0.5) * SIDE),
        high: cube.map(|index| (f64::from(index) + 0.5) * SIDE),
    };
    let mut cubes = vec![tube.ends[0].map(|coordinate| (coordinate / SIDE).round() as i32)];
    let mut seen = FxHashSet::from_iter(cubes.clone());
    for next in 0..=MOST_CUBES {
        let Some(&cube) = cubes.get(next) else {
            return Ok(cubes.into_iter().map(bounds).collect());
        };
        for (axis, step) in (0..3).flat_map(|axis| [(axis, -1), (axis, 1)]) {
            let mut neighbour = cube;
            neighbour[axis] += step;
            if seen.insert(neighbour) && tube.touches(&bounds(neighbour)) {
                cubes.push(neighbour);
            }
        }
    }
    Err(Error::TooManyCubes)
}
