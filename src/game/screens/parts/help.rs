//! The legend and the list of keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui};

use crate::game::gui::{Gui, KEY_ROWS, Overlay, UiSet, icon};
use crate::game::state::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(resource_equals(Overlay::Help)).in_set(UiSet::Dialogs),
    );
}

fn show(gui: Res<Gui>, mut overlay: ResMut<Overlay>) {
    let closed = gui.dialog("help", 780.0, |ui| {
        egui::ScrollArea::vertical().max_height(gui.ctx.viewport_rect().height() - 110.0).show(
            ui,
            |ui| {
                gui.page_keys(ui);
                if ui.available_width() < 560.0 {
                    legend(&gui, ui);
                    return key_table(&gui, ui, Screen::Play);
                }
                ui.horizontal_top(|ui| {
                    ui.allocate_ui(egui::vec2(ui.available_width() * 0.33, 0.0), |ui| {
                        ui.vertical(|ui| legend(&gui, ui))
                    });
                    ui.add_space(12.0);
                    ui.vertical(|ui| key_table(&gui, ui, Screen::Play));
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
        (icon::LIGHTNING, theme.energy, "legend-cost"),
        (icon::FORK_KNIFE, theme.grass, "legend-meal"),
        (icon::FLASK, theme.research, "legend-research"),
        (icon::CARET_RIGHT, theme.route, "legend-next"),
        (icon::PROHIBIT, theme.text_dim, "legend-struck"),
        (icon::SCALES, theme.research, "legend-bargain"),
        (icon::HAND_POINTING, theme.accent, "legend-offer"),
        (icon::LOCK_SIMPLE, theme.text, "legend-needs"),
        (icon::CARET_RIGHT, theme.research, "legend-one-way"),
        (icon::METEOR, theme.danger, "legend-blocked"),
        (icon::WARNING, theme.danger, "legend-hazard"),
        (icon::GIFT, theme.good, "legend-gift"),
        (icon::CARET_DOUBLE_RIGHT, theme.route, "legend-route"),
        (icon::CARET_DOUBLE_RIGHT, theme.energy, "legend-hungry"),
        (icon::STAR_FOUR, theme.text_dim, "legend-dim"),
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

/// What the mouse and the keys do on a screen.
pub(crate) fn key_table(gui: &Gui, ui: &mut Ui, screen: Screen) {
    ui.heading(gui.say("keys"));
    // Two equal columns that wrap, where the keys cannot have a line each.
    let is_slim = gui.free().width() < 600.0;
    let half = ui.available_width() / 2.0 - 12.0;
    let grid = egui::Grid::new("keys");
    let grid = if is_slim { grid.min_col_width(half).max_col_width(half) } else { grid };
    grid.num_columns(2).spacing([12.0, 1.0]).min_row_height(18.0).show(ui, |ui| {
        for row in KEY_ROWS.iter().filter(|row| row.screens.contains(&screen)) {
            let gesture = gui.try_say(&format!("does-{}-by", row.name));
            let keys = row.actions.iter().map(|&action| gui.name_of(gui.bindings.chord(action)));
            let keys = gesture.into_iter().chain(keys).collect::<Vec<_>>().join(", ");
            ui.add(
                egui::Label::new(RichText::new(keys).size(13.0).color(gui.theme.accent)).wrap_mode(
                    if is_slim { egui::TextWrapMode::Wrap } else { egui::TextWrapMode::Extend },
                ),
            );
            ui.add(egui::Label::new(RichText::new(gui.say(row)).size(13.0)).wrap());
            ui.end_row();
        }
    });
}
