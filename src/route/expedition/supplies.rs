//! The rules seen as sums: what each choice adds to the supplies that must not run out.
//!
//! Every figure here is at least the real change, clamping included, so bounds may add them up.
//! Grass is the odd one, because it stops at 0 without killing him. It is counted twice: as `GRASS`,
//! which pays for meals alone, and as `GRAZING`, which pays for travel too but has an overdraft.

use super::arena::{Arena, Place};
use crate::map::{Counts, MOST_COUNTERS, Micro, Milli, Stock, Terms};
use crate::rules::{Donkey, Step};

pub const ENERGY: usize = 0;
pub const HEALTH: usize = 1;
pub const GRASS: usize = 2;
/// The years left before he dies of age.
pub const YEARS: usize = 3;
pub const GRAZING: usize = 4;
pub const FIRST_COUNTER: usize = 5;
pub const COUNT: usize = FIRST_COUNTER + MOST_COUNTERS;

/// Millionths of each resource, and then the counters.
pub type Supplies = [i64; COUNT];

#[inline]
fn ages(arena: &Arena) -> i64 {
    (arena.map.rules.dies_of_age && Micro::from(arena.map.donkey.death_age) <= Donkey::CAP).into()
}

#[inline(always)]
pub fn held(arena: &Arena, donkey: Donkey) -> Supplies {
    let years = Micro::from(arena.map.donkey.death_age) - donkey.age;
    let (grass, years) = (donkey.grass.0, years.0 * ages(arena));
    listed([donkey.energy.0, donkey.health.0, grass, years, grass], donkey.counters)
}

/// What a thousandth of distance takes.
pub fn rates(arena: &Arena) -> Supplies {
    let rules = &arena.map.rules;
    let years = rules.age_per_distance.0 * ages(arena);
    let [energy, health] = [rules.energy_per_distance.0, rules.health_per_distance.0];
    listed([energy, health, 0, years, rules.grass_per_distance.0], Counts::NONE)
}

/// Calls `each` with every supply that this question has. The loops have fixed lengths for speed.
#[inline(always)]
pub fn each(arena: &Arena, mut each: impl FnMut(usize)) {
    (0..FIRST_COUNTER).for_each(&mut each);
    if arena.has_counters {
        (FIRST_COUNTER..COUNT).for_each(each);
    }
}

#[inline(always)]
fn listed(resources: [i64; FIRST_COUNTER], counters: Counts) -> Supplies {
    std::array::from_fn(|supply| match supply.checked_sub(FIRST_COUNTER) {
        None => resources[supply],
        Some(counter) => counters.0[counter].into(),
    })
}

/// What a change adds. Gifts of grass are left to [`Pasture`], and a loss of it counts only as far
/// as he must have it.
#[inline(always)]
fn change(arena: &Arena, terms: &Terms) -> Supplies {
    let [energy, health, grass, age] = terms.effect.resources.map(|amount| amount.0);
    let grass = grass.clamp(-terms.needs.get(Stock::Grass).0, 0);
    listed([energy, health, grass, -age * ages(arena), grass], terms.effect.counters)
}

/// What a choice adds to the score and to the supplies.
#[derive(Clone, Copy, Default)]
pub struct Gain {
    pub worth: i64,
    pub supplies: Supplies,
}

/// What the terms at an index of the arena's add.
#[inline]
pub fn of_terms(arena: &Arena, index: u32) -> Gain {
    let terms = &arena.terms[index as usize];
    Gain { worth: arena.scoring.of_terms(terms), supplies: change(arena, terms) }
}

#[inline(always)]
fn of_action(arena: &Arena, place: u32, step: Step) -> Gain {
    let offer = arena.offer(place, step);
    let mut supplies = change(arena, &offer.terms);
    for gauge in [ENERGY, HEALTH] {
        supplies[gauge] = supplies[gauge].min(Donkey::FULL.0);
    }
    Gain { worth: arena.scoring.of_offer(&offer), supplies }
}

/// Calls `each` with what every part of a stay at a place adds, and whether he might go without.
#[inline(always)]
pub fn each_of_stay(arena: &Arena, place: u32, mut each: impl FnMut(Gain, bool)) {
    let (Place { terms, actions, .. }, is_unasked) = (arena[place], arena.map.rules.acts_unasked);
    if terms != 0 {
        each(of_terms(arena, terms), false);
    }
    if actions.has(Step::Eat) || is_unasked {
        each(of_action(arena, place, Step::Eat), true);
    }
    if actions.has(Step::Research) || is_unasked {
        each(of_action(arena, place, Step::Research), !is_unasked);
    }
    if actions.has_trait_offers() {
        for step in actions.iter().filter(|step| matches!(step, Step::Offer(_))) {
            each(of_action(arena, place, step), true);
        }
    }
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
        let given = |stock| -> f64 {
            arena.terms.iter().map(|terms| terms.effect.get(stock).0.max(0) as f64).sum()
        };
        let has_meal = |&place: &u32| arena[place].actions.has(Step::Eat) || rules.acts_unasked;
        let meals =
            arena.others().filter(has_meal).map(|it| of_action(arena, it, Step::Eat).supplies);
        let free_meals: f64 = meals.filter(|it| it[GRASS] == 0).map(|it| it[ENERGY] as f64).sum();
        let spare = (Donkey::FULL.0 - micro(rules.starve_below_energy)).max(0) as f64;
        let gifts = given(Stock::Grass);
        let per_energy = if gifts > 0.0 || rules.energy_per_distance == Milli::ZERO {
            Self::PLENTY
        } else {
            rules.grass_per_distance.to_f64() / rules.energy_per_distance.to_f64()
        };
        Self {
            gifts,
            jump_factor: rules.jump_grass_factor.to_f64().max(1.0),
            overdraft: per_energy * (1.0 + spare + free_meals + given(Stock::Energy)),
            overdraft_per_jump: per_energy * jump_gain(arena) as f64,
        }
    }

    /// What a donkey can spend, with grass as if every jump came before any of it is spent.
    #[inline(always)]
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

/// The most energy that a jump adds, which it does when it just fills the gauge.
pub fn jump_gain(arena: &Arena) -> i64 {
    let factor = arena.map.rules.jump_energy_factor.max(Milli::ONE);
    Donkey::FULL.0 - Donkey::FULL.0 * Milli::ONE.0 / factor.0
}

/// The most of each resource that entering a place and acting there adds.
pub fn most_gained(arena: &Arena, place: u32) -> [i64; FIRST_COUNTER] {
    let mut most = [0_i64; FIRST_COUNTER];
    for hop in arena.hops[arena.hops_from(place)].iter().filter(|hop| hop.terms != 0) {
        let gift = of_terms(arena, hop.terms).supplies;
        most = std::array::from_fn(|supply| most[supply].max(gift[supply]));
    }
    each_of_stay(arena, place, |gain, _| {
        most =
            std::array::from_fn(|supply| most[supply].saturating_add(gain.supplies[supply].max(0)));
    });
    most
}

#[inline]
fn micro(amount: Milli) -> i64 {
    Micro::from(amount).0
}
