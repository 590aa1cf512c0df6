//! The crossing screen's panels: the trip on the left, what was found on the right.

mod bars;
mod ends;
mod lists;
mod options;
mod results;
mod trip;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Panel, ProgressBar, Ui};

use super::catalogue::Catalogue;
use super::form::Form;
use super::stage::Stage;
use super::voyage::Voyage;
use crate::crossing::Progress;
use crate::game::ui::{FileDialog, heading_font, icon};
use crate::game::{Gui, MapView, Notice, UiSet};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (bars::show.in_set(UiSet::Bars), show.in_set(UiSet::Panels), invite.in_set(UiSet::Labels));
    app.init_resource::<Tabs>()
        .add_systems(EguiPrimaryContextPass, systems.run_if(super::is_shown));
}

#[derive(Resource, Default)]
struct Tabs {
    /// A narrow window has room for the trip or for the results.
    results: bool,
    trade_offs: bool,
    completions: ends::Completions,
}

/// Everything that the panels work on.
#[derive(SystemParam)]
struct Desk<'w> {
    form: ResMut<'w, Form>,
    catalogue: ResMut<'w, Catalogue>,
    voyage: ResMut<'w, Voyage>,
    stage: ResMut<'w, Stage>,
    tabs: ResMut<'w, Tabs>,
    files: ResMut<'w, FileDialog>,
    view: ResMut<'w, MapView>,
    notices: MessageWriter<'w, Notice>,
}

impl Desk<'_> {
    fn go(&mut self) {
        if let Some(source) = self.catalogue.source.as_ref().filter(|_| self.form.is_filled_in()) {
            self.voyage.plan(source, &self.form);
        }
    }
}

fn show(gui: Res<Gui>, mut desk: Desk) {
    let has_results = desk.voyage.found.is_some();
    if std::mem::take(&mut desk.stage.has_news) {
        (desk.tabs.results, desk.tabs.trade_offs) = (true, false);
    }
    desk.tabs.results &=
        has_results && desk.voyage.error.is_none() && desk.voyage.planning.is_none();
    if gui.is_narrow() {
        gui.panel("crossing-left", Panel::left, 290.0, |ui| {
            ui.add_enabled_ui(has_results, |ui| {
                switch(&gui, ui, ["crossing-trip", "crossing-route"], &mut desk.tabs.results);
            });
            if desk.tabs.results {
                desk.voyage.error = None;
                results::show(&gui, ui, &mut desk);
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
fn invite(gui: Res<Gui>, voyage: Res<Voyage>) {
    if voyage.found.is_some() {
        return;
    }
    let (painter, mut top) = (gui.map_painter(), gui.free().center() + egui::vec2(0.0, 34.0));
    for (key, font, color) in [
        ("crossing-invitation", heading_font(22.0), gui.theme.text),
        ("crossing-explanation", egui::FontId::proportional(15.0), gui.theme.text_dim),
    ] {
        let mut words = egui::text::LayoutJob::simple(
            gui.say(key),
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

/// Two choices side by side, the second of which is `true`. Says whether one was clicked.
fn switch(gui: &Gui, ui: &mut Ui, keys: [&'static str; 2], second: &mut bool) -> bool {
    ui.columns(2, |columns| {
        let mut clicked = false;
        for ((ui, key), value) in columns.iter_mut().zip(keys).zip([false, true]) {
            if gui.choice(ui, key, gui.say(key), *second == value, ui.available_width()).clicked() {
                (*second, clicked) = (value, true);
            }
        }
        clicked
    })
}

/// Shows a job's step and progress. Says whether the pilot has asked to stop it.
fn working(gui: &Gui, ui: &mut Ui, progress: &Progress) -> bool {
    let (step, fraction) = progress.now();
    gui.note(ui, step);
    let sweep = ui.input(|input| input.time).fract() as f32;
    let row = egui::Sides::new().shrink_left().height(26.0).show(
        ui,
        |ui| {
            let bar = ProgressBar::new(fraction.map_or(sweep, |done| done as f32));
            ui.add(bar.desired_height(8.0).fill(gui.theme.route))
        },
        |ui| gui.button(ui, icon::STOP, "stop").clicked(),
    );
    row.1
}
