//! The parts of a document that hold no stars: the donkey, the rules and the mission.

use super::rulebook::among;
use super::{Checker, Rulebook, missing_key};
use crate::content::Content;
use crate::map::document::{
    Amount, EffectEntry, Energy, Health, Id, MapDocument, MissionEntry, Signed,
};
use crate::map::findings::Findings;
use crate::map::problem::shortened;
use crate::map::{Effect, Goal, Milli, Mission, Owner, StartingDonkey};

impl Checker {
    /// Gives the donkey's keys that were left to their defaults.
    pub(super) fn apply_settings(
        &mut self,
        document: MapDocument,
        content: &Content,
        findings: &mut Findings,
    ) -> Vec<&'static str> {
        let defaults;
        (self.parts.donkey, defaults) = document.donkey();
        self.parts.gives_death_age = !defaults.contains(&"deathAge");
        self.parts.name = document.name;
        self.keep_extras(Owner::Map, document.extras);
        let entry = document.rules.unwrap_or_default();
        let Some(mut book) = Rulebook::beneath(&entry, content, &[], findings) else {
            // Every trait and counter of that preset would seem to be a mistake too.
            return defaults;
        };
        book.extend(&entry, findings);
        (self.parts.rules, self.parts.mechanics) = (book.rules, book.mechanics);
        self.keep_extras(Owner::Rules, entry.extras);
        self.resolve_traits(findings);
        document.gear.iter().flatten().for_each(|item| self.parts.wear(item, findings));
        self.parts.mission = document.mission.and_then(|entry| self.mission(entry, findings));
        defaults
    }

    fn mission(&mut self, entry: MissionEntry, findings: &mut Findings) -> Option<Mission> {
        let goal = entry.goal.as_ref().map_or(Goal::default(), |name| {
            let mechanics = &self.parts.mechanics;
            mechanics.goal(&name.text).unwrap_or_else(|| {
                findings.error(
                    "unknown-goal",
                    name.at.0,
                    among(name, mechanics.goals().map(|it| it.1)),
                );
                Goal::default()
            })
        });
        if entry.start.is_none() {
            missing_key(findings, entry.at.0, "start", "wanted-id");
        }
        if goal == Goal::Arrive && entry.destination.is_none() {
            missing_key(findings, entry.at.0, "destination", "wanted-id");
        }
        let [start, destination] = [entry.start, entry.destination].map(|id| {
            let Id { id, at } = id?;
            let star = self.ids.find(&id);
            if star.is_none() {
                findings.error("dangling-mission", at.0, |say| say.with("id", shortened(&id)));
            }
            star
        });
        self.keep_extras(Owner::Mission, entry.extras);
        let [title, briefing] = [entry.title, entry.briefing].map(Option::unwrap_or_default);
        Some(Mission { title, briefing, start: start?, goal, destination })
    }
}

impl MapDocument {
    /// Whether it gives any of the donkey's keys.
    pub(in crate::map) fn has_donkey(&self) -> bool {
        self.donkey().1.len() < 5
    }

    /// The donkey, and his keys that are left to their defaults.
    pub(crate) fn donkey(&self) -> (StartingDonkey, Vec<&'static str>) {
        self.donkey_over(StartingDonkey::default())
    }

    pub(in crate::map) fn donkey_over(
        &self,
        mut donkey: StartingDonkey,
    ) -> (StartingDonkey, Vec<&'static str>) {
        let (nested, mut defaults) = (self.donkey.clone().unwrap_or_default(), Vec::new());
        for (key, field, given) in [
            (
                "burroenergiaInicial",
                &mut donkey.energy,
                self.energy.or(nested.energy).map(Energy::milli),
            ),
            ("estadoSalud", &mut donkey.health, self.health.or(nested.health).map(Health::milli)),
            ("pasto", &mut donkey.grass, self.grass.or(nested.grass).map(Amount::milli)),
            ("startAge", &mut donkey.age, self.age.or(nested.age).map(Amount::milli)),
            (
                "deathAge",
                &mut donkey.death_age,
                self.death_age.or(nested.death_age).map(Amount::milli),
            ),
        ] {
            match given {
                Some(value) => *field = value,
                None => defaults.push(key),
            }
        }
        (donkey, defaults)
    }
}

impl From<&EffectEntry> for Effect {
    fn from(entry: &EffectEntry) -> Self {
        let amounts = [entry.energy, entry.health, entry.grass, entry.age];
        Self::of(amounts.map(|amount| amount.map_or(Milli::ZERO, Signed::milli)))
    }
}
