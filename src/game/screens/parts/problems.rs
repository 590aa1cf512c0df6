//! The panel under the map: why a file does not load, or the open map's warnings and its donkey.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Panel, RichText, Ui};

use super::problem_list;
use crate::game::gui::{Action, Gauge, Gui, Overlay, Picked, Target, UiSet, heading_font, icon};
use crate::game::scene::{MapView, shows_map};
use crate::game::simulation::Reload;
use crate::game::state::{Background, GameSet, MapOpened, MapRefused, Playing, Screen, Sky};
use crate::jobs::FindFlaws;
use crate::map::{Problem, StarMap};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(shows_map).after(UiSet::Panels).before(UiSet::Pointer);
    app.init_resource::<Review>()
        .add_systems(Update, review.in_set(GameSet::Presentation))
        .add_systems(Update, leave_menu.run_if(on_message::<MapRefused>))
        .add_systems(EguiPrimaryContextPass, show);
}

/// The search for flaws in the open map's design, and whether the panel is open.
#[derive(Resource, Default)]
struct Review {
    open: bool,
    /// They stay until the next search ends, so that they do not blink with each edit.
    flaws: Vec<Problem>,
    search: Option<Background<Vec<Problem>>>,
}

fn review(
    mut opened: MessageReader<MapOpened>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut review: ResMut<Review>,
    sky: Res<Sky>,
    playing: Res<Playing>,
) {
    if let Some(opened) = opened.read().last() {
        review.flaws.retain(|_| opened.reloaded);
        review.flaws.iter_mut().for_each(|flaw| flaw.star = None);
        // Nobody can mend a sky that the game has dealt, and gear may be meant to rule a meal out.
        let has_author = *playing == Playing::Map;
        review.search = has_author.then(|| Background::send(FindFlaws(sky.map.clone())));
    }
    if review.search.is_some() {
        redraw.write(RequestRedraw);
    }
    if let Some(flaws) = Background::take_from(&mut review.search) {
        review.flaws = flaws;
    }
}

/// A menu has no room for the panel that says why the map chosen in it would not open.
fn leave_menu(screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    if matches!(screen.get(), Screen::Title | Screen::Campaign | Screen::Voyage) {
        next.set(Screen::Play);
    }
}

fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    mut overlay: ResMut<Overlay>,
    mut review: ResMut<Review>,
    mut reload: ResMut<Reload>,
    mut picked: ResMut<Picked>,
    mut view: ResMut<MapView>,
) {
    if *overlay == Overlay::Problems {
        (*overlay, review.open) = (Overlay::None, true);
    }
    let mut toggled = gui.asked(Action::Problems);
    let is_open = review.open || reload.refused.is_some();
    let problems: Vec<_> = review.flaws.iter().chain(&sky.problems).collect();
    let mut clicked = None;
    if is_open {
        let is_empty = problems.is_empty() && reload.refused.is_none();
        let height = if is_empty { 76.0 } else { (gui.free().height() * 0.36).min(230.0) };
        gui.panel("problems", Panel::bottom, height, |ui| match &reload.refused {
            Some(MapRefused { source, problems }) => {
                let file = source.file_name().unwrap_or_default();
                let title = gui.say(Phrase::new("problems-refused").with("file", file));
                toggled |= header(&gui, ui, RichText::new(title).color(gui.theme.danger));
                gui.note(ui, "problems-refused-about");
                let mut errors_first: Vec<_> = problems.iter().collect();
                errors_first.sort_by_key(|problem| problem.severity);
                problem_list::show(&gui, ui, &errors_first);
            }
            None => {
                let title = match review.search {
                    Some(_) if is_empty => "problems-checking".into(),
                    _ => count(Problem::total(problems.iter().copied())),
                };
                toggled |= header(&gui, ui, RichText::new(gui.say(title)));
                donkey(&gui, ui, &sky.map, &sky.donkey_defaults);
                clicked = problem_list::show(&gui, ui, &problems);
            }
        });
    } else if !problems.is_empty() {
        toggled |= chip(&gui, Problem::total(problems.iter().copied()));
    }
    if let Some(star) = clicked {
        (picked.cursor, picked.inspected) = (Some(Target::Star(star)), Some(star));
        view.look_at(sky.map[star].position, None);
    }
    if toggled {
        (review.open, reload.refused) = (!is_open, None);
    }
}

fn count(problems: usize) -> Phrase {
    Phrase::new("problems-count").counting("count", problems)
}

/// The count, in a corner of the map. Says whether it was clicked.
fn chip(gui: &Gui, problems: usize) -> bool {
    let words = format!("{} {}", icon::WARNING, gui.say(count(problems)));
    let button = egui::Button::new(RichText::new(words).color(gui.theme.accent));
    let button = gui.in_corner(Align2::LEFT_BOTTOM, |ui| ui.add(button));
    gui.note_button("problems-toggle", button).on_hover_text(gui.say("problems-toggle")).clicked()
}

/// Says whether the panel is to close.
fn header(gui: &Gui, ui: &mut Ui, title: RichText) -> bool {
    let title = |ui: &mut Ui| ui.label(title.font(heading_font(16.0)));
    let close = |ui: &mut Ui| gui.button(ui, "", "close").clicked();
    egui::Sides::new().shrink_left().truncate().show(ui, title, close).1
}

fn donkey(gui: &Gui, ui: &mut Ui, map: &StarMap, defaults: &[&str]) {
    let donkey = map.donkey;
    let mortal =
        map.rules.dies_of_age.then_some((icon::SKULL, Gauge::Age, donkey.death_age, "deathAge"));
    let values = [
        (Gauge::Energy, donkey.energy, "burroenergiaInicial"),
        (Gauge::Health, donkey.health, "estadoSalud"),
        (Gauge::Grass, donkey.grass, "pasto"),
        (Gauge::Age, donkey.age, "startAge"),
    ];
    let values = values.map(|(gauge, value, key)| (gauge.icon(), gauge, value, key));
    ui.horizontal_wrapped(|ui| {
        gui.note(ui, "problems-donkey");
        for (icon, gauge, value, key) in values.into_iter().chain(mortal) {
            let (words, about) = if defaults.contains(&key) {
                let words = gui.say(Phrase::new("problems-default").with("value", value));
                (words, Phrase::new("problems-defaulted").with("key", key))
            } else {
                (value.to_string(), gauge.key().into())
            };
            let words = RichText::new(format!("{icon} {words}")).color(gauge.color(gui)).size(13.0);
            ui.add(egui::Label::new(words).extend()).on_hover_text(gui.say(about));
        }
    });
}
