//! The least distance between stars: Dijkstra's search from both ends, aimed by landmarks.

mod frontier;
mod landmarks;
mod marks;
mod meeting;
mod queue;
mod wave;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use landmarks::Landmarks;
use marks::{Marks, Side};
use wave::{Ground, Stopped};

use super::{Answer, Monitor, Obstacle, Planner, Request};
use crate::map::{Milli, StarIx, StarMap};
use crate::rules::{Plan, Situation};

/// The least distance, ignoring resources. Keep one for each map, to reuse its preparation.
///
/// Among equal distances it takes the fewest hops, then the predecessor that comes first in the
/// file. It is correct on any map, prepared or not, and may be used from several threads at once.
#[derive(Default)]
pub struct Shortest {
    spare_marks: Mutex<Marks>,
    landmarks: Mutex<Option<Arc<Landmarks>>>,
}

/// How the shortest route reaches a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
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
        let ground = Ground { map, monitor, blocked: Default::default(), avoided: Vec::new() };
        if let Ok(landmarks) = self.with_marks(|marks| Landmarks::new(&ground, marks)) {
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
        let ground = ground(map, from, request, monitor);
        self.with_marks(|marks| {
            if monitor.is_recording() {
                frontier::record(&ground, marks, from.at, None).ok()?;
            }
            wave::flood(&ground, marks, from.at).ok()?;
            let reached = |star: StarIx| {
                let distance = marks.cost(Side::Start, star)?.distance();
                Some(Reached {
                    distance,
                    predecessor: ground.predecessor(marks, star).unwrap_or(star),
                })
            };
            let go_on = |star: StarIx| !star.0.is_multiple_of(4096) || !monitor.should_stop();
            map.star_indices().map(|star| go_on(star).then(|| reached(star))).collect()
        })
    }

    fn landmarks(&self, map: &StarMap) -> Option<Arc<Landmarks>> {
        lock(&self.landmarks).clone().filter(|landmarks| landmarks.are_for(map))
    }

    /// Lends out the marks. A search that finds them taken makes its own.
    fn with_marks<T>(&self, search: impl FnOnce(&mut Marks) -> T) -> T {
        let mut marks = std::mem::take(&mut *lock(&self.spare_marks));
        let result = search(&mut marks);
        *lock(&self.spare_marks) = marks;
        result
    }

    /// Carries a route on to `end`, and returns the distance added if there is a way.
    fn extend(
        &self,
        ground: &Ground,
        route: &mut Vec<StarIx>,
        end: StarIx,
    ) -> Result<Option<Milli>, Stopped> {
        let ends = [route[route.len() - 1], end];
        if ground.monitor.should_stop() {
            return Err(Stopped);
        }
        self.with_marks(|marks| {
            if ground.monitor.is_recording() {
                frontier::record(ground, marks, ends[0], Some(end))?;
            }
            match self.landmarks(ground.map) {
                Some(landmarks) => {
                    meeting::extend(ground, marks, ends, landmarks.bias(ends), route)
                }
                None => meeting::extend(ground, marks, ends, |_| 0, route),
            }
        })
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
        let ground = ground(map, from, request, monitor);
        let (mut route, mut total) = (vec![from.at], Milli::ZERO);
        for &end in request.via.iter().chain([&destination]) {
            match self.extend(&ground, &mut route, end) {
                Ok(Some(distance)) => total += distance,
                Ok(None) => return Answer::no_route(Obstacle::Unreachable),
                Err(Stopped) => return Answer::unknown(total),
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

fn ground<'a>(
    map: &'a StarMap,
    from: &Situation,
    request: &Request,
    monitor: &'a Monitor,
) -> Ground<'a> {
    // The highest first, so that the set grows only once.
    let blocked = from.blocked.iter().rev().map(|link| link.index()).collect();
    Ground { map, monitor, blocked, avoided: request.avoided(from.at).collect() }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
