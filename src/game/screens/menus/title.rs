//! The title screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, RichText, vec2};

use super::title_menu::Menu;
use crate::game::gui::{Gui, UiSet, heading_font};
use crate::game::scene::{Activity, Canvas, Dash, Layer, Portrait, Pose, SceneSet};
use crate::game::state::{Screen, Settings};

/// The stars behind the donkey, as shares of his side of the window. He stands on the third.
const STARS: [[f32; 2]; 8] = [
    [-0.02, 0.93],
    [0.2, 0.84],
    [0.5, 0.8],
    [0.82, 0.68],
    [0.9, 0.38],
    [0.8, 0.15],
    [0.16, 0.13],
    [0.06, 0.36],
];
const LINKS: [[usize; 2]; 3] = [[0, 1], [1, 2], [6, 7]];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_stars.run_if(in_state(Screen::Title)).in_set(SceneSet::Draw))
        .add_systems(
            EguiPrimaryContextPass,
            show.run_if(in_state(Screen::Title)).in_set(UiSet::Figures),
        );
}

/// The menu's side of the window, and the donkey's.
fn sides(window: Rect) -> (Rect, Rect) {
    if window.aspect_ratio() < 0.75 {
        let (stage, menu) = window.split_top_bottom_at_fraction(0.27);
        return (menu, stage);
    }
    Rect::from_center_size(window.center(), window.size().min(vec2(1180.0, 760.0)))
        .split_left_right_at_fraction(0.46)
}

fn star(stage: Rect, index: usize) -> Pos2 {
    stage.lerp_inside(egui::Vec2::from(STARS[index]))
}

fn draw_stars(mut canvas: Canvas, gui: Res<Gui>) {
    canvas.draw(Layer::Stars, |batch, view| {
        let (theme, stage) = (&gui.theme, sides(view.window()).1);
        for [from, to] in LINKS {
            batch.line(
                star(stage, from),
                star(stage, to),
                2.0,
                Dash::Solid,
                theme.link.gamma_multiply(0.6),
            );
        }
        batch.path(&[2, 3, 4, 5].map(|index| star(stage, index)), 6.0, Dash::Ribbon, theme.route);
        for (index, color) in (0..STARS.len()).zip(theme.constellations.iter().cycle()) {
            match index {
                5 => batch.hypergiant(star(stage, index), 22.0, theme.hypergiant),
                _ => batch.star(
                    star(stage, index),
                    if index == 2 { 16.0 } else { 8.0 },
                    *color,
                    index as u32,
                ),
            }
        }
    });
}

fn show(
    gui: Res<Gui>,
    portrait: Res<Portrait>,
    mut pose: ResMut<Pose>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut entries: Menu,
) {
    use Activity::*;
    let (menu, stage) = sides(gui.ctx.viewport_rect());
    let pastime = if settings.reduced_motion { 0 } else { time.elapsed_secs() as usize / 3 % 5 };
    *pose = Pose {
        activity: [Standing, Standing, Eating, Standing, Researching][pastime],
        ..default()
    };
    let size = (stage.width() * 0.85).min(stage.height() * 0.66);
    portrait.paint(
        &gui.map_painter(),
        star(stage, 2) - vec2(0.0, 8.0),
        size,
        false,
        Color32::WHITE,
    );

    let area =
        egui::Area::new("title".into()).order(egui::Order::Background).pivot(Align2::CENTER_CENTER);
    area.fixed_pos(menu.center()).show(&gui.ctx, |ui| {
        ui.set_width(400.0_f32.min(menu.width() - 24.0));
        if !gui.is_low() {
            logo(&gui, ui);
        }
        entries.show(&gui, ui);
    });
    // A phone on its side has no room for it over the menu.
    if gui.is_low() {
        let area =
            egui::Area::new("logo".into()).order(egui::Order::Background).interactable(false);
        area.fixed_pos(stage.left_top() + vec2(12.0, 6.0)).show(&gui.ctx, |ui| {
            ui.set_width(0.62 * stage.width());
            logo(&gui, ui);
        });
    }
}

fn logo(gui: &Gui, ui: &mut egui::Ui) {
    ui.vertical_centered(|ui| {
        let font = heading_font((ui.available_width() / 5.6).floor());
        ui.label(RichText::new("Starburro").font(font).color(gui.theme.accent));
        ui.add_space(-8.0);
        ui.label(RichText::new(gui.say("tagline")).size(17.0).weak());
    });
    ui.add_space(10.0);
}
