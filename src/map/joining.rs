//! Links the stars of different constellations that lie at one position, if the rules say so.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::{Link, MapParts, Milli, StarIx};

/// More stars than this at one position are each joined to only so many.
const MOST_TWINS: usize = 16;

/// What joining has changed, so that other rules can take it back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Joins {
    /// How many links were added, at the end of the list.
    links: usize,
    /// The stars that were not shared before.
    ringed: Vec<StarIx>,
}

impl Joins {
    pub fn make(parts: &mut MapParts) -> Self {
        let mut joins = Self::default();
        if !parts.rules.joins_twins {
            return joins;
        }
        let pair = |[a, b]: [StarIx; 2]| [a.min(b), a.max(b)];
        let linked: FxHashSet<_> = parts.links.iter().map(|link| pair(link.ends)).collect();
        let mut earlier = FxHashMap::<_, Vec<StarIx>>::default();
        for star in (0..parts.stars.len() as u32).map(StarIx) {
            let here =
                earlier.entry(parts.stars[star.index()].position.map(f64::to_bits)).or_default();
            for &twin in here.iter().take(MOST_TWINS) {
                let ends = [twin, star];
                let [first, second] = ends.map(|end| parts.stars[end.index()].constellation);
                if first == second {
                    continue;
                }
                let ring =
                    |end: &StarIx| !std::mem::replace(&mut parts.stars[end.index()].shared, true);
                joins.ringed.extend(ends.into_iter().filter(ring));
                if !linked.contains(&ends) {
                    parts.links.push(Link { ends, distance: Milli::ZERO });
                    joins.links += 1;
                }
            }
            here.push(star);
        }
        joins
    }

    pub fn undo(self, parts: &mut MapParts) {
        parts.links.truncate(parts.links.len() - self.links);
        self.ringed.iter().for_each(|star| parts.stars[star.index()].shared = false);
    }
}
