//! Everything that the panels work on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::gui::{FileDialog, Gui};
use crate::game::scene::MapView;
use crate::game::screens::crossing::catalogue::Catalogue;
use crate::game::screens::crossing::form::Form;
use crate::game::screens::crossing::journal::Journal;
use crate::game::screens::crossing::stage::Stage;
use crate::game::screens::crossing::voyage::Voyage;
use crate::game::state::Notice;
use crate::text::Phrase;

#[derive(Resource, Default)]
pub(super) struct Tabs {
    /// A narrow window has room for the trip or for the results.
    pub results: bool,
    pub trade_offs: bool,
    pub completions: Completions,
    /// The showing and the stop that the list of jumps last turned to.
    pub turned_to: Option<(u32, usize)>,
}

/// Everything that the panels work on.
#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub form: ResMut<'w, Form>,
    pub journal: ResMut<'w, Journal>,
    pub catalogue: ResMut<'w, Catalogue>,
    pub voyage: ResMut<'w, Voyage>,
    pub stage: ResMut<'w, Stage>,
    pub tabs: ResMut<'w, Tabs>,
    pub files: ResMut<'w, FileDialog>,
    pub view: ResMut<'w, MapView>,
    pub notices: MessageWriter<'w, Notice>,
}

impl Desk<'_> {
    pub fn go(&mut self) {
        if let Some(source) = self.catalogue.source.as_ref().filter(|_| self.form.is_filled_in()) {
            self.voyage.plan(source, &self.form);
        }
    }

    /// Copies the name of a stop on the route that is shown, to paste into the galaxy map.
    pub fn copy(&mut self, gui: &Gui, stop: usize) {
        let Some(found) = &self.voyage.found else { return };
        let Some(at) = found.shown(self.stage.show).and_then(|it| it.stops.get(stop)) else {
            return;
        };
        let name = &found.stars()[at.star].name;
        gui.ctx.copy_text(name.to_string());
        self.notices.write(Notice(Phrase::new("crossing-copied").with("name", name)));
        if found.standing(self.stage.show).is_none() {
            (self.stage.beat, self.stage.playing) = (stop as f32, false);
        }
        self.view.reveal(found.survey.place(at.star, self.stage.angle));
    }
}

/// The names on offer under one of the fields.
#[derive(Default)]
pub(super) struct Completions {
    pub field: usize,
    /// What each reads, and what it puts in the field.
    pub choices: Vec<(String, String)>,
    pub lit: usize,
}
