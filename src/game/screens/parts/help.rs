//! The legend and the list of keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui};

use crate::game::gui::{Gui, Overlay, UiSet, icon};
use crate::text::Phrase;

/// Each is a Fluent message `key-NAME`: the keys, a bar, and what they do.
const KEYS: [&str; 18] = [
    "click", "shift", "menu", "link", "view", "arrows", "links", "planners", "go", "pause", "step",
    "hand", "actions", "decide", "undo", "search", "details", "tab",
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(resource_equals(Overlay::Help)).in_set(UiSet::Dialogs),
    );
}

fn show(gui: Res<Gui>, mut overlay: ResMut<Overlay>) {
    let closed = gui.dialog("help", 740.0, |ui| {
        egui::ScrollArea::vertical().max_height(gui.ctx.viewport_rect().height() - 110.0).show(
            ui,
            |ui| {
                gui.page_keys(ui);
                ui.horizontal_top(|ui| {
                    ui.allocate_ui(egui::vec2(ui.available_width() * 0.38, 0.0), |ui| {
                        ui.vertical(|ui| legend(&gui, ui))
                    });
                    ui.add_space(12.0);
                    ui.vertical(|ui| key_table(&gui, ui, "key", &KEYS));
                });
            },
        );
        gui.closing_button(ui, "close");
    });
    if closed {
        *overlay = Overlay::None;
    }
}

fn legend(gui: &Gui, ui: &mut Ui) {
    let theme = &gui.theme;
    ui.heading(gui.say("legend"));
    for (icon, color, key) in [
        (icon::SUN, theme.hypergiant, "legend-hypergiant"),
        (icon::RADIO_BUTTON, theme.shared, "legend-shared"),
        (icon::PLANT, theme.grass, "legend-meal"),
        (icon::FLASK, theme.research, "legend-research"),
        (icon::METEOR, theme.danger, "legend-blocked"),
        (icon::WARNING, theme.danger, "legend-hazard"),
        (icon::GIFT, theme.good, "legend-gift"),
        (icon::CARET_DOUBLE_RIGHT, theme.route, "legend-route"),
        (icon::RAINBOW, theme.jump, "legend-jump"),
        (icon::FLAG, theme.accent, "legend-destination"),
        (icon::SKULL, theme.danger, "legend-death"),
    ] {
        ui.horizontal_top(|ui| {
            ui.label(RichText::new(icon).size(17.0).color(color));
            ui.add(egui::Label::new(RichText::new(gui.say(key)).size(13.0)).wrap());
        });
    }
}

/// The messages `PREFIX-NAME`, as a table.
pub(crate) fn key_table(gui: &Gui, ui: &mut Ui, prefix: &str, names: &[&str]) {
    ui.heading(gui.say("keys"));
    egui::Grid::new("keys").num_columns(2).spacing([12.0, 1.0]).show(ui, |ui| {
        for name in names {
            let line = gui.say(Phrase::new(format!("{prefix}-{name}")));
            let (keys, effect) = line.split_once('|').unwrap_or(("", &line));
            ui.add(
                egui::Label::new(RichText::new(keys.trim()).size(13.0).color(gui.theme.accent))
                    .extend(),
            );
            ui.add(egui::Label::new(RichText::new(effect.trim()).size(13.0)).wrap());
            ui.end_row();
        }
    });
}
