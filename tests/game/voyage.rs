//! A voyage in the game: its skies, its markets and its save.

use std::path::Path;

use bevy::prelude::NextState;
use starburro::content::Content;
use starburro::game::{
    Files, Harness, Journey, Order, Playing, SavedJourneys, Screen, Sky, VoyageOrder, Voyaging,
};
use starburro::rules::Plan;
use starburro::voyage::{Pilot, Stage, Ticket, Voyage};

use crate::saves::start;

fn voyage(game: &Harness) -> Voyage {
    game.world().resource::<Voyaging>().voyage().unwrap().clone()
}

fn begin(folder: &Path) -> Harness {
    let mut game = start(folder);
    let ticket = Ticket { seed: 1, donkey: "burrito".into(), tier: 1 };
    game.order(Order::Voyage(VoyageOrder::Begin(ticket)));
    game.run_until(|world| world.resource::<Voyaging>().voyage().is_some());
    game
}

/// Gives the best flight of the sky.
fn enter(game: &mut Harness) -> Plan {
    let sky = voyage(game).sky();
    game.order(Order::Voyage(VoyageOrder::Enter));
    game.run_until(|world| world.resource::<Sky>().map.fingerprint() == sky.map.fingerprint());
    // The menus would do this.
    game.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Play);
    game.settle();
    assert_eq!(*game.world().resource::<Playing>(), Playing::Voyage);
    Pilot::Best.flight(&sky)
}

fn fly(game: &mut Harness, plan: Plan) {
    game.order(Order::Draw(plan));
    game.order(Order::Commit);
    game.fly();
    game.settle();
}

#[test]
fn the_best_pilots_choices_win_in_the_game_as_in_the_core() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = begin(folder.path());
    let mut expected = voyage(&game);
    while !expected.is_over() {
        for purchase in Pilot::Best.take_turn(&mut expected) {
            game.order(Order::Voyage(VoyageOrder::Buy(purchase)));
        }
        let best = enter(&mut game);
        fly(&mut game, best);
        assert_eq!(voyage(&game).log, expected.log);
    }
    assert_eq!(voyage(&game).stage, Stage::Won);
    assert!(game.world().resource::<SavedJourneys>().list().is_empty());
    drop(game);
    let records = std::fs::read(folder.path().join("records.json")).unwrap();
    let records: serde_json::Value = serde_json::from_slice(&records).unwrap();
    let logged = records["content"]["voyages"].as_object().unwrap().values();
    assert_eq!(logged.map(|it| &it["deeds"]["wins"]).collect::<Vec<_>>(), [1]);
}

#[test]
fn leaving_in_flight_loses_nothing_and_undoes_nothing_whatever_becomes_of_the_data() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = begin(folder.path());
    let best = enter(&mut game);
    game.order(Order::Draw(best.clone()));
    game.order(Order::Commit);
    game.run_until(|world| world.resource::<Journey>().steps.len() == 2);
    let Stage::Flying(flown) = voyage(&game).stage else { panic!("he has set out") };
    drop(game);

    let broken = folder.path().join("mod/voyage");
    std::fs::create_dir_all(&broken).unwrap();
    std::fs::write(broken.join("voyage.json"), "{}").unwrap();
    let mut game = start(folder.path());
    let content = Content::from_folders([folder.path().join("mod")]);
    game.insert_resource(Files(content));
    game.settle();
    enter(&mut game);
    game.order(Order::Undo);
    game.order(Order::Restart);
    assert_eq!(game.journey().steps.len(), flown.steps().count());
    let mut rest = best;
    flown.steps().for_each(|_| rest.drop_first_step());
    fly(&mut game, rest);
    assert!(voyage(&game).log[0].is_perfect());
}

#[test]
fn a_line_that_reaches_no_exit_costs_a_life_in_a_second_window_too() {
    let folder = tempfile::tempdir().unwrap();
    drop(begin(folder.path()));
    let (mut first, mut second) = (start(folder.path()), start(folder.path()));
    let best = enter(&mut first);
    enter(&mut second);
    fly(&mut first, Plan::through(best.stops[..2].iter().map(|stop| stop.star)));
    let lost = voyage(&first);
    assert_eq!((lost.lives, lost.leg), (2, 1));
    drop(first);
    second.order(Order::Draw(best));
    second.order(Order::Commit);
    second.run_until(|world| world.resource::<Voyaging>().voyage().unwrap().leg == 1);
    assert_eq!(voyage(&second).log, lost.log);
}

#[test]
fn a_damaged_save_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    drop(begin(folder.path()));
    let file = folder.path().join("voyage.json");
    let text = std::fs::read_to_string(&file).unwrap().replace("\"leg\": 0", "\"leg\": 80");
    std::fs::write(&file, text).unwrap();
    assert!(start(folder.path()).world().resource::<Voyaging>().voyage().is_none());
    assert!(folder.path().join("voyage.set-aside-1.json").exists());
}
