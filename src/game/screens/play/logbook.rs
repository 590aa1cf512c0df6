//! A journey's totals, and its stops with what was eaten and researched at each.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::itinerary::columns;
use crate::game::gui::{Gui, amount, heading_font, icon, reading, star_name};
use crate::game::state::{Totals, Visit};
use crate::map::{Micro, Milli, StarMap, Stock};
use crate::rules::Stop;
use crate::text::Phrase;

/// The width of a figure in the table of stops.
const CELL: f32 = 34.0;

pub(super) fn totals(gui: &Gui, ui: &mut Ui, map: &StarMap, visits: &[Visit]) {
    let totals = Totals::of(map, visits);
    let traded = |visit: &Visit| {
        let offers = Stop { eat: false, research: false, ..visit.stop }.actions();
        let offers = offers.filter_map(|step| map.offer(visit.stop.star, step));
        offers.fold(Micro::ZERO, |sum, it| sum + it.terms.effect.get(Stock::Grass))
    };
    let spent = |pair: &[Visit]| {
        pair[0].donkey.grass - pair[1].donkey.grass - pair[1].grass_eaten + traded(&pair[1])
    };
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
    let (theme, stocks) = (&gui.theme, columns(map));
    let emblems: Vec<_> = stocks.iter().map(|&stock| gui.stock_emblem(map, stock)).collect();
    let deeds = [(icon::PLANT, theme.grass), (icon::FLASK, theme.research)];
    let is_used = [
        visits.iter().any(|it| it.grass_eaten > Micro::ZERO),
        visits.iter().any(|it| it.research > Milli::ZERO),
    ];
    let heads = deeds.into_iter().chain(emblems.iter().map(|it| (it.icon.as_str(), it.color)));
    let is_shown = |column: usize| is_used.get(column).is_none_or(|&it| it);
    let row = |ui: &mut Ui, name: String, figures: Vec<String>| {
        let cells = figures.into_iter().zip(heads.clone()).enumerate().filter(|it| is_shown(it.0));
        let cells: Vec<_> = cells.map(|(_, (figure, head))| (figure, head.1, CELL)).collect();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let name_width = ui.available_width() - (CELL + 3.0) * cells.len() as f32 - 4.0;
            for (words, color, width) in [(name, theme.text, name_width)].into_iter().chain(cells) {
                ui.allocate_ui(vec2(width, 18.0), |ui| {
                    ui.set_width(width);
                    ui.add(
                        egui::Label::new(RichText::new(words).color(color).size(13.0)).truncate(),
                    );
                });
            }
        });
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    row(ui, gui.say("report-stop"), heads.clone().map(|head| head.0.into()).collect());
    let scroll = egui::ScrollArea::vertical().max_height(height).auto_shrink(false);
    scroll.show_rows(ui, 22.0, visits.len(), |ui, rows| {
        gui.page_keys(ui);
        for visit in &visits[rows] {
            let offers = gui.deeds(map, Stop { eat: false, research: false, ..visit.stop });
            let marks = [(!visit.arrived, icon::SKULL), (visit.stop.jump, icon::SPIRAL)];
            let marks = marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1.to_owned());
            let marks: String = offers.into_iter().map(|it| it.icon).chain(marks).collect();
            let done = [visit.grass_eaten, visit.research.into()]
                .map(|it| if it > Micro::ZERO { amount(it) } else { "·".into() });
            let left = stocks.iter().map(|&stock| amount(reading(map, stock, visit.donkey)));
            let name = format!("{} {marks}", star_name(map, visit.stop.star));
            row(ui, name, done.into_iter().chain(left).collect());
        }
    });
}
