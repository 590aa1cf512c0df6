//! Stars, links and constellations, as a checked map holds them.

use std::iter::Sum;
use std::ops::Add;

use compact_str::{CompactString, ToCompactString};
use serde::{Deserialize, Serialize};

use super::Milli;

macro_rules! dense_index {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            /// Its place in the map's list, or in one of your own beside it.
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

dense_index!(
    /// A star's place in its map, counted in the order of the file.
    StarIx
);
dense_index!(
    /// A link's place in its map.
    LinkIx
);

/// What a file calls a star. A string that spells a whole number is that number.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "an id must be a whole number with no point, or a string")]
pub enum StarId {
    /// Such as `3`, or `"3"`.
    Number(i64),
    /// Such as `"Vega"`.
    Text(CompactString),
}

impl Default for StarId {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl From<&str> for StarId {
    fn from(text: &str) -> Self {
        // "007" and "+7" stay text: they are not how 7 is written.
        let number = text.parse::<i64>().ok().filter(|number| number.to_compact_string() == text);
        number.map_or_else(|| Self::Text(text.into()), Self::Number)
    }
}

impl std::fmt::Display for StarId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A star, with all its copies in the file merged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Star {
    /// What links, missions and saves call it. No other star has it.
    pub id: StarId,
    /// What players call it. Several stars may share one.
    pub label: CompactString,
    /// x and y, where y grows upward.
    pub position: [f64; 2],
    /// How large it is drawn.
    pub radius: f32,
    /// Its own colour, where it does not take its constellation's.
    pub color: Option<[u8; 3]>,
    /// The first constellation that lists it.
    pub constellation: u32,
    /// Whether another constellation lists it too.
    pub shared: bool,
    /// Whether it offers a jump.
    pub hypergiant: bool,
    /// The grass that a meal takes: `timeToEat`.
    pub meal_grass: Milli,
    /// The energy that a meal gives: the absolute value of `amountOfEnergy`.
    pub meal_energy: Milli,
    /// What research scores. Times `energy_per_research_time`, it is what research costs.
    pub research_time: Milli,
    /// The energy that a unit of `research_time` takes.
    pub energy_per_research_time: Milli,
    /// What research adds to health.
    pub health_impact: Milli,
    /// What research adds to age.
    pub age_impact: Milli,
    /// How long he stays, which sets his portion where he acts unasked: `stayDuration`.
    pub stay: Milli,
    /// Its galaxy, where that is not its constellation. Numbers past those of constellations are
    /// galaxies of their own.
    pub galaxy: Option<u32>,
    /// Where a hypergiant's jump may land. `None` means anywhere.
    pub jumps_to: Option<Box<[StarIx]>>,
}

impl Star {
    /// Whether a jump between the two stays in one galaxy.
    pub fn shares_galaxy_with(&self, other: &Self) -> bool {
        self.galaxy.unwrap_or(self.constellation) == other.galaxy.unwrap_or(other.constellation)
    }

    /// Whether eating here can change anything.
    pub fn has_meal(&self) -> bool {
        self.hypergiant || [self.meal_grass, self.meal_energy] != [Milli::ZERO; 2]
    }

    /// Whether research here can change anything.
    pub fn has_research(&self) -> bool {
        [self.research_time, self.health_impact, self.age_impact] != [Milli::ZERO; 3]
    }
}

/// A link between two different stars. A pair of stars has at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The two stars, which differ. A one-way link runs from the first.
    pub ends: [StarIx; 2],
    /// Its length, which need not be that between their positions.
    pub distance: Milli,
}

/// A named group of stars.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Constellation {
    /// What players call it.
    pub name: String,
    /// Red, green and blue, where it does not take a colour from the theme.
    pub color: Option<[u8; 3]>,
    /// Its members, some of which may be in others too.
    pub stars: Vec<StarIx>,
}

/// A hazard or a gift: amounts added to the donkey's resources, of either sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    /// Added to energy.
    pub energy: Milli,
    /// Added to health.
    pub health: Milli,
    /// Added to grass.
    pub grass: Milli,
    /// Added to age.
    pub age: Milli,
}

impl Effect {
    /// Energy, health, grass and age.
    #[inline]
    pub(crate) fn amounts(self) -> [Milli; 4] {
        [self.energy, self.health, self.grass, self.age]
    }

    pub(super) fn of([energy, health, grass, age]: [Milli; 4]) -> Self {
        Self { energy, health, grass, age }
    }
}

impl Add for Effect {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::of(std::array::from_fn(|i| self.amounts()[i] + other.amounts()[i]))
    }
}

impl Sum for Effect {
    fn sum<I: Iterator<Item = Self>>(effects: I) -> Self {
        effects.fold(Self::default(), Add::add)
    }
}
