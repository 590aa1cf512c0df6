//! The stars that the donkey could still get to.

use fixedbitset::FixedBitSet;

use crate::map::{Micro, StarIx, StarMap, Stock};
use crate::rules::{Offer, Situation, Step};

/// A donkey with more ways to try than this has plenty left, and only the links limit him.
const MOST_STEPS: usize = 8000;
const DEEPEST: usize = 150;

/// Every star that he might reach alive. One that is left out is certainly beyond him.
pub(crate) fn reachable(map: &StarMap, from: &Situation) -> FixedBitSet {
    let linked = linked(map, from);
    let mut reached = FixedBitSet::with_capacity(map.stars.len());
    reached.insert(from.at.index());
    let unreached = linked.count_ones(..) - 1;
    let mut walk = Walk { map, now: from.clone(), reached, unreached, steps: 0 };
    if walk.tries_every_way(0) { walk.reached } else { linked }
}

fn ways(map: &StarMap, now: &Situation, from: StarIx) -> Vec<Step> {
    let open = map
        .neighbours(from)
        .iter()
        .filter(|next| !now.blocked.contains(&next.link) && map.runs_from(next.link, from));
    let hops = open.filter(|next| map.mission.is_none() || !now.visited.contains(&next.star));
    let targets = match &map[from].jumps_to {
        _ if !map[from].hypergiant => Vec::new(),
        Some(targets) => targets.to_vec(),
        None => map.star_indices().collect(),
    };
    let jumps = targets.into_iter().filter(|star| !now.visited.contains(star));
    hops.map(|next| Step::Hop(next.star)).chain(jumps.map(Step::Jump)).collect()
}

/// What a donkey who never tired could reach.
fn linked(map: &StarMap, now: &Situation) -> FixedBitSet {
    let (mut linked, mut open) = (FixedBitSet::with_capacity(map.stars.len()), vec![now.at]);
    while let Some(star) = open.pop() {
        if !linked.put(star.index()) {
            open.extend(ways(map, now, star).into_iter().filter_map(Step::destination));
        }
    }
    linked
}

/// Research that only tires him takes him no farther. Harm may make him hungry.
fn may_help(offer: &Offer) -> bool {
    let [health, age] = [Stock::Health, Stock::Age].map(|stock| offer.terms.effect.get(stock));
    offer.step != Step::Research || health != Micro::ZERO || age != Micro::ZERO
}

struct Walk<'a> {
    map: &'a StarMap,
    now: Situation,
    reached: FixedBitSet,
    unreached: usize,
    steps: usize,
}

impl Walk<'_> {
    /// False if it stopped early: at its limits, or with nothing left to find.
    fn tries_every_way(&mut self, depth: usize) -> bool {
        let (map, Situation { donkey, at, open, .. }) = (self.map, &self.now);
        let before = (*donkey, *at, *open);
        let actions = map.offers(before.1).filter(may_help).map(|offer| offer.step);
        for step in actions.chain(ways(map, &self.now, before.1)) {
            self.steps += 1;
            if self.steps > MOST_STEPS || depth > DEEPEST || self.unreached == 0 {
                return false;
            }
            let outcome = self.now.outcome(map, step).ok();
            let Some(outcome) = outcome.filter(|it| it.donkey.is_alive(map)) else { continue };
            let entered = outcome.arrives.filter(|star| !self.now.visited.contains(star));
            self.now.apply(&outcome);
            self.unreached -= usize::from(!self.reached.put(self.now.at.index()));
            if !self.tries_every_way(depth + 1) {
                return false;
            }
            (self.now.donkey, self.now.at, self.now.open) = before;
            if let Some(star) = entered {
                self.now.visited.remove(&star);
            }
        }
        true
    }
}
