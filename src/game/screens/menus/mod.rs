//! The screens and dialogs around the game: the title, the campaign, the maps and the settings.

mod atlas;
mod campaign;
mod daily;
mod ending;
mod endless;
mod journeys;
mod maps;
mod mod_alert;
mod mods;
mod pages;
mod rebinding;
mod settings;
mod title;
mod title_menu;
mod winnings;

use bevy::prelude::*;

use crate::game::scene::{MapView, SkyIndex};
use crate::game::state::{GameSet, MapOpened, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        campaign::plugin,
        atlas::plugin,
        ending::plugin,
        daily::plugin,
        endless::plugin,
        journeys::plugin,
        maps::plugin,
        mods::plugin,
        mod_alert::plugin,
        settings::plugin,
        rebinding::plugin,
    ))
    .add_systems(Update, play_chosen_map.in_set(GameSet::Presentation))
    .add_systems(
        OnExit(Screen::Crossing),
        |mut view: ResMut<MapView>, index: If<Res<SkyIndex>>| view.frame(index.whole),
    );
}

/// A menu stays until the map chosen in it has opened. The first map opens unasked.
fn play_chosen_map(
    mut opened: MessageReader<MapOpened>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut had_map: Local<bool>,
) {
    if opened.read().any(|opened| !opened.reloaded)
        && std::mem::replace(&mut *had_map, true)
        && matches!(screen.get(), Screen::Title | Screen::Campaign | Screen::Voyage)
    {
        next.set(Screen::Play);
    }
}
