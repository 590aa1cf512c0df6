//! Long play and many reloads leave memory and entities flat.
//!
//! Memory is that of the whole process, so the test runs again in a process of its own.

use std::process::Command;
use std::time::Duration;

use bevy::prelude::*;
use fastrand::Rng;
use starburro::game::{Decision, Harness, MapSource, OpenMap, Order, Pilot, Trip};
use starburro::map::{LinkIx, StarIx};
use starburro::route::Request;

const FRAME: Duration = Duration::from_millis(250);
const FRAMES_A_MINUTE: u32 = 240;
/// The allocator's own slack. One copy of the map kept from each reload would be ten times this.
const SLACK_KILOBYTES: u64 = 4096;

#[test]
fn an_hour_of_play_and_200_reloads_leave_nothing_behind() {
    if std::env::var_os("STARBURRO_SOAKING").is_none() {
        let mut alone = Command::new(std::env::current_exe().unwrap());
        alone.args(["soak::", "--nocapture"]).env("STARBURRO_SOAKING", "1");
        // With an arena for each thread, memory would depend on which threads happened to work.
        assert!(alone.env("MALLOC_ARENA_MAX", "1").status().unwrap().success());
        return;
    }
    let (mut game, mut rng) = (Harness::new(()), Rng::with_seed(7));
    let sky = MapSource::Content("maps/real-sky.json".into());
    let reload = |game: &mut Harness| game.open(OpenMap { reload: true, ..sky.clone().into() });
    game.set_frame_time(FRAME);
    game.open(sky.clone());
    (0..10).for_each(|_| reload(&mut game));
    // Undo's history fills up first.
    play(&mut game, &mut rng, 15);
    let (entities, kilobytes) = footprint(&game);

    let steps = play(&mut game, &mut rng, 60);
    assert!(steps > 1000, "the donkey took only {steps} steps");
    let played = footprint(&game);
    (0..200).for_each(|_| reload(&mut game));
    for (name, now) in [("play", played), ("reloads", footprint(&game))] {
        println!("{name}: {entities} entities and {kilobytes} kB became {now:?}");
        assert_eq!(now.0, entities, "entities after {name}");
        assert!(now.1 < kilobytes + SLACK_KILOBYTES, "memory after {name}");
    }
}

/// Flies trip after trip, blocking links and undoing on the way, and counts the steps taken.
fn play(game: &mut Harness, rng: &mut Rng, minutes: u32) -> usize {
    let (stars, links) = (game.sky().map.stars.len() as u32, game.sky().map.links.len() as u32);
    let mut steps = 0;
    for _ in 0..minutes * FRAMES_A_MINUTE {
        let world = game.world();
        let orders = if *world.resource::<Decision>() != Decision::None {
            vec![Order::Decline]
        } else if game.journey().ended || !world.resource::<Pilot>().is_flying() {
            steps += game.journey().steps.len();
            let [from, to] = [(); 2].map(|()| StarIx(rng.u32(..stars)));
            let trip = Trip::new(Trip::SHORTEST, Request::to(to));
            vec![Order::StartAt(from), Order::Plan(trip), Order::Go]
        } else {
            match rng.u32(..100) {
                0 => vec![Order::Undo, Order::Go],
                1..5 => vec![Order::SetBlocked(LinkIx(rng.u32(..links.min(40))), rng.bool())],
                _ => vec![],
            }
        };
        orders.into_iter().for_each(|order| game.order(order));
        game.update();
    }
    steps
}

fn footprint(game: &Harness) -> (u32, u64) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "RssAnon:").nth(1);
    (game.world().entities().count_spawned(), kilobytes.unwrap().parse().unwrap())
}
