//! The table of keys: modifiers on slow frames, the platform's names, and the player's own keys.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use starburro::game::egui::os::OperatingSystem;
use starburro::game::{Gui, Settings, Workbench};

use super::sandbox::first_map;
use super::{Game, Notes};

/// At F2, presses and lets go of Ctrl+S within one frame, as a player does while a frame is slow.
fn save_within_a_frame(
    keys: Res<ButtonInput<KeyCode>>,
    window: Single<Entity, With<Window>>,
    mut inputs: MessageWriter<KeyboardInput>,
) {
    use ButtonState::*;
    let (ctrl, s) =
        ((KeyCode::ControlLeft, Key::Control), (KeyCode::KeyS, Key::Character("s".into())));
    if keys.just_pressed(KeyCode::F2) {
        for (key, state) in [(&ctrl, Pressed), (&s, Pressed), (&s, Released), (&ctrl, Released)] {
            let ((key_code, logical_key), window) = (key.clone(), *window);
            inputs.write(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window,
            });
        }
    }
}

fn note_the_work(bench: Res<Workbench>, mut notes: ResMut<Notes>) {
    let is_modified = bench.editor().is_some_and(|editor| editor.is_modified());
    notes.insert("modified".into(), is_modified.to_string());
}

#[test]
fn ctrl_s_within_one_frame_saves_and_types_nothing() {
    let mut game =
        Game::host("window::keys::ctrl_s_within_one_frame_saves_and_types_nothing", || {
            let mut app = first_map().app().unwrap();
            app.add_systems(Update, (save_within_a_frame, note_the_work));
            app
        });
    let file = game.home.path().join("mods/my-maps/maps/constellations-copy.json");
    game.keys("ctrl+e a");
    game.wait_for("an edit", |seen| seen.note("modified") == "true");
    game.keys("F2");
    game.wait_for("a save", |seen| seen.note("modified") == "false");
    game.keys("Return V e g a F2");
    game.wait_for("a save while typing", |seen| seen.note("modified") == "false");
    assert!(
        starburro::map::load_file(&file)
            .map
            .unwrap()
            .stars
            .iter()
            .any(|star| &*star.label == "Vega")
    );
}

fn note_tooltips(gui: Res<Gui>, mut notes: ResMut<Notes>) {
    notes.extend(["undo", "speed", "help"].map(|key| (key.into(), gui.say(key))));
}

#[test]
fn a_mac_is_told_cmd_and_stored_keys_that_make_no_sense_are_passed_over() {
    let test = "window::keys::a_mac_is_told_cmd_and_stored_keys_that_make_no_sense_are_passed_over";
    let game = Game::host(test, || {
        let mut app = first_map().app().unwrap();
        let stored = [("Speed", "Alt+Backslash"), ("Help", "Hyper+Nothing"), ("Bray", "B")];
        app.world_mut().resource_mut::<Settings>().keys =
            stored.map(|(action, key)| (action.into(), key.into())).into();
        let be_a_mac = |gui: Res<Gui>| gui.ctx.set_os(OperatingSystem::Mac);
        app.add_systems(First, be_a_mac).add_systems(Update, note_tooltips);
        app
    });
    assert_eq!(
        ["undo", "speed", "help"].map(|key| game.seen.note(key)),
        ["Undo (Cmd+Z)", "Speed (Option+\\)", "Legend and keys (?)"]
    );
}

#[test]
fn a_key_chosen_in_the_settings_works_shows_and_is_kept() {
    let mut game =
        Game::host("window::keys::a_key_chosen_in_the_settings_works_shows_and_is_kept", || {
            let mut app = first_map().app().unwrap();
            app.add_systems(Update, note_tooltips);
            app
        });
    game.click_link("A", "E");
    game.wait_for("a block", |seen| seen.blocked == 1 && seen.note("undo") == "Undo (Ctrl+Z)");
    ["menu", "settings", "change-keys", "key-Undo"].into_iter().for_each(|key| game.press(key));
    // G is taken in play, and K in the editor, where Undo works too.
    game.keys("g k Tab");
    assert_eq!(game.seen.note("undo"), "Undo (Ctrl+Z)");
    game.keys("ctrl+shift+u");
    assert_eq!(game.seen.note("undo"), "Undo (Ctrl+Shift+U)");
    game.press("key-Speed");
    game.keys("Escape");
    assert!(game.seen.buttons.contains_key("key-Speed") && game.seen.note("speed") == "Speed (S)");
    game.keys("Escape Escape ctrl+z");
    assert!(game.seen.blocked == 1 && !game.seen.buttons.contains_key("close"));
    game.keys("ctrl+shift+u");
    game.wait_for("the undo", |seen| seen.blocked == 0);
    let file = game.home.path().join("settings.json");
    game.wait_for("the file", |_| file.exists());
    let kept: Settings = starburro::store::load(&file).unwrap().unwrap();
    assert_eq!(kept.keys, [("Undo".into(), "Command+Shift+U".into())].into());
}
