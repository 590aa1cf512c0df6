//! What the pointer or the keyboard's cursor is on.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Pos2};

use super::labels::Chips;
use super::sets::{SceneSet, shows_map};
use super::stars::InView;
use super::view::{MapPointer, MapView, Steering};
use crate::game::gui::{Action, Gui, Picked, Posing, Target, UiSet};
use crate::game::state::{Editing, GameSet, MapOpened, Now, Screen, Sky};
use crate::map::{StarId, StarIx};

/// How far from a star's edge or a link's line, in points, the pointer still counts as on it.
const STAR_REACH: f32 = 12.0;
const LINK_REACH: f64 = 7.0;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Picking;

pub(super) fn plugin(app: &mut App) {
    let pick =
        (hover, move_editors_cursor.run_if(in_state(Screen::Editor))).chain().in_set(Picking);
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
    chips: Res<Chips>,
    screen: Res<State<Screen>>,
    posing: Option<Res<Posing>>,
) {
    let cursor =
        picked.cursor.filter(|_| gui.ctx.input(|input| input.pointer.delta() == egui::Vec2::ZERO));
    let point =
        pointer.response.as_ref().and_then(|it| it.hover_pos().or(it.interact_pointer_pos()));
    let on_chip = |point| chips.nearest(point).filter(|&(_, off)| off == 0.0)?.0.star();
    let on_chip = point.filter(|_| *screen.get() == Screen::Play).and_then(on_chip);
    let under_pointer = on_chip.map(Target::Star).or_else(|| target_at(&shown, point?));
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

fn move_editors_cursor(gui: Res<Gui>, shown: InView, now: Res<Now>, mut picked: ResMut<Picked>) {
    for (action, _) in gui.all_asked() {
        move_cursor(&shown, &mut picked, now.at, action);
    }
}

/// Moves to the next star in a direction, or through the links of the star, if the action asks
/// for that. With nothing selected it begins at `home`.
pub(crate) fn move_cursor(shown: &InView, picked: &mut Picked, home: StarIx, action: Action) {
    let from = picked.cursor.and_then(Target::star).or(picked.inspected).unwrap_or(home);
    let neighbours = shown.sky.map.neighbours(from);
    let way = match action {
        Action::Left => egui::Vec2::LEFT,
        Action::Right => egui::Vec2::RIGHT,
        Action::Up => egui::Vec2::UP,
        Action::Down => egui::Vec2::DOWN,
        Action::NextLink if !neighbours.is_empty() => {
            let last =
                neighbours.iter().position(|next| picked.cursor == Some(Target::Link(next.link)));
            let next = neighbours[last.map_or(0, |last| (last + 1) % neighbours.len())];
            (picked.cursor, picked.inspected) = (Some(Target::Link(next.link)), Some(from));
            return;
        }
        _ => return,
    };
    let candidates = shown.stars().iter().copied().chain(neighbours.iter().map(|next| next.star));
    let costs = candidates.filter_map(|star| {
        let offset = shown.point(star) - shown.point(from);
        let (ahead, aside) = (offset.dot(way), offset.dot(way.rot90()).abs());
        (ahead > 0.0).then_some((offset.length() + aside, star))
    });
    let star = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(from, |(_, star)| star);
    (picked.cursor, picked.inspected) = (Some(Target::Star(star)), Some(star));
}
