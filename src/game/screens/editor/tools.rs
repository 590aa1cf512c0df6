//! What the pointer and the keys do on the editor's map.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Pos2};

use super::desk::{Desk, Selection, Tool, editing};
use super::form::Form;
use crate::game::gui::{Action, FileDialog, Gui, Picked, Target, UiSet};
use crate::game::scene::{InView, MapPointer, MapView, target_at};
use crate::game::simulation::{EditorOrder, Workbench};
use crate::game::state::Screen;
use crate::map::editor::{Edit, Editor, StarValue};
use crate::map::{StarId, StarIx};

/// How far from the selected star, in points, the keyboard puts a new one.
const NEW_STAR_GAP: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    let tools = (follow_cursor, use_tools).chain().after(UiSet::Pointer).before(UiSet::Labels);
    app.add_systems(
        EguiPrimaryContextPass,
        tools.run_if(editing).run_if(|files: Res<FileDialog>| !files.is_open()),
    )
    .add_systems(OnExit(Screen::Editor), |mut pointer: ResMut<MapPointer>| {
        pointer.holds_view = false
    });
}

/// The arrows, the search and the list of problems all select by moving the game's cursor.
fn follow_cursor(
    shown: InView,
    mut picked: ResMut<Picked>,
    mut desk: ResMut<Desk>,
    mut last: Local<(Option<Target>, Option<StarId>)>,
) {
    let map = &shown.sky.map;
    let id = |star: StarIx| map[star].id.clone();
    let moved = picked.cursor.filter(|&cursor| Some(cursor) != last.0);
    let inspected = picked.inspected.filter(|&star| Some(id(star)) != last.1);
    if let Some(target) = moved.or(inspected.map(Target::Star))
        && matches!(desk.tool, Tool::Select | Tool::Star)
    {
        desk.select(map, target);
    }
    let selected = desk.selected(map).and_then(Target::star);
    if picked.cursor.is_none() && selected.is_some() && picked.inspected != selected {
        picked.inspected = selected;
    }
    *last = (picked.cursor, picked.inspected.map(id));
}

pub(super) struct Hand<'a> {
    pub shown: &'a InView<'a>,
    editor: &'a Editor,
    pub desk: Desk,
    pub form: Form<'a>,
}

fn use_tools(
    gui: Res<Gui>,
    shown: InView,
    bench: Res<Workbench>,
    picked: Res<Picked>,
    mut desk: ResMut<Desk>,
    mut pointer: ResMut<MapPointer>,
    mut orders: MessageWriter<EditorOrder>,
    mut had_focus: Local<bool>,
) {
    let (Some(editor), Some(response)) = (bench.editor(), pointer.response.clone()) else { return };
    let mut hand = Hand { shown: &shown, editor, desk: desk.clone(), form: Form::new(&gui) };
    if hand.desk.tool == Tool::Jumps
        && hand.selected().is_none_or(|it| !shown.sky.map[it].hypergiant)
    {
        hand.desk.tool = Tool::Select;
    }
    hand.drag(&response);
    if let Some(point) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        hand.click(target_at(&shown, point), Some(point), response.double_clicked());
    }
    // The Enter or Esc that leaves a field is that field's alone.
    let has_focus =
        gui.ctx.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some());
    let just_left = std::mem::replace(&mut *had_focus, has_focus) && !has_focus;
    if gui.asked(Action::Choose) && !just_left {
        match (hand.desk.tool, picked.cursor) {
            (Tool::Link | Tool::Jumps, Some(cursor)) => hand.click(Some(cursor), None, false),
            _ => hand.desk.focus_form = true,
        }
    }
    if gui.asked(Action::Cancel) && !just_left || response.secondary_clicked() {
        hand.let_go();
    }
    hand.keys();
    let over_star = !response.dragged() && matches!(picked.hovered, Some(Target::Star(_)));
    let would_box = !response.dragged() && (hand.shift() || hand.desk.tool == Tool::Box);
    let is_held = hand.desk.grab.is_some() || hand.desk.corner.is_some();
    pointer.holds_view = is_held || over_star || would_box;
    desk.set_if_neq(hand.desk);
    orders.write_batch(hand.form.order());
}

impl Hand<'_> {
    fn selected(&self) -> Option<StarIx> {
        self.desk.selected(&self.shown.sky.map)?.star()
    }

    pub fn id(&self, star: StarIx) -> StarId {
        self.shown.sky.map[star].id.clone()
    }

    pub fn shift(&self) -> bool {
        self.form.gui.ctx.input(|input| input.modifiers.shift)
    }

    fn click(&mut self, target: Option<Target>, point: Option<Pos2>, twice: bool) {
        let (map, star) = (&self.shown.sky.map, target.and_then(Target::star));
        let extends = self.shift() || self.desk.tool == Tool::Box;
        match (self.desk.tool, target, point) {
            (Tool::Jumps, ..) => self.toggle_jump(star),
            (Tool::Link, ..) => self.link_to(star, point.unwrap_or_default()),
            _ if extends => star.into_iter().for_each(|star| self.toggle_selected(star)),
            (Tool::Star, None | Some(Target::Link(_)), Some(point)) => self.add_star(point, None),
            (_, None, Some(point)) if twice => self.add_star(point, None),
            (_, Some(target), _) => self.desk.select(map, target),
            (_, None, _) => self.desk.selection = None,
        }
    }

    fn toggle_selected(&mut self, star: StarIx) {
        let mut stars: Vec<_> = self.desk.stars(&self.shown.sky.map).collect();
        if stars.extract_if(.., |it| *it == star).count() == 0 {
            stars.push(star);
        }
        self.desk.select_stars(stars.into_iter().map(|star| self.id(star)).collect());
    }

    /// Links the selected star to another, or to a new one at `point`, and goes on from there.
    pub fn link_to(&mut self, star: Option<StarIx>, point: Pos2) {
        let from = self.selected();
        let Some(star) = star else { return self.add_star(point, from) };
        if let Some(from) = from.filter(|&from| from != star) {
            self.form.edits.push(Edit::AddLink([self.id(from), self.id(star)]));
        }
        self.desk.select(&self.shown.sky.map, Target::Star(star));
    }

    fn add_star(&mut self, point: Pos2, linked_to: Option<StarIx>) {
        let (id, position) = (self.editor.unused_id(), snapped(&self.shown.view, point));
        let constellation = self.desk.constellation.min(self.editor.map().constellations.len() - 1);
        self.form.edits.push(Edit::AddStar { id: id.clone(), constellation, position });
        let link = linked_to.map(|from| Edit::AddLink([self.id(from), id.clone()]));
        self.form.edits.extend(link);
        (self.desk.selection, self.desk.shows_selection) = (Some(Selection::Star(id)), true);
    }

    fn toggle_jump(&mut self, target: Option<StarIx>) {
        let Some((giant, target)) = self.selected().zip(target).filter(|(a, b)| a != b) else {
            return;
        };
        let mut targets = self.shown.sky.map[giant].jumps_to.clone().unwrap_or_default().into_vec();
        if targets.extract_if(.., |star| *star == target).count() == 0 {
            targets.push(target);
        }
        let ids = targets.into_iter().map(|star| self.id(star)).collect();
        self.form.edits.push(Edit::SetStar(self.id(giant), StarValue::JumpsTo(Some(ids))));
    }

    fn let_go(&mut self) {
        match self.desk.tool {
            Tool::Link if self.desk.selection.is_some() => self.desk.selection = None,
            Tool::Select if matches!(self.desk.selection, Some(Selection::Stars(_))) => {
                self.desk.selection = None
            }
            _ => self.desk.tool = Tool::Select,
        }
    }

    fn keys(&mut self) {
        let (gui, view) = (self.form.gui, &self.shown.view);
        if gui.asked(Action::Delete) {
            self.form.edits.extend(self.desk.deletion(&self.shown.sky.map));
        }
        if gui.asked(Action::AddStar) {
            self.add_star(self.free_spot(), self.selected());
        }
        let arrows = [
            (Action::NudgeLeft, DVec2::NEG_X),
            (Action::NudgeRight, DVec2::X),
            (Action::NudgeUp, DVec2::Y),
            (Action::NudgeDown, DVec2::NEG_Y),
        ];
        if let Some((chord, way)) =
            arrows.into_iter().find_map(|(action, way)| Some((gui.asked_with(action)?, way)))
        {
            let step = view.round_length(if chord.shift { 1.0 } else { 10.0 });
            self.move_selected(way * step);
        }
    }

    /// The place in view around the selected star that is farthest from every other.
    fn free_spot(&self) -> Pos2 {
        let (shown, room) = (self.shown, self.shown.view.free().shrink(30.0));
        let center = self.selected().map_or(room.center(), |star| shown.point(star));
        let turns = (0..12).map(|turn| turn as f32 * std::f32::consts::TAU / -12.0);
        let spots =
            turns.rev().map(|angle| room.clamp(center + egui::Vec2::angled(angle) * NEW_STAR_GAP));
        let space = |spot: &Pos2| {
            let gaps = shown.stars().iter().map(|&star| shown.point(star).distance(*spot));
            gaps.fold(NEW_STAR_GAP - 1.0, f32::min) as u32
        };
        spots.max_by_key(space).unwrap_or(center)
    }
}

/// A point on the map, in numbers no finer than the pointer can mean.
pub(super) fn snapped(view: &MapView, point: Pos2) -> [f64; 2] {
    let step = view.round_length(1.0);
    ((view.to_map(point) / step).round() * step * 1000.0).round().to_array().map(|it| it / 1000.0)
}
