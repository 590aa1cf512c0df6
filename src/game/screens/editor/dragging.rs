//! What a drag does on the editor's map: it moves stars, draws a link, or selects with a box.

use bevy::math::DVec2;
use bevy_egui::egui::{PointerButton, Pos2, Rect, Response};

use super::desk::{Grab, Tool};
use super::tools::{Hand, snapped};
use crate::game::gui::Target;
use crate::game::scene::target_at;
use crate::map::Star;
use crate::map::editor::Edit;

/// On a larger map dragged stars move only when they are let go.
const MOST_STARS_DRAGGED_LIVE: usize = 3000;

impl Hand<'_> {
    pub fn drag(&mut self, response: &Response) {
        if response.drag_started_by(PointerButton::Primary)
            && let Some(origin) = response.ctx.input(|input| input.pointer.press_origin())
        {
            self.take_hold(origin);
        }
        let (shown, map, is_over) = (self.shown, &self.shown.sky.map, !response.dragged());
        let moves_live = map.stars.len() <= MOST_STARS_DRAGGED_LIVE;
        let (grab, corner) = (self.desk.grab.clone(), self.desk.corner);
        if is_over {
            (self.desk.grab, self.desk.corner) = (None, None);
        }
        let Some(point) = response.interact_pointer_pos() else { return };
        match (grab, corner) {
            (Some(grab), _) if grab.draws_link && is_over && shown.view.free().contains(point) => {
                self.link_to(target_at(shown, point).and_then(Target::star), point);
            }
            (Some(grab), _) if !grab.draws_link && is_over != moves_live => {
                let to = DVec2::from(snapped(&shown.view, point + grab.offset));
                let from = map.by_id(&grab.star).map_or(to, |star| map[star].position.into());
                self.move_selected(to - from);
            }
            (_, Some(corner)) if is_over => {
                let frame = Rect::from_two_pos(corner, point);
                let within = |star: &&Star| frame.contains(shown.view.to_screen(star.position));
                let ids = map.stars.iter().filter(within).map(|star| star.id.clone());
                self.desk.select_stars(ids.collect());
                self.desk.tool = Tool::Select;
            }
            _ => {}
        }
    }

    fn take_hold(&mut self, origin: Pos2) {
        let map = &self.shown.sky.map;
        match (self.desk.tool, target_at(self.shown, origin).and_then(Target::star)) {
            (Tool::Jumps, _) => {}
            (Tool::Box, _) => self.desk.corner = Some(origin),
            (_, None) => self.desk.corner = self.shift().then_some(origin),
            (tool, Some(star)) => {
                let draws_link = tool == Tool::Link || self.shift();
                let offset = self.shown.view.to_screen(map[star].position) - origin;
                self.desk.grab = Some(Grab { star: self.id(star), draws_link, offset });
                if draws_link || self.desk.stars(map).all(|selected| selected != star) {
                    self.desk.select(map, Target::Star(star));
                }
            }
        }
    }

    pub fn move_selected(&mut self, by: DVec2) {
        let map = &self.shown.sky.map;
        let stars = self.desk.stars(map).map(|star| &map[star]).filter(|_| by != DVec2::ZERO);
        let moves =
            stars.map(|it| Edit::MoveStar(it.id.clone(), (DVec2::from(it.position) + by).into()));
        self.form.edits.extend(moves);
    }
}
