//! Changes a path that jumps. It is a set of stretches in any order, each of which ends at a hub.
//!
//! Only a stretch's first star, its head, moves: on to a free star, back along the stretch, or on to
//! a stop, whose next stop is then the head. So the heads wander over the whole net, as in Posa's
//! rotations, and come to rest in the dead ends that no link could leave. A jump reaches the destination.

use fastrand::Rng;

use super::climate::Climate;
use super::net::{NOWHERE, Net, Node, START, Value, Way};
use super::pool::Mover;

const JUMP: Way = Way { to: NOWHERE, value: Value { worth: 0, cost: 0 } };

pub struct Stretches<'a> {
    net: &'a Net,
    value: Value,
    /// Each stop's way on, which leads nowhere for a jump. A free star has none.
    onward: Vec<Option<Way>>,
    before: Vec<Node>,
    /// All but the start, which cannot move.
    heads: Vec<Node>,
}

impl<'a> Stretches<'a> {
    pub fn new(net: &'a Net) -> Self {
        let (onward, before) = (vec![None; net.len()], vec![NOWHERE; net.len()]);
        Self { net, value: Value::default(), onward, before, heads: Vec::new() }
    }

    fn join(&mut self, from: Node, way: Way) {
        self.onward[from] = Some(way);
        if let Some(before) = self.before.get_mut(way.to) {
            *before = from;
        }
    }

    fn stretch(&self, head: Node) -> impl Iterator<Item = Node> {
        let next = |&stop: &Node| self.onward[stop].map(|way| way.to).filter(|&it| it != NOWHERE);
        std::iter::successors(Some(head), next)
    }

    /// Puts another star in a head's place, or none.
    fn pass_on(&mut self, index: usize, head: Node) {
        if head == NOWHERE {
            self.heads.swap_remove(index);
        } else {
            self.heads[index] = head;
        }
    }

    /// Turns a stretch round up to the stop that its head is now joined to. Returns the new head.
    fn rotate(&mut self, head: Node, mut way: Way) -> Node {
        let (mut at, end) = (head, way.to);
        loop {
            let old = self.onward[at].expect("it is a stop");
            self.join(at, way);
            if old.to == end {
                return at;
            }
            (way, at) = (Way { to: at, value: old.value }, old.to);
        }
    }

    /// Moves a head along one of its links. Returns the change if it is accepted, and the work done.
    fn advance(
        &mut self,
        index: usize,
        way: Way,
        accepts: impl Fn(Value) -> bool,
    ) -> (Option<Value>, usize) {
        let (net, head, star) = (self.net, self.heads[index], way.to);
        let back = Way { to: head, value: way.value };
        let Some(old) = self.onward[star] else {
            let change = Some(way.value + net.stars[star])
                .filter(|&it| accepts(it) && net.admits(&[star, head]));
            if change.is_some() {
                self.join(star, back);
                self.heads[index] = star;
            }
            return (change, 1);
        };
        let entry = self.onward.get(self.before[star]).copied().flatten();
        let rotation = entry.map(|entry| way.value - entry.value);
        let rotation = rotation.filter(|&it| accepts(it) && net.closed.is_empty());
        let theft =
            Some(way.value - old.value).filter(|&it| accepts(it) && net.admits(&[star, head]));
        if rotation.or(theft).is_none() {
            return (None, 1);
        }
        let mut work = 2;
        let is_own = self.stretch(head).inspect(|_| work += 1).any(|stop| stop == star);
        let change = if is_own { rotation } else { theft };
        if change.is_some() && is_own {
            self.heads[index] = self.rotate(head, way);
        } else if change.is_some() {
            self.join(star, back);
            self.pass_on(index, old.to);
        }
        (change, 1 + work / 4)
    }
}

impl Mover for Stretches<'_> {
    fn adopt(&mut self, path: &[Node]) {
        let net = self.net;
        self.onward.fill(None);
        self.heads.clear();
        let stops = path.strip_suffix(net.destination.as_slice()).unwrap_or(path);
        self.value = net.destination.map(|end| net.stars[end]).unwrap_or_default();
        for (index, &stop) in stops.iter().enumerate() {
            let next = stops.get(index + 1);
            let mut ways = net.ways[stop].iter();
            let link = ways.find(|way| next == Some(&way.to) && net.admits(&[stop, way.to]));
            self.heads.extend(next.filter(|_| link.is_none()));
            let way = link.copied().unwrap_or(JUMP);
            self.join(stop, way);
            self.value += net.stars[stop] + way.value;
        }
    }

    fn value(&self) -> Value {
        self.value
    }

    fn path(&self) -> Vec<Node> {
        let heads = [START].into_iter().chain(self.heads.iter().copied());
        heads.flat_map(|head| self.stretch(head)).chain(self.net.destination).collect()
    }

    fn step(&mut self, climate: &Climate, rng: &mut Rng) -> usize {
        let (net, cost, threshold) = (self.net, self.value.cost, climate.threshold(rng));
        let accepts = |change| climate.gain(cost, change) >= threshold;
        if self.heads.is_empty() || rng.u8(..16) == 0 {
            let hub = net.hubs[rng.usize(..net.hubs.len())];
            let (change, head) = match self.onward[hub] {
                Some(old) => (JUMP.value - old.value, old.to),
                None => (net.stars[hub], hub),
            };
            if head != NOWHERE && accepts(change) {
                self.join(hub, JUMP);
                self.heads.push(head);
                self.value += change;
            }
            return 1;
        }
        let index = rng.usize(..self.heads.len());
        let head = self.heads[index];
        let own = self.onward[head].expect("a head is a stop");
        let Some(&way) = rng.choice(net.near_ways(head)).filter(|way| way.to != own.to) else {
            let change = Value::default() - own.value - net.stars[head];
            if accepts(change) {
                self.onward[head] = None;
                self.pass_on(index, own.to);
                self.value += change;
            }
            return 1;
        };
        if Some(way.to) == net.destination {
            return 1;
        }
        let (change, work) = self.advance(index, way, accepts);
        self.value += change.unwrap_or_default();
        work
    }
}
