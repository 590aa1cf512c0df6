//! Dynamic programming over a tree decomposition: the engine for narrow maps, of any size.
//!
//! Stars are removed one at a time. What a route does among the removed stars matters to the rest
//! only through a [`Pattern`] on the few stars that they border, so a table keeps the longest way to
//! make each pattern. The last table gives the longest path of all. That ignores deadlines, so it
//! is always a bound, and it is the answer if it happens to meet them.

mod order;
mod pattern;

use rustc_hash::FxHashMap;

pub use self::order::Order;
use self::pattern::{End, Pattern};
use super::board::{Board, Budget};
use super::graph::{Length, NOWHERE, Node, START};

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

/// Posts the longest path and its bound, unless the budget or the memory runs out.
pub fn solve(board: &Board, order: &Order, budget: &mut Budget) -> Option<()> {
    let graph = board.graph;
    let mut rank = vec![0; graph.len()];
    for (index, bag) in order.bags.iter().enumerate() {
        rank[bag[bag.len() - 1]] = index;
    }
    let mut tables = Tables { budget, links: Vec::new(), unions: Vec::new(), waiting_rows: 0 };
    let mut waiting: Vec<Vec<(&[Node], Vec<Row>)>> = vec![Vec::new(); graph.len()];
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
        for hop in graph.hops(star).iter().filter(|hop| rank[hop.to] > index) {
            let pattern = Pattern::EMPTY.with_piece(place(&hop.to), place(&star))?;
            let links = tables.links.len() as Links;
            tables.links.push([star, hop.to]);
            parts.push(vec![NOTHING, Row { pattern, length: hop.length, links }]);
        }

        // The largest table is joined last, so that it is gone through only once.
        parts.sort_by_key(|rows| std::cmp::Reverse(rows.len()));
        let mut rows = if parts.len() > 1 { parts.pop()? } else { vec![NOTHING] };
        let (last, may_end) = (place(&star), board.may_end_at(star));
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
            longest = rows.into_iter().find(|row| row.pattern == Pattern::ROUTE);
        }
    }
    if let Some(row) = longest {
        board.offer(&tables.path(row.links, graph.len()));
    }
    board.limit(longest.map_or(0, |row| row.length));
    Some(())
}

struct Tables<'a, 'b> {
    budget: &'a mut Budget<'b>,
    links: Vec<[Node; 2]>,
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

    /// The nodes of a set of links that forms a path from the start.
    fn path(&self, links: Links, nodes: usize) -> Vec<Node> {
        let mut neighbours = vec![[NOWHERE; 2]; nodes];
        let mut unopened = vec![links];
        while let Some(set) = unopened.pop() {
            if let Some(&[a, b]) = self.links.get(set as usize) {
                neighbours[a] = [b, neighbours[a][0]];
                neighbours[b] = [a, neighbours[b][0]];
            } else {
                unopened.extend(self.unions[(NO_LINKS - 1 - set) as usize]);
            }
        }
        let onward = |&(from, node): &(Node, Node)| {
            let next = neighbours[node].into_iter().find(|&next| next != from && next != NOWHERE);
            Some((node, next?))
        };
        std::iter::successors(Some((NOWHERE, START)), onward).map(|(_, node)| node).collect()
    }
}
