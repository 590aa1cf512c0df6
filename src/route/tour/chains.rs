//! Changes a path by chains of exchanges, as Lin and Kernighan do, with stars coming and going.
//!
//! A chain cuts a link of the path and moves the loose end about: on to a free star, back along
//! the path, which frees a star, or on to a stop, which then loses a link of its own. It closes
//! when the loose end comes next to the first cut. That covers detours, short cuts, 2-opt, or-opt
//! and Posa's rotations, and never assumes that two stars are linked.

use fastrand::Rng;

use super::climate::Climate;
use super::net::{NOWHERE, Net, Node, Value, Way};
use super::pool::Mover;
use super::splice::{Move, Path};

/// What draws a wandering end to the destination, in typical stops' worth.
const HOMESICKNESS: f64 = 0.5;

/// A loose end, and how the chain came to it.
#[derive(Clone, Copy)]
struct End {
    step: Move,
    before: u32,
    change: Value,
}

pub struct Chains<'a> {
    net: &'a Net,
    path: Path<'a>,
    optional: Vec<bool>,
    /// The destination, if the end wanders freely and the path counts only when it is next to that.
    shunned: Node,
    ends: Vec<End>,
    waiting: Vec<u32>,
    /// The last search in which each star was a loose end.
    seen: Vec<u32>,
    /// The last search in which each star was next to the first cut, and the link between. For a
    /// chain from a wandering end, it is those next to the destination.
    closing: Vec<(u32, Value)>,
    search: u32,
    moves: Vec<Move>,
}

impl<'a> Chains<'a> {
    /// With `frees_end` it finds paths through nearly every star that a fixed end would never reach.
    pub fn new(net: &'a Net, frees_end: bool) -> Self {
        let shunned = net.destination.filter(|_| frees_end).unwrap_or(NOWHERE);
        let stars = net.len() + 1;
        let (ends, waiting, moves) = Default::default();
        let (seen, closing) = (vec![0; stars], vec![Default::default(); stars]);
        Self {
            net,
            path: Path::new(net, frees_end || net.destination.is_none()),
            shunned,
            optional: net.optional_stars(),
            ends,
            waiting,
            seen,
            closing,
            search: 0,
            moves,
        }
    }

    /// The two ends of a link of the path, and perhaps a free star that the chain must begin with.
    fn first_cut(&self, rng: &mut Rng) -> Option<(Node, Node, Option<Way>)> {
        let (finish, stops) = (self.net.len(), self.path.stops());
        if self.path.is_open && rng.u8(..if self.shunned == NOWHERE { 12 } else { 2 }) == 0 {
            return Some((finish, stops[stops.len() - 1], None));
        }
        let star = rng.usize(..finish);
        let (loose, first) = if self.path.has(star) {
            (star, None)
        } else {
            let way = rng
                .choice(self.net.near_ways(star))
                .filter(|way| self.path.has(way.to) && star != self.shunned)?;
            (way.to, Some(Way { to: star, value: way.value }))
        };
        let anchor = self.path.ties(loose)[rng.usize(..2)].to;
        (anchor != NOWHERE).then_some((anchor, loose, first))
    }

    /// Adds every loose end that one more move leads to, if it is hopeful.
    #[inline]
    fn extend(&mut self, index: u32, is_hopeful: impl Fn(Value) -> bool, rng: &mut Rng) -> usize {
        let End { step, change, .. } = self.ends[index as usize];
        let (star, net) = (step.loose_end(), self.net);
        let add = |this: &mut Self, step: Move, change| {
            if this.seen[step.loose_end()] != this.search && is_hopeful(change) {
                this.add(step, index, change);
            }
        };
        let [first, second] = *self.path.ties(star);
        if let Move::Cut(from, _) | Move::Retreat(from, _) = step
            && self.optional[star]
        {
            let back = if first.to == from { second } else { first };
            if back.to < net.len() {
                add(self, Move::Retreat(star, back.to), change - net.stars[star] - back.value);
            }
        }
        let to_finish = (self.path.is_open && rng.u8(..32) == 0)
            .then_some(Way { to: net.len(), value: Value::default() });
        let ways = self.net.near_ways(star);
        for way in ways.iter().chain(&to_finish) {
            if way.to == self.shunned {
                continue;
            } else if !self.path.has(way.to) {
                add(self, Move::Enter(way.to), change + way.value + net.stars[way.to]);
            } else if way.to != first.to && way.to != second.to {
                for tie in *self.path.ties(way.to) {
                    if tie.to < net.len() {
                        add(self, Move::Cut(way.to, tie.to), change + way.value - tie.value);
                    }
                }
            }
        }
        2 + ways.len()
    }

    #[inline]
    fn add(&mut self, step: Move, before: u32, change: Value) {
        self.seen[step.loose_end()] = self.search;
        self.waiting.push(self.ends.len() as u32);
        self.ends.push(End { step, before, change });
    }

    /// Makes the chain to a loose end, if that leaves one path. Also returns the work done.
    fn close(&mut self, end: usize, change: Value) -> (bool, usize) {
        self.recall(end);
        self.path.splice(&self.moves, change)
    }

    fn is_sound(&mut self, end: usize) -> bool {
        self.recall(end);
        self.path.leaves_one_path(&self.moves)
    }

    /// Lists the moves that led to a loose end.
    fn recall(&mut self, end: usize) {
        let back = |&index: &usize| (index > 0).then(|| self.ends[index].before as usize);
        self.moves.clear();
        self.moves
            .extend(std::iter::successors(Some(end), back).map(|index| self.ends[index].step));
        self.moves.reverse();
    }
}

impl Mover for Chains<'_> {
    fn adopt(&mut self, path: &[Node]) {
        self.path.adopt(path.strip_suffix(&[self.shunned]).unwrap_or(path));
    }

    fn value(&self) -> Value {
        self.path.value
    }

    fn result(&self) -> Option<Value> {
        let Some(ways) = self.net.ways.get(self.shunned) else { return Some(self.path.value) };
        let way = ways.iter().find(|way| self.path.stops().last() == Some(&way.to))?;
        Some(self.path.value + way.value + self.net.stars[self.shunned])
    }

    fn path(&self) -> Vec<Node> {
        self.path
            .stops()
            .iter()
            .copied()
            .chain(Some(self.shunned).filter(|&it| it != NOWHERE))
            .collect()
    }

    fn step(&mut self, climate: &Climate, rng: &mut Rng) -> usize {
        let Some((anchor, loose, first)) = self.first_cut(rng) else { return 1 };
        let (net, cost) = (self.net, self.path.value.cost);
        let (price, mut threshold) = (climate.price_at(cost), climate.threshold(rng));
        self.search += 1;
        let mut best_closing = if anchor == net.len() { 0.0 } else { f64::MIN };
        for way in self.net.near_ways(if anchor == net.len() { self.shunned } else { anchor }) {
            self.closing[way.to] = (self.search, way.value);
            best_closing = best_closing.max(way.value.at(price));
        }
        // Each doubling of the size is half as likely, so every scale gets the same time.
        let scale = rng.u32(..).trailing_zeros().min(8);
        let patience = climate.stop_worth() * f64::from(2 << scale);
        let floor = threshold - best_closing - patience;
        self.ends.clear();
        self.waiting.clear();
        let cut = Value::default() - self.path.tie(anchor, loose);
        self.add(Move::Cut(anchor, loose), 0, cut);
        if let Some(way) = first {
            self.waiting.clear();
            self.add(Move::Enter(way.to), 0, cut + way.value + net.stars[way.to]);
        }
        let (mut work, mut ending) = (4, None);
        while self.ends.len() < 16 << scale && !self.waiting.is_empty() {
            let pick = rng.usize(..self.waiting.len());
            let index = self.waiting.swap_remove(pick);
            let known = self.ends.len();
            work += self.extend(index, |change| change.at(price) >= floor, rng);
            for index in known..self.ends.len() {
                let End { step, change, .. } = self.ends[index];
                let link = match self.closing[step.loose_end()] {
                    _ if anchor == net.len() => Value::default(),
                    (search, link) if search == self.search => link,
                    _ => continue,
                };
                let gain = climate.gain(cost, change + link);
                if anchor == net.len() && scale > 1 {
                    // Any chain from the end can close, so it is worth looking for the best.
                    let is_home = self.closing[step.loose_end()].0 == self.search;
                    let gain =
                        gain + if is_home { HOMESICKNESS * climate.stop_worth() } else { 0.0 };
                    if gain >= threshold && self.is_sound(index) {
                        (threshold, ending) = (gain + 1e-9, Some(index));
                    }
                } else if gain >= threshold {
                    let (is_done, effort) = self.close(index, change + link);
                    work += effort;
                    if is_done {
                        return work;
                    }
                }
            }
        }
        work + ending.map_or(0, |index| self.close(index, self.ends[index].change).1)
    }
}
