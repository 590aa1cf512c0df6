//! A new player's way in: the title screen, five missions, the real sky and a crossing.

use starburro::content::Content;
use starburro::game::Launch;
use starburro::map::load;
use starburro::mission::{Challenge, Medal};
use starburro::route::Monitor;
use starburro::rules::Step;

use super::Game;

fn win_gold(game: &mut Game, path: &str) {
    let map = load(&Content::default().read(path).unwrap()).map.unwrap();
    let best = Challenge::of(&map).unwrap().targets(&Monitor::default()).unwrap().best;
    for (_, step) in best.steps() {
        match step {
            Step::Hop(to) | Step::Jump(to) => {
                game.click_star(&map[to].label);
                game.wait_for("the arrival", |seen| seen.at == map[to].label);
            }
            Step::Eat => game.press("eat"),
            Step::Research => game.press("research"),
        }
        game.wait_for("the end of the step", |seen| !seen.moving);
    }
    if !game.seen.ended {
        game.press("finish");
    }
    game.wait_for("the report", |seen| seen.buttons.contains_key("report-next"));
    assert_eq!(game.seen.medal, Some(Medal::Gold), "{path}");
}

#[test]
fn from_the_title_through_five_missions_to_a_crossing() {
    let mut game = Game::launch(
        "window::main_path::from_the_title_through_five_missions_to_a_crossing",
        Launch::default,
    );
    assert!(game.seen.screen == "Title" && !game.seen.buttons.contains_key("continue"));
    game.press("campaign");
    game.press("mission-1");
    for (number, path) in Content::default().list("missions").iter().take(5).enumerate() {
        game.press("begin");
        if number == 0 {
            game.keys("s s s");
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
