//! The buttons, cards and dialogs that panels are made of. Each takes the Fluent key of its words.

use bevy_egui::egui::{self, Button, Color32, Frame, Id, Response, RichText, Ui, vec2};

use super::context::Gui;
use super::icon;
use super::style::heading_font;
use crate::link::{BadLink, Link};
use crate::text::Phrase;

impl Gui {
    /// A button with a glyph, which may be empty, and the words of a Fluent key.
    pub fn button(&self, ui: &mut Ui, icon: &str, key: &'static str) -> Response {
        self.note_button(key, ui.button(self.caption(icon, key)))
    }

    /// A button as wide as its panel.
    pub fn wide_button(&self, ui: &mut Ui, icon: &str, key: &'static str) -> Response {
        let button = Button::new((egui::Atom::grow(), self.caption(icon, key), egui::Atom::grow()));
        self.note_button(key, ui.add(button.min_size(vec2(ui.available_width(), 30.0))))
    }

    /// The one obvious button. It is at least `width` wide.
    pub fn main_button(&self, ui: &mut Ui, icon: &str, key: &'static str, width: f32) -> Response {
        let (fill, ink) = match ui.is_enabled() {
            true => (self.theme.accent, self.theme.on_accent),
            false => (self.theme.surface, self.theme.text_dim),
        };
        let tall = width > 0.0;
        let words = RichText::new(self.caption(icon, key))
            .font(heading_font(if tall { 19.0 } else { 15.0 }))
            .color(ink);
        let button = Button::new((egui::Atom::grow(), words, egui::Atom::grow())).fill(fill);
        self.note_button(key, ui.add(button.min_size(vec2(width, if tall { 40.0 } else { 0.0 }))))
    }

    /// A button that shows only its icon, and its words as a tooltip.
    pub fn icon_button(&self, ui: &mut Ui, icon: &str, key: &'static str, on: bool) -> Response {
        let button = Button::new(RichText::new(icon).size(16.0))
            .selected(on)
            .min_size(ui.spacing().interact_size.max(vec2(34.0, 30.0)));
        let response = ui.add(button).on_hover_ui(|ui| _ = ui.label(self.say(key)));
        self.note_button(key, response)
    }

    /// One of several choices, lit if it is the present one.
    pub fn choice(
        &self,
        ui: &mut Ui,
        key: &str,
        words: String,
        chosen: bool,
        width: f32,
    ) -> Response {
        self.note_button(
            key,
            ui.add(Button::new(words).selected(chosen).min_size(vec2(width, 27.0))),
        )
    }

    /// Gives a button the keyboard, unless something else in front has it, so that Enter works.
    pub fn focus_first(&self, button: Response) -> Response {
        let (focused, in_front) = self
            .ctx
            .memory(|memory| (memory.focused(), memory.allows_interaction(button.layer_id)));
        let focus_is_behind = |id| {
            self.ctx.read_response(id).is_none_or(|other| {
                !self.ctx.memory(|memory| memory.allows_interaction(other.layer_id))
            })
        };
        if in_front && focused.is_none_or(focus_is_behind) {
            button.request_focus();
        }
        button
    }

    /// Lets Page Up and Page Down move the scroll area that this is called in.
    pub fn page_keys(&self, ui: &Ui) {
        let pages = ui.input(|input| {
            f32::from(input.key_pressed(egui::Key::PageUp))
                - f32::from(input.key_pressed(egui::Key::PageDown))
        });
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, 0.8 * pages * ui.clip_rect().height()));
        }
    }

    /// The small heading of a part of a panel.
    pub fn section(&self, ui: &mut Ui, phrase: impl Into<Phrase>) {
        let words = RichText::new(self.say(phrase).to_uppercase()).font(heading_font(12.0));
        ui.label(words.color(self.theme.text_dim).extra_letter_spacing(0.8));
    }

    /// Small, quiet words.
    pub fn note(&self, ui: &mut Ui, phrase: impl Into<Phrase>) -> Response {
        ui.add(
            egui::Label::new(RichText::new(self.say(phrase)).size(12.5).color(self.theme.text_dim))
                .wrap(),
        )
    }

    /// Words in a colour, after an icon that says the same to those who cannot see it.
    pub fn verdict(
        &self,
        ui: &mut Ui,
        icon: &str,
        color: Color32,
        phrase: impl Into<Phrase>,
    ) -> Response {
        ui.add(
            egui::Label::new(RichText::new(format!("{icon} {}", self.say(phrase))).color(color))
                .wrap(),
        )
    }

    /// A rounded box as wide as its panel.
    pub fn card<R>(&self, ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
        let frame = Frame::new()
            .fill(self.theme.surface.gamma_multiply(0.55))
            .corner_radius(10)
            .inner_margin(9);
        let fill_width = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            content(ui)
        };
        frame.show(ui, fill_width).inner
    }

    /// The foot of a panel, which keeps its place while the rest scrolls.
    pub(crate) fn footer(&self, ui: &mut Ui, id: &'static str, content: impl FnOnce(&mut Ui)) {
        let panel = egui::Panel::bottom(id).frame(Frame::NONE).show_separator_line(false);
        panel.resizable(false).show(ui, content);
    }

    /// Words with a cross after them. Says whether the cross was clicked.
    pub(crate) fn removable(&self, ui: &mut Ui, words: impl Into<egui::WidgetText>) -> bool {
        let cross =
            if self.is_for_fingers() { Button::new("×") } else { Button::new("×").small() };
        let remove = |ui: &mut Ui| ui.add(cross).on_hover_text(self.say("remove")).clicked();
        egui::Sides::new().shrink_left().truncate().show(ui, |ui| ui.label(words), remove).1
    }

    /// A button in a corner of the map.
    pub(crate) fn in_corner(
        &self,
        corner: egui::Align2,
        button: impl FnOnce(&mut Ui) -> Response,
    ) -> Response {
        let area = egui::Area::new(Id::new(corner)).pivot(corner);
        let shown =
            area.fixed_pos(corner.pos_in_rect(&self.clear().shrink(10.0))).show(&self.ctx, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                button(ui)
            });
        shown.inner
    }

    /// A dialog's heading, with a cross that closes it.
    pub(crate) fn dialog_heading(&self, ui: &mut Ui, icon: &str, key: &'static str) {
        let heading = |ui: &mut Ui| ui.heading(self.caption(icon, key));
        let cross = |ui: &mut Ui| self.icon_button(ui, "×", "close", false).clicked();
        if egui::Sides::new().height(30.0).show(ui, heading, cross).1 {
            ui.close();
        }
    }

    /// The main button of a dialog, which closes it.
    pub(crate) fn closing_button(&self, ui: &mut Ui, key: &'static str) {
        if self.focus_first(self.main_button(ui, "", key, 0.0)).clicked() {
            ui.close();
        }
    }

    /// A dialog over everything else. Says whether Escape, a click outside or `ui.close()` asks to
    /// close it.
    pub fn dialog(&self, id: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
        let modal = egui::Modal::new(Id::new(id)).frame(Frame::window(&self.ctx.global_style()));
        let response =
            modal.backdrop_color(self.theme.sky.gamma_multiply(0.6)).show(&self.ctx, |ui| {
                ui.set_width(width.min(self.ctx.viewport_rect().width() - 60.0));
                self.fitted(ui, 52.0, content);
            });
        response.should_close()
    }

    /// A card that floats at an edge of the map. It can be dragged off whatever it hides.
    pub fn floating(
        &self,
        id: &str,
        edge: egui::Align2,
        width: f32,
        content: impl FnOnce(&mut Ui),
    ) {
        let room = self.clear().shrink(10.0);
        let at = edge.pos_in_rect(&room);
        // A card that was dragged aside goes back to its edge when that edge moves.
        let area = egui::Area::new(Id::new(id).with([at.x as i32, at.y as i32]))
            .pivot(edge)
            .default_pos(at);
        area.show(&self.ctx, |ui| {
            Frame::window(ui.style()).inner_margin(12).show(ui, |ui| {
                ui.set_width(width.min(room.width() - 26.0).max(120.0));
                content(ui);
            });
        });
    }

    /// A menu under its button.
    pub(crate) fn menu(&self, button: &Response, content: impl FnOnce(&mut Ui)) {
        egui::Popup::menu(button).show(|ui| self.fitted(ui, 84.0, content));
    }

    /// What scrolls if it is taller than the window less a margin.
    fn fitted(&self, ui: &mut Ui, margin: f32, content: impl FnOnce(&mut Ui)) {
        let room = self.ctx.viewport_rect().height() - margin;
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, content);
    }

    /// A button that copies a link, where links have an address, and is then ticked.
    pub(crate) fn link_button(&self, ui: &mut Ui, key: &'static str, link: &Link) {
        let id = Id::new((key, link.fragment().ok()));
        let is_copied = ui.data(|data| data.get_temp::<()>(id).is_some());
        let icon = if is_copied { icon::CHECK } else { icon::COPY };
        if Link::can_be_shared() && self.button(ui, icon, key).clicked() {
            self.copy_link(link);
            ui.data_mut(|data| _ = data.insert_temp(id, ()));
        }
    }

    /// Copies a link's address, and gives the words that say how that went.
    pub(crate) fn copy_link(&self, link: &Link) -> Phrase {
        match link.address().unwrap_or(Err(BadLink::Unknown)) {
            Ok(address) => {
                self.ctx.copy_text(address);
                "link-copied".into()
            }
            Err(fault) => fault.into(),
        }
    }

    fn caption(&self, icon: &str, key: &'static str) -> String {
        format!("{icon}  {}", self.say(key)).trim_start().to_owned()
    }
}
