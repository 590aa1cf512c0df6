//! The constellations' pictures: the game's own, and those of mods.

use std::fs;

use kurbo::{Affine, Point, Rect};
use starburro::content::Content;
use starburro::map::load;
use starburro::picture::Picture;
use starburro::text::Language;

const MISSION: &str = "missions/01-first-flight.json";
const KITE: &str = "pictures/01-first-flight.json";

fn picture_of(content: &Content, mission: &str) -> Result<Option<Picture>, String> {
    Picture::of_mission(content, mission, &load(&content.read(mission).unwrap()).map.unwrap())
}

/// The first mission's picture, under a mod of one file.
fn modded(path: &str, text: &str) -> Result<Option<Picture>, String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(path);
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
    picture_of(&Content::from_folders([folder.path().into()]), MISSION)
}

fn with_parts(parts: &str) -> Result<Option<Picture>, String> {
    modded(KITE, &format!("{{ \"name\": \"Mine\",\n \"parts\": [{parts}] }}"))
}

#[test]
fn every_mission_has_a_picture_around_its_stars_that_comes_alive() {
    let content = Content::default();
    let missions = content.list_deep("missions");
    assert_eq!(missions.len(), 16 + 12);
    for path in missions {
        let picture = picture_of(&content, &path).unwrap().expect(&path);
        for words in [&picture.name, &picture.caption] {
            assert_ne!(words.get(Language::English), words.get(Language::Spanish), "{path}");
        }
        let lines = picture.strokes.iter().flat_map(|stroke| &stroke.outlines);
        let points = lines.flat_map(|line| &line.points);
        let covered = points.fold(Rect::ZERO, |area, &at| area.union_pt(at)).inflate(5.0, 5.0);
        for star in &crate::shipped::shipped(&path).stars {
            let [x, y] = star.position;
            assert!(covered.contains((x, y)), "{path}: {}", star.label);
        }
        let is_at_rest = |seconds| {
            let is_near =
                |pose: Affine| (pose * Point::new(9.0, 9.0)).distance((9.0, 9.0).into()) < 1e-6;
            picture.strokes.iter().map(|it| it.pose(seconds)).all(|it| is_near(it.0) && it.1 == 1.0)
        };
        assert!(is_at_rest(0.0) && !is_at_rest(0.7), "{path}");
    }
    assert!(Picture::load(&content, "pictures/ending.json").unwrap().is_some());
}

#[test]
fn a_part_moves_with_the_part_that_holds_it() {
    let arm = r#"{ "move": { "rhythm": "repeat", "seconds": 4, "turn": 360, "pivot": [1, 0] },
        "parts": [{ "path": "M1 0 L3 0", "move": { "seconds": 4, "shift": [5, 0] } }] }"#;
    let picture = with_parts(arm).unwrap().unwrap();
    assert_eq!(picture.name.get(Language::Spanish), "Mine");
    let tip = picture.strokes[0].pose(1.0).0 * Point::new(3.0, 0.0);
    assert!(tip.distance(Point::new(1.0, 7.0)) < 1e-9, "{tip}");
}

#[test]
fn a_mistake_in_a_picture_is_named_with_its_file_and_place() {
    for (parts, message) in [
        ("", "parts: a picture needs at least one"),
        ("{}", "parts[0].path: a part needs a path, an oval or parts"),
        (r#"{ "parts": [{ "path": "M0 0 L1" }] }"#, "parts[0].parts[0].path: this is not an SVG"),
        (r#"{ "path": "L1 1" }"#, "parts[0].path: this is not an SVG path"),
        (r#"{ "path": "M1 1" }"#, "parts[0].path: it draws nothing"),
        (r#"{ "path": "M0 0 A1e300 1e300 0 1 1 9 9" }"#, "a number is larger than 1000000"),
        (r#"{ "oval": [0, 0, 1, 1], "width": -1 }"#, "parts[0].width: -1 is not from 0"),
        (r#"{ "oval": [0, 0, 1, 1], "move": { "seconds": 0 } }"#, "seconds must be more than 0"),
        (r#"{ "oval": [0, 0, 1, 1], "fill": "red" }"#, "\"red\" is not a colour"),
        (r#"{ "colour": 1 }"#, "unknown field `colour`"),
        ("{ ,", "line 2"),
    ] {
        let error = with_parts(parts).unwrap_err();
        assert!(error.starts_with(KITE) && error.contains(message), "{error}");
    }
}

#[test]
fn a_mod_that_moves_a_missions_stars_does_not_get_the_old_picture() {
    let original = String::from_utf8(Content::default().read(MISSION).unwrap().into()).unwrap();
    assert!(modded(MISSION, &original.replace("First flight", "Up")).unwrap().is_some());
    assert!(modded(MISSION, &original.replace("\"x\": 123", "\"x\": 23")).unwrap().is_none());
}
