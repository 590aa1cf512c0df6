//! Scatters stars and joins them into constellations, with no two links crossing.

use super::dice::Dice;

const STARS_IN_A_FIGURE: usize = 6;
/// The width and height of a cell of the grid, and of the part of it where its star may be.
const CELL: Point = [1000, 860];
const PLAY: Point = [420, 340];

type Point = [i64; 2];
type Pair = [usize; 2];

/// A connected sky, wider than it is high.
pub(super) struct Layout {
    pub points: Vec<Point>,
    pub links: Vec<Pair>,
    /// The stars of each constellation.
    pub figures: Vec<Vec<usize>>,
}

impl Layout {
    /// A sky with `density` links for 100 stars, if there is room for them.
    pub fn random(dice: &mut Dice, stars: u32, density: u32) -> Self {
        let points = scatter(dice, stars);
        let mut sky = Self { points, links: Vec::new(), figures: Vec::new() };
        let possible = sky.possible_links();
        sky.grow_figures(&possible);
        sky.add_links(dice.shuffled(possible), (stars.saturating_mul(density) / 100) as usize);
        sky
    }

    pub fn degree(&self, star: usize) -> usize {
        self.links.iter().filter(|link| link.contains(&star)).count()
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
            let degree = |star| self.degree(star);
            let loneliest =
                (0..spare.len()).min_by_key(|&at| spare[at].map(degree).into_iter().min());
            let Some(at) = loneliest else { break };
            self.links.push(spare.remove(at));
        }
    }
}

/// Puts each star somewhere in a cell of its own, on a grid of staggered rows with a few cells left
/// empty. So no two are nearer than about half a cell, which leaves room for their chips.
fn scatter(dice: &mut Dice, stars: u32) -> Vec<Point> {
    let cells = i64::from(stars + stars / 8);
    let rows = (cells * 3 / 4).isqrt().max(3);
    let columns = (cells + rows - 1) / rows;
    let grid = (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row]));
    let mut free = dice.shuffled(grid);
    free.truncate(stars as usize);
    let place = |[column, row]: Point| {
        let x = column * CELL[0] + row % 2 * CELL[0] / 2;
        [x + dice.below(PLAY[0]), row * CELL[1] + dice.below(PLAY[1])]
    };
    free.into_iter().map(place).collect()
}

fn squared([x1, y1]: Point, [x2, y2]: Point) -> i64 {
    (x2 - x1).pow(2) + (y2 - y1).pow(2)
}
