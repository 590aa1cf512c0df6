//! The dialog in which the player chooses other keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Key, RichText, Ui};

use crate::game::gui::{Action, Chord, Gui, KEY_ROWS, Overlay, UiSet, icon};
use crate::game::state::{Screen, Settings};
use crate::text::Phrase;

const SCREENS: [(Screen, &str); 3] = [
    (Screen::Play, "keys-in-play"),
    (Screen::Editor, "editor"),
    (Screen::Crossing, "void-crossing"),
];

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(resource_equals(Overlay::Keys));
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Dialogs));
}

#[derive(Default)]
struct Rebinding {
    /// The screen whose keys are listed.
    screen: Screen,
    /// The action that the next key is for.
    waiting: Option<Action>,
    /// Why the last key was not taken.
    refusal: Option<Phrase>,
}

fn show(
    gui: Res<Gui>,
    mut settings: ResMut<Settings>,
    mut overlay: ResMut<Overlay>,
    mut rebinding: Local<Rebinding>,
) {
    if let Some((action, chord)) = rebinding.take_key(&gui) {
        settings.keys.insert(action.name().into(), chord.stored());
    }
    let closed = gui.dialog("rebinding", 640.0, |ui| {
        ui.heading(gui.say("change-keys"));
        ui.horizontal(|ui| {
            for (screen, name) in SCREENS {
                let key = format!("keys-of-{name}");
                if gui.choice(ui, &key, gui.say(name), rebinding.screen == screen, 110.0).clicked()
                {
                    *rebinding = Rebinding { screen, ..default() };
                }
            }
        });
        let height = (gui.ctx.viewport_rect().height() - 240.0).min(600.0);
        let list = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        list.auto_shrink(false).show(ui, |ui| rebinding.list(&gui, ui));
        match (rebinding.refusal.clone(), rebinding.waiting) {
            (Some(why), _) => gui.verdict(ui, icon::WARNING, gui.theme.danger, why),
            (None, Some(_)) => gui.verdict(ui, icon::KEYBOARD, gui.theme.accent, "keys-press"),
            (None, None) => gui.verdict(ui, icon::CURSOR_CLICK, gui.theme.text_dim, "keys-click"),
        };
        ui.horizontal(|ui| {
            gui.closing_button(ui, "close");
            let reset = |ui: &mut Ui| gui.button(ui, icon::ARROW_COUNTER_CLOCKWISE, "keys-reset");
            if ui.add_enabled_ui(!settings.keys.is_empty(), reset).inner.clicked() {
                settings.keys.clear();
            }
        });
    });
    if closed {
        (*overlay, *rebinding) = (Overlay::Settings, default());
    }
}

impl Rebinding {
    /// While a key is awaited no widget hears any, so Escape cancels only the wait.
    fn take_key(&mut self, gui: &Gui) -> Option<(Action, Chord)> {
        let action = self.waiting?;
        let is_key = |event: &mut egui::Event| matches!(event, egui::Event::Key { .. });
        let keys: Vec<_> = gui.ctx.input_mut(|input| input.events.extract_if(.., is_key).collect());
        let is_fresh =
            |event: &&egui::Event| matches!(event, egui::Event::Key { repeat: false, .. });
        let chord = keys.iter().filter(is_fresh).find_map(Chord::pressed_in)?;
        let is_cancelled = chord.key == Key::Escape;
        let taken =
            |row| Phrase::new("keys-taken").with("key", gui.name_of(chord)).quoting("does", row);
        self.refusal = gui.bindings.rival(action, chord).filter(|_| !is_cancelled).map(taken);
        self.waiting.take_if(|_| self.refusal.is_none())?;
        (!is_cancelled).then_some((action, chord))
    }

    fn list(&mut self, gui: &Gui, ui: &mut Ui) {
        gui.page_keys(ui);
        ui.set_width(ui.available_width() - 10.0);
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);
        let screen = self.screen;
        let rows = KEY_ROWS.iter().filter(|row| row.screens.contains(&screen));
        egui::Grid::new("keys").num_columns(2).spacing([14.0, 3.0]).striped(true).show(ui, |ui| {
            for row in rows.filter(|row| !row.actions.is_empty()) {
                ui.label(RichText::new(gui.say(row)).size(13.0));
                ui.horizontal(|ui| {
                    ui.set_width(ui.available_width());
                    row.actions.iter().for_each(|&action| self.button(gui, ui, action));
                });
                ui.end_row();
            }
        });
    }

    fn button(&mut self, gui: &Gui, ui: &mut Ui, action: Action) {
        let (key, is_waiting) = (format!("key-{}", action.name()), self.waiting == Some(action));
        let button =
            gui.choice(ui, &key, gui.name_of(gui.bindings.chord(action)), is_waiting, 32.0);
        if button.gained_focus() {
            button.scroll_to_me(None);
        }
        if button.clicked() {
            (self.waiting, self.refusal) = ((!is_waiting).then_some(action), None);
        }
    }
}
