//! Seeded skies, each kept for the decisions on its way to gold.
//!
//! ```
//! use starburro::content::Content;
//! use starburro::generate::{Kind, Recipe};
//! use starburro::route::Monitor;
//!
//! let kind = Kind::named(&Content::default(), "meadow").unwrap();
//! let sky = Recipe { seed: 7, ..Recipe::default() }.sky(&kind, &Monitor::default()).unwrap();
//! assert_eq!(sky.map.stars.len(), 16);
//! ```
//!
//! A recipe and a kind give the same map on every platform. So no choice here rests on a float, a
//! clock, or which of two equal plans a planner returns.

mod dice;
mod draft;
mod judge;
mod kind;
mod layout;
mod names;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use kind::{DonkeyTemplate, Kind, Place, Sprinkle};

use crate::content::Content;
use crate::map::editor::laid_out;
use crate::map::{Localized, Milli, StarIx, StarMap, load};
use crate::mission::Challenge;
use crate::route::{Expedition, Monitor, Planner};
use crate::text::{Phrase, Text};
pub(crate) use dice::Dice;
pub(crate) use draft::Draft;
use judge::{Grade, Judge};

/// How much a sky asks of the player.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Two decisions or more, and a gold 15% above greedy play
    Easy,
    /// Three, and 30%
    #[default]
    Normal,
    /// Four, and 50%
    Hard,
}

impl Difficulty {
    /// The easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

/// With a [`Kind`], all that decides a sky.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// Decides every random choice.
    pub seed: u64,
    /// A number outside [`Self::STARS`] counts as the nearest within it.
    pub stars: u32,
    /// How much its mission asks of the player.
    pub difficulty: Difficulty,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { seed: 1, stars: 16, difficulty: Difficulty::default() }
    }
}

/// A sky that has been made, and proven to be winnable.
#[derive(Clone, Debug)]
pub struct Sky {
    /// Its map's file, which [`Self::text`] lays out.
    pub json: Value,
    /// That file as it loads, but for its title and briefing.
    pub map: StarMap,
    /// Its exits from top to bottom, each of which he can reach alive.
    pub exits: Vec<StarIx>,
    /// The best score by each exit, or the one best score where there are none.
    pub best: Vec<Milli>,
    /// The stops, on a way to gold, at which the tempting move loses it.
    pub decisions: Vec<usize>,
    /// Whether it is all that its difficulty asks, and not just the best of many that were not.
    pub is_good: bool,
}

/// Why no sky was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoSky {
    /// There is no file for a kind of this name.
    #[error("no kind of sky is called {name:?}; there are {}", known.join(", "))]
    UnknownKind {
        /// What was asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// The kind has a mistake.
    #[error("{0}")]
    BadKind(String),
    /// The donkey could finish none of the skies that were tried.
    #[error("the donkey can finish no sky of this kind and size")]
    Unwinnable,
    /// The monitor said to stop.
    #[error("stopped before a sky was made")]
    Stopped,
}

impl Recipe {
    /// The sizes of sky that can be made.
    pub const STARS: RangeInclusive<u32> = 8..=48;

    /// The text of an endless sky of one of the game's own kinds, unless the monitor said to stop.
    pub fn generate(self, monitor: &Monitor) -> Option<String> {
        let content = Content::default();
        let kind = Kind::named(&content, &self.kind_name(&content).ok()?).ok()?;
        self.sky(&kind, monitor).ok().map(|sky| sky.text())
    }

    /// The name of the kind whose turn it is, by the seed, among those of this difficulty.
    pub fn kind_name(self, content: &Content) -> Result<String, NoSky> {
        let mut names = Vec::new();
        for name in Kind::names(content) {
            let is_drawn = Kind::named(content, &name)?.difficulty == Some(self.difficulty);
            names.extend(is_drawn.then_some(name));
        }
        let none = || NoSky::BadKind("no kind of sky has this difficulty".into());
        Ok(names.swap_remove(self.seed.checked_rem(names.len() as u64).ok_or_else(none)? as usize))
    }

    /// The first good sky of a kind that the seed gives, or else the best of a fixed number.
    pub fn sky(self, kind: &Kind, monitor: &Monitor) -> Result<Sky, NoSky> {
        self.sky_by(&Expedition, kind, monitor)
    }

    /// [`Self::sky`] with another exact planner in place of Expedition. It makes the same sky.
    pub fn sky_by(
        self,
        planner: &dyn Planner,
        kind: &Kind,
        monitor: &Monitor,
    ) -> Result<Sky, NoSky> {
        kind.check()?;
        let stars = self.stars.clamp(*Self::STARS.start(), *Self::STARS.end());
        let (mut dice, mut kept) = (Dice::new(self.seed), None::<(Grade, Sky)>);
        for _ in 0..MOST_STARS_TRIED / stars {
            let Draft { json, exits } = Draft::random(&mut dice, kind, stars);
            let map = loaded(&json)?;
            let exits: Vec<_> = exits.iter().filter_map(|&id| map.by_id(&id.into())).collect();
            let challenge = Challenge::of(&map).expect("a draft has a mission");
            let verdict = Judge { challenge, planner, monitor }.verdict(&exits, self.difficulty);
            if monitor.should_stop() {
                return Err(NoSky::Stopped);
            }
            if let Some(judge::Verdict { grade, best, decisions }) = verdict
                && kept.as_ref().is_none_or(|(other, _)| grade > *other)
            {
                let is_good = grade == Grade::Good;
                kept = Some((grade, Sky { json, map, exits, best, decisions, is_good }));
                if is_good {
                    break;
                }
            }
        }
        let (_, mut sky) = kept.ok_or(NoSky::Unwinnable)?;
        sky.json["mission"]["briefing"] = json!(kind.about);
        sky.entitle(&kind.name, self.seed);
        Ok(sky)
    }
}

/// The drafts that are tried have this many stars between them.
const MOST_STARS_TRIED: u32 = 8000;

fn loaded(json: &Value) -> Result<StarMap, NoSky> {
    let loaded = load(json.to_string().as_bytes());
    let Some(problem) = loaded.problems.first() else {
        return Ok(loaded.map.expect("a map with no problem loads"));
    };
    let message = Text::english().say(problem.message.clone());
    Err(NoSky::BadKind(format!("in a sky of this kind, at {}: {message}", problem.path)))
}

impl Sky {
    /// Its map's file, laid out for people.
    pub fn text(&self) -> String {
        laid_out(&self.json)
    }

    /// Calls it by a name and a number or a date.
    pub fn entitle(&mut self, name: &Localized, mark: impl std::fmt::Display) {
        let marked = |name: &String| format!("{name} · {mark}");
        self.json["mission"]["title"] = match name {
            Localized::Plain(name) => marked(name).into(),
            Localized::ByLanguage(names) => {
                names.iter().map(|(code, name)| (code, marked(name))).collect()
            }
        };
    }
}

impl From<Difficulty> for Phrase {
    fn from(difficulty: Difficulty) -> Self {
        Self::new(match difficulty {
            Difficulty::Easy => "difficulty-easy",
            Difficulty::Normal => "difficulty-normal",
            Difficulty::Hard => "difficulty-hard",
        })
    }
}
