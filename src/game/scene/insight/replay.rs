//! Plays the last search again on the map, under a slider.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, vec2};

use crate::game::gui::{Action, Gui, UiSet, icon, playing, star_name};
use crate::game::scene::batch::{Batch, Dash};
use crate::game::scene::canvas::{Canvas, Layer};
use crate::game::scene::route::leg_path;
use crate::game::scene::sets::SceneSet;
use crate::game::scene::stars::InView;
use crate::game::scene::view::MapView;
use crate::game::state::{Busy, GameSet, Planning, Recording, Screen, Sky};
use crate::map::StarMap;
use crate::route::{Answer, Moment, Status};
use crate::text::Phrase;

/// The most links of a tree that are drawn at once.
const MOST_BRANCHES: usize = 6000;

pub(super) fn plugin(app: &mut App) {
    let draw = draw.run_if(in_state(Screen::Play)).after(SceneSet::Draw);
    let controls = show_replay.run_if(playing).after(UiSet::Panels).before(UiSet::Pointer);
    app.init_resource::<Replay>()
        .add_systems(Update, (advance.before(SceneSet::View), draw).in_set(GameSet::Presentation))
        .add_systems(EguiPrimaryContextPass, controls);
}

/// A place in the last search's recording, while it is being watched.
#[derive(Resource, Default)]
pub(crate) struct Replay {
    pub on: bool,
    /// In moments.
    position: f32,
    paused: bool,
}

fn advance(
    mut replay: ResMut<Replay>,
    mut was_on: Local<bool>,
    mut planning: ResMut<Planning>,
    sky: Res<Sky>,
    busy: Query<&Busy>,
    time: Res<Time>,
    mut view: ResMut<MapView>,
) {
    replay.on &= !sky.is_changed() && busy.is_empty();
    if replay.on != *was_on {
        planning.watch(replay.on);
    }
    let length = planning.recording().len() as f32;
    if std::mem::replace(&mut *was_on, replay.on) != replay.on || replay.on && planning.is_changed()
    {
        (replay.position, replay.paused) = (0.0, false);
        // The course is drawn again in the replay's place.
        view.set_changed();
    }
    if replay.on && !replay.paused {
        let seconds = (0.6 * length).clamp(1.0, 9.0);
        replay.position =
            (replay.position + time.delta_secs() * length / seconds).min((length - 1.0).max(0.0));
    }
}

fn watched<'a>(replay: &Replay, planning: &'a Planning) -> &'a [Moment] {
    planning.recording().get(..=replay.position as usize).unwrap_or_default()
}

fn draw(
    mut canvas: Canvas,
    shown: InView,
    gui: Res<Gui>,
    replay: Res<Replay>,
    planning: Res<Planning>,
) {
    if replay.on {
        canvas.draw(Layer::Route, |batch, _| {
            draw_moments(batch, &gui, &shown, watched(&replay, &planning))
        });
    }
}

fn draw_moments(batch: &mut Batch, gui: &Gui, shown: &InView, moments: &[Moment]) {
    let (theme, room) = (&gui.theme, shown.roominess());
    let frontier = (moments.len() as f32).sqrt() as usize;
    for (age, moment) in moments.iter().rev().enumerate().take(MOST_BRANCHES) {
        match moment {
            &Moment::Settled { star, predecessor, .. } => {
                let color =
                    if age < frontier { theme.accent } else { theme.research.gamma_multiply(0.8) };
                batch.line(
                    shown.point(predecessor),
                    shown.point(star),
                    1.0 + 2.5 * room,
                    Dash::Solid,
                    color,
                );
                if age < frontier {
                    batch.glow(shown.point(star), 8.0 + 38.0 * room, theme.accent);
                }
            }
            Moment::Improved { answer, .. } if age == 0 => {
                for pair in answer.plan.iter().flat_map(|plan| plan.stops.windows(2)) {
                    let path = leg_path(
                        shown.point(pair[0].star),
                        shown.point(pair[1].star),
                        pair[0].jump,
                    );
                    let (dash, color) = if pair[0].jump {
                        (Dash::Running, theme.jump)
                    } else {
                        (Dash::Ribbon, theme.route)
                    };
                    batch.path(&path, 2.0 + 4.0 * room, dash, color);
                }
            }
            Moment::Improved { .. } => {}
        }
    }
}

fn show_replay(gui: Res<Gui>, sky: Res<Sky>, planning: Res<Planning>, mut replay: ResMut<Replay>) {
    if !replay.on {
        return;
    }
    gui.floating("replay", egui::Align2::CENTER_BOTTOM, 620.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let last = planning.recording().len().saturating_sub(1) as f32;
        ui.horizontal(|ui| {
            let stopped = replay.paused || replay.position >= last;
            if gui
                .icon_button(
                    ui,
                    if stopped { icon::PLAY } else { icon::PAUSE },
                    "replay-play",
                    false,
                )
                .clicked()
            {
                *replay = Replay {
                    on: true,
                    position: if replay.position >= last { 0.0 } else { replay.position },
                    paused: !stopped,
                };
            }
            ui.spacing_mut().slider_width = ui.available_width() - 42.0;
            let mut moment = replay.position as usize;
            if ui.add(egui::Slider::new(&mut moment, 0..=last as usize).show_value(false)).changed()
            {
                (replay.position, replay.paused) = (moment as f32, true);
            }
            replay.on =
                !(gui.icon_button(ui, "×", "close", false).clicked() || gui.asked(Action::Cancel));
        });
        if planning.is_searching() || matches!(planning.recording, Recording::Making(_)) {
            gui.note(ui, "thinking");
        } else {
            caption(&gui, ui, &sky.map, watched(&replay, &planning));
        }
    });
}

fn caption(gui: &Gui, ui: &mut Ui, map: &StarMap, moments: &[Moment]) {
    match moments.last() {
        None => _ = gui.note(ui, "replay-nothing"),
        Some(&Moment::Settled { star, distance, .. }) => {
            let settled = Phrase::new("replay-settled").counting("count", moments.len());
            gui.note(ui, settled.with("star", star_name(map, star)).with("distance", distance));
        }
        Some(Moment::Improved { after, answer }) => {
            let Answer { value, bound, status, .. } = **answer;
            let key = if status == Status::Optimal { "replay-proven" } else { "replay-improved" };
            let milliseconds = format!("{:.2}", after.as_secs_f64() * 1000.0);
            gui.note(
                ui,
                Phrase::new(key)
                    .with("value", value)
                    .with("bound", bound)
                    .with("milliseconds", milliseconds),
            );
            let widest = moments.iter().find_map(|moment| match moment {
                Moment::Improved { answer, .. } => {
                    Some(answer.bound.max(answer.value).max(value).max(bound))
                }
                Moment::Settled { .. } => None,
            });
            let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 8.0));
            for (amount, color) in [
                (widest.unwrap_or(bound), gui.theme.sky),
                (bound.max(value), gui.theme.accent),
                (bound.min(value), gui.theme.route),
            ] {
                let share = amount.to_f64() / widest.unwrap_or(bound).to_f64().max(1e-3);
                ui.painter().rect_filled(
                    bar.with_max_x(bar.left() + bar.width() * share as f32),
                    4.0,
                    color,
                );
            }
        }
    }
}
