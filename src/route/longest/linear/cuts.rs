//! Finds inequalities that every route keeps and the relaxation's solution breaks.
//!
//! - **Subtours.** A route that visits a star of a set must come into the set and leave it again.
//!   So the links around the set sum to at least those around the star.
//! - **Parity.** With a link imagined from the finish to the start, a route is a cycle, and crosses
//!   the border of any set an even number of times. So it never uses exactly an odd set of the
//!   border's links.
//!
//! Both hold for every set, so the heuristics that pick the sets cannot make a bound wrong.

use super::program::{Program, Row};
use crate::route::longest::graph::{NOWHERE, Node, START};

const TINY: f64 = 1e-6;
/// A cut that is broken by less than this is not worth a row.
const LEAST_VIOLATION: f64 = 0.02;

pub fn violated(program: &Program) -> Vec<Row> {
    let values: Vec<_> = (0..program.columns.len()).map(|column| program.share(column)).collect();
    let inside = vec![false; program.touching.len()];
    let mut search = Separation { program, values, inside, cuts: Vec::new() };
    search.subtours();
    search.parities();
    search.cuts.sort_unstable();
    search.cuts.dedup();
    search.cuts
}

struct Separation<'a> {
    program: &'a Program,
    values: Vec<f64>,
    inside: Vec<bool>,
    cuts: Vec<Row>,
}

impl Separation<'_> {
    /// The columns with exactly one end in a set.
    fn border(&mut self, set: &[Node]) -> Vec<usize> {
        set.iter().for_each(|&node| self.inside[node] = true);
        let columns = set.iter().flat_map(|&node| &self.program.touching[node]).copied();
        let crosses = |&column: &usize| {
            let [a, b] = self.program.columns[column].ends;
            self.inside[a] != self.inside[b]
        };
        let border = columns.filter(crosses).collect();
        set.iter().for_each(|&node| self.inside[node] = false);
        border
    }

    fn degree(&self, node: Node) -> f64 {
        self.program.tableau.states[self.values.len() + node].value
    }

    /// Minimum cuts from each star to the route's ends, after merging along the links in full use.
    fn subtours(&mut self) {
        let (program, finish) = (self.program, self.program.finish());
        let mut groups = Groups::new(finish + 1);
        for (column, &value) in program.columns.iter().zip(&self.values) {
            if value > 1.0 - TINY {
                groups.merge(column.ends);
            }
        }
        let mut network = Network::new(finish + 1);
        for (column, &value) in program.columns.iter().zip(&self.values) {
            network.connect(column.ends.map(|end| groups.of[end]), value);
        }
        let ends = [groups.of[START], groups.of[finish]];
        let mut settled = vec![false; finish + 1];
        settled[ends[0]] = true;
        let mut stars: Vec<_> = (1..=finish).filter(|&node| self.degree(node) > TINY).collect();
        stars.sort_by(|&a, &b| self.degree(b).total_cmp(&self.degree(a)));
        for star in stars {
            let source = groups.of[star];
            let sinks = if star == finish { [ends[0]; 2] } else { ends };
            if sinks.contains(&source) || std::mem::replace(&mut settled[source], true) {
                continue;
            }
            if let Some(side) =
                network.cut_under(self.degree(star) - LEAST_VIOLATION, source, sinks)
            {
                side.iter().for_each(|&group| settled[group] = true);
                let set: Vec<_> =
                    side.iter().flat_map(|&group| &groups.members[group]).copied().collect();
                let (mut added, mut taken) = (self.border(&set), program.touching[star].clone());
                taken.retain(|column| !added.contains(column));
                added.retain(|&column| !program.columns[column].ends.contains(&star));
                self.cuts.push(Row { added, taken, least: 0 });
            }
        }
    }

    /// Tries each star, and each set that forms as links are merged, the most fractional first.
    fn parities(&mut self) {
        let doubt: Vec<_> = self.values.iter().map(|value| value.min(1.0 - value)).collect();
        let mut fractional: Vec<_> =
            (0..doubt.len()).filter(|&column| doubt[column] > TINY).collect();
        fractional.sort_by(|&a, &b| doubt[b].total_cmp(&doubt[a]));
        let mut groups = Groups::new(self.inside.len());
        for node in 0..self.inside.len() {
            if (TINY..2.0 - TINY).contains(&self.degree(node)) {
                self.parity(&[node], &doubt);
            }
        }
        for column in fractional {
            if let Some(group) = groups.merge(self.program.columns[column].ends) {
                self.parity(&groups.members[group], &doubt);
            }
        }
    }

    fn parity(&mut self, set: &[Node], doubt: &[f64]) {
        let border = self.border(set);
        let mut slack: f64 = border.iter().map(|&column| doubt[column]).sum();
        let used = border.iter().filter(|&&column| self.values[column] > 0.5).count();
        let parts_the_ends = set.contains(&START) != set.contains(&self.program.finish());
        let mut flipped = None;
        if (used + usize::from(parts_the_ends)).is_multiple_of(2) {
            flipped = border.iter().copied().max_by(|&a, &b| doubt[a].total_cmp(&doubt[b]));
            slack += 1.0 - 2.0 * flipped.map_or(0.0, |column| doubt[column]);
        }
        if slack < 1.0 - LEAST_VIOLATION {
            let is_used =
                |&column: &usize| (self.values[column] > 0.5) != (Some(column) == flipped);
            let (taken, added): (Vec<_>, _) = border.into_iter().partition(is_used);
            self.cuts.push(Row { least: 1 - taken.len() as i32, added, taken });
        }
    }
}

/// Disjoint sets of nodes that can list their members.
struct Groups {
    of: Vec<usize>,
    members: Vec<smallvec::SmallVec<[Node; 2]>>,
}

impl Groups {
    fn new(count: usize) -> Self {
        let members = (0..count).map(|node| smallvec::smallvec![node]).collect();
        Self { of: (0..count).collect(), members }
    }

    /// The new group, unless the two were together already.
    fn merge(&mut self, nodes: [Node; 2]) -> Option<usize> {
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
struct Network {
    leaving: Vec<smallvec::SmallVec<[usize; 4]>>,
    targets: Vec<usize>,
    capacities: Vec<f64>,
    /// The arc by which a search came to each node.
    entry: Vec<usize>,
}

impl Network {
    fn new(count: usize) -> Self {
        let (leaving, entry) = (vec![Default::default(); count], vec![NOWHERE; count]);
        Self { leaving, targets: Vec::new(), capacities: Vec::new(), entry }
    }

    fn connect(&mut self, [a, b]: [usize; 2], capacity: f64) {
        if a != b && capacity > TINY {
            for (from, to) in [(a, b), (b, a)] {
                self.leaving[from].push(self.targets.len());
                self.targets.push(to);
                self.capacities.push(capacity);
            }
        }
    }

    /// The source's side of a minimum cut, if less than `wanted` can flow to the sinks.
    fn cut_under(
        &mut self,
        mut wanted: f64,
        source: usize,
        sinks: [usize; 2],
    ) -> Option<Vec<usize>> {
        let (mut spare, mut reached) = (self.capacities.clone(), Vec::new());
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
