//! An order in which to remove the stars that keeps each one's separator small.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;
use smallvec::SmallVec;

use super::Sketch;
use super::pattern::MOST_PLACES;
use crate::route::longest::board::Budget;
use crate::route::longest::graph::Node;

const REMOVED: usize = usize::MAX;
/// Around a busier star, ordering takes quadratic time.
const MOST_NEIGHBOURS: usize = 200;

/// A star, last, after the later stars that it or the earlier ones under it are linked to.
pub type Bag = SmallVec<[Node; 8]>;

/// A tree decomposition, as its bags in the order of removal.
pub struct Order {
    pub bags: Vec<Bag>,
}

impl Order {
    /// Always removes the star that leaves the fewest new pairs of neighbours ("min-fill").
    /// `None` if a bag would be too large.
    pub fn find(sketch: &Sketch, rng: &mut Rng, budget: &mut Budget) -> Option<Self> {
        let count = sketch.may_end.len();
        let mut around = vec![Bag::new(); count];
        for &([a, b], _) in &sketch.links {
            around[a].push(b);
            around[b].push(a);
        }
        for neighbours in &mut around {
            neighbours.sort_unstable();
            neighbours.dedup();
            (neighbours.len() <= MOST_NEIGHBOURS).then_some(())?;
        }
        let first_fill = |node: Node| {
            budget.spend(around[node].len().pow(2));
            budget.lasts().then(|| fill(&around, node))
        };
        let mut fills = (0..count).map(first_fill).collect::<Option<Vec<_>>>()?;
        let mut queue: BinaryHeap<_> =
            (0..count).map(|node| (Reverse(fills[node]), rng.u32(..), node)).collect();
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
                budget.spend(20 + around[a].len().pow(2));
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
