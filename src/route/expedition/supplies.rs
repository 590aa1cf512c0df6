//! The rules seen as sums: what each choice adds to four supplies that must not run out.
//!
//! Every figure here is at least the real change, clamping included, so bounds may add them up.
//! Grass is the odd one: it stops at 0 without killing him, so only meals are charged to it.

use super::arena::Arena;
use crate::map::{Effect, Micro, Milli};
use crate::rules::Donkey;

pub const ENERGY: usize = 0;
pub const HEALTH: usize = 1;
pub const GRASS: usize = 2;
/// The years left before he dies of age.
pub const YEARS: usize = 3;

/// Millionths of each supply.
pub type Supplies = [i64; 4];

#[inline]
fn ages(arena: &Arena) -> i64 {
    (arena.map.rules.dies_of_age && Micro::from(arena.map.donkey.death_age) <= Donkey::CAP).into()
}

#[inline]
pub fn held(arena: &Arena, donkey: Donkey) -> Supplies {
    let years = Micro::from(arena.map.donkey.death_age) - donkey.age;
    [donkey.energy.0, donkey.health.0, donkey.grass.0, years.0 * ages(arena)]
}

/// What a thousandth of distance takes.
pub fn rates(arena: &Arena) -> Supplies {
    let rules = &arena.map.rules;
    let years = rules.age_per_distance.0 * ages(arena);
    [rules.energy_per_distance.0, rules.health_per_distance.0, 0, years]
}

/// What a hazard adds. Gifts of grass are left to [`grass_gifts`].
#[inline]
pub fn effect(arena: &Arena, index: u32) -> Supplies {
    let Effect { energy, health, age, .. } = arena.effects[index as usize];
    [micro(energy), micro(health), 0, -micro(age) * ages(arena)]
}

/// All the grass that hazards could give.
pub fn grass_gifts(arena: &Arena) -> f64 {
    arena.effects.iter().map(|effect| micro(effect.grass).max(0) as f64).sum()
}

#[inline]
pub fn meal(arena: &Arena, place: u32) -> Supplies {
    let star = &arena.map[arena[place].star];
    let health = if star.hypergiant { micro(arena.map.rules.hypergiant_meal_health) } else { 0 };
    let [energy, health] = [micro(star.meal_energy), health].map(|gain| gain.min(Donkey::FULL.0));
    [energy, health, -micro(star.meal_grass), 0]
}

#[inline]
pub fn study(arena: &Arena, place: u32) -> Supplies {
    let star = &arena.map[arena[place].star];
    let cost = star.research_time.0.saturating_mul(star.energy_per_research_time.0);
    let health = micro(star.health_impact).min(Donkey::FULL.0);
    [-cost.min(Donkey::CAP.0), health, 0, -micro(star.age_impact) * ages(arena)]
}

/// The most energy that a jump adds, which it does when it just fills the gauge.
pub fn jump_gain(arena: &Arena) -> i64 {
    let factor = arena.map.rules.jump_energy_factor.max(Milli::ONE);
    Donkey::FULL.0 - Donkey::FULL.0 * Milli::ONE.0 / factor.0
}

/// The most of each supply that entering a place and acting there adds.
pub fn most_gained(arena: &Arena, place: u32) -> Supplies {
    let hazards = arena.hops[arena.hops_from(place)].iter().filter(|hop| hop.effect != 0);
    let crossing = hazards.fold([0; 4], |most: Supplies, hop| {
        let gift = effect(arena, hop.effect);
        std::array::from_fn(|supply| most[supply].max(gift[supply]))
    });
    let offers = [
        crossing,
        effect(arena, arena[place].effect),
        if arena[place].meal { meal(arena, place) } else { [0; 4] },
        if arena[place].study { study(arena, place) } else { [0; 4] },
    ];
    std::array::from_fn(|supply| {
        offers.iter().fold(0_i64, |sum, offer| sum.saturating_add(offer[supply].max(0)))
    })
}

#[inline]
fn micro(amount: Milli) -> i64 {
    Micro::from(amount).0
}
