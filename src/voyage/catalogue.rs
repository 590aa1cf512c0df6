//! All that voyages are made of, from the game and its mods.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Breed, Item, Plot, SkyKind, Tier, Twist};
use crate::content::Content;
use crate::map::JsonFile;
use crate::text::Text;

/// The files in `voyage/`, each by its name.
#[derive(Clone, Debug, PartialEq)]
pub struct Catalogue {
    /// What all voyages have in common.
    pub plot: Plot,
    /// The kinds of sky.
    pub kinds: BTreeMap<String, SkyKind>,
    /// What markets sell.
    pub items: BTreeMap<String, Item>,
    /// What may befall the skies that have a twist.
    pub twists: BTreeMap<String, Twist>,
    /// Those that take least to unlock come first.
    pub donkeys: Vec<(String, Breed)>,
    /// The easiest first.
    pub tiers: Vec<Tier>,
}

/// With a [`Catalogue`], all that decides a voyage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// Decides the skies, the twists and the markets.
    pub seed: u64,
    /// The name of the donkey's file.
    pub donkey: String,
    /// Counted from 1.
    pub tier: usize,
}

impl Ticket {
    /// For the first donkey, on the first tier.
    pub fn first(catalogue: &Catalogue, seed: u64) -> Self {
        let donkey = catalogue.donkeys.first().map(|(key, _)| key.clone());
        Self { seed, donkey: donkey.unwrap_or_default(), tier: 1 }
    }
}

/// Why no voyage was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoVoyage {
    /// A file has a mistake.
    #[error("{0}")]
    BadFile(String),
    /// No file has this name.
    #[error("no donkey is called {0:?}; there are {known}", known = .1.join(", "))]
    UnknownDonkey(String, Vec<String>),
    /// There are only so many tiers.
    #[error("the tiers run from 1 to {0}")]
    UnknownTier(usize),
    /// The perfect pilot lost a life on every deal that was tried.
    #[error("not even a perfect pilot wins with this donkey on this tier")]
    Unwinnable,
    /// The monitor said to stop.
    #[error("stopped before a voyage was made")]
    Stopped,
}

impl Catalogue {
    /// Reads every file, and stops at the first mistake.
    pub fn read(content: &Content) -> Result<Self, NoVoyage> {
        let path = "voyage/voyage.json";
        let plot: Plot = parse(path, &content.read(path).unwrap_or_default())?;
        if let Some((key, why)) = plot.mistake() {
            return Err(NoVoyage::BadFile(format!("{path}: {key}: {why}")));
        }
        let mut donkeys = Vec::from_iter(all::<Breed>(content, "donkeys")?);
        donkeys.sort_by_key(|(_, it)| (it.unlock.wins, it.unlock.perfect, it.unlock.skies));
        Ok(Self {
            plot,
            kinds: all(content, "skies")?,
            items: all(content, "items")?,
            twists: all(content, "twists")?,
            donkeys,
            tiers: all(content, "tiers")?.into_values().collect(),
        })
    }
}

impl Plot {
    /// The key of a value that no voyage can be made with, and why.
    pub(crate) fn mistake(&self) -> Option<(&'static str, &'static str)> {
        let lacks = |key| self.rules.get("counters").and_then(|it| it.get(key)).is_none();
        let any = |is_wrong: fn(&super::files::Stretch) -> bool| self.legs.iter().any(is_wrong);
        Some(match self {
            _ if !(1..=16).contains(&self.legs.len()) => ("legs", "there must be 1 to 16"),
            _ if any(|leg| !(1..=3).contains(&leg.places.len())) => {
                ("legs", "each has 1 to 3 places")
            }
            _ if any(|leg| !(8..=20).contains(&leg.stars)) => ("legs", "each has 8 to 20 stars"),
            _ if self.lengths.is_empty() => ("lengths", "there must be at least one"),
            _ if !(1..=6).contains(&self.slots) => ("slots", "there must be 1 to 6"),
            _ if self.wares > 4 => ("wares", "there can be 4 at most"),
            _ if self.restocks.len() > 8 => ("restocks", "there can be 8 at most"),
            _ if lacks(super::SCORE) || lacks(super::COINS) => {
                ("rules", "the counters dust and coins are needed")
            }
            _ => return None,
        })
    }
}

fn all<T: DeserializeOwned>(
    content: &Content,
    folder: &str,
) -> Result<BTreeMap<String, T>, NoVoyage> {
    let files = content.read_all(&format!("voyage/{folder}"), ".json").into_iter();
    let read = |name: &str, bytes: &[u8]| parse(&format!("voyage/{folder}/{name}.json"), bytes);
    files.map(|(name, bytes)| read(&name, &bytes).map(|it| (name, it))).collect()
}

fn parse<T: DeserializeOwned>(path: &str, bytes: &[u8]) -> Result<T, NoVoyage> {
    JsonFile::new(bytes).and_then(|json| json.read()).map_err(|problem| {
        let why = Text::english().say(problem.message);
        NoVoyage::BadFile(format!("{path}:{}: {why}", problem.line))
    })
}
