//! The drawer with the inspected star, the itinerary and the plot.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Align2;

use super::drawers::{Drawer, Drawers};
use super::{inspector, itinerary, logbook, plot, rows};
use crate::game::gui::{Action, Gui, HudSet, Picked, icon, pencilling};
use crate::game::screens::editor::Tweaks;
use crate::game::simulation::Line;
use crate::game::state::{Course, GameSet, Journey, Notice, Now, Order, Remarks, Sky, Visit};
use crate::rules::{Donkey, Forecast};

/// The drawer in play, with the star's card and the itinerary.
pub struct DetailsPlugin;

impl Plugin for DetailsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Chart>()
            .add_systems(Update, chart.in_set(GameSet::Presentation))
            .add_systems(EguiPrimaryContextPass, show.run_if(pencilling).in_set(HudSet::Advice));
    }
}

/// The stops that he has made, and the donkey at each of those and of the course's.
#[derive(Resource, Default)]
struct Chart {
    visits: Vec<Visit>,
    donkeys: Vec<Donkey>,
}

fn chart(
    mut chart: ResMut<Chart>,
    sky: Res<Sky>,
    now: Res<Now>,
    course: Res<Course>,
    journey: Res<Journey>,
) {
    if !(now.is_changed() || course.is_changed() || journey.is_changed()) {
        return;
    }
    let visits = journey.visits(&sky.map);
    let ahead = forecast(&course).map_or(&[][..], |forecast| &forecast.after);
    // The course begins with the stop where the donkey is, unless he is on his way to it.
    let flown = visits.len() - usize::from(!ahead.is_empty() && now.at == now.ahead().at);
    let donkeys = visits[..flown].iter().map(|visit| visit.donkey).chain(ahead.iter().copied());
    *chart = Chart { donkeys: donkeys.collect(), visits };
}

fn forecast(course: &Course) -> Option<&Forecast> {
    course.forecast.as_ref().filter(|_| course.plan.stops.len() > 1)
}

fn show(
    gui: Res<Gui>,
    mut drawers: ResMut<Drawers>,
    picked: Res<Picked>,
    sky: Res<Sky>,
    now: Res<Now>,
    course: Res<Course>,
    journey: Res<Journey>,
    mut orders: MessageWriter<Order>,
    mut notices: MessageWriter<Notice>,
    mut tweaks: Tweaks,
    chart: Res<Chart>,
    remarks: Query<&Remarks>,
) {
    // The report has the same and more.
    if journey.ended {
        return;
    }
    let is_open = drawers.is_open(Drawer::Details);
    let mut toggles = rows::beside_main(&gui, 0, icon::SIDEBAR_SIMPLE, "details", is_open);
    toggles |= is_open
        && gui.drawer("itinerary", Align2::RIGHT_TOP, |ui| {
            let star = picked.inspected.unwrap_or(now.at);
            gui.card(ui, |ui| {
                inspector::star(&gui, ui, &sky.map, &now, star);
                inspector::remarks(&gui, ui, remarks.get(sky.star(star)).ok());
            });
            if tweaks.show(&gui, ui, star) {
                return;
            }
            let Chart { visits, donkeys } = &*chart;
            if donkeys.len() > 1 {
                gui.footer(ui, "plot", |ui| {
                    plot::resources(&gui, ui, &sky.map, donkeys, Some(visits.len() - 1), 104.0)
                });
            }
            if journey.is_under_way() && forecast(&course).is_none() {
                gui.section(ui, "so-far");
                return logbook::stops(&gui, ui, &sky.map, visits, f32::INFINITY);
            }
            let Some(forecast) = forecast(&course) else {
                gui.note(ui, "itinerary-empty");
                return;
            };
            let mut line = Line::new(&sky.map, now.ahead(), &course.plan);
            if let Some((stop, action)) = itinerary::show(&gui, ui, &sky.map, &line, forecast) {
                let snag = line.toggle(stop, action).err();
                notices.write_batch(snag.map(|snag| Notice(gui.explain(&sky.map, snag))));
                orders.write(Order::Draw(line.plan));
            }
        });
    if toggles || gui.asked(Action::Details) {
        drawers.toggle(&gui, Drawer::Details);
    }
}
