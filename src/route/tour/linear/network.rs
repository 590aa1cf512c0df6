//! Merged nodes and minimum cuts, with which [`super::cuts`] picks its sets.

use smallvec::{SmallVec, smallvec};

use crate::route::tour::{NOWHERE, Node};

/// A value or a capacity under this counts as none.
pub const TINY: f64 = 1e-6;

/// Disjoint sets of nodes that can list their members.
pub struct Groups {
    pub of: Vec<usize>,
    pub members: Vec<SmallVec<[Node; 2]>>,
}

impl Groups {
    pub fn new(count: usize) -> Self {
        let members = (0..count).map(|node| smallvec![node]).collect();
        Self { of: (0..count).collect(), members }
    }

    /// The new group, unless the two were together already.
    pub fn merge(&mut self, nodes: [Node; 2]) -> Option<usize> {
        let mut pair = nodes.map(|node| self.of[node]);
        pair.sort_by_key(|&group| self.members[group].len());
        let [small, large] = pair;
        (small != large).then(|| {
            let moved = std::mem::take(&mut self.members[small]);
            moved.iter().for_each(|&node| self.of[node] = large);
            self.members[large].extend(moved);
            large
        })
    }
}

/// An undirected flow network. Arcs come in pairs, so `arc ^ 1` is the way back.
pub struct Network {
    leaving: Vec<SmallVec<[usize; 4]>>,
    targets: Vec<usize>,
    capacities: Vec<f64>,
    /// What the last flow left of them.
    spare: Vec<f64>,
    /// The arc by which a search came to each node.
    entry: Vec<usize>,
}

impl Network {
    pub fn new(count: usize) -> Self {
        let (leaving, entry) = (vec![Default::default(); count], vec![NOWHERE; count]);
        Self { leaving, targets: Vec::new(), capacities: Vec::new(), spare: Vec::new(), entry }
    }

    pub fn connect(&mut self, [a, b]: [usize; 2], capacity: f64) {
        if a != b && capacity > TINY {
            for (from, to) in [(a, b), (b, a)] {
                self.leaving[from].push(self.targets.len());
                self.targets.push(to);
                self.capacities.push(capacity);
            }
        }
    }

    /// The largest side of the cut just found: every node from which no more can flow to the sinks.
    pub fn far_side(&self, sinks: [usize; 2]) -> Vec<usize> {
        let (mut is_near, mut waiting) = (vec![false; self.leaving.len()], sinks.to_vec());
        while let Some(node) = waiting.pop() {
            if !std::mem::replace(&mut is_near[node], true) {
                let inward = self.leaving[node].iter().filter(|&&arc| self.spare[arc ^ 1] > TINY);
                waiting.extend(inward.map(|&arc| self.targets[arc]));
            }
        }
        (0..is_near.len()).filter(|&node| !is_near[node]).collect()
    }

    /// The source's side of a minimum cut, if less than `wanted` can flow to the sinks.
    pub fn cut_under(
        &mut self,
        mut wanted: f64,
        source: usize,
        sinks: [usize; 2],
    ) -> Option<Vec<usize>> {
        self.spare.clone_from(&self.capacities);
        let (spare, mut reached) = (&mut self.spare, Vec::new());
        while wanted > 0.0 {
            reached.clear();
            reached.push(source);
            let mut next = 0;
            while let Some(&node) = reached.get(next).filter(|node| !sinks.contains(node)) {
                next += 1;
                for &arc in &self.leaving[node] {
                    let to = self.targets[arc];
                    if spare[arc] > TINY && to != source && self.entry[to] == NOWHERE {
                        self.entry[to] = arc;
                        reached.push(to);
                    }
                }
            }
            if let Some(&sink) = reached.get(next) {
                let before = |&arc: &usize| {
                    Some(self.entry[self.targets[arc ^ 1]]).filter(|&arc| arc != NOWHERE)
                };
                let path = std::iter::successors(Some(self.entry[sink]), before);
                let flow = path.clone().map(|arc| spare[arc]).fold(f64::MAX, f64::min);
                for arc in path {
                    spare[arc] -= flow;
                    spare[arc ^ 1] += flow;
                }
                wanted -= flow;
            }
            reached.iter().for_each(|&node| self.entry[node] = NOWHERE);
            if next == reached.len() {
                return Some(reached);
            }
        }
        None
    }
}
