//! Numbers that float up from the donkey, and ripples where things happen.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, pos2, vec2};

use super::canvas::{Canvas, Layer};
use super::donkey::Whereabouts;
use super::sets::SceneSet;
use super::stars::InView;
use super::view::MapView;
use crate::game::gui::{Gui, UiSet, difference, heading_font};
use crate::game::state::{LinkBlocked, Now, Screen, Settings, Sky, StepShown, StepTaken};
use crate::rules::Step;

const SECONDS: f32 = 1.5;
/// In points, which a number keeps from the map's right edge.
const NUMBER_WIDTH: f32 = 72.0;

/// The ripples, and the numbers that float up from the donkey.
pub struct EffectsPlugin;

impl Plugin for EffectsPlugin {
    fn build(&self, app: &mut App) {
        let update = (age, spawn_numbers, spawn_ripples, draw_ripples).chain();
        let playing = || in_state(Screen::Play);
        app.add_systems(Update, update.run_if(playing()).in_set(SceneSet::Draw)).add_systems(
            EguiPrimaryContextPass,
            paint_numbers.run_if(playing()).in_set(UiSet::Figures),
        );
    }
}

/// Something shown for a moment at a place on the map.
#[derive(Component)]
struct Fleeting {
    at: DVec2,
    color: Color32,
    /// From 0 to 1.
    age: f32,
}

#[derive(Component)]
struct Number {
    text: String,
    row: usize,
}

#[derive(Component)]
struct Ripple {
    reach: f32,
}

fn age(mut effects: Query<(Entity, &mut Fleeting)>, time: Res<Time>, mut commands: Commands) {
    for (entity, mut effect) in &mut effects {
        effect.age += time.delta_secs() / SECONDS;
        if effect.age >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn spawn_numbers(
    mut steps: MessageReader<StepTaken>,
    gui: Res<Gui>,
    sky: Res<Sky>,
    donkey: Res<Whereabouts>,
    older: Query<Entity, With<Number>>,
    mut commands: Commands,
) {
    let Some(step) = steps.read().filter(|step| step.before != step.outcome.donkey).last() else {
        return;
    };
    older.iter().for_each(|entity| commands.entity(entity).despawn());
    let signs = gui.signs(&sky.map, difference(step.before, step.outcome.donkey));
    for (row, (text, color)) in signs.into_iter().enumerate() {
        commands.spawn((Number { text, row }, Fleeting { at: donkey.position, color, age: 0.0 }));
    }
}

fn spawn_ripples(
    mut began: MessageReader<StepShown>,
    mut taken: MessageReader<StepTaken>,
    mut links: MessageReader<LinkBlocked>,
    gui: Res<Gui>,
    shown: InView,
    now: Res<Now>,
    mut commands: Commands,
) {
    let (theme, here) = (&gui.theme, shown.index.position(now.at));
    let mut ripple =
        |at, reach, color| _ = commands.spawn((Ripple { reach }, Fleeting { at, color, age: 0.0 }));
    for &StepShown(step, star) in began.read().filter(|it| it.1.index() < shown.sky.map.stars.len())
    {
        let here = shown.index.position(star);
        match step {
            Step::Jump(_) => ripple(here, 150.0, theme.jump),
            Step::Eat => ripple(here, 60.0, theme.grass),
            Step::Research => ripple(here, 80.0, theme.research),
            Step::Offer(_) => ripple(here, 70.0, theme.gold),
            Step::Hop(_) => {}
        }
    }
    for StepTaken { outcome, .. } in taken.read().filter(|step| step.outcome.arrives.is_some()) {
        let jumped = matches!(outcome.step, Step::Jump(_));
        ripple(
            here,
            if jumped { 120.0 } else { 40.0 },
            if jumped { theme.jump } else { theme.route },
        );
    }
    for change in links.read().take(8) {
        let [from, to] = shown.sky.map[change.link].ends.map(|end| shown.index.position(end));
        ripple(from.midpoint(to), 50.0, if change.blocked { theme.danger } else { theme.link });
    }
}

fn draw_ripples(mut canvas: Canvas, ripples: Query<(&Ripple, &Fleeting)>, settings: Res<Settings>) {
    canvas.draw(Layer::Effects, |batch, view| {
        for (ripple, effect) in ripples.iter().filter(|_| !settings.reduced_motion) {
            let left = 1.0 - effect.age;
            let (at, radius) = (view.to_screen(effect.at), ripple.reach * (1.0 - left.powi(4)));
            batch.ring(at, radius, 1.0 + 3.0 * left, effect.color.gamma_multiply(left * left));
            batch.glow(at, radius + 1.0, effect.color.gamma_multiply(0.7 * left.powi(3)));
        }
    });
}

fn paint_numbers(
    numbers: Query<(&Number, &Fleeting)>,
    gui: Res<Gui>,
    view: Res<MapView>,
    settings: Res<Settings>,
) {
    let painter = gui.map_painter();
    for (number, effect) in
        numbers.iter().filter(|(_, effect)| gui.free().contains(view.to_screen(effect.at)))
    {
        let rise = if settings.reduced_motion { 0.0 } else { 26.0 * effect.age.sqrt() };
        let at = view.to_screen(effect.at) + vec2(48.0, 19.0 * number.row as f32 - 62.0 - rise);
        let at = pos2(at.x.min(gui.free().right() - NUMBER_WIDTH), at.y);
        let strength = (3.0 * (1.0 - effect.age)).min(1.0);
        for (offset, color) in [(1.5, gui.theme.sky), (0.0, effect.color)] {
            let (at, color) = (at + vec2(offset, offset), color.gamma_multiply(strength));
            painter.text(at, Align2::LEFT_CENTER, &number.text, heading_font(16.0), color);
        }
    }
}
