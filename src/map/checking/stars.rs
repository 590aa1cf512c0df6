//! Merges the copies of each star.

use compact_str::{CompactString, ToCompactString};

use super::{Checker, missing_key};
use crate::map::document::{Amount, Color, ConstellationEntry, Id, Signed, StarEntry};
use crate::map::findings::{Findings, Offset, Reading, fatal};
use crate::map::problem::shortened;
use crate::map::{Constellation, Effect, MOST_STARS, Milli, Owner, Star, StarIx};

const DEFAULT_RADIUS: f32 = 0.5;

/// What is remembered of a star's copies so far.
pub(super) struct Origin {
    /// The first copy.
    pub at: Offset,
    /// A bit for each field that a copy has given.
    given: u16,
    latest_constellation: Option<u32>,
}

impl Origin {
    pub fn has_position(&self) -> bool {
        self.given & POSITION_GIVEN != 0
    }
}

// The bits of the first two fields that `Checker::merge` takes.
const LABEL_GIVEN: u16 = 1;
const POSITION_GIVEN: u16 = 2;

/// Takes each field from the first copy that gives it, and lists those that a later one disputes.
struct Merge {
    given: u16,
    next_bit: u16,
    disputed: Vec<&'static str>,
}

impl Merge {
    #[inline(always)]
    fn field<T: PartialEq>(&mut self, key: &'static str, field: &mut T, value: Option<T>) {
        match value {
            Some(value) if self.given & self.next_bit == 0 => {
                *field = value;
                self.given |= self.next_bit;
            }
            Some(value) if value != *field => self.disputed.push(key),
            _ => {}
        }
        self.next_bit <<= 1;
    }
}

impl Checker {
    pub fn add_star(
        &mut self,
        entry: StarEntry,
        end: Offset,
        findings: &mut Findings,
    ) -> Reading<()> {
        let at = entry.at.0;
        let Some(Id { id, .. }) = &entry.id else {
            missing_key(findings, at, "id", "wanted-id");
            return Ok(());
        };
        let (slot, constellation) = (self.ids.slot(id), self.parts.constellations.len() as u32);
        let index = self.ids.star(slot).unwrap_or(StarIx(self.parts.stars.len() as u32));
        if index.index() == self.parts.stars.len() {
            if index.index() == MOST_STARS {
                return Err(fatal("too-many-stars", at, |say| say.with("most", MOST_STARS)));
            }
            self.ids.assign(slot, index);
            let radius = DEFAULT_RADIUS;
            self.parts.stars.push(Star {
                id: id.clone(),
                radius,
                constellation,
                ..Star::default()
            });
            self.origins.push(Origin { at, given: 0, latest_constellation: None });
        }
        let before = self.origins[index.index()].latest_constellation.replace(constellation);
        if before != Some(constellation) {
            self.members.push(index);
            self.parts.stars[index.index()].shared = before.is_some();
        }
        self.spans.push((at, end, index));
        if entry.position.is_some()
            && entry.flat_position().is_some_and(|it| entry.place() != Some(it))
        {
            findings.warn("two-positions", at, |say| say);
        }
        self.merge(index, &entry, findings);
        self.keep_extras(Owner::Star(index), entry.extras);
        entry.links.into_iter().flatten().try_for_each(|link| self.add_link(slot, link, findings))
    }

    fn merge(&mut self, index: StarIx, entry: &StarEntry, findings: &mut Findings) {
        let (star, origin) =
            (&mut self.parts.stars[index.index()], &mut self.origins[index.index()]);
        let mut merge = Merge { given: origin.given, next_bit: LABEL_GIVEN, disputed: Vec::new() };
        let (number, signed) = (Amount::milli, Signed::milli);
        merge.field("label", &mut star.label, entry.label.as_deref().map(CompactString::from));
        let position = entry.place().map(|xy| xy.map(Milli::to_f64));
        merge.field("coordenates", &mut star.position, position);
        merge.field("radius", &mut star.radius, entry.radius.map(|it| number(it).to_f64() as f32));
        merge.field("color", &mut star.color, entry.color.as_ref().and_then(Color::rgb).map(Some));
        merge.field("hypergiant", &mut star.hypergiant, entry.hypergiant);
        merge.field("timeToEat", &mut star.meal_grass, entry.meal_grass.map(number));
        let meal_energy = entry.meal_energy.map(|energy| Milli(signed(energy).0.abs()));
        merge.field("amountOfEnergy", &mut star.meal_energy, meal_energy);
        merge.field("researchTime", &mut star.research_time, entry.research_time.map(number));
        let rate = entry.energy_per_research_time.map(number);
        merge.field("energyPerResearchTime", &mut star.energy_per_research_time, rate);
        merge.field("healthImpact", &mut star.health_impact, entry.health_impact.map(signed));
        merge.field("ageImpact", &mut star.age_impact, entry.ageing());
        let stay = entry.stay.map(|stay| signed(stay).max(Milli::ZERO));
        merge.field("stayDuration", &mut star.stay, stay);
        let galaxy = entry.galaxy.as_ref().map(|galaxy| {
            let next = self.galaxies.len() as u32;
            Some(*self.galaxies.entry(galaxy.id.clone()).or_insert(next))
        });
        merge.field("galaxy", &mut star.galaxy, galaxy);
        if let Some(names) = &entry.traits
            && self.traits.stars.entry(index).or_insert_with(|| names.clone()) != names
        {
            merge.disputed.push("traits");
        }
        if let Some(effect) = entry.on_arrive.as_ref().map(Effect::from)
            && *self.parts.on_arrive.entry(index).or_insert(effect) != effect
        {
            merge.disputed.push("onArrive");
        }
        if let Some(jumps) = &entry.jumps_to
            && self.jumps.entry(index).or_insert_with(|| jumps.clone()) != jumps
        {
            merge.disputed.push("jumpsTo");
        }
        origin.given = merge.given;
        if !merge.disputed.is_empty() {
            findings.warn("copies-disagree", entry.at.0, |say| {
                say.with("id", shortened(&star.id)).with("keys", merge.disputed.join(", "))
            });
        }
    }

    pub fn add_constellation(&mut self, entry: ConstellationEntry) -> Reading<()> {
        let index = self.parts.constellations.len();
        if index == MOST_STARS {
            return Err(fatal("too-many-constellations", entry.at.0, |say| {
                say.with("most", MOST_STARS)
            }));
        }
        self.keep_extras(Owner::Constellation(index as u32), entry.extras);
        self.parts.constellations.push(Constellation {
            name: entry.name.unwrap_or_default(),
            color: entry.color.and_then(|color| color.rgb()),
            stars: std::mem::take(&mut self.members),
        });
        Ok(())
    }

    pub(super) fn finish_stars(&mut self, findings: &mut Findings) {
        for (star, origin) in self.parts.stars.iter_mut().zip(&self.origins) {
            if origin.given & LABEL_GIVEN == 0 || star.label.is_empty() {
                star.label = star.id.to_compact_string();
            }
            if !origin.has_position() {
                findings.error("no-position", origin.at, |say| {
                    say.with("star", shortened(&star.label))
                });
            }
        }
        self.parts.on_arrive.retain(|_, effect| *effect != Effect::default());
        self.resolve_jumps(findings);
        self.resolve_galaxies();
    }

    /// A galaxy that is named after a constellation is that constellation.
    fn resolve_galaxies(&mut self) {
        if self.galaxies.is_empty() {
            return;
        }
        let constellations = &self.parts.constellations;
        let mut numbers: Vec<_> =
            (constellations.len() as u32..).take(self.galaxies.len()).collect();
        for (index, constellation) in constellations.iter().enumerate().rev() {
            if let Some(&met) = self.galaxies.get(&constellation.name.as_str().into()) {
                numbers[met as usize] = index as u32;
            }
        }
        for galaxy in self.parts.stars.iter_mut().filter_map(|star| star.galaxy.as_mut()) {
            *galaxy = numbers[*galaxy as usize];
        }
    }

    fn resolve_jumps(&mut self, findings: &mut Findings) {
        for (star, ids) in std::mem::take(&mut self.jumps) {
            let mut targets = Vec::new();
            for Id { id, at } in ids {
                match self.ids.find(&id) {
                    Some(target) => targets.push(target),
                    None => {
                        findings.warn("dangling-jump", at.0, |say| say.with("id", shortened(&id)))
                    }
                }
            }
            targets.sort_unstable();
            targets.dedup();
            self.parts.stars[star.index()].jumps_to = Some(targets.into());
        }
    }
}

impl StarEntry {
    /// What research adds to his age, however it is spelled.
    fn ageing(&self) -> Option<Milli> {
        let years = |given: Option<Signed>| given.map_or(Milli::ZERO, Signed::milli);
        let net = self
            .years_lost
            .or(self.years_gained)
            .map(|_| years(self.years_lost) - years(self.years_gained));
        self.age_impact.map(Signed::milli).or(net)
    }

    /// This copy's x and y, however they are spelled.
    fn place(&self) -> Option<[Milli; 2]> {
        let nested = self.position.as_ref().and_then(|point| point.x.zip(point.y));
        nested.map(|(x, y)| [x.milli(), y.milli()]).or_else(|| self.flat_position())
    }

    fn flat_position(&self) -> Option<[Milli; 2]> {
        Some([self.x?.milli(), self.y?.milli()])
    }
}
