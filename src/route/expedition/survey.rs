//! What is left of a small map: which places are still in reach, and what each way on promises.
//!
//! A group of linked places with no hypergiant can be entered but never left. So only one such
//! group counts towards a bound, and once inside it nothing else does.

use smallvec::SmallVec;

use super::arena::Arena;
use super::limits::Ahead;
use super::moves::Leg;
use super::prices::{NEVER, Prices};
use super::search::Search;
use crate::route::basics::{larger, members};

/// A set of places is one word.
pub const MOST_PLACES: usize = u64::BITS as usize;

/// A way on from a place, and what lies ahead of it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub leg: Leg,
    pub place: u32,
    /// The priced worth of all that is ahead of a donkey who is about to take it.
    pub before: f64,
    /// What is ahead of one who has taken it and acted.
    pub after: Ahead,
}

pub type Branches = SmallVec<[Branch; 8]>;

/// Links and jumps as sets.
pub struct Surveyor {
    neighbours: Vec<u64>,
    /// The neighbours that a link runs to.
    onward: Vec<u64>,
    landings: Vec<u64>,
    jumpers: u64,
    waypoints: u64,
}

impl Surveyor {
    pub fn new(arena: &Arena) -> Self {
        let places = || 0..arena.places.len() as u32;
        let linked = |place, either_way: bool| {
            let hops = arena.hops[arena.hops_from(place)].iter();
            set_of(hops.filter(|hop| either_way || hop.is_open).map(|hop| hop.to))
        };
        let landings = |place| {
            let allowed = set_of(arena.others().filter(|&to| arena.may_land(place, to)));
            allowed & arena.jump_list(place).map_or(u64::MAX, set_of)
        };
        Self {
            neighbours: places().map(|place| linked(place, true)).collect(),
            onward: places().map(|place| linked(place, false)).collect(),
            landings: places().map(|p| if arena[p].jumps { landings(p) } else { 0 }).collect(),
            jumpers: set_of(places().filter(|&place| arena[place].jumps)),
            waypoints: set_of(arena.waypoints.iter().copied()),
        }
    }

    /// Lists the branches, best first. Returns the places still in reach and what they could add.
    /// There is no branch if a waypoint is out of reach.
    pub fn survey(
        &self,
        search: &Search,
        prices: &Prices,
        at: u32,
        free: u64,
        branches: &mut Branches,
    ) -> (u64, Ahead) {
        let Search { arena, limits, .. } = search;
        let landings = self.landings[at as usize] & free;
        let near = spread(&self.onward, self.onward[at as usize] & free, free);
        let may_jump = landings != 0 || near & self.jumpers != 0;
        let mut unsorted = if may_jump { free } else { near };

        // For each place, what a bound gains when he stands there instead of it choosing freely.
        let mut standing = [0.0; MOST_PLACES];
        let mut groups = SmallVec::<[(u64, Ahead); 8]>::new();
        let (mut open, mut closed, mut reach) = (Ahead::default(), Ahead::default(), 0);
        while unsorted != 0 {
            let group = spread(&self.neighbours, 1 << unsorted.trailing_zeros(), unsorted);
            unsorted &= !group;
            let mut sum = Ahead { jumps: (group & self.jumpers).count_ones(), ..Ahead::default() };
            if sum.jumps == 0 && arena.destination.is_some_and(|end| !has(group, end)) {
                continue;
            }
            for place in members(group) {
                let passage = prices.passage(arena, place, may_jump, |to| has(group, to));
                standing[place as usize] = passage.out.share - passage.share;
                sum.priced += passage.share;
                sum.gains += limits.gains[place as usize];
            }
            if sum.jumps > 0 {
                open = open + sum;
            } else {
                closed.priced = larger(closed.priced, sum.priced);
                closed.gains = closed.gains.max(sum.gains);
            }
            reach |= group;
            groups.push((group, sum));
        }

        let waypoints = (free & self.waypoints).count_ones();
        if free & self.waypoints & !reach != 0 {
            return (reach, Ahead { priced: NEVER, waypoints, ..Ahead::default() });
        }
        let hops = arena.hops_from(at).filter(|&index| arena.hops[index].is_open);
        let hops = hops.map(|index| (Leg(index as u32), arena.hops[index].to));
        let mut most = Ahead { priced: NEVER, waypoints, ..open + closed };
        most.jumps += u32::from(landings != 0);
        for (leg, place) in hops.chain(members(landings).map(|place| (Leg::JUMP, place))) {
            let Some(&(_, own)) = groups.iter().find(|(group, _)| has(*group, place)) else {
                continue;
            };
            let Some(waypoints) = arena[place].admits(waypoints) else { continue };
            let mut after = Ahead { waypoints, ..if own.jumps > 0 { open + closed } else { own } };
            after.priced += standing[place as usize];
            after.gains -= limits.gains[place as usize];
            let before = after.priced + prices.entry(arena, leg, place);
            most.priced = larger(most.priced, before);
            branches.push(Branch { leg, place, before, after });
        }
        branches.sort_unstable_by(|a, b| b.before.total_cmp(&a.before));
        (reach, most)
    }
}

/// Every place `within` a set that some links lead to from some of them.
#[inline]
fn spread(links: &[u64], seeds: u64, within: u64) -> u64 {
    let (mut found, mut fresh) = (seeds, seeds);
    while fresh != 0 {
        let linked = members(fresh).fold(0, |all, place| all | links[place as usize]);
        fresh = linked & within & !found;
        found |= fresh;
    }
    found
}

pub fn set_of(places: impl Iterator<Item = u32>) -> u64 {
    places.fold(0, |set, place| set | 1 << place)
}

#[inline]
pub fn has(set: u64, place: u32) -> bool {
    set >> place & 1 == 1
}
