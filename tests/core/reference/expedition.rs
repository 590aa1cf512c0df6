//! Expedition by plain depth-first search: every step that the rules allow, with no pruning.

use std::collections::BTreeSet;

use starburro::map::{Goal, Milli, StarIx, StarMap};
use starburro::route::{Answer, Monitor, Obstacle, Request};
use starburro::rules::{Plan, Situation, Step, Stop};

use super::waypoints::are_passed;

pub fn search(map: &StarMap, from: &Situation, request: &Request, monitor: &Monitor) -> Answer {
    if let Some(cause) = from.donkey.death(map) {
        return Answer::no_route(Obstacle::StartsDead(cause));
    }
    if request.goal == Goal::Arrive && request.destination.is_none() {
        return Answer::no_route(Obstacle::NeedsDestination);
    }
    let bound = match request.goal {
        Goal::Distance => map.links.iter().map(|link| link.distance).sum(),
        Goal::Stars => Milli::whole(map.stars.len() as i64),
        Goal::Research => map.stars.iter().map(|star| star.research_time).sum(),
        Goal::Arrive => Milli::ZERO,
        Goal::Counter(index) => Milli::whole(map.mechanics.most.0[usize::from(index)].into()),
    };
    let avoided = request.avoided(from.at).collect();
    let stops = vec![Stop::at(from.at)];
    let mut search = Search { map, request, monitor, avoided, stops, best: None };
    search.explore(from, if request.goal == Goal::Stars { Milli::ONE } else { Milli::ZERO });
    match (search.best, monitor.should_stop()) {
        (Some((value, plan)), stopped) => {
            Answer::found(plan, value, if stopped { bound } else { value })
        }
        (None, true) => Answer::unknown(bound),
        (None, false) => Answer::no_route(Obstacle::TooFar),
    }
}

struct Search<'a> {
    map: &'a StarMap,
    request: &'a Request,
    monitor: &'a Monitor,
    avoided: BTreeSet<StarIx>,
    stops: Vec<Stop>,
    best: Option<(Milli, Plan)>,
}

impl Search<'_> {
    fn explore(&mut self, now: &Situation, value: Milli) {
        let (map, goal) = (self.map, self.request.goal);
        if self.monitor.should_stop() || !now.donkey.is_alive(map) {
            return;
        }
        let value = match goal {
            Goal::Counter(index) => Milli::whole(now.donkey.counters.0[usize::from(index)].into()),
            _ => value,
        };
        let better = |best: Milli| if goal == Goal::Arrive { value < best } else { value > best };
        if self.request.destination.is_none_or(|end| end == now.at)
            && are_passed(self.request, self.stops.iter().map(|stop| stop.star))
            && self.best.as_ref().is_none_or(|(best, _)| better(*best))
        {
            let plan = Plan { stops: self.stops.clone() };
            self.best = Some((value, plan));
        }
        for step in self.steps(now) {
            let mut next = now.clone();
            let Ok(outcome) = next.take(map, step) else { continue };
            let (depth, stop) = (self.stops.len(), self.stops[self.stops.len() - 1]);
            self.stops[depth - 1] = match step {
                Step::Eat => Stop { eat: true, ..stop },
                Step::Research => Stop { research: true, ..stop },
                Step::Offer(index) => Stop {
                    offers: [0, 1, 2].map(|it| it == index || stop.offers[usize::from(it)]),
                    ..stop
                },
                Step::Jump(_) => Stop { jump: true, ..stop },
                Step::Hop(_) => stop,
            };
            self.stops.extend(outcome.arrives.map(Stop::at));
            let gain = match goal {
                Goal::Distance | Goal::Arrive => outcome.travelled,
                Goal::Stars if outcome.arrives.is_some() => Milli::ONE,
                Goal::Research if step == Step::Research || outcome.unasked.has(Step::Research) => {
                    map[next.at].research_time
                }
                _ => Milli::ZERO,
            };
            self.explore(&next, value + gain);
            self.stops.truncate(depth);
            self.stops[depth - 1] = stop;
        }
    }

    fn steps(&self, now: &Situation) -> Vec<Step> {
        let enterable = |star: &StarIx| !now.visited.contains(star) && !self.avoided.contains(star);
        let mut steps = Vec::new();
        if self.request.destination != Some(now.at) {
            let hops = self.map.neighbours(now.at).iter();
            steps.extend(hops.map(|next| next.star).filter(enterable).map(Step::Hop));
            if self.request.jumps {
                steps.extend(now.jump_targets(self.map).filter(enterable).map(Step::Jump));
            }
        }
        if self.request.actions {
            steps.extend([
                Step::Research,
                Step::Eat,
                Step::Offer(0),
                Step::Offer(1),
                Step::Offer(2),
            ]);
        }
        steps
    }
}
