//! Bounds a path from the start to a node by the stars that it could still pass through.
//!
//! A path cannot come back through a cut star, so it keeps to the biconnected blocks between its
//! two ends. Those are the one block that holds both ends once a link is imagined between them.
//! Each link of the path touches two stars, so the path is at most half the sum, over that block,
//! of each star's two longest links (one, for the ends).

use super::board::Budget;
use super::graph::{Graph, Length, Node, START};

/// A node on the stack of Tarjan's search.
struct Visit {
    node: Node,
    next_hop: usize,
    /// The earliest number that its subtree links back to.
    low: u64,
    /// How many members there were before it.
    members_before: usize,
}

pub struct Blocks {
    /// The order of discovery. It keeps counting from call to call, so nothing needs clearing.
    number: Vec<u64>,
    clock: u64,
    /// The nodes of the latest block are those stamped with the start's number.
    stamp: Vec<u64>,
    members: Vec<Node>,
    stack: Vec<Visit>,
}

impl Blocks {
    pub fn new(graph: &Graph) -> Self {
        let zeros = || vec![0; graph.len()];
        Self { number: zeros(), clock: 0, stamp: zeros(), members: Vec::new(), stack: Vec::new() }
    }

    /// Whether the last call of [`Self::bound`] found that the path could pass through a node.
    pub fn holds(&self, node: Node) -> bool {
        self.stamp[node] == self.number[START]
    }

    /// A bound on the paths between the start and `head` that keep off the other `taken` nodes,
    /// or `None` if there is no such path.
    pub fn bound(
        &mut self,
        graph: &Graph,
        head: Node,
        taken: &[bool],
        budget: &mut Budget,
    ) -> Option<Length> {
        let first = self.clock + 1;
        (self.number[START], self.number[head], self.clock) = (first, first + 1, first + 1);
        self.members.clear();
        self.members.extend([START, head]);
        let mut visit = Visit { node: head, next_hop: 0, low: self.clock, members_before: 1 };
        loop {
            if let Some(hop) = graph.hops(visit.node).get(visit.next_hop) {
                visit.next_hop += 1;
                budget.spend(2);
                if self.number[hop.to] >= first {
                    visit.low = visit.low.min(self.number[hop.to]);
                } else if !taken[hop.to] {
                    self.clock += 1;
                    self.number[hop.to] = self.clock;
                    let members_before = self.members.len();
                    self.members.push(hop.to);
                    self.stack.push(visit);
                    visit = Visit { node: hop.to, next_hop: 0, low: self.clock, members_before };
                }
            } else if let Some(parent) = self.stack.pop() {
                if visit.low >= self.number[parent.node] {
                    self.members.truncate(visit.members_before);
                }
                visit = Visit { low: parent.low.min(visit.low), ..parent };
            } else {
                break;
            }
        }

        for &node in &self.members {
            self.stamp[node] = first;
        }
        let longest_links = |&node: &Node| -> Length {
            let inside = graph.hops(node).iter().filter(|hop| self.stamp[hop.to] == first);
            let count = if node == START || node == head { 1 } else { 2 };
            inside.take(count).map(|hop| hop.length).sum()
        };
        (visit.low == first).then(|| self.members.iter().map(longest_links).sum::<Length>() / 2)
    }
}
