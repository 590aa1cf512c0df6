//! From a source and two ends to the stars that a crossing may use.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::geometry::{FARTHEST, is_plausible, squared_distance};
use super::source::{Reading, mark_neutrons};
use super::{Cache, Error, Position, Progress, Ship, Source, Star, Tube, distance};
use crate::names::same_name;

/// A place, as the pilot gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// A system's name, in any letter case.
    Name(String),
    /// Coordinates, which choose the nearest star.
    At(Position),
}

impl FromStr for End {
    type Err = Error;

    /// Reads `x,y,z`, and takes anything else as a name.
    fn from_str(text: &str) -> Result<Self, Error> {
        let numbers: Option<Vec<f64>> = text.split(',').map(|n| n.trim().parse().ok()).collect();
        match numbers.and_then(|numbers| Position::try_from(numbers).ok()) {
            Some(position) if is_plausible(position) => Ok(Self::At(position)),
            None if !text.trim().is_empty() => Ok(Self::Name(text.trim().into())),
            _ => Err(Error::BadEnd(text.into())),
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Name(name) => out.write_str(name),
            Self::At([x, y, z]) => write!(out, "{x},{y},{z}"),
        }
    }
}

/// Which stars to use. The ship plays no part, so one corridor serves any ship.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// The start and the destination.
    pub ends: [End; 2],
    /// Light years from the segment between them. Infinite for every star.
    pub radius: f64,
    /// Systems to leave out: all of that name, or any within a light year of those coordinates.
    pub avoid: Vec<End>,
    /// EDAstro's `neutron-stars.csv`.
    pub neutrons: Option<PathBuf>,
}

impl Query {
    /// Twice the 250 that is often quoted, which costs more boosts.
    pub const USUAL_RADIUS: f64 = 500.0;

    /// The usual corridor between two ends.
    pub fn between(from: End, to: End) -> Self {
        Self { ends: [from, to], radius: Self::USUAL_RADIUS, avoid: Vec::new(), neutrons: None }
    }

    fn avoids(&self, star: &Star) -> bool {
        self.avoid.iter().any(|place| match place {
            End::Name(name) => same_name(name, &star.name),
            End::At(position) => distance(*position, star.position) < 1.0,
        })
    }
}

/// Something that the pilot should know, and that does not stop the crossing.
#[derive(Clone, Debug, PartialEq)]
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
    /// The cache cannot be written, for this reason.
    NotCached(String),
}

/// The stars between two ends.
#[derive(Clone, Debug)]
pub struct Corridor {
    /// In no particular order.
    pub stars: Vec<Star>,
    /// The start and the destination, as indices into `stars`.
    pub ends: [usize; 2],
    /// The space that was searched.
    pub tube: Tube,
    warnings: Vec<Warning>,
}

impl Corridor {
    /// Reads the corridor whole, or fails: it is never a part of what the source holds.
    pub fn read(
        source: &Source,
        query: &Query,
        cache: &Cache,
        progress: &Progress,
    ) -> Result<Self, Error> {
        if !(0.0..=FARTHEST).contains(&query.radius) && query.radius != f64::INFINITY {
            return Err(Error::BadRadius);
        }
        let mut reading = Reading::open(source, query.radius, cache, progress)?;
        let places = query.ends.iter().chain(&query.avoid);
        let names: Vec<_> = places
            .filter_map(|end| if let End::Name(name) = end { Some(name.as_str()) } else { None })
            .collect();
        let mut namesakes = reading.named(&names)?.into_iter();
        let mut locate = |end: &End| match end {
            End::At(position) => Ok((*position, None)),
            End::Name(name) => {
                let star = only_one(name, namesakes.next().unwrap_or_default())?;
                if query.avoids(&star) {
                    return Err(Error::AvoidedEnd(star.name.into()));
                }
                Ok((star.position, Some(star)))
            }
        };
        let located = [locate(&query.ends[0])?, locate(&query.ends[1])?];
        let tube = Tube { ends: [located[0].0, located[1].0], radius: query.radius };

        let mut stars = reading.within(&tube)?;
        if !query.avoid.is_empty() {
            stars.retain(|star| !query.avoids(star));
        }
        let [from, to] = located.map(|(position, named)| match named {
            Some(end) => Some(find_or_add(&mut stars, end)),
            None => nearest(&stars, position),
        });
        let mut ends = <[_; 2]>::from(from.zip(to).ok_or(Error::EmptyCorridor)?);
        leave_out_permits(&mut stars, &mut ends);

        let mut warnings = Vec::from_iter(reading.cache_trouble().map(Warning::NotCached));
        if let Some(list) = &query.neutrons
            && mark_neutrons(list, &mut stars, progress)? == 0
        {
            warnings.push(Warning::NoNeutronMatched(list.clone()));
        }
        Ok(Self { stars, ends, tube, warnings })
    }

    /// How far each end's star is from the coordinates that chose it. Zero for a name.
    pub fn offsets(&self) -> [f64; 2] {
        [0, 1].map(|end| distance(self.tube.ends[end], self.stars[self.ends[end]].position))
    }

    /// What the pilot of this ship should be told.
    pub fn warnings(&self, ship: &Ship) -> Vec<Warning> {
        let far = self.ends.into_iter().zip(self.offsets()).filter(|&(_, away)| away > ship.range);
        let far = far.map(|(end, light_years)| Warning::FarEnd {
            name: self.stars[end].name.to_string(),
            light_years,
        });
        far.chain(self.warnings.iter().cloned()).collect()
    }
}

fn only_one(name: &str, mut namesakes: Vec<Star>) -> Result<Star, Error> {
    namesakes.sort_by(|a, b| a.position.partial_cmp(&b.position).expect("positions are finite"));
    namesakes.dedup_by_key(|star| star.position);
    let places = namesakes.iter().map(|star| star.position).collect();
    let [star] = namesakes.try_into().map_err(|_| Error::AmbiguousName(name.into(), places))?;
    Ok(star)
}

/// The API may know a system by name and still leave it out of its cube.
fn find_or_add(stars: &mut Vec<Star>, end: Star) -> usize {
    let found = stars.iter().position(|it| it.position == end.position && it.name == end.name);
    found.unwrap_or_else(|| {
        stars.push(end);
        stars.len() - 1
    })
}

fn nearest(stars: &[Star], position: Position) -> Option<usize> {
    let away = |star: &Star| squared_distance(star.position, position).to_bits();
    (0..stars.len()).min_by_key(|&index| (away(&stars[index]), &stars[index].name))
}

fn leave_out_permits(stars: &mut Vec<Star>, ends: &mut [usize; 2]) {
    let (before, mut index, mut kept) = (*ends, 0, 0);
    stars.retain(|star| {
        let keep = !star.needs_permit || before.contains(&index);
        for end in (0..2).filter(|&end| before[end] == index) {
            ends[end] = kept;
        }
        (index, kept) = (index + 1, kept + usize::from(keep));
        keep
    });
}
