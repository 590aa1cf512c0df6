//! Settings, medals and journeys outlive the game.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use serde_json::{Value, json};
use starburro::content::Content;
use starburro::game::{
    EditorOrder, Files, Harness, MapSource, Notice, OpenMap, Order, SavePlugin, SavedJourneys,
    Screen, Settings, Trip, Workbench,
};
use starburro::map::editor::{Edit, StarValue};
use starburro::map::{LinkIx, Micro, Milli, Preset};
use starburro::route::Request;
use starburro::rules::Step;

use crate::missions::{first_mission, follow_hints};

#[derive(Resource, Default)]
struct Notices(Vec<String>);

pub fn start(folder: &Path) -> Harness {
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

pub fn notices(game: &mut Harness) -> String {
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

/// Flies by hand along the shortest links.
pub fn hop(game: &mut Harness, times: usize) {
    for _ in 0..times {
        let nearest = game.sky().map.neighbours(game.now().at).iter().min_by_key(|it| it.distance);
        game.order(Order::Take(Step::Hop(nearest.unwrap().star)));
        game.fly();
    }
}

fn saved_steps(game: &Harness) -> Vec<usize> {
    game.world().resource::<SavedJourneys>().list().iter().map(|saved| saved.steps()).collect()
}

fn name_of(game: &Harness, place: usize) -> String {
    game.world().resource::<SavedJourneys>().list()[place].name()
}

fn resume(game: &mut Harness, place: usize) {
    game.order(Order::Resume(name_of(game, place)));
}

pub fn medals(folder: &Path) -> Value {
    let file = fs::read(folder.join("medals.json")).unwrap();
    serde_json::from_slice::<Value>(&file).unwrap()["content"].take()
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
    let fingerprint = format!("{:016x}", game.sky().map.fingerprint());
    drop(game);
    assert_eq!(
        medals(folder.path()),
        json!({ fingerprint: { "medal": "gold", "unassisted": true } })
    );

    // The migrated journey is still there, beside the mission's.
    let mut game = start(folder.path());
    assert_eq!(saved_steps(&game)[1..], [9]);
    resume(&mut game, 1);
    assert_eq!(game.now().donkey.energy, Micro(66_120_000));
}

/// The generator has changed since, so the seed alone would give another sky.
#[test]
fn an_endless_sky_of_the_first_release_opens_as_it_was_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let stored = include_str!("version-1/endless/journey.json");
    fs::write(folder.path().join("journey.json"), stored).unwrap();
    // The first start moves it among the journeys.
    drop(start(folder.path()));
    let mut game = start(folder.path());
    game.order(Order::Continue);
    assert_eq!(notices(&mut game), "");
    let map = game.sky().map.clone();
    assert_eq!((map.stars.len(), map.links.len(), game.journey().steps.len()), (16, 21, 2));
    assert_eq!(map[game.now().at].label, "Lima");
    assert_eq!(game.now().donkey.energy, Micro(30_200_000));
    game.order(Order::Take(Step::Hop(map.find("Coral").unwrap())));
    game.fly();
    assert_eq!(game.now().donkey.energy, Micro(22_900_000));
}

/// The fixture's journey, as if its map had been given in another way.
fn version_1_journey(folder: &Path, map: Value) {
    let mut file: Value = serde_json::from_str(include_str!("version-1/journey.json")).unwrap();
    file["content"]["map"] = map;
    fs::write(folder.join("journey.json"), file.to_string()).unwrap();
}

#[test]
fn a_version_1_journey_keeps_its_map_from_the_first_start_on() {
    let sky =
        String::from_utf8(Content::default().read("maps/real-sky.json").unwrap().into()).unwrap();
    for has_a_file in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sky.json");
        fs::write(&path, &sky).unwrap();
        version_1_journey(
            folder.path(),
            if has_a_file { json!({ "file": path }) } else { json!({ "text": sky }) },
        );
        drop(start(folder.path()));
        fs::remove_file(path).unwrap();
        let mut game = start(folder.path());
        game.order(Order::Continue);
        assert_eq!((game.journey().steps.len(), game.course().plan.stops.len()), (9, 378));
        assert_eq!(saved_steps(&game), [9]);
    }
}

#[test]
fn a_version_1_journey_whose_map_has_changed_waits_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sky.json");
    let put = |map| fs::write(&path, Content::default().read(map).unwrap()).unwrap();
    put("maps/constellations.json");
    version_1_journey(folder.path(), json!({ "file": path }));
    let mut game = start(folder.path());
    game.order(Order::Continue);
    assert!(!game.journey().is_under_way() && notices(&mut game).contains("The map has changed"));
    drop(game);
    put("maps/real-sky.json");
    let mut game = start(folder.path());
    game.order(Order::Continue);
    assert_eq!(game.journey().steps.len(), 9);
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
    let won: Vec<_> = medals(folder.path()).as_object().unwrap().values().cloned().collect();
    assert_eq!(won, [json!({ "medal": "gold", "unassisted": false })]);
}

#[test]
fn a_medal_belongs_to_its_map_and_not_to_a_file_name() {
    let folder = tempfile::tempdir().unwrap();
    let gold = json!({ "medal": "gold", "unassisted": true });
    let paths = ["missions/01-first-flight.json", "missions/extra.json", "missions/away.json"];
    let stored = json!({ "formatVersion": 1, "content": { paths[0]: gold, paths[1]: gold, paths[2]: gold } });
    fs::write(folder.path().join("medals.json"), stored.to_string()).unwrap();
    let [own, namesake, extra] =
        [paths[0], "missions/02-a-first-meal.json", "missions/03-doctor-donkey.json"]
            .map(|path| Content::default().read(path).unwrap());
    fs::create_dir_all(folder.path().join("mod/missions")).unwrap();
    fs::write(folder.path().join("mod").join(paths[0]), &namesake).unwrap();
    fs::write(folder.path().join("mod").join(paths[1]), &extra).unwrap();

    let mut game = start(folder.path());
    game.insert_resource(Files(Content::from_folders([folder.path().join("mod")])));
    game.open(first_mission());
    follow_hints(&mut game);
    drop(game);
    let [own, namesake, extra] = [own, namesake, extra]
        .map(|text| format!("{:016x}", starburro::map::load(&text).map.unwrap().fingerprint()));
    let helped = json!({ "medal": "gold", "unassisted": false });
    assert_eq!(
        medals(folder.path()),
        json!({ own: gold, namesake: helped, extra: gold, paths[2]: gold })
    );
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
fn a_journey_outlives_a_change_of_its_map() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.json");
    let text =
        String::from_utf8(Content::default().read("maps/constellations.json").unwrap().into())
            .unwrap();
    fs::write(&path, &text).unwrap();
    let mut game = start(folder.path());
    game.open(MapSource::File(path.clone()));
    fly_part_of_the_way(&mut game);
    let before = game.now().ahead().clone();
    drop(game);
    for (changed, plays_the_same) in [
        (text.replace("Milvus", "Kite"), true),
        (text.replace("\"distance\": ", "\"distance\": 1"), false),
        ("{".into(), false),
    ] {
        fs::write(&path, changed).unwrap();
        let mut game = start(folder.path());
        game.order(Order::Continue);
        assert_eq!(*game.now().ahead(), before);
        assert_eq!(matches!(game.sky().source, MapSource::File(_)), plays_the_same);
        assert_eq!(notices(&mut game).contains("as it was"), !plays_the_same);
        assert_eq!(saved_steps(&game).len(), 1);
    }
}

#[test]
fn each_map_keeps_its_last_journey() {
    let folder = tempfile::tempdir().unwrap();
    let real_sky = || MapSource::Content("maps/real-sky.json".into());
    for (map, hops, kept) in [
        (MapSource::first(), 3, &[3][..]),
        (real_sky(), 1, &[1, 3]),
        (MapSource::first(), 2, &[2, 1]),
    ] {
        let mut game = start(folder.path());
        game.open(map);
        hop(&mut game, hops);
        assert_eq!(saved_steps(&game), kept);
    }
    let mut game = start(folder.path());
    assert_eq!(game.world().resource::<SavedJourneys>().on_open_map().unwrap().steps(), 2);
    resume(&mut game, 1);
    assert_eq!((&game.sky().source, game.journey().steps.len()), (&real_sky(), 1));
    game.order(Order::Discard(name_of(&game, 1)));
    drop(game);
    assert_eq!(saved_steps(&start(folder.path())), [1]);
    assert_eq!(folder.path().join("journeys").read_dir().unwrap().count(), 1);
}

#[test]
fn two_windows_on_one_map_keep_a_journey_each() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut early) = (start(folder.path()), start(folder.path()));
    hop(&mut first, 1);
    first.order(Order::Continue);
    let mut late = start(folder.path());
    late.order(Order::Discard(name_of(&late, 0)));
    assert!(notices(&mut late).contains("Another window"));
    late.order(Order::Continue);
    hop(&mut late, 2);
    drop((first, late));
    // This one was never offered the others' journeys.
    hop(&mut early, 2);
    drop(early);
    let mut kept = saved_steps(&start(folder.path()));
    kept.sort();
    assert_eq!(kept, [1, 2, 3]);
}

#[test]
fn a_visit_to_the_editor_ends_the_journey_only_if_it_changes_play() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path());
    game.open(OpenMap { rules: Some(Preset::LIFESPAN), ..MapSource::first().into() });
    fly_part_of_the_way(&mut game);
    let state = |game: &Harness| {
        let trip = game.world().resource::<Trip>().clone();
        (game.now().ahead().clone(), game.journey().steps.clone(), trip, game.course().plan.clone())
    };
    let (before, star) = (state(&game), game.sky().map.stars[1].id.clone());
    let visit = |game: &mut Harness, value: Option<StarValue>| {
        game.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Editor);
        game.settle();
        let edits = value.into_iter().map(|value| Edit::SetStar(star.clone(), value)).collect();
        game.world_mut().write_message(EditorOrder::Edit { edits, gesture: None });
        game.settle();
        game.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Play);
        game.settle();
    };
    for harmless in [None, Some(StarValue::Label("Nova".into()))] {
        visit(&mut game, harmless);
        assert_eq!((state(&game), game.sky().rules), (before.clone(), Some(Preset::LIFESPAN)));
    }
    game.order(Order::Undo);
    assert_eq!(game.journey().steps.len(), before.1.len() - 1);

    visit(&mut game, Some(StarValue::MealEnergy(Milli::whole(77))));
    assert!(!game.journey().is_under_way() && notices(&mut game).contains("begins again"));
    assert_eq!(saved_steps(&game)[0], before.1.len() - 1);
}

#[test]
fn a_damaged_draft_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("drafts")).unwrap();
    let no_map = r#"{"formatVersion":1,"source":null,"clean":0,"text":"{}"}"#;
    for (text, words) in [(&no_map[..30], "EOF"), (no_map, "constellations")] {
        let path = folder.path().join("drafts/cut.json");
        fs::write(&path, text).unwrap();
        let (whole, damaged) = start(folder.path()).world().resource::<Workbench>().read_drafts();
        let said = starburro::text::Text::english().say(damaged[0].why.clone());
        assert!(whole.is_empty() && said.contains("cut.json") && said.contains(words), "{said}");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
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
