//! Drawing a mission's route by mouse, keys and touch, and the amounts on its map.

use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use starburro::content::Content;
use starburro::game::egui::{Key, Rect, Shape};
use starburro::game::{AddUi, Chips, Gui, Launch, MapSource, MapView, OpenMap, Sky, Topic, UiSet};
use starburro::map::{StarMap, load};
use starburro::mission::{Challenge, Medal};
use starburro::route::Monitor;
use starburro::rules::Situation;

use super::{Game, Notes};

fn path_of(number: usize) -> String {
    Content::default().list("missions")[number - 1].clone()
}

pub fn mission(number: usize) -> Launch {
    Launch { map: Some(MapSource::Content(path_of(number))), ..default() }
}

/// Draws the best route with clicks on stars and chips, flies it and skips to its end.
pub fn win_gold(game: &mut Game, path: &str) {
    let map = load(&Content::default().read(path).unwrap()).map.unwrap();
    let best = Challenge::of(&map).unwrap().targets(&Monitor::default()).unwrap().best;
    let title = map.title().unwrap().get(default());
    game.wait_for(title, |seen| seen.title == title && seen.buttons.contains_key("go"));
    for stop in &best.stops[1..] {
        let label = &map[stop.star].label;
        game.click_star(label);
        for (is_wanted, action) in
            [(stop.eat, "eat"), (stop.research, "research"), (stop.offers[0], "offer 0")]
        {
            let chip = format!("{label} {action}");
            if game.seen.taken.contains(&chip) != is_wanted {
                game.click_at(game.seen.chips[&chip]);
            }
        }
    }
    assert_eq!(game.seen.at, map[best.stops[0].star].label, "he waits until he is sent");
    game.press("go");
    game.press("skip");
    game.wait_for("the report", |seen| seen.buttons.contains_key("report-next"));
    assert_eq!(game.seen.medal, Some(Medal::Gold), "{path}");
}

#[test]
fn quick_drags_clicks_and_keys_draw_and_shorten_the_line() {
    let test = "window::pencil::quick_drags_clicks_and_keys_draw_and_shorten_the_line";
    let mut game = Game::launch(test, || mission(2));
    game.wait_for("stillness", |seen| !seen.moving);
    let view = game.seen.stars.clone();
    game.drag_through(&["Alba", "Brisa", "Cielo", "Faro", "Cielo", "Brisa", "Duna"]);
    assert_eq!(game.seen.route, ["Alba", "Brisa", "Duna"]);
    game.click_star("Alba");
    assert_eq!(game.seen.route, ["Alba"]);

    let clicks = ["Brisa", "Cielo", "Faro", "Gala"].map(|label| game.seen.stars[label]);
    let clicks = clicks.map(|[x, y]| format!("mousemove {x:.0} {y:.0} click --delay 0 1"));
    game.xdotool(&clicks.join(" ").split(' ').collect::<Vec<_>>());
    assert_eq!(game.seen.route, ["Alba", "Brisa", "Cielo", "Faro", "Gala"]);
    game.xdotool(&["key", "--delay", "0", "BackSpace", "BackSpace", "BackSpace", "Left", "Return"]);
    assert_eq!(game.seen.route, ["Alba", "Brisa", "Duna"]);
    game.keys("Left Return");
    assert_eq!(game.seen.taken, ["Gala eat"]);
    game.keys("e i");
    assert_eq!((game.seen.taken.len(), &game.seen.stars), (0, &view), "a drawer moves nothing");
    game.keys("g e");
    game.wait_for("the meal asked for in flight", |seen| seen.taken == ["Gala eat"]);
}

/// At F2, draws a finger through the first mission's kite, one star in each frame.
fn touch(
    gui: Res<Gui>,
    sky: Res<Sky>,
    view: Res<MapView>,
    window: Single<Entity, With<Window>>,
    mut events: MessageWriter<WindowEvent>,
    mut touches: MessageWriter<TouchInput>,
    mut left: Local<Vec<(TouchPhase, &'static str)>>,
) {
    use TouchPhase::*;
    if gui.pressed(Key::F2) {
        let drag = [(Started, "Alba"), (Moved, "Brisa"), (Moved, "Cielo"), (Ended, "Cielo")];
        *left = drag.into_iter().chain([(Started, "Duna"), (Ended, "Duna")]).rev().collect();
    }
    if let Some((phase, label)) = left.pop() {
        let at = view.to_screen(sky.map[sky.map.find(label).unwrap()].position);
        let position = Vec2::new(at.x + 15.0, at.y);
        let touch = TouchInput { phase, position, window: *window, force: None, id: 1 };
        events.write(touch.into());
        touches.write(touch);
    }
}

#[test]
fn a_finger_drags_and_taps() {
    let mut game = Game::host("window::pencil::a_finger_drags_and_taps", || {
        let mut app = Launch { size: Some([390, 844]), ..mission(1) }.app().unwrap();
        app.add_ui(UiSet::Labels, touch);
        app
    });
    game.keys("F2");
    game.wait_for("the line", |seen| seen.route == ["Alba", "Brisa", "Cielo", "Duna"]);
}

fn note_smallest_button(gui: Res<Gui>, mut notes: ResMut<Notes>) {
    let sides = gui.buttons().into_values().map(|rect| rect.size().min_elem());
    notes.insert("smallest".into(), sides.fold(f32::MAX, f32::min).round().to_string());
}

#[test]
fn a_mission_with_a_jump_is_won_in_a_phones_window() {
    let test = "window::pencil::a_mission_with_a_jump_is_won_in_a_phones_window";
    let mut game = Game::host(test, || {
        let mut app = Launch { size: Some([390, 844]), ..mission(10) }.app().unwrap();
        app.add_systems(Last, note_smallest_button).add_ui(UiSet::Figures, inspect_chips);
        app
    });
    game.press("begin");
    assert_eq!((game.seen.note("smallest"), game.seen.note("faults")), ("44", ""));
    win_gold(&mut game, &path_of(10));
}

fn topics(map: &StarMap) -> impl Iterator<Item = Topic> {
    let start = Situation::start(map, default());
    let of_stars = map.star_indices().flat_map(move |star| {
        let arrival = start.arriving(map, star).map(|_| Topic::Arrival(star));
        let offers = map.offers(star).map(move |offer| Topic::Offer(star, offer.step));
        offers.chain(arrival).chain(map[star].hypergiant.then_some(Topic::Jump(star)))
    });
    of_stars.chain(map.link_indices().map(Topic::Hop))
}

/// Notes each chip that is missing or hidden, and opens the next mission at F2.
fn inspect_chips(
    gui: Res<Gui>,
    sky: Res<Sky>,
    view: Res<MapView>,
    chips: Res<Chips>,
    mut notes: ResMut<Notes>,
    mut open: MessageWriter<OpenMap>,
) {
    let donkey = chips.donkey.map_or(Rect::EVERYTHING, |(_, room)| room);
    let stars = sky.map.stars.iter().map(|star| (star, view.to_screen(star.position)));
    let stars: Vec<_> = stars.map(|(star, at)| (star, Rect::from_pos(at).expand(4.0))).collect();
    let is_in_sight = |topic| {
        chips.of(topic).is_some_and(|rect| {
            let others = chips.placed.iter().filter(|it| it.topic != topic).map(|it| it.rect);
            let mut others = others.chain(stars.iter().map(|it| it.1)).chain([donkey]);
            view.free().contains_rect(rect) && !others.any(|other| other.intersects(rect))
        })
    };
    let hidden = topics(&sky.map).filter(|&it| !is_in_sight(it)).map(|it| format!("{it:?}"));
    let trodden =
        stars.iter().filter(|it| it.1.intersects(donkey)).map(|it| it.0.label.to_string());
    notes.insert("faults".into(), hidden.chain(trodden).collect::<Vec<_>>().join(" "));
    let MapSource::Content(path) = &sky.source else { return };
    notes.insert("mission".into(), path.clone());
    if gui.ctx.input(|input| input.key_pressed(Key::F2)) {
        let next = Content::default().list_deep("missions").into_iter().find(|it| it > path);
        open.write_batch(next.map(|next| MapSource::Content(next).into()));
    }
}

#[test]
fn every_mission_shows_every_chip_clear_of_the_others_and_the_donkey() {
    let test = "window::pencil::every_mission_shows_every_chip_clear_of_the_others_and_the_donkey";
    let mut game = Game::host(test, || {
        let mut app = mission(1).app().unwrap();
        app.add_ui(UiSet::Figures, inspect_chips);
        app
    });
    for path in Content::default().list_deep("missions") {
        game.wait_for(&path, |seen| seen.note("mission") == path && !seen.moving);
        (0..3).for_each(|_| game.next_frame());
        assert_eq!(
            (game.seen.map, game.seen.note("faults")),
            ([0.0, 0.0, 1280.0, 720.0], ""),
            "{path}"
        );
        game.keys("F2");
    }
}

/// Notes all the words that have been painted in this frame.
pub fn note_words(gui: Res<Gui>, mut notes: ResMut<Notes>) {
    let (layers, mut words) = (gui.ctx.memory(|it| it.layer_ids().collect::<Vec<_>>()), Vec::new());
    gui.ctx.graphics(|painted| {
        for shape in layers.iter().filter_map(|&it| painted.get(it)).flat_map(|it| it.all_entries())
        {
            if let Shape::Text(text) = &shape.shape {
                words.push(text.galley.text().to_owned());
            }
        }
    });
    notes.insert("words".into(), words.join("|"));
}

#[test]
fn the_score_follows_the_pointer_and_the_gauges_tell_the_rules_in_force() {
    let test =
        "window::pencil::the_score_follows_the_pointer_and_the_gauges_tell_the_rules_in_force";
    let mut game = Game::host(test, || {
        let mut app = mission(14).app().unwrap();
        app.add_ui(UiSet::Figures, note_words);
        app
    });
    game.press("begin");
    let map = load(&Content::default().read(&path_of(14)).unwrap()).map.unwrap();
    let next = map.neighbours(map.mission.as_ref().unwrap().start)[0];
    game.point_at(game.seen.stars[&*map[next.star].label]);
    let score = format!("|{} light years|", next.distance);
    assert!(game.seen.route.is_empty() && game.seen.note("words").contains(&score));
    game.point_at([200.0, 30.0]);
    game.wait_for("the energy's tooltip", |seen| {
        seen.note("words").contains("Travel takes none. Research uses energy")
    });
}
