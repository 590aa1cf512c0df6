//! Draws the stars and links that are in view, in two batches, and only when they change.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2};
use rustc_hash::FxHashMap;

use super::batch::Dash;
use super::canvas::{Canvas, Layer};
use super::draft::Reach;
use super::highlights::Highlights;
use super::index::{LinkLine, MOST_STARS, SkyIndex};
use super::sets::{SceneSet, shows_map};
use super::view::MapView;
use crate::game::gui::{Colors, Gui, restyled};
use crate::game::state::{Screen, Sky};
use crate::map::{LinkIx, StarIx, StarMap};

/// Links fade as a view nears this many, and past it none are drawn.
const MOST_LINKS: usize = 3000;

pub(super) fn plugin(app: &mut App) {
    let moved = resource_changed::<MapView>
        .or_eager(resource_exists_and_changed::<Sky>)
        .or_eager(state_changed::<Screen>);
    let stale = resource_changed::<Culled>
        .or_eager(resource_changed::<Highlights>)
        .or_eager(resource_changed::<Reach>)
        .or_eager(restyled);
    let draw = (draw_stars, draw_links).run_if(stale);
    app.init_resource::<Culled>()
        .add_systems(Update, cull.run_if(moved).in_set(SceneSet::Cull))
        .add_systems(Update, draw.run_if(shows_map).in_set(SceneSet::Draw));
}

#[derive(Resource, Default)]
struct Culled {
    stars: Vec<StarIx>,
    links: Vec<LinkLine>,
    roominess: f32,
}

/// The open map as it lies on the screen.
#[derive(SystemParam)]
pub(crate) struct InView<'w> {
    pub sky: Res<'w, Sky>,
    pub view: Res<'w, MapView>,
    pub index: Res<'w, SkyIndex>,
    pub highlights: Res<'w, Highlights>,
    pub reach: Res<'w, Reach>,
    culled: Res<'w, Culled>,
}

impl InView<'_> {
    /// Whether anything has moved since the system last ran.
    pub fn is_changed(&self) -> bool {
        self.culled.is_changed()
    }

    /// The stars that are drawn, the larger ones first.
    pub fn stars(&self) -> &[StarIx] {
        &self.culled.stars
    }

    /// The links that are drawn.
    pub fn links(&self) -> impl ExactSizeIterator<Item = LinkIx> {
        self.culled.links.iter().map(|line| line.data.link)
    }

    pub fn point(&self, star: StarIx) -> Pos2 {
        self.view.to_screen(self.index.position(star))
    }

    pub fn ends(&self, link: LinkIx) -> [Pos2; 2] {
        self.sky.map[link].ends.map(|end| self.point(end))
    }

    /// From 1, where stars have plenty of room, down to 0.2 in a crowd.
    pub fn roominess(&self) -> f32 {
        self.culled.roominess
    }

    /// The usual distance between neighbouring stars, in points.
    pub fn spacing(&self) -> f32 {
        (self.index.spacing * self.view.scale()) as f32
    }

    pub fn is_hypergiant(&self, star: StarIx) -> bool {
        self.highlights.hypergiants.contains(star.index())
    }

    pub fn radius(&self, star: StarIx) -> f32 {
        let size = 2.5 + 7.0 * (self.sky.map[star].radius / self.index.largest_radius).powf(0.8);
        (size + if self.is_hypergiant(star) { 3.0 } else { 0.0 }) * self.roominess()
    }
}

pub(crate) fn constellation_color(theme: &Colors, map: &StarMap, index: usize) -> Color32 {
    let own = map
        .constellations
        .get(index)
        .and_then(|group| group.color)
        .filter(|_| theme.use_map_colors);
    let in_turn = theme.constellations.get(index % theme.constellations.len().max(1));
    own.map(bright).or(in_turn.copied()).unwrap_or(theme.text)
}

pub(crate) fn star_color(theme: &Colors, map: &StarMap, star: StarIx) -> Color32 {
    if map[star].hypergiant { theme.hypergiant } else { own_color(theme, map, star) }
}

fn own_color(theme: &Colors, map: &StarMap, star: StarIx) -> Color32 {
    let usual = || constellation_color(theme, map, map[star].constellation as usize);
    map[star].color.map_or_else(usual, bright)
}

/// A map's colour, lightened if it was chosen for a white page and would vanish on the sky.
fn bright([red, green, blue]: [u8; 3]) -> Color32 {
    let color = Color32::from_rgb(red, green, blue);
    color.lerp_to_gamma(Color32::WHITE, (0.6 - color.intensity()).max(0.0))
}

fn cull(mut culled: ResMut<Culled>, view: Res<MapView>, index: Res<SkyIndex>) {
    let area = view.area(30.0);
    culled.roominess = ((index.spacing * view.scale() / 70.0) as f32).powf(0.75).clamp(0.2, 1.0);
    culled.stars = index.stars.within(area, MOST_STARS).into_iter().map(StarIx).collect();
    culled.links = index.links_within(area).take(MOST_LINKS + 1).copied().collect();
    if culled.links.len() > MOST_LINKS {
        culled.links.clear();
    }
}

fn draw_stars(mut canvas: Canvas, shown: InView, gui: Res<Gui>) {
    let map = &shown.sky.map;
    canvas.draw(Layer::Stars, |batch, _| {
        let room = shown.roominess();
        for (place, &star) in shown.stars().iter().enumerate().rev() {
            // Lesser stars of a crowd dwindle, which gives it depth and lets them come and go unseen.
            let lesser = (place as f32 / MOST_STARS as f32).sqrt() * (1.25 - 1.25 * room);
            let (at, radius) = (shown.point(star), shown.radius(star) * (1.0 - 0.62 * lesser));
            let (radius, strength) = match shown.reach.has(star) {
                true => (radius, 1.0 - 0.5 * lesser),
                false => (0.7 * radius, 0.4),
            };
            if shown.is_hypergiant(star) {
                batch.hypergiant(at, radius, gui.theme.hypergiant.gamma_multiply(strength));
            } else {
                let color = own_color(&gui.theme, map, star).gamma_multiply(strength);
                batch.star(at, radius, color, star.0);
            }
            if map[star].shared {
                batch.ring(at, radius * 1.6 + 1.0, 2.0 * room, gui.theme.shared);
            }
        }
    });
}

fn draw_links(mut canvas: Canvas, shown: InView, gui: Res<Gui>) {
    let (map, theme, blocked) = (&shown.sky.map, &gui.theme, &shown.highlights.blocked);
    let crowding = shown.links().len() as f32 / MOST_LINKS as f32;
    let strength = (2.5 * (1.0 - crowding)).min(1.0);
    let width = 0.7 + 0.8 * shown.roominess();
    let bridge = theme.link.gamma_multiply((0.3 + 0.25 * shown.roominess()) * strength);
    let mut tints = FxHashMap::default();
    let tint = |group| {
        let color = theme.link.lerp_to_gamma(constellation_color(theme, map, group), 0.5);
        color.gamma_multiply(0.62 * strength)
    };
    canvas.draw(Layer::Links, |batch, _| {
        for line in shown.culled.links.iter().filter(|line| !blocked.contains(&line.data.link)) {
            let [from, to] =
                [line.geom().from, line.geom().to].map(|end| shown.view.to_screen(end));
            let color = line.data.constellation.map_or(bridge, |group| {
                *tints.entry(group).or_insert_with(|| tint(group as usize))
            });
            let in_reach = || map[line.data.link].ends.iter().all(|&end| shown.reach.has(end));
            let strength = if shown.reach.is_limited() && !in_reach() { 0.6 } else { 1.0 };
            batch.line(from, to, width, Dash::Solid, color.gamma_multiply(strength));
            if map.one_way.contains(&line.data.link) {
                let ([from, to], color) =
                    (shown.ends(line.data.link), theme.research.gamma_multiply(strength));
                batch.line(from, to, width * 1.4, Dash::Running, color.gamma_multiply(0.7));
                let size = (from.distance(to) / 6.0).min(10.0);
                for share in [0.26, 0.84] {
                    batch.chevron(from, from.lerp(to, share), size, color);
                }
            }
        }
        for &link in blocked.iter().take(MOST_LINKS) {
            let [from, to] = shown.ends(link);
            batch.line(from, to, width * 1.6, Dash::Broken, theme.danger);
        }
    });
}
