//! The options that most trips leave alone.

use bevy_egui::egui::{CollapsingHeader, ComboBox, DragValue, TextEdit, Ui};

use super::desk::Desk;
use super::widgets::{LONGEST_RANGE, light_years, row, setting, tick};
use crate::crossing::{Engine, MATERIALS, Query, Real, Rough, Ship, Stock};
use crate::game::gui::{Gui, icon};
use crate::game::screens::crossing::files::NEUTRONS;
use crate::game::screens::crossing::form::Form;

type Group = fn(&Gui, &mut Ui, &mut Desk);

pub(super) fn show(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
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
    desk.form
        .marks
        .retain(|(mark, star)| !gui.removable(ui, format!("{} {}", mark.icon(), star.name)));
}

fn fuel(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let (engine, form) = (desk.form.ship().map(|ship| ship.engine), &mut *desk.form);
    let fitting = &mut form.fitting;
    match engine {
        Ok(Engine::Real(Real { tank, fuel, cargo, reserve, .. })) => {
            setting(gui, ui, "crossing-fuel", (&mut fitting.fuel_tonnes, fuel), 0.0..=tank, " t");
            setting(gui, ui, "crossing-cargo", (&mut fitting.cargo, cargo), 0.0..=9999.0, " t");
            setting(
                gui,
                ui,
                "crossing-reserve",
                (&mut fitting.reserve, reserve),
                0.0..=tank / 2.0,
                " t",
            );
        }
        Ok(Engine::Rough(Rough { range, mut fumes_range, tank, fuel })) => {
            if light_years(gui, ui, "crossing-fumes-range", &mut fumes_range, range..=LONGEST_RANGE)
                .changed()
            {
                fitting.fumes_range = Some(fumes_range);
            }
            setting(
                gui,
                ui,
                "crossing-tank",
                (&mut fitting.tank, tank),
                1..=Ship::LARGEST_TANK,
                "",
            );
            setting(gui, ui, "crossing-fuel", (&mut fitting.fuel, fuel), 1..=tank, "");
            // A full tank stays full as it grows.
            fitting.fuel.take_if(|&mut fuel| fuel >= fitting.tank.unwrap_or(tank));
        }
        Err(_) => {}
    }
    tick(gui, ui, "crossing-known-fuel", &mut fitting.known_fuel);
    tick(gui, ui, "crossing-assume-fuel", &mut fitting.assume_fuel);
}

fn supercharges(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let (ship, form) = (desk.form.ship(), &mut *desk.form);
    tick(gui, ui, "crossing-neutron", &mut form.fitting.neutron);
    tick(gui, ui, "crossing-white-dwarf", &mut form.fitting.white_dwarf);
    if let Some(factor) = ship.ok().and_then(|ship| ship.neutron) {
        let factor = (&mut form.fitting.neutron_factor, factor);
        setting(gui, ui, "crossing-neutron-factor", factor, 1.0..=10.0, "×");
    }
    if let Some(list) = &form.neutrons {
        if gui.removable(ui, list.file_name().unwrap_or_default().to_string_lossy()) {
            form.neutrons = None;
        }
        tick(gui, ui, "crossing-companions", &mut form.companions);
    } else if gui.wide_button(ui, icon::FILE, NEUTRONS).clicked() {
        desk.files.pick(gui, NEUTRONS);
    }
}

fn stock(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let Form { logbook, fitting, .. } = &mut *desk.form;
    let logged = logbook.as_ref().and_then(|logbook| logbook.materials);
    let said = [
        ("crossing-unlimited", Some(Stock::Unlimited)),
        ("crossing-boosts", Some(Stock::Boosts([5; 3]))),
        ("crossing-materials", Some(logged.unwrap_or(Stock::Materials([10; 8])))),
    ];
    let kinds = Vec::from_iter(logged.map(|_| ("crossing-logged", None)).into_iter().chain(said));
    let kind_of = |stock: Option<Stock>| stock.as_ref().map(std::mem::discriminant);
    let chosen = kinds.iter().position(|it| kind_of(it.1) == kind_of(fitting.stock)).unwrap_or(0);
    let choices = ComboBox::from_id_salt("crossing-stock").width(ui.available_width());
    choices.selected_text(gui.say(kinds[chosen].0)).show_ui(ui, |ui| {
        for (index, &(key, kind)) in kinds.iter().enumerate() {
            if ui.selectable_label(index == chosen, gui.say(key)).clicked() && index != chosen {
                fitting.stock = kind;
            }
        }
    });
    let before = fitting.stock.or(logged).unwrap_or_default();
    let mut stock = before;
    let (names, counts): (Vec<_>, &mut [u32]) = match &mut stock {
        Stock::Unlimited => return,
        Stock::Boosts(counts) => (["grade1", "grade2", "grade3"].into(), counts),
        Stock::Materials(counts) => (MATERIALS.map(|(name, _)| name).into(), counts),
    };
    for (name, count) in names.into_iter().zip(counts) {
        row(gui, ui, &format!("crossing-{name}"), DragValue::new(count).range(0..=9999));
    }
    if stock != before {
        fitting.stock = Some(stock);
    }
}

fn corridor(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let Form { radius, every_star, permits, .. } = &mut *desk.form;
    ui.add_enabled_ui(!*every_star, |ui| {
        let (mut widens, mut shown) = (radius.is_none(), radius.unwrap_or(Query::USUAL_RADIUS));
        tick(gui, ui, "crossing-widen", &mut widens);
        widens &=
            !light_years(gui, ui, "crossing-radius", &mut shown, 0.0..=LONGEST_RANGE).changed();
        *radius = (!widens).then_some(shown);
    });
    tick(gui, ui, "crossing-every-star", every_star);
    gui.note(ui, "crossing-permits");
    let permits = TextEdit::singleline(permits).hint_text(gui.say("crossing-permits-hint"));
    gui.note_button("crossing-permits", ui.add(permits.desired_width(f32::INFINITY)));
    gui.note(ui, "crossing-avoid-about");
}
