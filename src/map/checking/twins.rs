//! Warns of different stars that are hard to tell apart.

use std::hash::Hash;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Checker;
use crate::map::findings::Findings;
use crate::map::problem::shortened;

impl Checker {
    pub(super) fn warn_of_twins(&self, findings: &mut Findings) {
        let (stars, origins) = (&self.parts.stars, &self.origins);
        let label = |star: usize| shortened(&stars[star].label);
        let id = |star: usize| shortened(&stars[star].id);
        for (first, second) in twins(stars.iter().map(|star| star.position.map(f64::to_bits))) {
            if origins[first].has_position() && origins[second].has_position() {
                findings.warn("same-position", origins[second].at, |say| {
                    say.with("first", label(first)).with("second", label(second))
                });
            }
        }
        for (first, second) in twins(stars.iter().map(|star| star.label.as_str())) {
            findings.warn("same-label", origins[second].at, |say| {
                say.with("label", label(first)).with("first", id(first)).with("second", id(second))
            });
        }
    }
}

/// For each key that has come before, the index of its first time and its own.
fn twins(keys: impl ExactSizeIterator<Item: Eq + Hash>) -> impl Iterator<Item = (usize, usize)> {
    let mut seen = FxHashMap::with_capacity_and_hasher(keys.len(), FxBuildHasher);
    let firsts =
        keys.enumerate().map(move |(index, key)| (*seen.entry(key).or_insert(index), index));
    firsts.filter(|(first, index)| first != index)
}
