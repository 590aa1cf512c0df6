//! What one of a star's offers comes to, as the star's card and the editor both show it.

use bevy_egui::egui::{Response, RichText, Ui};

use crate::game::gui::Gui;
use crate::map::{Milli, StarIx, StarMap};
use crate::rules::{Offer, Step};
use crate::text::Phrase;

pub(crate) fn offer_row(
    gui: &Gui,
    ui: &mut Ui,
    map: &StarMap,
    star: StarIx,
    offer: Offer,
) -> Response {
    let emblem = gui.action_emblem(map, star, offer.step);
    let name = match offer.step {
        Step::Eat if map.rules.acts_unasked => gui.say("meal-at-best"),
        Step::Eat => gui.say("meal"),
        Step::Research if offer.worth != Milli::ZERO => {
            gui.say(Phrase::new("research-worth").with("time", offer.worth))
        }
        _ => emblem.name,
    };
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(format!("{} {name}", emblem.icon)).size(13.0).color(emblem.color));
        gui.show_signs(ui, gui.need_signs(map, offer.terms));
        gui.show_signs(ui, gui.signs(map, offer.changes()));
    });
    row.response
}
