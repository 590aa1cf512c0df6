//! A map and what is closed on it, as every search sees it.

use fixedbitset::FixedBitSet;

use crate::map::{Milli, Neighbour, StarIx, StarMap};
use crate::route::{Monitor, Request};
use crate::rules::Situation;

pub struct Ground<'a> {
    pub map: &'a StarMap,
    pub monitor: &'a Monitor,
    pub avoided: Vec<StarIx>,
    /// The links that are blocked or run one way. It is empty when there are none.
    restricted: FixedBitSet,
    blocked: FixedBitSet,
}

impl<'a> Ground<'a> {
    pub fn all_open(map: &'a StarMap, monitor: &'a Monitor) -> Self {
        let [restricted, blocked] = [(); 2].map(|()| FixedBitSet::new());
        Self { map, monitor, avoided: Vec::new(), restricted, blocked }
    }

    pub fn new(
        map: &'a StarMap,
        from: &Situation,
        request: &Request,
        monitor: &'a Monitor,
    ) -> Self {
        let blocked: FixedBitSet = from.blocked.iter().rev().map(|link| link.index()).collect();
        let mut restricted = blocked.clone();
        restricted.extend(map.one_way.iter().rev().map(|link| link.index()));
        Self { map, monitor, avoided: request.avoided(from.at).collect(), restricted, blocked }
    }

    /// Whether a route may go to a neighbour or, looking `backwards`, come from it.
    #[inline]
    pub fn is_open(&self, next: &Neighbour, backwards: bool) -> bool {
        !self.restricted.contains(next.link.index())
            || !self.blocked.contains(next.link.index())
                && (self.map[next.link].ends[0] == next.star) == backwards
    }

    /// The median length of a few links.
    pub fn typical_distance(&self) -> Milli {
        let links = &self.map.links;
        let sample = |index: usize| links.get(index * links.len() / 9).map(|link| link.distance);
        std::array::from_fn::<_, 9, _>(sample).select_nth_unstable(4).1.unwrap_or_default()
    }
}
