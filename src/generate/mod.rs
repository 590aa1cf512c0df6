//! Endless skies: seeded maps, each with a mission that greedy play does not solve.
//!
//! ```
//! use starburro::generate::Recipe;
//! use starburro::route::Monitor;
//!
//! let text = Recipe { seed: 7, ..Recipe::default() }.generate(&Monitor::default()).unwrap();
//! let map = starburro::map::load(text.as_bytes()).map.unwrap();
//! assert!(map.mission.is_some());
//! ```
//!
//! A recipe gives the same map on every platform. So nothing here computes with floats, draws a
//! `usize`, or lets a clock decide.

mod contents;
mod layout;
mod trial;

use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::content::Content;
use crate::map::document::MapDocument;
use crate::map::load;
use crate::mission::Challenge;
use crate::route::Monitor;
use crate::text::{Language, Phrase, Text};

/// How much a sky asks of the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Dead ends and meals
    Easy,
    /// Research too, and scarcer grass
    #[default]
    Normal,
    /// Hazards and a hypergiant too, and a donkey too healthy to eat
    Hard,
}

impl Difficulty {
    /// The easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

/// All that decides a sky.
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

impl Recipe {
    /// The sizes of sky that can be made.
    pub const STARS: RangeInclusive<u32> = 8..=48;

    /// The text of a map's file, or `None` if the monitor said to stop.
    pub fn generate(self, monitor: &Monitor) -> Option<String> {
        let stars = self.stars.clamp(*Self::STARS.start(), *Self::STARS.end());
        let rng = &mut Rng::with_seed(self.seed);
        while !monitor.should_stop() {
            let sky = layout::Layout::random(rng, stars, self.difficulty);
            let candidate = contents::fill(rng, &sky, self.difficulty);
            let map = load(candidate.to_string().as_bytes()).map.expect("a sky is a sound map");
            let challenge = Challenge::of(&map).expect("a sky has a mission");
            if trial::is_a_puzzle(rng, challenge, self.difficulty) {
                return Some(self.finish(candidate));
            }
        }
        None
    }

    /// Gives an accepted sky its title and briefing, and lays its text out for people.
    fn finish(self, mut sky: Value) -> String {
        let goal = sky["mission"]["goal"].as_str().expect("a goal is a word");
        let briefing = Phrase::new(format!("endless-briefing-{goal}"));
        let title = Phrase::new("endless-title").with("seed", self.seed);
        for language in Language::ALL {
            let text = Text::new(&Content::default(), language);
            sky["mission"]["title"][language.code()] = json!(text.say(title.clone()));
            sky["mission"]["briefing"][language.code()] = json!(text.say(briefing.clone()));
        }
        let mut document = MapDocument::parse(sky.to_string().as_bytes()).expect("it has loaded");
        document.tidy();
        document.to_text()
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

/// An index below `len`, the same whatever the width of a `usize`.
fn index_below(rng: &mut Rng, len: usize) -> usize {
    rng.u32(..len as u32) as usize
}

fn shuffled<T>(rng: &mut Rng, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut keyed: Vec<_> = items.into_iter().map(|item| (rng.u32(..), item)).collect();
    keyed.sort_by_key(|&(key, _)| key);
    keyed.into_iter().map(|(_, item)| item).collect()
}

fn chance(rng: &mut Rng, percent: u32) -> bool {
    rng.u32(..100) < percent
}
