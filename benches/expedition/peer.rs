//! The same rules as a model for `rpid`'s complete anytime beam search.
//!
//! It gets what a careful user would give it: dominance at equal health, a bound for each goal, and
//! ties broken in favour of the donkey with more supplies.

use std::cmp::Ordering;

use fixedbitset::FixedBitSet;
use rpid::prelude::*;
use starburro::map::{Effect, Goal, Micro, Milli, StarIx, StarMap};
use starburro::route::Request;
use starburro::rules::{Donkey, Offer, Plan, Situation, Stop};

/// Scores are multiplied by this, to leave room below them for breaking ties.
const SCALE: i64 = 1000;

struct Model<'a> {
    map: &'a StarMap,
    from: &'a Situation,
    request: &'a Request,
}

#[derive(Clone)]
struct State {
    visited: FixedBitSet,
    at: StarIx,
    donkey: Donkey,
    /// The energy, health and score that the unvisited stars could give.
    ahead: [i64; 3],
    has_ended: bool,
}

/// The next stop, whose `jump` says how it is reached. `None` ends the plan.
type Choice = Option<Stop>;

/// The best plan found in the time, from a start with no hazards or open actions.
pub fn solve(map: &StarMap, from: &Situation, request: &Request, seconds: f64) -> Option<Plan> {
    let parameters =
        SearchParameters { quiet: true, time_limit: Some(seconds), ..Default::default() };
    let model = Model { map, from, request };
    let solution =
        rpid::solvers::create_cabs(model, parameters, CabsParameters::default()).search();
    solution.cost?;
    let mut stops = vec![Stop::at(from.at)];
    for next in solution.transitions.into_iter().flatten() {
        stops.last_mut()?.jump = next.jump;
        stops.push(Stop { jump: false, ..next });
    }
    Some(Plan { stops })
}

impl Model<'_> {
    fn offer(&self, star: StarIx) -> [i64; 3] {
        let (star, rules) = (&self.map[star], &self.map.rules);
        let giant = i64::from(star.hypergiant);
        let health = star.health_impact.0.max(0) + giant * rules.hypergiant_meal_health.0;
        let score = if self.request.goal == Goal::Stars { Milli::ONE } else { star.research_time };
        [1000 * star.meal_energy.0 + giant * self.jump_gain(), 1000 * health, score.0]
    }

    fn jump_gain(&self) -> i64 {
        Donkey::FULL.0 - Donkey::FULL.0 * 1000 / self.map.rules.jump_energy_factor.0.max(1000)
    }

    fn arrive(
        &self,
        from: &State,
        stop: Stop,
        distance: Milli,
        all: &mut Vec<(State, i64, Choice)>,
    ) {
        let (map, star) = (self.map, &self.map[stop.star]);
        let donkey = match stop.jump {
            true => from.donkey.jumped(&map.rules),
            false => from.donkey.hopped(&map.rules, distance, Effect::default()),
        };
        if from.visited[stop.star.index()] || !donkey.is_alive(map) {
            return;
        }
        let eats = donkey.may_eat(&map.rules) && donkey.grass >= star.meal_grass.into();
        let meal = (eats && (star.meal_energy > Milli::ZERO || star.hypergiant))
            .then(|| (true, donkey.acted(map, &Offer::meal(&map.rules, star)).unwrap()));
        for (eat, fed) in [(false, donkey)].into_iter().chain(meal) {
            let matters = star.health_impact != Milli::ZERO || star.research_time > Milli::ZERO;
            let study = (matters && fed.is_alive(map))
                .then(|| (true, fed.acted(map, &Offer::research(&map.rules, star)).unwrap()));
            for (research, donkey) in [(false, fed)].into_iter().chain(study) {
                let gain = match self.request.goal {
                    _ if !donkey.is_alive(map) => continue,
                    Goal::Distance => distance.0,
                    Goal::Arrive => -distance.0,
                    Goal::Stars => Milli::ONE.0,
                    Goal::Counter(_) => unreachable!("its maps have no counters"),
                    Goal::Research => i64::from(research) * star.research_time.0,
                };
                let offer = self.offer(stop.star);
                let ahead = std::array::from_fn(|i| from.ahead[i] - offer[i]);
                let mut next = State { at: stop.star, donkey, ahead, ..from.clone() };
                next.visited.insert(stop.star.index());
                all.push((next, gain * SCALE, Some(Stop { eat, research, ..stop })));
            }
        }
    }
}

impl Dp for Model<'_> {
    type State = State;
    type CostType = i64;
    type Label = Choice;

    fn get_target(&self) -> State {
        let mut visited = FixedBitSet::with_capacity(self.map.stars.len());
        visited.insert(self.from.at.index());
        let others = || self.map.star_indices().filter(|&star| star != self.from.at);
        let ahead = std::array::from_fn(|i| others().map(|star| self.offer(star)[i]).sum());
        State { visited, at: self.from.at, donkey: self.from.donkey, ahead, has_ended: false }
    }

    fn get_successors(&self, state: &State) -> impl IntoIterator<Item = (State, i64, Choice)> {
        let mut all = Vec::new();
        if self.request.destination.is_none_or(|end| end == state.at) {
            all.push((State { has_ended: true, ..state.clone() }, 0, None));
        }
        if self.request.destination != Some(state.at) {
            let links = self.map.neighbours(state.at).iter();
            for next in links.filter(|next| !self.from.blocked.contains(&next.link)) {
                self.arrive(state, Stop::at(next.star), next.distance, &mut all);
            }
            if self.map[state.at].hypergiant && state.at != self.from.at {
                for star in self.map.star_indices() {
                    self.arrive(
                        state,
                        Stop { jump: true, ..Stop::at(star) },
                        Milli::ZERO,
                        &mut all,
                    );
                }
            }
        }
        all
    }

    fn get_base_cost(&self, state: &State) -> Option<i64> {
        state.has_ended.then_some(0)
    }

    fn get_optimization_mode(&self) -> OptimizationMode {
        OptimizationMode::Maximization
    }
}

impl Dominance for Model<'_> {
    type State = State;
    type Key = (FixedBitSet, StarIx, Micro, bool);

    fn get_key(&self, state: &State) -> Self::Key {
        (state.visited.clone(), state.at, state.donkey.health, state.has_ended)
    }

    fn compare(&self, a: &State, b: &State) -> Option<Ordering> {
        match (a.donkey.energy.cmp(&b.donkey.energy), a.donkey.grass.cmp(&b.donkey.grass)) {
            (Ordering::Equal, order) | (order, Ordering::Equal) => Some(order),
            (energy, grass) => (energy == grass).then_some(energy),
        }
    }
}

impl Bound for Model<'_> {
    type State = State;
    type CostType = i64;

    fn get_dual_bound(&self, state: &State) -> Option<i64> {
        let (donkey, rules, [energy, health, score]) = (state.donkey, &self.map.rules, state.ahead);
        let boost = i64::from(self.map[state.at].hypergiant) * self.jump_gain();
        let bound = match self.request.goal {
            _ if state.has_ended => return Some(0),
            Goal::Arrive => return Some(0),
            Goal::Stars | Goal::Research | Goal::Counter(_) => score,
            Goal::Distance => i64::min(
                (donkey.energy.0 + energy + boost) / rules.energy_per_distance.0.max(1),
                (donkey.health.0 + health) / rules.health_per_distance.0.max(1),
            ),
        };
        let supplies = donkey.energy.0 + 2 * donkey.health.0 + donkey.grass.min(Donkey::FULL).0;
        Some(bound * SCALE + supplies / 1000)
    }
}
