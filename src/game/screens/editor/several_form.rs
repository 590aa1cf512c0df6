//! The form of several stars, and the buttons that stand in for the keys of the selection.

use bevy_egui::egui::Ui;

use super::desk::{Desk, Tool};
use super::form::Form;
use crate::game::gui::{Action, icon};
use crate::map::StarMap;
use crate::text::Phrase;

impl Form<'_> {
    /// Shown unless one star or one link is selected.
    pub fn several(&mut self, ui: &mut Ui, map: &StarMap, desk: &mut Desk) {
        let (gui, stars) = (self.gui, desk.stars(map).collect::<Vec<_>>());
        if stars.is_empty() {
            gui.section(ui, "editor-tab-selection");
            gui.note(ui, "editor-nothing-selected");
        } else {
            gui.section(ui, Phrase::new("editor-several").counting("stars", stars.len()));
            gui.note(ui, "editor-several-about");
            self.shared_traits(ui, map, &stars);
            self.copy_and_delete(ui, map, desk, "editor-delete-stars");
            ui.add_space(8.0);
        }
        if gui.wide_button(ui, icon::CORNERS_OUT, "editor-box").clicked() {
            desk.tool = Tool::Box;
        }
        for (icon, key, action) in [
            (icon::STAR_FOUR, "editor-select-all", Action::SelectAll),
            (icon::CLIPBOARD_TEXT, "editor-paste", Action::Paste),
        ] {
            desk.asked = gui.wide_button(ui, icon, key).clicked().then_some(action).or(desk.asked);
        }
    }

    pub fn copy_and_delete(
        &mut self,
        ui: &mut Ui,
        map: &StarMap,
        desk: &mut Desk,
        key: &'static str,
    ) {
        ui.add_space(4.0);
        if self.gui.wide_button(ui, icon::FILE, "editor-copy").clicked() {
            desk.asked = Some(Action::Copy);
        }
        if self.gui.wide_button(ui, icon::TRASH, key).clicked() {
            self.edits.extend(desk.deletion(map));
        }
    }
}
