//! What the editor draws on the map: a grid, the selection, jumps, the start, and a hint.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, FontId, vec2};

use super::desk::{Desk, Tool, editing};
use crate::game::gui::{Gui, Picked, Target, UiSet};
use crate::game::scene::{Canvas, Dash, InView, Layer, Portrait, Pose, SceneSet, leg_path};
use crate::game::state::{Now, Screen};

const GRID_POINTS: f64 = 60.0;
const MOST_JUMPS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), |mut pose: ResMut<Pose>| *pose = default())
        .add_systems(Update, draw.run_if(editing).in_set(SceneSet::Draw))
        .add_systems(EguiPrimaryContextPass, hint.run_if(editing).in_set(UiSet::Pointer))
        .add_systems(EguiPrimaryContextPass, paint.run_if(editing).in_set(UiSet::Figures));
}

fn draw(mut canvas: Canvas, shown: InView, gui: Res<Gui>, desk: Res<Desk>, picked: Res<Picked>) {
    if !(shown.is_changed() || gui.is_changed() || desk.is_changed() || picked.is_changed()) {
        return;
    }
    let (map, theme, selected) = (&shown.sky.map, &gui.theme, desk.selected(&shown.sky.map));
    canvas.draw(Layer::Overlay, |batch, view| {
        let (step, area, room) = (view.round_length(GRID_POINTS), view.area(0.0), view.free());
        let (first, color) = ((area.min / step).ceil() * step, theme.link.gamma_multiply(0.14));
        for line in 0..(f64::from(room.size().max_elem()) / GRID_POINTS) as u32 + 1 {
            let at = view.to_screen(first + step * f64::from(line));
            batch.line(
                egui::pos2(at.x, room.top()),
                egui::pos2(at.x, room.bottom()),
                1.0,
                Dash::Solid,
                color,
            );
            batch.line(
                egui::pos2(room.left(), at.y),
                egui::pos2(room.right(), at.y),
                1.0,
                Dash::Solid,
                color,
            );
        }
    });
    canvas.draw(Layer::Marks, |batch, view| {
        if let Some(Target::Star(star)) = selected {
            for &target in map[star].jumps_to.iter().flatten().take(MOST_JUMPS) {
                let arc = leg_path(shown.point(star), shown.point(target), true);
                batch.path(&arc, 2.0, Dash::Broken, theme.jump);
                batch.ring(shown.point(target), shown.radius(target) * 1.25 + 5.0, 2.0, theme.jump);
            }
        }
        for star in desk.stars(map).filter(|_| selected.is_none()) {
            let (point, radius) = (shown.point(star), shown.radius(star));
            if view.free().contains(point) {
                batch.ring(
                    point,
                    radius * 1.25 + 7.0 * shown.roominess().max(0.3),
                    2.0,
                    theme.accent,
                );
            }
        }
        for (target, gap, width, color) in
            [(picked.hovered, 14.0, 1.5, theme.text), (selected, 9.0, 3.0, theme.accent)]
        {
            match target {
                Some(Target::Star(star)) => {
                    batch.ring(shown.point(star), shown.radius(star) * 1.25 + gap, width, color)
                }
                Some(Target::Link(link)) => {
                    let [from, to] = shown.ends(link);
                    batch.line(from, to, 9.0, Dash::Solid, color.gamma_multiply(0.25 * width));
                }
                None => {}
            }
        }
    });
}

fn paint(
    gui: Res<Gui>,
    shown: InView,
    portrait: Res<Portrait>,
    now: Res<Now>,
    desk: Res<Desk>,
    picked: Res<Picked>,
) {
    let (painter, theme, room) = (gui.map_painter(), &gui.theme, gui.free());
    let hooves = shown.point(now.at) - vec2(0.0, shown.radius(now.at) * 0.7);
    portrait.paint(&painter, hooves, 56.0, false, Color32::WHITE);

    let selected = desk.selected(&shown.sky.map).and_then(Target::star);
    let pointer =
        gui.ctx.pointer_hover_pos().filter(|&at| room.contains(at) && picked.cursor.is_none());
    let aim = picked.hovered.and_then(Target::star).map(|star| shown.point(star)).or(pointer);
    let draws_link = desk.grab.as_ref().map_or(desk.tool == Tool::Link, |grab| grab.draws_link);
    if let Some((from, to)) = selected.zip(aim).filter(|_| draws_link) {
        painter.extend(egui::Shape::dashed_line(
            &[room.expand(2000.0).clamp(shown.point(from)), to],
            (2.0, theme.accent),
            7.0,
            5.0,
        ));
    }
    if let Some(at) =
        pointer.filter(|_| desk.tool == Tool::Star || draws_link || desk.grab.is_some())
    {
        let offset = desk.grab.as_ref().filter(|_| !draws_link).map(|grab| grab.offset);
        painter.circle_stroke(at + offset.unwrap_or_default(), 6.0, (1.5, theme.accent));
    }

    if let Some((corner, pointer)) = desk.corner.zip(gui.ctx.pointer_interact_pos()) {
        let (frame, fill) =
            (egui::Rect::from_two_pos(corner, pointer), theme.accent.gamma_multiply(0.12));
        painter.rect(frame, 2.0, fill, (1.5, theme.accent), egui::StrokeKind::Inside);
    }
}

fn hint(gui: Res<Gui>, shown: InView, desk: Res<Desk>) {
    let (painter, theme, room) = (gui.map_painter(), &gui.theme, gui.free());
    let selected = desk.selected(&shown.sky.map).and_then(Target::star);
    let hint = match desk.tool {
        Tool::Select if gui.ctx.input(|it| it.has_touch_screen()) => "editor-hint-touch",
        Tool::Select => "editor-hint-select",
        Tool::Star => "editor-hint-star",
        Tool::Link if selected.is_none() => "editor-hint-link-from",
        Tool::Link => "editor-hint-link-to",
        Tool::Box => "editor-hint-box",
        Tool::Jumps => "editor-hint-jumps",
    };
    let words = painter.layout(
        gui.say(hint),
        FontId::proportional(12.5),
        theme.text_dim,
        room.width() - 40.0,
    );
    let place = Align2::CENTER_TOP.anchor_size(room.center_top() + vec2(0.0, 9.0), words.size());
    let plate = place.expand2(vec2(8.0, 3.0));
    gui.cover(plate);
    painter.rect_filled(plate, 8.0, theme.sky.gamma_multiply(0.8));
    painter.galley(place.min, words, theme.text_dim);
}
