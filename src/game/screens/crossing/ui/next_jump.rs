//! The jump that the pilot is about to make, while the journal shows him on his route.

use bevy_egui::egui::{Label, RichText, Ui};

use super::desk::Desk;
use crate::game::gui::{Action, Gui, heading_font, icon};
use crate::text::Phrase;

/// With no journal to follow, each press moves on by a stop.
pub(super) fn copy_on_key(gui: &Gui, desk: &mut Desk) {
    if let Some(found) = desk.voyage.found.as_ref().filter(|_| gui.asked(Action::CopyNext)) {
        let stage = &desk.stage;
        let shown =
            if stage.playing || stage.beat >= stage.beats(found) { 0 } else { stage.beat as usize };
        desk.copy(gui, found.standing(stage.show).map_or(shown, |standing| standing.stop) + 1);
    }
}

pub(super) fn show(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let Some(found) = &desk.voyage.found else { return };
    let show = desk.stage.show;
    let Some((standing, route)) = found.standing(show).zip(found.shown(show)) else { return };
    let Some(next) = route.stops.get(standing.stop + 1) else {
        gui.card(ui, |ui| {
            gui.verdict(ui, icon::FLAG_CHECKERED, gui.theme.good, "crossing-arrived")
        });
        return;
    };
    let copy = gui.card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        gui.section(
            ui,
            Phrase::new("crossing-next")
                .with("jump", standing.stop + 1)
                .with("jumps", route.totals.jumps),
        );
        let name = RichText::new(found.stars()[next.star].name.as_str()).font(heading_font(18.0));
        gui.note_button(
            &format!("crossing-next-{}", found.stars()[next.star].name),
            ui.add(Label::new(name.color(gui.theme.good)).wrap()),
        );
        let scoop = standing.must_scoop.then(|| Phrase::new("cross-do-scoop"));
        let orders =
            Vec::from_iter(scoop.into_iter().chain(route.preparations(standing.stop, &found.ship)));
        if !orders.is_empty() {
            gui.note(ui, "crossing-first");
        }
        for order in orders {
            gui.verdict(ui, icon::CARET_RIGHT, gui.theme.accent, order);
        }
        gui.wide_button(ui, icon::CLIPBOARD_TEXT, "crossing-copy-next").clicked()
    });
    if copy {
        desk.copy(gui, standing.stop + 1);
    }
}
