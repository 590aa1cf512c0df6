//! Editing from the play screen: a star's values before a trip, and the way back to the editor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Ui};

use super::form::Form;
use crate::game::gui::{Action, Gui, UiSet, icon, playing};
use crate::game::simulation::{EditorOrder, MOST_EDITED_STARS, Workbench};
use crate::game::state::{Busy, Journey, MapSource, Screen, Sky};
use crate::map::StarIx;
use crate::map::editor::Editor;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, way_back.run_if(playing).in_set(UiSet::Dialogs));
}

/// The part of the inspector that changes a star.
#[derive(SystemParam)]
pub(crate) struct Tweaks<'w, 's> {
    sky: Res<'w, Sky>,
    journey: Res<'w, Journey>,
    busy: Query<'w, 's, &'static Busy>,
    orders: MessageWriter<'w, EditorOrder>,
    is_open: Local<'s, bool>,
}

impl Tweaks<'_, '_> {
    /// Says whether the form is open, and so has taken the rest of the panel.
    pub fn show(&mut self, gui: &Gui, ui: &mut Ui, star: StarIx) -> bool {
        let map = &self.sky.map;
        let can_edit =
            map.stars.len() <= MOST_EDITED_STARS && !matches!(self.sky.source, MapSource::Made(_));
        if !can_edit
            || map.mission.is_some()
            || self.journey.is_under_way()
            || !self.busy.is_empty()
        {
            return false;
        }
        let words = format!("{}  {}", icon::PENCIL_SIMPLE, gui.say("editor-tweak"));
        *self.is_open ^=
            gui.choice(ui, "editor-tweak", words, *self.is_open, ui.available_width()).clicked();
        if *self.is_open {
            let mut form = Form::new(gui);
            egui::ScrollArea::vertical().id_salt("tweaks").show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.push_id(&map[star].id, |ui| form.star_values(ui, map, star));
                gui.note(ui, "editor-tweak-about");
            });
            self.orders.write_batch(form.order());
        }
        *self.is_open
    }
}

fn way_back(gui: Res<Gui>, bench: Res<Workbench>, mut screen: ResMut<NextState<Screen>>) {
    let mut goes = gui.asked(Action::Edit);
    if let Some(is_modified) = bench.editor().map(Editor::is_modified) {
        let key = if is_modified { "editor-back-unsaved" } else { "editor-back" };
        goes |= gui
            .in_corner(Align2::RIGHT_BOTTOM, |ui| gui.button(ui, icon::PENCIL_SIMPLE, key))
            .clicked();
    }
    if goes {
        screen.set(Screen::Editor);
    }
}
