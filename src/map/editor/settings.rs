//! Edits of the donkey, the rules and the mission, which write no more than they must.

use super::edit::{Refused, refused};
use crate::map::document::{Energy, Id, MapDocument, RulesEntry};
use crate::map::{Localized, Mission, Preset, Rules, StarIx, StarMap, StartingDonkey};

impl MapDocument {
    pub(super) fn set_donkey(&mut self, new: StartingDonkey) {
        let (old, _) = self.donkey();
        macro_rules! write_changed {
            ($($field:ident: $convert:expr),*) => {
                $(if new.$field != old.$field {
                    self.$field = Some($convert(new.$field.into()));
                })*
            };
        }
        use std::convert::identity;
        write_changed!(energy: Energy, health: identity, grass: identity);
        write_changed!(age: identity, death_age: identity);
    }

    pub(super) fn set_rules(&mut self, preset: Preset, rules: Rules) {
        let entry = self.rules.get_or_insert_default();
        if entry.preset.unwrap_or_default() != preset {
            entry.preset = Some(preset);
        }
        let (old, usual) = (Rules::from(&*entry), preset.rules());
        macro_rules! write_changed {
            ($($field:ident),*) => {
                $(if rules.$field != old.$field {
                    entry.$field = (rules.$field != usual.$field).then(|| rules.$field.into());
                })*
            };
        }
        write_changed!(energy_per_distance, health_per_distance, grass_per_distance);
        write_changed!(age_per_distance, dies_of_age, safety_margin, eat_below_health);
        write_changed!(hypergiant_meal_health, starve_below_energy);
        write_changed!(jump_energy_factor, jump_grass_factor);
        self.rules.take_if(|entry| *entry == RulesEntry::default());
    }

    pub(super) fn set_mission(
        &mut self,
        mission: Option<Mission>,
        map: &StarMap,
    ) -> Result<(), Refused> {
        let Some(Mission { title, briefing, start, goal, destination }) = mission else {
            self.mission = None;
            return Ok(());
        };
        let id = |star: StarIx| {
            let known = map.stars.get(star.index());
            known
                .map(|star| Id::from(star.id.clone()))
                .ok_or_else(|| refused("edit-no-target", star.0))
        };
        let said = |text: Localized| Some(text).filter(|text| *text != Localized::default());
        let entry = self.mission.get_or_insert_default();
        (entry.title, entry.briefing, entry.goal) = (said(title), said(briefing), Some(goal));
        (entry.start, entry.destination) = (Some(id(start)?), destination.map(id).transpose()?);
        Ok(())
    }
}
