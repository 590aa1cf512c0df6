//! Which drawers are open.

use bevy::prelude::*;

use crate::game::gui::Gui;

#[derive(Clone, Copy)]
pub(super) enum Drawer {
    Planner,
    Details,
}

#[derive(Resource, Default)]
pub(super) struct Drawers([bool; 2]);

impl Drawers {
    pub fn is_open(&self, drawer: Drawer) -> bool {
        self.0[drawer as usize]
    }

    /// A narrow window has room for one at a time.
    pub fn toggle(&mut self, gui: &Gui, drawer: Drawer) {
        let opens = !self.is_open(drawer);
        if gui.is_cramped() {
            self.0 = default();
        }
        self.0[drawer as usize] = opens;
    }
}
