//! Follows docs/modding.md, and checks what it says will happen.

use std::fs;
use std::time::Duration;

use starburro::campaign::Campaign;
use starburro::content::Content;
use starburro::design::check;
use starburro::map::Milli;
use starburro::mission::Challenge;
use starburro::modding::Checker;
use starburro::picture::Picture;
use starburro::route::Monitor;
use starburro::text::{Language, Phrase, Text};
use starburro::theme::{Hex, Theme};

use super::{codes, loads};

const GUIDE: &str = include_str!("../../../docs/modding.md");

fn examples<const N: usize>(language: &str) -> [&'static str; N] {
    let blocks = GUIDE.split("```").filter_map(|block| block.strip_prefix(language));
    blocks.collect::<Vec<_>>().try_into().expect("each example is tested")
}

#[test]
fn the_mission_grows_as_the_guide_says() {
    let [three_stars, goal, meal, ..] = examples::<8>("json");
    let length: Milli = loads(three_stars, &[]).links.iter().map(|link| link.distance).sum();
    assert_eq!(length, Milli::whole(260));
    loads(&three_stars.replacen(r#""to": "Pear""#, r#""to": "Peer""#, 1), &["dangling-link"]);

    let checked = |text: &str| check(text.as_bytes(), Duration::from_secs(60));
    assert_eq!(codes(&checked(goal)), ["mission-unsolvable"]);
    let apple = goal.lines().find(|line| line.contains(r#""id": "Apple""#)).unwrap();
    let finished = checked(&goal.replace(apple, meal));
    assert_eq!(codes(&finished), [""; 0]);
    let map = finished.map.unwrap();
    let targets = Challenge::of(&map).unwrap().targets(&Monitor::default()).unwrap();
    let stops = targets.best.stops.iter().map(|stop| (&*map[stop.star].label, stop.eat));
    assert_eq!(stops.collect::<Vec<_>>(), [("Gate", false), ("Apple", true), ("Barn", false)]);
    assert!(targets.proven && targets.gold == Milli::whole(300));
}

#[test]
fn the_guides_mod_changes_what_it_says_and_no_more() {
    let [_, goal, meal, manifest, campaign, pack, theme, picture] = examples("json");
    let [words, french] = examples("ftl");
    let mission =
        &*goal.replace(goal.lines().find(|line| line.contains(r#""id": "Apple""#)).unwrap(), meal);
    let harvest = mission
        .replacen('{', r#"{ "rules": { "preset": "orchard" },"#, 1)
        .replace(r#""id": "Apple""#, r#""id": "Apple", "traits": ["tree"]"#)
        .replace(r#""to": "Barn""#, r#""to": "Barn", "traits": ["toll"]"#);
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("missions/orchard.json", mission),
        ("pictures/orchard.json", picture),
        ("theme.json", theme),
        ("mod.json", manifest),
        ("missions/harvest.json", &harvest),
        ("rules/orchard.json", pack),
        ("campaigns/orchard.json", campaign),
        ("text/fr/orchard.ftl", french),
        ("text/en/orchard.ftl", words),
    ];
    for (path, text) in files {
        assert!(GUIDE.contains(&format!("`orchard/{path}`")));
        let file = folder.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    let content = Content::from_folders([folder.path().into()]);
    let checker = Checker { content: &content, time_limit: Duration::from_secs(60) };
    let checked = checker.check_mod(content.mods().last().unwrap(), &Monitor::default());
    assert!(checked.len() == 9 && checked.iter().all(|it| it.problems.is_empty()), "{checked:?}");
    assert_eq!(Campaign::all(&content).pop().unwrap().missions, ["orchard", "harvest"]);
    assert_eq!(Language::spoken(&content)[2].name(&content), "Français");
    assert!(Picture::load(&content, "pictures/orchard.json").unwrap().is_some());
    let [usual, modded] = [&Content::default(), &content].map(|it| Theme::load(it, false).unwrap());
    assert_eq!((modded.donkey_coat, modded.route), (Hex([0xb5, 0x79, 0x4a, 0xff]), usual.route));
    let text = Text::new(&content, Language::English);
    assert_eq!(text.say(Phrase::new("log-ate").with("star", "Apple")), "Munched apples at Apple.");
    for key in words.lines().filter_map(|line| Some(line.split_once(" =")?.0)) {
        assert!(Text::english().has(key), "the game has no message {key}");
    }
    for sound in Content::default().list("sounds") {
        let name = sound.trim_start_matches("sounds/").trim_end_matches(".wav");
        assert!(GUIDE.contains(&format!("`{name}`")), "{sound} is not in the guide");
    }
}
