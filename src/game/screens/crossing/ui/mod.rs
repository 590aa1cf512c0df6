//! The crossing screen's panels: the trip on the left, what was found on the right.

mod bars;
mod desk;
mod ends;
mod lists;
mod next_jump;
mod options;
mod results;
mod ship;
mod trip;
mod widgets;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Panel};
use desk::{Desk, Tabs};
use widgets::switch;

use super::voyage::Voyage;
use crate::game::gui::{FileDialog, Gui, UiSet, heading_font};
use crate::game::state::{IN_BROWSER, Screen};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (bars::show.in_set(UiSet::Bars), show.in_set(UiSet::Panels), invite.in_set(UiSet::Labels));
    app.init_resource::<Tabs>()
        .add_systems(EguiPrimaryContextPass, systems.run_if(in_state(Screen::Crossing)));
}

fn show(gui: Res<Gui>, mut desk: Desk) {
    next_jump::copy_on_key(&gui, &mut desk);
    let has_results = desk.voyage.found.is_some();
    if std::mem::take(&mut desk.stage.has_news) {
        (desk.tabs.results, desk.tabs.trade_offs) = (true, false);
    }
    desk.tabs.results &=
        has_results && desk.voyage.error.is_none() && desk.voyage.planning.is_none();
    if gui.is_narrow() {
        let window = gui.ctx.viewport_rect();
        let (id, edge, size): (_, fn(egui::Id) -> Panel, _) = match gui.is_upright() {
            true => ("crossing-below", Panel::bottom, window.height() * 0.5),
            false => ("crossing-left", Panel::left, 290.0),
        };
        gui.panel(id, edge, size, |ui| {
            ui.add_enabled_ui(has_results, |ui| {
                switch(&gui, ui, ["crossing-trip", "crossing-route"], &mut desk.tabs.results);
            });
            if desk.tabs.results {
                desk.voyage.error = None;
                // On a phone the totals leave the lists no room, so they scroll away.
                let is_cramped = gui.is_low() || gui.is_upright();
                let room = ui.available_height() + if is_cramped { 170.0 } else { 0.0 };
                egui::ScrollArea::vertical().id_salt("results").show(ui, |ui| {
                    ui.set_max_height(room);
                    results::show(&gui, ui, &mut desk);
                });
            } else {
                trip::show(&gui, ui, &mut desk);
            }
        });
    } else {
        gui.panel("crossing-left", Panel::left, 262.0, |ui| trip::show(&gui, ui, &mut desk));
        if has_results {
            gui.panel("crossing-right", Panel::right, 300.0, |ui| {
                results::show(&gui, ui, &mut desk)
            });
        }
    }
}

/// Says what the screen is for, until there is something to draw.
fn invite(gui: Res<Gui>, voyage: Res<Voyage>, files: Res<FileDialog>) {
    if voyage.found.is_some() {
        return;
    }
    let (painter, mut top) = (gui.map_painter(), gui.free().center() + egui::vec2(0.0, 34.0));
    for (key, font, color) in [
        ("crossing-invitation", heading_font(22.0), gui.theme.text),
        ("crossing-explanation", egui::FontId::proportional(15.0), gui.theme.text_dim),
    ] {
        let mut words = egui::text::LayoutJob::simple(
            gui.say(
                files.invitation(&gui, key).with("journal", if IN_BROWSER { "no" } else { "yes" }),
            ),
            font,
            color,
            (gui.free().width() - 50.0).min(480.0),
        );
        words.halign = Align2::CENTER_TOP.x();
        let galley = painter.layout_job(words);
        let height = galley.size().y;
        painter.galley(top, galley, color);
        top.y += height + 8.0;
    }
}
