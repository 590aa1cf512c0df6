//! Offers, gates and presets, worked with real clicks and keys.

use bevy::prelude::*;
use starburro::game::{AddUi, Gui, Launch, MapSource, Notice, UiSet};

use super::pencil::{note_words, win_gold};
use super::{Game, Notes};
use crate::mechanics::ROAD;

fn note_notice(gui: Res<Gui>, mut notices: MessageReader<Notice>, mut notes: ResMut<Notes>) {
    notes.extend(notices.read().map(|notice| ("notice".into(), gui.say(notice.0.clone()))));
}

fn host(test: &str, map: impl FnOnce() -> MapSource) -> Game {
    Game::host(test, || {
        let mut app = Launch { map: Some(map()), ..default() }.app().unwrap();
        app.add_ui(UiSet::Figures, (note_words, note_notice));
        app
    })
}

#[test]
fn the_pencil_stops_at_gates_until_offers_open_them() {
    let test = "window::mechanics::the_pencil_stops_at_gates_until_offers_open_them";
    let mut game = host(test, || MapSource::Text(ROAD.into()));
    game.click_star("B");
    game.click_star("C");
    assert_eq!(game.seen.route, ["A", "B"]);
    game.wait_for("the reason", |seen| seen.note("notice").contains("needs Coins ×3"));

    game.click_at(game.seen.chips["B offer 0"]);
    game.click_star("D");
    assert_eq!(game.seen.route, ["A", "B", "C", "D"]);
    assert_eq!(game.seen.taken, ["B offer 0", "C offer 0"], "what only gives is taken");
    game.click_at(game.seen.chips["C offer 0"]);
    assert_eq!(game.seen.route, ["A", "B", "C"]);
    game.keys("o");
    assert_eq!(game.seen.taken, ["B offer 0", "C offer 0"]);
}

#[test]
fn the_pencil_picks_up_a_parcel_that_can_be_delivered() {
    const ROUND: &str = r#"{
        "rules": {
            "counters": { "parcels": {}, "shells": {}, "thanks": {} },
            "traits": {
                "parcel": { "offer": { "effect": { "energy": -2, "parcels": 1 } } },
                "shell": { "offer": { "effect": { "energy": -2, "shells": 1 } } },
                "mailbox": { "offer": { "effect": { "parcels": -1, "thanks": 1 } } }
            }
        },
        "constellations": [{ "stars": [
            { "id": "A", "x": 0, "y": 0 }, { "id": "B", "x": 90, "y": 30, "traits": ["parcel", "shell"] },
            { "id": "C", "x": 180, "y": 0, "traits": ["mailbox"] }] }],
        "links": [{ "from": "A", "to": "B" }, { "from": "B", "to": "C" }],
        "mission": { "start": "A", "goal": "thanks" }
    }"#;
    let test = "window::mechanics::the_pencil_picks_up_a_parcel_that_can_be_delivered";
    let mut game = host(test, || MapSource::Text(ROUND.into()));
    game.press("begin");
    game.click_star("B");
    game.click_star("C");
    assert_eq!(game.seen.taken, ["B offer 0", "C offer 0"]);
}

#[test]
fn one_click_plays_a_map_by_the_rules_that_suit_it() {
    let test = "window::mechanics::one_click_plays_a_map_by_the_rules_that_suit_it";
    let mut game = host(test, || {
        let path = std::path::Path::new(&std::env::var_os("HOME").unwrap()).join("road.json");
        std::fs::write(&path, ROAD.replacen('{', r#"{ "deathAge": 500,"#, 1)).unwrap();
        MapSource::File(path)
    });
    game.press("try-course");
    game.wait_for("the life left", |seen| seen.note("words").contains("488"));
    assert!(!game.seen.buttons.contains_key("try-course"));
}

#[test]
fn the_second_campaigns_finale_is_won_with_clicks() {
    let test = "window::mechanics::the_second_campaigns_finale_is_won_with_clicks";
    let path = "missions/star-post/12-special-delivery.json";
    let mut game = host(test, || MapSource::Content(path.into()));
    game.press("begin");
    win_gold(&mut game, path);
}
