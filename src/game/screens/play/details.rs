//! The right panel: the inspected star, the itinerary and the plot.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Panel;

use super::{inspector, itinerary, logbook, plot};
use crate::game::gui::{Gui, Picked, UiSet, playing};
use crate::game::screens::editor::Tweaks;
use crate::game::state::{Course, GameSet, Journey, Now, Order, Remarks, Sky, Trip, Visit};
use crate::rules::{Donkey, Forecast};

/// The right panel in play, with the star's card and the itinerary.
pub struct DetailsPlugin;

impl Plugin for DetailsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Details>()
            .init_resource::<Chart>()
            .add_systems(Update, chart.in_set(GameSet::Presentation))
            .add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(UiSet::Panels));
    }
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
    details: Res<Details>,
    picked: Res<Picked>,
    trip: Res<Trip>,
    sky: Res<Sky>,
    now: Res<Now>,
    course: Res<Course>,
    journey: Res<Journey>,
    mut orders: MessageWriter<Order>,
    mut tweaks: Tweaks,
    chart: Res<Chart>,
    remarks: Query<&Remarks>,
) {
    if !details.is_open(&gui) {
        return;
    }
    gui.panel("right", Panel::right, 268.0, |ui| {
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
        if journey.is_under_way() && (trip.by_hand || journey.ended) {
            gui.section(ui, "so-far");
            return logbook::stops(&gui, ui, &sky.map, visits, f32::INFINITY);
        }
        gui.section(ui, "itinerary");
        match forecast(&course) {
            Some(forecast) => {
                _ = orders.write_batch(itinerary::show(&gui, ui, &sky.map, &course.plan, forecast))
            }
            None => _ = gui.note(ui, "itinerary-empty"),
        }
    });
}
