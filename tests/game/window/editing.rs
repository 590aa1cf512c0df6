//! A modder's way: drawing a map with the mouse or the keys, and saving one as text.

use std::path::PathBuf;

use starburro::game::{Launch, MapSource};
use starburro::map::{Milli, load_file};

use super::Game;
use crate::reload::square;

/// The game on a file of the test's own. The process that hosts it finds the file by its parent.
fn game_on_square(test: &str) -> (Game, Scratch) {
    let file =
        |test_process| std::env::temp_dir().join(format!("starburro-{test_process}-{test}.json"));
    let game = Game::launch(&format!("window::editing::{test}"), || {
        let file = file(std::os::unix::process::parent_id());
        std::fs::write(&file, square(5)).unwrap();
        Launch { map: Some(MapSource::File(file)), ..Launch::default() }
    });
    (game, Scratch(file(std::process::id())))
}

struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = std::fs::remove_file(&self.0);
    }
}

fn drag(game: &mut Game, from: [f32; 2], to: [f32; 2]) {
    game.point_at(from);
    game.xdotool(&["mousedown", "1"]);
    game.point_at([from[0].midpoint(to[0]), from[1].midpoint(to[1])]);
    game.point_at(to);
    game.xdotool(&["mouseup", "1"]);
}

#[test]
fn a_map_is_drawn_with_the_mouse_and_the_keys() {
    let (mut game, file) = game_on_square("a_map_is_drawn_with_the_mouse_and_the_keys");
    game.keys("ctrl+e");
    game.wait_for("the best route", |seen| seen.route == ["1", "4", "3", "2"] && !seen.moving);
    let [one, two, three] = ["1", "2", "3"].map(|star| game.seen.stars[star]);
    let moved = [two[0] - 80.0, two[1] - 60.0];
    drag(&mut game, two, moved);
    assert!((game.seen.stars["2"][0] - moved[0]).abs() < 4.0 && game.seen.stars["1"] == one);
    game.keys("ctrl+z");
    assert_eq!(game.seen.stars["2"], two);
    game.keys("k");
    drag(&mut game, one, three);
    game.keys("v");
    game.press("editor-amountOfEnergy");
    assert!(!game.seen.buttons.contains_key("editor-comes-to-Eat"));
    game.keys("1 2 Return");
    game.wait_for("the meal's offer", |seen| seen.buttons.contains_key("editor-comes-to-Eat"));
    game.keys("a Return V e g a Return ctrl+s");
    let map = load_file(&file.0).map.unwrap();
    let [one, three, vega] = ["1", "3", "Vega"].map(|name| map.find(name).unwrap());
    assert!(map.link_between(one, three).and(map.link_between(three, vega)).is_some());
    assert_eq!((map[three].meal_energy, map.links.len()), (Milli::whole(12), 6));
    game.press("editor-play");
    game.press("editor-back");
    game.keys("Delete");
    game.wait_for("four stars", |seen| seen.screen == "Editor" && seen.stars.len() == 4);
}

#[test]
fn a_broken_save_is_explained_beside_the_map_until_it_is_mended() {
    let (mut game, file) =
        game_on_square("a_broken_save_is_explained_beside_the_map_until_it_is_mended");
    let whole = game.seen.map;
    std::fs::write(&file.0, "{").unwrap();
    game.wait_for("the panel", |seen| seen.map[3] < whole[3]);
    game.click_star("3");
    game.wait_for("a route on the last good map", |seen| seen.route == ["1", "2", "3"]);
    std::fs::write(&file.0, square(50).replace(r#""id": 4,"#, r#""id": 4, "hypergaint": 1,"#))
        .unwrap();
    game.wait_for("a new route", |seen| seen.route == ["1", "4", "3"] && seen.map == whole);
    game.press("problems-toggle");
    game.press("problems-show-star");
    game.wait_for("the star in the middle", |seen| {
        (seen.stars["4"][0] - seen.map[0].midpoint(seen.map[2])).abs() < 2.0
    });
}

#[test]
fn several_stars_are_selected_moved_copied_and_deleted() {
    let (mut game, file) = game_on_square("several_stars_are_selected_moved_copied_and_deleted");
    game.keys("ctrl+e");
    game.wait_for("the best route", |seen| seen.route == ["1", "4", "3", "2"] && !seen.moving);
    let [one, two] = ["1", "2"].map(|star| game.seen.stars[star]);
    let corner =
        |pick: fn(f32, f32) -> f32, gap: f32| [0, 1].map(|it| pick(one[it], two[it]) + gap);
    game.press("editor-box");
    drag(&mut game, corner(f32::min, -30.0), corner(f32::max, 30.0));
    drag(&mut game, one, [one[0] + 40.0, one[1] - 40.0]);
    assert!((game.seen.stars["2"][0] - two[0] - 40.0).abs() < 4.0);
    game.keys("ctrl+c ctrl+z");
    game.press("editor-paste");
    game.wait_for("six stars", |seen| seen.stars.len() == 6);
    game.keys("ctrl+s");
    let map = load_file(&file.0).map.unwrap();
    assert!(map.link_between(map.find("5").unwrap(), map.find("6").unwrap()).is_some());
    game.keys("Delete ctrl+s");
    assert_eq!(std::fs::read_to_string(&file.0).unwrap(), square(5));
}
