//! The daily sky, endless skies and the comet.

use std::path::Path;

use serde_json::Value;
use starburro::daily::{self, Date};
use starburro::game::{
    CometGame, Harness, MapSource, OpenLink, Order, Playing, SavedJourneys, Scoring,
};
use starburro::generate::{Difficulty, Recipe};
use starburro::link::Link;
use starburro::mission::Medal;
use starburro::rules::Plan;
use starburro::sabotage::may_strike;

use crate::saves::start;

const SMALL: Recipe = Recipe { seed: 4, stars: 10, difficulty: Difficulty::Easy };

fn playing(game: &Harness) -> Playing {
    *game.world().resource()
}

fn open(game: &mut Harness, order: Order) {
    game.open(MapSource::first());
    game.order(order);
    game.run_until(|world| *world.resource::<Playing>() != Playing::Map);
    game.settle();
}

fn best(game: &Harness) -> Plan {
    game.world().resource::<Scoring>().targets.as_ref().unwrap().best.clone()
}

fn fly(game: &mut Harness, plan: Plan, go: Order) {
    game.order(Order::Draw(plan));
    game.order(go);
    game.fly();
    game.settle();
}

fn records(folder: &Path) -> Value {
    let file = std::fs::read(folder.join("records.json")).unwrap_or_default();
    serde_json::from_slice::<Value>(&file).unwrap_or_default()["content"].take()
}

fn result(game: &mut Harness, folder: &Path, day: Date) -> Value {
    let stored = || records(folder)["days"][day.to_string()]["result"].take();
    game.run_until(|_| !stored().is_null());
    stored()
}

#[test]
fn the_daily_has_one_scored_flight_that_nothing_undoes() {
    let (folder, today) = (tempfile::tempdir().unwrap(), daily::today());
    let mut game = start(folder.path());
    open(&mut game, Order::OpenDaily(today));
    assert_eq!(playing(&game), Playing::Daily(today));
    let gold = best(&game);
    fly(&mut game, gold.clone(), Order::Go);
    assert!(!game.journey().is_under_way(), "he waits until the player is sure");

    game.order(Order::Commit);
    game.run_until(|world| world.resource::<starburro::game::Journey>().is_under_way());
    game.order(Order::Pause);
    let steps = game.journey().steps.clone();
    for order in [Order::Undo, Order::Restart, Order::RetryFrom(0), Order::Hint] {
        game.order(order);
        assert_eq!((&game.journey().steps, game.journey().assisted), (&steps, false));
    }
    assert!(game.world().resource::<SavedJourneys>().list().is_empty());
    drop(game);

    let mut game = start(folder.path());
    open(&mut game, Order::OpenDaily(today));
    assert!(playing(&game).is_final() && game.journey().steps.starts_with(&steps));
    game.order(Order::Finish);
    let scored = result(&mut game, folder.path(), today);
    assert!(scored["medal"] != "gold" && playing(&game) == Playing::Practice(today));

    game.order(Order::Restart);
    fly(&mut game, gold, Order::Skip);
    assert_eq!(game.world().resource::<Scoring>().medal(), Some(Medal::Gold));
    drop(game);
    let mut game = start(folder.path());
    open(&mut game, Order::OpenDaily(today));
    assert_eq!(playing(&game), Playing::Practice(today));
    assert_eq!(result(&mut game, folder.path(), today), scored);
}

#[test]
fn the_rest_of_a_dailys_line_and_a_friends_ghost_outlive_the_game() {
    let (folder, today) = (tempfile::tempdir().unwrap(), daily::today());
    let mut game = start(folder.path());
    open(&mut game, Order::OpenDaily(today));
    let gold = best(&game);
    let ghost = daily::Ghost::of(today, &game.sky().map, &gold);
    game.order(Order::Draw(gold));
    game.order(Order::Commit);
    game.run_until(|world| world.resource::<starburro::game::Journey>().steps.len() == 2);
    game.world_mut().write_message(OpenLink(Link::Ghost(ghost.clone()).fragment().unwrap()));
    game.update();
    drop(game);

    let mut game = start(folder.path());
    open(&mut game, Order::OpenDaily(today));
    game.order(Order::Commit);
    game.fly();
    game.order(Order::Finish);
    assert_eq!(result(&mut game, folder.path(), today)["medal"], "gold");
    assert_eq!(records(folder.path())["ghosts"][today.to_string()], ghost.code());
}

#[test]
fn a_second_window_gets_no_second_flight_and_a_past_day_none() {
    let (folder, today) = (tempfile::tempdir().unwrap(), daily::today());
    let [mut one, mut other] = [(); 2].map(|()| start(folder.path()));
    open(&mut one, Order::OpenDaily(today));
    open(&mut other, Order::OpenDaily(today));
    let gold = best(&one);
    let mut short = Plan::through([gold.stops[0].star]);
    short.push(gold.first_step().unwrap());
    fly(&mut one, short, Order::Commit);
    one.order(Order::Finish);
    let scored = result(&mut one, folder.path(), today);
    fly(&mut other, gold, Order::Commit);
    assert_eq!(playing(&other), Playing::Practice(today));
    drop(other);
    assert_eq!(result(&mut one, folder.path(), today), scored);

    let past = "2026-06-01".parse().unwrap();
    open(&mut one, Order::OpenDaily(past));
    assert_eq!(playing(&one), Playing::Practice(past));
}

#[test]
fn an_endless_sky_is_recorded_and_taken_up_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path());
    open(&mut game, Order::OpenEndless(SMALL, None));
    let (map, gold) = (game.sky().map.clone(), best(&game));
    fly(&mut game, gold, Order::Skip);
    drop(game);
    assert_eq!(records(folder.path())["endless"][0]["recipe"]["seed"], 4);

    let mut game = start(folder.path());
    game.order(Order::Continue);
    game.settle();
    assert_eq!(
        (playing(&game), game.sky().map.fingerprint()),
        (Playing::Endless, map.fingerprint())
    );
    assert!(game.journey().ended);
}

#[test]
fn the_donkey_answers_each_comet_and_the_best_earns_gold() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path());
    open(&mut game, Order::OpenEndless(SMALL, None));
    game.run_until(|world| world.resource::<CometGame>().sabotage.is_some());
    let sabotage = game.world().resource::<CometGame>().sabotage.clone().unwrap();
    let (map, comets) = (game.sky().map.clone(), *sabotage.rounds().last().unwrap());
    let answer = |game: &mut Harness, order| {
        game.order(order);
        game.run_until(|world| !world.resource::<CometGame>().is_thinking());
        game.update();
        game.world().resource::<CometGame>().medal()
    };
    assert_eq!(answer(&mut game, Order::PlayComet(comets)), None);
    assert!(playing(&game) == Playing::Comet && game.course().plan.stops.len() > 4);
    let links = &sabotage.best[comets].links;
    let medals: Vec<_> =
        links.iter().map(|&it| answer(&mut game, Order::SetBlocked(it, true))).collect();
    assert_eq!(medals.iter().position(|&medal| medal == Some(Medal::Gold)), Some(comets - 1));
    assert!(game.now().blocked.len() == comets && game.course().forecast.is_some());

    let cut = map
        .link_indices()
        .find(|&it| !links.contains(&it) && !may_strike(&map, &links[..comets - 1], it));
    for refused in [Order::SetBlocked(cut.unwrap(), true), Order::Go] {
        assert_eq!(answer(&mut game, refused), Some(Medal::Gold));
    }
    assert!(answer(&mut game, Order::Undo) < Some(Medal::Gold) && !game.journey().is_under_way());
    game.order(Order::PlayComet(0));
    game.update();
    assert!(playing(&game) == Playing::Endless && game.now().blocked.is_empty());
    assert!(game.journey().assisted, "the player has seen his best route");
    drop(game);
    let kept = &records(folder.path())["comets"][map.fingerprint().to_string()];
    assert_eq!(kept[comets.to_string()], "gold");
}

#[test]
fn a_mission_offers_the_comet_only_once_it_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path());
    game.open(MapSource::Content("missions/03-doctor-donkey.json".into()));
    game.order(Order::PlayComet(1));
    assert_eq!(playing(&game), Playing::Map);
    let gold = best(&game);
    fly(&mut game, gold, Order::Skip);
    game.run_until(|world| world.resource::<CometGame>().rounds().contains(&1));
    game.order(Order::PlayComet(1));
    assert_eq!(playing(&game), Playing::Comet);
}
