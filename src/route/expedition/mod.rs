//! The best plan under the real costs, with meals, research and jumps.
//!
//! `arena`, `scoring`, `moves` and `supplies` state the question, `prices` and `limits` bound its answer, and
//! the engines search: `beam` for good plans, `depth_first` for proofs and `replan` for polish, and
//! through `outline` and `touring` the annealing and the linear program that Longest has too.
//!
//! No star is entered twice, so the visited stars say how many waypoints are left, and whatever
//! compares plans with the same stars left holds with waypoints too.

mod arena;
mod beam;
mod best;
mod depth_first;
mod enclosure;
mod guide;
mod improving;
mod layer;
mod limits;
mod memory;
mod moves;
mod opening;
mod outline;
mod pace;
mod prices;
mod replan;
mod scale;
mod schedule;
mod scoring;
mod search;
mod supplies;
mod survey;
mod touring;
mod trim;
mod tuning;

use arena::{Arena, Margin, NoArena, START};
use schedule::Engines;
use scoring::Scoring;
use search::Search;

use super::{Answer, Monitor, Obstacle, Planner, Request};
use crate::map::{Goal, Milli, StarMap};
use crate::rules::{Plan, Situation};

/// How long Longest has to find a route with no actions, which is a plan too.
const TIME_FOR_LONGEST: std::time::Duration = std::time::Duration::from_millis(25);

/// The best plan that enters no star twice and ends with the donkey alive.
///
/// It works until its plan is proven or the monitor stops it, so give it a time
/// limit on a map of more than a few dozen stars.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expedition;

impl Planner for Expedition {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        let by_longest = (request.goal == Goal::Distance)
            .then(|| super::longest::without_margin(map, from, request, monitor));
        by_longest.flatten().unwrap_or_else(|| Engines::All.plan(map, from, request, monitor))
    }
}

impl Expedition {
    /// Each engine that can prove a plan, on its own, for tests.
    #[doc(hidden)]
    pub fn engines() -> [impl Planner + std::fmt::Debug; 3] {
        [Engines::Beam, Engines::DepthFirst, Engines::Linear]
    }
}

impl Planner for Engines {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        self.search(map, from, request, monitor, Margin::Ignored, None)
    }
}

/// Longest's question, for where hazards, mechanics or waypoints put it beyond Longest's own engines.
/// `known_bound` is what those have proven.
pub(super) fn longest_with_margin(
    map: &StarMap,
    from: &Situation,
    request: &Request,
    monitor: &Monitor,
    known_bound: Option<Milli>,
) -> Answer {
    let request = Request { goal: Goal::Distance, actions: false, jumps: false, ..request.clone() };
    Engines::All.search(map, from, &request, monitor, Margin::Kept, known_bound)
}

/// A bound on Longest's distance, from prices alone.
pub(super) fn priced_distance(
    map: &StarMap,
    from: &Situation,
    request: &Request,
    monitor: &Monitor,
) -> Milli {
    let request = Request {
        goal: Goal::Distance,
        actions: false,
        jumps: false,
        via: Vec::new(),
        avoid: request.avoided(from.at).collect(),
        ..request.clone()
    };
    let arena = Arena::new(map, from, &request, monitor, Margin::Ignored).ok();
    let search = arena.and_then(|arena| Search::new(arena, monitor, Milli(i64::MAX)).ok());
    Milli(search.map_or(i64::MAX, |search| search.priced_bound()))
}

impl Engines {
    fn search(
        self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
        margin: Margin,
        known_bound: Option<Milli>,
    ) -> Answer {
        if let Some(cause) = from.donkey.death(map) {
            return Answer::no_route(Obstacle::StartsDead(cause));
        }
        let (standing_still, bound) = match request.goal {
            Goal::Arrive if request.destination.is_none() => {
                return Answer::no_route(Obstacle::NeedsDestination);
            }
            Goal::Arrive => (Milli::ZERO, Milli::ZERO),
            Goal::Distance => (Milli::ZERO, map.links.iter().map(|link| link.distance).sum()),
            Goal::Stars => (Milli::ONE, Milli::whole(map.stars.len() as i64)),
            Goal::Research => (Milli::ZERO, map.stars.iter().map(|star| star.research_time).sum()),
            Goal::Counter(_) => {
                let of = |counts| Milli(Scoring::new(request.goal).of_counts(counts));
                (of(from.donkey.counters), of(map.mechanics.most))
            }
        };
        let bound = known_bound.unwrap_or(bound);
        let search = match Arena::new(map, from, request, monitor, margin) {
            Ok(arena) => Search::new(arena, monitor, bound).ok(),
            Err(NoArena::NoRoute(obstacle)) => return Answer::no_route(obstacle),
            Err(NoArena::Stopped) => None,
        };
        let is_cut_off = |search: &Search| search.limits.to_go(START, 0) == i64::MAX;
        if request.via.is_empty() && search.as_ref().is_some_and(is_cut_off) {
            return Answer::no_route(Obstacle::Unreachable);
        }
        let longest = || {
            (request.goal == Goal::Distance && margin == Margin::Ignored).then_some(())?;
            let bare = Request { actions: false, jumps: false, ..request.clone() };
            let briefly = Monitor::with_time_limit(TIME_FOR_LONGEST).on_one_thread();
            super::longest::without_margin(map, from, &bare, &briefly)?.plan
        };
        let answer = search.map_or(Answer::unknown(bound), |search| search.run(self, longest));
        if answer.plan.is_none() && request.is_met_at(from.at) {
            return Answer::found(Plan::through([from.at]), standing_still, answer.bound);
        }
        answer
    }
}
