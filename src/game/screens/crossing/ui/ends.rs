//! The two ends, whose names complete as they are typed.

use bevy_egui::egui::{self, Button, Frame, Id, Key, Modifiers, Order, TextEdit, Ui, vec2};

use super::desk::{Completions, Desk};
use crate::crossing::{End, Index};
use crate::game::gui::Gui;

const MOST_COMPLETIONS: usize = 7;

impl Completions {
    fn look_up(field: usize, typed: &str, names: Option<&Index>) -> Self {
        let names = names.filter(|_| !typed.trim().is_empty());
        let stars =
            names.and_then(|names| names.complete(typed.trim_start(), MOST_COMPLETIONS).ok());
        let stars = stars.unwrap_or_default();
        let choices = stars.iter().map(|star| {
            let place = End::At(star.position).to_string();
            // Only its coordinates tell a system from another of the same name.
            match stars.iter().filter(|other| other.name == star.name).count() {
                1 => (star.name.to_string(), star.name.to_string()),
                _ => (format!("{} ({place})", star.name), place),
            }
        });
        Self { field, choices: choices.collect(), lit: 0 }
    }
}

pub(super) fn show(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let ids = ["crossing-from", "crossing-to"].map(Id::new);
    for (field, key) in ["from", "to"].into_iter().enumerate() {
        gui.section(ui, key);
        let offered = &mut desk.tabs.completions;
        let count = if offered.field == field { offered.choices.len() } else { 0 };
        if count > 0 {
            let pressed =
                |key| usize::from(ui.input_mut(|it| it.consume_key(Modifiers::NONE, key)));
            offered.lit =
                (offered.lit + pressed(Key::ArrowDown) + (count - 1) * pressed(Key::ArrowUp))
                    % count;
        }
        let edit = TextEdit::singleline(&mut desk.form.ends[field]).id(ids[field]);
        let edit = edit.hint_text(gui.say("crossing-end-hint")).margin(vec2(8.0, 5.0));
        let response = gui.note_button(key, ui.add(edit.desired_width(f32::INFINITY)));
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));

        if response.changed() {
            *offered =
                Completions::look_up(field, &desk.form.ends[field], desk.catalogue.names.as_ref());
        }
        if offered.field == field && !offered.choices.is_empty() {
            let (clicked, is_pointed_at) = list(ui, &response, offered);
            let chosen = clicked.or(entered.then_some(offered.lit));
            if let Some(choice) = chosen {
                desk.form.ends[field] = offered.choices[choice].1.clone();
            }
            if chosen.is_some() || !(response.has_focus() || is_pointed_at) {
                offered.choices.clear();
            }
        }
        if entered && field == 0 {
            // The key must not go on to submit the second field too.
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            ui.memory_mut(|memory| memory.request_focus(ids[1]));
        } else if entered {
            desk.go();
        }
    }
}

/// Gives the choice that was clicked, and whether the pointer is over the list.
fn list(ui: &Ui, field: &egui::Response, offered: &Completions) -> (Option<usize>, bool) {
    let area = egui::Area::new(field.id.with("list")).order(Order::Foreground);
    let shown = area.fixed_pos(field.rect.left_bottom()).show(ui.ctx(), |ui| {
        let choices = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut clicked = None;
            for (index, (words, _)) in offered.choices.iter().enumerate() {
                let button =
                    Button::selectable(index == offered.lit, (words.as_str(), egui::Atom::grow()));
                let button = button.wrap_mode(egui::TextWrapMode::Extend).sense(egui::Sense::CLICK);
                if ui.add(button.min_size(vec2(field.rect.width() - 10.0, 24.0))).clicked() {
                    clicked = Some(index);
                }
            }
            clicked
        };
        Frame::menu(ui.style()).inner_margin(4).show(ui, choices).inner
    });
    (shown.inner, shown.response.contains_pointer())
}
