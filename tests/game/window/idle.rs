//! A window without the focus stops drawing, but not before its journey is over.

use std::time::Duration;

use starburro::game::{Launch, MapSource, Opening};

use super::driver::Game;

#[test]
fn an_unfocused_window_flies_on_and_then_sleeps() {
    let mut game =
        Game::launch("window::idle::an_unfocused_window_flies_on_and_then_sleeps", || {
            let opening = Opening { to: Some("E".into()), ..Opening::default() };
            Launch {
                map: Some(MapSource::first()),
                opening,
                size: Some([1000, 620]),
                ..Launch::default()
            }
        });
    game.press("go");
    // The root window passes its focus on to whatever is under the pointer.
    game.point_at([1200.0, 700.0]);
    game.xdotool(&["search", "--maxdepth", "0", "--name", "", "windowfocus"]);
    game.wait_for("the end of the journey", |seen| seen.ended);
    let asleep = (0..100).any(|_| !game.draws_within(Duration::from_secs(1)));
    assert!(asleep, "it keeps drawing");
    game.xdotool(&["search", "--name", "Starburro", "windowfocus"]);
}
