//! Finds a star by a part of its name.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Key, Modifiers};

use crate::game::gui::{Gui, Overlay, Picked, Target, UiSet, star_name};
use crate::game::scene::{MapView, SkyIndex};
use crate::game::state::Sky;
use crate::map::{StarIx, StarMap};
use crate::names::unaccented;

const MOST_MATCHES: usize = 8;
/// The view closes in until neighbouring stars are at least this many points apart.
const CLOSE_ENOUGH: f64 = 70.0;

pub(super) fn plugin(app: &mut App) {
    let open = resource_equals(Overlay::Search).and_then(resource_exists::<Sky>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(open).in_set(UiSet::Dialogs));
}

#[derive(Default)]
struct Search {
    query: String,
    matches: Vec<StarIx>,
    chosen: usize,
}

fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    index: Res<SkyIndex>,
    mut overlay: ResMut<Overlay>,
    mut picked: ResMut<Picked>,
    mut view: ResMut<MapView>,
    mut search: Local<Search>,
) {
    // The slash that opened the dialog is not part of the query.
    if overlay.is_changed() || sky.is_changed() {
        *search = default();
        return;
    }
    let mut found = None;
    let dismissed = gui.dialog("search", 340.0, |ui| {
        let pressed = |key| gui.ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let chosen = (search.chosen + usize::from(pressed(Key::ArrowDown)))
            .saturating_sub(pressed(Key::ArrowUp).into());
        search.chosen = chosen.min(search.matches.len().saturating_sub(1));
        found = search.matches.get(search.chosen).copied().filter(|_| pressed(Key::Enter));
        let field = egui::TextEdit::singleline(&mut search.query)
            .hint_text(gui.say("search-hint"))
            .margin(8);
        let field = ui.add(field.desired_width(f32::INFINITY));
        field.request_focus();
        if field.changed() {
            (search.matches, search.chosen) = (matches(&sky.map, &search.query), 0);
        }
        for (place, &star) in search.matches.iter().enumerate() {
            let group = sky
                .map
                .constellations
                .get(sky.map[star].constellation as usize)
                .map_or("", |group| &group.name);
            let row = egui::Button::selectable(place == search.chosen, star_name(&sky.map, star))
                .right_text(egui::RichText::new(group).weak());
            if ui.add(row.truncate().min_size(egui::vec2(ui.available_width(), 0.0))).clicked() {
                found = Some(star);
            }
        }
        if search.matches.is_empty() && !search.query.is_empty() {
            gui.note(ui, "search-nothing");
        }
    });
    if let Some(star) = found {
        (picked.cursor, picked.inspected) = (Some(Target::Star(star)), Some(star));
        let scale = view.scale().max(CLOSE_ENOUGH / index.spacing);
        view.look_at(index.position(star), Some(scale));
    }
    if dismissed || found.is_some() {
        *overlay = Overlay::None;
    }
}

/// Whole names first, then those that begin with the query, then the rest.
fn matches(map: &StarMap, query: &str) -> Vec<StarIx> {
    use rayon::prelude::*;
    let query = unaccented(query.trim());
    let ranked = map.stars.par_iter().enumerate().filter_map(|(index, star)| {
        let place = unaccented(&star.label).find(&*query).filter(|_| !query.is_empty())?;
        Some((place, star.label.len(), StarIx(index as u32)))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.par_sort_unstable();
    ranked.into_iter().take(MOST_MATCHES).map(|(.., star)| star).collect()
}
