//! Paints the tags, the draft of the next stroke, and the skulls.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Painter, Pos2, Rect, Shape};

use super::tag::{Placed, Tags};
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::scene::draft::Draft;
use crate::game::scene::route::leg_path;
use crate::game::scene::stars::{InView, constellation_color};
use crate::game::state::{Course, Screen};
use crate::rules::{Forecast, Plan};

pub(super) fn paint(
    gui: Res<Gui>,
    shown: InView,
    tags: Res<Tags>,
    course: Res<Course>,
    draft: Res<Draft>,
    screen: Res<State<Screen>>,
) {
    let (painter, theme) = (gui.map_painter(), &gui.theme);
    let is_playing = *screen.get() == Screen::Play;
    // A mission's one figure needs no name across its amounts.
    if !is_playing || shown.sky.map.mission.is_none() {
        name_constellations(&painter, &gui, &shown);
    }
    let draft = draft.0.as_ref().filter(|_| is_playing);
    if let Some((plan, _)) = draft {
        for pair in plan.stops.windows(2).skip(course.plan.stops.len().saturating_sub(1)) {
            let path = leg_path(shown.point(pair[0].star), shown.point(pair[1].star), pair[0].jump);
            // Dots along a leg that runs far out of sight would be countless.
            let path: Vec<_> =
                path.into_iter().map(|at| painter.clip_rect().expand(4000.0).clamp(at)).collect();
            painter.extend(Shape::dotted_line(&path, theme.text.gamma_multiply(0.8), 9.0, 1.8));
        }
    }
    for Placed { tag, rect, tie, .. } in &tags.0 {
        if let &Some(anchor) = tie {
            let color = if tag.edge.is_empty() { theme.text_dim } else { tag.edge.color };
            let end = rect.shrink(2.0).clamp(anchor);
            let start = anchor + (end - anchor).normalized() * 4.0;
            painter.line_segment(
                [start, end],
                (1.2 + 0.5 * tag.edge.width, color.gamma_multiply(0.9 * tag.opacity)),
            );
        }
    }
    tags.0.iter().for_each(|placed| placed.paint(&painter));
    let drawn = course.forecast.as_ref().map(|forecast| (&course.plan, forecast));
    let line = draft.map(|(plan, forecast)| (plan, forecast)).or(drawn);
    if let Some(at) = line.and_then(|(plan, forecast)| place_of_death(&shown, plan, forecast)) {
        painter.circle(at, 12.0, theme.danger, (2.0, theme.sky));
        painter.text(at, Align2::CENTER_CENTER, icon::SKULL, FontId::proportional(16.0), theme.sky);
    }
}

fn place_of_death(shown: &InView, plan: &Plan, forecast: &Forecast) -> Option<Pos2> {
    let stop = forecast.death?.stop;
    let point = |stop: usize| plan.stops.get(stop).map(|stop| shown.point(stop.star));
    let (end, on_the_way) = (point(stop)?, stop >= forecast.arrivals.len());
    let start = point(stop.wrapping_sub(1)).filter(|_| on_the_way);
    // Past the link's middle, where its cost is.
    Some(start.map_or(end, |start| start.lerp(end, 0.78)))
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
