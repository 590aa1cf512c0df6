//! Planning, blocking and flying in the window, and `play` as a script runs it.

use std::sync::Arc;

use starburro::game::{Launch, MapSource, Opening};
use starburro::map::{Milli, StarMap};
use starburro::text::Language;

use super::{Display, Game};

pub fn first_map() -> Launch {
    Launch { map: Some(MapSource::first()), ..Launch::default() }
}

#[test]
fn choose_block_fly_and_reach_the_report() {
    let mut game =
        Game::launch("window::sandbox::choose_block_fly_and_reach_the_report", first_map);
    game.click_star("H");
    game.wait_for("a route", |seen| seen.route == ["A", "E", "F", "G", "H"]);
    game.click_link("A", "E");
    game.wait_for("another route", |seen| seen.blocked == 1 && seen.route.len() > 1);
    assert_eq!(game.seen.route, ["A", "D", "E", "F", "G", "H"]);
    (0..3).for_each(|_| game.press("speed"));
    game.press("go");
    game.wait_for("the report", |seen| seen.buttons.contains_key("report-retry"));
    assert!(game.seen.ended && game.seen.at == "H");
    game.press("report-retry");
    game.wait_for("a new journey", |seen| seen.at == "A" && !seen.ended && seen.blocked == 1);
}

#[test]
fn a_drawer_never_clicks_the_map_beneath_it() {
    let mut game =
        Game::launch("window::sandbox::a_drawer_never_clicks_the_map_beneath_it", first_map);
    game.press("planners");
    // Drags the map until the star C lies under the drawer's heading.
    let ([x, y], [_, _, right, _]) = (game.seen.stars["C"], game.seen.map);
    game.point_at([right - 20.0, 400.0]);
    game.xdotool(&["mousedown", "1"]);
    game.point_at([right - 40.0, 420.0]);
    game.point_at([right - 20.0 - (x - 150.0), 400.0 + (85.0 - y)]);
    game.xdotool(&["mouseup", "1"]);
    assert!(game.seen.stars["C"][0] < 200.0, "{:?}", game.seen.stars["C"]);
    game.click_star("C");
    assert_eq!((game.seen.route.len(), game.seen.blocked), (0, 0));
    game.keys("p f");
    game.click_star("C");
    game.wait_for("a route", |seen| seen.route.last().is_some_and(|end| end == "C"));
}

#[test]
fn a_planners_answer_is_a_line_to_edit_and_backspace_takes_back_a_waypoint() {
    let test =
        "window::sandbox::a_planners_answer_is_a_line_to_edit_and_backspace_takes_back_a_waypoint";
    let mut game = Game::launch(test, first_map);
    game.click_star("H");
    game.point_at(game.seen.stars["B"]);
    game.xdotool(&["keydown", "shift", "click", "1", "keyup", "shift"]);
    game.wait_for("a waypoint", |seen| seen.route.contains(&"B".into()));
    game.keys("BackSpace");
    game.wait_for("the first route", |seen| seen.route == ["A", "E", "F", "G", "H"]);
    game.keys("BackSpace");
    assert_eq!(game.seen.route, ["A", "E", "F", "G"]);
    game.drag_through(&["E", "D"]);
    assert_eq!(game.seen.route, ["A", "E", "D"]);
}

#[test]
fn the_keyboard_alone_plans_blocks_and_flies() {
    let mut game =
        Game::launch("window::sandbox::the_keyboard_alone_plans_blocks_and_flies", first_map);
    game.keys("Up Return");
    game.wait_for("a route", |seen| seen.route == ["A", "B"]);
    game.keys("l Return");
    game.wait_for("a block", |seen| seen.blocked == 1);
    game.keys("ctrl+z slash h Return Return");
    game.wait_for("a route to H", |seen| {
        seen.blocked == 0 && seen.route.last().is_some_and(|end| end == "H")
    });
    game.keys("s s s g");
    game.wait_for("the report", |seen| seen.buttons.contains_key("report-retry"));
    game.keys("Return");
    game.wait_for("the journey to go on", |seen| seen.at == "H" && !seen.ended);
    game.keys("ctrl+r");
    game.wait_for("a new journey", |seen| seen.at == "A" && !seen.ended);
}

#[test]
fn a_detour_fits_a_small_window_and_outlasts_a_menu() {
    let test = "window::sandbox::a_detour_fits_a_small_window_and_outlasts_a_menu";
    let mut game = Game::launch(test, || Launch {
        size: Some([800, 600]),
        language: Some(Language::Spanish),
        ..first_map()
    });
    game.click_star("H");
    game.keys("g space");
    game.click_link("G", "H");
    game.keys("i");
    game.press("menu");
    game.keys("Escape");
    assert_eq!(game.seen.blocked, 1);
    game.press("detour-reopen");
    game.wait_for("the open link", |seen| seen.blocked == 0);
}

/// Every pair of 90 stars is linked, at distances that no bound can make sense of quickly.
fn hopeless_map() -> StarMap {
    let mut random = fastrand::Rng::with_seed(1);
    let pairs: Vec<_> = (0..90).flat_map(|a| (0..a).map(move |b| (a, b, 0))).collect();
    let mut map = crate::maps::parts(90, &pairs);
    map.links.iter_mut().for_each(|link| link.distance = Milli(random.i64(5_000..60_000)));
    for star in &mut map.stars {
        [star.meal_grass, star.meal_energy, star.research_time] =
            [5, 20, 3].map(|most| Milli(random.i64(1..most * 1000)));
        star.health_impact = Milli(random.i64(-9_000..9_000));
    }
    StarMap::new(map)
}

#[test]
fn a_search_that_cannot_finish_leaves_the_window_alive_and_stops() {
    let test = "window::sandbox::a_search_that_cannot_finish_leaves_the_window_alive_and_stops";
    let mut game = Game::launch(test, || Launch {
        map: Some(MapSource::Made(Arc::new(hopeless_map()))),
        opening: Opening { planner: Some("expedition".into()), ..Opening::default() },
        ..Launch::default()
    });
    game.wait_for("a best so far", |seen| seen.searching && seen.route.len() > 1);
    game.press("planners");
    game.press("planner-longest");
    game.press("planner-expedition");
    game.wait_for("another best so far", |seen| seen.searching && seen.route.len() > 1);
    game.press("stop");
    game.wait_for("the end of the search", |seen| !seen.searching);
    assert!(game.seen.route.len() > 1);
}

#[test]
fn play_saves_a_screenshot_or_says_what_is_wrong() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("broken.json"), "{ \"constellations\": [ {").unwrap();
    let play = |arguments: &[&str], with_display: bool| {
        let mut command = display.command(env!("CARGO_BIN_EXE_starburro"));
        if !with_display {
            command.env_remove("DISPLAY");
        }
        command.current_dir(&folder).env("STARBURRO_HOME", folder.path());
        let output = command.arg("play").args(arguments).output().unwrap();
        (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
    };
    assert_eq!(
        play(&["--to", "H", "--plan", "longest", "--screenshot", "map.png"], true).0,
        Some(0)
    );
    let picture = std::fs::read(folder.path().join("map.png")).unwrap();
    assert!(
        picture.starts_with(b"\x89PNG") && picture.len() > 50_000,
        "a blank picture would be tiny"
    );
    for (arguments, with_display, words) in [
        (&["missing.json"][..], true, "missing.json"),
        (&["broken.json"], true, "broken.json:1:"),
        (&["--to", "Nowhere"], true, "Nowhere"),
        (&["--screenshot", "no/such/folder.png"], true, "cannot save"),
        (&[], false, "cannot open a window"),
    ] {
        let (status, said) = play(arguments, with_display);
        assert!(
            status == Some(2) && said.contains(words) && !said.contains("panicked"),
            "{arguments:?}: {status:?} {said}"
        );
    }
}
