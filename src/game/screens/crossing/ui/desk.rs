//! Everything that the panels work on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::gui::FileDialog;
use crate::game::scene::MapView;
use crate::game::screens::crossing::catalogue::Catalogue;
use crate::game::screens::crossing::form::Form;
use crate::game::screens::crossing::stage::Stage;
use crate::game::screens::crossing::voyage::Voyage;
use crate::game::state::Notice;

#[derive(Resource, Default)]
pub(super) struct Tabs {
    /// A narrow window has room for the trip or for the results.
    pub results: bool,
    pub trade_offs: bool,
    pub completions: Completions,
}

/// Everything that the panels work on.
#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub form: ResMut<'w, Form>,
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
}

/// The names on offer under one of the fields.
#[derive(Default)]
pub(super) struct Completions {
    pub field: usize,
    /// What each reads, and what it puts in the field.
    pub choices: Vec<(String, String)>,
    pub lit: usize,
}
