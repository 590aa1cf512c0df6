//! The report at a journey's end.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, RichText, Ui, vec2};

use super::{Gauge, Gui, UiSet, amount, heading_font, icon, playing, plot, star_name};
use crate::game::journey::Totals;
use crate::game::scene::Portrait;
use crate::game::{Dead, Journey, Order, Sky, Visit};
use crate::map::{Micro, Milli, StarMap};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Report>()
        .add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(UiSet::Dialogs));
}

#[derive(Resource, Default)]
struct Report {
    /// How long the journey has been over.
    seconds: f32,
    /// The player has put it aside to look at the map.
    aside: bool,
}

fn show(
    (gui, mut report, portrait): (Res<Gui>, ResMut<Report>, Res<Portrait>),
    (sky, journey, dead, time): (Res<Sky>, Res<Journey>, Query<&Dead>, Res<Time>),
    mut orders: MessageWriter<Order>,
) {
    if !journey.ended {
        *report = default();
        return;
    }
    let cause = dead.single().ok().map(|dead| dead.0);
    report.seconds += time.delta_secs();
    // A dead donkey gets time for his last bray.
    if report.seconds < if cause.is_some() { 2.4 } else { 0.7 } {
        return;
    }
    if report.aside {
        gui.floating("report aside", egui::Align2::CENTER_BOTTOM, 190.0, |ui| {
            report.aside = !gui.wide_button(ui, icon::CLIPBOARD_TEXT, "show-report").clicked();
        });
        return;
    }
    let (map, visits) = (&*sky.map, journey.visits(&sky.map));
    let last = visits[visits.len() - 1];
    let (title, color, story) = match cause {
        Some(cause) => {
            let story =
                Phrase::new(if last.arrived { "report-died-at" } else { "report-died-before" });
            ("report-dead", gui.theme.danger, story.quoting("cause", cause))
        }
        None => ("report-alive", gui.theme.good, Phrase::new("report-arrived")),
    };
    let dismissed = gui.dialog("report", 640.0, |ui| {
        ui.horizontal(|ui| {
            let (_, stage) = ui.allocate_space(vec2(110.0, 100.0));
            portrait.paint(
                ui.painter(),
                stage.center_bottom() - vec2(0.0, 4.0),
                118.0,
                false,
                Color32::WHITE,
            );
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(RichText::new(gui.say(title)).font(heading_font(26.0)).color(color));
                ui.label(gui.say(story.with("star", star_name(map, last.stop.star))));
                ui.add_space(4.0);
                totals(&gui, ui, map, &visits);
            });
        });
        ui.columns(2, |columns| {
            stops(&gui, &mut columns[0], map, &visits);
            let donkeys: Vec<_> = visits.iter().map(|visit| visit.donkey).collect();
            plot::resources(&gui, &mut columns[1], map, &donkeys, None, 140.0);
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            if gui.main_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "report-retry", 0.0).clicked() {
                orders.write(Order::Restart);
            }
            if gui.button(ui, icon::ARROW_U_UP_LEFT, "report-undo").clicked() {
                orders.write(Order::Undo);
            }
            if cause.is_none() && gui.button(ui, icon::ROCKET_LAUNCH, "report-carry-on").clicked() {
                orders.write(Order::CarryOn);
            }
            report.aside |= gui.button(ui, icon::EYE, "report-look").clicked();
        });
    });
    report.aside |= dismissed;
}

fn totals(gui: &Gui, ui: &mut Ui, map: &StarMap, visits: &[Visit]) {
    let totals = Totals::of(map, visits);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        for (key, value) in [
            ("total-distance", totals.distance.to_string()),
            ("total-stars", totals.stars.to_string()),
            ("total-constellations", totals.constellations.len().to_string()),
            ("total-grass", amount(totals.grass_eaten)),
            ("total-research", totals.research.to_string()),
        ] {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = -2.0;
                ui.label(RichText::new(value).font(heading_font(20.0)).color(gui.theme.accent));
                let name = ui
                    .add(egui::Label::new(RichText::new(gui.say(key)).size(12.0).weak()).extend());
                if key == "total-constellations" {
                    name.on_hover_text(totals.constellations.join(", "));
                }
            });
        }
    });
}

fn stops(gui: &Gui, ui: &mut Ui, map: &StarMap, visits: &[Visit]) {
    ui.add_space(4.0);
    let row = |ui: &mut Ui, cells: [RichText; 5]| {
        ui.horizontal(|ui| {
            let name_width = ui.available_width() - 4.0 * 46.0 - 30.0;
            for (cell, width) in cells.into_iter().zip([name_width, 46.0, 46.0, 46.0, 46.0]) {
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
    egui::ScrollArea::vertical().max_height(150.0).auto_shrink(false).show_rows(
        ui,
        22.0,
        visits.len(),
        |ui, rows| {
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
