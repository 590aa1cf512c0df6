//! Tries every route of so many hops, in a fixed order, and keeps the first of the best.
//!
//! A route carries each donkey that some way of acting along it leaves, but for those that another
//! covers: one with the same health and age, and no less of anything else.

use super::Outfitted;
use super::outfit::whole;
use crate::map::{Micro, Milli, StarIx, Terms};
use crate::rules::{Donkey, Offer, OpenActions, Plan, Step};

/// At the horizon, this much energy is taken to be worth one stardust.
const ENERGY_FOR_STARDUST: u32 = 3;

/// A sky, laid out for searching.
pub(super) struct Lookahead<'a> {
    sky: &'a Outfitted,
    stars: Vec<Node>,
    exits: u64,
}

struct Node {
    /// Each hop with its distance and terms, and each jump with none.
    ways: Vec<(StarIx, Option<(Milli, Terms)>)>,
    next: u64,
    arriving: Terms,
    offers: Vec<Offer>,
    /// The most stardust that acting here and leaving can add, with arriving.
    gain: u32,
}

/// A donkey, and the place in the trail of his last step.
type Label = (Donkey, Option<usize>);

#[derive(Default)]
struct Search {
    trail: Vec<(Step, Option<usize>)>,
    /// Stardust, with energy at the horizon; then coins; then grass.
    worth: Option<(u32, u16, Micro)>,
    steps: Vec<Step>,
    is_whole: bool,
}

fn bit(star: StarIx) -> u64 {
    1 << star.index()
}

fn members(set: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl<'a> Lookahead<'a> {
    pub fn new(sky: &'a Outfitted, exits: &[StarIx]) -> Self {
        let (map, mut now) = (&sky.map, sky.challenge().start());
        let gain = |terms: &Terms| u32::from(whole(terms.effect.get(sky.score_stock())));
        let node = |star: StarIx| {
            (now.at, now.open) = (star, OpenActions::Jump);
            let hops =
                map.neighbours(star).iter().filter(|it| now.open_link(map, star, it.star).is_ok());
            let terms = |link| now.crossing(map, link).unwrap_or_default();
            let mut ways: Vec<_> =
                hops.map(|it| (it.star, Some((it.distance, terms(it.link))))).collect();
            let all = || map.star_indices().collect();
            let landings = map[star]
                .hypergiant
                .then(|| map[star].jumps_to.as_deref().map_or_else(all, <[_]>::to_vec));
            let may_land = |to: &StarIx| {
                !(map.rules.jumps_leave_galaxy && map[star].shares_galaxy_with(&map[*to]))
            };
            ways.extend(landings.into_iter().flatten().filter(may_land).map(|to| (to, None)));
            let open = OpenActions::on_arrival(map, star);
            let offers: Vec<_> = map.offers(star).filter(|it| open.allows(it.step)).collect();
            let arriving = now.arriving(map, star).unwrap_or_default();
            let leaving = ways.iter().filter_map(|way| Some(gain(&way.1?.1))).max().unwrap_or(0);
            let gain =
                leaving + gain(&arriving) + offers.iter().map(|it| gain(&it.terms)).sum::<u32>();
            Node {
                next: ways.iter().fold(0, |set, way| set | bit(way.0)),
                ways,
                arriving,
                offers,
                gain,
            }
        };
        let exits = exits.iter().fold(0, |set, &exit| set | bit(exit));
        Self { sky, stars: map.star_indices().map(node).collect(), exits }
    }

    /// A flight that at each stop does what looks best within so many hops, or with no limit is
    /// the best there is. It stays at the start if it sees no way out.
    pub fn flight(&self, hops: Option<u8>) -> Plan {
        let (map, mut now) = (&self.sky.map, self.sky.challenge().start());
        let mut plan = Plan::through([now.at]);
        loop {
            let mut search = Search { is_whole: hops.is_none(), ..Search::default() };
            let seen = now.visited.iter().fold(0, |set, &star| set | bit(star));
            // Curses and a twist can leave him nothing to start with.
            let labels = Vec::from_iter(self.alive(now.donkey).map(|donkey| (donkey, None)));
            self.visit(&mut search, now.at, seen, labels, hops.unwrap_or(u8::MAX));
            let leaves = search.steps.iter().position(|step| step.destination().is_some());
            let last = leaves.filter(|_| hops.is_some());
            for &step in search.steps.iter().take(last.map_or(usize::MAX, |at| at + 1)) {
                now.take(map, step).expect("the search keeps the rules");
                plan.push(step);
            }
            if last.is_none() {
                return plan;
            }
        }
    }

    fn visit(&self, search: &mut Search, at: StarIx, seen: u64, mut labels: Vec<Label>, hops: u8) {
        let (star, ahead) = (&self.stars[at.index()], self.within_reach(at, seen));
        if (ahead | bit(at)) & self.exits == 0 {
            return;
        }
        if let Some((best, ..)) = search.worth.filter(|_| search.is_whole) {
            let gain: u32 = members(ahead | bit(at)).map(|it| self.stars[it].gain).sum();
            labels.retain(|it| {
                (u32::from(self.sky.stardust(&it.0)) + gain) * ENERGY_FOR_STARDUST >= best
            });
        }
        let has_left_start = seen != bit(at);
        for offer in star.offers.iter().filter(|_| has_left_start) {
            for place in 0..labels.len() {
                if let Some(after) = self.acted(labels[place].0, offer) {
                    labels.push(search.step(after, offer.step, labels[place].1));
                }
            }
        }
        keep_uncovered(&mut labels);
        if hops == 0 || bit(at) & self.exits != 0 {
            return labels.iter().for_each(|label| self.judge(search, at, seen, label));
        }
        for way in star.ways.iter().filter(|way| seen & bit(way.0) == 0) {
            let (kept, step) = (
                search.trail.len(),
                way.1.as_ref().map_or(Step::Jump(way.0), |_| Step::Hop(way.0)),
            );
            let go = |label: &Label| Some(search.step(self.moved(label.0, way)?, step, label.1));
            let arrived: Vec<_> = labels.iter().filter_map(go).collect();
            if !arrived.is_empty() {
                self.visit(search, way.0, seen | bit(way.0), arrived, hops - 1);
            }
            search.trail.truncate(kept);
        }
    }

    fn judge(&self, search: &mut Search, at: StarIx, seen: u64, &(donkey, last): &Label) {
        let hope = if bit(at) & self.exits == 0 { whole(donkey.energy).into() } else { 0 };
        let stardust = u32::from(self.sky.stardust(&donkey)) * ENERGY_FOR_STARDUST;
        let worth = Some((stardust + hope, self.sky.coins(&donkey), donkey.grass));
        if worth > search.worth && self.gets_out(at, seen, donkey) {
            let places = std::iter::successors(last, |&place| search.trail[place].1);
            (search.worth, search.steps) = (worth, places.map(|it| search.trail[it].0).collect());
            search.steps.reverse();
        }
    }

    /// Whether he can still reach an exit with no more actions. No pilot flies where he cannot.
    fn gets_out(&self, at: StarIx, seen: u64, donkey: Donkey) -> bool {
        let mut ways = self.stars[at.index()].ways.iter().filter(|way| seen & bit(way.0) == 0);
        bit(at) & self.exits != 0
            || self.within_reach(at, seen) & self.exits != 0
                && ways.any(|way| {
                    self.moved(donkey, way)
                        .is_some_and(|it| self.gets_out(way.0, seen | bit(way.0), it))
                })
    }

    fn within_reach(&self, at: StarIx, seen: u64) -> u64 {
        let (mut reached, mut edge) = (0, bit(at));
        while edge != 0 {
            edge = members(edge).fold(0, |set, it| set | self.stars[it].next) & !(seen | reached);
            reached |= edge;
        }
        reached
    }

    fn moved(
        &self,
        donkey: Donkey,
        (to, hop): &(StarIx, Option<(Milli, Terms)>),
    ) -> Option<Donkey> {
        let map = &self.sky.map;
        let crossed = match hop {
            Some((distance, terms)) => donkey.crossed(map, *distance, terms)?,
            None => donkey.jumped(&map.rules),
        };
        let admitted = self.alive(crossed)?.dealt(map, &self.stars[to.index()].arriving)?;
        self.alive(admitted.acted_unasked(map, *to).0)
    }

    fn acted(&self, donkey: Donkey, offer: &Offer) -> Option<Donkey> {
        self.alive(donkey.meets(&offer.terms).then(|| donkey.acted(&self.sky.map, offer).ok())??)
    }

    fn alive(&self, donkey: Donkey) -> Option<Donkey> {
        donkey.is_alive(&self.sky.map).then_some(donkey)
    }
}

impl Search {
    fn step(&mut self, donkey: Donkey, step: Step, before: Option<usize>) -> Label {
        self.trail.push((step, before));
        (donkey, Some(self.trail.len() - 1))
    }
}

fn keep_uncovered(labels: &mut Vec<Label>) {
    let covers = |a: &Donkey, b: &Donkey| {
        (a.health, a.age) == (b.health, b.age)
            && a.energy >= b.energy
            && a.grass >= b.grass
            && a.counters.covers(b.counters)
    };
    let mut kept = 0;
    for next in 0..labels.len() {
        let (label, later) = (labels[next], &labels[next + 1..]);
        let is_bettered = later.iter().any(|it| covers(&it.0, &label.0) && it.0 != label.0);
        if !is_bettered && !labels[..kept].iter().any(|it| covers(&it.0, &label.0)) {
            labels[kept] = label;
            kept += 1;
        }
    }
    labels.truncate(kept);
}
