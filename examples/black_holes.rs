//! Black holes: a key of the map's own, hazards on nearby links, a picture and a panel.
//!
//! `cargo run --features sound --example black_holes [MAP]`

use bevy::math::DVec2;
use bevy::prelude::*;
use serde::Deserialize;
use starburro::game::egui::{Color32, Panel};
use starburro::game::{
    AddUi, Blocked, GameSet, Gui, Launch, MapOpened, MapSource, MapView, NoWindow, Notice, OnCross,
    Sky, UiSet,
};
use starburro::map::{Effect, Milli, Owner};
use starburro::text::{Language, Phrase};

const MAP: &str = include_str!("black_holes.json");
const ENGLISH: &str = "
holes = Black holes
holes-damage = costs { $damage } health
holes-unreadable = The map's blackHoles cannot be read: { $why }";
const SPANISH: &str = "
holes = Agujeros negros
holes-damage = cuesta { $damage } de salud
holes-unreadable = No se puede leer blackHoles en el mapa: { $why }";

/// It closes the links that cross its horizon, and makes those within its reach harmful.
#[derive(Component, Deserialize)]
struct BlackHole {
    name: String,
    at: [f64; 2],
    horizon: f64,
    reach: f64,
    damage: u16,
}

fn main() -> Result<AppExit, NoWindow> {
    let file = std::env::args_os().nth(1).map(|path| MapSource::File(path.into()));
    let map = file.unwrap_or(MapSource::Text(MAP.into()));
    Ok(Launch { map: Some(map), ..default() }.app()?.add_plugins(plugin).run())
}

fn plugin(app: &mut App) {
    let set_up = (spawn, endanger).chain().run_if(on_message::<MapOpened>);
    app.add_systems(Update, set_up.in_set(GameSet::Input))
        .add_words(Language::English, ENGLISH)
        .add_words(Language::Spanish, SPANISH)
        .add_ui(UiSet::Labels, draw)
        .add_ui(UiSet::Panels, list.run_if(any_with_component::<BlackHole>));
}

fn spawn(mut sky: ResMut<Sky>, old: Query<Entity, With<BlackHole>>, mut commands: Commands) {
    old.iter().for_each(|hole| commands.entity(hole).despawn());
    sky.claim_key("blackHoles");
    match sky.map.extra::<Vec<BlackHole>>(Owner::Map, "blackHoles") {
        Ok(holes) => commands.spawn_batch(holes.unwrap_or_default()),
        Err(why) => {
            commands.write_message(Notice(Phrase::new("holes-unreadable").with("why", why)));
        }
    }
}

fn endanger(sky: Res<Sky>, holes: Query<&BlackHole>, mut commands: Commands) {
    for link in sky.map.link_indices() {
        let [from, to] = sky.map[link].ends.map(|end| DVec2::from(sky.map[end].position));
        let gap = |hole: &BlackHole| {
            let share = (DVec2::from(hole.at) - from).dot(to - from) / from.distance_squared(to);
            from.lerp(to, share.clamp(0.0, 1.0)).distance(hole.at.into())
        };
        let near = holes.iter().filter(|hole| gap(hole) < hole.reach);
        let damage: i64 = near.map(|hole| i64::from(hole.damage)).sum();
        let mut link = commands.entity(sky.link(link));
        if holes.iter().any(|hole| gap(hole) < hole.horizon) {
            link.insert(Blocked);
        } else if damage > 0 {
            let effect = Effect { health: Milli::whole(-damage), ..default() };
            let add = move |mut hazards: Mut<OnCross>| _ = hazards.insert("black holes", effect);
            link.entry::<OnCross>().or_default().and_modify(add);
        }
    }
}

fn draw(gui: Res<Gui>, view: Res<MapView>, holes: Query<&BlackHole>) {
    let (painter, theme) = (gui.map_painter(), &gui.theme);
    for hole in &holes {
        let at = view.to_screen(hole.at);
        let [horizon, reach] = [hole.horizon, hole.reach].map(|size| (size * view.scale()) as f32);
        for ring in 1..=12 {
            let radius = horizon.lerp(reach, (ring as f32 / 12.0).powi(2));
            painter.circle_filled(at, radius, theme.jump.gamma_multiply(0.12));
        }
        painter.circle(at, horizon, Color32::BLACK, (2.0, theme.accent));
    }
}

fn list(gui: Res<Gui>, mut view: ResMut<MapView>, holes: Query<&BlackHole>) {
    gui.panel("holes", Panel::bottom, 44.0, |ui| {
        ui.horizontal_centered(|ui| {
            gui.section(ui, "holes");
            for hole in &holes {
                if ui.button(&hole.name).clicked() {
                    view.look_at(hole.at, None);
                }
                gui.note(ui, Phrase::new("holes-damage").with("damage", hole.damage));
            }
        });
    });
}

#[test]
fn every_planner_and_the_forecast_account_for_them() {
    use starburro::game::{Harness, Order, Trip};

    let mut game = Harness::new(plugin);
    game.open(MapSource::Text(MAP.into()));
    assert_eq!(game.sky().problems, []);
    let map = game.sky().map.clone();
    let mut plan = |planner| {
        let request = starburro::route::Request::to(map.find("Meadow").unwrap());
        game.order(Order::Plan(Trip::new(planner, request)));
        let course = game.course();
        let stars = course.plan.stops.iter().map(|stop| &*map[stop.star].label);
        let health = course.forecast.as_ref().unwrap().end.donkey.health;
        (stars.collect::<Vec<_>>().join(" "), health.to_f64())
    };
    // Shortest goes round the closed link, whatever that costs, and the forecast gives warning.
    assert_eq!(plan(Trip::SHORTEST), ("Stable Brink Meadow".into(), 0.0));
    // The others take the long way, where travel costs 7.8 health and Little Gulp 15.
    assert_eq!(plan(Trip::LONGEST), ("Stable Thistle Clover Meadow".into(), 77.2));
    assert_eq!(plan(Trip::EXPEDITION), ("Stable Thistle Clover Meadow".into(), 77.2));
}
