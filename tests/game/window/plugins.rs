//! What a plugin can do to the picture and the panels.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use starburro::game::egui::{Color32, Key, Pos2};
use starburro::game::{
    AddUi, Gui, Hypergiant, MapView, OnRoute, Picked, Remark, Remarks, Sky, StarburroPlugins,
    Target, TransportPlugin, UiSet, icon,
};

use super::sandbox::first_map;
use super::{Game, Notes};

fn set_highlights(gui: Res<Gui>, sky: Res<Sky>, mut commands: Commands) {
    let star = |name| sky.map.find(name).unwrap();
    let link = |from, to| sky.link(sky.map.link_between(star(from), star(to)).unwrap());
    if gui.pressed(Key::F2) {
        commands.entity(link("E", "F")).remove::<OnRoute>();
        commands.entity(link("B", "C")).insert(OnRoute { stop: 0 });
        commands.entity(sky.star(star("D"))).insert(Hypergiant);
    }
}

fn photograph(waiting: Query<&Screenshot>, mut commands: Commands) {
    if waiting.is_empty() {
        commands.spawn(Screenshot::primary_window()).observe(note_colors);
    }
}

/// Notes which of a few places on the screen have a highlight's colour.
fn note_colors(
    frame: On<ScreenshotCaptured>,
    gui: Res<Gui>,
    sky: Res<Sky>,
    view: Res<MapView>,
    mut notes: ResMut<Notes>,
) {
    let point = |name| view.to_screen(sky.map[sky.map.find(name).unwrap()].position);
    let shows = |at: Pos2, color: Color32| {
        let around =
            (-12..12).flat_map(|x| (-12..12).map(move |y| [at.x as i32 + x, at.y as i32 + y]));
        let pixels = around.filter_map(|[x, y]| frame.get_color_at(x as u32, y as u32).ok());
        let wanted = Hsva::from(Srgba::from_u8_array(color.to_array())).hue;
        let is_lit = |pixel: &Hsva| {
            (pixel.hue - wanted).abs() < 20.0 && pixel.saturation.min(pixel.value) > 0.45
        };
        pixels.map(Hsva::from).filter(is_lit).count() > 25
    };
    let places = [
        // He is hungry by then.
        ("EF", point("E").lerp(point("F"), 0.3), gui.theme.energy),
        ("BC", point("B").lerp(point("C"), 0.3), gui.theme.route),
        ("D", point("D"), gui.theme.hypergiant),
    ];
    let lit = places.into_iter().filter(|&(_, at, color)| shows(at, color)).map(|place| place.0);
    notes.insert("lit".into(), lit.collect::<Vec<_>>().join(" "));
}

#[test]
fn the_picture_is_drawn_from_the_components() {
    let mut game = Game::host("window::plugins::the_picture_is_drawn_from_the_components", || {
        let mut app = first_map().app().unwrap();
        app.add_ui(UiSet::Labels, (set_highlights, photograph));
        app
    });
    game.click_star("H");
    game.wait_for("the route's ribbon", |seen| seen.note("lit") == "EF");
    game.keys("F2");
    game.wait_for("the plugin's highlights", |seen| seen.note("lit") == "BC D");
    assert_eq!(game.seen.route, ["A", "E", "F", "G", "H"]);
    game.click_star("A");
    game.click_star("G");
    game.wait_for("a new route beside them", |seen| seen.note("lit") == "EF BC D");
}

fn follow_the_pointer(
    gui: Res<Gui>,
    picked: Res<Picked>,
    sky: Res<Sky>,
    mut notes: ResMut<Notes>,
    mut commands: Commands,
) {
    let stars = [picked.hovered.and_then(Target::star), picked.inspected];
    let labels = stars.map(|star| star.map_or("-", |star| &*sky.map[star].label));
    notes.insert("picked".into(), labels.join(" "));
    if let Some(star) = picked.inspected.filter(|_| gui.pressed(Key::F2)) {
        let remark = Remark { icon: icon::GIFT, words: "legend-gift".into() };
        commands.entity(sky.star(star)).insert(Remarks([("test", remark)].into()));
    }
}

#[test]
fn a_plugin_reads_the_pointer_adds_to_the_card_and_removes_a_bar() {
    let test = "window::plugins::a_plugin_reads_the_pointer_adds_to_the_card_and_removes_a_bar";
    let mut game = Game::host(test, || {
        let plugins = StarburroPlugins.build().disable::<TransportPlugin>();
        let mut app = first_map().app_with(plugins).unwrap();
        app.add_ui(UiSet::Labels, follow_the_pointer);
        app
    });
    assert!(game.seen.buttons.contains_key("go") && !game.seen.buttons.contains_key("speed"));
    game.click_star("C");
    game.point_at(game.seen.stars["E"]);
    game.wait_for("the hover and the selection", |seen| seen.note("picked") == "E C");
    game.keys("i");
    let foot_of_card = game.seen.buttons["editor-tweak"][1];
    game.keys("F2");
    game.wait_for("a longer card", |seen| seen.buttons["editor-tweak"][1] > foot_of_card + 10.0);
}

#[test]
fn the_game_runs_with_only_its_top_bar() {
    let mut game = Game::host("window::plugins::the_game_runs_with_only_its_top_bar", || {
        use starburro::game::*;
        let plugins = StarburroPlugins
            .build()
            .disable::<DustPlugin>()
            .disable::<RoutePlugin>()
            .disable::<LabelsPlugin>()
            .disable::<EffectsPlugin>()
            .disable::<TransportPlugin>()
            .disable::<PlannerPanelPlugin>()
            .disable::<DetailsPlugin>()
            .disable::<HoverCardPlugin>()
            .disable::<ReportPlugin>()
            .disable::<CoachPlugin>()
            .disable::<NoticesPlugin>();
        first_map().app_with(plugins).unwrap()
    });
    game.click_star("H");
    game.wait_for("a route", |seen| seen.route.len() == 5);
    let mut buttons: Vec<_> = game.seen.buttons.keys().collect();
    buttons.sort();
    assert_eq!(buttons, ["help", "menu", "search"]);
}
