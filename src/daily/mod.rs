//! The daily sky: one for each date, the same for everyone, with a twist for each weekday.
//!
//! It is made from the game's own kinds of sky, whatever mods there are.

mod ghost;
mod result;

use std::collections::BTreeSet;

pub use jiff::civil::Date;

pub use ghost::{BadCode, Ghost};
pub use result::{DailyResult, Square};

use crate::content::Content;
use crate::generate::{Difficulty, Kind, NoSky, Recipe, Sky};
use crate::route::{Expedition, Monitor, Planner};

/// From Monday: the kind of sky, its stars, and how much it asks.
const WEEK: [(&str, u32, Difficulty); 7] = [
    ("meadow", 13, Difficulty::Easy),
    ("observatory", 14, Difficulty::Normal),
    ("trade-winds", 15, Difficulty::Normal),
    ("meteors", 16, Difficulty::Normal),
    ("harvest", 15, Difficulty::Normal),
    ("springboard", 16, Difficulty::Hard),
    ("bitter-herbs", 18, Difficulty::Hard),
];

/// The date where the player is.
pub fn today() -> Date {
    crate::clock::today()
}

fn plan_for(date: Date) -> (&'static str, u32, Difficulty) {
    WEEK[date.weekday().to_monday_zero_offset() as usize]
}

/// The twist of a date's weekday.
pub fn twist(date: Date) -> Kind {
    Kind::named(&Content::default(), plan_for(date).0).expect("the game has the week's kinds")
}

/// A date's sky. It fails only if the monitor says to stop.
pub fn sky(date: Date, monitor: &Monitor) -> Result<Sky, NoSky> {
    sky_by(&Expedition, date, monitor)
}

/// [`sky`] with another exact planner in place of Expedition. It makes the same sky.
pub fn sky_by(planner: &dyn Planner, date: Date, monitor: &Monitor) -> Result<Sky, NoSky> {
    let (kind, (_, stars, difficulty)) = (twist(date), plan_for(date));
    let recipe = Recipe { seed: ghost::packed(date).into(), stars, difficulty };
    let mut sky = recipe.sky_by(planner, &kind, monitor)?;
    sky.entitle(&kind.name, date);
    Ok(sky)
}

/// Days in a row on which the daily was flown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// Up to today, or to yesterday while today's is still to fly.
    pub now: usize,
    /// The most that there have been.
    pub longest: usize,
}

impl Streak {
    /// The streak that these days make.
    pub fn of(flown: &BTreeSet<Date>, today: Date) -> Self {
        let up_to = |last: Date| {
            let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
            days.take_while(|day| flown.contains(day)).count()
        };
        let is_last = |day: &&Date| !day.tomorrow().is_ok_and(|next| flown.contains(&next));
        Self {
            now: up_to(today).max(today.yesterday().map_or(0, up_to)),
            longest: flown.iter().filter(is_last).map(|&day| up_to(day)).max().unwrap_or(0),
        }
    }
}
