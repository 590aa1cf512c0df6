//! The least distance between stars: Dijkstra's search from both ends, aimed by landmarks.

mod between;
mod ground;
mod in_order;
mod landmarks;
mod marks;
mod queue;
mod wave;

use std::sync::{Arc, Mutex};

use ground::Ground;
use landmarks::Landmarks;
use serde::{Deserialize, Serialize};
use wave::{Halt, Wave};

use super::basics::lock;
use super::{Answer, Monitor, Obstacle, Planner, Request};
use crate::map::{Milli, StarIx, StarMap};
use crate::rules::{Plan, Situation};

/// The least distance, ignoring resources. Keep one for each map, to reuse its preparation.
///
/// Among equal distances it takes the fewest hops, then the predecessor that comes first in the
/// file. It is correct on any map, prepared or not, and may be used from several threads at once.
#[derive(Default)]
pub struct Shortest {
    spare_wave: Mutex<Option<Box<Wave>>>,
    landmarks: Mutex<Option<Arc<Landmarks>>>,
}

/// How the shortest route reaches a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reached {
    /// Its distance from the start.
    pub distance: Milli,
    /// The star before it. The start is its own.
    pub predecessor: StarIx,
}

impl Shortest {
    /// Optional work that makes later routes on this map, or a clone of it, faster. Routes asked
    /// for meanwhile do not wait for it, and it holds whichever links are blocked later.
    pub fn prepare(&self, map: &StarMap, monitor: &Monitor) {
        if map.stars.is_empty() || self.landmarks(map).is_some() {
            return;
        }
        let ground = Ground::all_open(map, monitor);
        if let Ok(landmarks) = self.with_wave(|wave| Landmarks::new(&ground, wave)) {
            *lock(&self.landmarks) = Some(Arc::new(landmarks));
        }
    }

    /// How each star is reached from where the donkey stands, or `None` if it was stopped.
    pub fn all(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Option<Vec<Option<Reached>>> {
        let ground = Ground::new(map, from, request, monitor);
        self.with_wave(|wave| {
            if monitor.is_recording() || wave.flood(&ground, from.at).is_err() {
                return in_order::tree(&ground, from.at, None);
            }
            let reached = |star| {
                let (mark, predecessor) = (wave.mark(star), wave.before(&ground, star).min());
                let (distance, predecessor) = (mark.distance(), predecessor.unwrap_or(star));
                mark.is_from_start().then_some(Reached { distance, predecessor })
            };
            let goes_on = |star: StarIx| !star.0.is_multiple_of(4096) || !monitor.should_stop();
            map.star_indices().map(|star| goes_on(star).then(|| reached(star))).collect()
        })
    }

    fn landmarks(&self, map: &StarMap) -> Option<Arc<Landmarks>> {
        lock(&self.landmarks).clone().filter(|landmarks| landmarks.are_for(map))
    }

    /// Lends out the search's space. A search that finds it taken makes its own.
    fn with_wave<T>(&self, search: impl FnOnce(&mut Wave) -> T) -> T {
        let mut wave = lock(&self.spare_wave).take().unwrap_or_default();
        let result = search(&mut wave);
        *lock(&self.spare_wave) = Some(wave);
        result
    }

    /// Carries a route on to `end`, and returns the distance added if there is a way.
    fn extend(
        &self,
        ground: &Ground,
        route: &mut Vec<StarIx>,
        end: StarIx,
    ) -> Result<Option<Milli>, Halt> {
        let start = route[route.len() - 1];
        if ground.monitor.should_stop() {
            return Err(Halt::Stopped);
        } else if start != end && !ground.monitor.is_recording() {
            let landmarks = self.landmarks(ground.map);
            let search = |wave: &mut _| {
                between::extend(wave, ground, landmarks.as_deref(), [start, end], route)
            };
            match self.with_wave(search) {
                Err(Halt::Unsuited) => {}
                result => return result,
            }
        }
        let tree = in_order::tree(ground, start, Some(end)).ok_or(Halt::Stopped)?;
        Ok(in_order::extend(&tree, [start, end], route))
    }
}

impl Planner for Shortest {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        let Some(destination) = request.destination else {
            return Answer::no_route(Obstacle::NeedsDestination);
        };
        let ground = Ground::new(map, from, request, monitor);
        let (mut route, mut total) = (vec![from.at], Milli::ZERO);
        for &end in request.via.iter().chain([&destination]) {
            match self.extend(&ground, &mut route, end) {
                Ok(Some(distance)) => total += distance,
                Ok(None) => return Answer::no_route(Obstacle::Unreachable),
                Err(_) => return Answer::unknown(total),
            }
        }
        Answer::found(Plan::routine(map, from, route), total, total)
    }
}

impl std::fmt::Debug for Shortest {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Shortest").field("prepared", &lock(&self.landmarks).is_some()).finish()
    }
}
