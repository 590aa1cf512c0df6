//! An entry of a map's `gear`, kept as JSON so that it can be spliced into a sky.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::map::Stock;
use crate::map::document::GearEntry;

/// Changes to a map's numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Gear(#[schemars(with = "GearEntry")] pub Map<String, Value>);

/// The ways to change a number, in the order in which items that use them are put on.
const OPERATIONS: [&str; 3] = ["set", "add", "times"];

/// One operation on one number.
pub(super) struct Change<'a> {
    /// The keys that lead to the number, such as `meals`, `energy`.
    pub path: Vec<&'a str>,
    pub operation: &'a str,
    pub amount: f64,
}

impl<'a> Change<'a> {
    /// The trait that it changes.
    pub fn of_trait(&self) -> Option<&'a str> {
        self.path.get(1).copied().filter(|_| self.path[0] == "traits")
    }

    /// The counter that it changes.
    pub fn of_counter(&self) -> Option<&'a str> {
        let is_usual =
            |key: &str| key == "deathAge" || Stock::RESOURCES.iter().any(|it| it.1 == key);
        let has_stock = matches!(self.path.first(), Some(&"donkey" | &"traits"));
        self.path.last().copied().filter(|key| has_stock && !is_usual(key))
    }

    /// Whether a `rules` object has the trait and the counter that it names.
    pub fn fits(&self, rules: &Value) -> bool {
        let has =
            |list: &str, key: Option<&str>| key.is_none_or(|key| rules[list].get(key).is_some());
        has("traits", self.of_trait()) && has("counters", self.of_counter())
    }
}

impl Gear {
    /// In the order of their keys.
    pub(super) fn changes(&self) -> Vec<Change<'_>> {
        fn gather<'a>(object: &'a Map<String, Value>, path: &[&'a str], all: &mut Vec<Change<'a>>) {
            for (key, value) in object {
                match (value.as_object(), value.as_f64()) {
                    (Some(inner), _) => gather(inner, &[path, &[key]].concat(), all),
                    (_, Some(amount)) if !path.is_empty() => {
                        all.push(Change { path: path.to_vec(), operation: key, amount });
                    }
                    _ => {}
                }
            }
        }
        let mut all = Vec::new();
        gather(&self.0, &[], &mut all);
        all.sort_by(|a, b| (&a.path, a.operation).cmp(&(&b.path, b.operation)));
        all
    }

    /// Whether it changes the trait with this key.
    pub fn changes_trait(&self, key: &str) -> bool {
        self.changes().iter().any(|change| change.of_trait() == Some(key))
    }

    /// Gear that multiplies goes on last, so the order of buying never matters.
    pub(super) fn turn(&self) -> Option<usize> {
        let turn = |change: &Change| OPERATIONS.iter().position(|&it| it == change.operation);
        self.changes().iter().filter_map(turn).max()
    }

    /// The part of it that means something under these rules, with each `add` counted so often.
    pub(super) fn entry(&self, rules: &Value, count: u16) -> Option<Value> {
        let mut entry = Value::Null;
        for change in self.changes().iter().filter(|it| count > 0 && it.fits(rules)) {
            let times = if change.operation == "add" { count.into() } else { 1.0 };
            let number = change.path.iter().fold(&mut entry, |object, key| &mut object[key]);
            number[change.operation] =
                json!((change.amount * times * 1e3).round().clamp(-1e9, 1e9) / 1e3);
        }
        Some(entry).filter(Value::is_object)
    }
}
