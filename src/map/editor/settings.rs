//! Edits of the donkey, the rules and the mission, which write no more than they must.

use serde_json::json;

use super::edit::{Refused, refused};
use super::sheet::{Sheet, set_unless_usual};
use super::tree::{Json, Node};
use crate::content::Content;
use crate::map::document::Health;
use crate::map::{
    Localized, Milli, Mission, Preset, Problem, Rules, Severity, StarIx, StarMap, StartingDonkey,
};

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
fn set_word(owner: &mut Node, name: &str, word: &str, usual: &str) {
    let old = owner.get(name).and_then(Node::text).unwrap_or(usual.into());
    if !word.eq_ignore_ascii_case(old.trim()) {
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
            let is_nested =
                self.root.get(key).is_none() && self.root.get("burro").is_some_and(Node::is_object);
            let owner = if is_nested { self.root.object("burro") } else { &mut self.root };
            if new != old {
                owner.set(
                    key,
                    if key == "estadoSalud" { health(owner.get(key), new) } else { new.into() },
                );
            }
        }
    }

    pub(super) fn preset(&self) -> Preset {
        let written = self.root.get("rules").and_then(|rules| rules.get("preset")?.text());
        written.and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    pub(super) fn set_rules(
        &mut self,
        preset: Preset,
        mut new: Rules,
        map: &StarMap,
        content: &Content,
    ) -> Result<(), Refused> {
        let usual = preset.rules(content).map_err(|why| {
            Problem::new(Severity::Error, "bad-preset", |say| say.quoting("why", why.clone()))
        });
        let (mut usual, mut old, is_same_preset) = (usual?, map.rules, preset == self.preset());
        let entry = self.root.object("rules");
        set_word(entry, "preset", preset.name(), Preset::default().name());
        macro_rules! write_changed {
            ($values:ident) => {
                for (((key, new), (_, old)), (_, usual)) in
                    new.$values().zip(old.$values()).zip(usual.$values())
                {
                    if new != old || !is_same_preset {
                        set_unless_usual(entry, key, *new, new == usual);
                    }
                }
            };
        }
        write_changed!(numbers_mut);
        write_changed!(switches_mut);
        self.root.prune("rules");
        Ok(())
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
        set_word(entry, "goal", map.mechanics.name_of(goal), "distance");
        entry.put("destination", destination);
        Ok(())
    }
}
