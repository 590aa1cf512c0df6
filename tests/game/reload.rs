//! Files that are saved while the game runs.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use starburro::content::Content;
use starburro::game::{Files, Harness, MapSource, Order, Reload};
use starburro::map::{LinkIx, Milli, StarIx};
use tempfile::TempDir;

use crate::journeys::{planned, shortest_to};

/// A square of stars 1 to 4, whose way from 1 to 3 is through 2 or through 4.
pub fn square(one_to_two: i64) -> String {
    format!(
        r#"{{ "constellations": [{{ "starts": [
            {{ "id": 1, "x": 0, "y": 0,
               "linkedTo": [{{ "starId": 2, "distance": {one_to_two} }}, {{ "starId": 4 }}] }},
            {{ "id": 2, "x": 10, "y": 0, "linkedTo": [{{ "starId": 3 }}] }},
            {{ "id": 3, "x": 10, "y": 10, "linkedTo": [{{ "starId": 4 }}] }},
            {{ "id": 4, "x": 0, "y": 10 }} ] }}] }}"#
    )
}

pub fn game_on_file(text: &str) -> (Harness, PathBuf, TempDir) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("square.json");
    fs::write(&file, text).unwrap();
    let mut game = Harness::new(());
    game.open(MapSource::File(file.clone()));
    (game, file, folder)
}

fn first_distance(world: &World) -> Milli {
    world.resource::<starburro::game::Sky>().map.links[0].distance
}

pub fn wait_for_distance(game: &mut Harness, distance: i64) {
    game.run_until(|world| first_distance(world) == Milli::whole(distance));
    game.settle();
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn a_save_in_place_or_by_renaming_is_planned_again() {
    let (mut game, file, folder) = game_on_file(&square(5));
    game.order(shortest_to(2));
    assert_eq!(planned(&game), [0, 1, 2]);
    write(&file, &square(50));
    wait_for_distance(&mut game, 50);
    assert_eq!(planned(&game), [0, 3, 2]);
    for distance in [6, 7] {
        let temporary = folder.path().join("square.json.tmp");
        write(&temporary, &square(distance));
        fs::rename(&file, folder.path().join("square.json~")).unwrap();
        fs::rename(temporary, &file).unwrap();
        wait_for_distance(&mut game, distance);
        assert_eq!(planned(&game), [0, 1, 2]);
    }
}

#[test]
fn the_players_blocks_follow_their_links_to_new_indices() {
    let (mut game, file, _folder) = game_on_file(&square(5));
    let link = |game: &Harness| -> LinkIx {
        let map = &game.sky().map;
        map.link_between(map.find("2").unwrap(), map.find("3").unwrap()).unwrap()
    };
    let before = link(&game);
    game.order(Order::SetBlocked(before, true));
    write(&file, &square(6).replace(r#", { "starId": 4 }]"#, "]"));
    wait_for_distance(&mut game, 6);
    assert_ne!(link(&game), before);
    assert_eq!(game.now().blocked, [link(&game)].into());
}

#[test]
fn a_broken_save_keeps_the_map_until_it_is_mended() {
    let (mut game, file, _folder) = game_on_file(&square(5));
    let refused = |world: &mut World| world.resource::<Reload>().refused.is_some();
    for mended in [5, 6] {
        write(&file, &square(-1));
        game.run_until(refused);
        assert_eq!(first_distance(game.world()), Milli::whole(5));
        write(&file, &square(mended));
        game.run_until(|world| !refused(world));
        wait_for_distance(&mut game, mended);
    }
}

#[test]
fn a_journey_keeps_its_map_until_the_player_agrees_or_starts_again() {
    let (mut game, file, _folder) = game_on_file(&square(5));
    for (old, new, agrees) in [(5, 6, true), (6, 7, false)] {
        game.order(shortest_to(2));
        game.order(Order::Go);
        game.fly();
        write(&file, &square(new));
        game.run_until(|world| world.resource::<Reload>().offer().is_some());
        assert_eq!((first_distance(game.world()), game.now().at), (Milli::whole(old), StarIx(2)));
        game.world_mut().resource_mut::<Reload>().answer(agrees);
        if !agrees {
            game.settle();
            assert_eq!(game.now().at, StarIx(2));
            game.order(Order::Restart);
        }
        wait_for_distance(&mut game, new);
        assert_eq!((game.now().at, planned(&game)), (StarIx(0), vec![0, 1, 2]));
    }
}

#[test]
fn a_mod_appears_in_a_folder_that_did_not_exist_and_is_then_followed() {
    let (mut game, home) = (Harness::new(()), TempDir::new().unwrap());
    let shelf = home.path().join("starburro/mods");
    game.insert_resource(Files(Content::with_mods_in(Some(shelf.clone()), Vec::new())));
    game.open(MapSource::first());
    let file = shelf.join("mine/maps/square.json");
    write(&file, &square(5));
    game.run_until(|world| world.resource::<Files>().source("maps/square.json").is_some());
    game.open(MapSource::Content("maps/square.json".into()));
    write(&file, &square(6));
    wait_for_distance(&mut game, 6);
    write(&shelf.join("yours/maps/square.json"), &square(7));
    wait_for_distance(&mut game, 7);
    fs::remove_dir_all(shelf.join("yours")).unwrap();
    wait_for_distance(&mut game, 6);
}

#[test]
fn a_map_that_was_refused_opens_once_it_is_mended() {
    let (mut game, _, folder) = game_on_file(&square(5));
    let other = folder.path().join("other.json");
    write(&other, "{");
    game.open(MapSource::File(other.clone()));
    write(&other, &square(9));
    wait_for_distance(&mut game, 9);
    assert_eq!(game.sky().source, MapSource::File(other));
}

#[test]
fn a_map_follows_its_rule_pack_and_a_zip_that_is_replaced() {
    let (mut game, home) = (Harness::new(()), TempDir::new().unwrap());
    let pack = home.path().join("mine/rules/mine.json");
    write(&pack, r#"{ "energyPerDistance": 1 }"#);
    let zip_with = |distance| {
        let map = square(distance).replacen('{', r#"{ "rules": { "preset": "mine" },"#, 1);
        let mut zip = zip::ZipWriter::new(fs::File::create(home.path().join("maps.zip")).unwrap());
        zip.start_file("maps/square.json", zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, map.as_bytes()).unwrap();
    };
    zip_with(5);
    game.insert_resource(Files(Content::with_mods_in(Some(home.path().into()), Vec::new())));
    game.open(MapSource::Content("maps/square.json".into()));
    write(&pack, r#"{ "energyPerDistance": 2 }"#);
    let cost =
        |world: &World| world.resource::<starburro::game::Sky>().map.rules.energy_per_distance;
    game.run_until(|world| cost(world) == Milli::whole(2));
    zip_with(6);
    wait_for_distance(&mut game, 6);
}
