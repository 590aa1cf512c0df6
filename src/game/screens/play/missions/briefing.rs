//! The briefing that opens a mission.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText};

use super::lessons::Lessons;
use super::score::objective;
use crate::game::gui::{Gui, Overlay, Posing, UiSet, heading_font, icon, playing};
use crate::game::scene::Portrait;
use crate::game::screens::parts::{offer_comet, targets};
use crate::game::simulation::{Campaigns, CometGame, Scoring};
use crate::game::state::{GameSet, Journey, MapOpened, Playing, Sky};
use crate::map::StarMap;
use crate::mission::Medal;

pub(super) fn plugin(app: &mut App) {
    let open = resource_equals(Overlay::Briefing).and_then(playing);
    app.add_systems(Update, open_with_mission.in_set(GameSet::Presentation))
        .add_systems(EguiPrimaryContextPass, show.run_if(open).in_set(UiSet::Dialogs));
}

fn open_with_mission(
    mut opened: MessageReader<MapOpened>,
    sky: Res<Sky>,
    journey: Res<Journey>,
    mut overlay: ResMut<Overlay>,
    picture: Option<Res<Posing>>,
    campaign: Res<Campaigns>,
    lessons: Option<Res<Lessons>>,
    playing: Res<Playing>,
) {
    if opened.read().any(|opened| !opened.reloaded) {
        let is_taught = lessons.is_some_and(|lessons| lessons.cover(&campaign, &sky.source));
        // The calendar has just introduced it.
        let is_daily = matches!(*playing, Playing::Daily(_) | Playing::Practice(_));
        let is_new_mission = !is_taught
            && !is_daily
            && !playing.has_own_cards()
            && sky.map.mission.is_some()
            && !journey.is_under_way()
            && picture.is_none();
        *overlay = if is_new_mission { Overlay::Briefing } else { Overlay::None };
    }
}

fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    scoring: Res<Scoring>,
    portrait: Res<Portrait>,
    comet: Res<CometGame>,
    mut overlay: ResMut<Overlay>,
) {
    let Some(mission) = &sky.map.mission else { return };
    let closed = gui.dialog("briefing", 520.0, |ui| {
        ui.horizontal_top(|ui| {
            portrait.show(ui, (0.3 * ui.available_width()).min(150.0));
            ui.vertical(|ui| {
                ui.label(
                    RichText::new(gui.title_of(&sky))
                        .font(heading_font(26.0))
                        .color(gui.theme.accent),
                );
                egui::ScrollArea::vertical().max_height(220.0).show(ui, |ui| {
                    let briefing = gui.message_for(&sky, "-briefing");
                    let briefing =
                        briefing.as_deref().unwrap_or(mission.briefing.get(gui.language));
                    ui.label(RichText::new(briefing).size(15.0));
                    list_traits(&gui, ui, &sky.map);
                });
            });
        });
        gui.card(ui, |ui| {
            ui.vertical_centered(|ui| {
                gui.verdict(ui, icon::TARGET, gui.theme.text, objective(&gui, &sky.map, mission))
            });
            targets(&gui, ui, &scoring, Some(Medal::Gold));
        });
        let begin = gui.main_button(ui, icon::ROCKET_LAUNCH, "begin", ui.available_width());
        if gui.focus_first(begin).clicked() {
            ui.close();
        }
        if ui.vertical_centered(|ui| offer_comet(&gui, ui, &comet)).inner {
            *overlay = Overlay::Comet;
        }
    });
    if closed {
        *overlay = Overlay::None;
    }
}

/// The names of the icons on the map, since a finger cannot hover.
fn list_traits(gui: &Gui, ui: &mut egui::Ui, map: &StarMap) {
    let mechanics = &map.mechanics;
    let placed = mechanics.on_stars.values().chain(mechanics.on_links.values()).flatten();
    let emblems = placed.map(|&index| gui.trait_emblem(&mechanics.traits[index]));
    let names: BTreeSet<_> = emblems.map(|it| (it.name, it.icon)).collect();
    let signs = names.into_iter().map(|(name, icon)| (format!("{icon} {name}"), gui.theme.accent));
    if signs.len() > 0 {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal_wrapped(|ui| gui.show_signs(ui, signs));
    }
}
