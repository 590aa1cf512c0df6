//! In the first missions, says what can be done next and points at the button for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, LayerId, Order, Panel, Stroke, StrokeKind};

use crate::game::gui::{Gui, Overlay, UiSet, icon, playing};
use crate::game::simulation::{Campaign, Scoring, outcome_by_hand};
use crate::game::state::{Journey, Now, Settings, Sky};
use crate::map::StarMap;
use crate::mission::Medal;
use crate::rules::{Situation, Step};

const TUTORIALS: usize = 3;

/// The tips in the first missions.
pub struct CoachPlugin;

impl Plugin for CoachPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            EguiPrimaryContextPass,
            show.run_if(playing).after(UiSet::Panels).before(UiSet::Pointer),
        );
    }
}

/// The tip's Fluent key, and that of the button that it is about.
fn tip(
    map: &StarMap,
    now: &Situation,
    journey: &Journey,
    scoring: &Scoring,
) -> (&'static str, &'static str) {
    let is_safe =
        |step| outcome_by_hand(map, now, step).is_ok_and(|outcome| outcome.donkey.is_alive(map));
    let has_done = |step| journey.steps.iter().any(|outcome| outcome.step == step);
    let can_hop = map.neighbours(now.at).iter().any(|next| is_safe(Step::Hop(next.star)));
    let (star, can_finish) = (&map[now.at], scoring.score.is_some_and(|score| score.is_ok()));
    if !journey.is_under_way() {
        ("coach-hop", "")
    } else if scoring.medal() == Some(Medal::Gold) {
        ("coach-gold", "finish")
    } else if star.has_meal() && is_safe(Step::Eat) && !has_done(Step::Eat) {
        ("coach-eat", "eat")
    } else if star.has_research() && is_safe(Step::Research) && !has_done(Step::Research) {
        ("coach-research", "research")
    } else if !can_hop {
        if can_finish { ("coach-finish", "finish") } else { ("coach-stuck", "undo") }
    } else {
        ("coach-look", "")
    }
}

fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    campaign: Res<Campaign>,
    settings: Res<Settings>,
    now: Res<Now>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    overlay: Res<Overlay>,
    time: Res<Time>,
) {
    if campaign.place_of(&sky.source).is_none_or(|place| place >= TUTORIALS) {
        return;
    }
    let (words, button) = tip(&sky.map, now.ahead(), &journey, &scoring);
    gui.panel("coach", Panel::bottom, 56.0, |ui| {
        ui.horizontal_centered(|ui| gui.verdict(ui, icon::HAND_POINTING, gui.theme.route, words));
    });
    if let Some(rect) =
        gui.buttons().get(button).filter(|_| !journey.ended && *overlay == Overlay::None)
    {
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
