//! The values that a `rules` object sets, listed once.

use super::Milli;

/// Calls a macro with the numbers and then the switches, each as its field and its key.
macro_rules! with_rule_values {
    ($declare:ident) => {
        $declare! {
            [
                /// The energy that a unit of distance takes.
                energy_per_distance = "energyPerDistance",
                /// The health that a unit of distance takes.
                health_per_distance = "healthPerDistance",
                /// The grass that a unit of distance takes.
                grass_per_distance = "grassPerDistance",
                /// The years that a unit of distance adds.
                age_per_distance = "agePerDistance",
                /// Longest wants energy, health and grass each above this times a hop. 0 is off.
                safety_margin = "safetyMargin",
                /// He may eat only while health is strictly below this.
                eat_below_health = "eatBelowHealth",
                /// The health that a meal at a hypergiant adds.
                hypergiant_meal_health = "hypergiantMealHealth",
                /// With no grass, he dies when energy is below this.
                starve_below_energy = "starveBelowEnergy",
                /// What a jump multiplies energy by.
                jump_energy_factor = "jumpEnergyFactor",
                /// What a jump multiplies grass by.
                jump_grass_factor = "jumpGrassFactor",
                /// With `actsUnasked`, he eats when energy is below this.
                eat_below_energy = "eatBelowEnergy",
                /// With `actsUnasked`, the energy in a kg of grass while his health is Excellent.
                energy_per_kg_excellent = "energyPerKgExcellent",
                /// The same while it is Good.
                energy_per_kg_good = "energyPerKgGood",
                /// The same while it is Bad.
                energy_per_kg_bad = "energyPerKgBad",
                /// The same while he is Dying.
                energy_per_kg_dying = "energyPerKgDying",
            ]
            [
                /// Whether reaching `deathAge` kills him.
                dies_of_age = "diesOfAge",
                /// Whether he eats and researches a portion on each first arrival, with no choice.
                acts_unasked = "actsUnasked",
                /// Whether a jump must land in another galaxy.
                jumps_leave_galaxy = "jumpsLeaveGalaxy",
                /// Whether stars of different constellations at one position are linked.
                joins_twins = "joinsTwins",
                /// Whether the shortest is preferred among plans with the most stars.
                prefers_short_plans = "prefersShortPlans",
            ]
        }
    };
}
pub(super) use with_rule_values;

macro_rules! declare_rules {
    ([$($(#[$doc:meta])* $number:ident = $key:literal,)*]
     [$($(#[$about:meta])* $switch:ident = $name:literal,)*]) => {
        /// What travel costs and what meals and jumps give. No value is negative. The default is
        /// the preset `classic`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub struct Rules {
            $($(#[$doc])* pub $number: Milli,)*
            $($(#[$about])* pub $switch: bool,)*
        }

        impl Rules {
            /// What `classic` itself begins from.
            pub(super) const BLANK: Self = Self { $($number: Milli::ZERO,)* $($switch: false,)* };

            /// Each number, with its key in a file.
            pub fn numbers_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Milli)> {
                [$(($key, &mut self.$number)),*].into_iter()
            }

            /// Each switch, with its key in a file.
            pub fn switches_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut bool)> {
                [$(($name, &mut self.$switch)),*].into_iter()
            }
        }
    };
}

with_rule_values!(declare_rules);
