//! From a source and two ends to the stars that a crossing may use.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::geometry::{FARTHEST, is_plausible, squared_distance};
use super::source::{Reading, mark_neutrons};
use super::{
    Cache, Error, Kind, Position, Progress, Ship, Source, Star, Tube, Warning, distance, permits,
};
use crate::names::same_name;

/// A place, as the pilot gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    /// A system's name, in any letter case.
    Name(String),
    /// Coordinates, which choose the nearest star.
    At(Position),
    /// A system known by its name and place, as from the journal. The catalogue need not have it.
    Visited(Star),
}

impl End {
    /// Whether the star has this name, or is less than a light year from these coordinates.
    fn is(&self, star: &Star) -> bool {
        match self {
            Self::Name(name) => same_name(name, &star.name),
            Self::At(position) => distance(*position, star.position) < 1.0,
            Self::Visited(visited) => visited.is_same_system(star),
        }
    }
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
            Self::Visited(star) => out.write_str(&star.name),
        }
    }
}

/// Which stars to use. The ship plays no part, so one corridor serves any ship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// The start and the destination.
    pub ends: [End; 2],
    /// Light years from the segment between them. Infinite for every star.
    pub radius: f64,
    /// Systems to leave out: all of that name, or any within a light year of those coordinates.
    pub avoid: Vec<End>,
    /// EDAstro's `neutron-stars.csv`.
    pub neutrons: Option<PathBuf>,
    /// Its neutron stars count even where they are not the star that a ship arrives at.
    pub companions: bool,
    /// Systems that the pilot knows to give fuel.
    pub scoopable: Vec<End>,
    /// Systems that he knows to give none.
    pub dry: Vec<End>,
    /// The locked systems and sectors that he may enter, or `all`.
    pub permits: Vec<String>,
}

impl Query {
    /// Twice the 250 that is often quoted, which costs more boosts.
    pub const USUAL_RADIUS: f64 = 500.0;

    /// The usual corridor between two ends.
    pub fn between(from: End, to: End) -> Self {
        Self {
            ends: [from, to],
            radius: Self::USUAL_RADIUS,
            avoid: Vec::new(),
            neutrons: None,
            companions: false,
            scoopable: Vec::new(),
            dry: Vec::new(),
            permits: Vec::new(),
        }
    }

    fn avoids(&self, star: &Star) -> bool {
        self.avoid.iter().any(|place| place.is(star))
    }

    fn may_enter(&self, star: &Star) -> bool {
        !permits::is_locked(star) || self.permits.iter().any(|it| permits::opens(it.trim(), star))
    }

    /// The permits that open nothing, here or anywhere known.
    fn idle_permits(&self, stars: &[Star]) -> impl Iterator<Item = Warning> {
        let opens_one =
            |permit| stars.iter().any(|it| it.needs_permit && permits::opens(permit, it));
        let permits = self.permits.iter().map(|permit| permit.trim());
        let idle = permits.filter(move |&permit| !permits::is_known(permit) && !opens_one(permit));
        idle.map(|permit| Warning::IdlePermit(permit.into()))
    }

    /// The pilot's own word wins over any catalogue's, and `dry` over `scoopable`.
    fn mark_fuel(&self, stars: &mut [Star]) {
        for (places, gives_fuel) in [(&self.scoopable, true), (&self.dry, false)] {
            for place in places {
                let marked = stars.iter_mut().filter(|star| place.is(star));
                marked.for_each(|star| star.class.scoopable = Some(gives_fuel));
            }
        }
    }
}

/// The stars between two ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
        let places =
            query.ends.iter().chain(&query.avoid).chain(&query.scoopable).chain(&query.dry);
        let names: Vec<_> = places
            .filter_map(|end| if let End::Name(name) = end { Some(name.as_str()) } else { None })
            .collect();
        let mut namesakes = reading.named(&names)?.into_iter();
        let mut locate = |end: &End| {
            let star = match end {
                End::At(position) => return Ok((*position, None)),
                End::Name(name) => only_one(name, namesakes.next().unwrap_or_default())?,
                End::Visited(star) => star.clone(),
            };
            if query.avoids(&star) {
                return Err(Error::AvoidedEnd(star.name.into()));
            }
            Ok((star.position, Some(star)))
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
        keep_only(&mut stars, &mut ends, |star| query.may_enter(star));

        let mut warnings = Vec::from_iter(reading.cache_trouble().map(Warning::NotCached));
        warnings.extend(query.idle_permits(&stars));
        if let Some(list) = &query.neutrons {
            warnings.extend(mark_neutrons((list, query.companions), &mut stars, progress)?);
        }
        query.mark_fuel(&mut stars);
        Ok(Self { stars, ends, tube, warnings })
    }

    /// How far each end's star is from the coordinates that chose it. Zero for a name.
    pub fn offsets(&self) -> [f64; 2] {
        [0, 1].map(|end| distance(self.tube.ends[end], self.stars[self.ends[end]].position))
    }

    /// What the pilot of this ship should be told.
    pub fn warnings(&self, ship: &Ship) -> Vec<Warning> {
        let far =
            self.ends.into_iter().zip(self.offsets()).filter(|&(_, away)| away > ship.range());
        let far = far.map(|(end, light_years)| Warning::FarEnd {
            name: self.stars[end].name.to_string(),
            light_years,
        });
        let lacks = |kind: Kind| !self.stars.iter().any(|star| star.site().allows(kind));
        let wanted =
            [(ship.neutron.is_some(), Kind::Neutron), (ship.white_dwarf, Kind::WhiteDwarf)];
        let is_explained = |kind| {
            kind == Kind::Neutron
                && self.warnings.iter().any(|it| matches!(it, Warning::NoNeutronMatched(_)))
        };
        let idle = wanted
            .into_iter()
            .filter(|&(is_wanted, kind)| is_wanted && lacks(kind) && !is_explained(kind));
        let idle = idle.map(|(_, kind)| Warning::NoSupercharge(kind));
        far.chain(self.warnings.iter().cloned()).chain(idle).collect()
    }
}

fn only_one(name: &str, mut namesakes: Vec<Star>) -> Result<Star, Error> {
    namesakes.sort_by(|a, b| a.position.partial_cmp(&b.position).expect("positions are finite"));
    namesakes.dedup_by_key(|star| star.position);
    let places = namesakes.iter().map(|star| star.position).collect();
    let [star] = namesakes.try_into().map_err(|_| Error::AmbiguousName(name.into(), places))?;
    Ok(star)
}

/// The API may know a system by name and still leave it out of its cube, and the pilot may be in
/// one that no catalogue has yet. What he has seen there is added to what the catalogue says.
fn find_or_add(stars: &mut Vec<Star>, end: Star) -> usize {
    let exact = stars.iter().position(|it| it.position == end.position && it.name == end.name);
    let Some(found) = exact.or_else(|| stars.iter().position(|it| it.is_same_system(&end))) else {
        stars.push(end);
        return stars.len() - 1;
    };
    let Star { position, class, .. } = &mut stars[found];
    (*position, class.scoopable) = (end.position, end.class.scoopable.or(class.scoopable));
    class.neutron |= end.class.neutron;
    class.white_dwarf |= end.class.white_dwarf;
    found
}

fn nearest(stars: &[Star], position: Position) -> Option<usize> {
    let away = |star: &Star| squared_distance(star.position, position).to_bits();
    (0..stars.len()).min_by_key(|&index| (away(&stars[index]), &stars[index].name))
}

/// Keeps the ends too, and renumbers them.
fn keep_only(stars: &mut Vec<Star>, ends: &mut [usize; 2], wanted: impl Fn(&Star) -> bool) {
    let (before, mut index, mut kept) = (*ends, 0, 0);
    stars.retain(|star| {
        let keep = wanted(star) || before.contains(&index);
        for end in (0..2).filter(|&end| before[end] == index) {
            ends[end] = kept;
        }
        (index, kept) = (index + 1, kept + usize::from(keep));
        keep
    });
}
