//! The ribbon of the course, and the dim trail behind the donkey.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2};

use super::batch::{Batch, Dash};
use super::canvas::{Canvas, Layer};
use super::highlights::DrawnLeg;
use super::sets::{SceneSet, shows_map};
use super::stars::InView;
use crate::game::gui::Gui;
use crate::game::state::{Busy, Course, Journey, Travelling};
use crate::rules::{Donkey, Forecast, Step};

const ARC_PIECES: usize = 24;
/// In points. Shorter legs are drawn as one.
const SHORTEST_PIECE: f32 = 4.0;

/// The route's ribbon, and the trail behind the donkey.
pub struct RoutePlugin;

impl Plugin for RoutePlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, draw.run_if(shows_map).in_set(SceneSet::Draw));
    }
}

/// A hop is a straight line, and a jump is an arc that bows upward.
pub(crate) fn leg_path(from: Pos2, to: Pos2, jump: bool) -> Vec<Pos2> {
    let pieces = if jump { ARC_PIECES } else { 1 };
    (0..=pieces).map(|piece| point_along(from, to, jump, piece as f32 / pieces as f32)).collect()
}

pub(crate) fn point_along(from: Pos2, to: Pos2, jump: bool, share: f32) -> Pos2 {
    let side = (to - from).rot90();
    let bow = if jump { side * -side.y.signum() * share * (1.0 - share) * 0.8 } else { default() };
    from.lerp(to, share) + bow
}

/// Whether he would eat on reaching a stop, on a map where that can matter.
pub(super) fn is_hungry(shown: &InView, forecast: &Forecast, stop: usize) -> bool {
    if shown.sky.map.rules.acts_unasked {
        return forecast.unasked.get(stop).is_some_and(|done| done.has(Step::Eat));
    }
    let would_eat = |(donkey, _): &(Donkey, _)| donkey.may_eat(&shown.sky.map.rules);
    shown.index.has_meals && forecast.arrivals.get(stop).is_some_and(would_eat)
}

fn draw(
    mut canvas: Canvas,
    shown: InView,
    gui: Res<Gui>,
    course: Res<Course>,
    journey: Res<Journey>,
    under_way: Option<Single<(&Busy, &Travelling)>>,
) {
    let changed = shown.is_changed() || shown.highlights.is_changed() || journey.is_changed();
    if !changed && !course.is_changed() && !gui.is_changed() && under_way.is_none() {
        return;
    }
    let theme = &gui.theme;
    let width = 3.0 + 3.5 * shown.roominess();
    canvas.draw(Layer::Route, |batch, _| {
        let mut stroke = Stroke::default();
        let mut leg = |from, to, jump, doomed, flown, hungry| {
            let color = if doomed {
                theme.danger
            } else if jump {
                theme.jump
            } else if hungry {
                theme.energy
            } else {
                theme.route
            };
            let (width, dash, color) = match (flown, jump || doomed) {
                (true, _) if jump => (width * 0.5, Dash::Broken, color.gamma_multiply(0.5)),
                (true, _) => (width * 0.7, Dash::Solid, color.gamma_multiply(0.5)),
                (false, true) => (width * 0.7, Dash::Running, color),
                (false, false) => (width, Dash::Ribbon, color),
            };
            let (from, to) = (shown.point(from), shown.point(to));
            stroke.begin_leg(batch, from, (width, dash, color));
            if jump {
                stroke.points.extend(&leg_path(from, to, jump)[1..]);
            } else {
                stroke.reach(to);
            }
        };
        let mut at = journey.start.at;
        for outcome in &journey.steps {
            if let Some(to) = outcome.arrives {
                leg(at, to, outcome.step == Step::Jump(to), false, true, false);
                at = to;
            }
        }
        for &DrawnLeg { stop, ends: [from, to], jump, fatal } in &shown.highlights.legs {
            let hungry = course.forecast.as_ref().is_some_and(|it| is_hungry(&shown, it, stop));
            leg(from, to, jump, fatal, false, hungry);
        }
        let mut ahead = None;
        if let Some((busy, &Travelling { from, to })) = under_way.as_deref().copied()
            && busy.outcome.arrives.is_some()
        {
            let jump = busy.outcome.step == Step::Jump(to);
            leg(from, to, jump, false, !jump, false);
            ahead = (!jump).then(|| (shown.point(from), shown.point(to), busy.own_progress()));
        }
        stroke.finish(batch);
        for &star in &shown.highlights.lone_stops {
            batch.ring(
                shown.point(star),
                shown.radius(star) * 1.25 + width * 0.7,
                width * 0.5,
                theme.route,
            );
        }
        if let Some((from, to, progress)) = ahead {
            let here = from.lerp(to, eased(progress));
            batch.line(here, to, width, Dash::Ribbon, theme.route);
        }
    });
}

/// Legs that look alike, joined so that their pattern runs on and tiny ones cost nothing.
#[derive(Default)]
struct Stroke {
    points: Vec<Pos2>,
    style: Option<(f32, Dash, Color32)>,
}

impl Stroke {
    /// Begins anew unless the leg carries on from the last one.
    fn begin_leg(&mut self, batch: &mut Batch, from: Pos2, style: (f32, Dash, Color32)) {
        if self.style != Some(style) || self.points.last() != Some(&from) {
            self.finish(batch);
            *self = Self { points: vec![from], style: Some(style) };
        }
    }

    fn reach(&mut self, to: Pos2) {
        match &mut self.points[..] {
            [.., before, last] if before.distance(*last) < SHORTEST_PIECE => *last = to,
            _ => self.points.push(to),
        }
    }

    fn finish(&self, batch: &mut Batch) {
        if let Some((width, dash, color)) = self.style {
            batch.path(&self.points, width, dash, color);
        }
    }
}

pub(crate) fn eased(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}
