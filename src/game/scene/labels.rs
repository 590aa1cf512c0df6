//! Names, distances and badges on the map, placed so that none covers another.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Pos2, Rect, vec2};

use super::donkey::FALLS_AT;
use super::insight::Distances;
use super::route::eased;
use super::sets::shows_map;
use super::stars::{InView, constellation_color};
use crate::game::gui::{Gui, Picked, Target, UiSet, heading_font, icon, star_name};
use crate::game::state::{Course, Now, Trip};
use crate::map::{Effect, LinkIx, Milli, StarIx};

const MOST_NAMES: usize = 110;
const MOST_DISTANCES: usize = 160;

/// The names, distances and badges on the map.
pub struct LabelsPlugin;

impl Plugin for LabelsPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(EguiPrimaryContextPass, paint.run_if(shows_map).in_set(UiSet::Labels));
    }
}

/// Paints text where there is still room for it.
struct Lettering {
    painter: Painter,
    taken: Vec<Rect>,
    backing: Color32,
}

impl Lettering {
    /// Tries each anchor in turn, and leaves the text out if none has room.
    fn place(&mut self, text: LayoutJob, anchors: &[(Pos2, Align2)]) {
        let galley = self.painter.layout_job(text);
        let mut rects = anchors.iter().map(|(at, align)| align.anchor_size(*at, galley.size()));
        let has_room = |rect: &Rect| {
            self.painter.clip_rect().contains_rect(*rect)
                && !self.taken.iter().any(|taken| taken.intersects(*rect))
        };
        if let Some(rect) = rects.find(has_room) {
            let padded = rect.expand2(vec2(3.0, -1.0));
            self.painter.rect_filled(padded, 6.0, self.backing);
            self.painter.galley(rect.min, galley, Color32::WHITE);
            self.taken.push(padded);
        }
    }
}

fn runs<'a>(size: f32, runs: impl IntoIterator<Item = (&'a str, Color32)>) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (text, color) in runs {
        let gap = if job.is_empty() { 0.0 } else { 2.5 };
        let format = TextFormat {
            valign: egui::Align::Center,
            ..TextFormat::simple(FontId::proportional(size), color)
        };
        job.append(text, gap, format);
    }
    job
}

fn paint(
    gui: Res<Gui>,
    shown: InView,
    picked: Res<Picked>,
    now: Res<Now>,
    trip: Res<Trip>,
    course: Res<Course>,
    distances: Res<Distances>,
) {
    let backing = gui.theme.sky.gamma_multiply(0.95);
    let mut lettering = Lettering { painter: gui.map_painter(), taken: Vec::new(), backing };
    name_constellations(&lettering.painter, &gui, &shown);
    let discs =
        shown.stars().iter().take(if shown.roominess() > 0.3 { MOST_NAMES * 2 } else { 20 });
    let disc = |&star| {
        Rect::from_center_size(shown.point(star), egui::Vec2::splat(2.0 * shown.radius(star)))
    };
    lettering.taken.extend(discs.map(disc));
    mark_death(&mut lettering, &gui, &shown, &course);

    let on_screen = |star: &StarIx| shown.view.free().contains(shown.point(*star));
    let hovered = picked.hovered.and_then(Target::star);
    let chosen =
        [hovered, Some(now.at), trip.request.destination, picked.inspected].into_iter().flatten();
    // From afar, the names of a long route's first stops would only bury its start.
    let stops = &shown.highlights.stops;
    let legible = |_: &StarIx| shown.roominess() > 0.3 || stops.len() < 20;

    let planned = stops.iter().copied().take_while(legible).filter(on_screen).take(MOST_NAMES / 2);
    // In a crowd only the largest stars are named.
    let crowd = (MOST_NAMES as f32 * (1.6 * shown.roominess()).min(1.0).powi(2)) as usize;
    let others = shown.stars().iter().copied().take(crowd);
    let mut named = Vec::new();
    for star in chosen.chain(planned).chain(others) {
        if !named.contains(&star) {
            named.push(star);
            name_star(&mut lettering, &gui, &shown, (&now, &trip, &distances), star);
        }
    }

    let special = now.blocked.iter().chain(now.hazards.on_cross.keys()).take(MOST_DISTANCES);
    let ordinary = (shown.links().len() <= MOST_DISTANCES).then(|| shown.links());
    let mut links: Vec<_> = special.copied().chain(ordinary.into_iter().flatten()).collect();
    links.sort_by_key(|link| (!now.blocked.contains(link), *link));
    links.dedup();
    for link in links {
        measure_link(&mut lettering, &gui, &shown, &now, link);
    }
}

fn name_constellations(painter: &Painter, gui: &Gui, shown: &InView) {
    let (map, view) = (&shown.sky.map, &shown.view);
    let mut taken: Vec<Rect> = Vec::new();
    for (index, (group, figure)) in map.constellations.iter().zip(&shown.index.figures).enumerate()
    {
        let (center, extent) =
            (view.to_screen(figure.center()), figure.size().max_element() * view.scale());
        let size = (1.5 * extent as f32 / group.name.chars().count().max(7) as f32).min(30.0);
        if size < 11.0
            || group.stars.is_empty()
            || !view.free().contains(center)
            || taken.len() > 60
        {
            continue;
        }
        let color = constellation_color(&gui.theme, map, index)
            .gamma_multiply(0.5 - 0.28 * shown.roominess());
        // Few sizes, because egui rasterises each one afresh.
        let font = heading_font((size / 4.0).round() * 4.0);
        let galley = painter.layout_no_wrap(group.name.to_uppercase(), font, color);
        let rect = Align2::CENTER_CENTER.anchor_size(center, galley.size());
        if !taken.iter().any(|taken| taken.intersects(rect)) {
            painter.galley(rect.min, galley, color);
            taken.push(rect);
        }
    }
}

fn mark_death(lettering: &mut Lettering, gui: &Gui, shown: &InView, course: &Course) {
    let Some((forecast, death)) = course.forecast.as_ref().and_then(|f| Some((f, f.death?))) else {
        return;
    };
    let point = |stop: usize| course.plan.stops.get(stop).map(|stop| shown.point(stop.star));
    let Some(end) = point(death.stop) else { return };
    let on_the_way = death.stop >= forecast.arrivals.len();
    let at = match point(death.stop.wrapping_sub(1)).filter(|_| on_the_way) {
        Some(start) => start.lerp(end, eased(FALLS_AT)),
        None => end + vec2(18.0, -18.0),
    };
    let painter = &lettering.painter;
    painter.circle(at, 13.0, gui.theme.danger, (2.0, gui.theme.sky));
    painter.text(at, Align2::CENTER_CENTER, icon::SKULL, FontId::proportional(17.0), gui.theme.sky);
    lettering.taken.push(Rect::from_center_size(at, vec2(26.0, 26.0)));
}

fn name_star(
    lettering: &mut Lettering,
    gui: &Gui,
    shown: &InView,
    (now, trip, distances): (&Now, &Trip, &Distances),
    star: StarIx,
) {
    let (theme, facts, request) = (&gui.theme, &shown.sky.map[star], &trip.request);
    let name = star_name(&shown.sky.map, star);
    let fresh = !now.visited.contains(&star) && shown.roominess() > 0.7;
    let reached = distances.tree.get(star.index()).map(|reached| match reached {
        Some(reached) if reached.predecessor == star => "0".into(),
        Some(reached) => {
            format!("{} ‹ {}", reached.distance, star_name(&shown.sky.map, reached.predecessor))
        }
        None => "∞".into(),
    });
    let fresh = fresh && reached.is_none();
    let badges = [
        reached.as_deref().map(|words| (words, theme.research)),
        (request.destination == Some(star)).then_some((icon::FLAG, theme.accent)),
        request.via.contains(&star).then_some((icon::MAP_PIN, theme.accent)),
        request.avoid.contains(&star).then_some((icon::PROHIBIT, theme.danger)),
        (fresh && facts.has_meal()).then_some((icon::PLANT, theme.grass.gamma_multiply(0.7))),
        (fresh && facts.has_research())
            .then_some((icon::FLASK, theme.research.gamma_multiply(0.7))),
        hazard_badge(gui, now.hazards.arriving(star)).filter(|_| !now.visited.contains(&star)),
    ];
    let size = if shown.roominess() > 0.7 { 14.0 } else { 12.0 };
    let text =
        runs(size, [(name.as_str(), theme.text)].into_iter().chain(badges.into_iter().flatten()));
    let (at, gap) = (shown.point(star), shown.radius(star) * 1.3 + 3.0 + 7.0 * shown.roominess());
    let anchors = [
        (at + vec2(0.0, gap), Align2::CENTER_TOP),
        (at + vec2(gap + 3.0, 0.0), Align2::LEFT_CENTER),
        (at - vec2(gap + 3.0, 0.0), Align2::RIGHT_CENTER),
        (at - vec2(0.0, gap), Align2::CENTER_BOTTOM),
    ];
    lettering.place(text, &anchors);
}

fn measure_link(lettering: &mut Lettering, gui: &Gui, shown: &InView, now: &Now, link: LinkIx) {
    let [from, to] = shown.ends(link);
    let anchors = [0.5, 0.38, 0.62].map(|share| (from.lerp(to, share), Align2::CENTER_CENTER));
    if now.blocked.contains(&link) {
        let size = if from.distance(to) > 60.0 { 22.0 } else { 12.0 };
        lettering.place(runs(size, [(icon::METEOR, gui.theme.danger)]), &anchors);
    } else if from.distance(to) > 52.0 {
        let distance = shown.sky.map[link].distance.to_string();
        let badge = hazard_badge(gui, now.hazards.crossing(link));
        lettering.place(
            runs(12.0, badge.into_iter().chain([(distance.as_str(), gui.theme.text_dim)])),
            &anchors,
        );
    }
}

fn hazard_badge(gui: &Gui, effect: Effect) -> Option<(&'static str, Color32)> {
    let harms = effect.energy.min(effect.health).min(effect.grass).min(-effect.age) < Milli::ZERO;
    let badge =
        if harms { (icon::WARNING, gui.theme.danger) } else { (icon::GIFT, gui.theme.good) };
    (effect != Effect::default()).then_some(badge)
}
