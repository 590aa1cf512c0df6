//! A new player's way in: the title screen, five missions, the real sky and a crossing.

use starburro::content::Content;
use starburro::game::Launch;

use super::Game;
use super::pencil::win_gold;

#[test]
fn from_the_title_through_five_missions_to_a_crossing() {
    let mut game = Game::launch(
        "window::main_path::from_the_title_through_five_missions_to_a_crossing",
        Launch::default,
    );
    assert!(game.seen.screen == "Title" && !game.seen.buttons.contains_key("continue"));
    game.press("start-playing");
    for (number, path) in Content::default().list("missions").iter().take(5).enumerate() {
        // The first three teach in place of a briefing.
        if number >= 3 {
            game.press("begin");
        }
        win_gold(&mut game, path);
        game.press("report-next");
    }
    game.press("begin");
    game.press("menu");
    game.press("title-screen");
    game.wait_for("a journey to continue", |seen| seen.buttons.contains_key("continue"));
    game.press("sandbox");
    game.press("map-real-sky");
    game.wait_for("the real sky", |seen| seen.screen == "Play" && seen.buttons.contains_key("go"));
    game.keys("slash v e g a Return");
    game.wait_for("the view to arrive", |seen| !seen.moving);
    game.keys("Return");
    game.wait_for("a route to Vega", |seen| seen.route.last().is_some_and(|end| end == "Vega"));
    for button in ["menu", "title-screen", "void-crossing", "crossing-practice"] {
        game.press(button);
    }
    game.wait_for("a crossing", |seen| seen.buttons.contains_key("crossing-stop-3"));
}
