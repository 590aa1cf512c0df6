//! Grows routes backwards from their last star, where the deadlines bite.
//!
//! A *tail* is the last part of a route. A link in it must be crossed by its deadline, so the whole
//! route is at most that deadline plus the length of the tail after the link. The least of these
//! sums is the tail's *cap*, and a route meets all its deadlines exactly when it is no longer than
//! its cap. A route is also at most its tail plus the [`Blocks`] or the [`Strides`] bound on
//! the rest. Each holds for every route with that tail, so pruning with them misses nothing.
//!
//! This is the engine for maps where supplies limit the route, and it can settle any map alone.

use std::collections::BinaryHeap;

use fastrand::Rng;

use super::blocks::Blocks;
use super::board::{Board, Budget};
use super::graph::{Length, Node, START};
use super::strides::Strides;

/// Beyond this, the block bound would take too long between two looks at the clock.
const MOST_LINKS_FOR_BLOCKS: usize = 300_000;

/// A tail, less the nodes after its first.
#[derive(Clone, Copy)]
struct Tail {
    head: Node,
    /// The number of nodes after the head.
    depth: usize,
    length: Length,
    cap: Length,
    /// At most `cap`.
    bound: Length,
}

/// A depth-first search of the tails of one last star, which can be paused.
struct Dive<'a> {
    board: &'a Board<'a>,
    /// Routes shorter than this are not looked for.
    floor: Length,
    /// The greatest bound of a tail that was dropped for being under the floor.
    missed: Length,
    current: Vec<Tail>,
    waiting: Vec<Tail>,
    taken: Vec<bool>,
    blocks: Blocks,
    strides: Strides,
    rng: Rng,
}

impl<'a> Dive<'a> {
    fn new(board: &'a Board, rng: Rng) -> Self {
        Self {
            board,
            floor: 0,
            missed: 0,
            current: Vec::new(),
            waiting: Vec::new(),
            taken: vec![false; board.graph.len()],
            blocks: Blocks::new(board.graph),
            strides: Strides::new(board.graph),
            rng,
        }
    }

    fn begin(&mut self, end: Node, floor: Length) {
        let bound = self.board.end_bound(end);
        self.waiting.clear();
        self.waiting.push(Tail { head: end, depth: 0, length: 0, cap: bound, bound });
        (self.floor, self.missed) = (floor, 0);
    }

    /// Says whether the search is complete, and if so posts the bound that it has proven.
    fn advance(&mut self, end: Node, budget: &mut Budget) -> bool {
        while !self.waiting.is_empty() && budget.lasts() {
            let tail = self.waiting.pop().expect("it is not empty");
            self.floor = self.floor.max(self.board.best() + 1);
            if self.is_promising(tail.bound) {
                for left in self.current.drain(tail.depth..) {
                    self.taken[left.head] = false;
                }
                self.current.push(tail);
                self.taken[tail.head] = true;
                self.expand(end, tail, budget);
            }
        }
        if self.waiting.is_empty() {
            self.board.limit_end(end, self.missed);
        }
        self.waiting.is_empty()
    }

    fn is_promising(&mut self, bound: Length) -> bool {
        if bound < self.floor {
            self.missed = self.missed.max(bound);
        }
        bound >= self.floor
    }

    fn expand(&mut self, end: Node, tail: Tail, budget: &mut Budget) {
        let (graph, first) = (self.board.graph, self.waiting.len());
        budget.spend(4 + 2 * graph.hops(tail.head).len());
        for hop in graph.hops(tail.head) {
            let length = tail.length + hop.length;
            let cap = graph.attainable(end, tail.cap.min(hop.deadline + tail.length));
            if self.taken[hop.to] || graph.earliest[hop.to] + length > cap {
                continue;
            }
            let rest = self.strides.bound(graph.len() - 2 - tail.depth, hop.to);
            let bound = tail.bound.min(cap).min(length + rest);
            if hop.to == START {
                if length > self.board.best() {
                    let rest = self.current.iter().rev().map(|tail| tail.head);
                    self.board.offer(&[START].into_iter().chain(rest).collect::<Vec<_>>());
                }
            } else if self.is_promising(bound) {
                self.waiting.push(Tail { head: hop.to, depth: tail.depth + 1, length, cap, bound });
            }
        }

        // The block bound reads the whole graph, so it waits for a fork, and is rarer on big maps.
        let interval = (1 + graph.link_count() / 500).min(8);
        if self.waiting.len() > first + 1
            && (tail.depth + 1).is_multiple_of(interval)
            && graph.link_count() <= MOST_LINKS_FOR_BLOCKS
        {
            let rest = self.blocks.bound(graph, tail.head, &self.taken, budget);
            let bound = rest.map_or(0, |rest| graph.attainable(end, tail.length + rest));
            for index in (first..self.waiting.len()).rev() {
                self.waiting[index].bound = self.waiting[index].bound.min(bound);
                if !self.blocks.holds(self.waiting[index].head) {
                    self.waiting.swap_remove(index);
                }
            }
        }
        self.rng.shuffle(&mut self.waiting[first..]);
        self.waiting[first..].sort_by_key(|tail| (tail.bound, tail.cap));
    }
}

/// Lowers the bound from the top: looks only for routes that would meet it, and starts afresh, in
/// a new random order, at every call.
pub struct Descent<'a> {
    dive: Dive<'a>,
    /// Each last star under its bound, with a random number to break ties.
    ends: BinaryHeap<(Length, u32, Node)>,
}

impl<'a> Descent<'a> {
    pub fn new(board: &'a Board, mut rng: Rng) -> Self {
        let ends = (0..board.graph.len()).filter(|&end| board.may_end_at(end));
        let ends = ends.map(|end| (board.end_bound(end), rng.u32(..), end)).collect();
        Self { dive: Dive::new(board, rng), ends }
    }

    /// Returns a tail that it could not refute, head first. It is cut where the deadlines stop
    /// mattering, so any path of the right length to its head would meet the bound.
    pub fn advance(&mut self, budget: &mut Budget) -> Vec<Node> {
        let board = self.dive.board;
        let mut refuted = true;
        while refuted
            && budget.lasts()
            && let Some((listed, _, end)) = self.ends.pop()
        {
            budget.spend(4);
            if listed == board.end_bound(end) {
                self.dive.begin(end, listed);
                refuted = self.dive.advance(end, budget);
            }
            if board.may_end_at(end) {
                self.ends.push((board.end_bound(end), self.dive.rng.u32(..), end));
            }
        }
        board.limit(self.ends.peek().map_or(0, |&(bound, ..)| bound));

        let tails = &self.dive.current;
        let is_safe = |tail: &Tail| tail.cap - tail.length <= board.graph.first_deadline;
        let kept = tails.iter().position(is_safe).map_or(tails.len(), |index| index + 1);
        tails[..kept].iter().rev().map(|tail| tail.head).collect()
    }
}

/// Searches every last star in turn for anything better than the best, and never repeats work.
pub struct Sweep<'a> {
    dive: Dive<'a>,
    end: Node,
}

impl<'a> Sweep<'a> {
    pub fn new(board: &'a Board, rng: Rng) -> Self {
        Self { dive: Dive::new(board, rng), end: START }
    }

    pub fn advance(&mut self, budget: &mut Budget) {
        let board = self.dive.board;
        while budget.lasts() && (!board.may_end_at(self.end) || self.dive.advance(self.end, budget))
        {
            budget.spend(1);
            self.end += 1;
            if self.end == board.graph.len() {
                self.end = START;
                return board.limit(0);
            }
            self.dive.begin(self.end, 0);
        }
    }
}
