//! The left panel: the catalogue, the two ends, the ship, and Go.

use bevy_egui::egui::{self, Label, RichText, TextEdit, Ui};

use super::desk::Desk;
use super::widgets::working;
use super::{ends, options, ship};
use crate::crossing::{Edsm, Error, Fault, Source, Step, Stock};
use crate::game::gui::{Action, Gui, heading_font, icon};
use crate::game::screens::crossing::catalogue::Catalogue;
use crate::game::screens::crossing::files::{OPEN, SAVE_INDEX};
use crate::game::screens::crossing::form::Form;
use crate::game::screens::crossing::practice;
use crate::game::screens::crossing::voyage::Voyage;
use crate::game::state::IN_BROWSER;

pub(super) fn show(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    gui.footer(ui, "crossing-go", |ui| go(gui, ui, desk));
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        // Room for the scroll bar.
        ui.set_width(ui.available_width() - 6.0);
        gui.section(ui, "crossing-catalogue");
        catalogue(gui, ui, desk);
        ui.add_space(4.0);
        ui.add_enabled_ui(desk.catalogue.source.is_some(), |ui| {
            ends::show(gui, ui, desk);
            ui.add_space(4.0);
            ship::show(gui, ui, desk);
            options::show(gui, ui, desk);
        });
    });
}

fn catalogue(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let mut open = gui.asked(Action::Open);
    match &mut desk.catalogue.source {
        None => {
            open |= gui.wide_button(ui, icon::FOLDER_OPEN, OPEN).clicked();
            if !IN_BROWSER && gui.wide_button(ui, icon::CLOUD_ARROW_DOWN, "crossing-edsm").clicked()
            {
                desk.catalogue.source = Some(Source::Edsm(Edsm::at(Edsm::URL)));
            }
            if gui.wide_button(ui, icon::PLANET, "crossing-practice").clicked() {
                practise(desk);
            }
            gui.note(
                ui,
                if IN_BROWSER {
                    "crossing-catalogue-in-browser"
                } else {
                    "crossing-catalogue-about"
                },
            );
        }
        Some(source) => {
            let describe = |ui: &mut Ui| match source {
                Source::Edsm(edsm) => _ = ui.add(TextEdit::singleline(&mut edsm.url)),
                Source::File(path) => {
                    let name =
                        RichText::new(path.file_name().unwrap_or_default().to_string_lossy());
                    ui.add(Label::new(name.font(heading_font(15.0))).truncate());
                }
            };
            let close = |ui: &mut Ui| {
                gui.icon_button(ui, icon::X_CIRCLE, "crossing-close", false).clicked()
            };
            if egui::Sides::new().shrink_left().height(30.0).show(ui, describe, close).1 {
                (*desk.catalogue, *desk.voyage) = Default::default();
                desk.form.marks.clear();
            }
        }
    }
    if open {
        desk.files.pick(gui, OPEN);
    }
    if let Some(job) = &desk.catalogue.indexing {
        if working(gui, ui, &job.progress) {
            desk.catalogue.indexing = None;
        }
    } else if !IN_BROWSER && desk.catalogue.path().is_some() && desk.catalogue.names.is_none() {
        gui.note(ui, "crossing-index-about");
        if gui.wide_button(ui, icon::DATABASE, SAVE_INDEX).clicked() {
            desk.files.save(gui, SAVE_INDEX, "galaxy.index");
        }
    }
}

fn practise(desk: &mut Desk) {
    *desk.voyage = Voyage::default();
    match practice::write() {
        Ok(path) => {
            *desk.catalogue = Catalogue::open(path);
            let (ends, logbook) = (practice::ENDS.map(String::from), desk.form.logbook.take());
            *desk.form = Form { ends, logbook, range: practice::RANGE, ..Form::default() };
            // The void is for trying boosts, whatever the pilot has in his hold.
            desk.form.fitting.stock = Some(Stock::Unlimited);
            desk.go();
        }
        Err(error) => desk.voyage.error = Some(Error::File("cache".into(), Fault::Io(error))),
    }
}

fn go(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    ui.add_space(4.0);
    if let Some(error) = &desk.voyage.error {
        gui.card(ui, |ui| gui.verdict(ui, icon::WARNING, gui.theme.danger, error));
    }
    if let Some(job) = &desk.voyage.planning {
        if working(gui, ui, &job.progress) || gui.asked(Action::Cancel) {
            // A search still has its best route to give. A download may be deaf for a while.
            job.monitor().cancel();
            desk.voyage.planning.take_if(|job| job.progress.now().0 != Step::Planning);
        }
        return;
    }
    let ready = desk.catalogue.source.is_some() && desk.form.is_filled_in();
    let button = |ui: &mut Ui| gui.main_button(ui, icon::ROCKET_LAUNCH, "go", ui.available_width());
    let button = ui
        .add_enabled_ui(ready, button)
        .inner
        .on_disabled_hover_text(gui.say("crossing-not-ready"));
    if button.clicked() || gui.asked(Action::Go) {
        desk.go();
    }
}
