//! The numbers that a map's `rules` object sets.

use serde::{Deserialize, Serialize};

use super::Milli;

/// A named set of rule values.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// Travel costs energy, health and grass.
    #[default]
    Classic,
    /// Travel costs only years, and the donkey dies of old age.
    Lifespan,
}

/// What travel costs and what meals and jumps give. No value is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The energy that a unit of distance takes.
    pub energy_per_distance: Milli,
    /// The health that a unit of distance takes.
    pub health_per_distance: Milli,
    /// The grass that a unit of distance takes.
    pub grass_per_distance: Milli,
    /// The years that a unit of distance adds.
    pub age_per_distance: Milli,
    /// Whether reaching the donkey's `death_age` kills him.
    pub dies_of_age: bool,
    /// Longest wants energy, health and grass each above this times a hop's distance. 0 is off.
    pub safety_margin: Milli,
    /// He may eat only while health is strictly below this.
    pub eat_below_health: Milli,
    /// The health that a meal at a hypergiant adds.
    pub hypergiant_meal_health: Milli,
    /// With no grass, he dies when energy is below this.
    pub starve_below_energy: Milli,
    /// What a jump multiplies energy by.
    pub jump_energy_factor: Milli,
    /// What a jump multiplies grass by.
    pub jump_grass_factor: Milli,
}

impl Preset {
    /// The values that it names.
    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules {
                energy_per_distance: Milli(100),
                health_per_distance: Milli(50),
                grass_per_distance: Milli(20),
                age_per_distance: Milli::ZERO,
                dies_of_age: false,
                safety_margin: Milli::ONE,
                eat_below_health: Milli::whole(50),
                hypergiant_meal_health: Milli::whole(10),
                starve_below_energy: Milli::whole(10),
                jump_energy_factor: Milli(1500),
                jump_grass_factor: Milli::whole(2),
            },
            Self::Lifespan => Rules {
                energy_per_distance: Milli::ZERO,
                health_per_distance: Milli::ZERO,
                grass_per_distance: Milli::ZERO,
                age_per_distance: Milli::ONE,
                dies_of_age: true,
                safety_margin: Milli::ZERO,
                ..Self::Classic.rules()
            },
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules()
    }
}
