//! Scatters stars and joins them into constellations, with no two links crossing.

use fastrand::Rng;

use super::{Difficulty, shuffled};

const STARS_IN_A_FIGURE: usize = 6;

type Point = [i64; 2];
type Pair = [usize; 2];

/// A connected sky, half as wide again as it is high.
pub(super) struct Layout {
    pub points: Vec<Point>,
    pub links: Vec<Pair>,
    /// The stars of each constellation.
    pub figures: Vec<Vec<usize>>,
}

impl Layout {
    pub fn random(rng: &mut Rng, stars: u32, difficulty: Difficulty) -> Self {
        let points = scatter(rng, stars);
        let mut sky = Self { points, links: Vec::new(), figures: Vec::new() };
        let possible = sky.possible_links();
        sky.grow_figures(&possible);
        let links_per_100_stars = match difficulty {
            Difficulty::Easy => 125,
            Difficulty::Normal => 132,
            Difficulty::Hard => 140,
        };
        sky.add_links(shuffled(rng, possible), sky.points.len() * links_per_100_stars / 100);
        sky
    }

    pub fn distance(&self, [a, b]: Pair) -> i64 {
        squared(self.points[a], self.points[b]).isqrt()
    }

    /// The pairs with no other star in or on the circle that has them as its diameter. This is the
    /// Gabriel graph: it is connected, and its links neither cross nor pass close to a star.
    fn possible_links(&self) -> Vec<Pair> {
        let pairs = (0..self.points.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let is_clear = |pair: &Pair| {
            let [a, b] = pair.map(|star| self.points[star]);
            let mut others = self.points.iter().filter(|&&point| point != a && point != b);
            others.all(|&point| squared(a, point) + squared(point, b) > squared(a, b))
        };
        pairs.filter(is_clear).collect()
    }

    /// The figures take turns to claim their nearest free star, which keeps them alike in size.
    fn grow_figures(&mut self, possible: &[Pair]) {
        // The first stars scattered are the furthest apart.
        let count = self.points.len().div_ceil(STARS_IN_A_FIGURE);
        self.figures = (0..count).map(|star| vec![star]).collect();
        let mut owner: Vec<_> = (0..self.points.len()).map(|s| (s < count).then_some(s)).collect();
        for figure in (0..count).cycle() {
            if owner.iter().all(Option::is_some) {
                break;
            }
            let outward = possible.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
            let free = outward.filter(|&[a, b]| owner[a] == Some(figure) && owner[b].is_none());
            if let Some([a, b]) = free.min_by_key(|&pair| self.distance(pair)) {
                owner[b] = Some(figure);
                self.figures[figure].push(b);
                self.links.push([a.min(b), a.max(b)]);
            }
        }
    }

    /// Adds the bridges that make the sky one piece, and then loops until there are `wanted` links.
    fn add_links(&mut self, mut spare: Vec<Pair>, wanted: usize) {
        spare.retain(|pair| !self.links.contains(pair));
        let mut reached = self.figures[0].clone();
        while let Some(at) =
            spare.iter().position(|[a, b]| reached.contains(a) != reached.contains(b))
        {
            let bridge = spare.remove(at);
            let joined =
                self.figures.iter().filter(|stars| bridge.iter().any(|s| stars.contains(s)));
            reached.extend(joined.flatten());
            self.links.push(bridge);
        }
        while self.links.len() < wanted {
            // The loneliest stars come first, or most routes would end after a few hops.
            let degree = |star| self.links.iter().filter(|link| link.contains(&star)).count();
            let loneliest =
                (0..spare.len()).min_by_key(|&at| spare[at].map(degree).into_iter().min());
            let Some(at) = loneliest else { break };
            self.links.push(spare.remove(at));
        }
    }
}

/// Puts each star at the roomiest of a few random places (Mitchell's best-candidate sampling).
fn scatter(rng: &mut Rng, stars: u32) -> Vec<Point> {
    // Hops are shorter in a larger sky, so that one donkey can still see most of it.
    let spacing = (1300 / i64::from(stars)).clamp(40, 90);
    let height = (spacing * spacing * i64::from(stars) * 2 / 3).isqrt();
    let mut points: Vec<Point> = Vec::new();
    for _ in 0..stars {
        let places = (0..30).map(|_| [rng.i64(0..height * 3 / 2), rng.i64(0..height)]);
        let room = |place: &Point| points.iter().map(|&point| squared(point, *place)).min();
        points.extend(places.max_by_key(room));
    }
    points
}

fn squared([x1, y1]: Point, [x2, y2]: Point) -> i64 {
    (x2 - x1).pow(2) + (y2 - y1).pow(2)
}
