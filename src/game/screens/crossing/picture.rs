//! Draws the corridor's stars, the route, and the probes as they spread.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2};

use super::looks::Looks;
use super::spread::Spread;
use super::stage::Stage;
use super::voyage::{Found, Show, Voyage};
use crate::crossing::{Class, Kind, Route};
use crate::game::gui::{Colors, Gui};
use crate::game::scene::{Batch, Canvas, Dash, Layer, MapView, SceneSet};
use crate::game::state::Screen;

/// A view with more shows a fair sample of them.
const MOST_STARS: usize = 5000;
const MOST_SPARKS: usize = 600;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(in_state(Screen::Crossing)).in_set(SceneSet::Draw));
}

/// The crossing as it lies on the screen.
pub struct Picture<'a> {
    pub found: &'a Found,
    pub stage: Stage,
    pub view: &'a MapView,
    pub theme: &'a Colors,
}

#[derive(Default)]
struct Drawn {
    stage: Option<Stage>,
    stars: Vec<u32>,
}

fn draw(
    mut canvas: Canvas,
    gui: Res<Gui>,
    voyage: Res<Voyage>,
    stage: Res<Stage>,
    mut drawn: Local<Drawn>,
) {
    let now = voyage.found.as_ref().map(|_| *stage);
    let before = std::mem::replace(&mut drawn.stage, now);
    let scene = |stage: Option<Stage>| stage.map(|stage| (stage.take, stage.angle));
    let moved = canvas.view.is_changed() || gui.is_changed() || scene(before) != scene(now);
    if !moved && before == now {
        return;
    }
    let Some(found) = &voyage.found else {
        return [Layer::Links, Layer::Overlay, Layer::Route]
            .into_iter()
            .for_each(|it| canvas.draw(it, |_, _| {}));
    };
    let view = canvas.view.clone();
    let picture = Picture { found, stage: *stage, view: &view, theme: &gui.theme };
    let spread = found.spread.as_ref().filter(|_| stage.show == Show::Probes);
    if moved {
        drawn.stars = found.survey.index(stage.angle).within(view.area(10.0), MOST_STARS);
        // The route must stand out from the stars, so they go beneath it.
        canvas.draw(Layer::Links, |batch, _| picture.stars(batch, &drawn.stars));
    }
    canvas.draw(Layer::Overlay, |batch, _| {
        spread.inspect(|spread| picture.probes(batch, spread, &drawn.stars));
    });
    canvas.draw(Layer::Route, |batch, _| {
        if spread.is_none_or(|spread| spread.wave_at(stage.beat).is_none()) {
            let theirs = spread.and_then(|spread| spread.swarm.route.as_ref());
            theirs.inspect(|route| picture.route(batch, route, Some(gui.theme.text)));
            found.shown(stage.show).inspect(|route| picture.route(batch, route, None));
        }
        picture.ends(batch);
    });
}

impl Picture<'_> {
    pub fn point(&self, star: usize) -> Pos2 {
        self.view.to_screen(self.found.survey.place(star, self.stage.angle))
    }

    fn stars(&self, batch: &mut Batch, stars: &[u32]) {
        let room = self.view.free().area() / stars.len().max(1) as f32;
        let usual = (room.sqrt() / 12.0).clamp(1.05, 3.0);
        let strength = if stars.len() > MOST_STARS / 5 { 0.6 } else { 0.8 };
        for &star in stars {
            let (color, size) = match self.found.stars()[star as usize].class {
                Class { neutron: true, .. } => (self.theme.research, 1.7),
                Class { white_dwarf: true, .. } => (self.theme.jump, 1.3),
                Class { scoopable: Some(false), .. } => (self.theme.bronze, 0.8),
                _ => (self.theme.dust, 0.8 + 0.1 * (star % 5) as f32),
            };
            batch.star(
                self.point(star as usize),
                usual * size,
                color.gamma_multiply(strength),
                star,
            );
        }
    }

    /// A route that is only there for comparison is drawn thin, in one colour.
    fn route(&self, batch: &mut Batch, route: &Route, plain: Option<Color32>) {
        for pair in route.stops.windows(2) {
            let (from, to, stop) = (self.point(pair[0].star), self.point(pair[1].star), pair[1]);
            let looks = Looks::of(stop.kind, self.theme);
            let color = plain.unwrap_or(looks.color);
            let (width, dash) = match (stop.on_fumes, stop.kind) {
                (true, _) => (if plain.is_some() { 1.6 } else { 3.0 }, Dash::Broken),
                _ if plain.is_some() => (1.6, Dash::Solid),
                (_, Kind::Plain) => (3.5, Dash::Ribbon),
                _ => (4.0, Dash::Solid),
            };
            let path = looks.path(from, to);
            batch.path(&path, width + 5.0, Dash::Solid, self.theme.sky.gamma_multiply(0.9));
            batch.path(&path, width, dash, color);
            for bead in looks.beads(from, to, if plain.is_some() { 6.0 } else { 9.0 }) {
                let radius = if plain.is_some() { 2.6 } else { 4.0 };
                batch.disc(bead, radius + 1.3, self.theme.sky);
                batch.disc(bead, radius, color);
            }
            if plain.is_none() && from.distance(to) > 12.0 {
                batch.disc(from, 2.4, self.theme.text);
            }
        }
    }

    fn ends(&self, batch: &mut Batch) {
        let [start, end] = self.found.survey.corridor.ends.map(|star| self.point(star));
        if let Some(advice) = self.found.best.advice {
            let nearest = self.point(advice.nearest);
            batch.line(nearest, end, 2.0, Dash::Broken, self.theme.danger);
            batch.ring(nearest, 8.0, 2.0, self.theme.danger);
        }
        for (at, color) in [(start, self.theme.route), (end, self.theme.accent)] {
            batch.star(at, 4.5, color, 0);
            batch.ring(at, 10.0, 2.0, color);
        }
    }

    /// The stars that hold a probe, joined to those that sent them, and the wave in flight.
    fn probes(&self, batch: &mut Batch, spread: &Spread, stars: &[u32]) {
        let now = spread.wave_at(self.stage.beat);
        let color_of = |wave: usize| Looks::of(spread.swarm.waves[wave].kind, self.theme).color;
        for &star in stars {
            let Some((wave, sender)) = spread.arrivals[star as usize] else { continue };
            let age = now.map_or(Some(99), |(now, _)| now.checked_sub(wave as usize + 1));
            let Some(age) = age else { continue };
            let glow = if now.is_some() { 0.42 + 0.5 / (1.0 + age as f32) } else { 0.22 };
            let (at, color) = (self.point(star as usize), color_of(wave as usize));
            batch.line(
                self.point(sender as usize),
                at,
                0.8,
                Dash::Solid,
                color.gamma_multiply(glow * 0.7),
            );
            batch.disc(at, 1.5, color.gamma_multiply((glow * 1.6).min(1.0)));
        }
        let Some((wave, done)) = now else { return };
        let probes = &spread.swarm.waves[wave].probes;
        for probe in probes.iter().step_by(probes.len() / MOST_SPARKS + 1) {
            let from = self.point(probe.from as usize);
            let head = from.lerp(self.point(probe.to as usize), done);
            batch.line(from, head, 1.4, Dash::Solid, color_of(wave));
            batch.star(head, 2.2, color_of(wave), probe.to);
        }
        if probes.is_empty() {
            self.stall(batch, spread, wave, done);
        }
    }

    /// The last probes to land reach out as far as this level goes, and find nothing.
    fn stall(&self, batch: &mut Batch, spread: &Spread, wave: usize, done: f32) {
        let waves = &spread.swarm.waves;
        let reach =
            self.found.ship.reach(waves[wave].kind, waves[wave].on_fumes) * self.view.scale();
        let color = Looks::of(waves[wave].kind, self.theme).color.gamma_multiply(1.0 - done * done);
        let landed =
            waves[..wave].iter().rev().flat_map(|wave| &wave.probes).map(|it| it.to as usize);
        for star in landed.chain([self.found.survey.corridor.ends[0]]).take(8) {
            batch.ring(self.point(star), (reach as f32 * done.sqrt()).min(400.0), 1.6, color);
        }
    }
}
