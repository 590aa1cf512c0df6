//! Edits of the donkey, the rules and the mission, which write no more than they must.

use serde_json::json;

use super::edit::{Refused, refused};
use super::sheet::{Sheet, set_unless_usual};
use super::tree::{Json, Node};
use crate::map::document::Health;
use crate::map::{Localized, Milli, Mission, Preset, Rules, StarIx, StarMap, StartingDonkey};

/// Health as a number if it was one, or else as a word where there is one, in the file's language.
fn health(old: Option<&Node>, new: Milli) -> Json {
    const WORDS: [[&str; 2]; 5] = [
        ["Excellent", "Excelente"],
        ["Good", "Buena"],
        ["Bad", "Mala"],
        ["Dying", "Moribundo"],
        ["Dead", "Muerto"],
    ];
    let is_english = |old: &str| WORDS.iter().any(|it| it[0].eq_ignore_ascii_case(old.trim()));
    let language = usize::from(old.and_then(Node::text).is_some_and(|old| !is_english(&old)));
    let words = WORDS.iter().find(|words| Health::Word(words[0]).milli() == new);
    let word = words.filter(|_| old.and_then(Node::number).is_none());
    word.map_or(new.into(), |words| words[language].into())
}

/// A word of the format, which the author may have written in any letter case.
fn set_word(owner: &mut Node, name: &str, word: serde_json::Value, usual: &str) {
    let old = owner.get(name).and_then(Node::text).unwrap_or(usual.into());
    if !word.as_str().is_some_and(|word| word.eq_ignore_ascii_case(old.trim())) {
        owner.set(name, word);
    }
}

impl Sheet {
    pub(super) fn set_donkey(&mut self, new: StartingDonkey, old: StartingDonkey) {
        for (key, new, old) in [
            ("burroenergiaInicial", new.energy, old.energy),
            ("estadoSalud", new.health, old.health),
            ("pasto", new.grass, old.grass),
            ("startAge", new.age, old.age),
            ("deathAge", new.death_age, old.death_age),
        ] {
            let json =
                if key == "estadoSalud" { health(self.root.get(key), new) } else { new.into() };
            if new != old {
                self.root.set(key, json);
            }
        }
    }

    pub(super) fn set_rules(&mut self, preset: Preset, rules: Rules) {
        let (entry, usual) =
            (self.root.object("rules"), preset.rules(&Default::default()).unwrap_or_default());
        set_word(entry, "preset", json!(preset), "classic");
        macro_rules! write {
            ($($key:literal: $field:ident),*) => {
                $(set_unless_usual(entry, $key, rules.$field, rules.$field == usual.$field);)*
            };
        }
        write!(
            "energyPerDistance": energy_per_distance, "healthPerDistance": health_per_distance,
            "grassPerDistance": grass_per_distance, "agePerDistance": age_per_distance,
            "diesOfAge": dies_of_age, "safetyMargin": safety_margin,
            "eatBelowHealth": eat_below_health, "hypergiantMealHealth": hypergiant_meal_health,
            "starveBelowEnergy": starve_below_energy, "jumpEnergyFactor": jump_energy_factor,
            "jumpGrassFactor": jump_grass_factor
        );
        self.root.prune("rules");
    }

    pub(super) fn set_mission(
        &mut self,
        mission: Option<Mission>,
        map: &StarMap,
    ) -> Result<(), Refused> {
        let Some(Mission { title, briefing, start, goal, destination }) = mission else {
            self.root.unset("mission");
            return Ok(());
        };
        let id = |star: StarIx| {
            let known = map.stars.get(star.index());
            known.map(|star| self.id(&star.id)).ok_or_else(|| refused("edit-no-target", star.0))
        };
        let (start, destination) = (id(start)?, destination.map(id).transpose()?);
        let entry = self.root.object("mission");
        for (key, text) in [("title", title), ("briefing", briefing)] {
            set_unless_usual(entry, key, json!(text), text == Localized::default());
        }
        entry.set("start", start);
        set_word(entry, "goal", json!(map.mechanics.name_of(goal)), "distance");
        entry.put("destination", destination);
        Ok(())
    }
}
