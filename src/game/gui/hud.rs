//! What floats over the map in play: a row at the top, a row at the bottom, a caption and drawers.
//!
//! The rows have heights that depend only on the window, so the map never has to move for them.

use bevy_egui::egui::{self, Align, Align2, Color32, Frame, Id, Rect, RichText, Ui, vec2};

use super::context::Gui;
use super::style::FINGER;

const GAP: f32 = 8.0;
/// The room at each end of the bottom row that a caption in the middle leaves to its buttons.
const ROW_ENDS: f32 = 300.0;
const LOW_ROW_ENDS: [f32; 2] = [150.0, 228.0];
/// Three lines on a phone.
const CAPTION_HEIGHT: f32 = 62.0;

impl Gui {
    /// The part of the map that the rows leave clear.
    pub(crate) fn clear(&self) -> Rect {
        let layout = self.layout();
        let [top, bottom] = layout.rows;
        Rect { min: layout.free.min + vec2(0.0, top), max: layout.free.max - vec2(0.0, bottom) }
    }

    /// Whether each row needs a second line, for the score and for the caption.
    pub(crate) fn is_cramped(&self) -> bool {
        self.free().width() < 1000.0 && !self.has_low_rows()
    }

    /// Whether the window is a phone on its side, which has no height to spare for second lines.
    pub(crate) fn has_low_rows(&self) -> bool {
        self.is_low() && (780.0..1000.0).contains(&self.free().width())
    }

    /// Whether the rows hold only what a phone has room for.
    pub(crate) fn has_short_rows(&self) -> bool {
        self.free().width() < 600.0 || self.has_low_rows()
    }

    /// The parts of the rows, which words on the map keep out from under.
    pub(crate) fn covered(&self) -> Vec<Rect> {
        self.layout().covered.clone()
    }

    /// Keeps words on the map out from under something else.
    pub(crate) fn cover(&self, rect: Rect) {
        self.layout().covered.push(rect);
    }

    /// Whether a press at a point is the map's, and not that of anything in front of it.
    pub(crate) fn is_on_map(&self, point: egui::Pos2) -> bool {
        let is_bare =
            self.ctx.layer_id_at(point).is_none_or(|it| it.order == egui::Order::Background);
        let menu_is_open = self.layout().menu_is_open;
        is_bare && !menu_is_open && self.free().contains(point) && !self.is_under_dialog()
    }

    /// The side of a button in a row.
    pub(crate) fn row_button(&self) -> f32 {
        if self.is_for_fingers() { FINGER } else { 38.0 }
    }

    /// The height of the bottom row, whose main button is never small.
    pub(crate) fn row_height(&self) -> f32 {
        self.row_button().max(40.0)
    }

    /// A part of a row: `size` large, and `inward` from the map's corner.
    pub(crate) fn in_row(
        &self,
        id: &str,
        corner: Align2,
        inward: egui::Vec2,
        size: egui::Vec2,
        content: impl FnOnce(&mut Ui),
    ) {
        let at = corner.pos_in_rect(&self.free().shrink(GAP)) - corner.to_sign() * inward;
        let rect = corner.anchor_size(at, size);
        let layout = match corner.x() {
            Align::Max => egui::Layout::right_to_left(Align::Center),
            _ => egui::Layout::left_to_right(Align::Center),
        };
        let area = egui::Area::new(Id::new(id)).fixed_pos(rect.min).constrain(false);
        area.default_size(size).fade_in(false).show(&self.ctx, |ui| {
            ui.set_min_size(size);
            ui.spacing_mut().interact_size = egui::Vec2::splat(self.row_button());
            ui.spacing_mut().button_padding.x = 4.0;
            ui.scope_builder(egui::UiBuilder::new().max_rect(rect).layout(layout), content);
        });
        self.layout().covered.push(rect);
        self.reserve(corner.y(), GAP + inward.y + size.y);
    }

    /// The see-through ground of a part of a row.
    pub(crate) fn plate(&self, ui: &Ui) {
        let (fill, edge) = (self.theme.panel.gamma_multiply(0.96), (1.0, self.theme.outline));
        ui.painter().rect(ui.max_rect(), 12.0, fill, edge, egui::StrokeKind::Inside);
    }

    /// Keeps the caption's room, whether or not this frame has one.
    pub(crate) fn reserve_caption(&self) {
        let room = self.caption_room();
        self.layout().covered.push(room);
        let under_it = self.free().bottom() - room.top();
        self.reserve(
            Align::Max,
            if self.is_cramped() { under_it } else { GAP + self.row_height() },
        );
    }

    /// Between the bottom row's buttons, or over them where the window is narrow.
    pub(crate) fn caption_room(&self) -> Rect {
        let room = self.free().shrink(GAP);
        let (room, height) = match self.is_cramped() {
            true => (room.with_max_y(room.bottom() - self.row_button() - GAP), CAPTION_HEIGHT),
            false if self.has_low_rows() => {
                let [left, right] = LOW_ROW_ENDS;
                (room.with_min_x(room.left() + left).with_max_x(room.right() - right), 46.0)
            }
            false => (room.shrink2(vec2(ROW_ENDS, 0.0)), 46.0),
        };
        room.with_min_y(room.bottom() - height)
    }

    /// Buttons in the caption's place, unless an earlier system has had its say.
    pub(crate) fn caption_row(&self, id: &str, width: f32, content: impl FnOnce(&mut Ui)) {
        if std::mem::replace(&mut self.layout().has_caption, true) {
            return;
        }
        let room = self.caption_room();
        let size = vec2(width.min(room.width()), FINGER);
        let rect = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), size);
        let area = egui::Area::new(Id::new(id)).fixed_pos(rect.min).constrain(false);
        area.default_size(size).fade_in(false).show(&self.ctx, |ui| {
            let layout = egui::Layout::left_to_right(Align::Center);
            ui.scope_builder(egui::UiBuilder::new().max_rect(rect).layout(layout), content);
        });
    }

    /// The one line that speaks to the player, unless an earlier system has had its say.
    pub(crate) fn caption_line(&self, icon: &str, color: Color32, words: &str) {
        if std::mem::replace(&mut self.layout().has_caption, true) {
            return;
        }
        let room = self.caption_room();
        let painter =
            self.ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "caption".into()));
        let font = egui::FontId::proportional(if self.is_narrow() { 14.0 } else { 15.0 });
        let words = painter.layout(words.into(), font, self.theme.text, room.width() - 52.0);
        let size = vec2(words.size().x + 52.0, (words.size().y + 8.0).max(38.0));
        let rect = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), size);
        painter.rect(rect, 12.0, self.theme.panel, (1.0, color), egui::StrokeKind::Inside);
        let middle = rect.left_center() + vec2(21.0, 0.0);
        painter.text(middle, Align2::CENTER_CENTER, icon, egui::FontId::proportional(19.0), color);
        painter.galley(middle + vec2(18.0, -words.size().y / 2.0), words, color);
    }

    /// A card over one side of the map, as tall as the rows allow or as its content needs.
    /// Says whether the player has closed it.
    pub(crate) fn drawer(
        &self,
        title: &'static str,
        side: Align2,
        content: impl FnOnce(&mut Ui),
    ) -> bool {
        let room = self.clear().shrink(GAP);
        let width = if room.width() < 560.0 { room.width() } else { 288.0 };
        let rect = side.align_size_within_rect(vec2(width, room.height()), room);
        let mut closed = false;
        let area = egui::Area::new(Id::new(title)).fixed_pos(rect.min).constrain(false);
        area.default_size(rect.size()).show(&self.ctx, |ui| {
            Frame::window(ui.style()).inner_margin(11).show(ui, |ui| {
                ui.set_width(rect.width() - 24.0);
                ui.set_max_height(rect.height() - 24.0);
                let close = |ui: &mut Ui| ui.button(RichText::new("×").size(16.0)).clicked();
                closed = egui::Sides::new().show(ui, |ui| self.section(ui, title), close).1;
                content(ui);
            });
        });
        closed
    }

    fn reserve(&self, edge: Align, height: f32) {
        let row = &mut self.layout().rows[usize::from(edge == Align::Max)];
        *row = row.max(height);
    }
}
