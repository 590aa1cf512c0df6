//! Puts gear into words, from its numbers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::gear::Change;
use super::{Catalogue, Gear, Measure, Per};
use crate::map::Localized;
use crate::text::{Language, Phrase};

/// What a voyage's counters and traits are called, by their keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glossary {
    /// The counters and the traits.
    pub terms: BTreeMap<String, Term>,
    /// The energy that a unit of distance takes before any gear.
    pub usual_hop: f64,
}

/// What players see of a counter or a trait.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Term {
    /// What it is called.
    pub name: Option<Localized>,
    /// The name of its icon.
    pub icon: Option<String>,
}

impl Glossary {
    /// Those of every sky, and of every kind.
    pub fn of(catalogue: &Catalogue) -> Self {
        let rules = catalogue.all_rules();
        let lists = ["traits", "counters"].into_iter().map(|key| rules.get(key));
        let entries = lists.flatten().filter_map(Value::as_object).flatten();
        let term = |entry| Term::deserialize(entry).unwrap_or_default();
        let usual_hop = catalogue.plot.rules.get("energyPerDistance").and_then(Value::as_f64);
        Self {
            terms: entries.map(|(key, entry)| (key.clone(), term(entry))).collect(),
            usual_hop: usual_hop.filter(|&rate| rate > 0.0).unwrap_or(0.1),
        }
    }

    /// What a counter or a trait is called.
    pub fn name<'a>(&'a self, key: &'a str, language: Language) -> &'a str {
        self.terms.get(key).and_then(|it| it.name.as_ref()).map_or(key, |name| name.get(language))
    }

    /// What some gear does, a line for each subject, such as "Crystal: +3 stardust". `label` gives
    /// what stands for a trait, from its key.
    pub fn lines(
        &self,
        gear: &Gear,
        language: Language,
        label: impl Fn(&str) -> String,
    ) -> Vec<Phrase> {
        let (changes, mut lines) = (gear.changes(), Vec::new());
        let mut traits = Vec::<(Vec<String>, Phrase)>::new();
        let is_alike =
            |a: &Change, b: &Change| (a.path[0], a.of_trait()) == (b.path[0], b.of_trait());
        for group in changes.chunk_by(is_alike) {
            if group[0].path[0] == "rules" {
                lines.extend(group.iter().map(|change| self.rule(change)));
                continue;
            }
            let both = |first, next| {
                Phrase::new("gear-both").quoting("first", first).quoting("next", next)
            };
            let Some(what) = group.iter().map(|it| self.amount(it, language)).reduce(both) else {
                continue;
            };
            match (group[0].of_trait(), traits.iter_mut().find(|it| it.1 == what)) {
                (Some(key), Some((alike, _))) => alike.push(label(key)),
                (Some(key), None) => traits.push((vec![label(key)], what)),
                (None, _) => lines.push(
                    Phrase::new(format!("gear-of-{}", group[0].path[0])).quoting("what", what),
                ),
            }
        }
        let line = |(names, what): (Vec<String>, _)| {
            Phrase::new("gear-of-traits").with("names", names.join(", ")).quoting("what", what)
        };
        traits.into_iter().map(line).chain(lines).collect()
    }

    fn amount(&self, change: &Change, language: Language) -> Phrase {
        let key = match change.operation {
            "set" if change.amount == 0.0 => "gear-none",
            "set" => "gear-exactly",
            "times" if change.amount == 0.0 => "gear-nothing",
            _ => "gear-amount",
        };
        let (phrase, stock) = (Phrase::new(key).with("amount", number(change)), change.path.last());
        let phrase = match (change.of_counter(), stock) {
            (Some(counter), _) => phrase.with("stock", self.name(counter, language).to_lowercase()),
            (None, stock) => {
                phrase.quoting("stock", Phrase::new(format!("gear-stock-{}", stock.unwrap_or(&""))))
            }
        };
        match change.path[..] {
            [.., "needs", _] => Phrase::new("gear-needed").quoting("what", phrase),
            ["meals", "grass"] => Phrase::new("gear-meal-grass").quoting("what", phrase),
            _ => phrase,
        }
    }

    fn rule(&self, change: &Change) -> Phrase {
        let (key, amount) = (change.path[change.path.len() - 1], change.amount);
        let percent = (amount / self.usual_hop * 100.0).round();
        let said = match (key, change.operation) {
            ("eatBelowHealth", "set") if amount > 100.0 => "gear-always-eats",
            ("eatBelowHealth", "set") if amount <= 0.0 => "gear-never-eats",
            ("eatBelowHealth", "set") => {
                return Phrase::new("gear-eats-below").with("amount", amount);
            }
            ("energyPerDistance", "add") if amount < 0.0 => "gear-hops-cheaper",
            ("energyPerDistance", "add") => "gear-hops-dearer",
            ("healthPerDistance", "add") if amount > 0.0 => "gear-hops-hurt",
            ("jumpEnergyFactor", "add") => "gear-jump-energy",
            ("jumpGrassFactor", "add") => "gear-jump-grass",
            _ => "gear-rule",
        };
        Phrase::new(said)
            .with("key", key)
            .with("amount", number(change))
            .with("percent", percent.abs())
    }
}

fn number(change: &Change) -> String {
    match change.operation {
        "times" => format!("×{}", change.amount),
        _ => format!("{:+}", change.amount).replace('-', "−"),
    }
}

impl From<Per> for Phrase {
    fn from(per: Per) -> Self {
        let key = match per.of {
            Measure::Coins => "gear-per-coins",
            Measure::Grass => "gear-per-grass",
            Measure::Skies => "gear-per-skies",
            Measure::Curses => "gear-per-curses",
            Measure::EmptySlots => "gear-per-empty-slots",
        };
        let each = Self::new(key).counting("count", per.each.get().into());
        Self::new("gear-per").quoting("each", each).with("most", per.most)
    }
}
