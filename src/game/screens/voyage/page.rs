//! Which of the voyage's pages is open, and what they all draw on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Panel, Ui};

use crate::game::gui::{Gui, UiSet};
use crate::game::simulation::Voyaging;
use crate::game::state::{Files, Screen, Settings};
use crate::map::{StarMap, load};
use crate::voyage::{Catalogue, NoVoyage};

/// The widest that a page's content grows.
const WIDEST: f32 = 1256.0;

pub(super) fn plugin(app: &mut App) {
    let stale = resource_changed::<Files>;
    let forget = |mut commands: Commands| commands.remove_resource::<Shelf>();
    let turn = (stock.run_if(not(resource_exists::<Shelf>)), turn).run_if(in_state(Screen::Voyage));
    app.init_resource::<Open>()
        .add_systems(OnExit(Screen::Voyage), |mut open: ResMut<Open>| *open = default())
        .add_systems(Update, (forget.run_if(stale), turn).chain())
        .configure_sets(
            bevy_egui::EguiPrimaryContextPass,
            Pages.in_set(UiSet::Figures).run_if(resource_exists::<Shelf>),
        );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pages;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Harbour,
    Market,
    Ending,
}

#[derive(Resource, Default)]
pub(super) struct Open {
    /// The page, with the voyage's id and its number of flights.
    shown: Option<(Page, u32, usize)>,
    since: f32,
    restocked_at: f32,
    /// The id of the voyage that the player means to leave for a new one.
    pub leaving: Option<u32>,
}

/// The files that the pages need, which are read when one first opens.
#[derive(Resource)]
pub(super) struct Shelf {
    pub catalogue: Result<Catalogue, NoVoyage>,
    pub real_sky: Option<StarMap>,
}

fn stock(files: Res<Files>, mut commands: Commands) {
    let real_sky = files.read("maps/real-sky.json").and_then(|bytes| load(&bytes).map);
    commands.insert_resource(Shelf { catalogue: Catalogue::read(&files), real_sky });
}

fn turn(mut open: ResMut<Open>, voyaging: Res<Voyaging>, time: Res<Time>) {
    let shown = match voyaging.kept.as_ref().filter(|kept| Some(kept.id) != open.leaving) {
        None => (Page::Harbour, 0, 0),
        Some(kept) if kept.voyage.is_over() => (Page::Ending, kept.id, 0),
        Some(kept) => (Page::Market, kept.id, kept.voyage.log.len()),
    };
    if open.shown.replace(shown) != Some(shown) {
        open.since = time.elapsed_secs();
    }
}

/// A run condition.
pub(super) fn at(page: Page) -> impl Fn(Res<Open>) -> bool {
    move |open| open.shown.is_some_and(|shown| shown.0 == page)
}

#[derive(SystemParam)]
pub(super) struct Deck<'w, 's> {
    pub open: ResMut<'w, Open>,
    pub screen: ResMut<'w, NextState<Screen>>,
    pub commands: Commands<'w, 's>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time>,
}

impl Deck<'_, '_> {
    /// How long the page has been open. With reduced motion, all that moves has long settled.
    pub fn seconds(&self) -> f32 {
        self.seconds_since(self.open.since)
    }

    /// The same for the wares that the market has out.
    pub fn seconds_since_restock(&self) -> f32 {
        self.seconds_since(self.open.since.max(self.open.restocked_at))
    }

    pub fn note_restock(&mut self) {
        self.open.restocked_at = self.time.elapsed_secs();
    }

    fn seconds_since(&self, moment: f32) -> f32 {
        if self.settings.reduced_motion { 60.0 } else { self.time.elapsed_secs() - moment }
    }
}

pub(super) fn is_wide(gui: &Gui) -> bool {
    !gui.is_narrow()
}

/// Whether the chart would push what matters more out of sight.
pub(super) fn is_short(gui: &Gui) -> bool {
    gui.ctx.viewport_rect().height() < 680.0 && has_columns(gui)
}

pub(super) fn has_columns(gui: &Gui) -> bool {
    gui.ctx.viewport_rect().width() >= 700.0
}

/// The foot of a page, which keeps its place.
pub(super) fn foot(gui: &Gui, height: f32, content: impl FnOnce(&mut Ui)) {
    gui.panel("voyage foot", Panel::bottom, height, |ui| centred(ui, content));
}

/// The rest of it, which scrolls.
pub(super) fn body(
    gui: &Gui,
    id: impl std::hash::Hash + std::fmt::Debug,
    content: impl FnOnce(&mut Ui),
) {
    let mut root = gui.root(egui::Id::new(id));
    egui::CentralPanel::no_frame().show(&mut root, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            gui.page_keys(ui);
            egui::Frame::new()
                .inner_margin(egui::vec2(12.0, 6.0))
                .show(ui, |ui| centred(ui, content));
        });
    });
}

fn centred(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let spare = (room.width() - WIDEST).max(0.0) / 2.0;
    ui.scope_builder(
        egui::UiBuilder::new().max_rect(room.shrink2(egui::vec2(spare, 0.0))),
        content,
    );
}

/// Columns of these shares of the width, side by side.
pub(super) fn columns<const N: usize>(
    ui: &mut Ui,
    shares: [f32; N],
    mut content: impl FnMut(&mut Ui, usize),
) {
    const GAP: f32 = 12.0;
    let room = ui.available_rect_before_wrap();
    let (mut left, mut used) = (room.left(), egui::Rect::NOTHING);
    for (at, share) in shares.into_iter().enumerate() {
        let width = share * (room.width() - GAP * (N - 1) as f32);
        let rect = egui::Rect::from_x_y_ranges(left..=left + width, room.y_range());
        let layout = egui::Layout::top_down(egui::Align::Min);
        let mut column =
            ui.new_child(egui::UiBuilder::new().id_salt(at).max_rect(rect).layout(layout));
        content(&mut column, at);
        (left, used) = (left + width + GAP, used.union(column.min_rect()));
    }
    ui.advance_cursor_after_rect(used);
}
