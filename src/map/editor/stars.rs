//! Edits of stars and of the constellations that list them.

use rustc_hash::FxHashMap;

use super::edit::{Refused, StarValue, refused};
use super::parts::{names, set_effect};
use crate::map::document::{Color, Id, MapDocument, StarEntry};
use crate::map::{Milli, StarId};

/// What the mouse gives, to the thousandths that a map keeps.
fn rounded(number: f64) -> Milli {
    Milli((number * 1000.0).round() as i64)
}

/// Changes a field in the copies that give it, or else in the first.
fn change<T>(
    mut copies: Vec<&mut StarEntry>,
    field: impl Fn(&mut StarEntry) -> &mut Option<T>,
    change: impl Fn(&mut Option<T>),
) {
    let given = copies.iter_mut().any(|copy| field(copy).is_some());
    for (index, field) in copies.into_iter().map(field).enumerate() {
        if field.is_some() || (index == 0 && !given) {
            change(field);
        }
    }
}

impl MapDocument {
    pub(super) fn copies(&mut self, id: &StarId) -> Result<Vec<&mut StarEntry>, Refused> {
        let copies: Vec<_> = self.stars_mut().filter(|star| names(&star.id, id)).collect();
        if copies.is_empty() {
            Err(refused("edit-no-target", format!("#{id}")))
        } else {
            Ok(copies)
        }
    }

    pub(super) fn add_star(
        &mut self,
        id: StarId,
        group: usize,
        position: [f64; 2],
    ) -> Result<(), Refused> {
        if self.copies(&id).is_ok() {
            return Err(refused("edit-id-taken", id));
        }
        let star = StarEntry { id: Some(id.clone().into()), ..StarEntry::default() };
        self.constellation_mut(group)?.stars.get_or_insert_default().push(star);
        self.move_star(&id, position)
    }

    pub(super) fn move_star(&mut self, id: &StarId, position: [f64; 2]) -> Result<(), Refused> {
        let [x, y] = position.map(|coordinate| Some(rounded(coordinate).into()));
        let mut copies = self.copies(id)?;
        copies.iter_mut().for_each(|copy| (copy.x, copy.y) = (None, None));
        change(
            copies,
            |star| &mut star.position,
            |point| {
                let point = point.get_or_insert_default();
                (point.x, point.y) = (x, y);
            },
        );
        Ok(())
    }

    pub(super) fn set_star(&mut self, id: &StarId, value: StarValue) -> Result<(), Refused> {
        let copies = self.copies(id)?;
        macro_rules! set {
            ($field:ident = $value:expr) => {{
                let value = $value;
                change(copies, |star| &mut star.$field, |field| field.clone_from(&value))
            }};
        }
        match value {
            StarValue::Label(label) => set!(label = Some(label)),
            StarValue::Radius(radius) => set!(radius = Some(rounded(radius.into()).into())),
            StarValue::Color(color) => set!(color = color.map(Color::from)),
            StarValue::Hypergiant(is) => set!(hypergiant = Some(is)),
            StarValue::MealGrass(grass) => set!(meal_grass = Some(grass.into())),
            StarValue::MealEnergy(energy) => set!(meal_energy = Some(energy.into())),
            StarValue::ResearchTime(time) => set!(research_time = Some(time.into())),
            StarValue::EnergyPerResearchTime(rate) => {
                set!(energy_per_research_time = Some(rate.into()))
            }
            StarValue::HealthImpact(impact) => set!(health_impact = Some(impact.into())),
            StarValue::AgeImpact(impact) => set!(age_impact = Some(impact.into())),
            StarValue::JumpsTo(ids) => {
                set!(jumps_to = ids.map(|ids| ids.into_iter().map(Id::from).collect()))
            }
            StarValue::OnArrive(effect) => {
                change(copies, |star| &mut star.on_arrive, |entry| set_effect(entry, effect));
            }
        }
        Ok(())
    }

    pub(super) fn delete_star(&mut self, id: &StarId) -> Result<(), Refused> {
        self.copies(id)?;
        if self.mission.iter().any(|it| names(&it.start, id) || names(&it.destination, id)) {
            return Err(refused("edit-mission-star", id));
        }
        for stars in self.constellations_mut().iter_mut().filter_map(|group| group.stars.as_mut()) {
            stars.retain(|star| !names(&star.id, id));
        }
        for jumps in self.stars_mut().filter_map(|star| star.jumps_to.as_mut()) {
            jumps.retain(|target| target.id != *id);
        }
        self.remove_links(|from, to| names(from, id) || names(to, id));
        Ok(())
    }

    pub(super) fn join(&mut self, id: &StarId, group: usize) -> Result<(), Refused> {
        self.copies(id)?;
        let stars = self.constellation_mut(group)?.stars.get_or_insert_default();
        if !stars.iter().any(|star| names(&star.id, id)) {
            stars.push(StarEntry { id: Some(id.clone().into()), ..StarEntry::default() });
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, id: &StarId, group: usize) -> Result<(), Refused> {
        let stars = self.constellation_mut(group)?.stars.get_or_insert_default();
        let leaving = stars.extract_if(.., |star| names(&star.id, id)).collect();
        let homeless = self.hand_over(leaving, group);
        if homeless.is_empty() { Ok(()) } else { Err(refused("edit-last-constellation", id)) }
    }

    pub(super) fn delete_constellation(&mut self, group: usize) -> Result<(), Refused> {
        let leaving = self.constellation_mut(group)?.stars.take().unwrap_or_default();
        let homeless = self.hand_over(leaving, group);
        self.constellations_mut().remove(group);
        let first = self
            .constellations_mut()
            .first_mut()
            .ok_or_else(|| refused("edit-last-constellation", ""))?;
        first.stars.get_or_insert_default().extend(homeless);
        Ok(())
    }

    /// Passes what the copies taken from a constellation say to the copies that remain, so that
    /// no star changes. Gives back those of stars that have no other copy.
    fn hand_over(&mut self, mut leaving: Vec<StarEntry>, from: usize) -> Vec<StarEntry> {
        // The heir is the nearest copy, before if there is one, so that the order of copies holds.
        let mut heirs = FxHashMap::default();
        for (index, group) in self.constellations_mut().iter_mut().enumerate() {
            for star in group.stars.iter_mut().flatten() {
                let id = star.id.as_ref().map(|id| id.id.clone());
                if index < from || !heirs.contains_key(&id) {
                    heirs.insert(id, (index < from, star));
                }
            }
        }
        let id = |star: &StarEntry| star.id.as_ref().map(|id| id.id.clone());
        let mut inherited = FxHashMap::<_, StarEntry>::default();
        for star in leaving.extract_if(.., |star| heirs.contains_key(&id(star))) {
            inherited.entry(id(&star)).or_default().fill_from(star);
        }
        for (id, mut star) in inherited {
            let (comes_first, heir) = heirs.remove(&id).expect("it was found above");
            if !comes_first {
                std::mem::swap(heir, &mut star);
            }
            heir.fill_from(star);
        }
        leaving
    }
}

impl StarEntry {
    /// Takes from a later copy whatever this one does not say.
    fn fill_from(&mut self, later: Self) {
        macro_rules! fill {
            ($($field:ident),*) => { $(self.$field = self.$field.take().or(later.$field);)* };
        }
        fill!(id, label, position, x, y, radius, color, hypergiant, meal_grass, meal_energy);
        fill!(
            research_time,
            energy_per_research_time,
            health_impact,
            age_impact,
            jumps_to,
            on_arrive
        );
        if let Some(links) = later.links {
            self.links.get_or_insert_default().extend(links);
        }
        for (key, json) in later.extras.0 {
            if self.extras.get(&key).is_none() {
                self.extras.0.push((key, json));
            }
        }
    }
}
