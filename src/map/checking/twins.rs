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
        let positions = stars.iter().map(|star| star.position.map(f64::to_bits));
        each_repeat(positions, |first, second| {
            let are_joined = self.parts.rules.joins_twins
                && stars[first].constellation != stars[second].constellation;
            if origins[first].has_position() && origins[second].has_position() && !are_joined {
                findings.warn("same-position", origins[second].at, |say| {
                    say.with("first", label(first)).with("second", label(second))
                });
            }
        });
        each_repeat(stars.iter().map(|star| star.label.as_str()), |first, second| {
            findings.warn("same-label", origins[second].at, |say| {
                say.with("label", label(first)).with("first", id(first)).with("second", id(second))
            });
        });
    }
}

/// Reports each key that has come before, as the index of its first time and its own.
fn each_repeat(
    keys: impl ExactSizeIterator<Item: Eq + Hash>,
    mut report: impl FnMut(usize, usize),
) {
    let mut seen = FxHashMap::with_capacity_and_hasher(keys.len(), FxBuildHasher);
    for (index, key) in keys.enumerate() {
        let first = *seen.entry(key).or_insert(index);
        if first != index {
            report(first, index);
        }
    }
}
