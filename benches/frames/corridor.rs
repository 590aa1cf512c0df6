//! The crossing screen with a million stars in its corridor.

use std::fmt::Write;
use std::time::Instant;

use bevy::prelude::*;
use starburro::game::{Launch, MapView};

use crate::remote::{drive, shows};
use crate::support::report::{duration, print_table};
use crate::tour::{Tour, percentile};

const STARS: u32 = 1_000_000;
const LENGTH: f64 = 20_000.0;

/// Stars spread evenly along the x axis, all within the usual radius of it.
fn catalogue() -> String {
    let (mut text, mut random) = (String::from("[\n"), fastrand::Rng::with_seed(1));
    for star in 0..STARS {
        let [y, z] = [(); 2].map(|()| (random.f64() - 0.5) * 700.0);
        let x = LENGTH * f64::from(star) / f64::from(STARS);
        let comma = if star + 1 < STARS { "," } else { "]" };
        let coords = format!(r#"{{"x":{x:.2},"y":{y:.2},"z":{z:.2}}}"#);
        writeln!(text, r#"{{"name":"S{star}","coords":{coords}}}{comma}"#).unwrap();
    }
    text
}

pub fn run(frames: u32) {
    let path_buf = crate::support::scratch("corridor.json");
    std::fs::write(&path_buf, catalogue()).unwrap();
    drive(&mut Launch::default().app().unwrap(), move |game| {
        game.press("void-crossing");
        game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        for (field, place) in [("from", "0,0,0".into()), ("to", format!("{LENGTH},0,0"))] {
            game.press(field);
            game.xdotool(&["type", &place]);
        }
        game.wait_for(|world| !shows("stop")(world));
        let asked = Instant::now();
        game.xdotool(&["key", "Return"]);
        game.wait_for(shows("crossing-stop-0"));
        let planned = duration(asked.elapsed().as_secs_f64());
        game.skip(10);

        let center = bevy::math::DVec2::X * LENGTH / 2.0;
        let scale = game.with(|world| world.resource::<MapView>().scale());
        let spacing = (LENGTH * 700.0 / f64::from(STARS)).sqrt();
        let tour = Tour { center, scale, star: center / 2.0, spacing };
        let ((), times) = game.watch(|| {
            for frame in 1..=frames {
                let (center, scale) = tour.at(f64::from(frame) / f64::from(frames));
                game.with(move |world| {
                    world.resource_mut::<MapView>().look_at(center, Some(scale))
                });
            }
        });
        let times = [0.5, 0.99, 1.0].map(|share| format!("{:.1} ms", percentile(&times, share)));
        let header = ["Read, planned and drawn", "Median", "99%", "Worst"];
        print_table("A corridor of 1,000,000 stars", &header, [[&[planned], &times[..]].concat()]);
    });
}
