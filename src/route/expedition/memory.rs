//! Labels from which every plan has been searched, in a table of bounded size.

use rustc_hash::FxHashMap;

use super::arena::Arena;
use super::moves::Label;

/// The table starts again when it holds this many labels: about 70 MB.
const MOST_LABELS: usize = 900_000;
/// Older labels of a spot are not worth the time that it takes to look at them.
const MOST_COMPARED: usize = 64;

/// Where a label stands. Labels of one spot may cover each other whatever their health.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spot {
    pub free: u64,
    pub at: u32,
    /// The labels' own health, or 0 for labels that were never refused a meal.
    pub health: u32,
}

#[derive(Default)]
pub struct Memory {
    /// The newest of each spot's chain of labels.
    newest: FxHashMap<Spot, u32>,
    labels: Vec<(Label, u32)>,
}

impl Memory {
    pub fn covers(&self, arena: &Arena, spot: Spot, label: &Label) -> bool {
        let Some(&newest) = self.newest.get(&spot) else { return false };
        let link = |index: u32| self.labels.get(index as usize);
        let chain = std::iter::successors(link(newest), |(_, older)| link(*older));
        chain.take(MOST_COMPARED).any(|(other, _)| arena.covers(other, label, true))
    }

    pub fn add(&mut self, spot: Spot, label: Label) {
        if self.labels.len() == MOST_LABELS {
            self.labels.clear();
            self.newest.clear();
        }
        let older = self.newest.insert(spot, self.labels.len() as u32);
        self.labels.push((label, older.unwrap_or(u32::MAX)));
    }
}
