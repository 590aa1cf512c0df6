//! The ship's range, and the options that most trips leave alone.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, CollapsingHeader, ComboBox, DragValue, Key, Label, Response, Ui};

use super::desk::Desk;
use crate::crossing::{MATERIALS, Ship, Stock};
use crate::game::gui::{Gui, icon};
use crate::game::screens::crossing::catalogue::{LOADOUT, NEUTRONS};
use crate::game::screens::crossing::form::Form;
use crate::text::Phrase;

const LONGEST_RANGE: f64 = 1e6;

type Group = fn(&Gui, &mut Ui, &mut Desk);

pub(super) fn show(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    ui.add_space(4.0);
    let range = light_years(gui, ui, "crossing-range", &mut desk.form.range, 1.0..=LONGEST_RANGE);
    if range.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        desk.go();
    }
    let groups: [(_, Group); 4] = [
        ("crossing-fuel-group", fuel),
        ("crossing-supercharge-group", supercharges),
        ("crossing-stock-group", stock),
        ("crossing-corridor-group", corridor),
    ];
    for (key, content) in groups {
        let header = CollapsingHeader::new(gui.say(key)).id_salt(key);
        let group = header.show_unindented(ui, |ui| gui.card(ui, |ui| content(gui, ui, desk)));
        gui.note_button(key, group.header_response);
    }
    desk.form.avoid.retain(|(name, _)| !gui.removable(ui, format!("{} {name}", icon::PROHIBIT)));
}

fn fuel(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let form = &mut *desk.form;
    let Ship { mut fumes_range, mut fuel, .. } = form.ship();
    if light_years(gui, ui, "crossing-fumes-range", &mut fumes_range, form.range..=LONGEST_RANGE)
        .changed()
    {
        form.fumes_range = (fumes_range > form.range).then_some(fumes_range);
    }
    row(gui, ui, "crossing-tank", DragValue::new(&mut form.tank).range(1..=Ship::LARGEST_TANK));
    if row(gui, ui, "crossing-fuel", DragValue::new(&mut fuel).range(1..=form.tank)).changed() {
        form.fuel = (fuel < form.tank).then_some(fuel);
    }
    tick(gui, ui, "crossing-known-fuel", &mut form.known_fuel);
    if gui.wide_button(ui, icon::SCROLL, LOADOUT).clicked() {
        desk.files.pick(gui, LOADOUT);
    }
}

fn supercharges(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let form = &mut *desk.form;
    tick(gui, ui, "crossing-neutron", &mut form.neutron);
    tick(gui, ui, "crossing-white-dwarf", &mut form.white_dwarf);
    let factor = DragValue::new(&mut form.neutron_factor).range(1.0..=10.0).speed(0.05).suffix("×");
    row(gui, ui, "crossing-neutron-factor", factor);
    if let Some(list) = &form.neutrons {
        if gui.removable(ui, list.file_name().unwrap_or_default().to_string_lossy()) {
            form.neutrons = None;
        }
    } else if gui.wide_button(ui, icon::FILE, NEUTRONS).clicked() {
        desk.files.pick(gui, NEUTRONS);
    }
}

fn stock(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let stock = &mut desk.form.stock;
    let kinds = [
        ("crossing-unlimited", Stock::Unlimited),
        ("crossing-boosts", Stock::Boosts([5; 3])),
        ("crossing-materials", Stock::Materials([10; 8])),
    ];
    let is_chosen =
        kinds.map(|(_, kind)| std::mem::discriminant(&kind) == std::mem::discriminant(stock));
    let chosen = is_chosen.iter().position(|&is| is).unwrap_or_default();
    let choices = ComboBox::from_id_salt("crossing-stock").width(ui.available_width());
    choices.selected_text(gui.say(kinds[chosen].0)).show_ui(ui, |ui| {
        for ((key, kind), is_chosen) in kinds.into_iter().zip(is_chosen) {
            if ui.selectable_label(is_chosen, gui.say(key)).clicked() && !is_chosen {
                *stock = kind;
            }
        }
    });
    let (names, counts): (Vec<_>, &mut [u32]) = match stock {
        Stock::Unlimited => return,
        Stock::Boosts(counts) => (["grade1", "grade2", "grade3"].into(), counts),
        Stock::Materials(counts) => (MATERIALS.map(|(name, _)| name).into(), counts),
    };
    for (name, count) in names.into_iter().zip(counts) {
        row(gui, ui, &format!("crossing-{name}"), DragValue::new(count).range(0..=9999));
    }
}

fn corridor(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let Form { radius, every_star, .. } = &mut *desk.form;
    ui.add_enabled_ui(!*every_star, |ui| {
        light_years(gui, ui, "crossing-radius", radius, 0.0..=LONGEST_RANGE)
    });
    tick(gui, ui, "crossing-every-star", every_star);
    gui.note(ui, "crossing-avoid-about");
}

/// Words on the left and a number on the right.
fn row(gui: &Gui, ui: &mut Ui, key: &str, number: DragValue) -> Response {
    let words = |ui: &mut Ui| ui.add(Label::new(gui.say(Phrase::new(key.to_owned()))).truncate());
    let number = |ui: &mut Ui| gui.note_button(key, ui.add(number));
    egui::Sides::new().shrink_left().height(24.0).show(ui, words, number).1
}

fn light_years(
    gui: &Gui,
    ui: &mut Ui,
    key: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
) -> Response {
    let unit = gui.say(Phrase::new("crossing-ly").with("distance", ""));
    let number = DragValue::new(value).range(range).speed(0.2).suffix(unit);
    let number = number.custom_formatter(|value, _| ((value * 100.0).round() / 100.0).to_string());
    row(gui, ui, key, number.custom_parser(|text| text.trim().replace(',', ".").parse().ok()))
}

fn tick(gui: &Gui, ui: &mut Ui, key: &'static str, value: &mut bool) {
    gui.note_button(key, ui.checkbox(value, gui.say(key)));
}
