//! Finds a star or a constellation by a part of its name.

use bevy::math::DVec2;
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
/// A constellation that is found takes this share of the view.
const FIGURE_SHARE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    let open = resource_equals(Overlay::Search).and_then(resource_exists::<Sky>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(open).in_set(UiSet::Dialogs));
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Found {
    Constellation(usize),
    Star(StarIx),
}

#[derive(Default)]
struct Search {
    query: String,
    matches: Vec<Found>,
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
        for (place, &candidate) in search.matches.iter().enumerate() {
            let groups = &sky.map.constellations;
            let (name, kind) = match candidate {
                Found::Constellation(group) => {
                    (groups[group].name.to_string(), gui.say("search-constellation"))
                }
                Found::Star(star) => {
                    let group = groups.get(sky.map[star].constellation as usize);
                    (star_name(&sky.map, star), group.map_or("", |group| &group.name).into())
                }
            };
            let row = egui::Button::selectable(place == search.chosen, name)
                .right_text(egui::RichText::new(kind).weak());
            if ui.add(row.truncate().min_size(egui::vec2(ui.available_width(), 0.0))).clicked() {
                found = Some(candidate);
            }
        }
        if search.matches.is_empty() && !search.query.is_empty() {
            gui.note(ui, "search-nothing");
        }
    });
    match found {
        Some(Found::Star(star)) => {
            (picked.cursor, picked.inspected) = (Some(Target::Star(star)), Some(star));
            let scale = view.scale().max(CLOSE_ENOUGH / index.spacing);
            view.look_at(index.position(star), Some(scale));
        }
        Some(Found::Constellation(group)) => {
            let (figure, room) = (index.figures[group], view.free().size() * FIGURE_SHARE);
            let size = figure.size().max(DVec2::splat(index.spacing));
            let scale = (DVec2::new(room.x.into(), room.y.into()) / size).min_element();
            view.look_at(figure.center(), Some(scale));
        }
        None => {}
    }
    if dismissed || found.is_some() {
        *overlay = Overlay::None;
    }
}

/// Whole names first, then those that begin with the query, then the rest.
fn matches(map: &StarMap, query: &str) -> Vec<Found> {
    use rayon::prelude::*;
    let query = unaccented(query.trim());
    let rank = |name: &str, found| {
        Some((unaccented(name).find(&*query).filter(|_| !query.is_empty())?, name.len(), found))
    };
    let stars = map.stars.par_iter().enumerate();
    let stars = stars.filter_map(|(ix, star)| rank(&star.label, Found::Star(StarIx(ix as u32))));
    let groups = map.constellations.par_iter().enumerate().filter(|(_, it)| !it.stars.is_empty());
    let groups = groups.filter_map(|(ix, group)| rank(&group.name, Found::Constellation(ix)));
    let mut ranked: Vec<_> = stars.chain(groups).collect();
    ranked.par_sort_unstable();
    ranked.into_iter().take(MOST_MATCHES).map(|(.., found)| found).collect()
}
