//! The open map's facts and warnings, and why another would not open.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui};

use super::{Gauge, Gui, Overlay, UiSet, amount, icon};
use crate::game::picking::{Picked, Target};
use crate::game::{MapOpened, MapRefused, MapView, Notice, Sky};
use crate::map::{Problem, StarIx};
use crate::rules::Donkey;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Refused>()
        .add_systems(
            Update,
            listen.after(crate::game::GameSet::Input).run_if(resource_exists::<Sky>),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (show_refusal, show_open_map).run_if(resource_exists::<Sky>).in_set(UiSet::Dialogs),
        );
}

#[derive(Resource, Default)]
struct Refused(Option<MapRefused>);

fn listen(
    (mut refusals, mut opened): (MessageReader<MapRefused>, MessageReader<MapOpened>),
    (mut refused, sky): (ResMut<Refused>, Res<Sky>),
    mut notices: MessageWriter<Notice>,
) {
    if opened.read().count() > 0 {
        refused.0 = None;
        if !sky.problems.is_empty() {
            notices.write(Notice(
                Phrase::new("notice-warnings").counting("count", sky.problems.len()),
            ));
        }
    }
    if let Some(refusal) = refusals.read().last() {
        refused.0 = Some(refusal.clone());
    }
}

fn show_refusal(gui: Res<Gui>, mut refused: ResMut<Refused>) {
    let Some(MapRefused { source, problems }) = &refused.0 else { return };
    let mut closed = false;
    closed |= gui.dialog("refused", 560.0, |ui| {
        ui.heading(
            gui.say(Phrase::new("refused").with("file", source.file_name().unwrap_or_default())),
        );
        gui.note(ui, "refused-about");
        list(&gui, ui, problems);
        closed = gui.main_button(ui, "", "close", 0.0).clicked();
    });
    if closed {
        refused.0 = None;
    }
}

fn show_open_map(
    (gui, sky, mut overlay): (Res<Gui>, Res<Sky>, ResMut<Overlay>),
    (mut picked, mut view): (ResMut<Picked>, ResMut<MapView>),
) {
    if *overlay != Overlay::Problems {
        return;
    }
    let mut closed = false;
    closed |= gui.dialog("about map", 560.0, |ui| {
        ui.heading(sky.title(gui.language));
        ui.horizontal_wrapped(|ui| {
            ui.label(gui.say("donkey-starts"));
            Gauge::ALL.into_iter().for_each(|gauge| {
                _ = ui.label(gauge.text(&gui, &amount(gauge.of(Donkey::starting(&sky.map)))))
            });
        });
        if let Some(star) = list(&gui, ui, &sky.problems) {
            (picked.cursor, picked.inspected) = (Some(Target::Star(star)), Some(star));
            view.look_at(sky.map[star].position, None);
            closed = true;
        }
        closed |= gui.main_button(ui, "", "close", 0.0).clicked();
    });
    if closed {
        *overlay = Overlay::None;
    }
}

/// Says which star's problem was clicked.
fn list(gui: &Gui, ui: &mut Ui, problems: &[Problem]) -> Option<StarIx> {
    let mut clicked = None;
    egui::ScrollArea::vertical().max_height(gui.ctx.viewport_rect().height() - 260.0).show(
        ui,
        |ui| {
            for problem in problems.iter().take(200) {
                gui.card(ui, |ui| {
                    let (icon, color) = if problem.is_error() {
                        (icon::X_CIRCLE, gui.theme.danger)
                    } else {
                        (icon::WARNING, gui.theme.accent)
                    };
                    gui.verdict(ui, icon, color, problem.message.clone());
                    if !problem.excerpt.is_empty() {
                        gui.note(
                            ui,
                            Phrase::new("problem-place")
                                .with("line", problem.line)
                                .with("column", problem.column)
                                .with("path", &problem.path),
                        );
                        ui.add(
                            egui::Label::new(RichText::new(problem.excerpt.trim()).code())
                                .truncate(),
                        );
                    }
                    gui.note(ui, problem.advice.clone());
                    if problem.star.is_some()
                        && gui.button(ui, icon::CROSSHAIR, "show-star").clicked()
                    {
                        clicked = problem.star;
                    }
                });
            }
        },
    );
    clicked
}
