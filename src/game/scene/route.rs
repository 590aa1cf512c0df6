//! The ribbon of the course, and the dim trail behind the donkey.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::{Canvas, Dash, InView, Layer, SceneSet, shows_map};
use crate::game::{Busy, Course, Gui, Journey, Travelling};
use crate::rules::Step;

const ARC_PIECES: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(shows_map).in_set(SceneSet::Draw));
}

/// A hop is a straight line, and a jump is an arc that bows upward.
pub(in crate::game) fn leg_path(from: Pos2, to: Pos2, jump: bool) -> Vec<Pos2> {
    let pieces = if jump { ARC_PIECES } else { 1 };
    (0..=pieces).map(|piece| point_along(from, to, jump, piece as f32 / pieces as f32)).collect()
}

pub(in crate::game) fn point_along(from: Pos2, to: Pos2, jump: bool, share: f32) -> Pos2 {
    let side = (to - from).rot90();
    let bow = if jump { side * -side.y.signum() * share * (1.0 - share) * 0.8 } else { default() };
    from.lerp(to, share) + bow
}

fn draw(
    mut canvas: Canvas,
    (shown, gui): (InView, Res<Gui>),
    (course, journey): (Res<Course>, Res<Journey>),
    under_way: Option<Single<(&Busy, &Travelling)>>,
) {
    let changed = shown.is_changed() || course.is_changed() || journey.is_changed();
    if !changed && !gui.is_changed() && under_way.is_none() {
        return;
    }
    let theme = &gui.theme;
    let width = 2.0 + 4.5 * shown.roominess();
    canvas.draw(Layer::Route, |batch, _| {
        let mut leg = |from, to, jump, doomed, flown| {
            let path = leg_path(shown.point(from), shown.point(to), jump);
            let color = if doomed {
                theme.danger
            } else if jump {
                theme.jump
            } else {
                theme.route
            };
            let (width, dash, color) = match (flown, jump || doomed) {
                (true, _) if jump => (width * 0.5, Dash::Broken, color.gamma_multiply(0.5)),
                (true, _) => (width * 0.7, Dash::Solid, color.gamma_multiply(0.5)),
                (false, true) => (width * 0.7, Dash::Running, color),
                (false, false) => (width, Dash::Ribbon, color),
            };
            batch.path(&path, width, dash, color);
        };
        let mut at = journey.start.at;
        for outcome in &journey.steps {
            if let Some(to) = outcome.arrives {
                leg(at, to, outcome.step == Step::Jump(to), false, true);
                at = to;
            }
        }
        let forecast = course.forecast.as_ref();
        // The first stop that he does not reach alive.
        let lost = forecast.filter(|f| f.death.is_some()).map_or(usize::MAX, |f| f.arrivals.len());
        for (stop, pair) in (1..).zip(course.plan.stops.windows(2)) {
            leg(pair[0].star, pair[1].star, pair[0].jump, stop >= lost, false);
        }
        if let Some((busy, &Travelling { from, to })) = under_way.as_deref().copied()
            && busy.outcome.arrives.is_some()
        {
            let jump = busy.outcome.step == Step::Jump(to);
            leg(from, to, jump, false, !jump);
            if !jump {
                let (from, to) = (shown.point(from), shown.point(to));
                let here = from.lerp(to, super::donkey::eased(busy.progress));
                batch.line(here, to, width, Dash::Ribbon, theme.route);
            }
        }
    });
}
