//! The list of saved journeys, and the offer to go on with the one on a map that is opened.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, RichText};

use crate::game::gui::{Gui, Overlay, Posing, UiSet, heading_font, icon, playing};
use crate::game::screens::parts::{Choice, Kept, kept_list};
use crate::game::simulation::{Reload, SavedJourney, SavedJourneys};
use crate::game::state::{Busy, Journey, Order};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let list = list.run_if(resource_equals(Overlay::Journeys));
    let offer = offer.run_if(playing.and_then(not(resource_exists::<Posing>)));
    let both = (list, offer).run_if(resource_exists::<SavedJourneys>);
    app.add_systems(EguiPrimaryContextPass, both.in_set(UiSet::Dialogs));
}

fn about(saved: &SavedJourney) -> Phrase {
    let key = if saved.has_ended() { "journey-ended" } else { "journey-under-way" };
    Phrase::new(key).counting("steps", saved.steps()).with("distance", saved.travelled())
}

fn list(
    gui: Res<Gui>,
    journeys: Res<SavedJourneys>,
    mut overlay: ResMut<Overlay>,
    mut orders: MessageWriter<Order>,
) {
    let kept = |saved: &SavedJourney| {
        let rules = saved.rules().map(|preset| format!(" ({preset:?})").to_lowercase());
        let title = saved.title().get(gui.language).to_owned() + &rules.unwrap_or_default();
        Kept { name: saved.name(), title, about: about(saved), age: Some(saved.age()) }
    };
    let list: Vec<_> = journeys.list().iter().map(kept).collect();
    let closed = gui.dialog("journeys", 460.0, |ui| {
        ui.heading(gui.say("journeys"));
        gui.note(ui, "journeys-about");
        orders.write_batch(kept_list(&gui, ui, icon::PLAY, &list).map(|choice| match choice {
            Choice::Resume(name) => Order::Resume(name),
            Choice::Discard(name) => Order::Discard(name),
        }));
    });
    if closed {
        *overlay = Overlay::None;
    }
}

fn offer(
    gui: Res<Gui>,
    journeys: Res<SavedJourneys>,
    journey: Res<Journey>,
    reload: Res<Reload>,
    busy: Query<&Busy>,
    mut orders: MessageWriter<Order>,
    mut declined: Local<Option<String>>,
) {
    let is_free = !journey.is_under_way() && busy.is_empty() && reload.offer().is_none();
    let is_worth_it = |saved: &&SavedJourney| {
        is_free && saved.steps() > 0 && !saved.has_ended() && *declined != Some(saved.name())
    };
    let Some(saved) = journeys.on_open_map().filter(is_worth_it) else { return };
    gui.floating("saved journey", Align2::RIGHT_TOP, 290.0, |ui| {
        ui.label(RichText::new(gui.say("journey-offer")).font(heading_font(16.0)));
        gui.note(ui, Phrase::new("journey-offer-about").quoting("about", about(saved)));
        ui.horizontal(|ui| {
            if gui.main_button(ui, icon::PLAY, "continue", 0.0).clicked() {
                orders.write(Order::Resume(saved.name()));
            }
            if gui.button(ui, "", "journey-begin-anew").clicked() {
                *declined = Some(saved.name());
            }
        });
    });
}
