//! Lowers the priced bound by subgradient descent, with momentum and steps scaled as in Adam.
//!
//! Where the stars' choices disagree, or overdraw a supply, the multiplier that is to blame moves.
//! Nothing here bears on whether the bound holds.

use super::arena::Arena;
use super::limits::Ahead;
use super::moves::{Label, Leg};
use super::prices::{Multipliers, NEVER, Prices};
use super::search::Search;
use super::supplies::{self, COUNT, ENERGY, Supplies};

/// The moment of a journey that prices are tuned for.
pub struct Standpoint<'a, F> {
    pub at: u32,
    pub label: Label,
    /// The places that he may still enter, and the test for being one.
    pub free: &'a [u32],
    pub is_free: F,
}

/// How hard to try. Steps are in units of a typical stop's worth, and shrink from first to last.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub rounds: u32,
    pub first_step: f64,
    pub last_step: f64,
    /// The worth of supplies to hold back for more travel. With any, even ample supplies get a
    /// price, which makes a worse bound and a thriftier guide.
    pub reserve: f64,
}

/// A multiplier's slope in this round, and the running means of that and of its square.
#[derive(Clone, Copy, Default)]
struct Slope {
    now: f32,
    mean: f32,
    square: f32,
}

impl Slope {
    /// Keeps an idle mean away from subnormal numbers, which are slow.
    const TRACE: f32 = 1e-12;

    /// Ends the round, and gives the running mean.
    #[inline]
    fn smoothed(&mut self) -> f64 {
        self.mean += 0.3 * (std::mem::take(&mut self.now) - self.mean) + Self::TRACE;
        self.mean.into()
    }

    /// Ends the round, and gives a step downhill of about 1 at most.
    fn descend(&mut self, square_weight: f32) -> f64 {
        self.square += square_weight * (self.now * self.now - self.square) + Self::TRACE;
        -self.smoothed() / f64::from(self.square).sqrt()
    }
}

#[derive(Default)]
pub struct Tuner {
    shifts: Vec<Slope>,
    supplies: [Slope; COUNT],
    jump_fee: Slope,
    end_fee: Slope,
}

impl Tuner {
    /// Leaves the prices at the best that it finds.
    pub fn tune(
        &mut self,
        search: &Search,
        prices: &mut Prices,
        standpoint: &Standpoint<impl Fn(u32) -> bool + Copy>,
        schedule: Schedule,
    ) {
        let arena = &search.arena;
        self.shifts.clear();
        self.shifts.resize(arena.hops.len(), Slope::default());
        (self.supplies, self.jump_fee, self.end_fee) = Default::default();
        let (mut best, mut best_set) = (f64::INFINITY, Multipliers::default());
        let decay =
            (schedule.last_step / schedule.first_step).powf(1.0 / f64::from(schedule.rounds));
        let mut step = schedule.first_step * search.scale.worth;
        for round in 1..=schedule.rounds {
            let bound = self.measure(search, prices, standpoint, schedule.reserve);
            if bound < best || round == 1 {
                best = bound;
                best_set.clone_from(&prices.set);
            }
            let worth_asking = standpoint.free.len() > 64 || round % 32 == 0;
            let is_enough = schedule.reserve == 0.0 && best < search.best.target() as f64;
            if is_enough || worth_asking && search.is_over() {
                break;
            }
            let weight = (1.0 / round as f32).max(0.02);
            for index in standpoint.free.iter().flat_map(|&place| arena.hops_from(place)) {
                // A shift's slope is -1, 0 or 1, so it needs no scaling.
                let slope = &mut self.shifts[index];
                prices.set.shifts[index] -= 2.0 * step * slope.smoothed();
            }
            supplies::each(arena, |supply| {
                let (price, change) =
                    (&mut prices.set.supplies[supply], self.supplies[supply].descend(weight));
                *price = (*price + 0.5 * step * change / search.scale.amounts[supply]).max(0.0);
            });
            prices.set.jump_fee += step * self.jump_fee.descend(weight);
            prices.set.end_fee += step * self.end_fee.descend(weight);
            prices.refresh(arena, standpoint.free.iter().copied());
            step *= decay;
        }
        prices.set = best_set;
        prices.refresh(arena, standpoint.free.iter().copied());
    }

    /// No plan that leaves a standpoint scores more.
    pub fn bound(
        search: &Search,
        prices: &Prices,
        standpoint: &Standpoint<impl Fn(u32) -> bool + Copy>,
    ) -> f64 {
        let shifts = vec![Slope::default(); search.arena.hops.len()];
        Self { shifts, ..Self::default() }.measure(search, prices, standpoint, 0.0)
    }

    /// The bound at these prices, less the reserve times the fare's logarithm. Leaves its slope along each multiplier.
    fn measure(
        &mut self,
        search: &Search,
        prices: &Prices,
        standpoint: &Standpoint<impl Fn(u32) -> bool + Copy>,
        reserve: f64,
    ) -> f64 {
        let arena = &search.arena;
        let &Standpoint { at, ref label, free, is_free } = standpoint;
        let jumps = free.iter().chain([&at]).filter(|&&place| arena[place].jumps).count() as u32;
        let passage = |place| prices.passage(arena, place, jumps > 0, is_free);
        let mut left = prices.pasture.stock(arena, label.donkey, jumps);

        let hops = arena.hops_from(at).filter(|&index| is_free(arena.hops[index].to));
        let mut first = (if arena[at].jumps { prices.jump_share() } else { NEVER }, Leg::JUMP, at);
        for index in hops {
            let (leg, to) = (Leg(index as u32), arena.hops[index].to);
            let detour = prices.detour(arena, leg, to, &passage(to));
            if detour > first.0 {
                first = (detour, leg, to);
            }
        }
        let (mut priced, first_leg, first_place) = first;
        self.leave(arena, first_leg, true, 1.0, &mut left);
        self.end_fee.now -= 1.0;

        for &place in free {
            let passage = passage(place);
            priced += passage.share;
            let out = if place == first_place {
                passage.out.leg
            } else if passage.share > 0.0 {
                self.enter(arena, passage.ways[0], &mut left);
                passage.ways[1]
            } else {
                continue;
            };
            self.leave(arena, out, prices.exits_by_jump(arena, place), 0.5, &mut left);
            if let Some(slope) = self.shifts.get_mut(out.0 as usize) {
                slope.now += 1.0;
            }
            supplies::each_of_stay(
                arena,
                place,
                #[inline(always)]
                |gain, is_optional| {
                    let is_taken = !is_optional || prices.of_gain(arena, &gain) > 0.0;
                    add(arena, &mut left, &gain.supplies, is_taken.into());
                },
            );
        }
        if reserve > 0.0 {
            let fare = prices.fare(arena).max(1e-4 * search.scale.worth / search.scale.distance);
            add(arena, &mut left, &supplies::rates(arena), -reserve / fare);
            priced -= reserve * fare.ln();
        }
        for (supply, left) in left.into_iter().enumerate() {
            self.supplies[supply].now =
                (left / search.scale.amounts[supply]).clamp(-1e4, 1e4) as f32;
        }
        prices.bound(arena, label, &Ahead { priced, jumps, ..Ahead::default() })
    }

    #[inline]
    fn enter(&mut self, arena: &Arena, leg: Leg, left: &mut [f64; COUNT]) {
        match arena.hops.get(leg.0 as usize) {
            Some(hop) => {
                self.shifts[hop.back as usize].now -= 1.0;
                self.leave(arena, leg, false, 0.5, left);
            }
            None => self.jump_fee.now -= 1.0,
        }
    }

    /// Counts a part of a hop, or else a whole jump or the end.
    #[inline]
    fn leave(&mut self, arena: &Arena, leg: Leg, jumps: bool, part: f64, left: &mut [f64; COUNT]) {
        match arena.hops.get(leg.0 as usize) {
            Some(hop) => {
                add(arena, left, &supplies::rates(arena), -part * hop.distance.0 as f64);
                if hop.terms != 0 {
                    add(arena, left, &supplies::of_terms(arena, hop.terms).supplies, part);
                }
            }
            None if jumps => {
                self.jump_fee.now += 1.0;
                left[ENERGY] += supplies::jump_gain(arena) as f64;
            }
            None => self.end_fee.now += 1.0,
        }
    }
}

#[inline(always)]
fn add(arena: &Arena, sums: &mut [f64; COUNT], amounts: &Supplies, times: f64) {
    supplies::each(arena, |supply| sums[supply] += times * amounts[supply] as f64);
}
