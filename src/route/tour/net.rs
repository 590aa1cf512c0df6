//! A question as an orienteering problem: the most worth along a path, within one budget.

use std::ops::{Add, AddAssign, Sub};

use rustc_hash::FxHashSet;

/// A star's place in a net.
pub type Node = usize;

/// Where every path begins.
pub const START: Node = 0;
pub const NOWHERE: Node = Node::MAX;
/// More than any path costs, with room to add to it.
pub const ENDLESS: i64 = i64::MAX / 4;

/// What a star, a link or a path scores, and what it takes of the budget.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Value {
    pub worth: i64,
    pub cost: i64,
}

impl Value {
    /// Its worth, with a price on each unit of cost.
    #[inline]
    pub fn at(self, price: f64) -> f64 {
        self.worth as f64 - price * self.cost as f64
    }
}

impl Add for Value {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self { worth: self.worth + other.worth, cost: self.cost + other.cost }
    }
}

impl Sub for Value {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { worth: self.worth - other.worth, cost: self.cost - other.cost }
    }
}

impl AddAssign for Value {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// A link as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Way {
    pub to: Node,
    pub value: Value,
}

/// Stars and links with values. No sum of them overflows.
#[derive(Default)]
pub struct Net {
    pub stars: Vec<Value>,
    /// Each star's links, the most promising first.
    pub ways: Vec<Vec<Way>>,
    /// The most that a path may cost.
    pub budget: i64,
    pub destination: Option<Node>,
    /// The stars that a path must pass, in their order.
    pub waypoints: Vec<Node>,
    /// The hops that go against a one-way link.
    pub closed: FxHashSet<[Node; 2]>,
    /// The stars from which a path may jump to any other for nothing, in their order.
    pub hubs: Vec<Node>,
}

impl Net {
    pub fn len(&self) -> usize {
        self.stars.len()
    }

    pub fn link_count(&self) -> usize {
        self.ways.iter().map(Vec::len).sum::<usize>() / 2
    }

    /// Every link once.
    pub fn links(&self) -> impl Iterator<Item = (Node, Way)> + '_ {
        let onward = |from: Node| {
            self.ways[from]
                .iter()
                .filter(move |way: &&Way| from < way.to)
                .map(move |&way| (from, way))
        };
        (0..self.len()).flat_map(onward)
    }

    /// The few links of a star that a local search tries. Beyond the stars there are none.
    #[inline]
    pub fn near_ways(&self, star: Node) -> &[Way] {
        self.ways.get(star).map_or(&[], |ways| &ways[..ways.len().min(10)])
    }

    /// The value of a link that a path takes. A jump has none.
    pub fn link(&self, from: Node, to: Node) -> Value {
        self.ways[from].iter().find(|way| way.to == to).map_or(Value::default(), |way| way.value)
    }

    pub fn value_of(&self, path: &[Node]) -> Value {
        let links = path.windows(2).map(|hop| self.link(hop[0], hop[1]));
        links.chain(path.iter().map(|&star| self.stars[star])).fold(Value::default(), Add::add)
    }

    /// Whether a path can break a rule other than the budget, so that [`Self::admits`] must be asked.
    pub fn is_strict(&self) -> bool {
        !(self.waypoints.is_empty() && self.closed.is_empty())
    }

    /// Whether part of a path keeps to one-way links, and has its waypoints in their order.
    pub fn admits(&self, part: &[Node]) -> bool {
        let turns = part.iter().filter_map(|star| self.waypoints.iter().position(|it| it == star));
        turns.is_sorted()
            && (self.closed.is_empty() || part.windows(2).all(|hop| !self.closed.contains(hop)))
    }

    /// Whether a path can do without each star.
    pub fn optional_stars(&self) -> Vec<bool> {
        let mut optional = vec![true; self.len()];
        for &star in self.waypoints.iter().chain(&self.destination).chain(&[START]) {
            optional[star] = false;
        }
        optional
    }

    /// The mean size of what one more stop adds, by one of its cheaper links. Neither part is 0.
    pub fn typical_stop(&self) -> [f64; 2] {
        let mut sums = [0.0; 2];
        for (star, ways) in self.stars.iter().zip(&self.ways) {
            let near = &ways[..ways.len().min(4)];
            let mean = |part: fn(Value) -> i64| {
                near.iter().map(|way| part(way.value).abs() as f64).sum::<f64>()
                    / near.len().max(1) as f64
            };
            sums[0] += star.worth.abs() as f64 + mean(|it| it.worth);
            sums[1] += mean(|it| it.cost) + star.cost.max(0) as f64;
        }
        sums.map(|sum| (sum / self.len() as f64).max(1e-3))
    }
}
