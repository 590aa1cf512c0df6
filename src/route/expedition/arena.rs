//! The part of a map that a plan can still enter, numbered afresh so that neighbours lie close.

use std::ops::Range;

use crate::map::{Effect, Goal, Micro, Milli, StarIx, StarMap};
use crate::route::{Monitor, Obstacle, Request};
use crate::rules::{Donkey, OpenActions, Situation};

/// The place where the donkey stands.
pub const START: u32 = 0;
const UNSEEN: u32 = u32::MAX;
const SHUT: u32 = u32::MAX - 1;
const ANY_TIME: u32 = u32::MAX;

/// Whether each hop must leave Longest's safety margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    Kept,
    Ignored,
}

/// A star that a plan may enter.
pub struct Place {
    pub star: StarIx,
    /// Its `onArrive`, as an index into the arena's effects.
    pub effect: u32,
    /// Whether its meal is on offer and could do any good.
    pub meal: bool,
    /// Whether its research is on offer and could do any good.
    pub study: bool,
    /// Whether that good is more than making him ill enough to eat.
    pub study_helps: bool,
    pub jumps: bool,
    /// Whether any jump can land here.
    pub landing: bool,
    /// It may be entered only when at most this many waypoints are left. A waypoint's own number
    /// counts itself and those after it, and the destination's is 0.
    gate: u32,
}

impl Place {
    #[inline]
    pub fn is_waypoint(&self) -> bool {
        !matches!(self.gate, 0 | ANY_TIME)
    }

    /// How many waypoints are left after entering it, unless that would be out of turn.
    #[inline]
    pub fn admits(&self, waypoints: u32) -> Option<u32> {
        (waypoints <= self.gate).then_some(waypoints.min(self.gate.saturating_sub(1)))
    }
}

/// An open link, as seen from one of its ends.
#[derive(Clone, Copy)]
pub struct Hop {
    pub to: u32,
    /// The index of the hop that runs the other way.
    pub back: u32,
    /// Its `onCross`, as an index into the arena's effects.
    pub effect: u32,
    pub distance: Milli,
}

/// One question, stripped of all that cannot be part of its answer.
pub struct Arena<'a> {
    pub map: &'a StarMap,
    pub goal: Goal,
    pub margin: Margin,
    pub donkey: Donkey,
    pub destination: Option<u32>,
    /// The last first, so that the next is the last of those that are left.
    pub waypoints: Vec<u32>,
    pub places: Vec<Place>,
    pub hops: Vec<Hop>,
    /// The first is no effect.
    pub effects: Vec<Effect>,
    pub has_meals: bool,
    first_hop: Vec<u32>,
    place_of: Vec<u32>,
}

/// Why there is no arena.
pub enum NoArena {
    Stopped,
    NoRoute(Obstacle),
}

impl<'a> Arena<'a> {
    pub fn new(
        map: &'a StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
        margin: Margin,
    ) -> Result<Self, NoArena> {
        let mut arena = Self {
            map,
            goal: request.goal,
            margin,
            donkey: from.donkey,
            destination: None,
            waypoints: Vec::new(),
            places: Vec::new(),
            hops: Vec::new(),
            effects: vec![Effect::default()],
            has_meals: false,
            first_hop: vec![0],
            place_of: vec![UNSEEN; map.stars.len()],
        };
        for star in from.visited.iter().copied().chain(request.avoided(from.at)) {
            arena.place_of[star.index()] = SHUT;
        }
        arena.place_of[from.at.index()] = UNSEEN;
        arena.admit(from.at);
        arena.spread(from, request, monitor)?;
        if let Some(star) = request.destination {
            let place = arena.place_at(star).ok_or(NoArena::NoRoute(Obstacle::Unreachable))?;
            (arena.destination, arena.places[place as usize].gate) = (Some(place), 0);
        }
        for (gate, &star) in (1..).zip(request.waypoints(from.at).iter().rev()) {
            let is_new = |&place: &u32| place != START && arena[place].gate == ANY_TIME;
            let place = arena.place_at(star).filter(is_new);
            let place = place.ok_or(NoArena::NoRoute(Obstacle::Waypoints))?;
            arena.places[place as usize].gate = gate;
            arena.waypoints.push(place);
        }
        Ok(arena)
    }

    /// Admits and describes every star that links and jumps lead to, breadth first.
    fn spread(
        &mut self,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Result<(), NoArena> {
        let map = self.map;
        let mut hop_along = vec![0; map.links.len()];
        let mut lands_anywhere = false;
        let mut strangers = map.star_indices();
        let mut harmful_studies = Vec::new();
        let mut pace = super::pace::Pace::default();
        for place in 0.. {
            while lands_anywhere
                && place as usize == self.places.len()
                && let Some(star) = strangers.next()
            {
                self.admit(star);
            }
            let Some(&Place { star, .. }) = self.places.get(place as usize) else { break };
            for next in map.neighbours(star) {
                if pace.is_due(4) && monitor.should_stop() {
                    return Err(NoArena::Stopped);
                }
                if from.blocked.contains(&next.link) {
                    continue;
                }
                let Some(to) = self.admit(next.star) else { continue };
                let (index, first) = (self.hops.len() as u32, &mut hop_along[next.link.index()]);
                let hop = if to > place {
                    *first = index;
                    let effect = self.keep(from.hazards.crossing(next.link));
                    Hop { to, back: 0, effect, distance: next.distance }
                } else {
                    self.hops[*first as usize].back = index;
                    Hop { to, back: *first, ..self.hops[*first as usize] }
                };
                self.hops.push(hop);
            }
            self.first_hop.push(self.hops.len() as u32);
            if pace.is_due(4) && monitor.should_stop() {
                return Err(NoArena::Stopped);
            }
            if self.describe(place, from, request) {
                harmful_studies.push(place);
            }
            match &map[star].jumps_to {
                _ if !self.places[place as usize].jumps => {}
                None => lands_anywhere = true,
                Some(targets) => {
                    for &target in targets {
                        if let Some(target) = self.admit(target) {
                            self.places[target as usize].landing = true;
                        }
                    }
                }
            }
        }
        self.places.iter_mut().for_each(|place| place.landing |= lands_anywhere);
        // Losing health is good for one thing only: being allowed to eat.
        for place in harmful_studies {
            self.places[place as usize].study |= self.has_meals;
        }
        Ok(())
    }

    /// Fills in what a place offers, and says whether that includes research that harms.
    fn describe(&mut self, place: u32, from: &Situation, request: &Request) -> bool {
        let index = self.places[place as usize].star;
        let (star, rules) = (&self.map[index], &self.map.rules);
        let open = if place == START { from.open } else { OpenActions::All };
        let heals = star.hypergiant && rules.hypergiant_meal_health > Milli::ZERO;
        let meal = request.actions
            && open == OpenActions::All
            && Micro::from(rules.eat_below_health) > Micro::ZERO
            && (star.meal_energy > Milli::ZERO || heals);
        let may_study = request.actions && open >= OpenActions::ResearchAndJump;
        let helps = self.goal == Goal::Research && star.research_time > Milli::ZERO
            || star.health_impact > Milli::ZERO
            || rules.dies_of_age && star.age_impact < Milli::ZERO;
        let jumps = request.jumps
            && star.hypergiant
            && open >= OpenActions::Jump
            && request.destination != Some(index)
            && star.jumps_to.as_ref().is_none_or(|targets| !targets.is_empty());
        let effect = self.keep(from.hazards.arriving(index));
        let described = &mut self.places[place as usize];
        let study = may_study && helps;
        *described = Place { effect, meal, study, study_helps: study, jumps, ..*described };
        self.has_meals |= meal;
        may_study && star.health_impact < Milli::ZERO
    }

    /// A star's place, which is made if need be, unless it is shut.
    fn admit(&mut self, star: StarIx) -> Option<u32> {
        if self.place_of[star.index()] == UNSEEN {
            self.place_of[star.index()] = self.places.len() as u32;
            let [meal, study, study_helps, jumps, landing] = [false; 5];
            let (effect, gate) = (0, ANY_TIME);
            self.places.push(Place {
                star,
                effect,
                meal,
                study,
                study_helps,
                jumps,
                landing,
                gate,
            });
        }
        self.place_at(star)
    }

    fn keep(&mut self, effect: Effect) -> u32 {
        if effect == Effect::default() {
            return 0;
        }
        self.effects.push(effect);
        self.effects.len() as u32 - 1
    }

    pub fn place_at(&self, star: StarIx) -> Option<u32> {
        Some(self.place_of[star.index()]).filter(|&place| place < SHUT)
    }

    /// Every place but the start.
    pub fn others(&self) -> Range<u32> {
        1..self.places.len() as u32
    }

    /// The indices of the hops that leave a place.
    #[inline]
    pub fn hops_from(&self, place: u32) -> Range<usize> {
        self.first_hop[place as usize] as usize..self.first_hop[place as usize + 1] as usize
    }

    /// The places that a jump from a hypergiant is limited to, if it is limited.
    pub fn jump_list(&self, place: u32) -> Option<impl Iterator<Item = u32>> {
        let listed = self.map[self[place].star].jumps_to.as_ref()?;
        Some(listed.iter().filter_map(|&star| self.place_at(star)))
    }

    /// Where a donkey with this many waypoints left is bound for, if anywhere.
    #[inline]
    pub fn next_aim(&self, waypoints: u32) -> Option<u32> {
        self.waypoints[..waypoints as usize].last().copied().or(self.destination)
    }

    /// Whether a plan has any star that it must reach.
    #[inline]
    pub fn is_aimed(&self) -> bool {
        self.destination.is_some() || !self.waypoints.is_empty()
    }

    /// Whether a plan may end at a place once it has passed every waypoint.
    #[inline]
    pub fn may_end_at(&self, place: u32) -> bool {
        self.destination.is_none_or(|end| end == place)
    }
}

impl std::ops::Index<u32> for Arena<'_> {
    type Output = Place;
    #[inline]
    fn index(&self, place: u32) -> &Place {
        &self.places[place as usize]
    }
}
