//! In the first missions, says what can be done next and points at the button for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Id, LayerId, Order, Stroke, StrokeKind};

use super::Scoring;
use crate::game::menus::Campaign;
use crate::game::travel::outcome_by_hand;
use crate::game::ui::{Overlay, icon, playing};
use crate::game::{Gui, Journey, Now, Settings, Sky, Trip, UiSet};
use crate::map::StarMap;
use crate::mission::Medal;
use crate::rules::{Situation, Step};

const TUTORIALS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let shown = playing.and_then(resource_equals(Overlay::None));
    app.add_systems(EguiPrimaryContextPass, show.run_if(shown).in_set(UiSet::Dialogs));
}

/// The tip's Fluent key, and that of the button that it is about.
fn tip(
    map: &StarMap,
    now: &Situation,
    journey: &Journey,
    scoring: &Scoring,
) -> Option<(&'static str, &'static str)> {
    let is_safe =
        |step| outcome_by_hand(map, now, step).is_ok_and(|outcome| outcome.donkey.is_alive(map));
    let has_done = |step| journey.steps.iter().any(|outcome| outcome.step == step);
    let can_hop = map.neighbours(now.at).iter().any(|next| is_safe(Step::Hop(next.star)));
    let (star, can_finish) = (&map[now.at], scoring.score.is_some_and(|score| score.is_ok()));
    if !journey.is_under_way() {
        Some(("coach-hop", ""))
    } else if scoring.medal() == Some(Medal::Gold) {
        Some(("coach-gold", "finish"))
    } else if star.has_meal() && is_safe(Step::Eat) && !has_done(Step::Eat) {
        Some(("coach-eat", "eat"))
    } else if star.has_research() && is_safe(Step::Research) && !has_done(Step::Research) {
        Some(("coach-research", "research"))
    } else if !can_hop {
        Some(if can_finish { ("coach-finish", "finish") } else { ("coach-stuck", "undo") })
    } else {
        (journey.steps.len() == 1).then_some(("coach-look", ""))
    }
}

fn show(
    (gui, sky, campaign, settings): (Res<Gui>, Res<Sky>, Res<Campaign>, Res<Settings>),
    (now, journey, scoring, trip): (Res<Now>, Res<Journey>, Res<Scoring>, Res<Trip>),
    time: Res<Time>,
) {
    let is_tutorial = campaign.place_of(&sky.source).is_some_and(|place| place < TUTORIALS);
    if !is_tutorial || journey.ended || !trip.by_hand || now.ahead() != &**now {
        return;
    }
    let Some((words, button)) = tip(&sky.map, &now, &journey, &scoring) else { return };
    gui.floating(words, Align2::CENTER_TOP, 400.0, |ui| {
        _ = gui.verdict(ui, icon::HAND_POINTING, gui.theme.text, words)
    });
    if let Some(rect) = gui.buttons().get(button) {
        let pulse = if settings.reduced_motion { 0.0 } else { (time.elapsed_secs() * 5.0).sin() };
        let painter = gui.ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("coach")));
        painter.rect_stroke(
            rect.expand(2.5 + 1.5 * pulse),
            10.0,
            Stroke::new(2.0, gui.theme.route),
            StrokeKind::Outside,
        );
    }
}
