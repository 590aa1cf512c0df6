//! The bar over a page of the campaign or the voyage.

use bevy_egui::egui::{self, Panel, RichText, Ui, vec2};

use crate::game::gui::{Action, FINGER, Gui, heading_font, icon};

/// The bar over a page, with `buttons` from its right. Says whether the player asks to go back.
pub(crate) fn page_bar(
    gui: &Gui,
    title: &str,
    back: &'static str,
    buttons: impl FnOnce(&mut Ui),
) -> bool {
    let mut goes_back = gui.asked(Action::Cancel);
    gui.panel("page bar", Panel::top, FINGER + 16.0, |ui| {
        ui.spacing_mut().interact_size = vec2(FINGER, FINGER);
        ui.horizontal_centered(|ui| {
            goes_back |= gui.icon_button(ui, icon::CARET_LEFT, back, false).clicked();
            let size = if gui.is_narrow() { 20.0 } else { 26.0 };
            ui.label(RichText::new(title).font(heading_font(size)));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), buttons);
        });
    });
    goes_back
}
