//! Asks before a map's new version ends a journey or replaces edits.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, RichText};

use crate::game::gui::{Action, Gui, UiSet, heading_font, icon};
use crate::game::scene::shows_map;
use crate::game::simulation::Reload;
use crate::game::state::Sky;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(shows_map).in_set(UiSet::Dialogs));
}

fn show(gui: Res<Gui>, sky: Res<Sky>, mut reload: ResMut<Reload>) {
    let mut answer = gui.asked(Action::Reload).then_some(true);
    if let Some(source) = reload.offer() {
        let title =
            Phrase::new("reload-offer").with("file", source.file_name().unwrap_or_default());
        let (about, accept) = match sky.edited_from {
            Some(_) => ("reload-offer-edits", "reload-load"),
            None => ("reload-offer-journey", "reload-restart"),
        };
        gui.floating("reload", Align2::RIGHT_TOP, 290.0, |ui| {
            ui.label(RichText::new(gui.say(title)).font(heading_font(16.0)));
            gui.note(ui, about);
            ui.horizontal(|ui| {
                if gui.main_button(ui, icon::ARROW_COUNTER_CLOCKWISE, accept, 0.0).clicked() {
                    answer = Some(true);
                }
                if gui.button(ui, "", "reload-later").clicked() {
                    answer = Some(false);
                }
            });
        });
    }
    if let Some(now) = answer {
        reload.answer(now);
    }
}
