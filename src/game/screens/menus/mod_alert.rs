//! Tells of a mistake in a mod, on whatever screen is open.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, RichText, Ui};

use crate::game::gui::{Gui, Overlay, Posing, UiSet, heading_font, icon};
use crate::game::screens::parts::describe_problem;
use crate::game::simulation::Mods;
use crate::game::state::Files;
use crate::map::Problem;

pub(super) fn plugin(app: &mut App) {
    let in_sight = resource_equals(Overlay::None).and_then(not(resource_exists::<Posing>));
    app.add_systems(EguiPrimaryContextPass, alert.run_if(in_sight).in_set(UiSet::Dialogs));
}

/// Stays until the mistake is mended or the player closes it. The author of a mod that is given
/// with `--mod` sees its warnings too, but for those of maps, which have their own panel.
fn alert(
    gui: Res<Gui>,
    files: Res<Files>,
    mods: Res<Mods>,
    mut overlay: ResMut<Overlay>,
    mut dismissed: Local<Vec<Problem>>,
) {
    let is_map = |path: &str| path.starts_with("maps/") || path.starts_with("missions/");
    let all =
        files.mods().iter().flat_map(|it| mods.problems(it).into_iter().map(move |one| (it, one)));
    let all: Vec<_> = all
        .filter(|(it, (path, problem))| !is_map(path) && (problem.is_error() || it.is_given))
        .collect();
    dismissed.retain(|old| all.iter().any(|(_, (_, problem))| *problem == old));
    let fresh = all.iter().find(|(_, (_, problem))| !dismissed.contains(problem));
    let Some(&(it, (path, problem))) = fresh.filter(|_| !gui.is_under_dialog()) else { return };
    gui.floating("mod alert", Align2::RIGHT_TOP, 320.0, |ui| {
        ui.label(RichText::new(it.title().get(gui.language)).font(heading_font(15.0)));
        in_file(&gui, ui, path, problem);
        ui.horizontal(|ui| {
            let list = gui.button(ui, icon::PUZZLE_PIECE, "mods-show").clicked();
            if gui.button(ui, "", "mods-dismiss").clicked() || list {
                *dismissed = all.iter().map(|(_, (_, problem))| (*problem).clone()).collect();
            }
            if list {
                *overlay = Overlay::Mods;
            }
        });
    });
}

/// A problem, under the path of its file.
pub(super) fn in_file(gui: &Gui, ui: &mut Ui, path: &str, problem: &Problem) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if !path.is_empty() {
            ui.label(RichText::new(path).monospace().size(12.0));
        }
        describe_problem(gui, ui, problem);
    });
}
