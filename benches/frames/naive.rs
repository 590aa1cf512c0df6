//! The baseline: a lyon shape for each star and link, culled by Bevy, on the game's own tour.
//!
//! It has less to do than the game: no backdrop, words, panels or donkey.

use std::path::Path;
use std::time::Duration;

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::log::LogPlugin;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;
use bevy_prototype_lyon::prelude::*;

use crate::tour::{Tour, WARM_UP, mean, percentile};

/// The height in which the game fits a map, in a window of the same size.
const ROOM: f64 = 470.0;

pub fn run(file: &Path, frames: u32) {
    let map = starburro::map::load_file(file).map.unwrap();
    let window = Window { present_mode: PresentMode::AutoNoVsync, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let mut app = App::new();
    app.add_plugins((plugins.disable::<LogPlugin>(), ShapePlugin));
    app.insert_resource(WinitSettings::continuous());

    let world = app.world_mut();
    world.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    for link in &map.links {
        let [from, to] = link.ends.map(|end| DVec2::from(map[end].position).as_vec2());
        world
            .spawn(ShapeBuilder::with(&shapes::Line(from, to)).stroke((Color::WHITE, 1.0)).build());
    }
    for star in &map.stars {
        let circle = shapes::Circle { radius: 6.0 * star.radius, center: Vec2::ZERO };
        let at = Transform::from_translation(DVec2::from(star.position).as_vec2().extend(1.0));
        world.spawn((ShapeBuilder::with(&circle).fill(Color::WHITE).build(), at));
    }

    // A generated map is a square with a corner at the origin.
    let side = map.stars.iter().map(|star| star.position[1]).fold(0.0, f64::max);
    let tour = Tour {
        center: DVec2::splat(side / 2.0),
        scale: ROOM / side,
        star: map.stars[0].position.into(),
        spacing: side / (map.stars.len() as f64).sqrt(),
    };
    let advance = move |mut camera: Single<&mut Transform, With<Camera>>,
                        (mut frame, mut times): (Local<u32>, Local<Vec<Duration>>),
                        time: Res<Time<Real>>,
                        mut exit: MessageWriter<AppExit>| {
        *frame += 1;
        let Some(done) = frame.checked_sub(WARM_UP) else { return };
        let (center, scale) = tour.at(f64::from(done + 1) / f64::from(frames));
        camera.translation = center.as_vec2().extend(0.0);
        camera.scale = Vec2::splat(scale.recip() as f32).extend(1.0);
        times.extend((done > 0).then(|| time.delta()));
        if done == frames {
            let [median, p99] = [0.5, 0.99].map(|share| percentile(&times, share));
            println!(
                "{}",
                serde_json::json!({ "median_ms": median, "mean_ms": mean(&times), "p99_ms": p99 })
            );
            exit.write(AppExit::Success);
        }
    };
    app.add_systems(Update, advance).run();
}
