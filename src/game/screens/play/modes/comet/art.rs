//! The comets as they fall and burn, and the route that the donkey has given up.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Stroke, vec2};

use crate::game::gui::Gui;
use crate::game::scene::{InView, leg_path};
use crate::game::simulation::CometGame;
use crate::game::state::Settings;
use crate::map::LinkIx;
use crate::mission::Medal;

/// The way that tails point, and that comets come from.
const SKYWARD: egui::Vec2 = vec2(0.6, -0.8);
const FALLING_SECONDS: f32 = 0.22;
const FADING_SECONDS: f32 = 2.5;
/// How many comets cross the sky when gold is won.
const SHOWER: u8 = 14;

/// When each comet was thrown, and when they last changed.
#[derive(Default)]
pub(super) struct Times {
    thrown: BTreeMap<LinkIx, f32>,
    changed: f32,
}

pub(super) fn paint(
    gui: Res<Gui>,
    shown: InView,
    game: Res<CometGame>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut times: Local<Times>,
) {
    let (painter, now) = (gui.map_painter(), time.elapsed_secs());
    if game.is_changed() {
        times.changed = now;
    }
    let left = (1.0 - (now - times.changed) / FADING_SECONDS).max(0.0);
    for pair in game.abandoned.stops.windows(2).filter(|_| left > 0.0) {
        let path = leg_path(shown.point(pair[0].star), shown.point(pair[1].star), pair[0].jump);
        let stroke = Stroke::new(2.0, gui.theme.text.gamma_multiply(0.7 * left));
        painter.extend(Shape::dashed_line(&path, stroke, 4.0, 6.0));
    }
    if game.medal() == Some(Medal::Gold) && !game.is_thinking() && !settings.reduced_motion {
        shower(&gui, &painter, now - times.changed);
    }
    times.thrown.retain(|link, _| game.placed.contains(link));
    for &link in &game.placed {
        let age = now - *times.thrown.entry(link).or_insert(now);
        let (age, flicker) = if settings.reduced_motion { (1.0, 0.0) } else { (age, now) };
        let ([from, to], height) = (shown.ends(link), (1.0 - age / FALLING_SECONDS).max(0.0));
        let at = from.lerp(to, 0.5) + SKYWARD * 420.0 * height;
        comet(&gui, &painter, at, 6.0 + 4.0 * shown.roominess(), 1.0, flicker + link.0 as f32);
    }
}

fn shower(gui: &Gui, painter: &Painter, seconds: f32) {
    let sky = gui.free();
    for place in 0..SHOWER {
        let fallen = seconds - 0.09 * f32::from(place);
        // The golden ratio spreads them evenly, in no order that the eye can follow.
        let top = sky.lerp_inside(vec2((f32::from(place) * 0.618).fract() * 1.3 + 0.1, 0.0));
        let at = top - SKYWARD * sky.height() * 1.25 * fallen;
        if (0.0..1.0).contains(&fallen) {
            comet(
                gui,
                painter,
                at,
                4.0 + f32::from(place % 4) * 2.0,
                1.0 - fallen.powi(3),
                seconds,
            );
        }
    }
}

/// A rock in a tail of flame, which flickers as `seconds` pass.
pub(super) fn comet(
    gui: &Gui,
    painter: &Painter,
    at: Pos2,
    radius: f32,
    opacity: f32,
    seconds: f32,
) {
    let (theme, across) = (&gui.theme, SKYWARD.rot90());
    let flames = [(theme.danger, 1.5, 6.5), (theme.accent, 1.25, 4.8), (theme.gold, 1.0, 3.2)];
    for (place, (color, width, length)) in flames.into_iter().enumerate() {
        let (color, phase) =
            (color.gamma_multiply(opacity * 0.85), seconds * 7.0 + place as f32 * 2.0);
        let tip = SKYWARD * length * (1.0 + 0.1 * phase.sin()) + across * 0.2 * (phase * 0.7).cos();
        let mut tail = egui::Mesh::default();
        tail.colored_vertex(at + across * width * radius, color);
        tail.colored_vertex(at - across * width * radius, color);
        tail.colored_vertex(at + tip * radius, Color32::TRANSPARENT);
        tail.add_triangle(0, 1, 2);
        painter.add(tail);
        painter.circle_filled(at, width * radius, color);
    }
    let [rock, crater] =
        [theme.donkey_mane, theme.donkey_shade].map(|it| it.gamma_multiply(opacity));
    painter.circle_filled(at, 0.85 * radius, rock);
    for (x, y, size) in [(-0.3, -0.2, 0.24), (0.32, 0.1, 0.17), (-0.08, 0.42, 0.13)] {
        painter.circle_filled(at + vec2(x, y) * radius, size * radius, crater);
    }
}
