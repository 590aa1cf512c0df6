//! A donkey to choose, or to unlock.

use bevy_egui::egui::{self, Align2, FontId, Label, RichText, Sense, Ui, UiBuilder, vec2};

use super::page::{is_short, is_wide};
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::scene::Drawing;
use crate::game::screens::parts::gear::{effects, square, words};
use crate::game::simulation::Career;
use crate::text::Phrase;
use crate::voyage::{Breed, Glossary, Unlock};

pub(super) struct Card<'a> {
    pub donkey: &'a Breed,
    pub drawing: &'a Drawing,
    pub glossary: &'a Glossary,
    pub moment: f32,
    pub is_chosen: bool,
}

impl Card<'_> {
    pub fn show(&self, gui: &Gui, ui: &mut Ui, deeds: Unlock, own: Career) -> egui::Response {
        let (theme, donkey, is_open) =
            (&gui.theme, self.donkey, self.donkey.unlock.is_met_by(deeds));
        let picture = |ui: &mut Ui, side: f32| {
            let (_, rect) = ui.allocate_space(vec2(side, side));
            self.drawing.paint(ui.painter(), theme, square(rect, 200.0), self.moment);
            if !is_open {
                ui.painter().rect_filled(rect, 0.0, theme.panel.gamma_multiply(0.7));
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    icon::LOCK_SIMPLE,
                    FontId::proportional(34.0),
                    theme.text,
                );
            }
        };
        let describe = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.style_mut().interaction.selectable_labels = false;
            let color = if self.is_chosen { theme.accent } else { theme.text };
            ui.label(RichText::new(words(gui, &donkey.name)).font(heading_font(22.0)).color(color));
            ui.add(
                Label::new(
                    RichText::new(words(gui, &donkey.about))
                        .size(13.0)
                        .italics()
                        .color(theme.text_dim),
                )
                .wrap(),
            );
            ui.add(
                Label::new(RichText::new(effects(gui, self.glossary, &donkey.gear)).size(13.5))
                    .wrap(),
            );
            for (key, wanted, done) in [
                ("voyage-unlock-skies", donkey.unlock.skies, deeds.skies),
                ("voyage-unlock-perfect", donkey.unlock.perfect, deeds.perfect),
                ("voyage-unlock-wins", donkey.unlock.wins, deeds.wins),
            ] {
                let said = Phrase::new(key).counting("count", wanted.into()).with("done", done);
                (done < wanted).then(|| gui.verdict(ui, icon::LOCK_SIMPLE, theme.accent, said));
            }
            let best = Phrase::new("voyage-record")
                .with("stardust", own.stardust)
                .counting("wins", own.deeds.wins.into());
            (own.stardust > 0).then(|| gui.verdict(ui, icon::MEDAL, theme.gold, best));
        };
        let card = |ui: &mut Ui| {
            let is_lit = is_open && (ui.response().hovered() || ui.response().has_focus());
            let edge = if self.is_chosen {
                theme.accent
            } else if is_lit {
                theme.text
            } else {
                theme.outline
            };
            egui::Frame::new()
                .corner_radius(14)
                .inner_margin(10)
                .fill(theme.panel)
                .stroke((2.0, edge))
                .show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    if is_wide(gui) && !is_short(gui) {
                        ui.set_min_height(364.0);
                        ui.vertical_centered(|ui| (picture(ui, 190.0), describe(ui)));
                    } else {
                        ui.horizontal_top(|ui| (picture(ui, 92.0), ui.vertical(describe)));
                    }
                });
        };
        ui.scope_builder(UiBuilder::new().sense(Sense::click()), card).response
    }
}
