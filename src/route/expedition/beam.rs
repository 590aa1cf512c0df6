//! The engine that finds good plans at any size: a beam search, one stop a layer.
//!
//! Every plan begins with a state that was expanded to its end, cut by a bound, covered by another,
//! or dropped for want of room. So no plan beats both the best one and the greatest bound of a
//! dropped state, and a pass that drops nothing promising is a proof.

use std::time::Duration;

use super::enclosure::ahead_of;
use super::guide::Guide;
use super::layer::{Layer, State};
use super::limits::{Ahead, HOPELESS};
use super::moves::{Appetite, Crumb, Label, Leg};
use super::opening::{Opening, contains, insert};
use super::pace::{Pace, Stopped};
use super::prices::{NEVER, Prices};
use super::search::Search;
use crate::route::basics::larger;

/// A pass gives up when it has kept this many stops: 64 MB.
const MOST_CRUMBS: usize = 4 << 20;
/// Even the narrowest pass tries this many landings for a jump.
const LEAST_LANDINGS: usize = 32;
/// How much a leg may outrank its first estimate, in typical stops' worth.
const SURPRISE: f64 = 0.3;

struct Beam<'a> {
    search: &'a Search<'a>,
    prices: &'a Prices,
    guide: Guide,
    /// The places that a jump could land on, the most promising first.
    landings: Vec<u32>,
    most_landings: usize,
    /// The stops of every layer so far.
    trail: Vec<Crumb>,
    /// Where the current layer's stops begin in the trail.
    first: usize,
    /// The visited places of each state of the current layer, `words` words each.
    visited: Vec<u64>,
    words: usize,
    next: Layer,
    /// The best ending that has not been offered yet.
    ending: Option<Crumb>,
    target: i64,
    pace: Pace,
}

/// The widest pass that stays within its memory, and within a few milliseconds a sort.
pub fn widest(search: &Search) -> usize {
    let places = search.arena.places.len();
    (MOST_CRUMBS / places).clamp(4, 1 << 15)
}

/// Searches on from an opening. No plan with that opening beats both the result and the best plan.
pub fn pass(search: &Search, prices: &Prices, guide: Guide, width: usize, opening: Opening) -> i64 {
    let arena = &search.arena;
    let is_free = |place| !contains(&opening.visited, place);
    let mut ahead = Ahead { jumps: arena[opening.at()].jumps.into(), ..Ahead::default() };
    let mut landings = Vec::new();
    let mut pace = Pace::default();
    for place in arena.others().filter(|&place| is_free(place)) {
        if search.check(&mut pace, 8 + arena.hops_from(place).len()).is_err() {
            return i64::MAX;
        }
        let passage = prices.passage(arena, place, true, is_free);
        ahead = ahead + search.share(place, passage.share);
        if arena[place].landing {
            let promise = prices.detour(arena, Leg::JUMP, place, &passage) as f32;
            let is_aim = arena.destination == Some(place) || arena[place].is_waypoint();
            landings.push((if is_aim { f32::MAX } else { promise }, place));
        }
    }
    // On a huge map the order matters less than the time that sorting takes.
    for part in landings.chunks_mut(1 << 16).take(4) {
        part.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    }
    let start = |&(label, crumb)| {
        let (bound, rank) = (i64::MAX, f64::INFINITY);
        State { label, crumb, ahead, bound, rank, loss: 0.0, hash: 0 }
    };
    let states = opening.ends.iter().map(start).collect();
    let mut beam = Beam {
        search,
        prices,
        guide,
        landings: landings.into_iter().map(|(_, place)| place).collect(),
        most_landings: LEAST_LANDINGS + width,
        first: 0,
        visited: opening.visited.repeat(opening.ends.len()),
        words: opening.visited.len(),
        trail: opening.trail,
        next: Layer::new(width),
        ending: None,
        target: search.best.target(),
        pace,
    };
    opening.ends.iter().for_each(|(label, crumb)| beam.note(label, *crumb, ahead.waypoints));
    let unfinished = beam.run(states);
    beam.offer();
    unfinished.max(beam.next.dropped)
}

impl Beam<'_> {
    /// Returns the greatest bound of the states that it had to leave.
    fn run(&mut self, mut states: Vec<State>) -> i64 {
        let mut next_visited = Vec::new();
        let mut next_offer = self.search.monitor.elapsed() + Duration::from_millis(100);
        while !states.is_empty() && self.trail.len() < MOST_CRUMBS {
            self.first = self.trail.len();
            self.trail.extend(states.iter().map(|state| state.crumb));
            self.target = self.target.max(self.search.best.target());
            let visited = std::mem::take(&mut self.visited);
            let expanded = states.iter().enumerate().try_for_each(|(index, state)| {
                self.expand(state, (self.first + index) as u32, &visited)
            });
            if expanded.is_err() {
                break;
            }
            self.select(&visited);
            self.next.finish(&mut states);
            next_visited.clear();
            for state in &states {
                let start = next_visited.len();
                next_visited.extend_from_slice(self.past(&visited, state.crumb.before));
                insert(&mut next_visited[start..], state.crumb.visit.place);
            }
            self.visited = std::mem::replace(&mut next_visited, visited);
            if self.ending.is_some() && self.search.monitor.elapsed() > next_offer {
                self.offer();
                next_offer = self.search.monitor.elapsed() * 3 / 2;
            }
        }
        states.iter().map(|state| state.bound).max().unwrap_or(HOPELESS)
    }

    /// The visited places of a stop of the current layer.
    #[inline]
    fn past<'v>(&self, visited: &'v [u64], stop: u32) -> &'v [u64] {
        &visited[(stop as usize - self.first) * self.words..][..self.words]
    }

    fn select(&mut self, visited: &[u64]) {
        let (first, words) = (self.first, self.words);
        let past = |stop: u32| &visited[(stop as usize - first) * words..][..words];
        self.next.select(self.search, |a, b| a == b || past(a) == past(b));
    }

    fn expand(&mut self, state: &State, stop: u32, layer: &[u64]) -> Result<(), Stopped> {
        let (arena, at) = (&self.search.arena, state.crumb.visit.place);
        if state.bound < self.target || arena.destination == Some(at) {
            return Ok(());
        }
        self.search.check(&mut self.pace, 8 + self.words / 8)?;
        let visited = self.past(layer, stop);
        let is_free = |place| !contains(visited, place);
        let Some(ahead) = ahead_of(self.search, self.prices, state, is_free) else { return Ok(()) };
        let state = &State { ahead, ..*state };
        let held = self.prices.bound(arena, &state.label, &ahead);
        for index in arena.hops_from(at).filter(|&index| is_free(arena.hops[index].to)) {
            self.follow(state, held, stop, (Leg(index as u32), arena.hops[index].to), layer)?;
        }
        if !arena[at].jumps {
            return Ok(());
        }
        if let Some(listed) = arena.jump_list(at) {
            for place in listed.filter(|&place| is_free(place) && arena.may_land(at, place)) {
                self.follow(state, held, stop, (Leg::JUMP, place), layer)?;
            }
        } else {
            let mut tried = 0;
            for index in 0..self.landings.len() {
                let place = self.landings[index];
                if tried == self.most_landings {
                    self.next.drop_bound(state.bound);
                    break;
                } else if is_free(place)
                    && arena.may_land(at, place)
                    && arena[place].admits(ahead.waypoints).is_some()
                {
                    tried += 1;
                    self.follow(state, held, stop, (Leg::JUMP, place), layer)?;
                }
            }
            self.search.check(&mut self.pace, self.landings.len() / 16)?;
        }
        Ok(())
    }

    /// Adds the states that one leg leads to. `held` is the priced bound before any way out.
    #[inline]
    fn follow(
        &mut self,
        state: &State,
        held: f64,
        stop: u32,
        (leg, place): (Leg, u32),
        layer: &[u64],
    ) -> Result<(), Stopped> {
        let (search, prices, arena) = (self.search, self.prices, &self.search.arena);
        search.check(&mut self.pace, 4 + arena.hops_from(place).len())?;
        let Some(waypoints) = arena[place].admits(state.ahead.waypoints) else { return Ok(()) };
        let visited = self.past(layer, stop);
        let is_free = |place| !contains(visited, place);
        let jumps = state.ahead.jumps - u32::from(arena[state.crumb.visit.place].jumps);
        let passage = prices.passage(arena, place, jumps > 0, is_free);
        let promise = held + prices.detour(arena, leg, place, &passage);
        if promise < self.target as f64 {
            return Ok(());
        }
        let likely_rank = promise - state.loss + SURPRISE * search.scale.worth;
        if likely_rank < self.next.threshold && !arena.is_aimed() {
            self.next.drop_bound(state.bound.min(promise as i64));
            return Ok(());
        }
        let Some(arrived) = arena.arrival(state.label, leg, place) else { return Ok(()) };

        // Its neighbours lose a way in and out, and one of them may be entered next.
        let gains = state.ahead.gains - search.limits.gains[place as usize];
        let mut ahead =
            Ahead { priced: state.ahead.priced - passage.share, gains, jumps, waypoints };
        let mut onward = if arena[place].jumps { prices.jump_share() } else { NEVER };
        for index in arena.hops_from(place).filter(|&index| is_free(arena.hops[index].to)) {
            let next = arena.hops[index].to;
            search.check(&mut self.pace, 2 * arena.hops_from(next).len())?;
            let after = prices.passage(arena, next, jumps > 0, |to| is_free(to) & (to != place));
            ahead.priced += after.share - prices.passage(arena, next, jumps > 0, is_free).share;
            onward = larger(onward, prices.detour(arena, Leg(index as u32), next, &after));
        }
        let leaving = Ahead { priced: ahead.priced + onward, ..ahead };
        let hash = state.hash ^ xxhash_rust::xxh3::xxh3_64(&place.to_le_bytes());
        arena.choices(arrived, leg, place, Appetite::Real, |label, visit| {
            let crumb = Crumb { visit, before: stop };
            self.note(&label, crumb, waypoints);
            let priced = prices.bound(arena, &label, &leaving);
            let bound = state.bound.min(search.bound_within(priced as i64, &label, place, &ahead));
            if bound < self.target || arena.destination == Some(place) {
                return;
            }
            let rank = self.guide.rank(search, &label, place, waypoints, priced);
            self.next.add(State { label, crumb, ahead, bound, rank, loss: priced - rank, hash });
        });
        if self.next.is_crowded() {
            self.select(layer);
        }
        Ok(())
    }

    #[inline]
    fn note(&mut self, label: &Label, crumb: Crumb, waypoints: u32) {
        if label.value >= self.target
            && waypoints == 0
            && self.search.arena.may_end_at(crumb.visit.place)
        {
            self.target = label.value + self.search.best.grain();
            self.ending = Some(crumb);
        }
    }

    fn offer(&mut self) {
        if let Some(ending) = self.ending.take() {
            self.search.offer(ending.path(|stop| self.trail[stop as usize]));
        }
    }
}
