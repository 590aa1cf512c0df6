//! Edits of stars, each of which may have a copy in several constellations.

use rustc_hash::FxHashSet;

use super::edit::{Refused, StarValue, refused};
use super::mechanics::trait_list;
use super::sheet::{Sheet, set_effect};
use super::tree::{Json, Kind, Node};
use crate::map::{Milli, StarId};

/// The keys that say where a star is.
pub(super) const POSITION: [&str; 3] = ["coordenates", "x", "y"];

/// Between them, another spelling of `ageImpact`.
const YEARS: [&str; 2] = ["lifeYearsLost", "lifeYearsGained"];

/// What the mouse gives, to the thousandths that a map keeps.
pub(super) fn rounded(number: f64) -> Milli {
    Milli((number * 1000.0).round() as i64)
}

impl Node {
    /// The x and y of a copy of a star, however they are spelled.
    pub(super) fn position(&self) -> Option<[Milli; 2]> {
        let read = |point: &Node| Some([point.get("x")?.number()?, point.get("y")?.number()?]);
        self.get("coordenates").and_then(read).or_else(|| read(self))
    }

    fn counts_years(&self) -> bool {
        YEARS.iter().any(|key| self.get(key).and_then(Self::number).is_some())
    }

    fn set_ageing(&mut self, years: Milli) {
        if self.get("ageImpact").is_some() || !self.counts_years() {
            return self.set("ageImpact", years);
        }
        for (key, years) in YEARS.into_iter().zip([years.0, -years.0]) {
            if years > 0 || self.get(key).is_some() {
                self.set(key, Milli(years.max(0)));
            }
        }
    }

    /// Writes it wherever this copy has it, or else as `is_flat` says.
    pub(super) fn set_position(&mut self, [x, y]: [Milli; 2], is_flat: bool) {
        let [nested, flat] = ["coordenates", "x"].map(|key| self.get(key).is_some());
        let write = |point: &mut Node| [("x", x), ("y", y)].map(|(key, it)| point.set(key, it));
        if flat || !nested && is_flat {
            write(self);
        }
        if nested || !flat && !is_flat {
            write(self.object("coordenates"));
        }
    }
}

impl Sheet {
    /// Whether the file's stars have their x and y on them.
    pub(super) fn is_flat(&self) -> bool {
        self.habits.count(Kind::Star, "x") > self.habits.count(Kind::Star, "coordenates")
    }

    /// A copy of a star that says nothing but its id.
    pub(super) fn mention(&self, id: &StarId) -> Node {
        let mut star = Node::new("", Json::object(Kind::Star));
        star.set("id", self.id(id));
        star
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
        let mut star = self.mention(&id);
        star.set_position(position.map(rounded), self.is_flat());
        self.constellation(group)?.list("starts").add(star);
        Ok(())
    }

    /// Changes the copies that give a value, or else the first.
    fn change(
        &mut self,
        id: &StarId,
        gives: impl Fn(&Node) -> bool,
        change: impl Fn(&mut Node),
    ) -> Result<(), Refused> {
        let copies = self.copies(id)?;
        let giving: Vec<_> = copies.iter().filter(|&&copy| gives(self.at(copy))).collect();
        let changed = if giving.is_empty() { vec![&copies[0]] } else { giving };
        changed.into_iter().for_each(|&copy| change(self.at(copy)));
        Ok(())
    }

    pub(super) fn move_star(&mut self, id: &StarId, position: [f64; 2]) -> Result<(), Refused> {
        let (position, is_flat) = (position.map(rounded), self.is_flat());
        self.change(id, |it| it.position().is_some(), |it| it.set_position(position, is_flat))
    }

    pub(super) fn set_star(&mut self, id: &StarId, value: StarValue) -> Result<(), Refused> {
        let (key, json): (_, Option<Json>) = match value {
            StarValue::Label(label) => ("label", Some(label.as_str().into())),
            StarValue::Radius(radius) => ("radius", Some(rounded(radius.into()).into())),
            StarValue::Color(color) => ("color", color.map(|it| self.color(Kind::Star, it))),
            StarValue::Hypergiant(is) => ("hypergiant", Some(is.into())),
            StarValue::MealGrass(grass) => ("timeToEat", Some(grass.into())),
            StarValue::MealEnergy(energy) => ("amountOfEnergy", Some(energy.into())),
            StarValue::ResearchTime(time) => ("researchTime", Some(time.into())),
            StarValue::EnergyPerResearchTime(rate) => ("energyPerResearchTime", Some(rate.into())),
            StarValue::HealthImpact(impact) => ("healthImpact", Some(impact.into())),
            StarValue::AgeImpact(impact) => {
                let gives = |star: &Node| star.get("ageImpact").is_some() || star.counts_years();
                return self.change(id, gives, |star| star.set_ageing(impact));
            }
            StarValue::Stay(time) => ("stayDuration", Some(time.into())),
            StarValue::Traits(keys) => ("traits", trait_list(&keys)),
            StarValue::JumpsTo(ids) => {
                ("jumpsTo", ids.map(|ids| Json::list(ids.iter().map(|id| self.id(id)))))
            }
            StarValue::OnArrive(effect) => {
                let gives = |star: &Node| star.get("onArrive").is_some();
                return self.change(id, gives, |star| set_effect(star, "onArrive", effect));
            }
        };
        self.change(id, |star| star.get(key).is_some(), |star| star.put(key, json.clone()))
    }

    pub(super) fn delete_stars(&mut self, ids: FxHashSet<StarId>) -> Result<(), Refused> {
        ids.iter().try_for_each(|id| self.copies(id).map(drop))?;
        let mission = self.root.get("mission");
        let needed = ["start", "destination"].map(|key| mission?.id_at(key));
        if let Some(id) = needed.into_iter().flatten().find(|id| ids.contains(id)) {
            return Err(refused("edit-mission-star", id));
        }
        let goes = |id: Option<StarId>| id.is_some_and(|id| ids.contains(&id));
        for list in self.root.items_mut("constellations").flat_map(|it| it.all_mut("starts")) {
            list.take_where(|star| goes(star.id_at("id")));
        }
        for jumps in self.stars_mut().flat_map(|star| star.all_mut("jumpsTo")) {
            jumps.take_where(|target| goes(target.id()));
        }
        self.remove_links(|ends| ends.iter().any(|end| ids.contains(end)));
        Ok(())
    }
}
