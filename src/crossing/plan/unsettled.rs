//! The stars that a search still cares about. A subtree with none left costs nothing to pass.

use super::tree::{Node, Point, Reach, Slot, Tree};
use crate::route::basics::members;

pub struct Unsettled<'a> {
    tree: &'a Tree,
    /// For each node, the round in which it last changed and the bits of what is settled in it.
    settled: Vec<(u32, u32)>,
    round: u32,
}

impl<'a> Unsettled<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self { tree, settled: vec![(0, 0); tree.node_count as usize], round: 0 }
    }

    /// Brings every star back.
    pub fn reopen(&mut self) {
        self.round += 1;
    }

    /// Offers each star that may be within reach, and strikes it off if `settle` says so.
    #[inline]
    pub fn sweep(&mut self, reach: &Reach, settle: impl FnMut(Slot, &Point) -> bool) {
        self.sweep_some(reach, false, settle);
    }

    /// The same, among only the stars that supercharge if so asked.
    #[inline]
    pub fn sweep_some(
        &mut self,
        reach: &Reach,
        only_chargers: bool,
        mut settle: impl FnMut(Slot, &Point) -> bool,
    ) {
        let Tree { root, first_charger, .. } = self.tree;
        if !only_chargers || *first_charger == 0 {
            self.enter(root, reach, &mut settle);
        } else {
            for child in root.children.iter().filter(|child| child.first >= *first_charger) {
                self.enter(child, reach, &mut settle);
            }
        }
    }

    /// Returns whether the whole node is settled.
    fn enter(
        &mut self,
        node: &Node,
        reach: &Reach,
        settle: &mut impl FnMut(Slot, &Point) -> bool,
    ) -> bool {
        let (round, settled) = self.settled[node.id as usize];
        let mut settled = if round == self.round { settled } else { 0 };
        let near = members(node.near(reach) & !settled);
        if node.children.is_empty() {
            for bit in near {
                settled |= u32::from(settle(node.first + bit, &self.tree[node.first + bit])) << bit;
            }
        } else {
            for bit in near {
                settled |=
                    u32::from(self.enter(&node.children[bit as usize], reach, settle)) << bit;
            }
        }
        self.settled[node.id as usize] = (self.round, settled);
        settled == node.all
    }
}
