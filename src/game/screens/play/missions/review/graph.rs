//! The best score still possible, from stop to stop, against the medals.

use bevy_egui::egui::{Align2, FontId, Rangef, Sense, Shape, Stroke, Ui, emath, pos2, vec2};

use super::moments::{Moments, color_of};
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::screens::parts::medal_color;
use crate::game::simulation::Scoring;
use crate::map::{Goal, Milli};
use crate::mission::{Medal, Review};

/// In points: the room for the medals' scores at the left, and for "no finish" at the foot.
const GUTTER: f32 = 62.0;
const FOOT: f32 = 18.0;

/// A click on it chooses the nearest moment.
pub(super) fn show(
    gui: &Gui,
    ui: &mut Ui,
    scoring: &Scoring,
    review: &Review,
    moments: &mut Moments,
    height: f32,
) {
    let Some(targets) = &scoring.targets else { return };
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), height), Sense::CLICK);
    let (theme, rect) = (&gui.theme, response.rect);
    painter.rect_filled(rect, 8.0, theme.sky);
    let medals = [Medal::Gold, Medal::Silver, Medal::Bronze];
    let medals = medals.map(|medal| targets.score_for(medal).map(|score| (medal, score)));

    // Up is better, whichever way the goal counts.
    let merit =
        |score: Milli| score.0 as f32 * if targets.goal == Goal::Arrive { -1.0 } else { 1.0 };
    let scores = review.choices.iter().flat_map(|choice| [choice.before, choice.after]).flatten();
    let merits = scores.chain(medals.iter().flatten().map(|it| it.1)).map(merit);
    let (worst, best) = merits.fold((f32::MAX, f32::MIN), |(a, b), it| (a.min(it), b.max(it)));
    let foot = if review.score.is_some() { 0.0 } else { FOOT };
    let (top, floor) = (rect.top() + 20.0, rect.bottom() - 11.0);
    let y = |score: Option<Milli>| {
        let range = best..=worst.min(best - 1000.0);
        score.map_or(floor, |score| emath::remap(merit(score), range, top..=floor - foot))
    };
    let across = Rangef::new(rect.left() + GUTTER, rect.right() - 10.0);
    let stops = review.choices.len() / 2;
    let x = |stop: usize| emath::lerp(across, stop as f32 / stops as f32);

    let label = |at, words: String, color| {
        let at = pos2(rect.left() + 6.0, at);
        painter.text(at, Align2::LEFT_CENTER, words, FontId::proportional(12.0), color);
    };
    let mut last_label = f32::MIN;
    for (medal, score) in medals.into_iter().flatten() {
        let (at, color) = (y(Some(score)), medal_color(gui, medal));
        painter.hline(across, at, (1.0, color.gamma_multiply(0.3)));
        if at - last_label > 11.0 {
            label(at, format!("{} {score}", icon::MEDAL), color);
            last_label = at;
        }
    }
    if review.score.is_none() {
        label(floor, icon::PROHIBIT.into(), theme.danger);
    }
    if let Some(chosen) = moments.chosen() {
        painter.vline(x(chosen.stop), rect.y_range().shrink(3.0), (9.0, theme.surface));
    }
    for (place, choice) in review.choices.iter().enumerate() {
        let stroke = Stroke::new(2.5, color_of(gui, scoring, choice.after));
        let (here, after) = (x(choice.stop), y(choice.after));
        let onward = x(choice.stop + place % 2);
        painter.line_segment([pos2(here, y(choice.before)), pos2(here, after)], stroke);
        painter.line_segment([pos2(here, after), pos2(onward, after)], stroke);
        painter.circle_filled(pos2(here, after), 2.5, stroke.color);
    }
    for choice in &moments.all {
        let at = pos2(x(choice.stop), y(choice.after));
        if choice.better.is_some() {
            let corners = [vec2(-6.0, -8.0), vec2(6.0, -8.0), vec2(0.0, 2.0)].map(|it| at + it);
            painter.add(Shape::convex_polygon(corners.into(), theme.danger, Stroke::NONE));
        } else {
            painter.text(at, Align2::CENTER_BOTTOM, "!", heading_font(14.0), theme.good);
        }
    }

    let Some(click) = response.interact_pointer_pos().filter(|_| response.clicked()) else {
        return;
    };
    // Of two at one stop, the loss is the one to see.
    let nearness = |&place: &usize| {
        let choice = &moments.all[place];
        ((x(choice.stop) - click.x).abs() as u32, choice.better.is_none())
    };
    if let Some(place) = (0..moments.all.len()).min_by_key(nearness) {
        moments.choose(place);
    }
}
