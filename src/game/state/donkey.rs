//! The donkey as an entity.

use bevy::prelude::*;

use crate::map::{Counts, Micro, StarIx};
use crate::rules::{Cause, Donkey, OpenActions, Outcome, Step};

/// The donkey. There is one, for as long as the game runs.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Burro;

/// The donkey's energy, from 0 to 100.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Energy(pub Micro);

/// The donkey's health, from 0 to 100.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Health(pub Micro);

/// The kilograms of grass in his bags.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Grass(pub Micro);

/// His age in years.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Age(pub Micro);

/// What he has of each of the map's counters.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Counters(pub Counts);

/// The star where he stands, or that he last left, and the actions open there.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct At {
    /// The star.
    pub star: StarIx,
    /// What he may still do there.
    pub open: OpenActions,
}

/// The state of the generator behind chance events.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Luck(pub u64);

/// A donkey who has died. Adding it ends the journey.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Dead(pub Cause);

/// The components that hold what he has.
pub(crate) type Holdings<'a> = (&'a Energy, &'a Health, &'a Grass, &'a Age, &'a Counters);

pub(crate) fn components_of(donkey: Donkey) -> impl Bundle {
    let Donkey { energy, health, grass, age, counters } = donkey;
    (Energy(energy), Health(health), Grass(grass), Age(age), Counters(counters))
}

pub(crate) fn donkey_of((energy, health, grass, age, counters): Holdings) -> Donkey {
    Donkey { energy: energy.0, health: health.0, grass: grass.0, age: age.0, counters: counters.0 }
}

/// A donkey in the middle of a step. Its outcome was fixed when it began.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Busy {
    /// The step, and what it will leave.
    pub outcome: Outcome,
    /// From 0 to 1.
    pub progress: f32,
    pub(crate) seconds: f32,
}

impl Busy {
    /// How long a meal, research or an offer is shown for.
    pub(crate) const ACTION_SECONDS: f32 = 1.1;

    /// The share of the step's own part that is done. What he does unasked comes after that.
    pub(crate) fn own_progress(&self) -> f32 {
        match self.unasked_seconds() {
            0.0 => self.progress,
            unasked => (self.progress * self.seconds / (self.seconds - unasked)).min(1.0),
        }
    }

    /// What he is seen to do: the step, and then each thing that he does unasked.
    pub(crate) fn shown(&self) -> Step {
        let spent = self.unasked_seconds() - (1.0 - self.progress) * self.seconds;
        let begun =
            self.outcome.unasked.iter().take((spent / Self::ACTION_SECONDS).ceil() as usize);
        begun.last().unwrap_or(self.outcome.step)
    }

    pub(crate) fn unasked_seconds(&self) -> f32 {
        self.outcome.unasked.iter().count() as f32 * Self::ACTION_SECONDS
    }
}

/// A [`Busy`] donkey who is between two stars.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Travelling {
    /// The star that he has left.
    pub from: StarIx,
    /// The star that he is heading for.
    pub to: StarIx,
}
