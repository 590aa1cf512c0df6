//! A voyage as it was dealt. It holds all that it needs, so a saved one outlives its data files.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Art, Breed, Glossary, Item, Ticket, Tier, Twist};
use crate::map::Localized;

/// All of a voyage that play does not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// What it was made from.
    pub ticket: Ticket,
    /// Who flies it.
    pub donkey: Breed,
    /// Its quotas and lives.
    pub tier: Tier,
    /// How many items he can wear.
    pub slots: u8,
    /// The kg of grass that each sky adds.
    pub ration: u16,
    /// The coins that each sky pays.
    pub wage: u16,
    /// The coins for a perfect flight.
    pub bonus: u16,
    /// The price of each fresh set of wares at one market.
    #[serde(default)]
    pub restocks: Vec<u16>,
    /// The items that those sets name.
    #[serde(default)]
    pub stock: Vec<Ware>,
    /// What its counters and traits are called.
    pub glossary: Glossary,
    /// Its skies, in order.
    pub legs: Vec<Leg>,
    /// The picture of where it ends.
    pub home: Art,
}

/// A market, and then one of a few skies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    /// What is for sale before it.
    pub market: Vec<Ware>,
    /// The keys of the wares that take their place at each restock.
    #[serde(default)]
    pub reserve: Vec<Vec<String>>,
    /// What befalls its sky, whichever that is.
    pub twist: Option<Twist>,
    /// One for each exit of the sky before.
    pub ways: Vec<Way>,
}

/// An item, and the name of its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ware {
    /// The name of its file.
    pub key: String,
    /// What it is.
    pub item: Item,
}

/// A sky, before any gear has changed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    /// The name of its kind's file.
    pub kind: String,
    /// What players call its kind.
    pub name: Localized,
    /// How its kind is played.
    pub about: Localized,
    /// Its kind's icon.
    pub icon: String,
    /// The real constellation where it lies.
    pub place: String,
    /// The ids of its exits, in the order of the ways that they lead to.
    pub exits: Vec<String>,
    /// Its map, whose `rules` have only the traits that it uses.
    pub json: Value,
}

impl Chart {
    /// A hash of all that was dealt, by which two players can tell that they have the same voyage.
    pub fn fingerprint(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).expect("it is plain data"))
    }

    /// The stardust that a leg asks for.
    pub fn quota(&self, leg: usize) -> u16 {
        let quotas = &self.tier.quotas;
        quotas.get(leg).or(quotas.last()).copied().unwrap_or_default()
    }
}

impl Way {
    /// Whether an item changes any number in this sky.
    pub fn suits(&self, item: &Item) -> bool {
        item.gear.changes().iter().any(|change| change.fits(&self.json["rules"]))
    }

    /// The keys of the traits that it has, each with how many stars and links have it.
    pub fn traits(&self) -> std::collections::BTreeMap<&str, usize> {
        let stars = list(&self.json["constellations"]).flat_map(|figure| list(&figure["stars"]));
        let keys = stars.chain(list(&self.json["links"])).flat_map(|it| list(&it["traits"]));
        keys.filter_map(Value::as_str).fold(Default::default(), |mut counts, key| {
            *counts.entry(key).or_default() += 1;
            counts
        })
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
