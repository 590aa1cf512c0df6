//! The "electric current" method: probes spread in waves, and boost only when they stall.

use fastrand::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Chart;
use super::flood::Stop;
use super::jump::{Jump, Spent};
use super::tree::Slot;
use super::unsettled::Unsettled;
use crate::crossing::geometry::{Bounds, squared_distance};
use crate::crossing::ship::{Fuel, Physics};
use crate::crossing::{Kind, Route, Ship};
use crate::route::Monitor;

/// A probe that has been sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    /// The star that sent it.
    pub from: u32,
    /// The star that holds it.
    pub to: u32,
}

/// One wave of probes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wave {
    /// The level's boost, or [`Kind::Plain`].
    pub kind: Kind,
    /// Whether the level is on fumes.
    pub on_fumes: bool,
    /// Empty where the probes have stalled.
    pub probes: Vec<Probe>,
}

/// One try of the probes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Swarm {
    /// Every wave, in order.
    pub waves: Vec<Wave>,
    /// The way that the probe at the destination came.
    pub route: Option<Route>,
}

struct Holder {
    slot: Slot,
    fuel: Fuel,
    spent: Spent,
    /// The holder that sent the probe, and how.
    sent_by: Option<(u32, Kind)>,
}

impl Chart<'_> {
    /// The best of several tries, or of those finished when it is time to stop.
    pub fn probe(
        &self,
        ship: &Ship,
        ends: [usize; 2],
        (tries, seed): (u32, u64),
        monitor: &Monitor,
    ) -> Swarm {
        let ends = ends.map(|star| self.tree.slot_of(star));
        let stop = self.stop(monitor);
        let swarms = (0..tries).into_par_iter().map(|attempt| {
            let seed = xxhash_rust::xxh3::xxh3_64_with_seed(&attempt.to_le_bytes(), seed);
            (!stop()).then(|| self.swarm(ship, ends, Rng::with_seed(seed), &stop))
        });
        let best = swarms.while_some().min_by(|a, b| match (&a.route, &b.route) {
            (Some(a), Some(b)) => a.totals.order(&b.totals),
            (a, b) => b.is_some().cmp(&a.is_some()),
        });
        best.unwrap_or_default()
    }

    fn swarm(&self, ship: &Ship, ends: [Slot; 2], mut rng: Rng, stop: Stop) -> Swarm {
        let (tree, [start, destination]) = (&self.tree, ends);
        let physics = Physics::of(ship);
        let jumps = Jump::all(&physics, ship.stock);
        let levels: Vec<_> = jumps.chunk_by(|a, b| a.cost == b.cost).collect();
        // A star that has sent at a level has nothing more to send at it, for no star empties.
        let mut have_sent = vec![0; levels.len()];
        let mut empty = Unsettled::new(tree);
        empty.sweep(&tree.reach(Bounds::point(tree[start].position), 0.0), |slot, _| slot == start);
        let first =
            Holder { slot: start, fuel: physics.start, spent: Spent::default(), sent_by: None };
        let mut holders = vec![first];
        let mut arrived = (start == destination).then_some(0);
        let (mut waves, mut level) = (Vec::new(), 0);
        while arrived.is_none() && level < levels.len() && !stop() {
            let mut senders: Vec<_> = (have_sent[level]..holders.len()).collect();
            have_sent[level] = holders.len();
            // The order of the catalogue must not change what a seed gives.
            senders.sort_by_cached_key(|&it| tree[holders[it].slot].position.map(f64::to_bits));
            rng.shuffle(&mut senders);
            let mut probes = Vec::new();
            for sender in senders {
                let Holder { slot, fuel, spent, .. } = holders[sender];
                let from = &tree[slot];
                for jump in levels[level].iter().filter(|jump| from.site.allows(jump.kind)) {
                    let spent = spent.plus(jump.cost);
                    if !spent.is_within(ship.stock) {
                        continue;
                    }
                    let sent_by = Some((sender as u32, jump.kind));
                    let reach = tree.reach(Bounds::point(from.position), jump.reach);
                    empty.sweep(&reach, |slot, to| {
                        let squared = squared_distance(from.position, to.position);
                        let arrive = || physics.arrive(fuel, jump.kind, squared.sqrt(), to.site);
                        let Some(fuel) = jump.reaches(squared).then(arrive).flatten() else {
                            return false;
                        };
                        arrived = arrived.or((slot == destination).then_some(holders.len()));
                        holders.push(Holder { slot, fuel, spent, sent_by });
                        probes.push(Probe { from: from.star, to: to.star });
                        true
                    });
                }
            }
            let Jump { kind, on_fumes, .. } = levels[level][0];
            level = if probes.is_empty() { level + 1 } else { 0 };
            waves.push(Wave { kind, on_fumes, probes });
        }
        let route = arrived.map(|mut holder| {
            let mut hops = Vec::new();
            while let Some((sender, kind)) = holders[holder].sent_by {
                hops.push((tree[holders[holder].slot].star as usize, kind));
                holder = sender as usize;
            }
            hops.push((tree[start].star as usize, Kind::Start));
            hops.reverse();
            Route::flown(self.stars, ship, &hops)
        });
        Swarm { waves, route }
    }
}
