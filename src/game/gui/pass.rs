//! Sets up egui's pass, and begins each one.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, egui};

use super::context::{Gui, Layout};
use super::files::FileDialog;
use super::overlay::Overlay;
use super::picked::Picked;
use super::sets::{HudSet, UiSet};
use super::style;
use crate::game::state::{Screen, Settings};

pub(super) fn plugin(app: &mut App) {
    use UiSet::*;
    let sets = (Bars, Panels, Pointer, Labels, Figures, Dialogs).chain().after(begin_pass);
    let floating = (HudSet::Rows, HudSet::Advice, HudSet::Lessons, HudSet::Status).chain();
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .init_resource::<Overlay>()
        .init_resource::<Picked>()
        .edit_schedule(EguiPrimaryContextPass, |pass| {
            _ = pass.set_executor(SingleThreadedExecutor::new())
        })
        .configure_sets(EguiPrimaryContextPass, sets)
        .configure_sets(EguiPrimaryContextPass, floating.after(Panels).before(Pointer))
        .add_systems(EguiPrimaryContextPass, begin_pass);
}

/// The fewest points that a screen fits in, upright and on its side.
const SMALLEST_LAYOUTS: [egui::Vec2; 2] = [egui::vec2(390.0, 560.0), egui::vec2(780.0, 390.0)];

fn begin_pass(
    gui: Res<Gui>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    files: Res<FileDialog>,
    picked: Res<Picked>,
) {
    // The chosen size gives way where the window is too small for it.
    let window = gui.ctx.viewport_rect().size() * gui.ctx.zoom_factor();
    let [upright, on_its_side] = SMALLEST_LAYOUTS.map(|least| (window / least).min_elem());
    let zoom = settings.ui_scale.min(upright.max(on_its_side)).clamp(0.5, 3.0);
    gui.ctx.set_zoom_factor((zoom * 20.0 + 0.1).floor() / 20.0);
    style::size_targets(&gui.ctx, gui.is_for_fingers());
    *gui.layout() = Layout {
        choosing_file: files.is_open(),
        menu_is_open: egui::Popup::is_any_open(&gui.ctx) || picked.menu.is_some(),
        ..Layout::new(*screen.get(), gui.ctx.viewport_rect())
    };
}
