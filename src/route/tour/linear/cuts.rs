//! Finds inequalities that every route keeps and the relaxation's solution breaks.
//!
//! - **Subtours.** A route that visits a star of a set must come into the set and leave it again.
//!   So the links around the set sum to at least those around the star.
//! - **Parity.** With a link imagined from the finish to the start, a route is a cycle, and crosses
//!   the border of any set an even number of times. So it never uses exactly an odd set of the
//!   border's links.
//!
//! Both hold for every set, so the heuristics that pick the sets cannot make a bound wrong.

use super::network::{Groups, Network, TINY};
use super::program::{Program, Row};
use crate::route::tour::{Node, START};

/// A cut that is broken by less than this is not worth a row.
const LEAST_VIOLATION: f64 = 0.02;

pub fn violated(program: &Program) -> Vec<Row> {
    let values: Vec<_> = (0..program.columns.len()).map(|column| program.share(column)).collect();
    let inside = vec![false; program.touching.len()];
    let mut search = Separation { program, values, inside, cuts: Vec::new() };
    if program.has_budget() {
        search.pairs();
    }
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
                self.subtour(&set, star);
                if program.has_budget() && star != finish {
                    let far = network.far_side(sinks);
                    if far.len() > side.len() {
                        let set: Vec<_> =
                            far.iter().flat_map(|&group| &groups.members[group]).copied().collect();
                        self.subtour(&set, star);
                    }
                }
            }
        }
    }

    /// The sets of two stars: no link is in more use than a star at its end.
    fn pairs(&mut self) {
        let program = self.program;
        for (index, column) in program.columns.iter().enumerate() {
            let is_inner =
                !column.ends.contains(&START) && !column.ends.contains(&program.finish());
            for star in column.ends.into_iter().filter(|_| is_inner) {
                if 2.0 * self.values[index] > self.degree(column.beyond(star)) + LEAST_VIOLATION {
                    self.subtour(&column.ends, star);
                }
            }
        }
    }

    fn subtour(&mut self, set: &[Node], star: Node) {
        let program = self.program;
        let mut added = self.border(set);
        added.retain(|&column| !program.columns[column].ends.contains(&star));
        let is_inner = |&column: &usize| set.contains(&program.columns[column].beyond(star));
        let taken = program.touching[star].iter().copied().filter(is_inner).collect();
        self.cuts.push(Row { added, taken, least: 0 });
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
