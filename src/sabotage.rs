//! Playing the comet: which links to block, so as to hold a perfect donkey's score down.
//!
//! Comets that miss a run leave its score within his reach. So a better sabotage must hit every run
//! that scores as much as the best sabotage so far allows, and the search branches on the links of
//! one such run. It keeps every run that it meets, and asks Expedition only when they are all hit.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::map::{Goal, LinkIx, Milli, StarMap};
use crate::mission::{Challenge, Medal};
use crate::route::{Expedition, Monitor, Planner, Status};
use crate::rules::Plan;

/// The most comets that the player is given.
pub const MOST_COMETS: usize = 3;

/// Some comets, and the donkey's proven best against them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    /// The links that they block.
    pub links: Vec<LinkIx>,
    /// His best run and its score, unless he can no longer finish.
    pub reply: Option<(Plan, Milli)>,
}

impl Strike {
    /// Finds his reply to these comets. `None` if the monitor said to stop before it was proven.
    pub fn of(challenge: Challenge, links: &[LinkIx], monitor: &Monitor) -> Option<Self> {
        let mut start = challenge.start();
        start.blocked.extend(links);
        let answer = Expedition.plan(challenge.map, &start, &challenge.request(), monitor);
        let reply = answer.plan.map(|plan| (plan, answer.value));
        matches!(answer.status, Status::Optimal | Status::NoRoute)
            .then(|| Self { links: links.into(), reply })
    }

    /// His best score, unless he can no longer finish.
    pub fn value(&self) -> Option<Milli> {
        self.reply.as_ref().map(|&(_, score)| score)
    }
}

/// Whether one more comet may fall on a link: it is open, and closing it does not cut the map in two.
pub fn may_strike(map: &StarMap, comets: &[LinkIx], link: LinkIx) -> bool {
    let is_open = |link: &LinkIx| !map.blocked.contains(link) && !comets.contains(link);
    let mut parents: Vec<_> = (0..map.stars.len()).collect();
    let root = |parents: &mut [usize], mut star: usize| {
        while parents[star] != star {
            parents[star] = parents[parents[star]];
            star = parents[star];
        }
        star
    };
    for other in map.link_indices().filter(|other| *other != link && is_open(other)) {
        let [a, b] = map[other].ends.map(|end| root(&mut parents, end.index()));
        parents[a] = b;
    }
    let [a, b] = map[link].ends.map(|end| root(&mut parents, end.index()));
    is_open(&link) && a == b
}

/// The best sabotage of a mission, for each number of comets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sabotage {
    /// What his scores count.
    pub goal: Goal,
    /// The best with at most as many comets as its place in the list, using as few as it can.
    pub best: Vec<Strike>,
    /// If not, the monitor said to stop, and the last of `best` is only the best known.
    pub proven: bool,
}

impl Sabotage {
    /// Searches with up to this many comets. `None` if even his best with none was not proven.
    pub fn of(challenge: Challenge, comets: usize, monitor: &Monitor) -> Option<Self> {
        let (goal, best) = (challenge.mission.goal, Strike::of(challenge, &[], monitor)?);
        let mut sabotage = Self { goal, best: vec![best.clone()], proven: true };
        let mut search = Search { challenge, monitor, runs: Vec::new(), best: best.clone() };
        search.learn(best);
        while sabotage.proven && sabotage.best.len() <= comets {
            let left = sabotage.best.len();
            sabotage.proven = search.branch(&mut Vec::new(), BTreeSet::new(), left).is_some();
            sabotage.best.push(search.best.clone());
        }
        Some(sabotage)
    }

    /// The numbers of comets that make a puzzle: each does more harm than one fewer can.
    pub fn rounds(&self) -> Vec<usize> {
        let proven = self.best.len() - usize::from(!self.proven);
        (1..proven).filter(|&it| self.best[it].value() != self.best[it - 1].value()).collect()
    }

    /// The score that he must be held to for a medal, with so many comets. `None` is stopping him.
    ///
    /// Gold is the best sabotage, silver is two thirds of its harm, and bronze is a third. Where gold
    /// stops him, the others count from a score of nothing, or in a race from half as far again.
    pub fn target(&self, comets: usize, medal: Medal) -> Option<Milli> {
        let (free, gold) = (self.best[0].value()?, self.best[comets].value());
        let stopped = if self.goal == Goal::Arrive { Milli(free.0 * 3 / 2) } else { Milli::ZERO };
        let harm = (gold.unwrap_or(stopped) - free).0;
        let thirds = match medal {
            Medal::Bronze => 1,
            Medal::Silver => 2,
            Medal::Gold => return gold,
        };
        // In whole numbers, rounded towards gold.
        let part = (harm.abs() * thirds + 2999) / 3000 * 1000;
        Some(free + Milli(part.min(harm.abs()) * harm.signum()))
    }

    /// The medal for holding him to a score with so many comets.
    pub fn medal(&self, comets: usize, score: Option<Milli>) -> Option<Medal> {
        let earned = |&medal: &Medal| {
            merit(self.goal, score) <= merit(self.goal, self.target(comets, medal))
        };
        [Medal::Gold, Medal::Silver, Medal::Bronze].into_iter().find(earned)
    }
}

/// A score as he sees it: more is better, and not finishing is the worst.
fn merit(goal: Goal, score: Option<Milli>) -> Option<Milli> {
    score.map(|score| if goal == Goal::Arrive { -score } else { score })
}

struct Search<'a> {
    challenge: Challenge<'a>,
    monitor: &'a Monitor,
    /// The links of each run that is known, and its merit.
    runs: Vec<(Vec<LinkIx>, Option<Milli>)>,
    best: Strike,
}

impl Search<'_> {
    fn merit(&self, strike: &Strike) -> Option<Milli> {
        merit(self.challenge.mission.goal, strike.value())
    }

    fn learn(&mut self, strike: Strike) {
        if let Some((plan, _)) = &strike.reply {
            let hops = plan.stops.windows(2).filter(|pair| !pair[0].jump);
            let links =
                hops.filter_map(|it| self.challenge.map.link_between(it[0].star, it[1].star));
            self.runs.push((links.collect(), self.merit(&strike)));
        }
        if self.merit(&strike) < self.merit(&self.best) {
            self.best = strike;
        }
    }

    /// The links that may be hit of the known run with the fewest, among those that must be hit.
    fn targets(&self, comets: &[LinkIx], spared: &BTreeSet<LinkIx>) -> Option<Vec<LinkIx>> {
        let best = self.merit(&self.best);
        let stands = |links: &[LinkIx]| !comets.iter().any(|comet| links.contains(comet));
        let runs = self.runs.iter().filter(|(links, merit)| *merit >= best && stands(links));
        let open = runs.map(|(links, _)| links.iter().copied().filter(|it| !spared.contains(it)));
        open.min_by_key(|links| links.clone().count()).map(Iterator::collect)
    }

    /// Tries these comets with up to `left` more, none on a spared link. `None` if it was stopped.
    fn branch(
        &mut self,
        comets: &mut Vec<LinkIx>,
        mut spared: BTreeSet<LinkIx>,
        left: usize,
    ) -> Option<()> {
        if self.monitor.should_stop() {
            return None;
        } else if self.best.reply.is_some() && self.targets(comets, &spared).is_none() {
            self.learn(Strike::of(self.challenge, comets, self.monitor)?);
        }
        if left == 0 || self.best.reply.is_none() {
            return Some(());
        }
        for link in self.targets(comets, &spared).unwrap_or_default() {
            if may_strike(self.challenge.map, comets, link) {
                comets.push(link);
                self.branch(comets, spared.clone(), left - 1)?;
                comets.pop();
            }
            // Every set with this link has now been tried.
            spared.insert(link);
        }
        Some(())
    }
}
