//! Longest by plain depth-first search, straight from the rules.

use starburro::map::{Milli, StarIx, StarMap};
use starburro::route::{Answer, Monitor, Obstacle, Planner, Request};
use starburro::rules::{Donkey, Plan, Situation};

use super::waypoints::are_passed;

/// Tries every route. Its only obstacles are `StartsDead` and `TooFar`.
pub struct PlainLongest;

impl Planner for PlainLongest {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        if let Some(cause) = from.donkey.death(map) {
            return Answer::no_route(Obstacle::StartsDead(cause));
        }
        let mut taken = vec![false; map.stars.len()];
        for star in from.visited.iter().copied().chain(request.avoided(from.at)) {
            taken[star.index()] = true;
        }
        let route = Vec::new();
        let mut search = Search { map, from, request, monitor, taken, route, best: None, steps: 0 };
        let is_complete = search.explore(from.at, from.donkey, Milli::ZERO).is_some();
        let every_link = map.links.iter().map(|link| link.distance).sum();
        match search.best {
            Some((value, plan)) => {
                Answer::found(plan, value, if is_complete { value } else { every_link })
            }
            None if is_complete => Answer::no_route(Obstacle::TooFar),
            None => Answer::unknown(every_link),
        }
    }
}

struct Search<'a> {
    map: &'a StarMap,
    from: &'a Situation,
    request: &'a Request,
    monitor: &'a Monitor,
    taken: Vec<bool>,
    route: Vec<StarIx>,
    best: Option<(Milli, Plan)>,
    steps: u64,
}

impl Search<'_> {
    /// `None` if it was stopped.
    fn explore(&mut self, star: StarIx, donkey: Donkey, distance: Milli) -> Option<()> {
        let (map, from) = (self.map, self.from);
        self.steps += 1;
        if self.steps.is_multiple_of(4096) && self.monitor.should_stop() {
            return None;
        }
        self.route.push(star);
        self.taken[star.index()] = true;
        if self.request.destination.is_none_or(|end| end == star)
            && are_passed(self.request, self.route.iter().copied())
            && self.best.as_ref().is_none_or(|(best, _)| distance > *best)
        {
            self.best = Some((distance, Plan::through(self.route.iter().copied())));
        }
        for next in map.neighbours(star) {
            if self.taken[next.star.index()]
                || self.from.blocked.contains(&next.link)
                || !map.runs_from(next.link, star)
                || !donkey.has_margin(&map.rules, next.distance)
            {
                continue;
            }
            let alive = |donkey: &Donkey| donkey.is_alive(map);
            let crossed = match from.crossing(map, next.link) {
                Some(terms) => donkey.crossed(map, next.distance, &terms),
                None => Some(donkey.hopped(&map.rules, next.distance, Default::default())),
            };
            let admitted = |donkey: Donkey| {
                from.arriving(map, next.star)
                    .map_or(Some(donkey), |terms| donkey.dealt(map, &terms))
            };
            let arrived = crossed
                .filter(alive)
                .and_then(admitted)
                .map(|it| it.acted_unasked(map, next.star).0);
            if let Some(arrived) = arrived.filter(alive) {
                self.explore(next.star, arrived, distance + next.distance)?;
            }
        }
        self.taken[star.index()] = false;
        self.route.pop();
        Some(())
    }
}
