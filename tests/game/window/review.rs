//! The report with its review, the question before a solution, and finding a constellation.

use starburro::mission::Medal;

use super::Game;
use super::pencil::mission;

fn fly_through(game: &mut Game, stars: &[&str]) {
    stars.iter().for_each(|star| game.click_star(star));
    game.press("go");
    game.press("skip");
    game.wait_for("the report", |seen| seen.buttons.contains_key("report-review") && !seen.moving);
}

#[test]
fn the_review_leads_from_bronze_to_gold_and_asks_before_it_tells() {
    let test = "window::review::the_review_leads_from_bronze_to_gold_and_asks_before_it_tells";
    let mut game = Game::launch(test, || mission(4));
    let spoilers = game.home.path().join("spoilers.json");
    game.press("begin");
    game.keys("ctrl+e");
    game.press("spoiler-decline");
    assert_eq!(game.seen.screen, "Play");

    let view = game.seen.stars.clone();
    fly_through(&mut game, &["Brisa", "Cielo", "Eco", "Duna", "Gala", "Kiko"]);
    assert_eq!(game.seen.medal, Some(Medal::Bronze));
    assert_eq!(game.seen.stars, view, "the report moves nothing");
    game.press("report-review");
    game.press("review-ask-better");
    game.press("spoiler-decline");
    assert!(!spoilers.exists());
    game.press("review-ask-better");
    game.press("spoiler-accept");
    game.wait_for("the better move", |seen| {
        !seen.buttons.contains_key("review-ask-better") && spoilers.exists()
    });

    game.press("review-retry");
    game.wait_for("the turning point", |seen| seen.at == "Eco" && !seen.ended);
    fly_through(&mut game, &["Jara", "Gala", "Duna", "Iris", "Heno"]);
    assert_eq!(game.seen.medal, Some(Medal::Gold));
    game.press("undo");
    game.wait_for("a step back", |seen| seen.at == "Iris" && !seen.ended);
}

#[test]
fn one_click_does_not_find_the_way_to_a_missions_destination() {
    let test = "window::review::one_click_does_not_find_the_way_to_a_missions_destination";
    let mut game = Game::launch(test, || mission(2));
    game.click_star("Brisa");
    game.click_star("Heno");
    assert_eq!(game.seen.route, ["Alba", "Brisa"]);
}

#[test]
fn search_finds_a_constellation() {
    let mut game = Game::launch("window::review::search_finds_a_constellation", || mission(15));
    game.press("begin");
    let span = |game: &Game| (game.seen.stars["Yuca"][0] - game.seen.stars["Xana"][0]).abs();
    let before = span(&game);
    game.keys("slash f o n s Return");
    game.wait_for("the view to arrive", |seen| !seen.moving);
    assert!(span(&game) > 1.5 * before, "the view closes in on the whale's spout");
}
