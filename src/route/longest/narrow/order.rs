//! An order in which to remove the stars that keeps each one's separator small.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;
use smallvec::SmallVec;

use super::pattern::MOST_PLACES;
use crate::route::longest::board::Budget;
use crate::route::longest::graph::{Graph, Node};

/// A star, last, after the later stars that it or the earlier ones under it are linked to.
pub type Bag = SmallVec<[Node; 8]>;

/// A tree decomposition, as its bags in the order of removal.
pub struct Order {
    pub bags: Vec<Bag>,
}

impl Order {
    /// Always removes the star that leaves the fewest new pairs of neighbours ("min-fill").
    /// `None` if a bag would be too large.
    pub fn find(graph: &Graph, rng: &mut Rng, budget: &mut Budget) -> Option<Self> {
        let linked = |node| graph.hops(node).iter().map(|hop| hop.to).collect();
        let mut around: Vec<Bag> = (0..graph.len()).map(linked).collect();
        let mut fills: Vec<_> = (0..graph.len()).map(|node| fill(&around, node)).collect();
        let mut queue: BinaryHeap<_> =
            (0..graph.len()).map(|node| (Reverse(fills[node]), rng.u32(..), node)).collect();
        let mut bags = Vec::new();
        while let Some((Reverse(listed), _, node)) = queue.pop() {
            if listed != fills[node] {
                continue;
            }
            if around[node].len() >= MOST_PLACES || !budget.lasts() {
                return None;
            }
            fills[node] = REMOVED;
            let mut bag = std::mem::take(&mut around[node]);
            for &a in &bag {
                around[a].retain(|other| *other != node && !bag.contains(other));
                around[a].extend(bag.iter().copied().filter(|&b| b != a));
            }
            for &a in &bag {
                budget.spend(around[a].len().pow(2));
                fills[a] = fill(&around, a);
                queue.push((Reverse(fills[a]), rng.u32(..), a));
            }
            bag.push(node);
            bags.push(bag);
        }
        Some(Self { bags })
    }

    /// Roughly the steps that the tables will take.
    pub fn cost(&self) -> f64 {
        self.bags.iter().map(|bag| 4.0_f64.powi(bag.len() as i32)).sum()
    }
}

const REMOVED: usize = usize::MAX;

/// The pairs of a node's neighbours that are not linked.
fn fill(around: &[Bag], node: Node) -> usize {
    let neighbours = &around[node];
    if neighbours.len() >= MOST_PLACES {
        return REMOVED - 1;
    }
    let strangers = |(index, &a): (usize, &Node)| {
        neighbours[..index].iter().filter(|b| !around[a].contains(b)).count()
    };
    neighbours.iter().enumerate().map(strangers).sum()
}
