//! A journey's totals, and its stops with what was eaten and researched at each.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::game::gui::{Gauge, Gui, amount, heading_font, icon, star_name};
use crate::game::state::{Totals, Visit};
use crate::map::{Micro, Milli, StarMap};
use crate::text::Phrase;

pub(super) fn totals(gui: &Gui, ui: &mut Ui, map: &StarMap, visits: &[Visit]) {
    let totals = Totals::of(map, visits);
    let spent = |pair: &[Visit]| pair[0].donkey.grass - pair[1].donkey.grass - pair[1].grass_eaten;
    let on_the_way =
        visits.windows(2).map(spent).fold(Micro::ZERO, |sum, it| sum + it.max(Micro::ZERO));
    let all = [
        ("total-distance", totals.distance.to_string()),
        ("total-stars", totals.stars.to_string()),
        ("total-constellations", totals.constellations.len().to_string()),
        ("total-research", totals.research.to_string()),
        ("total-grass", amount(totals.grass_eaten)),
        ("total-grass-on-the-way", amount(on_the_way)),
    ];
    for row in all.chunks(3) {
        ui.columns(3, |columns| {
            for (ui, (key, value)) in columns.iter_mut().zip(row) {
                ui.spacing_mut().item_spacing.y = -2.0;
                ui.label(RichText::new(value).font(heading_font(20.0)).color(gui.theme.accent));
                let name = gui.say(Phrase::new(*key).counting("count", value.parse().unwrap_or(0)));
                let name = ui.add(egui::Label::new(RichText::new(name).size(11.0).weak()).extend());
                if *key == "total-constellations" {
                    name.on_hover_text(totals.constellations.join(", "));
                }
            }
        });
    }
}

pub(super) fn stops(gui: &Gui, ui: &mut Ui, map: &StarMap, visits: &[Visit], height: f32) {
    ui.add_space(4.0);
    let row = |ui: &mut Ui, cells: [RichText; 5]| {
        ui.horizontal(|ui| {
            let name_width = ui.available_width() - 2.0 * (30.0 + 38.0) - 30.0;
            for (cell, width) in cells.into_iter().zip([name_width, 30.0, 30.0, 38.0, 38.0]) {
                ui.allocate_ui(vec2(width, 18.0), |ui| {
                    ui.set_width(width);
                    ui.add(egui::Label::new(cell.size(13.0)).truncate());
                });
            }
        });
    };
    let colors =
        [gui.theme.text, gui.theme.grass, gui.theme.research, gui.theme.energy, gui.theme.health];
    let colored =
        |cells: [String; 5]| std::array::from_fn(|i| RichText::new(&cells[i]).color(colors[i]));
    ui.spacing_mut().item_spacing.y = 0.0;
    row(
        ui,
        colored(
            [
                &gui.say("report-stop"),
                icon::PLANT,
                icon::FLASK,
                Gauge::Energy.icon(),
                Gauge::Health.icon(),
            ]
            .map(String::from),
        ),
    );
    egui::ScrollArea::vertical().max_height(height).auto_shrink(false).show_rows(
        ui,
        22.0,
        visits.len(),
        |ui, rows| {
            gui.page_keys(ui);
            for visit in &visits[rows] {
                let mark = if !visit.arrived {
                    icon::SKULL
                } else if visit.stop.jump {
                    icon::SPIRAL
                } else {
                    ""
                };
                let eaten = if visit.grass_eaten > Micro::ZERO {
                    amount(visit.grass_eaten)
                } else {
                    "·".into()
                };
                let studied = if visit.research > Milli::ZERO {
                    visit.research.to_string()
                } else {
                    "·".into()
                };
                let name = format!("{} {mark}", star_name(map, visit.stop.star));
                row(
                    ui,
                    colored([
                        name,
                        eaten,
                        studied,
                        amount(visit.donkey.energy),
                        amount(visit.donkey.health),
                    ]),
                );
            }
        },
    );
}
