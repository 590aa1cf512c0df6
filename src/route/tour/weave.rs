//! Ruins a few strings of stops and weaves the stars around them in again, as Christiaens and
//! Vanden Berghe do for lorries. It needs a net in which nearly every two stars are linked.
//!
//! The path is a ring here, closed by a link from its end to its start that is never cut.

use fastrand::Rng;

use super::climate::Climate;
use super::net::{Net, Node, START, Value, Way};
use super::pool::Mover;

const MOST_STARS: usize = 3000;
const FREE: u16 = u16::MAX;
/// The cost of a link that is not there. Sums of a few stay finite.
const UNLINKED: f32 = 1e30;
/// A star is put in beside one of this many stops that are nearest to it.
const NEAR_STOPS: usize = 4;
/// The usual limits of one ruin.
const MOST_STRINGS: usize = 3;
const LONGEST_STRING: usize = 6;

/// Every link's cost, with half of the cost of each of its stars.
pub struct Table {
    size: usize,
    costs: Vec<f32>,
    /// Each star's others, the nearest first.
    nearest: Vec<Vec<u16>>,
    worths: Vec<f32>,
    /// The destination, or else an extra node that every star is linked to.
    end: usize,
}

impl Table {
    /// There is none unless the net suits this search.
    pub fn of(net: &Net) -> Option<Self> {
        let is_dense =
            (12..=MOST_STARS).contains(&net.len()) && net.link_count() * 5 >= net.len() * net.len();
        if !is_dense || net.is_strict() || net.links().any(|(_, way)| way.value.worth != 0) {
            return None;
        }
        let (size, half) = (net.len() + 1, |star: Node| net.stars[star].cost as f32 / 2.0);
        let mut costs = vec![UNLINKED; size * size];
        for (from, ways) in net.ways.iter().enumerate() {
            for way in ways {
                costs[from * size + way.to] = way.value.cost as f32 + half(from) + half(way.to);
            }
            (costs[from * size + net.len()], costs[net.len() * size + from]) =
                (half(from), half(from));
        }
        let others = |ways: &Vec<Way>| ways.iter().map(|way| way.to as u16).collect();
        let nearest = net.ways.iter().map(others).chain([Vec::new()]).collect();
        let worths = net.stars.iter().map(|star| star.worth as f32).chain([0.0]).collect();
        Some(Self { size, costs, nearest, worths, end: net.destination.unwrap_or(net.len()) })
    }

    #[inline]
    fn cost(&self, from: usize, to: usize) -> f32 {
        self.costs[from * self.size + to]
    }

    /// Whether two nodes in a row may be parted.
    #[inline]
    fn may_part(&self, first: usize, second: usize) -> bool {
        first != self.end || second != START
    }
}

#[derive(Default)]
struct Ring {
    /// The node before each, and the node after it.
    beside: Vec<[u16; 2]>,
    worth: f64,
    cost: f64,
}

pub struct Weaver<'a> {
    net: &'a Net,
    table: &'a Table,
    ring: Ring,
    kept: Ring,
    /// The stars to try putting in.
    loose: Vec<usize>,
    /// The stops whose links have changed.
    touched: Vec<usize>,
    work: usize,
}

impl<'a> Weaver<'a> {
    pub fn new(net: &'a Net, table: &'a Table) -> Self {
        let (ring, kept, loose, touched) = Default::default();
        Self { net, table, ring, kept, loose, touched, work: 0 }
    }

    #[inline]
    fn before(&self, stop: usize) -> usize {
        self.ring.beside[stop][0].into()
    }

    #[inline]
    fn after(&self, stop: usize) -> usize {
        self.ring.beside[stop][1].into()
    }

    #[inline]
    fn has(&self, star: usize) -> bool {
        self.ring.beside[star][0] != FREE
    }

    #[inline]
    fn is_optional(&self, stop: usize) -> bool {
        stop != START && stop != self.table.end
    }

    #[inline]
    fn join(&mut self, from: usize, to: usize) {
        (self.ring.beside[from][1], self.ring.beside[to][0]) = (to as u16, from as u16);
    }

    fn ruin(&mut self, centre: usize, rng: &mut Rng) {
        // Each doubling of the size is an eighth as likely.
        let size = LONGEST_STRING << (rng.u32(..).trailing_zeros() / 3).min(4);
        let (mut strings, mut strangers) = (rng.usize(1..=MOST_STRINGS), rng.usize(..=size));
        let near = self.table.nearest[centre].iter().map(|&star| usize::from(star));
        for star in [centre].into_iter().chain(near).take(4 * size) {
            if self.kept.beside[star][0] == FREE && strangers > 0 {
                strangers -= 1;
                self.loose.push(star);
            } else if self.has(star) && self.is_optional(star) && strings > 0 {
                strings -= 1;
                let (length, mut stop) = (rng.usize(1..=size), star);
                for _ in 0..rng.usize(..length) {
                    stop =
                        Some(self.before(stop)).filter(|&it| self.is_optional(it)).unwrap_or(stop);
                }
                self.touched.push(self.before(stop));
                for _ in 0..length {
                    let next = self.after(stop);
                    if !self.is_optional(stop) || self.saving(stop) < -UNLINKED / 2.0 {
                        break;
                    }
                    self.remove(stop);
                    self.loose.push(stop);
                    stop = next;
                }
            }
        }
        self.work += size;
    }

    /// What the ring would cost less without a stop.
    #[inline]
    fn saving(&self, stop: usize) -> f32 {
        self.detour(self.before(stop), stop, self.after(stop))
    }

    #[inline]
    fn detour(&self, from: usize, by: usize, to: usize) -> f32 {
        self.table.cost(by, from) + self.table.cost(by, to) - self.table.cost(from, to)
    }

    #[inline]
    fn remove(&mut self, stop: usize) {
        self.ring.cost -= f64::from(self.saving(stop));
        self.ring.worth -= f64::from(self.table.worths[stop]);
        self.join(self.before(stop), self.after(stop));
        self.ring.beside[stop] = [FREE; 2];
    }

    fn recreate(&mut self, climate: &Climate, rng: &mut Rng) {
        // One star of a far group seldom pays by itself, so the price is often lowered.
        let discount = rng.f32().powi(2);
        let price = climate.price_at(self.kept.cost as i64) as f32 * discount;
        let gaps = self.touched.len();
        rng.shuffle(&mut self.loose);
        for index in 0..self.loose.len() {
            let star = self.loose[index];
            let (mut least, mut best) = (UNLINKED / 2.0, START);
            let mut consider = |from: usize, to: usize| {
                let detour = self.detour(from, star, to);
                if detour < least && self.table.may_part(from, to) {
                    (least, best) = (detour, from);
                }
            };
            let near = self.table.nearest[star].iter().map(|&other| usize::from(other));
            let stops =
                near.take(10 * NEAR_STOPS).filter(|&other| self.has(other)).take(NEAR_STOPS);
            for stop in stops {
                consider(self.before(stop), stop);
                consider(stop, self.after(stop));
            }
            let gaps = self.touched[..gaps].iter().copied().filter(|&stop| self.has(stop));
            for stop in gaps.chain([self.before(self.table.end), START]) {
                consider(stop, self.after(stop));
            }
            if least < UNLINKED / 2.0 && self.table.worths[star] >= price * least {
                self.join(star, self.after(best));
                self.join(best, star);
                self.ring.cost += f64::from(least);
                self.ring.worth += f64::from(self.table.worths[star]);
                self.touched.push(star);
            }
        }
        self.work += 8 * self.loose.len();
    }

    /// Makes every 2-opt exchange at a touched stop that saves cost.
    fn untangle(&mut self) {
        let mut index = 0;
        while let Some(&stop) = self.touched.get(index).filter(|_| index < 200) {
            index += 1;
            for side in 0..if self.has(stop) { 2 } else { 0 } {
                let next = usize::from(self.ring.beside[stop][side]);
                let old = self.table.cost(stop, next);
                for other in self.table.nearest[stop].iter().take(12).map(|&it| usize::from(it)) {
                    let new = self.table.cost(stop, other);
                    if new >= old {
                        break;
                    } else if !self.has(other) {
                        continue;
                    }
                    let beyond = usize::from(self.ring.beside[other][side]);
                    let saving =
                        old + self.table.cost(other, beyond) - new - self.table.cost(next, beyond);
                    let [a, b, c, d] = if side == 1 {
                        [stop, next, other, beyond]
                    } else {
                        [next, stop, beyond, other]
                    };
                    if saving > 1e-4 * old && self.table.may_part(a, b) && self.table.may_part(c, d)
                    {
                        self.exchange([a, b], [c, d]);
                        self.ring.cost -= f64::from(saving);
                        self.touched.extend([a, b, c, d]);
                        break;
                    }
                }
            }
        }
        self.work += 3 * index;
    }

    /// Replaces two links, each given in its direction, by reversing the part between them.
    fn exchange(&mut self, first: [usize; 2], second: [usize; 2]) {
        let (mut ahead, end) = ([first[1], second[1]], self.table.end);
        // The part to reverse is the one that does not hold the ring's closing link.
        while ahead[0] != second[0] && ahead[1] != first[0] && !ahead.contains(&end) {
            ahead = ahead.map(|stop| self.after(stop));
        }
        let is_in_order = ahead[0] == second[0] || ahead[1] == end;
        let ([a, b], [c, d]) = if is_in_order { (first, second) } else { (second, first) };
        let mut stop = b;
        while stop != d {
            self.ring.beside[stop].swap(0, 1);
            (stop, self.work) = (self.before(stop), self.work + 1);
        }
        self.join(a, c);
        self.join(b, d);
    }

    /// Drops each touched stop that does not pay for itself.
    fn thin(&mut self, climate: &Climate) {
        let price = climate.price_at(self.ring.cost as i64) as f32;
        while let Some(stop) = self.touched.pop() {
            if self.has(stop)
                && self.is_optional(stop)
                && price * self.saving(stop) > self.table.worths[stop]
            {
                self.touched.extend([self.before(stop), self.after(stop)]);
                self.remove(stop);
            }
            self.work += 1;
        }
    }
}

impl Mover for Weaver<'_> {
    fn adopt(&mut self, path: &[Node]) {
        let nodes = [path, self.net.destination.xor(Some(self.table.end)).as_slice()].concat();
        let Value { worth, cost } = self.net.value_of(path);
        self.ring = Ring {
            beside: vec![[FREE; 2]; self.table.size],
            worth: worth as f64,
            cost: cost as f64,
        };
        for (&from, &to) in nodes.iter().zip(nodes.iter().cycle().skip(1)) {
            self.join(from, to);
        }
        self.kept.beside.clone_from(&self.ring.beside);
    }

    /// Its value, which rounding may have changed a little.
    fn value(&self) -> Value {
        Value { worth: self.ring.worth.round() as i64, cost: self.ring.cost.round() as i64 }
    }

    fn path(&self) -> Vec<Node> {
        let onward =
            |&stop: &Node| Some(self.after(stop)).filter(|&it| it != START && it < self.net.len());
        std::iter::successors(Some(START), onward).collect()
    }

    fn step(&mut self, climate: &Climate, rng: &mut Rng) -> usize {
        let before = self.value();
        (self.kept.worth, self.kept.cost, self.work) =
            (self.ring.worth, self.ring.cost, self.table.size / 64);
        self.loose.clear();
        self.touched.clear();
        let stars = [(); 3].map(|()| rng.usize(..self.net.len()));
        let centre = stars.into_iter().find(|&star| self.has(star)).unwrap_or(stars[0]);
        self.ruin(centre, rng);
        self.recreate(climate, rng);
        self.untangle();
        self.thin(climate);
        if climate.gain(before.cost, self.value() - before) >= climate.threshold(rng) {
            self.kept.beside.copy_from_slice(&self.ring.beside);
        } else {
            self.ring.beside.copy_from_slice(&self.kept.beside);
            (self.ring.worth, self.ring.cost) = (self.kept.worth, self.kept.cost);
        }
        self.work
    }
}
