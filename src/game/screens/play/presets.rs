//! The sandbox's choice of rules, and the suggestion of `course` for a map that was written for it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, ComboBox, RichText, Ui};

use super::drawers::{Drawer, Drawers};
use crate::design::suits_course;
use crate::game::gui::{Gui, Posing, icon};
use crate::game::state::{Course, Files, Journey, MapSource, OpenMap, Sky};
use crate::map::Preset;

#[derive(SystemParam)]
pub(super) struct Presets<'w> {
    sky: Res<'w, Sky>,
    files: Res<'w, Files>,
    open: MessageWriter<'w, OpenMap>,
}

impl Presets<'_> {
    pub fn choose(&mut self, gui: &Gui, ui: &mut Ui) {
        let words = |preset: Option<Preset>, part: &str| {
            gui.try_say(&format!("rules-{}{part}", preset.as_ref().map_or("", Preset::name)))
        };
        let name = |preset: Option<Preset>| match preset {
            Some(known) => words(preset, "").unwrap_or_else(|| known.to_string()),
            None => gui.say("own-rules"),
        };
        ui.add_space(6.0);
        gui.section(ui, "rules-in-force");
        // Opening the map anew would lose track of its edits.
        if self.sky.edited_from.is_some() {
            gui.note(ui, "rules-after-saving");
            return;
        }
        let mut chosen = self.sky.rules;
        let list = ComboBox::from_id_salt("preset").width(ui.available_width());
        let list = list.selected_text(name(chosen)).show_ui(ui, |ui| {
            for preset in [None].into_iter().chain(Preset::all(&self.files).into_iter().map(Some)) {
                ui.selectable_value(&mut chosen, preset, name(preset));
            }
        });
        gui.note_button("rules-in-force", list.response);
        if let Some(about) = chosen.and_then(|_| words(chosen, "-about")) {
            ui.label(RichText::new(about).size(12.5).weak());
        }
        if chosen != self.sky.rules {
            self.play_under(chosen);
        }
    }

    fn play_under(&mut self, rules: Option<Preset>) {
        self.open.write(OpenMap { source: self.sky.source.clone(), rules, reload: true });
    }
}

/// For a file of the player's, until he chooses rules or draws a line.
pub(super) fn suggest(
    gui: Res<Gui>,
    mut presets: Presets,
    course: Res<Course>,
    journey: Res<Journey>,
    drawers: Res<Drawers>,
    posing: Option<Res<Posing>>,
    mut suits: Local<bool>,
) {
    let sky = &presets.sky;
    if sky.is_changed() {
        let is_open_to_it = sky.rules.is_none() && matches!(sky.source, MapSource::File(_));
        *suits = is_open_to_it && suits_course(&sky.map).is_some();
    }
    let is_idle = course.plan.stops.len() < 2 && !journey.is_under_way() && posing.is_none();
    if *suits && is_idle && !drawers.is_open(Drawer::Details) {
        let button =
            gui.in_corner(Align2::RIGHT_TOP, |ui| gui.button(ui, icon::SCROLL, "try-course"));
        if button.on_hover_text(gui.say("try-course-about")).clicked() {
            presets.play_under(Some(Preset::COURSE));
        }
    }
}
