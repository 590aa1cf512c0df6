//! The card that follows the pointer over the map, where the map has no room to say it all.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, LayerId, Popup, PopupKind, RectAlign};

use super::inspector;
use crate::game::gui::{Gui, Picked, Target, UiSet, playing};
use crate::game::scene::{Chips, InView, Offer};
use crate::game::state::{Decision, Now, Pilot, Remarks};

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
    let Some(target) = picked.hovered.filter(|_| is_wanted) else {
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
        Target::Star(star) if map[star].has_meal() || map[star].has_research() => {
            chips.placed.iter().any(|chip| chip.offer.star() == Some(star))
        }
        Target::Star(star) => {
            map.neighbours(star).iter().any(|next| chips.of(Offer::Hop(next.link)).is_some())
        }
        Target::Link(link) => map.mission.is_some() && chips.of(Offer::Hop(link)).is_some(),
    };
    if !gui.free().contains(at) || is_on_the_map && !remarks.contains(target.entity(&shown.sky)) {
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
