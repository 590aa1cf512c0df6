//! The pages of the campaign's screen, and the grid that they share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Response, Ui, vec2};

use super::winnings::{Chosen, Winnings};
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::simulation::Campaigns;
use crate::game::state::{MapSource, OpenMap, Screen};

const GAP: f32 = 12.0;

/// What the campaign's screen shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Missions,
    Atlas,
    /// One picture of the atlas, by its mission's place.
    Plate(usize),
    Ending,
}

/// A run condition: whether the campaign's screen is at a page of this kind.
pub(super) fn at(kind: Page) -> impl Fn(Res<Page>, Res<State<Screen>>, Res<Campaigns>) -> bool {
    move |page, screen, campaigns| {
        *screen.get() == Screen::Campaign
            && !campaigns.all.is_empty()
            && std::mem::discriminant(&*page) == std::mem::discriminant(&kind)
    }
}

/// The open page, and the way to another.
#[derive(SystemParam)]
pub(super) struct Pages<'w, 's> {
    pub open: Res<'w, Page>,
    time: Res<'w, Time>,
    opened_at: Local<'s, f32>,
    commands: Commands<'w, 's>,
}

impl Pages<'_, '_> {
    /// How long this page has been open.
    pub fn seconds(&mut self) -> f32 {
        if self.open.is_changed() {
            *self.opened_at = self.time.elapsed_secs();
        }
        self.time.elapsed_secs() - *self.opened_at
    }

    /// It turns once this frame is drawn, so that one key does not turn two pages.
    pub fn turn_to(&mut self, page: Page) {
        self.commands.insert_resource(page);
    }

    pub fn play(&mut self, source: MapSource) {
        self.commands.write_message(OpenMap::from(source));
    }
}

/// The campaigns to choose from, the tally, and a card for each mission: as many in a row as fit at about `width`.
pub(super) fn grid(
    gui: &Gui,
    id: &str,
    won: &Winnings,
    width: f32,
    pages: &mut Pages,
    mut card: impl FnMut(&mut Ui, &mut Pages, usize, f32),
) {
    let mut root = gui.root(egui::Id::new(id));
    egui::CentralPanel::no_frame().show(&mut root, |ui| {
        let room = ui.available_width() - GAP;
        let columns = (room / (width + GAP)).clamp(2.0, 6.0).floor();
        let width = (room / columns - GAP).min(1.3 * width);
        let in_a_row = columns.min(won.count() as f32);
        let indent = (ui.available_width() - in_a_row * (width + GAP) + GAP) / 2.0;
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            gui.page_keys(ui);
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            ui.add_space(10.0);
            egui::Frame::new().inner_margin(vec2(GAP, 0.0)).show(ui, |ui| {
                heading(gui, ui, won, pages);
            });
            for row in (0..won.count()).collect::<Vec<_>>().chunks(columns as usize) {
                ui.horizontal(|ui| {
                    ui.add_space(indent);
                    row.iter().for_each(|&place| card(ui, pages, place, width));
                });
            }
            ui.add_space(0.0);
        });
    });
}

fn heading(gui: &Gui, ui: &mut Ui, won: &Winnings, pages: &mut Pages) {
    if won.campaigns.all.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            ui.spacing_mut().button_padding = vec2(14.0, 8.0);
            ui.style_mut().override_font_id = Some(heading_font(15.0));
            for (which, it) in won.campaigns.all.iter().enumerate() {
                let title = gui
                    .translated(&(it.key() + "-title"), Some(&it.title))
                    .unwrap_or(it.name.clone());
                if gui.choice(ui, &it.key(), title, which == won.which(), 0.0).clicked() {
                    pages.commands.insert_resource(Chosen(which));
                }
            }
        });
    }
    ui.vertical_centered(|ui| {
        let campaign = won.campaign();
        if let Some(about) = gui.translated(&(campaign.key() + "-about"), campaign.about.as_ref()) {
            ui.add(egui::Label::new(about).wrap());
        }
        gui.verdict(ui, icon::MEDAL, gui.theme.gold, won.tally());
    });
}

/// A blank card to paint on. The `first` has the keyboard until another takes it.
pub(super) fn blank_card(
    gui: &Gui,
    ui: &mut Ui,
    key: &str,
    size: egui::Vec2,
    first: bool,
) -> Response {
    let button = egui::Button::new("").min_size(size).corner_radius(12).selected(first);
    let response = gui.note_button(key, ui.add(button));
    let response = if first { gui.focus_first(response) } else { response };
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Paints a card's title, and a line about it below, each cut short to fit.
pub(super) fn card_words(
    gui: &Gui,
    ui: &Ui,
    card: egui::Rect,
    title: &str,
    about: (String, Color32),
) {
    let line = |at: Pos2, words: String, font, color| {
        let mut job = egui::text::LayoutJob::simple_singleline(words, font, color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(card.width() - 20.0);
        ui.painter().galley(at, ui.painter().layout_job(job), color);
    };
    line(card.left_bottom() + vec2(11.0, -50.0), title.into(), heading_font(15.0), gui.theme.text);
    line(
        card.left_bottom() + vec2(11.0, -27.0),
        about.0,
        egui::FontId::proportional(13.0),
        about.1,
    );
}

/// The part of a card that its words leave for a picture.
pub(super) fn card_window(card: egui::Rect) -> egui::Rect {
    card.shrink(7.0).with_max_y(card.bottom() - 57.0)
}
