//! Which part of the map is on screen, and panning and zooming it.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Pos2, Rect, Sense};

use super::area::Area;
use super::index::SkyIndex;
use super::sets::SceneSet;
use crate::game::gui::{Action, Gui, UiSet};
use crate::game::state::{MapOpened, Screen, Settings, Sky};

/// Room around a fitted map, for labels below stars and the donkey above them.
const MARGIN: egui::Margin = egui::Margin { left: 56, right: 56, top: 56, bottom: 44 };
/// The same for a map in play that needs all the room.
const SLIM_MARGIN: egui::Margin = egui::Margin { left: 30, right: 30, top: 28, bottom: 32 };
const FEW_STARS: usize = 16;
/// A map of more stars is not a picture, and gains nothing by being turned.
const MOST_TURNED_STARS: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapView>()
        .init_resource::<MapPointer>()
        .add_systems(Update, (fit_new_map, glide).chain().in_set(SceneSet::View))
        .add_systems(EguiPrimaryContextPass, steer.in_set(UiSet::Pointer).in_set(Steering));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Steering;

/// Converts between the map's coordinates and points on the screen.
///
/// It counts as changed only in frames when the picture moves.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct MapView {
    now: Framing,
    target: Framing,
    /// What F shows.
    whole: Area,
    /// Until the player steers, the view follows the size of the window.
    fitted: bool,
    cut: bool,
    free: Rect,
    /// The part of that which nothing floats over.
    clear: Rect,
    window: Rect,
    /// A wide map is played on its side in a tall window, with its x growing upward.
    turned: bool,
    upright: bool,
    margin: egui::Margin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Framing {
    center: DVec2,
    /// Points to one unit of the map.
    scale: f64,
}

/// What the pointer does on the map. Panels and windows take what is theirs first.
#[derive(Resource, Default)]
pub(crate) struct MapPointer {
    pub response: Option<egui::Response>,
    /// Set while a drag moves something other than the view.
    pub holds_view: bool,
}

impl Default for MapView {
    fn default() -> Self {
        let framing = Framing { center: DVec2::ZERO, scale: 1.0 };
        let window = Rect::from_min_size(Pos2::ZERO, egui::vec2(1280.0, 720.0));
        let whole = Area::around([DVec2::ZERO]);
        Self {
            now: framing,
            target: framing,
            whole,
            fitted: true,
            cut: true,
            free: window,
            clear: window,
            window,
            turned: false,
            upright: false,
            margin: MARGIN,
        }
    }
}

impl MapView {
    /// Where a place on the map is drawn. The map's y grows upward, and the screen's downward,
    /// but a tall window may show a small, wide map on its side.
    pub fn to_screen(&self, position: impl Into<DVec2>) -> Pos2 {
        let offset = self.on_screen(position.into() - self.now.center);
        self.free.center() + egui::vec2(offset.x as f32, offset.y as f32)
    }

    /// What a step across the map comes to, in points.
    pub(crate) fn on_screen(&self, step: DVec2) -> DVec2 {
        (if self.turned { step.perp() } else { step }) * DVec2::new(1.0, -1.0) * self.now.scale
    }

    /// The place on the map under a point of the screen.
    pub fn to_map(&self, point: Pos2) -> DVec2 {
        self.now.center + self.offset_of(point) / self.now.scale
    }

    /// Points on the screen to one unit of the map.
    pub fn scale(&self) -> f64 {
        self.now.scale
    }

    /// The part of the window that panels leave to the map.
    pub fn free(&self) -> Rect {
        self.free
    }

    /// The whole window, in points.
    pub fn window(&self) -> Rect {
        self.window
    }

    /// Whether the view has finished gliding.
    pub fn is_still(&self) -> bool {
        self.now == self.target
    }

    /// Glides out to the whole map.
    pub fn fit(&mut self) {
        self.fitted = true;
    }

    /// Glides to a place, and to a scale if one is given.
    pub fn look_at(&mut self, position: impl Into<DVec2>, scale: Option<f64>) {
        self.target =
            Framing { center: position.into(), scale: scale.unwrap_or(self.target.scale) };
        self.fitted = false;
    }

    /// Glides to a place only if it is out of sight or nearly so.
    pub fn reveal(&mut self, position: impl Into<DVec2>) {
        let position = position.into();
        if !self.fitted && !self.clear.shrink(40.0).contains(self.to_screen(position)) {
            self.look_at(position, None);
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn cut_to(&mut self, position: DVec2, scale: f64) {
        self.look_at(position, Some(scale));
        self.now = self.target;
    }

    /// Cuts to a new subject and shows all of it.
    pub(crate) fn frame(&mut self, whole: Area) {
        (self.whole, self.fitted, self.cut) = (whole, true, true);
    }

    /// Glides to a new subject and shows all of it. An `upright` one is never put on its side.
    pub(crate) fn glide_to(&mut self, whole: Area, upright: bool) {
        (self.whole, self.fitted, self.upright) = (whole, true, upright);
    }

    /// The part of the map that is on screen, or within `margin` points of it.
    pub(crate) fn area(&self, margin: f32) -> Area {
        let rect = self.free.expand(margin);
        Area::around([self.to_map(rect.min), self.to_map(rect.max)])
    }

    /// The least length of 1, 2 or 5 times a power of ten that spans at least this many points.
    pub(crate) fn round_length(&self, points: f64) -> f64 {
        let least = (points / self.scale()).max(0.001);
        let power = 10_f64.powf(least.log10().floor());
        [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= least).unwrap_or(10.0) * power
    }

    fn offset_of(&self, point: Pos2) -> DVec2 {
        let offset = point - self.free.center();
        let offset = DVec2::new(offset.x.into(), (-offset.y).into());
        if self.turned { -offset.perp() } else { offset }
    }

    fn fitting(&self) -> Framing {
        let stage = self.clear - self.margin;
        let room = stage.size().max(egui::Vec2::splat(50.0));
        let size = if self.turned { self.whole.size().yx() } else { self.whole.size() };
        let scale = (f64::from(room.x) / size.x).min(f64::from(room.y) / size.y);
        let scale = if scale.is_finite() { scale } else { 1.0 };
        Framing { center: self.whole.center() - self.offset_of(stage.center()) / scale, scale }
    }

    fn pan(&mut self, by: egui::Vec2) {
        self.target.center -= self.offset_of(self.free.center() + by) / self.target.scale;
        self.fitted = false;
    }

    fn zoom(&mut self, factor: f32, on: Pos2) {
        let (offset, fitting) = (self.offset_of(on), self.fitting().scale);
        let anchor = self.target.center + offset / self.target.scale;
        let scale = (self.target.scale * f64::from(factor)).clamp(fitting / 4.0, fitting * 1e7);
        self.look_at(anchor - offset / scale, Some(scale));
    }
}

fn fit_new_map(
    mut opened: MessageReader<MapOpened>,
    mut view: ResMut<MapView>,
    index: Res<SkyIndex>,
) {
    for opened in opened.read() {
        if !opened.reloaded {
            view.frame(index.whole);
        } else if view.whole != index.whole {
            (view.whole, view.fitted) = (index.whole, false);
        }
    }
}

fn glide(
    mut view: ResMut<MapView>,
    gui: Res<Gui>,
    settings: Res<Settings>,
    pointer: Res<MapPointer>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    sky: Res<Sky>,
) {
    let (free, clear, window) = (gui.free(), gui.clear(), gui.ctx.viewport_rect());
    let (is_playing, stars) = (*screen.get() == Screen::Play, sky.map.stars.len());
    let is_tight = clear.width() < 600.0 || clear.height() < 660.0 && stars > FEW_STARS;
    let margin = if is_playing && is_tight { SLIM_MARGIN } else { MARGIN };
    let turned = is_playing
        && !view.upright
        && stars <= MOST_TURNED_STARS
        && free.aspect_ratio() < 0.75
        && view.whole.size().x > view.whole.size().y;
    let mut next = MapView { free, clear, window, turned, margin, ..view.clone() };
    // Another screen's panels must not hide stars of a map that was all in sight.
    let is_in_sight = |corner| view.clear.contains(view.to_screen(corner));
    next.fitted |=
        screen.is_changed() && [view.whole.min, view.whole.max].map(is_in_sight) == [true; 2];
    if next.fitted {
        next.target = next.fitting();
    } else {
        // When a panel comes or goes, the map stays where it was on the screen.
        let shift = -next.offset_of(view.free.center());
        next.now.center += shift / next.now.scale;
        next.target.center += shift / next.target.scale;
    }
    let (now, target) = (next.now, next.target);
    let ratio = now.scale / target.scale;
    let close = now.center.distance(target.center) * now.scale < 0.3 && (ratio - 1.0).abs() < 1e-3;
    let dragged = pointer.response.as_ref().is_some_and(egui::Response::dragged);
    let share = 1.0 - (-14.0 * time.delta_secs_f64()).exp();
    next.now = if next.cut || close || dragged || settings.reduced_motion {
        target
    } else {
        // Easing the inverse of the scale keeps the point under the pointer still.
        let scale = now.scale / (1.0 + (ratio - 1.0) * share);
        Framing { center: now.center.lerp(target.center, share), scale }
    };
    next.cut &= next.clear != view.clear || next.clear == next.window;
    view.set_if_neq(next);
}

fn steer(gui: Res<Gui>, mut view: ResMut<MapView>, mut pointer: ResMut<MapPointer>) {
    let id = egui::Id::new("map");
    let response = gui.root(id.with("root")).interact(gui.free(), id, Sense::CLICK | Sense::DRAG);
    let mut steered = view.clone();
    if let Some(fingers) = gui.ctx.multi_touch() {
        steered.pan(fingers.translation_delta);
    } else if response.dragged() && !pointer.holds_view {
        steered.pan(response.drag_delta());
    }
    let wheel =
        gui.ctx.input(|input| (input.smooth_scroll_delta.y / 220.0).exp() * input.zoom_delta());
    if let Some(at) = response.hover_pos().filter(|_| wheel != 1.0) {
        steered.zoom(wheel, at);
    }
    for (key, factor) in [(Action::ZoomIn, 1.5), (Action::ZoomOut, 1.0 / 1.5)] {
        if gui.asked(key) {
            steered.zoom(factor, view.free.center());
        }
    }
    if gui.asked(Action::Fit) {
        steered.fit();
    }
    view.set_if_neq(steered);
    pointer.response = Some(response);
}
