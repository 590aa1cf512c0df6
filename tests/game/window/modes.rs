//! From the title through the daily sky to the comet.

use starburro::daily;
use starburro::game::Launch;
use starburro::map::StarIx;
use starburro::mission::Challenge;
use starburro::route::Monitor;
use starburro::rules::Step;
use starburro::sabotage::may_strike;

use super::Game;

#[test]
fn the_daily_asks_before_its_flight_and_then_offers_its_result_and_the_comet() {
    let mut game = Game::launch(
        "window::modes::the_daily_asks_before_its_flight_and_then_offers_its_result_and_the_comet",
        Launch::default,
    );
    let map = daily::sky(daily::today(), &Monitor::default()).unwrap().map;
    let (start, label) = (Challenge::of(&map).unwrap().start(), |it: StarIx| &*map[it].label);
    let next = map.star_indices().find(|&star| start.survives(&map, Step::Hop(star))).unwrap();
    for button in ["daily", "daily-play"] {
        game.press(button);
    }
    game.wait_for("its sky", |seen| seen.stars.contains_key(label(next)) && !seen.moving);
    assert!(!game.seen.buttons.contains_key("begin"));
    game.click_star(label(next));
    assert!(!game.seen.buttons.contains_key("hint"));
    game.press("go");
    game.press("final-not-yet");
    assert_eq!(game.seen.at, label(start.at));
    for button in ["go", "final-fly", "daily-share", "close", "comet-play"] {
        game.press(button);
    }
    game.wait_for("the rounds", |seen| seen.buttons.keys().any(|it| it.starts_with("comets-")));
    game.keys("Return");
    game.wait_for("his best route", |seen| seen.route.len() > 4);
    let link = map.link_indices().find(|&link| may_strike(&map, &[], link)).unwrap();
    let [from, to] = map[link].ends.map(label);
    game.click_link(from, to);
    game.wait_for("a comet", |seen| seen.blocked == 1);
    game.press("comet-leave");
    game.wait_for("the mission again", |seen| seen.blocked == 0 && seen.buttons.contains_key("go"));
}
