//! The list of saved journeys and parked voyages, and the offer to go on with the journey on a map
//! that is opened.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, RichText};

use crate::game::gui::{Gui, Overlay, Posing, UiSet, heading_font, icon, playing};
use crate::game::screens::parts::{Choice, Kept, kept_list};
use crate::game::simulation::{
    ParkedVoyages, Reload, SavedJourney, SavedJourneys, Saves, Voyaging,
};
use crate::game::state::{Busy, Journey, Order, Screen};
use crate::text::Phrase;
use crate::voyage::Voyage;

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
    mut parked: ResMut<ParkedVoyages>,
    mut voyaging: ResMut<Voyaging>,
    mut saves: ResMut<Saves>,
    mut screen: ResMut<NextState<Screen>>,
    mut overlay: ResMut<Overlay>,
    mut orders: MessageWriter<Order>,
) {
    let kept = |saved: &SavedJourney| {
        let rules = saved.rules().map(|preset| format!(" ({preset:?})").to_lowercase());
        let title = saved.title().get(gui.language).to_owned() + &rules.unwrap_or_default();
        Kept { name: saved.name(), title, about: about(saved), age: Some(saved.age()) }
    };
    let voyages = parked.iter().map(|it| {
        let Voyage { leg, chart, .. } = &it.kept.voyage;
        let title = format!("{} {}", gui.say("voyage"), chart.ticket.seed);
        let about = Phrase::new("voyage-sky").with("sky", leg + 1).with("skies", chart.legs.len());
        Kept { name: it.name.clone(), title, about, age: Some(it.age) }
    });
    let list: Vec<_> = voyages.chain(journeys.list().iter().map(kept)).collect();
    let mut choice = None;
    let closed = gui.dialog("journeys", 460.0, |ui| {
        ui.heading(gui.say("journeys"));
        gui.note(ui, "journeys-about");
        choice = kept_list(&gui, ui, icon::PLAY, &list);
    });
    let is_voyage = |name: &str| parked.iter().any(|it| it.name == name);
    match choice {
        Some(Choice::Resume(name)) if is_voyage(&name) => {
            parked.take_up(&name, &mut voyaging, &mut saves);
            screen.set(Screen::Voyage);
        }
        Some(Choice::Discard(name)) if is_voyage(&name) => parked.discard(&name, &mut saves),
        Some(Choice::Resume(name)) => _ = orders.write(Order::Resume(name)),
        Some(Choice::Discard(name)) => _ = orders.write(Order::Discard(name)),
        None => {}
    }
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
