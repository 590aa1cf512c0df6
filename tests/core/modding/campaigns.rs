//! Which campaign a mission is in, and when it opens.

use starburro::campaign::Campaign;
use starburro::content::Content;
use starburro::map::load;
use starburro::picture::Picture;

use super::{MISSION, folder, png, shelf};

#[test]
fn a_mods_missions_stay_out_of_the_first_campaign() {
    let home = tempfile::tempdir().unwrap();
    let tour = r#"{ "title": "Tour", "missions": ["tour/z", "tour/a"] }"#;
    let missions = ["00-early", "01-first-flight", "tour/a", "tour/z", "b"];
    let paths = missions.map(|name| format!("missions/{name}.json"));
    folder(home.path(), "loose", &[(&*paths[0], MISSION), (&paths[1], MISSION)]);
    folder(
        home.path(),
        "tours",
        &[(&*paths[2], MISSION), (&paths[3], MISSION), (&paths[4], MISSION)],
    );
    folder(
        home.path(),
        "tours",
        &[("campaigns/a-tour.json", tour), ("campaigns/broken.json", "{")],
    );
    folder(home.path(), "z-patch", &[(&*paths[0], MISSION)]);

    let (own, all) = (Campaign::all(&Content::default()), Campaign::all(&shelf(home.path())));
    let listed = own[0].missions.iter().map(|name| format!("missions/{name}.json"));
    assert_eq!(listed.collect::<Vec<_>>(), Content::default().list("missions"));
    assert_eq!(all[..own.len()], own);
    let added = all[own.len()..].iter().map(|it| format!("{}: {}", it.name, it.missions.join(" ")));
    assert_eq!(added.collect::<Vec<_>>(), ["loose: 00-early", "a-tour: tour/z tour/a", "tours: b"]);
}

#[test]
fn missions_open_in_turn_and_after_what_they_need() {
    let open = |keys: &str, won: &str| {
        let file = format!(r#"{{ "title": "", "missions": ["a", "b", "c", "d"] {keys} }}"#);
        let campaign: Campaign = serde_json::from_str(&file).unwrap();
        let lock = |place| campaign.locked_by(place, |name| won.contains(name)).unwrap_or("-");
        (0..4).map(lock).collect::<String>()
    };
    assert_eq!(open("", ""), "----");
    assert_eq!(open(r#", "openAtOnce": 1"#, "a"), "--bc");
    assert_eq!(open(r#", "openAtOnce": 2"#, "b"), "---a");
    assert_eq!(open(r#", "needs": { "d": ["a", "c"] }"#, "a"), "---c");
    assert_eq!(open(r#", "after": ["x"]"#, "c"), "xx-x");
    assert_eq!(open(r#", "after": ["x"]"#, "x"), "----");
}

#[test]
fn a_png_is_a_missions_picture_and_replaces_an_earlier_mods_strokes() {
    let home = tempfile::tempdir().unwrap();
    let (path, image) =
        ("missions/01-first-flight.json", png(2, png::ColorType::Grayscale, &[0, 9]));
    folder(home.path(), "a", &[("pictures/01-first-flight.png", image)]);
    let content = shelf(home.path());
    let map = load(&content.read(path).unwrap()).map.unwrap();
    let picture = Picture::of_mission(&content, path, &map).unwrap().unwrap();
    assert_eq!((picture.image.unwrap().size, picture.strokes.len()), ([2, 1], 0));
}
