//! What gold brings: the atlas, the ending, and a run saved as a GIF.

use bevy::prelude::*;
use serde_json::json;
use starburro::content::{Content, user_folder};
use starburro::game::{Busy, Journey, Launch, MapSource, Order, Scoring};
use starburro::map::load;

use super::Game;

/// Starts on a mission, and flies its best run.
fn winning(mission: &str) -> App {
    let map = Some(MapSource::Content(format!("missions/{mission}.json")));
    let mut app = Launch { map, ..default() }.app().unwrap();
    app.add_systems(Last, fly_the_best_run);
    app
}

fn fly_the_best_run(
    scoring: Res<Scoring>,
    journey: If<Res<Journey>>,
    busy: Query<&Busy>,
    mut orders: MessageWriter<Order>,
) {
    let Some(targets) = scoring.targets.as_ref().filter(|_| !scoring.is_working()) else { return };
    if busy.is_empty() && !journey.ended {
        let next = targets.best.steps().nth(journey.steps.len());
        let order = next.map_or(Order::Finish, |(_, step)| Order::Take(step));
        orders.write_batch([Order::SetSpeed(16.0), order]);
    }
}

/// Gives the player gold in the first so many missions.
fn store_golds(count: usize) {
    let content = Content::default();
    let gold = |path: String| {
        let map = load(&content.read(&path).unwrap()).map.unwrap();
        let award = serde_json::json!({ "medal": "gold", "unassisted": true });
        (format!("{:016x}", map.fingerprint()), award)
    };
    let medals: serde_json::Map<_, _> =
        content.list("missions").into_iter().take(count).map(gold).collect();
    starburro::store::save(&user_folder().unwrap().join("medals.json"), &medals).unwrap();
}

fn await_the_report(game: &mut Game) {
    game.wait_for("the end of the run", |seen| seen.ended);
    if game.seen.buttons.contains_key("begin") {
        game.press("begin");
    }
    shows(game, "report-next");
}

fn shows(game: &mut Game, button: &str) {
    game.wait_for(button, |seen| seen.buttons.contains_key(button));
}

#[test]
fn the_atlas_opens_from_the_campaign_and_leads_to_a_mission() {
    let test = "window::winning::the_atlas_opens_from_the_campaign_and_leads_to_a_mission";
    let mut game = Game::launch(test, || {
        store_golds(1);
        Launch::default()
    });
    game.press("campaign");
    shows(&mut game, "atlas");
    assert!(!game.seen.buttons.contains_key("ending"));
    game.press("atlas");
    game.press("plate-1");
    game.keys("Escape");
    game.press("plate-1");
    game.press("atlas-next");
    game.press("atlas-play");
    game.wait_for("the second mission", |seen| seen.title == "A first meal");
}

#[test]
fn the_last_mission_leads_back_to_one_that_is_unplayed() {
    let test = "window::winning::the_last_mission_leads_back_to_one_that_is_unplayed";
    let mut game = Game::host(test, || {
        store_golds(1);
        winning("16-the-long-way-home")
    });
    await_the_report(&mut game);
    game.press("report-next");
    game.wait_for("the second mission", |seen| seen.title == "A first meal");
}

#[test]
fn the_last_mission_leads_to_the_ending_which_can_be_seen_again() {
    let test = "window::winning::the_last_mission_leads_to_the_ending_which_can_be_seen_again";
    let mut game = Game::host(test, || {
        store_golds(15);
        winning("16-the-long-way-home")
    });
    await_the_report(&mut game);
    game.press("report-next");
    game.press("ending-atlas");
    game.press("campaign");
    game.press("ending");
    shows(&mut game, "ending-atlas");
    assert_eq!(game.seen.screen, "Campaign");
}

#[test]
fn a_gold_run_is_saved_as_a_gif_that_ends_in_its_picture() {
    let test = "window::winning::a_gold_run_is_saved_as_a_gif_that_ends_in_its_picture";
    let mut game = Game::host(test, || {
        std::env::set_current_dir(user_folder().unwrap()).unwrap();
        winning("01-first-flight")
    });
    await_the_report(&mut game);
    game.press("report-gif");
    game.keys("Return");
    shows(&mut game, "gif-cancel");
    let file = game.home.path().join("journey.gif");
    game.wait_for("the file", |_| file.exists());

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(std::fs::File::open(file).unwrap()).unwrap();
    let is_the_kites_red = |pixel: &&[u8]| pixel[0] > 220 && pixel[1] < 120 && pixel[3] == 255;
    let reds: Vec<_> = (frames.into_iter())
        .map(|frame| frame.unwrap().buffer.chunks(4).filter(is_the_kites_red).count())
        .collect();
    assert!(reds.len() > 100 && reds[0] < 500, "{reds:?}");
    assert!(reds.iter().any(|&red| red > 5000), "{reds:?}");
}

#[test]
fn a_gif_can_be_cancelled_and_made_of_a_death_in_the_sandbox() {
    let test = "window::winning::a_gif_can_be_cancelled_and_made_of_a_death_in_the_sandbox";
    let mut game = Game::launch(test, || {
        std::env::set_current_dir(user_folder().unwrap()).unwrap();
        // A long road makes a film that takes long enough to be cancelled.
        let star = |at: i32| json!({"id": format!("S{at}"), "x": at % 5, "y": at / 5});
        let link = |to: i32| {
            let distance = if to < 23 { 1 } else { 99 };
            json!({"from": format!("S{}", to - 1), "to": format!("S{to}"), "distance": distance})
        };
        let map = json!({
            "burroenergiaInicial": 15,
            "constellations": [{"name": "Road", "stars": Vec::from_iter((0..25).map(star))}],
            "links": Vec::from_iter((1..25).map(link)),
        });
        Launch { map: Some(MapSource::Text(map.to_string().into())), ..default() }
    });
    ["S23", "S24"].into_iter().for_each(|star| game.click_star(star));
    game.keys("g g");
    shows(&mut game, "report-retry");
    assert!(!game.seen.buttons.contains_key("report-carry-on"), "he is dead");
    let file = game.home.path().join("journey.gif");
    game.press("report-gif");
    game.keys("Return");
    game.press("gif-cancel");
    game.wait_for("the card to go", |seen| !seen.buttons.contains_key("gif-cancel"));
    game.press("report-gif");
    assert!(!file.exists());
    game.keys("Return");
    game.wait_for("the file", |_| file.exists());
    let frames = gif::DecodeOptions::new().read_info(std::fs::File::open(file).unwrap()).unwrap();
    assert!(frames.into_iter().map(Result::unwrap).count() > 20);
}
