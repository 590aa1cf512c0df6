//! The editor draws a map's best route, so it asks before it opens on a mission of the campaign
//! that has a better medal left to win.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::spoiler;
use crate::game::gui::{Gui, Overlay, UiSet};
use crate::game::simulation::{Award, Campaigns, Medals, Spoilers};
use crate::game::state::{Screen, Sky};
use crate::mission::Medal;

pub(super) fn plugin(app: &mut App) {
    let open = resource_equals(Overlay::EditorWarning).and_then(resource_exists::<Sky>);
    app.add_systems(PreUpdate, hold_back.run_if(resource_exists::<Sky>))
        .add_systems(EguiPrimaryContextPass, show.run_if(open).in_set(UiSet::Dialogs));
}

fn hold_back(
    mut next: ResMut<NextState<Screen>>,
    mut overlay: ResMut<Overlay>,
    sky: Res<Sky>,
    campaign: Res<Campaigns>,
    spoilers: Res<Spoilers>,
    medals: Res<Medals>,
) {
    let best = Some(Award { medal: Medal::Gold, unassisted: true });
    let is_wanted = matches!(*next, NextState::Pending(Screen::Editor));
    if is_wanted
        && campaign.has(&sky)
        && !spoilers.has(&sky)
        && medals.get(sky.fingerprint()) < best
    {
        next.reset();
        *overlay = Overlay::EditorWarning;
    }
}

fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    spoilers: Res<Spoilers>,
    mut next: ResMut<NextState<Screen>>,
    mut overlay: ResMut<Overlay>,
    mut commands: Commands,
) {
    let declined = spoiler::ask(&gui, "spoiler-in-editor", &mut commands);
    if spoilers.has(&sky) {
        next.set(Screen::Editor);
    }
    if declined || spoilers.has(&sky) {
        *overlay = Overlay::None;
    }
}
