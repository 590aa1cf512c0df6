//! Finds long routes by simulated annealing. It proves nothing, but gives the bounds a route to meet.
//!
//! A move floods the unvisited stars around one stop. Wherever the flood touches the route again,
//! it makes a detour that could replace the part in between. The route stays legal throughout, so
//! when a tail caps it, it wanders just under the cap until it hits that total exactly.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;

use super::board::{Board, Budget};
use super::graph::{Hop, Length, NOWHERE, Node, START};
use crate::route::tour::ENDLESS;

/// The temperatures at the start and the end of a run, in mean link lengths.
const HOT: f64 = 0.7;
const COLD: f64 = 0.1;
const SHORTENING_TRIES: u32 = 1000;

/// How the flood came to a node.
#[derive(Clone, Copy)]
struct Reach {
    flood: u64,
    /// Leads back towards the flood's source.
    back: Hop,
    distance: Length,
}

/// What follows the flood's path from its source to `tip`.
#[derive(Clone, Copy)]
enum Finish {
    /// A hop onto the route, which drops the stops between there and the source.
    Rejoin(Hop),
    /// Nothing: the route now ends at the tip.
    End,
    /// From the last stop, a hop onto the route, whose later part is then walked backwards.
    Rotate(Hop),
}

#[derive(Clone, Copy)]
struct Move {
    gain: Length,
    tip: Node,
    finish: Finish,
}

pub struct Annealer<'a> {
    board: &'a Board<'a>,
    rng: Rng,
    /// The hop to each stop, and the total after it.
    route: Vec<(Hop, Length)>,
    /// Each node's place in the route.
    place: Vec<usize>,
    reach: Vec<Reach>,
    flood: u64,
    frontier: Vec<Node>,
    /// The hops that a move would put at the end of the route.
    ending: Vec<Hop>,
}

const STANDING: Hop = Hop { to: START, length: 0, deadline: ENDLESS };

impl<'a> Annealer<'a> {
    pub fn new(board: &'a Board, rng: Rng) -> Self {
        let mut place = vec![NOWHERE; board.graph.len()];
        place[START] = 0;
        let reach = vec![Reach { flood: 0, back: STANDING, distance: 0 }; place.len()];
        let route = vec![(STANDING, 0)];
        Self { board, rng, route, place, reach, flood: 0, frontier: vec![], ending: vec![] }
    }

    pub fn route(&self) -> Vec<Node> {
        self.route.iter().map(|stop| stop.0.to).collect()
    }

    /// Takes up a route, and says whether it is legal. One that is too long for its deadlines is
    /// first shortened by as little as a move can manage, keeping the last `pinned` stops.
    pub fn adopt(&mut self, route: &[Node], pinned: usize, budget: &mut Budget) -> bool {
        self.ending.clear();
        self.ending.extend(self.board.graph.along(route));
        self.replace_after(0);
        budget.spend(4 * route.len());
        let lateness = |&(hop, total): &(Hop, Length)| total - hop.deadline;
        let Some(first_late) = self.route.iter().position(|stop| lateness(stop) > 0) else {
            return true;
        };
        let excess = self.route.iter().map(lateness).fold(0, Length::max);
        let sources = first_late.min(route.len() + 1 - pinned.max(1));
        (0..SHORTENING_TRIES).any(|tries| {
            let leeway = (f64::from(tries) / f64::from(SHORTENING_TRIES)).powi(4) * 4.0;
            let gains = (-excess - (leeway * self.board.graph.mean_length) as Length, -excess);
            let source = self.rng.usize(..sources);
            let change = budget.lasts().then(|| self.best_move(source, pinned, gains, budget));
            change.flatten().is_some_and(|change| self.apply(source, change))
        })
    }

    /// Takes up the shortest route that ends with a tail, and says whether it is legal.
    pub fn begin_with(&mut self, tail: &[Node], budget: &mut Budget) -> bool {
        self.lead_to(tail, budget) && {
            self.ending.extend(self.board.graph.along(tail));
            self.replace_if_legal(0)
        }
    }

    /// Sets `ending` to the shortest way to a tail's head, by A* from there.
    fn lead_to(&mut self, tail: &[Node], budget: &mut Budget) -> bool {
        let (graph, Some(&head)) = (self.board.graph, tail.first()) else { return false };
        self.flood += 1;
        for &node in tail {
            self.reach[node] = Reach { flood: self.flood, back: STANDING, distance: 0 };
        }
        let mut queue = BinaryHeap::from([Reverse((0, head))]);
        while let Some(Reverse((_, node))) = queue.pop().filter(|_| budget.lasts()) {
            if node == START {
                self.ending.clear();
                self.trace(START, head);
                return true;
            }
            budget.spend(10);
            for hop in graph.hops(node) {
                let distance = self.reach[node].distance + hop.length;
                let known = &mut self.reach[hop.to];
                if known.flood != self.flood || distance < known.distance {
                    *known = Reach { flood: self.flood, back: Hop { to: node, ..*hop }, distance };
                    queue.push(Reverse((distance + graph.earliest[hop.to], hop.to)));
                }
            }
        }
        false
    }

    /// Anneals the legal route that it has taken up, keeping its last `pinned` stops.
    pub fn anneal(&mut self, pinned: usize, budget: &mut Budget) {
        let pinned_hops = self.route.iter().rev().take(pinned.saturating_sub(1));
        let slack = pinned_hops.map(|(hop, total)| hop.deadline - total).min();
        let cap = self.total() + slack.unwrap_or(ENDLESS);
        let steps = budget.left() as f64;
        while budget.lasts() && self.total() < self.board.bound() {
            let heat = COLD + (HOT - COLD) * budget.left() as f64 / steps;
            let worst = (heat * self.board.graph.mean_length * self.rng.f64().ln()) as Length;
            let last = self.route.len() - pinned.max(1);
            let from_end = pinned == 0 && self.rng.u8(..8) == 0;
            let source = if from_end { last } else { self.rng.usize(..=last) };
            let gains = (worst, cap - self.total());
            if let Some(change) = self.best_move(source, pinned, gains, budget) {
                if change.gain < 0 {
                    self.offer();
                }
                self.apply(source, change);
                budget.spend(self.ending.len());
            }
        }
        self.offer();
    }

    /// Floods at random from the stop at `source`, for the best move whose gain is in a range.
    fn best_move(
        &mut self,
        source: usize,
        pinned: usize,
        (mut least, most): (Length, Length),
        budget: &mut Budget,
    ) -> Option<Move> {
        let (origin, last) = (self.route[source].0.to, self.route.len() - pinned.max(1));
        let mut best = None;
        let mut consider = |gain, tip, finish| {
            if (least..=most).contains(&gain) {
                (least, best) = (gain + 1, Some(Move { gain, tip, finish }));
            }
        };
        self.flood += 1;
        self.reach[origin] = Reach { flood: self.flood, back: STANDING, distance: 0 };
        self.frontier.clear();
        self.frontier.push(origin);
        // Each doubling of the size is half as likely, so every scale gets the same time.
        let size = 4 << self.rng.u32(..).trailing_zeros().min(8);
        for _ in 0..size {
            let Some(tip) = self.frontier.pop() else { break };
            let (distance, older) = (self.reach[tip].distance, self.frontier.len());
            if pinned == 0 && tip != origin {
                consider(distance - (self.total() - self.route[source].1), tip, Finish::End);
            }
            let hops = self.board.graph.hops(tip);
            budget.spend(6 + 2 * hops.len());
            for &hop in hops {
                let (place, distance) = (self.place[hop.to], distance + hop.length);
                if place == NOWHERE && self.reach[hop.to].flood != self.flood {
                    let back = Hop { to: tip, ..hop };
                    self.reach[hop.to] = Reach { flood: self.flood, back, distance };
                    self.frontier.push(hop.to);
                } else if place <= last && place.abs_diff(source) > usize::from(tip == origin) {
                    let dropped = (self.route[place].1 - self.route[source].1).abs();
                    consider(distance - dropped, tip, Finish::Rejoin(hop));
                    if pinned == 0 && source == last {
                        let dropped = self.route[place + 1].0.length;
                        consider(distance - dropped, tip, Finish::Rotate(hop));
                    }
                }
            }
            self.rng.shuffle(&mut self.frontier[older..]);
        }
        best
    }

    fn apply(&mut self, source: usize, Move { tip, finish, .. }: Move) -> bool {
        let origin = self.route[source].0.to;
        self.ending.clear();
        let (hop, place) = match finish {
            Finish::Rejoin(hop) | Finish::Rotate(hop) => (Some(hop), self.place[hop.to]),
            Finish::End => (None, self.route.len() - 1),
        };
        if place < source {
            self.ending.extend(hop.map(|hop| Hop { to: tip, ..hop }));
            self.trace(tip, origin);
        } else {
            let mut node = tip;
            while node != origin {
                self.ending.push(Hop { to: node, ..self.reach[node].back });
                node = self.reach[node].back.to;
            }
            self.ending.reverse();
            self.ending.extend(hop);
        }
        if let Finish::Rotate(_) = finish {
            let backwards = self.route[place + 1..].windows(2).rev();
            self.ending.extend(backwards.map(|pair| Hop { to: pair[0].0.to, ..pair[1].0 }));
        } else {
            self.ending.extend(self.route[place.max(source) + 1..].iter().map(|stop| stop.0));
        }
        self.replace_if_legal(place.min(source))
    }

    /// Adds to `ending` the hops from a node back to the flood's origin.
    fn trace(&mut self, mut node: Node, origin: Node) {
        while node != origin {
            self.ending.push(self.reach[node].back);
            node = self.reach[node].back.to;
        }
    }

    /// Puts `ending` after a stop, unless it would miss a deadline.
    fn replace_if_legal(&mut self, kept: usize) -> bool {
        let mut total = self.route[kept].1;
        let is_legal = self.ending.iter().all(|hop| {
            total += hop.length;
            total <= hop.deadline
        });
        if is_legal {
            self.replace_after(kept);
        }
        is_legal
    }

    fn replace_after(&mut self, kept: usize) {
        for (hop, _) in self.route.drain(kept + 1..) {
            self.place[hop.to] = NOWHERE;
        }
        let mut total = self.total();
        for &hop in &self.ending {
            total += hop.length;
            self.place[hop.to] = self.route.len();
            self.route.push((hop, total));
        }
    }

    fn total(&self) -> Length {
        self.route[self.route.len() - 1].1
    }

    pub fn offer(&self) {
        if self.total() > self.board.best() {
            self.board.offer(&self.route());
        }
    }
}
