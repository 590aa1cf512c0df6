//! The parts of a document that hold no stars: the donkey, the rules and the mission.

use super::{Checker, missing_key};
use crate::map::document::{
    Amount, EffectEntry, Id, MapDocument, MissionEntry, RulesEntry, Signed,
};
use crate::map::findings::Findings;
use crate::map::problem::shortened;
use crate::map::{Effect, Goal, Milli, Mission, Owner, Rules, StartingDonkey};

impl Checker {
    /// Gives the donkey's keys that were left to their defaults.
    pub(super) fn apply_settings(
        &mut self,
        document: MapDocument,
        findings: &mut Findings,
    ) -> Vec<&'static str> {
        let defaults;
        (self.parts.donkey, defaults) = document.donkey();
        self.parts.name = document.name;
        self.keep_extras(Owner::Map, document.extras);
        if let Some(rules) = document.rules {
            self.parts.rules = Rules::from(&rules);
            self.keep_extras(Owner::Rules, rules.extras);
        }
        self.parts.mission = document.mission.and_then(|entry| self.mission(entry, findings));
        defaults
    }

    fn mission(&mut self, entry: MissionEntry, findings: &mut Findings) -> Option<Mission> {
        let goal = entry.goal.unwrap_or_default();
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
    /// The donkey, and his keys that are left to their defaults.
    pub(crate) fn donkey(&self) -> (StartingDonkey, Vec<&'static str>) {
        let (mut donkey, mut defaults) = (StartingDonkey::default(), Vec::new());
        for (key, field, given) in [
            ("burroenergiaInicial", &mut donkey.energy, self.energy.map(|energy| energy.milli())),
            ("estadoSalud", &mut donkey.health, self.health.map(|health| health.milli())),
            ("pasto", &mut donkey.grass, self.grass.map(Amount::milli)),
            ("startAge", &mut donkey.age, self.age.map(Amount::milli)),
            ("deathAge", &mut donkey.death_age, self.death_age.map(Amount::milli)),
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

impl From<&RulesEntry> for Rules {
    fn from(entry: &RulesEntry) -> Self {
        let preset = entry.preset.unwrap_or_default().rules();
        macro_rules! overridden {
            ($($field:ident),*) => {
                Self {
                    dies_of_age: entry.dies_of_age.unwrap_or(preset.dies_of_age),
                    $($field: entry.$field.map_or(preset.$field, Amount::milli)),*
                }
            };
        }
        overridden!(
            energy_per_distance,
            health_per_distance,
            grass_per_distance,
            age_per_distance,
            safety_margin,
            eat_below_health,
            hypergiant_meal_health,
            starve_below_energy,
            jump_energy_factor,
            jump_grass_factor
        )
    }
}
