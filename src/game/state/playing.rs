//! The mode that the open map is played in. The play screen is shared by all of them.

use bevy::prelude::*;

use super::messages::MapOpened;
use super::schedule::GameSet;
use crate::daily::Date;

pub(super) fn plugin(app: &mut App) {
    let reset = |mut playing: ResMut<Playing>| *playing = Playing::Map;
    let reset = reset.before(Claiming).run_if(on_message::<MapOpened>);
    app.init_resource::<Playing>()
        .configure_sets(Update, Claiming.in_set(GameSet::Input).run_if(on_message::<MapOpened>))
        .add_systems(Update, reset.in_set(GameSet::Input));
}

/// Runs when a map has opened. A mode that knows the map for its own sets [`Playing`] here.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Claiming;

/// The mode that the open map is played in.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Playing {
    /// A mission, or the sandbox on a map that has none.
    #[default]
    Map,
    /// An endless sky.
    Endless,
    /// The one scored flight of a date's sky.
    Daily(Date),
    /// Any other flight of it.
    Practice(Date),
    /// The donkey plans perfectly, and the player blocks links.
    Comet,
    /// One of a voyage's skies.
    Voyage,
}

impl Playing {
    /// Whether flying is final: he sets out only on [`Order::Commit`](crate::game::Order::Commit),
    /// no step is taken back, and there is no help.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Voyage)
    }

    /// Whether the player draws the line and flies it.
    pub fn has_pencil(self) -> bool {
        self != Self::Comet
    }

    /// Whether the mode shows a score and an end of its own, in place of a mission's.
    pub(crate) fn has_own_cards(self) -> bool {
        matches!(self, Self::Comet | Self::Voyage)
    }

    /// Whether a mission has medals and a review. A voyage has quotas instead.
    pub(crate) fn has_medals(self) -> bool {
        self != Self::Voyage
    }

    /// Whether the journey goes among the saved ones. Otherwise the mode keeps what it needs.
    pub(crate) fn is_saved(self) -> bool {
        self.has_pencil() && !self.is_final()
    }
}
