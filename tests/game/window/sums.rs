//! The sums on the map, the buttons at the line's end, and a click's own modifiers.

use starburro::game::{AddUi, Launch, UiSet};

use super::Game;
use super::pencil::{mission, note_words};
use super::sandbox::first_map;

/// The words on the screen, without their icons.
fn words(game: &Game) -> String {
    game.seen.note("words").replace(|c| ('\u{e000}'..='\u{f8ff}').contains(&c), " ")
}

#[test]
fn a_phone_shows_what_each_next_star_leaves_and_has_buttons_for_the_chips() {
    let test =
        "window::sums::a_phone_shows_what_each_next_star_leaves_and_has_buttons_for_the_chips";
    let mut game = Game::host(test, || {
        let mut app = Launch { size: Some([390, 844]), ..mission(9) }.app().unwrap();
        app.add_ui(UiSet::Figures, note_words);
        app
    });
    game.press("begin");
    // He sets out with 55 and 100, and the two links are 60 and 134 long.
    for shown in ["49 97", "41.6 93.3", "hungry after losing  50"] {
        assert!(words(&game).contains(shown), "{shown}: {}", words(&game));
    }
    ["Brisa", "Duna"].into_iter().for_each(|star| game.click_star(star));
    assert!(words(&game).contains("Not hungry yet") && words(&game).contains("93.9 63.9"));
    game.press("choice-research");
    assert_eq!(game.seen.taken, ["Duna research"]);
    assert!(words(&game).contains("hungry after losing  13.9"), "{}", words(&game));
}

#[test]
fn shift_that_is_let_go_within_the_frame_still_makes_a_waypoint() {
    let test = "window::sums::shift_that_is_let_go_within_the_frame_still_makes_a_waypoint";
    let mut game = Game::launch(test, first_map);
    game.click_star("H");
    game.wait_for("a route", |seen| seen.route == ["A", "E", "F", "G", "H"]);
    game.point_at(game.seen.stars["D"]);
    let at_once = "keydown --delay 0 shift mousedown 1 mouseup 1 keyup --delay 0 shift";
    game.xdotool(&at_once.split(' ').collect::<Vec<_>>());
    game.wait_for("the way through D", |seen| seen.route == ["A", "D", "E", "F", "G", "H"]);
}
