//! A zipped mod is dropped, played to its ending, and switched off. A mistake is told until mended.

use std::fs;
use std::io::Write;

use bevy::prelude::*;
use starburro::content::user_folder;
use starburro::game::{Gui, Launch};

use super::{Game, Notes};

fn mission(title: &str, far: u32) -> String {
    format!(
        r#"{{ "mission": {{ "title": "{title}", "start": "A", "goal": "arrive", "destination": "B" }},
          "constellations": [{{ "stars": [
            {{ "id": "A", "x": 0, "y": 0 }}, {{ "id": "B", "x": {far}, "y": 9 }} ] }}],
          "links": [{{ "from": "A", "to": "B" }}] }}"#
    )
}

fn with_a_dropped_zip() -> App {
    let campaign =
        r#"{ "title": "Orchard", "missions": ["b", "a"], "openAtOnce": 1, "ending": {} }"#;
    let path_buf = user_folder().unwrap().join("orchard.zip");
    let mut zip = zip::ZipWriter::new(fs::File::create(&path_buf).unwrap());
    for (path, text) in [
        ("campaigns/orchard.json", campaign),
        ("missions/a.json", &mission("Apple", 20)),
        ("missions/b.json", &mission("Berry", 30)),
        ("text/fr/orchard.ftl", "language-name = Français\nmission-b-title = Baie"),
    ] {
        zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let mut app = Launch::default().app().unwrap();
    let window = Entity::PLACEHOLDER;
    app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    app.add_systems(Last, |window: Single<&Window>, mut notes: ResMut<Notes>| {
        notes.insert("window".into(), window.title.clone());
    });
    app
}

fn shows(game: &mut Game, button: &str, is_shown: bool) {
    game.wait_for(button, |seen| seen.buttons.contains_key(button) == is_shown);
}

#[test]
fn a_dropped_zip_brings_a_language_and_a_campaign_that_unlocks_and_ends() {
    let test = "window::mods::a_dropped_zip_brings_a_language_and_a_campaign_that_unlocks_and_ends";
    let mut game = Game::host(test, with_a_dropped_zip);
    game.wait_for("the map behind the title", |seen| !seen.title.is_empty());
    if !game.seen.buttons.contains_key("close") {
        game.press("mods");
    }
    shows(&mut game, "mod-orchard", true);
    for button in ["close", "settings", "fr", "close", "campaign", "campaign-orchard", "mission-2"]
    {
        game.press(button);
    }
    assert_eq!(game.seen.screen, "Campaign");
    game.press("mission-1");
    game.wait_for("the French title", |seen| seen.note("window").starts_with("Baie"));
    for title in ["Berry", "Apple"] {
        game.wait_for(title, |seen| seen.title == title);
        game.press("begin");
        game.click_star("B");
        game.press("go");
        game.press("report-next");
    }
    for button in
        ["ending-atlas", "campaign", "title-screen", "mods", "mod-orchard", "close", "campaign"]
    {
        game.press(button);
    }
    shows(&mut game, "mission-16", true);
    shows(&mut game, "campaign-orchard", false);
}

#[test]
fn a_themes_mistake_is_told_until_it_is_mended() {
    let mut game = Game::host("window::mods::a_themes_mistake_is_told_until_it_is_mended", || {
        let mut app = Launch::default().app().unwrap();
        app.add_systems(Last, |gui: Res<Gui>, mut notes: ResMut<Notes>| {
            notes.insert("sky".into(), gui.theme.sky.to_hex());
        });
        app
    });
    shows(&mut game, "mods", true);
    let folder = game.home.path().join("mods/green");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("theme.json"), r##"{ "skye": "#06160f" }"##).unwrap();
    shows(&mut game, "mods-dismiss", true);
    fs::write(folder.join("theme.json"), r##"{ "sky": "#06160f" }"##).unwrap();
    shows(&mut game, "mods-dismiss", false);
    game.wait_for("the green sky", |seen| seen.note("sky") == "#06160fff");
}
