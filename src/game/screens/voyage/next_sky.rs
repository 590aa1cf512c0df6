//! What lies ahead: the next sky, the next twist and, before the first sky, the rules.

use bevy_egui::egui::{Label, RichText, Ui};

use crate::game::gui::{Gui, heading_font, icon};
use crate::game::screens::parts::gear::{glyph, legend, twist_line, words};
use crate::text::Phrase;
use crate::voyage::{Outfitted, Voyage};

pub(super) fn show(gui: &Gui, ui: &mut Ui, voyage: &Voyage, sky: &Outfitted) {
    let (way, theme) = (voyage.this_way(), &gui.theme);
    gui.card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        gui.section(ui, Phrase::new("voyage-next").with("place", &way.place));
        let name = format!("{} {}", glyph(gui, &way.icon), words(gui, &way.name));
        ui.label(RichText::new(name).font(heading_font(21.0)).color(theme.text));
        let quota = gui.say(Phrase::new("voyage-quota").with("quota", voyage.quota()));
        ui.label(
            RichText::new(format!("{} {quota}", icon::SPARKLE))
                .font(heading_font(16.0))
                .color(theme.jump),
        );
        ui.add(
            Label::new(RichText::new(words(gui, &way.about)).size(13.0).color(theme.text_dim))
                .wrap(),
        );
        legend(gui, ui, voyage, sky);
        let ahead = voyage.chart.legs.iter().enumerate().skip(voyage.leg);
        if let Some((leg, twist)) =
            ahead.filter_map(|(at, leg)| Some((at, leg.twist.as_ref()?))).next()
        {
            twist_line(gui, ui, voyage, leg, twist);
        }
    });
}

pub(super) fn rules(gui: &Gui, ui: &mut Ui, voyage: &Voyage) {
    let theme = &gui.theme;
    gui.card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 12.0;
        gui.section(ui, "voyage-how");
        for (icon, color, key) in [
            (icon::PENCIL_SIMPLE, theme.route, "voyage-how-draw"),
            (icon::COINS, theme.accent, "voyage-how-coins"),
            (icon::CLOVER, theme.good, "voyage-how-lives"),
            (icon::PLANT, theme.grass, "voyage-how-carry"),
            (icon::SEAL_CHECK, theme.gold, "voyage-how-proven"),
        ] {
            let said = Phrase::new(key)
                .counting("lives", voyage.lives.into())
                .with("skies", voyage.chart.legs.len());
            ui.horizontal_top(|ui| {
                ui.label(RichText::new(icon).size(26.0).color(color));
                ui.add(Label::new(RichText::new(gui.say(said)).size(15.0)).wrap());
            });
        }
    });
}
