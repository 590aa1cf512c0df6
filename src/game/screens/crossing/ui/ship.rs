//! The ship: the journal's, a loadout's, or only a range.

use bevy_egui::egui::{self, Key, Label, RichText, Ui};

use super::desk::Desk;
use super::widgets::{LONGEST_RANGE, light_years};
use crate::crossing::Logbook;
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::screens::crossing::files::{JOURNAL, LOADOUT};
use crate::game::screens::crossing::journal::Journal;
use crate::game::state::IN_BROWSER;
use crate::text::Phrase;

pub(super) fn show(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    gui.section(ui, "crossing-ship");
    if let Some(trouble) = &desk.journal.trouble {
        gui.verdict(ui, icon::WARNING, gui.theme.danger, trouble);
    }
    if desk.form.logbook.is_some() {
        gui.card(ui, |ui| logged(gui, ui, desk));
    }
    if !desk.form.has_real_ship() {
        let range =
            light_years(gui, ui, "crossing-range", &mut desk.form.range, 1.0..=LONGEST_RANGE);
        if range.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            desk.go();
        }
    }
    if desk.form.logbook.is_none() {
        if !IN_BROWSER
            && gui.wide_button(ui, icon::BOOK_OPEN_TEXT, "crossing-use-journal").clicked()
        {
            match Logbook::find().filter(|_| desk.journal.folder.is_none()) {
                None => desk.files.pick(gui, JOURNAL),
                folder => *desk.journal = Journal::in_folder(folder),
            }
        }
        if gui.wide_button(ui, icon::SCROLL, LOADOUT).clicked() {
            desk.files.pick(gui, LOADOUT);
        }
    }
}

fn logged(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let Some(logbook) = &desk.form.logbook else { return };
    ui.spacing_mut().item_spacing.y = 2.0;
    let name = Some(logbook.loadout.name.clone()).filter(|name| !name.is_empty());
    let name =
        RichText::new(name.unwrap_or_else(|| gui.say("crossing-ship"))).font(heading_font(15.0));
    let title = |ui: &mut Ui| ui.add(Label::new(name).truncate());
    let leave =
        |ui: &mut Ui| gui.icon_button(ui, icon::X_CIRCLE, "crossing-leave-ship", false).clicked();
    let leaves = egui::Sides::new().shrink_left().height(30.0).show(ui, title, leave).1;
    match desk.form.ship() {
        Ok(ship) if let Some(real) = ship.real() => {
            let figures = [
                ("range", ship.range()),
                ("fumes", ship.fumes_range()),
                ("fuel", real.fuel),
                ("tank", real.tank),
                ("cargo", real.cargo),
            ];
            let phrase = figures
                .into_iter()
                .fold(Phrase::new("crossing-ship-figures"), |phrase, (name, value)| {
                    phrase.with(name, (value * 10.0).round() / 10.0)
                });
            ui.label(gui.say(phrase));
        }
        Ok(_) => {}
        Err(error) => _ = gui.verdict(ui, icon::WARNING, gui.theme.danger, &error),
    }
    let key = if desk.journal.folder.is_some() {
        "crossing-from-journal"
    } else {
        "crossing-from-loadout"
    };
    gui.note(ui, key).on_hover_text(logbook.path.display().to_string());
    if leaves {
        *desk.journal = Journal::default();
        desk.form.board(None);
    }
}
