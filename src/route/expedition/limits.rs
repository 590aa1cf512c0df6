//! Two exact bounds in whole numbers: how far the scarcest supply goes, and how far is left to go.
//!
//! A donkey dies when energy, health or the years left to him run out, and clamping only ever
//! loses some. So he travels no further than what he has, plus every gain still to be had, pays
//! for. That caps the goal `distance`, and rules out a destination that lies beyond it. The
//! distance to go, by way of the waypoints that are left, ignores visited stars and counts a jump
//! as free, so it is never too long.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::arena::Arena;
use super::moves::Label;
use super::pace::{Pace, Stopped};
use super::supplies::{self, ENERGY, HEALTH, YEARS};
use crate::map::{Goal, Micro};
use crate::route::Monitor;

/// The bound where no plan is possible.
pub const HOPELESS: i64 = i64::MIN;

/// What the stars not yet visited could still add.
#[derive(Clone, Copy, Default)]
pub struct Ahead {
    /// Their worth at the current prices, with that of the best way to leave.
    pub priced: f64,
    /// Their gains of the scarcest supply.
    pub gains: i64,
    /// The most jumps, counting one from where he stands.
    pub jumps: u32,
    /// How many waypoints are left.
    pub waypoints: u32,
}

impl std::ops::Add for Ahead {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            priced: self.priced + other.priced,
            gains: self.gains + other.gains,
            jumps: self.jumps + other.jumps,
            waypoints: self.waypoints + other.waypoints,
        }
    }
}

pub struct Limits {
    /// The supply that runs out first, and what a unit of distance takes of it.
    scarcest: Option<(usize, i64)>,
    /// The most of it that entering each place gives.
    pub gains: Vec<i64>,
    jump_gain: i64,
    /// The score of a full counter, where that is the goal.
    ceiling: i64,
    /// For each number of waypoints left, the least distance from each place to the plan's end.
    /// A list is empty where a plan may end anywhere.
    to_go: Vec<Vec<i64>>,
}

impl Limits {
    pub fn new(arena: &Arena, monitor: &Monitor) -> Result<Self, Stopped> {
        let mut pace = Pace::default();
        let mut gains = [(); supplies::FIRST_COUNTER].map(|()| vec![0_i64; arena.places.len()]);
        let mut totals = supplies::held(arena, arena.donkey).map(i128::from);
        for place in 0..arena.places.len() as u32 {
            if pace.is_due(8 + arena.hops_from(place).len()) && monitor.should_stop() {
                return Err(Stopped);
            }
            let gained = supplies::most_gained(arena, place);
            for supply in [ENERGY, HEALTH, YEARS] {
                gains[supply][place as usize] = gained[supply];
                totals[supply] += i128::from(gained[supply]);
            }
            totals[ENERGY] += i128::from(arena[place].jumps) * supplies::jump_gain(arena) as i128;
        }
        let rates = supplies::rates(arena);
        let scarcest = [ENERGY, HEALTH, YEARS]
            .into_iter()
            .filter(|&supply| rates[supply] > 0 && totals[supply] < 1 << 62)
            .min_by_key(|&supply| totals[supply] / i128::from(rates[supply]));
        Ok(Self {
            scarcest: scarcest.map(|supply| (supply, rates[supply])),
            // Grass is never the scarcest, so its row is all zeros.
            gains: std::mem::take(&mut gains[scarcest.unwrap_or(supplies::GRASS)]),
            jump_gain: if scarcest == Some(ENERGY) { supplies::jump_gain(arena) } else { 0 },
            ceiling: match arena.goal {
                Goal::Counter(_) => arena.scoring.of_counts(arena.map.mechanics.most),
                _ => i64::MAX,
            },
            to_go: distances_to_go(arena, monitor)?,
        })
    }

    /// No plan that carries on from a label at a place scores more.
    #[inline]
    pub fn bound(&self, arena: &Arena, label: &Label, place: u32, ahead: &Ahead) -> i64 {
        if arena.goal != Goal::Distance && !arena.is_aimed() {
            return self.ceiling;
        }
        let range = self.scarcest.map_or(i64::MAX - 1, |(supply, rate)| {
            let held = supplies::held(arena, label.donkey)[supply];
            // He must end with something left.
            (held + ahead.gains + self.jump_gain * i64::from(ahead.jumps) - 1) / rate
        });
        let to_go = self.to_go(place, ahead.waypoints);
        match arena.goal {
            _ if to_go > range => HOPELESS,
            Goal::Distance => label.value.saturating_add(range),
            Goal::Arrive => label.value - to_go,
            Goal::Stars | Goal::Research | Goal::Counter(_) => self.ceiling,
        }
    }

    pub fn scarcest_supply(&self) -> Option<usize> {
        self.scarcest.map(|(supply, _)| supply)
    }

    /// No plan goes less far from a place, with this many waypoints left.
    #[inline]
    pub fn to_go(&self, place: u32, waypoints: u32) -> i64 {
        self.to_go[waypoints as usize].get(place as usize).copied().unwrap_or(0)
    }

    /// How far he can go on what he has of the scarcest supply.
    #[inline]
    pub fn reach(&self, arena: &Arena, label: &Label) -> i64 {
        let held = supplies::held(arena, label.donkey);
        self.scarcest.map_or(i64::MAX, |(supply, rate)| held[supply] / rate)
    }

    /// Whether his health can never again be too good for a meal that is on offer.
    #[inline]
    pub fn never_refused(&self, arena: &Arena, label: &Label, gains: i64) -> bool {
        let healthiest = label.donkey.health + Micro(gains);
        !arena.has_meals
            || matches!(self.scarcest, Some((HEALTH, _)))
                && healthiest < arena.map.rules.eat_below_health.into()
    }
}

fn distances_to_go(arena: &Arena, monitor: &Monitor) -> Result<Vec<Vec<i64>>, Stopped> {
    let mut stages: Vec<Vec<i64>> = Vec::new();
    for waypoints in 0..=arena.waypoints.len() as u32 {
        let Some(aim) = arena.next_aim(waypoints) else {
            stages.push(Vec::new());
            continue;
        };
        let rest = stages.last().and_then(|after| after.get(aim as usize)).copied().unwrap_or(0);
        let mut to_go = distances_to(aim, arena, monitor)?;
        to_go.iter_mut().for_each(|distance| *distance = distance.saturating_add(rest));
        stages.push(to_go);
    }
    Ok(stages)
}

/// Dijkstra's search backwards from a waypoint or the destination, through none of the others.
fn distances_to(aim: u32, arena: &Arena, monitor: &Monitor) -> Result<Vec<i64>, Stopped> {
    let mut to_go = vec![i64::MAX; arena.places.len()];
    let mut queue = BinaryHeap::from([Reverse((0, aim))]);
    let mut jumpers_to = FxHashMap::<u32, Vec<u32>>::default();
    for place in (0..arena.places.len() as u32).filter(|&place| arena[place].jumps) {
        match arena.jump_list(place) {
            None => queue.push(Reverse((0, place))),
            Some(targets) => targets.for_each(|to| jumpers_to.entry(to).or_default().push(place)),
        }
    }
    let mut pace = Pace::default();
    while let Some(Reverse((distance, place))) = queue.pop() {
        if pace.is_due(8) && monitor.should_stop() {
            return Err(Stopped);
        }
        if to_go[place as usize] != i64::MAX {
            continue;
        }
        to_go[place as usize] = distance;
        if place != aim && (arena[place].is_waypoint() || arena.destination == Some(place)) {
            continue;
        }
        let hops = arena.hops[arena.hops_from(place)].iter();
        let hops = hops.filter(|hop| arena.hops[hop.back as usize].is_open);
        let hops = hops.map(|hop| (hop.distance.0, hop.to));
        let jumps = jumpers_to.get(&place).into_iter().flatten().map(|&from| (0, from));
        for (length, from) in hops.chain(jumps) {
            if to_go[from as usize] == i64::MAX {
                queue.push(Reverse((distance + length, from)));
            }
        }
    }
    Ok(to_go)
}
