//! A map and what is closed on it, as every search sees it.

use fixedbitset::FixedBitSet;

use crate::map::{Milli, Neighbour, StarIx, StarMap};
use crate::route::{Monitor, Request};
use crate::rules::Situation;

pub struct Ground<'a> {
    pub map: &'a StarMap,
    pub monitor: &'a Monitor,
    pub avoided: Vec<StarIx>,
    /// Empty when nothing is blocked.
    blocked: FixedBitSet,
}

impl<'a> Ground<'a> {
    pub fn all_open(map: &'a StarMap, monitor: &'a Monitor) -> Self {
        Self { map, monitor, avoided: Vec::new(), blocked: FixedBitSet::new() }
    }

    pub fn new(
        map: &'a StarMap,
        from: &Situation,
        request: &Request,
        monitor: &'a Monitor,
    ) -> Self {
        let links = if from.blocked.is_empty() { 0 } else { map.links.len() };
        let mut blocked = FixedBitSet::with_capacity(links);
        blocked.extend(from.blocked.iter().map(|link| link.index()));
        Self { map, monitor, avoided: request.avoided(from.at).collect(), blocked }
    }

    #[inline]
    pub fn is_open(&self, next: &Neighbour) -> bool {
        !self.blocked.contains(next.link.index())
    }

    /// The median length of a few links.
    pub fn typical_distance(&self) -> Milli {
        let links = &self.map.links;
        let sample = |index: usize| links.get(index * links.len() / 9).map(|link| link.distance);
        std::array::from_fn::<_, 9, _>(sample).select_nth_unstable(4).1.unwrap_or_default()
    }
}
