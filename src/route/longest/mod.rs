//! The longest route that keeps the safety margin.
//!
//! The rules become deadlines on a [`graph`]. Engines then race on two threads and pool what they
//! find on a [`board`]: [`tails`] where supplies limit the route, [`narrow`] and branch and cut
//! where the map's shape does, and [`anneal`], [`mend`] and the shared pool find the routes that meet their bounds.

mod anneal;
mod blocks;
mod board;
mod deadlines;
mod ending;
mod graph;
mod mend;
mod narrow;
mod race;
mod strides;
mod tails;

use std::time::Duration;

use self::board::Board;
use self::deadlines::Deadlines;
use self::graph::{Graph, Unfit};
pub use self::race::LongestEngine;
use super::expedition::{longest_with_margin, priced_distance};
use super::{Answer, Monitor, Obstacle, Planner, Request, Status};
use crate::map::{Milli, StarIx, StarMap};
use crate::rules::{Plan, Situation};

/// How long a search through waypoints first spends on the question without them.
const TIME_FOR_A_BOUND: Duration = Duration::from_millis(30);

/// The greatest distance with no actions, no star entered twice, and the safety margin kept.
#[derive(Clone, Copy, Debug, Default)]
pub struct Longest;

impl Planner for Longest {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        plan_with(race::run, map, from, request, monitor)
    }
}

impl Planner for LongestEngine {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        plan_with(|board| self.run(board), map, from, request, monitor)
    }
}

/// Expedition's best distance, if no action, jump or hazard can change which routes he survives.
pub(super) fn without_margin(
    map: &StarMap,
    from: &Situation,
    request: &Request,
    monitor: &Monitor,
) -> Option<Answer> {
    let may_jump = request.jumps && map.stars.iter().any(|star| star.hypergiant);
    if may_jump
        || !request.via.is_empty()
        || request.destination == Some(from.at)
        || !from.donkey.is_alive(map)
    {
        return None;
    }
    let deadlines = Deadlines::without_margin(map, from, request.actions)?;
    let graph = Graph::reachable(
        map,
        from,
        deadlines,
        &barred(map, from, request),
        request.destination,
        monitor,
    );
    Some(search(race::run, &graph.ok()?, map, from, request, monitor))
}

fn barred(map: &StarMap, from: &Situation, request: &Request) -> Vec<bool> {
    let mut barred = vec![false; map.stars.len()];
    for star in from.visited.iter().copied().chain(request.avoided(from.at)) {
        barred[star.index()] = star != from.at;
    }
    barred
}

fn search(
    engines: impl FnOnce(&Board),
    graph: &Graph,
    map: &StarMap,
    from: &Situation,
    request: &Request,
    monitor: &Monitor,
) -> Answer {
    let priced = || priced_distance(map, from, request, monitor);
    let board = Board::new(graph, monitor, &priced);
    engines(&board);
    board.answer()
}

fn plan_with(
    engines: impl FnOnce(&Board),
    map: &StarMap,
    from: &Situation,
    request: &Request,
    monitor: &Monitor,
) -> Answer {
    if let Some(cause) = from.donkey.death(map) {
        return Answer::no_route(Obstacle::StartsDead(cause));
    }
    let staying = |bound| Answer::found(Plan::through([from.at]), Milli::ZERO, bound);
    if request.destination.is_some() && request.is_met_at(from.at) {
        return staying(Milli::ZERO);
    }
    let barred = barred(map, from, request);
    let search =
        |graph: &Graph, monitor: &Monitor| search(engines, graph, map, from, request, monitor);
    let waypoints = request.waypoints(from.at);
    let answer = match Graph::reachable(
        map,
        from,
        Deadlines::new(map, from),
        &barred,
        request.destination,
        monitor,
    ) {
        Ok(graph) if waypoints.is_empty() => search(&graph, monitor),
        Ok(graph) => {
            // The engines know nothing of waypoints, which can only shorten the longest route.
            let free = search(&graph, &Monitor::with_time_limit(TIME_FOR_A_BOUND));
            let passes = free.plan.as_ref().is_some_and(|plan| plan.passes(&waypoints));
            if free.status == Status::Optimal && passes {
                free
            } else {
                longest_with_margin(map, from, request, monitor, Some(free.bound))
            }
        }
        Err(Unfit::Hazards) => longest_with_margin(map, from, request, monitor, None),
        Err(Unfit::NoWayTo(star)) if is_linked(map, from, barred.clone(), star) => {
            Answer::no_route(Obstacle::TooFar)
        }
        Err(Unfit::NoWayTo(_)) => Answer::no_route(Obstacle::Unreachable),
        Err(Unfit::Stopped) => {
            let bound = map.links.iter().map(|link| link.distance).sum();
            return if request.is_met_at(from.at) {
                staying(bound)
            } else {
                Answer::unknown(bound)
            };
        }
    };
    let exits = map.neighbours(from.at).iter();
    let mut exits = exits
        .filter(|next| !barred[next.star.index()] && !from.blocked.contains(&next.link))
        .filter(|next| map.runs_from(next.link, from.at))
        .peekable();
    let is_hemmed_in = answer.obstacle != Some(Obstacle::Unreachable)
        && exits.peek().is_some()
        && exits.all(|next| !from.donkey.has_margin(&map.rules, next.distance));
    Answer { obstacle: is_hemmed_in.then_some(Obstacle::Margin).or(answer.obstacle), ..answer }
}

/// Whether open links lead to a star at all, whatever they cost.
fn is_linked(map: &StarMap, from: &Situation, mut barred: Vec<bool>, goal: StarIx) -> bool {
    let mut unexplored = vec![from.at];
    while let Some(star) = unexplored.pop_if(|star| *star != goal) {
        for next in map.neighbours(star).iter().filter(|next| !from.blocked.contains(&next.link)) {
            if !std::mem::replace(&mut barred[next.star.index()], true) {
                unexplored.push(next.star);
            }
        }
    }
    !unexplored.is_empty()
}
