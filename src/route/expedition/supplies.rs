//! The rules seen as sums: what each choice adds to the supplies that must not run out.
//!
//! Every figure here is at least the real change, clamping included, so bounds may add them up.
//! Grass is the odd one, because it stops at 0 without killing him. It is counted twice: as `GRASS`,
//! which pays for meals alone, and as `GRAZING`, which pays for travel too but has an overdraft.

use super::arena::Arena;
use crate::map::{Effect, Micro, Milli};
use crate::rules::Donkey;

pub const ENERGY: usize = 0;
pub const HEALTH: usize = 1;
pub const GRASS: usize = 2;
/// The years left before he dies of age.
pub const YEARS: usize = 3;
pub const GRAZING: usize = 4;
pub const COUNT: usize = 5;

/// Millionths of each supply.
pub type Supplies = [i64; COUNT];

#[inline]
fn ages(arena: &Arena) -> i64 {
    (arena.map.rules.dies_of_age && Micro::from(arena.map.donkey.death_age) <= Donkey::CAP).into()
}

#[inline]
pub fn held(arena: &Arena, donkey: Donkey) -> Supplies {
    let years = Micro::from(arena.map.donkey.death_age) - donkey.age;
    [donkey.energy.0, donkey.health.0, donkey.grass.0, years.0 * ages(arena), donkey.grass.0]
}

/// What a thousandth of distance takes.
pub fn rates(arena: &Arena) -> Supplies {
    let rules = &arena.map.rules;
    let years = rules.age_per_distance.0 * ages(arena);
    [rules.energy_per_distance.0, rules.health_per_distance.0, 0, years, rules.grass_per_distance.0]
}

/// What a hazard adds. Gifts of grass are left to [`Pasture`].
#[inline]
pub fn effect(arena: &Arena, index: u32) -> Supplies {
    let Effect { energy, health, age, .. } = arena.effects[index as usize];
    [micro(energy), micro(health), 0, -micro(age) * ages(arena), 0]
}

/// How much grass a journey can spend.
#[derive(Clone, Copy, Default)]
pub struct Pasture {
    gifts: f64,
    jump_factor: f64,
    overdraft: f64,
    overdraft_per_jump: f64,
}

impl Pasture {
    /// More than any journey spends, yet finite, so that a price of 0 cancels it.
    const PLENTY: f64 = 1e40;

    /// Once grass is gone it stays gone, unless there are gifts of it. He then travels on what
    /// energy he has above starvation or can get without grass, and that limits the overdraft.
    pub fn new(arena: &Arena) -> Self {
        let rules = &arena.map.rules;
        let given = |of: fn(&Effect) -> Milli| -> f64 {
            arena.effects.iter().map(|effect| micro(of(effect)).max(0) as f64).sum()
        };
        let meals = arena.others().filter(|&place| arena[place].meal).map(|p| meal(arena, p));
        let free_meals: f64 = meals.filter(|it| it[GRASS] == 0).map(|it| it[ENERGY] as f64).sum();
        let spare = (Donkey::FULL.0 - micro(rules.starve_below_energy)).max(0) as f64;
        let gifts = given(|effect| effect.grass);
        let per_energy = if gifts > 0.0 || rules.energy_per_distance == Milli::ZERO {
            Self::PLENTY
        } else {
            rules.grass_per_distance.to_f64() / rules.energy_per_distance.to_f64()
        };
        Self {
            gifts,
            jump_factor: rules.jump_grass_factor.to_f64().max(1.0),
            overdraft: per_energy * (1.0 + spare + free_meals + given(|effect| effect.energy)),
            overdraft_per_jump: per_energy * jump_gain(arena) as f64,
        }
    }

    /// What a donkey can spend, with grass as if every jump came before any of it is spent.
    #[inline]
    pub fn stock(&self, arena: &Arena, donkey: Donkey, jumps: u32) -> [f64; COUNT] {
        let mut stock = held(arena, donkey).map(|amount| amount as f64);
        let growth = match jumps {
            0..=4 => (0..jumps).fold(1.0, |growth, _| growth * self.jump_factor),
            _ if self.jump_factor == 1.0 => 1.0,
            _ => Self::PLENTY,
        };
        stock[GRASS] = (stock[GRASS] + self.gifts) * growth;
        stock[GRAZING] = stock[GRASS] + self.overdraft + self.overdraft_per_jump * f64::from(jumps);
        stock
    }
}

#[inline]
pub fn meal(arena: &Arena, place: u32) -> Supplies {
    let star = &arena.map[arena[place].star];
    let health = if star.hypergiant { micro(arena.map.rules.hypergiant_meal_health) } else { 0 };
    let [energy, health] = [micro(star.meal_energy), health].map(|gain| gain.min(Donkey::FULL.0));
    [energy, health, -micro(star.meal_grass), 0, -micro(star.meal_grass)]
}

#[inline]
pub fn study(arena: &Arena, place: u32) -> Supplies {
    let star = &arena.map[arena[place].star];
    let cost = star.research_time.0.saturating_mul(star.energy_per_research_time.0);
    let health = micro(star.health_impact).min(Donkey::FULL.0);
    [-cost.min(Donkey::CAP.0), health, 0, -micro(star.age_impact) * ages(arena), 0]
}

/// The most energy that a jump adds, which it does when it just fills the gauge.
pub fn jump_gain(arena: &Arena) -> i64 {
    let factor = arena.map.rules.jump_energy_factor.max(Milli::ONE);
    Donkey::FULL.0 - Donkey::FULL.0 * Milli::ONE.0 / factor.0
}

/// The most of each supply that entering a place and acting there adds.
pub fn most_gained(arena: &Arena, place: u32) -> Supplies {
    let hazards = arena.hops[arena.hops_from(place)].iter().filter(|hop| hop.effect != 0);
    let crossing = hazards.fold([0; COUNT], |most: Supplies, hop| {
        let gift = effect(arena, hop.effect);
        std::array::from_fn(|supply| most[supply].max(gift[supply]))
    });
    let offers = [
        crossing,
        effect(arena, arena[place].effect),
        if arena[place].meal { meal(arena, place) } else { [0; COUNT] },
        if arena[place].study { study(arena, place) } else { [0; COUNT] },
    ];
    std::array::from_fn(|supply| {
        offers.iter().fold(0_i64, |sum, offer| sum.saturating_add(offer[supply].max(0)))
    })
}

#[inline]
fn micro(amount: Milli) -> i64 {
    Micro::from(amount).0
}
