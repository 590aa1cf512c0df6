//! What the pointer or the keyboard's cursor is on, and what choosing it does.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Pos2};

use super::sets::{SceneSet, shows_map};
use super::stars::InView;
use super::view::{MapPointer, MapView, Steering};
use crate::game::gui::{Action, Gui, Picked, Posing, Target, UiSet};
use crate::game::state::{
    Decision, Editing, GameSet, Journey, MapOpened, Now, Order, Screen, Sky, Trip,
};
use crate::map::{StarId, StarIx};
use crate::rules::Step;

/// How far from a star's edge or a link's line, in points, the pointer still counts as on it.
const STAR_REACH: f32 = 12.0;
const LINK_REACH: f64 = 7.0;

pub(super) fn plugin(app: &mut App) {
    let pick = (hover, move_cursor, choose.run_if(in_state(Screen::Play))).chain();
    app.add_systems(
        Update,
        follow_new_map.run_if(resource_exists::<Sky>).after(Editing).before(GameSet::Input),
    )
    .add_systems(Update, reveal_cursor.before(SceneSet::View).in_set(GameSet::Presentation))
    .add_systems(
        EguiPrimaryContextPass,
        pick.run_if(shows_map).in_set(UiSet::Pointer).after(Steering),
    );
}

fn follow_new_map(
    mut opened: MessageReader<MapOpened>,
    mut picked: ResMut<Picked>,
    sky: Res<Sky>,
    mut inspected: Local<Option<StarId>>,
) {
    if let Some(opened) = opened.read().last() {
        let kept = inspected.as_ref().filter(|_| opened.reloaded).and_then(|id| sky.map.by_id(id));
        *picked = Picked { inspected: kept, ..default() };
    }
    *inspected = picked.inspected.map(|star| sky.map[star].id.clone());
}

fn reveal_cursor(
    picked: Res<Picked>,
    sky: Res<Sky>,
    mut view: ResMut<MapView>,
    mut last: Local<Option<Target>>,
) {
    if std::mem::replace(&mut *last, picked.cursor) != picked.cursor
        && let Some(Target::Star(star)) = picked.cursor
    {
        view.reveal(sky.map[star].position);
    }
}

fn hover(
    gui: Res<Gui>,
    pointer: Res<MapPointer>,
    shown: InView,
    mut picked: ResMut<Picked>,
    posing: Option<Res<Posing>>,
) {
    let cursor =
        picked.cursor.filter(|_| gui.ctx.input(|input| input.pointer.delta() == egui::Vec2::ZERO));
    let point = pointer.response.as_ref().and_then(egui::Response::hover_pos);
    let under_pointer = point.and_then(|point| target_at(&shown, point));
    if under_pointer.is_some() {
        gui.ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    let hovered = cursor.or(under_pointer).filter(|_| posing.is_none() && !gui.is_under_dialog());
    picked.set_if_neq(Picked { hovered, cursor, ..picked.clone() });
}

pub(crate) fn target_at(shown: &InView, point: Pos2) -> Option<Target> {
    let position = shown.view.to_map(point);
    let reach = |star| shown.radius(star) + STAR_REACH * shown.roominess().max(0.4);
    let nearest = shown.index.stars.nearest(position).map(StarIx);
    let star = nearest.filter(|&star| shown.point(star).distance(point) <= reach(star));
    // A link that is too crowded to draw cannot be picked either.
    let link = || {
        shown
            .index
            .link_near(position, LINK_REACH / shown.view.scale())
            .filter(|_| shown.links().len() > 0)
    };
    star.map(Target::Star).or_else(|| link().map(Target::Link))
}

/// Moves to the next star in a direction, or through the links of the star.
fn move_cursor(gui: Res<Gui>, shown: InView, now: Res<Now>, mut picked: ResMut<Picked>) {
    let arrows = [
        (Action::Left, egui::Vec2::LEFT),
        (Action::Right, egui::Vec2::RIGHT),
        (Action::Up, egui::Vec2::UP),
        (Action::Down, egui::Vec2::DOWN),
    ];
    let from = picked.cursor.and_then(Target::star).or(picked.inspected).unwrap_or(now.ahead().at);
    let neighbours = shown.sky.map.neighbours(from);
    if let Some((_, way)) = arrows.into_iter().find(|&(key, _)| gui.asked(key)) {
        let candidates =
            shown.stars().iter().copied().chain(neighbours.iter().map(|next| next.star));
        let costs = candidates.filter_map(|star| {
            let offset = shown.point(star) - shown.point(from);
            let (ahead, aside) = (offset.dot(way), offset.dot(way.rot90()).abs());
            (ahead > 0.0).then_some((offset.length() + aside, star))
        });
        let star = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(from, |(_, star)| star);
        (picked.cursor, picked.inspected) = (Some(Target::Star(star)), Some(star));
    } else if gui.asked(Action::NextLink) && !neighbours.is_empty() {
        let last =
            neighbours.iter().position(|next| picked.cursor == Some(Target::Link(next.link)));
        let next = neighbours[last.map_or(0, |last| (last + 1) % neighbours.len())];
        (picked.cursor, picked.inspected) = (Some(Target::Link(next.link)), Some(from));
    }
}

fn choose(
    gui: Res<Gui>,
    pointer: Res<MapPointer>,
    shown: InView,
    mut picked: ResMut<Picked>,
    now: Res<Now>,
    trip: Res<Trip>,
    decision: Res<Decision>,
    journey: Res<Journey>,
    mut orders: MessageWriter<Order>,
) {
    let (Some(response), Some(target)) = (&pointer.response, picked.hovered) else { return };
    if let Target::Star(star) = target
        && (response.secondary_clicked() || gui.asked(Action::StarMenu))
    {
        picked.inspected = Some(star);
        picked.menu = shown.sky.map.mission.is_none().then(|| (star, shown.point(star)));
    }
    let by_key = picked.cursor.is_some() && gui.asked(Action::Choose);
    if !(response.clicked_by(egui::PointerButton::Primary) || by_key) || journey.ended {
        return;
    }
    let star = match target {
        Target::Link(link) => {
            orders.write(Order::SetBlocked(link, !now.blocked.contains(&link)));
            return;
        }
        Target::Star(star) => *picked.inspected.insert(star),
    };
    let (map, here) = (&shown.sky.map, now.ahead().at);
    let order = match *decision {
        Decision::Jump { target, .. } if target == Some(star) => Some(Order::Accept),
        Decision::Jump { .. } => Some(Order::AimJump(star)),
        _ if trip.by_hand => map.link_between(here, star).map(|_| Order::Take(Step::Hop(star))),
        _ if gui.ctx.input(|input| input.modifiers.shift) => Some(Order::Plan(trip.through(star))),
        _ => Some(Order::Plan(trip.to(Some(star).filter(|&star| star != here)))),
    };
    orders.write_batch(order);
}
