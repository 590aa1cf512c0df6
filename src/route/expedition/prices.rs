//! The main bound: a Lagrangian relaxation in which every star chooses for itself.
//!
//! Give each supply a price of 0 or more. A plan ends with none overdrawn, so its score is at most
//! its score plus the price of what is left, and that is a sum over its hops, actions and jumps.
//! Split each hop's term between the star that it leaves and the star that it enters; let a jump
//! earn a fee that its landing pays; let the one ending earn a fee that the plan pays. None of this
//! changes the sum. Now let each unvisited star take its best way in, best actions and best other
//! way out, or nothing, whatever its neighbours take. That is no less than its share of any plan.
//!
//! So the bound holds for any prices, splits and fees, and `tuning` only makes it tighter.

use super::arena::{Arena, Hop};
use super::limits::Ahead;
use super::moves::{Label, Leg};
use super::supplies::{self, COUNT, ENERGY, Gain, Pasture, Supplies};
use crate::route::basics::larger;

pub const NEVER: f64 = f64::NEG_INFINITY;

/// What the bound leaves free.
#[derive(Clone, Default)]
pub struct Multipliers {
    /// The price of a unit of each supply.
    pub supplies: [f64; COUNT],
    pub jump_fee: f64,
    pub end_fee: f64,
    /// For each hop, how much of its term moves from its end to its beginning.
    pub shifts: Vec<f64>,
}

/// A place's own share, apart from its links.
#[derive(Clone, Copy, Default)]
struct Stay {
    actions: f64,
    landing: f64,
    /// The better of jumping and ending.
    exit: f64,
}

/// Multipliers, and every term worked out from them.
#[derive(Clone, Default)]
pub struct Prices {
    pub set: Multipliers,
    pub pasture: Pasture,
    /// For each hop, its place's share of entering along that link, and of leaving along it.
    shares: Vec<[f64; 2]>,
    stays: Vec<Stay>,
    per_distance: f64,
    jump_gain: f64,
    /// More than all the rounding in a bound.
    slack: f64,
}

/// A way in or out of a place, where [`Leg::JUMP`] also stands for ending there.
#[derive(Clone, Copy)]
pub struct Way {
    pub share: f64,
    pub leg: Leg,
}

/// What a place would choose.
#[derive(Clone, Copy)]
pub struct Passage {
    /// Its share of the bound, which is 0 if it would rather be left out.
    pub share: f64,
    pub ways: [Leg; 2],
    /// Its best way out, for a donkey who is there already.
    pub out: Way,
}

impl Prices {
    /// Prices of nothing. Each place must be refreshed before it is used.
    pub fn new(arena: &Arena) -> Self {
        Self {
            set: Multipliers { shifts: vec![0.0; arena.hops.len()], ..Multipliers::default() },
            shares: vec![[0.0; 2]; arena.hops.len()],
            stays: vec![Stay::default(); arena.places.len()],
            pasture: Pasture::new(arena),
            ..Self::default()
        }
    }

    /// Works the terms out again after the multipliers have changed, for all places that are free.
    pub fn refresh(&mut self, arena: &Arena, free: impl Iterator<Item = u32>) {
        self.per_distance = arena.scoring.distance as f64 - self.fare(arena);
        self.jump_gain = self.set.supplies[ENERGY] * supplies::jump_gain(arena) as f64;
        let Multipliers { jump_fee, end_fee, .. } = self.set;
        let mut bulk = 0.0;
        for place in free {
            for index in arena.hops_from(place) {
                let hop = &arena.hops[index];
                let half = self.along(arena, hop) / 2.0;
                let (enter, leave) = (self.set.shifts[hop.back as usize], self.set.shifts[index]);
                let toll = |hop: &Hop, from| {
                    if hop.is_open && arena.destination != Some(from) { 0.0 } else { NEVER }
                };
                let (enters, leaves) =
                    (toll(&arena.hops[hop.back as usize], hop.to), toll(hop, place));
                self.shares[index] = [half - enter + enters, half + leave + leaves];
                bulk += half.abs() + enter.abs() + leave.abs() + hop.distance.0 as f64;
            }
            let mut actions = arena.scoring.star as f64;
            bulk += actions;
            supplies::each_of_stay(
                arena,
                place,
                #[inline(always)]
                |gain, is_optional| {
                    let term = self.of_gain(arena, &gain);
                    actions += if is_optional { larger(0.0, term) } else { term };
                    bulk += term.abs() + gain.worth.abs() as f64;
                },
            );
            let jump = if arena[place].jumps { jump_fee + self.jump_gain } else { NEVER };
            self.stays[place as usize] = Stay {
                actions,
                landing: if arena[place].landing { -jump_fee } else { NEVER },
                exit: larger(jump, if arena.may_end_at(place) { end_fee } else { NEVER }),
            };
            bulk += self.jump_gain + jump_fee.abs() + end_fee.abs();
        }
        // A bound takes a few dozen roundings a place, each of 1e-16 of at most these terms.
        self.slack = 1e-3 + bulk * 1e-14 * (arena.places.len() + 100) as f64;
    }

    /// The price of a thousandth of distance.
    #[inline]
    pub fn fare(&self, arena: &Arena) -> f64 {
        self.of(arena, &supplies::rates(arena))
    }

    #[inline(always)]
    pub fn of(&self, arena: &Arena, amounts: &Supplies) -> f64 {
        let mut sum = 0.0;
        supplies::each(arena, |supply| sum += self.set.supplies[supply] * amounts[supply] as f64);
        sum
    }

    /// The term of an action, or of a link's or a star's terms.
    #[inline(always)]
    pub fn of_gain(&self, arena: &Arena, gain: &Gain) -> f64 {
        gain.worth as f64 + self.of(arena, &gain.supplies)
    }

    /// The whole term of a hop, either way along its link.
    #[inline]
    fn along(&self, arena: &Arena, hop: &Hop) -> f64 {
        let travel = self.per_distance * hop.distance.0 as f64;
        if hop.terms == 0 {
            travel
        } else {
            travel + self.of_gain(arena, &supplies::of_terms(arena, hop.terms))
        }
    }

    /// The whole term of a hop or a jump.
    #[inline]
    fn travel(&self, arena: &Arena, leg: Leg) -> f64 {
        match arena.hops.get(leg.0 as usize) {
            Some(hop) if hop.is_open => self.along(arena, hop),
            Some(_) => NEVER,
            None => self.jump_gain,
        }
    }

    /// Whether a place's way out without a link is a jump, and not the end.
    pub fn exits_by_jump(&self, arena: &Arena, place: u32) -> bool {
        let ends = arena.may_end_at(place) && self.stays[place as usize].exit == self.set.end_fee;
        arena[place].jumps && !ends
    }

    /// A place's choice among its links to free places, and a landing if there is a jump left.
    #[inline(always)]
    pub fn passage(
        &self,
        arena: &Arena,
        place: u32,
        landing: bool,
        is_free: impl Fn(u32) -> bool,
    ) -> Passage {
        let stay = &self.stays[place as usize];
        let mut entry = Way { share: if landing { stay.landing } else { NEVER }, leg: Leg::JUMP };
        let mut out = Way { share: stay.exit, leg: Leg::JUMP };
        let (mut best, mut ways) = (entry.share + out.share, [Leg::JUMP; 2]);
        let run = arena.hops_from(place);
        let links = arena.hops[run.clone()].iter().zip(&self.shares[run.clone()]);
        for (leg, (hop, shares)) in (run.start as u32..).map(Leg).zip(links) {
            let [enter, leave] = *[&[NEVER; 2], shares][usize::from(is_free(hop.to))];
            let pairs =
                [(enter + out.share, [leg, out.leg]), (entry.share + leave, [entry.leg, leg])];
            for (share, pair) in pairs {
                ways = std::hint::select_unpredictable(share > best, pair, ways);
                best = larger(best, share);
            }
            for (way, share) in [(&mut entry, enter), (&mut out, leave)] {
                way.leg = std::hint::select_unpredictable(share > way.share, leg, way.leg);
                way.share = larger(way.share, share);
            }
        }
        Passage { share: larger(0.0, best + stay.actions), ways, out }
    }

    /// The term of really taking a leg to a place, and its best actions.
    #[inline]
    pub fn entry(&self, arena: &Arena, leg: Leg, place: u32) -> f64 {
        self.travel(arena, leg) + self.stays[place as usize].actions
    }

    /// What a bound gains when a place is really entered by a leg, instead of as it chose.
    #[inline]
    pub fn detour(&self, arena: &Arena, leg: Leg, place: u32, passage: &Passage) -> f64 {
        self.entry(arena, leg, place) + passage.out.share - passage.share
    }

    /// What a bound gains when the donkey jumps to whichever place is willing to pay.
    #[inline]
    pub fn jump_share(&self) -> f64 {
        self.set.jump_fee + self.jump_gain
    }

    /// No plan that carries on from a label scores more.
    #[inline]
    pub fn bound(&self, arena: &Arena, label: &Label, ahead: &Ahead) -> f64 {
        let stock = self.pasture.stock(arena, label.donkey, ahead.jumps);
        let mut held = 0.0;
        supplies::each(arena, |supply| held += self.set.supplies[supply] * stock[supply]);
        let value = label.value as f64;
        let rounding = self.slack + (value.abs() + held) * 1e-14;
        value + held + ahead.priced - self.set.end_fee + rounding
    }
}
