//! The editor's workbench, driven by orders with no window.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use starburro::content::Content;
use starburro::game::{
    EditorOrder, Files, Harness, MapSource, Order, Reload, Screen, Trip, Workbench,
};
use starburro::map::editor::{Edit, LinkValue, Loss};
use starburro::map::{LinkIx, Milli, StarId, load_file};
use starburro::route::Status;

use crate::reload::{game_on_file, square, wait_for_distance};

fn go_to(game: &mut Harness, screen: Screen) {
    game.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    game.settle();
}

fn give(game: &mut Harness, order: EditorOrder) {
    game.world_mut().write_message(order);
    game.settle();
}

fn keep_drafts(game: &mut Harness, folder: &Path) {
    game.world_mut().resource_mut::<Workbench>().drafts = Some(folder.join("drafts"));
}

fn bench(game: &Harness) -> &Workbench {
    game.world().resource()
}

fn lengthen(distance: i64, gesture: Option<u64>) -> EditorOrder {
    let value = LinkValue::Distance(Some(Milli::whole(distance)));
    EditorOrder::Edit { edits: vec![Edit::SetLink([1, 2].map(StarId::Number), value)], gesture }
}

fn distance(game: &Harness) -> String {
    game.sky().map.links[0].distance.to_string()
}

#[test]
fn the_proven_best_follows_each_edit_and_a_drag_is_one_step() {
    let (mut game, _, _folder) = game_on_file(&square(5));
    game.order(Order::SetBlocked(LinkIx(1), true));
    go_to(&mut game, Screen::Editor);
    let best = |game: &Harness| {
        let answer = game.course().answer.as_ref().unwrap();
        assert_eq!(answer.status, Status::Optimal);
        answer.value.to_string()
    };
    assert_eq!(best(&game), "30", "the player's block is no part of the map");
    for (to, gesture) in [(20, Some(1)), (30, Some(1)), (40, Some(2))] {
        give(&mut game, lengthen(to, gesture));
        assert_eq!(best(&game), (to + 20).to_string());
    }
    for (order, expected) in
        [(EditorOrder::Undo, "50"), (EditorOrder::Undo, "30"), (EditorOrder::Redo, "50")]
    {
        give(&mut game, order);
        assert_eq!(best(&game), expected);
    }
}

#[test]
fn a_save_asks_before_it_loses_a_newer_change() {
    let commented = |distance| format!("// mine\n{}", square(distance));
    let (mut game, file, _folder) = game_on_file(&commented(5));
    go_to(&mut game, Screen::Editor);
    give(&mut game, lengthen(20, None));
    fs::write(&file, commented(6)).unwrap();
    game.run_until(|world| world.resource::<Reload>().offer().is_some());
    assert_eq!(distance(&game), "20");

    give(&mut game, EditorOrder::Save);
    let (path, losses) = bench(&game).held_save.clone().unwrap();
    assert_eq!(losses, [Loss::NewerChange]);
    assert_eq!(fs::read_to_string(&file).unwrap(), commented(6));
    give(&mut game, EditorOrder::SaveAs(path, losses));
    assert_eq!(load_file(&file).map.unwrap(), *game.sky().map);
    game.settle();
    assert!(game.world().resource::<Reload>().offer().is_none());

    // With nothing unsaved, the editor follows the file.
    fs::write(&file, square(7)).unwrap();
    wait_for_distance(&mut game, 7);
    give(&mut game, lengthen(8, None));
    give(&mut game, EditorOrder::Save);
    assert_eq!(load_file(&file).map.unwrap().links[0].distance, Milli::whole(8));
}

#[test]
fn unsaved_work_outlives_a_crash_and_another_map() {
    let (mut game, file, folder) = game_on_file(&square(5));
    keep_drafts(&mut game, folder.path());
    give(&mut game, lengthen(20, None));
    // Nothing is told that the game ends.
    std::mem::forget(game);

    let mut game = Harness::new(());
    keep_drafts(&mut game, folder.path());
    game.open(MapSource::first());
    go_to(&mut game, Screen::Editor);
    for expected in [20, 21] {
        let [draft] = &bench(&game).unsaved()[..] else { panic!("there is one draft") };
        give(&mut game, EditorOrder::Resume(draft.name.clone()));
        assert_eq!(distance(&game), expected.to_string());
        give(&mut game, lengthen(expected + 1, None));
        give(&mut game, EditorOrder::New);
        assert_eq!(game.sky().map.stars.len(), 1);
    }
    let name = bench(&game).unsaved()[0].name.clone();
    give(&mut game, EditorOrder::Resume(name));
    give(&mut game, EditorOrder::Save);
    assert_eq!(load_file(&file).map.unwrap().links[0].distance, Milli::whole(22));
    assert_eq!(folder.path().join("drafts").read_dir().unwrap().count(), 0);
}

#[test]
fn a_built_in_mission_is_saved_as_a_copy_and_played_by_hand() {
    let (mut game, home) = (Harness::new(()), tempfile::tempdir().unwrap());
    game.insert_resource(Files(Content::with_mods_in(Some(home.path().into()), Vec::new())));
    for name in ["01-first-flight-copy.json", "01-first-flight-copy-2.json"] {
        game.open(MapSource::Content("missions/01-first-flight.json".into()));
        go_to(&mut game, Screen::Editor);
        assert!(game.course().plan.stops.len() > 1);
        let edits = vec![Edit::SetName(Some(name.into()))];
        give(&mut game, EditorOrder::Edit { edits, gesture: None });
        give(&mut game, EditorOrder::Save);
        let copy = load_file(&home.path().join("my-maps/maps").join(name)).map.unwrap();
        assert_eq!(copy.name, Some(name.into()));
        go_to(&mut game, Screen::Play);
        assert!(game.world().resource::<Trip>().by_hand);
        assert!(game.journey().assisted, "the editor has shown its solution");
        assert_eq!(*game.sky().map, copy);
    }
    go_to(&mut game, Screen::Editor);
    let ends = ["Alba", "Brisa"].map(StarId::from);
    let edits = vec![Edit::SetLink(ends, LinkValue::Distance(Some(Milli::whole(70))))];
    give(&mut game, EditorOrder::Edit { edits, gesture: None });
    go_to(&mut game, Screen::Play);
    assert!(!game.journey().assisted, "it is now the author's own mission");
}
