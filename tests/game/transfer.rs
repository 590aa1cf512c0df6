//! Links, and moving all progress through one file.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use starburro::game::{Harness, OpenLink, Order, SavedJourneys, Sky, Transfer, Voyaging};
use starburro::link::Link;

use crate::missions::{first_mission, follow_hints};
use crate::saves::{hop, medals, notices, start};

fn transfer(game: &mut Harness, transfer: Transfer) -> String {
    game.world_mut().write_message(transfer);
    game.update();
    notices(game).lines().last().unwrap().into()
}

fn seed(game: &Harness) -> Option<u64> {
    game.world().resource::<Voyaging>().voyage().map(|it| it.chart.ticket.seed)
}

fn follow_voyage(game: &mut Harness, wanted: u64) {
    game.world_mut().write_message(OpenLink(format!("voyage={wanted}")));
    game.run_until(|world| {
        world.resource::<Voyaging>().voyage().is_some_and(|it| it.chart.ticket.seed == wanted)
    });
    game.update();
}

fn texts_in(folder: &Path) -> BTreeSet<String> {
    folder.read_dir().unwrap().map(|it| fs::read_to_string(it.unwrap().path()).unwrap()).collect()
}

fn parked_seeds(folder: &Path) -> BTreeSet<u64> {
    let seed = |text: &String| {
        let file: Value = serde_json::from_str(text).unwrap();
        file["content"]["voyage"]["chart"]["ticket"]["seed"].as_u64().unwrap()
    };
    texts_in(&folder.join("voyages")).iter().map(seed).collect()
}

#[test]
fn an_import_adds_all_that_the_other_device_has_and_loses_nothing_however_often() {
    let [here, there, post] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (here, there, file) = (here.path(), there.path(), post.path().join("progress.starburro"));
    for (folder, text) in [(here, "ours"), (there, "theirs")] {
        fs::create_dir_all(folder.join("drafts")).unwrap();
        fs::write(folder.join("drafts/map.json"), text).unwrap();
    }
    fs::create_dir_all(there.join("mods/night")).unwrap();
    fs::write(there.join("mods/night/theme.json"), "{}").unwrap();
    let ours = json!({ "00000000000000ff": { "medal": "silver", "unassisted": true } });
    starburro::store::save(&here.join("medals.json"), &ours).unwrap();

    let mut other = start(there);
    hop(&mut other, 2);
    other.open(first_mission());
    follow_hints(&mut other);
    follow_voyage(&mut other, 1);
    assert!(transfer(&mut other, Transfer::Export(file.clone())).contains("progress.starburro"));
    let theirs = other.world().resource::<SavedJourneys>().list().len();

    let mut game = start(here);
    hop(&mut game, 1);
    follow_voyage(&mut game, 2);
    for _ in 0..2 {
        assert!(transfer(&mut game, Transfer::Import(file.clone())).contains("has been added"));
        assert_eq!(game.world().resource::<SavedJourneys>().list().len(), theirs + 1);
        assert_eq!((seed(&game), parked_seeds(here)), (Some(2), [1].into()));
        assert_eq!(texts_in(&here.join("drafts")), ["ours".into(), "theirs".into()].into());
        assert_eq!(here.join("drafts").read_dir().unwrap().count(), 2);
    }
    drop(game);
    assert!(here.join("mods/night/theme.json").exists());
    let stored: Value = starburro::store::load(&here.join("medals.json")).unwrap().unwrap();
    assert_eq!(stored.as_object().unwrap().len(), 2, "{}", medals(here));
}

#[test]
fn a_new_device_goes_on_with_the_imported_voyage_and_journey() {
    let [here, there] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = there.path().join("progress.starburro");
    let mut other = start(there.path());
    hop(&mut other, 3);
    follow_voyage(&mut other, 1);
    transfer(&mut other, Transfer::Export(file.clone()));

    let mut game = start(here.path());
    transfer(&mut game, Transfer::Import(file));
    game.order(Order::Continue);
    game.run_until(|world| world.resource::<starburro::game::Journey>().steps.len() == 3);
    drop(game);
    assert_eq!(seed(&start(here.path())), Some(1));
}

#[test]
fn a_file_that_is_not_whole_progress_is_refused_and_changes_nothing() {
    let [here, there] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = there.path().join("progress.starburro");
    let mut other = start(there.path());
    hop(&mut other, 1);
    fs::write(there.path().join("spoilers.json"), r#"{ "formatVersion": 9, "content": [] }"#)
        .unwrap();
    transfer(&mut other, Transfer::Export(file.clone()));

    let mut game = start(here.path());
    assert!(transfer(&mut game, Transfer::Import(file.clone())).contains("newer than this game"));
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    assert!(transfer(&mut game, Transfer::Import(file)).contains("not imported"));
    assert!(game.world().resource::<SavedJourneys>().list().is_empty());
}

#[test]
fn a_voyages_link_parks_the_one_under_way_and_a_maps_link_opens_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path());
    follow_voyage(&mut game, 1);
    follow_voyage(&mut game, 2);
    assert_eq!(parked_seeds(folder.path()), [1].into());

    let map =
        json!({ "name": "<b>", "constellations": [{ "stars": [{ "id": 1, "x": 0, "y": 0 }] }] });
    game.world_mut().write_message(OpenLink(Link::Map(map.to_string()).fragment().unwrap()));
    game.run_until(|world| world.resource::<Sky>().map.name == Some("<b>".into()));
    game.world_mut().write_message(OpenLink("map=AAAA".into()));
    game.update();
    assert!(notices(&mut game).contains("link is damaged"));
}
