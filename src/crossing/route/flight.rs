//! Flies a list of jumps: whether the fuel lasts, and where the pilot must scoop.

use super::{Kind, Stop};
use crate::crossing::ship::{Fuel, Physics};
use crate::crossing::star::{Site, Supply};
use crate::crossing::{Star, distance};

/// A star, and the kind of jump that reaches it.
pub type Hop = (usize, Kind);

#[derive(Clone, Copy)]
struct Leg {
    star: usize,
    kind: Kind,
    light_years: f64,
    site: Site,
}

pub struct Flight {
    physics: Physics,
    /// The first is the start.
    legs: Vec<Leg>,
}

impl Flight {
    pub fn new(stars: &[Star], physics: Physics, hops: &[Hop]) -> Self {
        let before = hops.iter().take(1).chain(hops);
        let legs = before.zip(hops).map(|(&(from, _), &(star, kind))| Leg {
            star,
            kind,
            light_years: distance(stars[from].position, stars[star].position),
            site: stars[star].site(),
        });
        Self { physics, legs: legs.collect() }
    }

    /// Whether a pilot who scoops wherever he can gets to the end.
    pub fn is_possible(&self) -> bool {
        self.fullest().count() == self.legs.len()
    }

    /// Whether a pilot who scoops only at these stops gets to the end.
    pub fn lasts(&self, scoops: impl Iterator<Item = bool>) -> bool {
        let physics = &self.physics;
        let fly = |fuel, (leg, scoops): (&Leg, bool)| {
            self.left_after(leg, fuel).map(|left| if scoops { physics.full } else { left })
        };
        self.legs.iter().zip(scoops).skip(1).try_fold(physics.start, fly).is_some()
    }

    /// The stars of unknown class that must be known to give fuel for the flight to be possible.
    pub fn doubts(mut self) -> Vec<usize> {
        let is_unknown = |leg: &&Leg| matches!(leg.site.supply, Supply::Unknown | Supply::Doubtful);
        let mut doubts: Vec<_> = self.legs[1..].iter().filter(is_unknown).copied().collect();
        doubts.iter().for_each(|leg| self.learn(leg.star, Supply::Scoopable));
        doubts.retain(|leg| {
            self.learn(leg.star, leg.site.supply);
            let matters = !self.is_possible();
            if matters {
                self.learn(leg.star, Supply::Scoopable);
            }
            matters
        });
        let mut seen = rustc_hash::FxHashSet::default();
        doubts.into_iter().map(|leg| leg.star).filter(|&star| seen.insert(star)).collect()
    }

    /// The stops of a possible flight, and the most fuel that can be left at its end.
    pub fn stops(&self) -> (Vec<Stop>, Fuel) {
        let physics = &self.physics;
        let fullest: Vec<_> = self.fullest().collect();
        assert_eq!(fullest.len(), self.legs.len(), "the planners give only legal routes");
        // First as few guesses as the known stars allow, then as few of those as the guesses do.
        let known = self.legs.iter().map(|leg| leg.site.supply == Supply::Scoopable);
        let known: Vec<_> = known.map(|is| is && physics.fills(Supply::Scoopable)).collect();
        let guesses = self.fewest_scoops(&known, |stop| physics.fills(self.legs[stop].site.supply));
        let scoops = self.fewest_scoops(&guesses, |stop| known[stop]);

        let mut fuel = physics.start;
        let stops = self.legs.iter().enumerate().map(|(stop, leg)| {
            let Leg { star, kind, light_years, .. } = *leg;
            let on_fumes = light_years > physics.reach(kind, false);
            let (limit, mut burnt) = (physics.most_aboard(kind, light_years).unwrap_or(0), 0);
            if stop > 0 {
                fuel = fuel.min(limit);
                burnt = physics.burn(fuel, kind, light_years);
                fuel -= burnt;
            }
            let scoop = scoops[stop] || guesses[stop];
            fuel = if scoop { physics.full } else { fuel };
            let jumps = if physics.is_real() { fuel / physics.one_jump } else { fullest[stop] };
            Stop {
                star,
                kind,
                on_fumes,
                leave_with: on_fumes.then(|| physics.amount(limit)),
                light_years,
                burnt: physics.amount(burnt),
                scoop,
                aboard: physics.amount(fuel),
                fuel: jumps.try_into().unwrap_or(u8::MAX),
                assumes_scoopable: guesses[stop],
            }
        });
        (stops.collect(), fullest[fullest.len() - 1])
    }

    /// The fuel on arrival, if that is enough.
    fn left_after(&self, leg: &Leg, fuel: Fuel) -> Option<Fuel> {
        let left = self.physics.left(fuel, leg.kind, leg.light_years)?;
        (left >= self.physics.least(leg.site.supply)).then_some(left)
    }

    fn learn(&mut self, star: usize, supply: Supply) {
        self.legs
            .iter_mut()
            .filter(|leg| leg.star == star)
            .for_each(|leg| leg.site.supply = supply);
    }

    /// The most fuel at each stop, for as far as the ship gets.
    fn fullest(&self) -> impl Iterator<Item = Fuel> {
        let mut legs = self.legs[1..].iter();
        std::iter::successors(Some(self.physics.start), move |&fuel| {
            let leg = legs.next()?;
            self.physics.arrive(fuel, leg.kind, leg.light_years, leg.site)
        })
    }

    /// Where to scoop besides the `certain` stops: at the last `optional` one before fuel runs short.
    fn fewest_scoops(&self, certain: &[bool], optional: impl Fn(usize) -> bool) -> Vec<bool> {
        let physics = &self.physics;
        let mut scoops = vec![false; self.legs.len()];
        let (mut stop, mut fuel, mut last_chance) = (1, physics.start, None);
        while let Some(leg) = self.legs.get(stop) {
            if let Some(left) = self.left_after(leg, fuel) {
                fuel = if certain[stop] { physics.full } else { left };
                last_chance = optional(stop).then_some(stop).or(last_chance);
            } else {
                stop = last_chance.take().expect("scooping everywhere is enough");
                (scoops[stop], fuel) = (true, physics.full);
            }
            stop += 1;
        }
        scoops
    }
}
