//! Where the engines pool their routes and their bounds.
//!
//! A bound posted here means "no route is longer than both this and the best route", so an engine
//! may prune against the best route whoever found it. Every route is checked before it counts.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, OnceLock};

use super::graph::{Graph, Length, Node, START};
use crate::map::Milli;
use crate::route::basics::lock;
use crate::route::tour::Net;
use crate::route::{Answer, Monitor};

pub struct Board<'a> {
    pub graph: &'a Graph,
    pub monitor: &'a Monitor,
    /// Works out Expedition's priced bound.
    priced: &'a (dyn Fn() -> Milli + Sync),
    net: OnceLock<Net>,
    route: Mutex<Vec<Node>>,
    /// The length of `route`. It changes only under that lock.
    best: AtomicI64,
    bound: AtomicI64,
    /// A bound on the routes that end at each node.
    end_bounds: Vec<AtomicI64>,
}

impl<'a> Board<'a> {
    pub fn new(
        graph: &'a Graph,
        monitor: &'a Monitor,
        priced: &'a (dyn Fn() -> Milli + Sync),
    ) -> Self {
        let longest_hop = |node| graph.hops(node).first().map_or(0, |hop| hop.length);
        let every_star: Length = (1..graph.len()).map(longest_hop).sum();
        let end_bound = |end| {
            let allowed = end != START && graph.destination.is_none_or(|only| only == end);
            let latest = graph.hops(end).iter().map(|hop| hop.deadline).max().filter(|_| allowed);
            latest.map_or(0, |latest| graph.attainable(end, latest.min(every_star)))
        };
        let end_bounds: Vec<_> = (0..graph.len()).map(end_bound).collect();
        let board = Self {
            graph,
            monitor,
            priced,
            net: OnceLock::new(),
            route: Mutex::default(),
            best: AtomicI64::new(-1),
            bound: end_bounds.iter().copied().fold(0, Length::max).into(),
            end_bounds: end_bounds.into_iter().map(AtomicI64::new).collect(),
        };
        board.offer(&graph.first_route);
        board
    }

    pub fn net(&self) -> &Net {
        self.net.get_or_init(|| self.graph.net())
    }

    /// Lowers the bound to that of prices on the stars, which needs no tableau.
    pub fn limit_by_prices(&self) {
        self.limit(self.graph.length((self.priced)()));
    }

    pub fn is_proven(&self) -> bool {
        self.bound() == self.best()
    }

    pub fn best(&self) -> Length {
        self.best.load(SeqCst)
    }

    pub fn best_route(&self) -> Vec<Node> {
        lock(&self.route).clone()
    }

    pub fn bound(&self) -> Length {
        self.bound.load(SeqCst).max(self.best())
    }

    pub fn end_bound(&self, end: Node) -> Length {
        let bound = self.end_bounds[end].load(SeqCst).min(self.bound());
        self.graph.attainable(end, bound)
    }

    /// Whether a route that ends here might beat the best.
    pub fn may_end_at(&self, end: Node) -> bool {
        self.end_bound(end) > self.best()
    }

    /// Whether the best route is proven, or the search has been told to stop.
    pub fn is_over(&self) -> bool {
        self.is_proven() || self.monitor.should_stop()
    }

    /// Takes as much of a path from the start as meets its deadlines, if that beats the best.
    pub fn offer(&self, path: &[Node]) {
        let (mut length, mut last) = (0, 0);
        for hop in self.graph.along(path) {
            if length + hop.length > hop.deadline {
                break;
            }
            (length, last) = (length + hop.length, last + 1);
        }
        let mut route = lock(&self.route);
        if length > self.best() && self.graph.destination.is_none_or(|end| end == path[last]) {
            *route = path[..=last].to_vec();
            self.best.store(length, SeqCst);
            self.monitor.report(self.answer_with(&route));
        }
    }

    pub fn limit(&self, bound: Length) {
        let bound = self.graph.destination.map_or(bound, |end| self.graph.attainable(end, bound));
        if self.bound.fetch_min(bound, SeqCst) > bound {
            let route = lock(&self.route);
            self.monitor.report(self.answer_with(&route));
        }
    }

    pub fn limit_end(&self, end: Node, bound: Length) {
        self.end_bounds[end].fetch_min(bound, SeqCst);
    }

    pub fn answer(&self) -> Answer {
        self.answer_with(&lock(&self.route))
    }

    fn answer_with(&self, route: &[Node]) -> Answer {
        let graph = self.graph;
        Answer::found(graph.plan(route), graph.distance(self.best()), graph.distance(self.bound()))
    }
}

/// An engine's allowance of work, in steps of a few nanoseconds. It also watches for the end.
pub struct Budget<'a> {
    board: &'a Board<'a>,
    left: i64,
    next_look: i64,
}

impl<'a> Budget<'a> {
    /// Reading the clock costs about as much as ten steps.
    const STEPS_BETWEEN_LOOKS: i64 = 2000;

    pub fn new(board: &'a Board, steps: i64) -> Self {
        Self { board, left: steps, next_look: steps }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) {
        self.left -= steps as i64;
    }

    #[inline]
    pub fn lasts(&mut self) -> bool {
        if self.left <= self.next_look {
            self.next_look = self.left - Self::STEPS_BETWEEN_LOOKS;
            if self.board.is_over() {
                self.left = 0;
            }
        }
        self.left > 0
    }

    pub fn left(&self) -> i64 {
        self.left
    }
}
