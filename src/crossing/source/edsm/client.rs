//! Asks the API for systems by name, and a corridor cube by cube.

use rustc_hash::FxHashSet;

use super::Edsm;
use super::reply::Reply;
use super::requests::{MOST_FAILURES, Requests};
use crate::crossing::geometry::Bounds;
use crate::crossing::source::cache::{Key, Shelf};
use crate::crossing::{Error, Position, Progress, Star, Step, Tube};

/// The side of the largest cube that the API gives.
const SIDE: f64 = 200.0;
/// More than a day of requests.
const MOST_CUBES: usize = 100_000;
/// The coordinates of no more systems of one name than this are fetched.
const MOST_NAMESAKES: usize = 10;
/// Asking for `showPrimaryStar` too would drop the stars of unknown class.
const SHOW: [(&str, &str); 3] = [("showCoordinates", "1"), ("showId", "1"), ("showPermit", "1")];

pub struct Client<'a> {
    requests: Requests<'a>,
    progress: &'a Progress,
    /// The centres of cubes that are known to hold stars, and about how many. Sol's always does.
    witnesses: Vec<(usize, Position)>,
}

impl<'a> Client<'a> {
    pub fn new(edsm: &'a Edsm, progress: &'a Progress) -> Result<Self, Error> {
        let witnesses = vec![(usize::MAX, [0.0; 3])];
        Ok(Self { requests: Requests::new(edsm, progress)?, progress, witnesses })
    }

    pub fn named(&mut self, name: &str) -> Result<Vec<Star>, Error> {
        let mut ask = |id: &[(&str, &str)]| {
            let query = [&[("systemName", name)], id, &SHOW].concat();
            self.requests.get("system", &query, (Step::Names, 0, 1))
        };
        let (mut stars, others) = match ask(&[])? {
            Reply::Unplaced => return Err(Error::Unplaced(name.into())),
            Reply::Namesake(stars, others) => (stars, others),
            reply => (reply.systems().unwrap_or_default(), Vec::new()),
        };
        let own_id = stars.first().and_then(|star| star.edsm_id).map(|id| u64::from(id.get()));
        let others: Vec<_> = others.into_iter().filter(|&id| Some(id) != own_id).collect();
        for id in others.iter().take(MOST_NAMESAKES) {
            stars.extend(ask(&[("systemId", &id.to_string())])?.systems().unwrap_or_default());
        }
        // The others could not be placed, which does not make the name any less ambiguous.
        if !others.is_empty() && stars.iter().all(|star| star.position == stars[0].position) {
            return Err(Error::AmbiguousName(name.into(), vec![stars[0].position]));
        }
        Ok(stars)
    }

    /// Notes that the cube around this system is not empty.
    pub fn know_of(&mut self, star: &Star) {
        self.witnesses
            .push((usize::MAX - 1, star.position.map(|it| (it / SIDE).round() * SIDE + 0.0)));
    }

    /// A blank reply is believed if a cube that holds stars then answers, and it comes again.
    fn cube(&mut self, centre: Position, step: (Step, u64, u64)) -> Result<Vec<Star>, Error> {
        let mut is_vouched_for = false;
        for failures in 0..MOST_FAILURES {
            match self.ask_cube(centre, step)? {
                None if !is_vouched_for => {}
                stars => return Ok(stars.unwrap_or_default()),
            }
            self.witnesses.sort_by_key(|&(stars, _)| stars);
            let (_, witness) = self.witnesses[failures as usize % self.witnesses.len()];
            is_vouched_for = self.ask_cube(witness, step)?.is_some_and(|stars| !stars.is_empty());
            if !is_vouched_for {
                self.requests.back_off(failures);
            }
        }
        Err(self.requests.gives_up("overloaded".into()))
    }

    fn ask_cube(
        &mut self,
        centre: Position,
        step: (Step, u64, u64),
    ) -> Result<Option<Vec<Star>>, Error> {
        let [x, y, z] = centre.map(|coordinate| coordinate.to_string());
        let query = [&[("x", &*x), ("y", &*y), ("z", &*z), ("size", "200")][..], &SHOW].concat();
        Ok(self.requests.get("cube-systems", &query, step)?.systems())
    }

    pub fn within(&mut self, tube: &Tube, shelf: &mut Shelf) -> Result<Vec<Star>, Error> {
        let cubes = cubes_covering(tube)?;
        let mut stars = Vec::new();
        for (done, centre) in (0..).zip(cubes.iter().map(Bounds::centre)) {
            let total = cubes.len() as u64;
            self.progress.report(Step::Download, done, total)?;
            let fetch = || self.cube(centre, (Step::Download, done, total));
            let found = shelf.get_or_fetch(Key::Cube(centre), fetch)?;
            self.witnesses.extend((!found.is_empty()).then_some((found.len(), centre)));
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
