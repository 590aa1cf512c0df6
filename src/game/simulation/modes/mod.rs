//! The ways to play beyond missions: the voyage, endless skies, the daily sky and the comet.

mod comet;
mod daily;
mod endless;
mod finality;
mod logbook;
mod records;
mod voyage;
mod voyage_flight;

use bevy::prelude::*;

pub use comet::CometGame;
pub(crate) use comet::play_comet;
pub(crate) use daily::{Daily, open_daily};
pub(crate) use endless::{Endless, open_endless};
pub(crate) use finality::{Commitment, commit};
pub(crate) use logbook::Career;
pub(crate) use records::{EndlessSky, Records};
pub use voyage::Voyaging;
pub(crate) use voyage::{KeptVoyage, OpenSky, steer};

use crate::game::state::{Order, Playing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Records>().init_resource::<Commitment>();
    app.add_plugins((
        endless::plugin,
        daily::plugin,
        comet::plugin,
        voyage::plugin,
        voyage_flight::plugin,
    ));
}

/// Lets the mode refuse an order, or give it a meaning of its own. Says whether it has.
pub(super) fn takes_over(world: &mut World, order: &Order) -> bool {
    match *world.resource::<Playing>() {
        Playing::Comet => comet::takes_over(world, order),
        Playing::Voyage => voyage_flight::takes_over(world, order),
        playing => playing.is_final() && finality::holds_back(world, order),
    }
}
