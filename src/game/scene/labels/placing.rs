//! Finds room for rectangles beside stars and on links.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

const DIRECTIONS: usize = 16;
/// In points, between one ring of places round a star and the next.
const RING: f32 = 7.0;
/// How many points farther a rectangle would go so as not to seem another star's.
const MISLEADING: f32 = 45.0;
/// How far a rectangle may stray from its place, in points, before another order is tried.
const TOLERATED: f32 = 12.0;
/// What it counts as to find no room at all.
const LEFT_OUT: f32 = 400.0;

static WAYS: LazyLock<[Vec2; DIRECTIONS]> = LazyLock::new(|| {
    std::array::from_fn(|turn| Vec2::angled(TAU * turn as f32 / DIRECTIONS as f32))
});

/// What has been placed so far.
pub(super) struct Room {
    pub bounds: Rect,
    pub taken: Vec<Rect>,
    /// The links or the route, which are covered only where that saves much distance.
    pub lines: Vec<[Pos2; 2]>,
    pub stars: Vec<Pos2>,
}

/// How a rectangle wants to lie beside a point.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    /// The least and the most points between the two.
    pub gap: [f32; 2],
    pub side: Vec2,
    /// How many points farther it would go to uncover a link.
    pub shuns_lines: f32,
}

/// A rectangle that needs room.
pub(super) enum Want {
    Beside {
        at: Pos2,
        size: Vec2,
        wish: Wish,
    },
    /// On a link, or else, if it has a wish, tied to the link's middle.
    Along {
        ends: [Pos2; 2],
        size: Vec2,
        otherwise: Option<Wish>,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub rect: Rect,
    /// The place that it belongs to, unless it lies on that.
    pub tie: Option<Pos2>,
    /// In points, with [`MISLEADING`] more if it seems another star's.
    stray: f32,
}

impl Room {
    /// Places them in order. Those that stray come earlier in each further try, and the try with
    /// the least straying stands.
    pub fn fit(&mut self, wants: &[Want], tries: usize) -> Vec<Option<Spot>> {
        let (fixed, mut order) = (self.taken.len(), Vec::from_iter(0..wants.len()));
        let (mut grievances, mut best) = (vec![0.0; wants.len()], (f32::INFINITY, Vec::new()));
        for _ in 0..tries {
            let (mut spots, mut total) = (vec![None; wants.len()], 0.0);
            for &at in &order {
                spots[at] = self.spot_for(&wants[at]);
                let excess = (spots[at].map_or(LEFT_OUT, |it| it.stray) - TOLERATED).max(0.0);
                grievances[at] += excess;
                total += excess * excess;
            }
            self.taken.truncate(fixed);
            if total < best.0 {
                best = (total, spots);
            }
            if total == 0.0 {
                break;
            }
            order.sort_by(|&a, &b| f32::total_cmp(&grievances[b], &grievances[a]));
        }
        best.1.iter().flatten().for_each(|spot| _ = self.take(spot.rect));
        best.1
    }

    fn spot_for(&mut self, want: &Want) -> Option<Spot> {
        match *want {
            Want::Beside { at, size, wish } => {
                let rect = self.beside(at, size, wish)?;
                let doubt = MISLEADING * f32::from(misleads(rect, at, &self.stars));
                let stray = rect.distance_to_pos(at) - wish.gap[0] + doubt;
                Some(Spot { rect, tie: Some(at), stray })
            }
            Want::Along { ends, size, otherwise } => match self.along(ends, size) {
                Some(rect) => Some(Spot { rect, tie: None, stray: 0.0 }),
                None => {
                    let at = ends[0].lerp(ends[1], 0.5);
                    let rect = self.beside(at, size, otherwise?)?;
                    Some(Spot { rect, tie: Some(at), stray: rect.distance_to_pos(at) + MISLEADING })
                }
            },
        }
    }

    pub fn beside(&mut self, at: Pos2, size: Vec2, wish: Wish) -> Option<Rect> {
        let [least, most] = wish.gap;
        let near = Rect::from_center_size(at, 2.0 * (size + Vec2::splat(most)));
        let taken: Vec<_> = self.taken.iter().filter(|it| it.intersects(near)).collect();
        let is_near = |line: &&[Pos2; 2]| Rect::from_two_pos(line[0], line[1]).intersects(near);
        let lines: Vec<_> = self.lines.iter().filter(is_near).collect();
        let rivals: Vec<_> = self.stars.iter().copied().filter(|&it| near.contains(it)).collect();
        let (ways, first) =
            (&*WAYS, (wish.side.angle() / TAU * DIRECTIONS as f32).round() as isize);
        let mut best: Option<(f32, Rect)> = None;
        for ring in 0..=((most - least) / RING) as usize {
            let farther = ring as f32 * RING;
            for turn in 0..DIRECTIONS {
                // From the side that it wishes for, which most often has room.
                if best.is_some_and(|(cost, _)| cost <= farther + 0.01) {
                    break;
                }
                let way = ways[first.cast_unsigned().wrapping_add(turn) % DIRECTIONS];
                // Stretched to a square, so that a corner points at the star from a diagonal.
                let corner = (way * 1.42).clamp(-Vec2::splat(1.0), Vec2::splat(1.0));
                let center = at + way * (least + farther) + corner * size / 2.0;
                let rect = Rect::from_center_size(center, size);
                let cost = farther + 2.5 * (1.0 - way.dot(wish.side));
                if best.is_some_and(|(best, _)| best <= cost)
                    || !self.bounds.contains_rect(rect)
                    || taken.iter().any(|taken| taken.intersects(rect))
                {
                    continue;
                }
                let covered = lines.iter().filter(|line| crosses(***line, rect)).count();
                let doubt = MISLEADING * f32::from(misleads(rect, at, &rivals));
                let cost = cost + wish.shuns_lines * covered as f32 + doubt;
                best = best.filter(|(best, _)| *best <= cost).or(Some((cost, rect)));
            }
        }
        best.map(|(_, rect)| self.take(rect))
    }

    /// On a link, as near to its middle as may be, or else touching it.
    fn along(&mut self, [from, to]: [Pos2; 2], size: Vec2) -> Option<Rect> {
        let across = (to - from).normalized().rot90();
        let aside = across * (across.abs().dot(size) / 2.0 - 1.0);
        let places = [0.0, 0.5, -0.5, 1.0, -1.0].into_iter().flat_map(|side| {
            [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74]
                .map(|share| from.lerp(to, share) + aside * side)
        });
        let near = Rect::from_two_pos(from, to).expand(size.x + size.y);
        let taken: Vec<_> = self.taken.iter().filter(|it| it.intersects(near)).collect();
        let rect = places.map(|at| Rect::from_center_size(at, size)).find(|&rect| {
            self.bounds.contains_rect(rect) && !taken.iter().any(|it| it.intersects(rect))
        });
        rect.map(|rect| self.take(rect))
    }

    pub fn is_on_a_line(&self, rect: Rect) -> bool {
        self.lines.iter().any(|&line| crosses(line, rect))
    }

    pub fn take(&mut self, rect: Rect) -> Rect {
        self.taken.push(rect.expand2(vec2(1.0, 0.5)));
        rect
    }
}

/// Whether a rectangle is about as near to another star as to its own.
fn misleads(rect: Rect, own: Pos2, stars: &[Pos2]) -> bool {
    let near = rect.distance_to_pos(own) + 6.0;
    stars.iter().any(|&star| star != own && rect.distance_to_pos(star) < near)
}

fn crosses([from, to]: [Pos2; 2], rect: Rect) -> bool {
    let across = (to - from).rot90();
    Rect::from_two_pos(from, to).intersects(rect)
        && (rect.center() - from).dot(across).abs() <= across.abs().dot(rect.size()) / 2.0
}
