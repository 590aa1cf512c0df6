//! Bounds a path from the start by the number of hops that it has left to make.
//!
//! Where links are long, the margin allows only ever shorter hops, so few stars cannot add up to
//! much. A hop ends no later than its deadline, nor later than its length after the latest arrival
//! where it begins. Repeating that for each hop bounds every walk, and so every path.

use super::graph::{Graph, Length, Node, START};
use crate::route::tour::ENDLESS;

/// With more stars than this, a route runs out of supplies long before it runs out of hops.
const MOST_STARS: usize = 64;

/// For each number of hops and each node, the latest arrival there in at most so many.
pub struct Strides(Vec<Vec<Length>>);

impl Strides {
    pub fn new(graph: &Graph) -> Self {
        if graph.len() > MOST_STARS {
            return Self(Vec::new());
        }
        let standing = (0..graph.len()).map(|node| if node == START { 0 } else { -ENDLESS });
        let one_more = |before: &Vec<Length>| {
            let latest = |node| {
                let hops =
                    graph.hops(node).iter().filter(|hop| node != START && before[hop.to] >= 0);
                hops.map(|hop| hop.deadline.min(before[hop.to] + hop.length))
                    .fold(before[node], Length::max)
            };
            Some((0..graph.len()).map(latest).collect())
        };
        Self(std::iter::successors(Some(standing.collect()), one_more).take(graph.len()).collect())
    }

    #[inline]
    pub fn bound(&self, hops: usize, node: Node) -> Length {
        self.0.get(hops).map_or(ENDLESS, |latest| latest[node])
    }
}
