//! The right panel: the inspected star, the itinerary and the plot.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Panel};

use super::{Gui, UiSet, inspector, itinerary, logbook, playing, plot};
use crate::game::picking::Picked;
use crate::game::{Course, Journey, Now, Order, Sky, Trip};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Details>()
        .add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(UiSet::Panels));
}

/// Whether the panel is open. Until the player says, it is if there is room.
#[derive(Resource, Default)]
pub(super) struct Details(Option<bool>);

impl Details {
    pub fn is_open(&self, gui: &Gui) -> bool {
        self.0.unwrap_or(!gui.is_narrow())
    }

    pub fn set_open(&mut self, open: bool) {
        self.0 = Some(open);
    }
}

fn show(
    (gui, details, picked, trip): (Res<Gui>, Res<Details>, Res<Picked>, Res<Trip>),
    (sky, now, course, journey): (Res<Sky>, Res<Now>, Res<Course>, Res<Journey>),
    (mut orders, mut tweaks): (MessageWriter<Order>, crate::game::editor::Tweaks),
) {
    if !details.is_open(&gui) {
        return;
    }
    gui.panel("right", Panel::right, 268.0, |ui| {
        gui.card(ui, |ui| {
            inspector::star(&gui, ui, &sky.map, &now, picked.inspected.unwrap_or(now.at))
        });
        if tweaks.show(&gui, ui, picked.inspected.unwrap_or(now.at)) {
            return;
        }
        let forecast = course.forecast.as_ref().filter(|_| course.plan.stops.len() > 1);
        let visits = journey.visits(&sky.map);
        let mut donkeys: Vec<_> = visits.iter().map(|visit| visit.donkey).collect();
        let flown = donkeys.len();
        // The course begins with the stop where the donkey is, unless he is on his way to it.
        donkeys.truncate(flown - usize::from(forecast.is_some() && now.at == now.ahead().at));
        donkeys.extend(forecast.into_iter().flat_map(|forecast| &forecast.after));
        if donkeys.len() > 1 {
            let foot = Panel::bottom("plot")
                .frame(egui::Frame::NONE)
                .show_separator_line(false)
                .resizable(false);
            foot.show(ui, |ui| {
                plot::resources(&gui, ui, &sky.map, &donkeys, Some(flown - 1), 104.0)
            });
        }
        if journey.is_under_way() && (trip.by_hand || journey.ended) {
            gui.section(ui, "so-far");
            return logbook::stops(&gui, ui, &sky.map, &visits, f32::INFINITY);
        }
        gui.section(ui, "itinerary");
        match forecast {
            Some(forecast) => {
                _ = orders.write_batch(itinerary::show(&gui, ui, &sky.map, &course.plan, forecast))
            }
            None => _ = gui.note(ui, "itinerary-empty"),
        }
    });
}
