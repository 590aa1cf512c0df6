//! Dynamic programming over a tree decomposition: the engine for narrow maps, of any size.
//!
//! Stars are removed one at a time. What a route does among the removed stars matters to the rest
//! only through a [`Pattern`] on the few stars that they border, so a table keeps the longest way to
//! make each pattern. The last table gives the longest path of all. That ignores deadlines, so it
//! is always a bound, and it is the answer if it happens to meet them.

mod order;
mod pattern;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::order::Order;
use self::pattern::{End, Pattern};
use super::board::{Board, Budget};
use super::graph::{Length, Node, START};

/// Together these hold the engine under 200 MB, and any one pause for memory under 20 ms.
const MOST_ROWS: usize = 400_000;
const MOST_STORED: usize = 12_000_000;

/// A set of links: none, one link, or the union of two earlier sets.
type Links = u32;
const NO_LINKS: Links = Links::MAX;

#[derive(Clone, Copy)]
struct Row {
    pattern: Pattern,
    length: Length,
    links: Links,
}

const NOTHING: Row = Row { pattern: Pattern::EMPTY, length: 0, links: NO_LINKS };

/// A graph without deadlines, whose paths begin at node 0. Two nodes may have several links.
#[derive(Default)]
pub struct Sketch {
    pub links: Vec<([Node; 2], Length)>,
    /// For each node, whether a path may end there.
    pub may_end: Vec<bool>,
}

impl Sketch {
    pub fn of(board: &Board) -> Self {
        let links = board.graph.links().map(|(from, hop)| ([from, hop.to], hop.length)).collect();
        Self { links, may_end: (0..board.graph.len()).map(|end| board.may_end_at(end)).collect() }
    }
}

/// The links of a path in order, each with the node that it leads to.
#[derive(Default)]
pub struct Path {
    pub steps: Vec<(usize, Node)>,
    pub length: Length,
}

/// Posts the longest path of the board's own sketch, and its bound, unless the memory runs out.
pub fn prove(board: &Board, sketch: &Sketch, order: &Order) {
    if let Some(Path { steps, length }) = longest(sketch, order, &mut Budget::new(board, i64::MAX))
    {
        board
            .offer(&[START].into_iter().chain(steps.iter().map(|step| step.1)).collect::<Vec<_>>());
        board.limit(length);
    }
}

/// The longest path, which is empty if there is none. `None` if the budget or the memory runs out.
pub fn longest(sketch: &Sketch, order: &Order, budget: &mut Budget) -> Option<Path> {
    let count = sketch.may_end.len();
    let mut rank = vec![0; count];
    for (index, bag) in order.bags.iter().enumerate() {
        rank[bag[bag.len() - 1]] = index;
    }
    let mut own_links = vec![SmallVec::<[Links; 4]>::new(); count];
    for (link, &([a, b], _)) in (0..).zip(&sketch.links) {
        own_links[rank[a].min(rank[b])].push(link);
    }
    let mut tables = Tables { budget, unions: Vec::new(), waiting_rows: 0 };
    let mut waiting: Vec<Vec<(&[Node], Vec<Row>)>> = vec![Vec::new(); count];
    let mut longest = None;
    for (index, bag) in order.bags.iter().enumerate() {
        let (&star, rest) = bag.split_last()?;
        let place = |node: &Node| bag.iter().take_while(|other| *other != node).count() as End;
        let mut parts = Vec::new();
        for (stars, mut rows) in std::mem::take(&mut waiting[index]) {
            let places: Vec<_> = stars.iter().map(place).collect();
            rows.iter_mut().for_each(|row| row.pattern = row.pattern.moved(&places));
            tables.waiting_rows -= rows.len();
            parts.push(rows);
        }
        for &links in &own_links[index] {
            let ([a, b], length) = sketch.links[links as usize];
            let pattern = Pattern::EMPTY.with_piece(place(&a), place(&b))?;
            parts.push(vec![NOTHING, Row { pattern, length, links }]);
        }

        // The largest table is joined last, so that it is gone through only once.
        parts.sort_by_key(|rows| std::cmp::Reverse(rows.len()));
        let mut rows = if parts.len() > 1 { parts.pop()? } else { vec![NOTHING] };
        let (last, may_end) = (place(&star), sketch.may_end[star]);
        while let Some(part) = parts.pop() {
            rows = if parts.is_empty() {
                tables.join(&part, rows, |pattern| pattern.without(last, star == START, may_end))?
            } else {
                tables.join(&part, rows, Some)?
            };
        }
        if let Some(parent) = rest.iter().map(|&node| rank[node]).min() {
            tables.waiting_rows += rows.len();
            waiting[parent].push((rest, rows));
        } else {
            longest = rows.into_iter().find(|row| row.pattern == Pattern::ROUTE).or(longest);
        }
    }
    let path = |row: Row| Path { steps: tables.steps(sketch, row.links), length: row.length };
    Some(longest.map(path).unwrap_or_default())
}

struct Tables<'a, 'b> {
    budget: &'a mut Budget<'b>,
    /// Numbered downwards from just under [`NO_LINKS`].
    unions: Vec<[Links; 2]>,
    waiting_rows: usize,
}

impl Tables<'_, '_> {
    /// The longest way to make each pattern from a row of each table, after `then` has changed it.
    fn join(
        &mut self,
        large: &[Row],
        mut small: Vec<Row>,
        then: impl Fn(Pattern) -> Option<Pattern>,
    ) -> Option<Vec<Row>> {
        self.budget.spend(40 + 6 * (large.len() + small.len()));
        let contested = large.iter().fold(0, |bits, row| bits | row.pattern.forbids());
        let claims = |row: &Row| row.pattern.claims() & contested;
        small.sort_unstable_by_key(claims);
        let groups = small.chunk_by(|a, b| claims(a) == claims(b));
        let groups: Vec<_> = groups.map(|group| (claims(&group[0]), group)).collect();

        let mut best = FxHashMap::with_capacity_and_hasher(large.len(), Default::default());
        for a in large {
            let forbidden = a.pattern.forbids();
            self.budget.spend(groups.len() / 4);
            for (_, group) in groups.iter().filter(|(claims, _)| claims & forbidden == 0) {
                self.budget.spend(4 * group.len());
                for b in *group {
                    if let Some(pattern) = a.pattern.joined(b.pattern).and_then(&then) {
                        let known = best.entry(pattern).or_insert((-1, [NO_LINKS; 2]));
                        if a.length + b.length > known.0 {
                            *known = (a.length + b.length, [a.links, b.links]);
                        }
                    }
                }
            }
            if !self.budget.lasts() || best.len() > MOST_ROWS {
                return None;
            }
        }
        if self.unions.len() + 3 * self.waiting_rows > MOST_STORED {
            return None;
        }
        let row = |(pattern, (length, parts))| Row { pattern, length, links: self.union(parts) };
        Some(best.into_iter().map(row).collect())
    }

    fn union(&mut self, [a, b]: [Links; 2]) -> Links {
        if a == NO_LINKS || b == NO_LINKS {
            return a.min(b);
        }
        self.unions.push([a, b]);
        NO_LINKS - self.unions.len() as Links
    }

    /// Puts in order a set of links that forms a path from the start.
    fn steps(&self, sketch: &Sketch, links: Links) -> Vec<(usize, Node)> {
        let mut leaving = vec![[None; 2]; sketch.may_end.len()];
        let mut unopened = vec![links];
        while let Some(set) = unopened.pop() {
            if let Some(&([a, b], _)) = sketch.links.get(set as usize) {
                leaving[a] = [Some((set as usize, b)), leaving[a][0]];
                leaving[b] = [Some((set as usize, a)), leaving[b][0]];
            } else {
                unopened.extend(self.unions[(NO_LINKS - 1 - set) as usize]);
            }
        }
        let onward = |&(link, node): &(usize, Node)| {
            leaving[node].into_iter().flatten().find(|step| step.0 != link)
        };
        std::iter::successors(leaving[START][0], onward).collect()
    }
}
