//! A voyage in the game: its skies, its markets and its save.

use std::path::Path;

use bevy::prelude::NextState;
use serde_json::Value;
use starburro::content::Content;
use starburro::game::{
    Files, Harness, Journey, Order, Playing, SavedJourneys, Screen, Sky, VoyageOrder, Voyaging,
};
use starburro::rules::Plan;
use starburro::voyage::{Pilot, Stage, Ticket, Trade, Voyage};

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
        for trade in Pilot::Best.take_turn(&mut expected) {
            game.order(Order::Voyage(match trade {
                Trade::Buy(purchase) => VoyageOrder::Buy(purchase),
                Trade::Restock => VoyageOrder::Restock,
            }));
        }
        let best = enter(&mut game);
        fly(&mut game, best);
        assert_eq!(voyage(&game).log, expected.log);
    }
    assert_eq!(voyage(&game).stage, Stage::Won);
    assert!(game.world().resource::<SavedJourneys>().list().is_empty());
    drop(game);
    let records = std::fs::read(folder.path().join("records.json")).unwrap();
    let records: Value = serde_json::from_slice(&records).unwrap();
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
    assert_eq!(game.course().plan, rest);
    game.order(Order::Commit);
    game.fly();
    game.settle();
    assert!(voyage(&game).log[0].is_perfect());
    assert_eq!(voyage(&game).line, Plan::default());
}

#[test]
fn a_line_that_is_only_drawn_is_kept_too_and_the_market_stays_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = begin(folder.path());
    let best = enter(&mut game);
    game.order(Order::Draw(best.clone()));
    game.settle();
    drop(game);
    let mut game = start(folder.path());
    enter(&mut game);
    assert_eq!((&game.course().plan, voyage(&game).stage), (&best, Stage::Market));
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

/// The files in `version-1/modes` were written before markets restocked, and must never be edited.
#[test]
fn a_released_voyage_goes_on_by_its_own_rules_and_its_records_stay() {
    let folder = tempfile::tempdir().unwrap();
    let records = include_str!("version-1/modes/records.json");
    std::fs::write(folder.path().join("records.json"), records).unwrap();
    std::fs::write(folder.path().join("voyage.json"), include_str!("version-1/modes/voyage.json"))
        .unwrap();
    let mut game = start(folder.path());
    let stored = voyage(&game);
    assert_eq!((stored.leg, stored.coins, stored.quota(), stored.lives), (1, 2, 17, 3));
    assert_eq!((stored.log[0].score, &*stored.worn[0].ware.key), (Some(14), "goggles"));
    enter(&mut game);
    let map = game.sky().map.clone();
    let rest = ["Brisa", "Cedro", "Koala"].map(|name| map.find(name).unwrap());
    assert_eq!((game.journey().steps.len(), game.now().at), (3, rest[0]));
    fly(&mut game, Plan::through(rest));
    let landed = voyage(&game);
    assert_eq!((landed.leg, landed.log[1].score), (2, Some(4)));
    assert_eq!((landed.wares().count(), landed.restock_price()), (3, None));
    drop(game);

    let read = |text: &str| serde_json::from_str::<Value>(text).unwrap()["content"].take();
    let now = read(&std::fs::read_to_string(folder.path().join("records.json")).unwrap());
    for (key, value) in read(records)["days"]["2027-01-04"].as_object().unwrap() {
        assert_eq!(&now["days"]["2027-01-04"][key], value);
    }
    let logged = now["voyages"].as_object().unwrap().values();
    assert_eq!(logged.map(|it| [&it["flights"], &it["stardust"]]).collect::<Vec<_>>(), [[2, 14]]);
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
