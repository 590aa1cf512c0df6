//! The crossing screen in the real window, on the practice void.

use starburro::game::Launch;

use super::Game;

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
