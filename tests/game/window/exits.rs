//! An exit that the player did not ask for leaves its reason in a log.

use std::path::Path;
use std::process::{Child, Command, Stdio};

use bevy::prelude::Update;
use starburro::game::Launch;

use super::driver::Display;

fn play(display: &Display, home: &Path, arguments: &[&str]) -> Child {
    let mut game = display.command(env!("CARGO_BIN_EXE_starburro"));
    game.arg("play").args(arguments).env("STARBURRO_HOME", home).current_dir(home);
    game.stderr(Stdio::null()).spawn().unwrap()
}

/// What the game leaves in its logs when it ends, which are then cleared.
fn logs_of(mut game: Child, home: &Path) -> Vec<String> {
    game.wait().unwrap();
    let files = home.join("logs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let logs = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    std::fs::remove_dir_all(home.join("logs")).unwrap();
    logs
}

#[test]
fn only_an_exit_that_was_not_asked_for_leaves_a_log() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let home = home.path();
    assert_eq!(logs_of(play(&display, home, &["--screenshot", "map.png"]), home), [""; 0]);
    let logs = logs_of(play(&display, home, &["--from", "Nowhere"]), home);
    assert!(logs[0].contains("Nowhere") && logs[0].contains("status 2"), "{logs:?}");

    let open = || {
        let game = play(&display, home, &["--to", "H"]);
        let mut wait = display.command("xdotool");
        wait.args(["search", "--sync", "--all", "--pid", &game.id().to_string(), "--name", "kite"]);
        assert!(wait.output().unwrap().status.success());
        game
    };
    let game = open();
    Command::new("kill").arg(game.id().to_string()).status().unwrap();
    let logs = logs_of(game, home);
    assert!(logs[0].contains("SIGTERM"), "{logs:?}");

    let game = open();
    drop(display);
    let logs = logs_of(game, home);
    // Which library is the first to notice varies.
    let reasons = ["display is lost", "panicked", "ERROR"];
    assert!(reasons.iter().any(|reason| logs[0].contains(reason)), "{logs:?}");
}

#[test]
fn a_panic_is_logged() {
    const HOST: &str = "STARBURRO_TEST_PANIC";
    if std::env::var_os(HOST).is_some() {
        let sneeze = || -> () { panic!("the donkey sneezed") };
        Launch::default().app().unwrap().add_systems(Update, sneeze).run();
        return;
    }
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let mut host = display.command(std::env::current_exe().unwrap());
    host.args(["window::exits::a_panic_is_logged", "--exact"]).env(HOST, "1");
    host.env("STARBURRO_HOME", home.path()).stdout(Stdio::null()).stderr(Stdio::null());
    let logs = logs_of(host.spawn().unwrap(), home.path());
    assert!(logs[0].contains("the donkey sneezed") && logs[0].contains("exits.rs"), "{logs:?}");
}
