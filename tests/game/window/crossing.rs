//! The crossing screen in the real window, on the practice void.

use std::fs::File;
use std::io::Write;

use serde_json::{Value, json};
use starburro::game::Launch;

use super::Game;
use super::driver::Seen;

fn practise(test: &str, size: [u32; 2]) -> Game {
    let mut game = Game::launch(test, || Launch { size: Some(size), ..Launch::default() });
    game.press("void-crossing");
    game.press("crossing-practice");
    shows(&mut game, "crossing-stop-3");
    game
}

fn shows(game: &mut Game, button: &str) {
    game.wait_for(button, |seen| seen.buttons.contains_key(button));
}

fn fill_in(game: &mut Game, field: &str, text: &str) {
    game.press(field);
    game.xdotool(&["key", "--repeat", "12", "BackSpace"]);
    game.xdotool(&["type", text]);
    game.keys("Return");
}

#[test]
fn a_short_range_gets_advice_that_works_and_a_name_completes() {
    let test = "window::crossing::a_short_range_gets_advice_that_works_and_a_name_completes";
    let mut game = practise(test, [1280, 720]);
    fill_in(&mut game, "crossing-range", "9");
    game.press("crossing-try-range");
    shows(&mut game, "crossing-stop-3");

    // Only completion makes this the start's name, and so a route with no jumps.
    fill_in(&mut game, "to", "home p");
    game.wait_for("a route of one stop", |seen| {
        seen.buttons.contains_key("crossing-stop-0")
            && !seen.buttons.contains_key("crossing-stop-1")
    });
}

#[test]
fn a_small_window_has_trade_offs_probes_and_a_way_out() {
    let mut game = practise(
        "window::crossing::a_small_window_has_trade_offs_probes_and_a_way_out",
        [800, 620],
    );
    game.press("crossing-trade-offs");
    game.press("crossing-trade-off-1");
    game.press("crossing-watch");
    game.wait_for("the probes", |seen| !seen.buttons.contains_key("crossing-jumps"));
    game.press("crossing-trip");
    shows(&mut game, "go");
    game.press("title-screen");
    game.wait_for("the title", |seen| seen.screen == "Title");
}

#[test]
fn the_journal_gives_the_ship_and_the_route_follows_the_pilot() {
    let test = "window::crossing::the_journal_gives_the_ship_and_the_route_follows_the_pilot";
    let mut game = Game::launch(test, Launch::default);
    let folder = game.home.path().join("Saved Games/Frontier Developments/Elite Dangerous");
    std::fs::create_dir_all(&folder).unwrap();
    let mut journal = File::create(folder.join("Journal.2026-01-01T000000.01.log")).unwrap();
    let modules = ["int_hyperdrive_size5_class5", "int_fuelscoop_size4_class5"]
        .map(|it| json!({ "Item": it }));
    let ship = json!({ "event": "Loadout", "UnladenMass": 150, "FuelCapacity": { "Main": 32 }, "Modules": modules });
    writeln!(journal, "{ship}").unwrap();
    let mut arrive = |name: &str, coords: &Value| {
        let position = ["x", "y", "z"].map(|axis| &coords[axis]);
        let jump =
            json!({ "event": "FSDJump", "StarSystem": name, "StarPos": position, "FuelLevel": 32 });
        writeln!(journal, "{jump}").unwrap();
    };
    arrive("Home Paddock", &json!({ "x": 0, "y": 0, "z": 0 }));
    game.press("void-crossing");
    shows(&mut game, "crossing-leave-ship");
    game.press("crossing-practice");

    let next = |seen: &Seen| {
        Some(seen.buttons.keys().find_map(|it| it.strip_prefix("crossing-next-"))?.to_owned())
    };
    game.wait_for("the next jump", |seen| next(seen).is_some());
    let void = std::fs::read(game.home.path().join("cache/practice-void.json")).unwrap();
    let void: Vec<Value> = serde_json::from_slice(&void).unwrap();
    let first = next(&game.seen).unwrap();
    arrive(&first, &void.iter().find(|system| system["name"] == *first).unwrap()["coords"]);
    game.wait_for("the second jump", |seen| next(seen).is_some_and(|name| name != first));

    arrive("Uncharted", &json!({ "x": 1090, "y": 0, "z": 0 }));
    game.wait_for("a new route", |seen| next(seen).is_some_and(|name| name == "Far Meadow"));
}
