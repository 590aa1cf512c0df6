//! What stands on the picture: names, the scale, the star under the pointer, and the donkey.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, FontId, Pos2, Stroke, vec2};

use super::catalogue::Catalogue;
use super::form::{Form, Mark};
use super::looks::Looks;
use super::picture::Picture;
use super::stage::Stage;
use super::voyage::{Show, Voyage};
use crate::crossing::Star;
use crate::game::gui::{Gui, UiSet, heading_font, icon};
use crate::game::scene::{Activity, MapPointer, MapView, Portrait, Pose, point_along};
use crate::game::state::Screen;
use crate::text::Phrase;

/// How near, in points, the pointer must be to a star.
const POINTER_REACH: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let systems = ((label, point).in_set(UiSet::Labels), fly.in_set(UiSet::Figures));
    app.add_systems(EguiPrimaryContextPass, systems.run_if(in_state(Screen::Crossing)));
}

/// Words on a dark plate, kept inside the map.
fn tag(gui: &Gui, at: Pos2, words: String, color: Color32) {
    let painter = gui.map_painter();
    let galley = painter.layout_no_wrap(words, heading_font(13.0), color);
    let plate =
        Align2::CENTER_TOP.anchor_size(at + vec2(0.0, 16.0), galley.size() + vec2(10.0, 4.0));
    let room = gui.free().shrink(4.0);
    if room.expand(4.0).contains(at) {
        let shift = (room.left() - plate.left()).max(0.0) + (room.right() - plate.right()).min(0.0);
        let plate = plate.translate(vec2(shift, 0.0));
        painter.rect_filled(plate, 5, gui.theme.panel);
        painter.galley(plate.min + vec2(5.0, 2.0), galley, color);
    }
}

fn label(gui: Res<Gui>, voyage: Res<Voyage>, stage: Res<Stage>, view: Res<MapView>) {
    let Some(found) = &voyage.found else { return };
    let picture = Picture { found, stage: *stage, view: &view, theme: &gui.theme };
    for (star, color) in
        found.survey.corridor.ends.into_iter().zip([gui.theme.route, gui.theme.accent])
    {
        tag(&gui, picture.point(star), found.stars()[star].name.to_string(), color);
    }
    let standing = found.standing(stage.show).zip(found.shown(stage.show));
    if let Some(next) = standing.and_then(|(at, route)| route.stops.get(at.stop + 1)) {
        let at = picture.point(next.star);
        gui.map_painter().circle_stroke(at, 12.0, Stroke::new(2.5, gui.theme.good));
    }
    scale_bar(&gui, &view);
}

fn scale_bar(gui: &Gui, view: &MapView) {
    let (painter, round) = (gui.map_painter(), view.round_length(52.0));
    let right = gui.free().right_bottom() + vec2(-16.0, -14.0);
    let (left, tick) = (right - vec2((round * view.scale()) as f32, 0.0), vec2(0.0, -4.0));
    painter
        .line(vec![left + tick, left, right, right + tick], Stroke::new(1.5, gui.theme.text_dim));
    let words = gui.say(Phrase::new("crossing-ly").with("distance", round as f32));
    let middle = left.lerp(right, 0.5) + tick;
    painter.text(middle, Align2::CENTER_BOTTOM, words, FontId::proportional(12.0), gui.theme.text);
}

/// Names the star under the pointer, and offers to use it.
fn point(
    gui: Res<Gui>,
    view: Res<MapView>,
    pointer: Res<MapPointer>,
    stage: Res<Stage>,
    mut voyage: ResMut<Voyage>,
    mut form: ResMut<Form>,
    catalogue: Res<Catalogue>,
    mut clicked: Local<Option<Star>>,
) {
    let (Some(found), Some(response)) = (&voyage.found, &pointer.response) else { return };
    let picture = Picture { found, stage: *stage, view: &view, theme: &gui.theme };
    let hovered = response.hover_pos().and_then(|at| {
        let away = |&star: &usize| picture.point(star).distance(at);
        let stops = found.shown(stage.show).into_iter().flat_map(|route| &route.stops);
        let stop = stops.map(|stop| stop.star).min_by(|a, b| away(a).total_cmp(&away(b)));
        let any =
            found.survey.index(stage.angle).nearest(view.to_map(at)).map(|star| star as usize);
        stop.into_iter().chain(any).find(|star| away(star) <= POINTER_REACH)
    });
    if let Some(star) = hovered.filter(|_| !response.dragged()) {
        gui.map_painter().circle_stroke(picture.point(star), 7.0, Stroke::new(1.5, gui.theme.text));
        tag(&gui, picture.point(star), found.stars()[star].name.to_string(), gui.theme.text);
    }
    if response.secondary_clicked() {
        *clicked = hovered.map(|star| found.stars()[star].clone());
    }
    let (Some(star), Some(source)) = (&*clicked, &catalogue.source) else { return };
    let name = &star.name.to_string();
    egui::Popup::context_menu(response).show(|ui| {
        ui.label(egui::RichText::new(name).font(heading_font(14.0)));
        if gui.button(ui, icon::CLIPBOARD_TEXT, "crossing-copy").clicked() {
            ui.ctx().copy_text(name.clone());
        }
        for (end, (icon, key)) in
            [(icon::MAP_PIN, "crossing-start-here"), (icon::FLAG, "crossing-end-here")]
                .into_iter()
                .enumerate()
        {
            if gui.button(ui, icon, key).clicked() {
                form.ends[end].clone_from(name);
                voyage.plan(source, &form);
            }
        }
        for (mark, key) in [
            (Mark::Scoopable, "crossing-gives-fuel"),
            (Mark::Dry, "crossing-gives-none"),
            (Mark::Avoid, "crossing-avoid"),
        ] {
            if gui.button(ui, mark.icon(), key).clicked() {
                form.mark(mark, star);
                voyage.plan(source, &form);
            }
        }
    });
}

fn fly(
    gui: Res<Gui>,
    view: Res<MapView>,
    voyage: Res<Voyage>,
    stage: Res<Stage>,
    portrait: Res<Portrait>,
    mut pose: ResMut<Pose>,
) {
    let Some(found) = &voyage.found else {
        *pose = Pose { activity: Activity::Researching, ..default() };
        let hooves = gui.free().center() + vec2(0.0, 10.0);
        return portrait.paint(&gui.map_painter(), hooves, 170.0, false, Color32::WHITE);
    };
    let picture = Picture { found, stage: *stage, view: &view, theme: &gui.theme };
    let route = found.shown(stage.show).filter(|_| stage.show != Show::Probes);
    let stops = route.map_or(&[][..], |route| &route.stops);
    let (hooves, activity) = match stops.get(stage.beat as usize..).unwrap_or_default() {
        [from, to, ..] => {
            let (start, end) = (picture.point(from.star), picture.point(to.star));
            pose.faces_left = end.x < start.x;
            let activity = match to.kind {
                _ if !stage.playing => Activity::Standing,
                crate::crossing::Kind::Plain => Activity::Trotting,
                _ => Activity::Warping,
            };
            let arcs = Looks::of(to.kind, &gui.theme).arcs;
            (point_along(start, end, arcs, stage.beat.fract()), activity)
        }
        [last] => (picture.point(last.star), Activity::Eating),
        [] => (picture.point(found.survey.corridor.ends[0]), Activity::Researching),
    };
    *pose = Pose { activity, faces_left: pose.faces_left && route.is_some(), ..default() };
    portrait.paint(
        &gui.map_painter(),
        hooves - vec2(0.0, 4.0),
        72.0,
        pose.faces_left,
        Color32::WHITE,
    );
}
