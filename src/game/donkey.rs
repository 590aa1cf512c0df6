//! The donkey as an entity.

use bevy::prelude::*;

use crate::map::{Micro, StarIx};
use crate::rules::{Cause, Donkey, OpenActions};

/// The donkey. There is one, for as long as the game runs.
#[derive(Component)]
pub struct Burro;

/// The donkey's energy, from 0 to 100.
#[derive(Component, Clone, Copy, Debug)]
pub struct Energy(pub Micro);

/// The donkey's health, from 0 to 100.
#[derive(Component, Clone, Copy, Debug)]
pub struct Health(pub Micro);

/// The kilograms of grass in his bags.
#[derive(Component, Clone, Copy, Debug)]
pub struct Grass(pub Micro);

/// His age in years.
#[derive(Component, Clone, Copy, Debug)]
pub struct Age(pub Micro);

/// The star where he stands, or that he last left, and the actions open there.
#[derive(Component, Clone, Copy, Debug)]
pub struct At {
    pub star: StarIx,
    pub open: OpenActions,
}

/// The state of the generator behind chance events.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Luck(pub u64);

/// A donkey who has died.
#[derive(Component, Clone, Copy, Debug)]
pub struct Dead(pub Cause);

pub(super) fn resources(donkey: Donkey) -> impl Bundle {
    (Energy(donkey.energy), Health(donkey.health), Grass(donkey.grass), Age(donkey.age))
}

pub(super) fn read((energy, health, grass, age): (&Energy, &Health, &Grass, &Age)) -> Donkey {
    Donkey { energy: energy.0, health: health.0, grass: grass.0, age: age.0 }
}
