//! The button that leads to playing the comet.

use bevy_egui::egui::Ui;

use crate::game::gui::{Gui, icon};
use crate::game::simulation::CometGame;

/// It is there only where the comet makes a puzzle. Says whether it was clicked.
pub(crate) fn offer_comet(gui: &Gui, ui: &mut Ui, game: &CometGame) -> bool {
    !game.rounds().is_empty() && gui.button(ui, icon::METEOR, "comet-play").clicked()
}
