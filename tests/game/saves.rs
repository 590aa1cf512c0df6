//! Settings, medals and journeys outlive the game.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use starburro::content::Content;
use starburro::game::{Harness, MapSource, Notice, Order, SavePlugin, Settings, Trip, Workbench};
use starburro::map::{LinkIx, Micro};
use starburro::route::Request;

use crate::missions::{first_mission, follow_hints};

#[derive(Resource, Default)]
struct Notices(Vec<String>);

fn start(folder: &Path) -> Harness {
    let mut game = Harness::new(SavePlugin { folder: folder.into() });
    game.init_resource::<Notices>().add_systems(
        First,
        |mut new: MessageReader<Notice>, mut all: ResMut<Notices>| {
            all.0.extend(
                new.read().map(|notice| starburro::text::Text::english().say(notice.0.clone())),
            );
        },
    );
    game.open(MapSource::first());
    game.update();
    game
}

fn notices(game: &mut Harness) -> String {
    game.update();
    game.world().resource::<Notices>().0.join("\n")
}

fn fly_part_of_the_way(game: &mut Harness) {
    game.order(Order::SetBlocked(LinkIx(0), true));
    game.order(Order::Plan(Trip::new(Trip::EXPEDITION, Request::default())));
    for _ in 0..7 {
        game.order(Order::StepOnce);
        game.fly();
    }
}

#[test]
fn continue_restores_the_journey_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let state = |game: &Harness| {
        let (journey, trip) = (game.journey(), game.world().resource::<Trip>().clone());
        (
            game.now().ahead().clone(),
            journey.start.clone(),
            journey.steps.clone(),
            trip,
            game.course().plan.clone(),
        )
    };
    let mut game = start(folder.path());
    fly_part_of_the_way(&mut game);
    game.order(Order::SetComets(true));
    game.order(Order::SetActions { stop: 1, eat: false, research: true });
    let before = state(&game);
    assert!(before.2.len() >= 7);
    // Looking at another map must not cost the saved journey.
    game.open(first_mission());
    drop(game);

    let mut game = start(folder.path());
    game.order(Order::Continue);
    assert_eq!(state(&game), before);
    assert_eq!(notices(&mut game), "");
}

/// The files in `version-1` were written by release 0.1.0, and must never be edited.
#[test]
fn a_folder_of_format_version_1_opens_whole() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/version-1");
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("drafts")).unwrap();
    for file in ["journey.json", "medals.json", "settings.json", "drafts/7351669aa5a3c3a2.json"] {
        fs::copy(stored.join(file), folder.path().join(file)).unwrap();
    }
    let mut game = start(folder.path());
    assert!(game.world().resource::<Settings>().color_blind);
    let drafts = game.world().resource::<Workbench>().unsaved();
    let stars: Vec<_> = drafts.iter().map(|draft| draft.editor.map().stars.len()).collect();
    assert_eq!(stars, [12]);

    game.order(Order::Continue);
    assert_eq!(notices(&mut game), "");
    assert_eq!(game.sky().map[game.now().at].label, "Nu Hya");
    assert_eq!(game.now().donkey.energy, Micro(66_120_000));
    assert_eq!((game.journey().steps.len(), game.course().plan.stops.len()), (9, 378));

    // A gold with help must not replace the stored one without.
    game.open(first_mission());
    follow_hints(&mut game);
    drop(game);
    let medals = |folder: &Path| -> serde_json::Value {
        serde_json::from_slice(&fs::read(folder.join("medals.json")).unwrap()).unwrap()
    };
    assert_eq!(medals(folder.path())["content"], medals(&stored)["content"]);
}

#[test]
fn settings_and_medals_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let wanted = Settings { volume: 0.25, color_blind: true, ..default() };
    let mut game = start(folder.path());
    game.insert_resource(wanted.clone());
    game.open(first_mission());
    follow_hints(&mut game);
    drop(game);
    assert_eq!(*start(folder.path()).world().resource::<Settings>(), wanted);
    let medals: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.path().join("medals.json")).unwrap()).unwrap();
    let gold = serde_json::json!({ "missions/01-first-flight.json": { "medal": "gold", "unassisted": false } });
    assert_eq!((&medals["formatVersion"], &medals["content"]), (&1.into(), &gold));
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let bad =
        [r#"{"formatVersion": 1, "content": {"map"#, r#"{"formatVersion": 2, "content": {}}"#, ""];
    for (number, text) in (1..).zip(bad) {
        fs::write(folder.path().join("journey.json"), text).unwrap();
        let mut game = start(folder.path());
        fly_part_of_the_way(&mut game);
        let kept = format!("journey.set-aside-{number}.json");
        assert!(notices(&mut game).contains(&kept));
        drop(game);
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), text);
    }
}

#[test]
fn a_journey_on_a_map_that_has_changed_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (
        folder.path().join("map.json"),
        Content::default().read("maps/constellations.json").unwrap(),
    );
    fs::write(&path, &text).unwrap();
    let mut game = start(folder.path());
    game.open(MapSource::File(path.clone()));
    fly_part_of_the_way(&mut game);
    drop(game);
    fs::write(&path, String::from_utf8_lossy(&text).replace("\"distance\": ", "\"distance\": 1"))
        .unwrap();
    let mut game = start(folder.path());
    game.order(Order::Continue);
    assert!(!game.journey().is_under_way() && notices(&mut game).contains("The map has changed"));
    assert!(folder.path().join("journey.set-aside-1.json").exists());
}

/// A child process saves without pause until it is killed, at a different moment each time.
#[test]
fn a_kill_in_the_middle_of_a_save_leaves_a_whole_file() {
    const PATH: &str = "STARBURRO_TEST_SAVE";
    if let Some(path) = std::env::var_os(PATH) {
        for round in 0..100_000_u32 {
            starburro::store::save(path.as_ref(), &vec![round; 50_000]).unwrap();
        }
    }
    for delay in 0..8 {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journey.json");
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .args(["saves::a_kill_in_the_middle_of_a_save_leaves_a_whole_file", "--exact"])
            .env(PATH, &path);
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        while !path.exists() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(std::time::Duration::from_micros(delay * 1700));
        child.kill().unwrap();
        child.wait().unwrap();
        let saved: Vec<u32> = starburro::store::load(&path).unwrap().unwrap();
        assert_eq!(saved, vec![saved[0]; 50_000]);
    }
}
