//! Finds the stars and links in a part of the map without looking at the rest.

use std::cmp::Reverse;

use bevy::math::DVec2;
use bevy::prelude::*;
use rayon::prelude::*;
use rstar::primitives::{GeomWithData, Line};
use rstar::{PointDistance, RTree};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::area::Area;
use super::haze_picture::Haze;
use crate::game::simulation::Preparers;
use crate::map::{LinkIx, StarIx, StarMap};

/// A view with more keeps its largest stars.
pub(super) const MOST_STARS: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().get_resource_or_init::<Preparers>().0.push(|map| Box::new(SkyIndex::new(map)));
}

/// A position with its rank.
type Point = GeomWithData<[f64; 2], u32>;

/// Points in tiers of falling importance, so that a crowded view can keep those that matter.
#[derive(Debug)]
pub(crate) struct PointIndex {
    tiers: Vec<RTree<Point>>,
    /// The number of the point at each rank.
    numbers: Vec<u32>,
}

impl PointIndex {
    /// Indexes positions, each with its number. The most important come first.
    pub fn new(points: impl IntoIterator<Item = (DVec2, u32)>) -> Self {
        let (positions, numbers): (Vec<_>, _) = points.into_iter().unzip();
        let mut points = (0..).zip(positions).map(|(rank, at)| Point::new(at.into(), rank));
        let sizes = std::iter::successors(Some(256), |size| Some(size * 3 / 2));
        let tiers = sizes.map(|size| points.by_ref().take(size).collect::<Vec<_>>());
        let tiers: Vec<_> = tiers.take_while(|tier| !tier.is_empty()).collect();
        Self { tiers: tiers.into_par_iter().map(RTree::bulk_load).collect(), numbers }
    }

    /// Up to `most` of the points in an area, the most important first.
    pub fn within(&self, area: Area, most: usize) -> Vec<u32> {
        let mut found = Vec::new();
        for tier in &self.tiers {
            let before = found.len();
            let inside = tier.locate_in_envelope(area.envelope()).map(|point| point.data);
            found.extend(inside.take(4 * most));
            if found.len() == before + 4 * most {
                // A part of a tier would be a corner of the area.
                found.truncate(before);
                break;
            }
            found[before..].sort_unstable();
            if found.len() >= most {
                break;
            }
        }
        found.into_iter().take(most).map(|rank| self.numbers[rank as usize]).collect()
    }

    pub fn nearest(&self, to: DVec2) -> Option<u32> {
        let to = to.into();
        let candidates = self.tiers.iter().filter_map(|tier| tier.nearest_neighbor(to));
        let nearest = candidates.min_by(|a, b| a.distance_2(&to).total_cmp(&b.distance_2(&to)));
        nearest.map(|point| self.numbers[point.data as usize])
    }
}

/// A link with all that drawing it takes, since each look into a large map misses the cache.
pub(super) type LinkLine = GeomWithData<Line<[f64; 2]>, LinkFacts>;

#[derive(Clone, Copy)]
pub(super) struct LinkFacts {
    pub link: LinkIx,
    /// The constellation of both its ends, unless it is a bridge.
    pub constellation: Option<u32>,
}

/// Where the open map's stars and links are drawn.
#[derive(Resource)]
pub(crate) struct SkyIndex {
    pub whole: Area,
    /// The usual distance between neighbouring stars.
    pub spacing: f64,
    pub largest_radius: f32,
    pub has_meals: bool,
    /// The extent of each constellation.
    pub figures: Vec<Area>,
    pub stars: PointIndex,
    /// Only a map with more stars than are drawn at once has one.
    pub(super) haze: Option<Haze>,
    positions: Vec<DVec2>,
    links: RTree<LinkLine>,
}

impl SkyIndex {
    pub fn new(map: &StarMap) -> Self {
        let mut positions: Vec<DVec2> = map.stars.iter().map(|star| star.position.into()).collect();
        let spacing = Area::around(positions.iter().copied()).spacing(positions.len());
        spread_twins(&mut positions, spacing);
        let at = |star: StarIx| positions[star.index()];

        let index_stars = || {
            let mut ranked: Vec<_> = map.star_indices().collect();
            // The hash breaks ties evenly over the map, whatever the order of the file.
            ranked.sort_by_cached_key(|&star| {
                let size = map[star].radius.to_bits();
                (Reverse(size), xxh3_64(&star.0.to_le_bytes()))
            });
            PointIndex::new(ranked.into_iter().map(|star| (at(star), star.0)))
        };
        let index_links = || {
            let lines = map.link_indices().map(|link| {
                let [from, to] = map[link].ends.map(|end| at(end).into());
                let [one, other] = map[link].ends.map(|end| map[end].constellation);
                LinkLine::new(
                    Line::new(from, to),
                    LinkFacts { link, constellation: (one == other).then_some(one) },
                )
            });
            RTree::bulk_load(lines.collect())
        };
        let whole = Area::around(positions.iter().copied());
        let paint_haze = || (positions.len() > MOST_STARS).then(|| Haze::new(&positions, whole));
        let ((stars, haze), links) = rayon::join(|| (index_stars(), paint_haze()), index_links);
        let figure = |stars: &[StarIx]| Area::around(stars.iter().map(|&star| at(star)));
        Self {
            whole,
            haze,
            spacing,
            largest_radius: map.stars.iter().map(|star| star.radius).fold(1e-6, f32::max),
            has_meals: map.rules.acts_unasked || map.stars.iter().any(|star| star.has_meal()),
            figures: map.constellations.iter().map(|group| figure(&group.stars)).collect(),
            stars,
            links,
            positions,
        }
    }

    pub fn position(&self, star: StarIx) -> DVec2 {
        self.positions[star.index()]
    }

    pub(super) fn links_within(&self, area: Area) -> impl Iterator<Item = &LinkLine> {
        self.links.locate_in_envelope_intersecting(area.envelope())
    }

    pub fn link_near(&self, point: DVec2, reach: f64) -> Option<LinkIx> {
        let nearest = self.links.nearest_neighbor(point.into())?;
        (nearest.distance_2(&point.into()) <= reach * reach).then_some(nearest.data.link)
    }
}

/// Moves stars that share a position a little apart, so that each can be seen and picked.
fn spread_twins(positions: &mut [DVec2], spacing: f64) {
    let mut seen = FxHashMap::<u64, u32>::default();
    for position in positions {
        // Adding zero makes -0 and 0 the same bits.
        let bits = (*position + 0.0).to_array();
        let earlier = seen.entry(xxh3_64(bytemuck::bytes_of(&bits))).or_default();
        let turn = f64::from(*earlier);
        *position += DVec2::from_angle(2.4 * turn) * 0.2 * spacing * turn.sqrt();
        *earlier += 1;
    }
}
