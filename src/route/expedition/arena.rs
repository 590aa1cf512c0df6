//! The part of a map that a plan can still enter, numbered afresh so that neighbours lie close.

use std::ops::Range;

use super::scoring::Scoring;
use crate::map::{Counts, Goal, Micro, Milli, StarIx, StarMap, Stock, Terms};
use crate::route::{Monitor, Obstacle, Request};
use crate::rules::{Actions, Donkey, Offer, OpenActions, Situation, Step};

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
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub star: StarIx,
    /// The terms of arriving, as an index into the arena's.
    pub terms: u32,
    /// The index of the terms of its traits' first offer. The others follow.
    pub first_offer: u32,
    /// The actions on offer that could do any good.
    pub actions: Actions,
    /// Those whose good is more than making him ill enough to eat.
    pub helpful: Actions,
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

/// A link that is not blocked, as seen from one of its ends.
#[derive(Clone, Copy)]
pub struct Hop {
    pub to: u32,
    /// The index of the hop that runs the other way.
    pub back: u32,
    /// The terms of crossing, as an index into the arena's.
    pub terms: u32,
    /// Whether the link runs this way.
    pub is_open: bool,
    pub distance: Milli,
}

/// One question, stripped of all that cannot be part of its answer.
pub struct Arena<'a> {
    pub map: &'a StarMap,
    pub goal: Goal,
    pub scoring: Scoring,
    pub margin: Margin,
    pub donkey: Donkey,
    pub destination: Option<u32>,
    /// The last first, so that the next is the last of those that are left.
    pub waypoints: Vec<u32>,
    pub places: Vec<Place>,
    pub hops: Vec<Hop>,
    /// Those of links, stars and traits' offers. The first needs and adds nothing.
    pub terms: Vec<Terms>,
    /// Whether he can choose a meal anywhere.
    pub has_meals: bool,
    pub has_counters: bool,
    /// Whether anything needs an age, so that younger is not always better.
    pub minds_age: bool,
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
        let mut terms =
            map.mechanics.traits.iter().flat_map(|it| it.offer.into_iter().chain([it.terms]));
        let mut arena = Self {
            map,
            goal: request.goal,
            scoring: Scoring::new(request.goal),
            margin,
            donkey: from.donkey,
            destination: None,
            waypoints: Vec::new(),
            places: Vec::new(),
            hops: Vec::new(),
            terms: vec![Terms::default()],
            has_counters: !map.mechanics.counters.is_empty(),
            minds_age: terms.any(|it| it.needs.get(Stock::Age) > Micro::ZERO),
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
        if request.goal == Goal::Stars && map.rules.prefers_short_plans {
            let longest =
                |place| arena.hops[arena.hops_from(place)].iter().map(|it| it.distance.0).max();
            let farthest = arena.others().filter_map(longest).sum();
            arena.scoring.break_ties(farthest, map.stars.len());
        }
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
        let mut harmful = Vec::new();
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
                let is_open = map.runs_from(next.link, star);
                let hop = if to > place {
                    *first = index;
                    let terms = self.keep(from.crossing(map, next.link));
                    Hop { to, back: 0, terms, is_open, distance: next.distance }
                } else {
                    self.hops[*first as usize].back = index;
                    Hop { to, back: *first, is_open, ..self.hops[*first as usize] }
                };
                self.hops.push(hop);
            }
            self.first_hop.push(self.hops.len() as u32);
            if pace.is_due(4) && monitor.should_stop() {
                return Err(NoArena::Stopped);
            }
            let harms = self.describe(place, from, request);
            harmful.extend((harms != Actions::NONE).then_some((place, harms)));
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
        for (place, harms) in harmful.into_iter().filter(|_| self.has_meals) {
            self.places[place as usize].actions.0 |= harms.0;
        }
        Ok(())
    }

    /// Fills in what a place offers, and returns the actions there that do nothing but harm him.
    fn describe(&mut self, place: u32, from: &Situation, request: &Request) -> Actions {
        let (map, index) = (self.map, self.places[place as usize].star);
        let open = if place == START { from.open } else { OpenActions::on_arrival(map, index) };
        let (mut helpful, mut harmful) = (Actions::NONE, Actions::NONE);
        for offer in map.offers(index).filter(|it| request.actions && open.allows(it.step)) {
            helpful = helpful.with(offer.step, self.helps(&offer));
            harmful = harmful.with(offer.step, offer.terms.effect.get(Stock::Health) < Micro::ZERO);
        }
        let jumps = request.jumps
            && map[index].hypergiant
            && open >= OpenActions::Jump
            && request.destination != Some(index)
            && map[index].jumps_to.as_ref().is_none_or(|targets| !targets.is_empty());
        let terms = self.keep(from.arriving(map, index));
        let first_offer = self.terms.len() as u32;
        self.terms.extend(map.mechanics.offering(index).filter_map(|it| it.offer));
        let described = &mut self.places[place as usize];
        *described = Place { terms, first_offer, actions: helpful, helpful, jumps, ..*described };
        self.has_meals |= helpful.has(Step::Eat);
        harmful
    }

    /// Whether an action can be better than none, other than by making him ill enough to eat.
    fn helps(&self, offer: &Offer) -> bool {
        let (rules, effect) = (&self.map.rules, offer.terms.effect);
        let [energy, health, grass, age] = effect.resources;
        let gives = energy.max(health).max(grass) > Micro::ZERO
            || !Counts::NONE.covers(effect.counters)
            || age < Micro::ZERO && rules.dies_of_age
            || age > Micro::ZERO && self.minds_age;
        let is_allowed = offer.step != Step::Eat || rules.eat_below_health > Milli::ZERO;
        // Where he acts unasked, having less can bring a meal about.
        is_allowed && (gives || self.scoring.of_offer(offer) > 0 || rules.acts_unasked)
    }

    /// A star's place, which is made if need be, unless it is shut.
    fn admit(&mut self, star: StarIx) -> Option<u32> {
        if self.place_of[star.index()] == UNSEEN {
            self.place_of[star.index()] = self.places.len() as u32;
            self.places.push(Place { star, gate: ANY_TIME, ..Place::default() });
        }
        self.place_at(star)
    }

    fn keep(&mut self, terms: Option<Terms>) -> u32 {
        terms.map_or(0, |terms| {
            self.terms.push(terms);
            self.terms.len() as u32 - 1
        })
    }

    /// One of a place's actions.
    #[inline(always)]
    pub fn offer(&self, place: u32, step: Step) -> Offer {
        let (rules, place) = (&self.map.rules, &self[place]);
        match step {
            Step::Eat => Offer::meal(rules, &self.map[place.star]),
            Step::Offer(index) => {
                let terms = self.terms[place.first_offer as usize + usize::from(index)];
                Offer { step, terms, worth: Milli::ZERO }
            }
            _ => Offer::research(rules, &self.map[place.star]),
        }
    }

    /// Whether the rules let a jump from one place land on another, its list aside.
    #[inline]
    pub fn may_land(&self, from: u32, to: u32) -> bool {
        !self.map.rules.jumps_leave_galaxy
            || !self.map[self[from].star].shares_galaxy_with(&self.map[self[to].star])
    }

    /// Whether he may jump from one place to another.
    pub fn may_jump(&self, from: u32, to: u32) -> bool {
        self[from].jumps
            && self.may_land(from, to)
            && self.jump_list(from).is_none_or(|mut listed| listed.any(|place| place == to))
    }

    pub fn place_at(&self, star: StarIx) -> Option<u32> {
        Some(self.place_of[star.index()]).filter(|&place| place < SHUT)
    }

    /// Whether stars have so many links that looking at each neighbour's neighbours is slow.
    pub fn is_dense(&self) -> bool {
        self.hops.len() > 20 * self.places.len()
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
