//! A path that can be cut in several places and joined up again in another order.

use std::ops::Range;

use super::net::{NOWHERE, Net, Node, Value, Way};

/// One move of a chain's loose end.
#[derive(Clone, Copy)]
pub enum Move {
    /// It is joined to a stop, which loses its link to the second. The first move only cuts.
    Cut(Node, Node),
    /// Its star is freed, and the next along the path is the loose end.
    Retreat(Node, Node),
    /// It goes on to a free star.
    Enter(Node),
}

impl Move {
    #[inline]
    pub fn loose_end(self) -> Node {
        let (Self::Cut(_, star) | Self::Retreat(_, star) | Self::Enter(star)) = self;
        star
    }
}

/// One side of a cut: twice the place of the stop before it, and 1 more for the side after it.
type Port = usize;

const UNTIED: [Way; 2] = [Way { to: NOWHERE, value: Value { worth: 0, cost: 0 } }; 2];

/// An open path may end anywhere, and so ends with an extra node that every star is linked to.
pub struct Path<'a> {
    net: &'a Net,
    pub is_open: bool,
    pub value: Value,
    stops: Vec<Node>,
    places: Vec<u32>,
    /// Each node's two links along the path, in no order.
    ties: Vec<[Way; 2]>,
    cuts: Vec<usize>,
    /// The pairs of ports that are joined, each through some of the moves' free stars.
    joints: Vec<([Port; 2], Range<usize>)>,
    /// The new order: each joint, whether it is passed backwards, and the places that follow it.
    pieces: Vec<(usize, bool, Range<usize>, bool)>,
    middle: Vec<Node>,
}

impl<'a> Path<'a> {
    pub fn new(net: &'a Net, is_open: bool) -> Self {
        let (value, stops, cuts, joints, pieces, middle) = Default::default();
        let (places, ties) = (vec![0; net.len() + 1], vec![UNTIED; net.len() + 1]);
        Self { net, is_open, value, stops, places, ties, cuts, joints, pieces, middle }
    }

    /// Takes up a path, which has a link at least unless it is open.
    pub fn adopt(&mut self, path: &[Node]) {
        self.stops.drain(..).for_each(|stop| self.ties[stop] = UNTIED);
        self.stops.extend(path.iter().chain(self.is_open.then_some(&self.net.len())));
        self.value = self.net.value_of(path);
        self.renumber(0..self.stops.len());
        (0..self.stops.len()).for_each(|place| self.retie(self.stops[place]));
    }

    pub fn stops(&self) -> &[Node] {
        &self.stops[..self.stops.len() - usize::from(self.is_open)]
    }

    #[inline]
    pub fn has(&self, star: Node) -> bool {
        self.ties[star][0].to != NOWHERE
    }

    #[inline]
    pub fn ties(&self, star: Node) -> &[Way; 2] {
        &self.ties[star]
    }

    /// The value of the link between two stops in a row.
    pub fn tie(&self, from: Node, to: Node) -> Value {
        self.ties[from][usize::from(self.ties[from][0].to != to)].value
    }

    /// Makes a chain's moves and joins its loose end to its first cut, if that leaves one path that
    /// the net admits. Also returns the work done.
    pub fn splice(&mut self, moves: &[Move], change: Value) -> (bool, usize) {
        let work = 2 * moves.len();
        if !self.leaves_one_path(moves) {
            return (false, work);
        }
        let span = self.cuts[0]..self.cuts[self.cuts.len() - 1] + 2;
        self.middle.clear();
        self.middle.push(self.stops[span.start]);
        for (joint, is_backwards, places, is_reversed) in self.pieces.drain(..) {
            let free = moves[self.joints[joint].1.clone()].iter().map(|step| step.loose_end());
            if is_backwards {
                self.middle.extend(free.rev())
            } else {
                self.middle.extend(free)
            }
            let piece = &self.stops[places];
            if is_reversed {
                self.middle.extend(piece.iter().rev())
            } else {
                self.middle.extend(piece)
            }
        }
        if self.net.is_strict() && !self.net.admits(&self.middle) {
            return (false, work + self.middle.len());
        }
        let shifts = self.middle.len() != span.len();
        self.stops.splice(span.clone(), self.middle.iter().copied());
        let moved = span.start..if shifts { self.stops.len() } else { span.end };
        self.renumber(moved.clone());
        for step in moves {
            match *step {
                Move::Cut(first, second) => {
                    [first, second].into_iter().for_each(|it| self.retie(it))
                }
                Move::Retreat(_, star) | Move::Enter(star) => self.retie(star),
            }
        }
        self.value += change;
        (true, 3 * work + moved.len() / 8)
    }

    pub fn leaves_one_path(&mut self, moves: &[Move]) -> bool {
        self.cut(moves) && self.trace()
    }

    /// Lists the cuts and the joints. It fails if a link is cut twice.
    fn cut(&mut self, moves: &[Move]) -> bool {
        self.cuts.clear();
        self.joints.clear();
        let (mut anchor, mut loose, mut first_free) = (0, 0, 1);
        for (index, step) in moves.iter().enumerate() {
            let (Move::Cut(left, right) | Move::Retreat(left, right)) = *step else { continue };
            let [left, right] = [left, right].map(|stop| self.places[stop] as usize);
            let port = 2 * left.min(right) + usize::from(left > right);
            match step {
                _ if index == 0 => anchor = port,
                Move::Cut(..) => self.joints.push(([loose, port], first_free..index)),
                _ => {}
            }
            (loose, first_free) = (port ^ 1, index + 1);
            self.cuts.push(port / 2);
        }
        self.joints.push(([loose, anchor], first_free..moves.len()));
        self.cuts.sort_unstable();
        self.cuts.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// Follows the joints from the start. It fails if that leaves any out, which then make a loop.
    fn trace(&mut self) -> bool {
        self.pieces.clear();
        let mut port = 2 * self.cuts[0];
        while let Some(joint) = self.joints.iter().position(|joint| joint.0.contains(&port)) {
            let is_backwards = self.joints[joint].0[0] != port;
            let entry = self.joints[joint].0[usize::from(!is_backwards)];
            let (cut, is_reversed) = (entry / 2, entry.is_multiple_of(2));
            let rank = self.cuts.partition_point(|&other| other < cut);
            let next = self.cuts.get(if is_reversed { rank.wrapping_sub(1) } else { rank + 1 });
            let Some(&next) = next else {
                self.pieces.push((joint, is_backwards, cut + 1..cut + 2, false));
                return !is_reversed && self.pieces.len() == self.joints.len();
            };
            self.pieces.push((
                joint,
                is_backwards,
                cut.min(next) + 1..cut.max(next) + 1,
                is_reversed,
            ));
            port = 2 * next + usize::from(is_reversed);
        }
        false
    }

    fn renumber(&mut self, places: Range<usize>) {
        for (place, &stop) in (places.start as u32..).zip(&self.stops[places]) {
            self.places[stop] = place;
        }
    }

    /// Looks a star's ties up again, whether or not it is still on the path.
    fn retie(&mut self, star: Node) {
        let (place, finish) = (self.places[star] as usize, self.net.len());
        self.ties[star] = UNTIED;
        if self.stops.get(place) == Some(&star) {
            let beside = [place.wrapping_sub(1), place + 1].map(|place| self.stops.get(place));
            for (tie, &to) in self.ties[star].iter_mut().zip(beside.into_iter().flatten()) {
                let value =
                    if star.max(to) == finish { Value::default() } else { self.net.link(star, to) };
                *tie = Way { to, value };
            }
        }
    }
}
