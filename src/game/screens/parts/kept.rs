//! A list of things that the game keeps for the player, to go on with or to discard.

use std::time::Duration;

use bevy_egui::egui::{self, RichText, Ui};

use crate::game::gui::{Gui, heading_font, icon};
use crate::text::Phrase;

/// One entry of the list.
pub(crate) struct Kept {
    /// What the order that answers a choice calls it.
    pub name: String,
    pub title: String,
    pub about: Phrase,
    /// `None` if it cannot be taken up.
    pub age: Option<Duration>,
}

pub(crate) enum Choice {
    Resume(String),
    Discard(String),
}

/// Shows the list in a dialog, which going on with an entry closes.
pub(crate) fn kept_list(gui: &Gui, ui: &mut Ui, icon: &str, list: &[Kept]) -> Option<Choice> {
    let (mut choice, first) = (None, list.iter().position(|kept| kept.age.is_some()));
    let room = egui::ScrollArea::vertical().max_height(gui.ctx.viewport_rect().height() - 240.0);
    room.show(ui, |ui| {
        for (place, kept) in list.iter().enumerate() {
            let is_first = first == Some(place);
            choice = gui.card(ui, |ui| entry(gui, ui, icon, kept, is_first)).or(choice.take());
        }
    });
    if gui.button(ui, "", "close").clicked() || matches!(choice, Some(Choice::Resume(_))) {
        ui.close();
    }
    choice
}

fn entry(gui: &Gui, ui: &mut Ui, icon: &str, kept: &Kept, is_first: bool) -> Option<Choice> {
    let title = if kept.title.is_empty() { gui.say("editor-untitled") } else { kept.title.clone() };
    ui.add(egui::Label::new(RichText::new(title).font(heading_font(16.0))).truncate());
    match kept.age {
        Some(age) => _ = gui.note(ui, ago(age).quoting("about", kept.about.clone())),
        None => _ = gui.verdict(ui, icon::WARNING, gui.theme.danger, kept.about.clone()),
    }
    // Discarding takes a second press, with no pause in showing the list between the two.
    let (id, pass) = (egui::Id::new("doomed"), gui.ctx.cumulative_pass_nr());
    let doomed = ui.data(|data| data.get_temp::<(String, u64)>(id));
    let is_doomed = doomed.is_some_and(|(name, shown)| name == kept.name && pass <= shown + 1);
    let buttons = ui.horizontal(|ui| {
        let resume = kept.age.map(|_| gui.main_button(ui, icon, "kept-resume", 0.0));
        let resumes =
            resume.is_some_and(|it| if is_first { gui.focus_first(it) } else { it }.clicked());
        let key = if is_doomed { "kept-discard-really" } else { "kept-discard" };
        (resumes, gui.button(ui, icon::TRASH, key).clicked())
    });
    match buttons.inner {
        (true, _) => return Some(Choice::Resume(kept.name.clone())),
        (_, true) if is_doomed => return Some(Choice::Discard(kept.name.clone())),
        (_, discards) if discards || is_doomed => {
            ui.data_mut(|data| _ = data.insert_temp(id, (kept.name.clone(), pass)));
        }
        _ => {}
    }
    None
}

fn ago(age: Duration) -> Phrase {
    let minutes = age.as_secs() as usize / 60;
    let (key, count) = match minutes {
        ..120 => ("kept-minutes-ago", minutes),
        120..2880 => ("kept-hours-ago", minutes / 60),
        _ => ("kept-days-ago", minutes / 1440),
    };
    Phrase::new(key).counting("count", count)
}
