//! The card that follows the pointer over the map, where the map has no room to say it all.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, LayerId, Popup, PopupKind, RectAlign};

use super::inspector;
use crate::game::gui::{Gui, Picked, Target, UiSet, playing};
use crate::game::scene::{Chips, InView, Topic};
use crate::game::state::{Decision, Now, Pilot, Remarks};
use crate::map::StarMap;

/// How long the pointer rests on a chip before its traits are put into words.
const REST_SECONDS: f32 = 0.35;

/// The card under the pointer.
pub struct HoverCardPlugin;

impl Plugin for HoverCardPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(UiSet::Dialogs));
    }
}

fn show(
    gui: Res<Gui>,
    picked: Res<Picked>,
    shown: InView,
    now: Res<Now>,
    chips: Res<Chips>,
    pilot: Res<Pilot>,
    decision: Res<Decision>,
    remarks: Query<&Remarks>,
) {
    // The keyboard's cursor stays where it was left, and its card would hide the flight.
    let left_behind = picked.cursor.is_some()
        && (pilot.is_flying() && *decision == Decision::None || now.ahead() != &**now);
    // In a view that moves it would flicker from star to star.
    let is_wanted = picked.menu.is_none() && !left_behind && !shown.is_changed();
    let asked = asked_about(&gui, &shown.sky.map, &chips).filter(|_| picked.cursor.is_none());
    let Some(target) = asked.or(picked.hovered).filter(|_| is_wanted) else {
        return;
    };
    let (map, pointer) =
        (&shown.sky.map, gui.ctx.pointer_hover_pos().filter(|_| picked.cursor.is_none()));
    let at = match target {
        Target::Star(star) => shown.point(star),
        Target::Link(link) => {
            pointer.unwrap_or_else(|| shown.ends(link)[0].lerp(shown.ends(link)[1], 0.5))
        }
    };
    // It would hide the stars that the line could go to next.
    let is_on_the_map = match target {
        Target::Star(star) if map.offers(star).next().is_some() => {
            chips.placed.iter().any(|chip| chip.topic.star() == Some(star))
        }
        Target::Star(star) => {
            map.neighbours(star).iter().any(|next| chips.of(Topic::Hop(next.link)).is_some())
        }
        Target::Link(link) => map.mission.is_some() && chips.of(Topic::Hop(link)).is_some(),
    };
    if !gui.free().contains(at)
        || is_on_the_map && asked.is_none() && !remarks.contains(target.entity(&shown.sky))
    {
        return;
    }
    // Clear of the star's name.
    let anchor = egui::Rect::from_center_size(at, egui::vec2(56.0, 88.0));
    let popup = Popup::new(Id::new("hover"), gui.ctx.clone(), anchor, LayerId::background());
    popup.kind(PopupKind::Tooltip).interactable(false).align(RectAlign::BOTTOM).width(230.0).show(
        |ui| {
            ui.set_max_width(230.0);
            match target {
                Target::Star(star) => inspector::star(&gui, ui, map, &now, star),
                Target::Link(link) => inspector::link(&gui, ui, map, &now, link),
            }
            inspector::remarks(&gui, ui, remarks.get(target.entity(&shown.sky)).ok());
        },
    );
}

/// The star or the link with traits on whose chip the pointer rests.
fn asked_about(gui: &Gui, map: &StarMap, chips: &Chips) -> Option<Target> {
    let rests = |it: &egui::PointerState| {
        it.time_since_last_movement().min(it.time_since_last_click()) > REST_SECONDS
    };
    let at = gui.ctx.input(|it| it.pointer.hover_pos().filter(|_| rests(&it.pointer)))?;
    match chips.placed.iter().find(|chip| chip.rect.contains(at) && gui.is_on_map(at))?.topic {
        Topic::Hop(link) => map.mechanics.of_link(link).next().map(|_| Target::Link(link)),
        topic => {
            topic.star().filter(|&it| map.mechanics.of_star(it).next().is_some()).map(Target::Star)
        }
    }
}
