//! Journeys played through the real systems, with no window.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use fastrand::Rng;
use starburro::game::{
    Arrived, Ate, Blocked, Busy, Dead, Decision, Died, Harness, Link, MapSource, OnCross, OnRoute,
    Order, Pilot, Researched, Star, Trip,
};
use starburro::map::{Effect, Goal, LinkIx, MapParts, Micro, Milli, StarIx, StarMap};
use starburro::route::{Obstacle, Request};
use starburro::rules::{Cause, Step};

use crate::maps::{parts, random_parts, random_situation, random_star};

pub fn game_on(map: MapParts) -> Harness {
    let mut game = Harness::new(());
    game.open(MapSource::Made(Arc::new(StarMap::new(map))));
    game
}

/// 0–1–2–3 by links of 10, with a way round from 1 through 4 to 3, and 5 on its own.
pub fn road() -> MapParts {
    parts(6, &[(0, 1, 10), (1, 2, 10), (2, 3, 10), (1, 4, 20), (4, 3, 20)])
}

pub fn shortest_to(star: u32) -> Order {
    Order::Plan(Trip::new(Trip::SHORTEST, Request::to(StarIx(star))))
}

pub fn planned(game: &Harness) -> Vec<u32> {
    game.course().plan.stops.iter().map(|stop| stop.star.0).collect()
}

pub fn flown(game: &Harness) -> Vec<u32> {
    game.journey().plan(&game.sky().map).stops.iter().map(|stop| stop.star.0).collect()
}

fn decision(game: &Harness) -> &Decision {
    game.world().resource()
}

fn progress(game: &mut Harness) -> Option<f32> {
    let world = game.world_mut();
    world.query::<&Busy>().iter(world).next().map(|busy| busy.progress)
}

#[test]
fn a_journey_ends_exactly_as_forecast_at_any_frame_rate_and_speed() {
    let (mut game, mut deaths, mut jumps) = (Harness::new(()), 0, 0);
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let map = Arc::new(StarMap::new(random_parts(rng, 9)));
        game.set_frame_time(Duration::from_millis([16, 33, 100, 249, 900][rng.usize(..5)]));
        game.open(MapSource::Made(map.clone()));
        game.order(Order::SetSpeed([1.0, 3.3, 16.0, 1000.0][rng.usize(..4)]));
        game.order(Order::StartAt(random_situation(rng, &map).at));
        let planner = [Trip::SHORTEST, Trip::LONGEST, Trip::EXPEDITION][rng.usize(..3)];
        let mut request = Request {
            goal: [Goal::Distance, Goal::Stars, Goal::Research][rng.usize(..3)],
            ..default()
        };
        if planner == Trip::SHORTEST {
            request = Request {
                via: vec![random_star(rng, &map)],
                ..Request::to(random_star(rng, &map))
            };
        }
        game.order(Order::Plan(Trip::new(planner, request)));
        let Some(forecast) = game.course().forecast.clone() else { continue };

        game.order(Order::Go);
        game.fly();
        while *decision(&game) != Decision::None {
            game.order(Order::Decline);
            game.fly();
        }
        assert_eq!(**game.now(), forecast.end, "seed {seed}");
        assert_eq!(game.journey().travelled(), forecast.travelled, "seed {seed}");
        let has_a_story = game.journey().is_under_way() || forecast.death.is_some();
        assert_eq!(game.journey().ended, has_a_story, "seed {seed}");
        let world = game.world_mut();
        let cause = world.query::<&Dead>().iter(world).next().map(|dead| dead.0);
        assert_eq!(cause, forecast.death.map(|death| death.cause), "seed {seed}");
        deaths += usize::from(cause.is_some());
        jumps += game.journey().steps.iter().filter(|o| matches!(o.step, Step::Jump(_))).count();
    }
    assert!(deaths > 5 && jumps > 5, "{deaths} deaths and {jumps} jumps prove too little");
}

#[test]
fn the_route_comes_back_as_highlights_and_follows_a_block() {
    let mut game = game_on(road());
    let lit = |game: &mut Harness| {
        let world = game.world_mut();
        let mut stars: Vec<_> = world
            .query::<(&OnRoute, &Star)>()
            .iter(world)
            .map(|(on, star)| (on.stop, star.0.0))
            .collect();
        let mut links: Vec<_> =
            world.query::<(&OnRoute, &Link)>().iter(world).map(|(_, link)| link.0.0).collect();
        stars.sort();
        links.sort();
        (stars.into_iter().map(|(_, star)| star).collect::<Vec<_>>(), links)
    };
    game.order(shortest_to(3));
    assert_eq!(lit(&mut game), (vec![0, 1, 2, 3], vec![0, 1, 2]));
    game.order(Order::SetBlocked(LinkIx(2), true));
    assert_eq!(lit(&mut game), (vec![0, 1, 4, 3], vec![0, 3, 4]));
    game.order(shortest_to(5));
    assert_eq!(lit(&mut game), (vec![], vec![]));
    assert_eq!(game.course().answer.as_ref().unwrap().obstacle, Some(Obstacle::Unreachable));
}

fn blocked_in_flight(link: u32) -> Harness {
    let mut game = game_on(road());
    game.order(shortest_to(3));
    game.order(Order::Go);
    game.order(Order::SetBlocked(LinkIx(link), true));
    game.fly();
    game
}

#[test]
fn a_link_blocked_ahead_waits_for_a_decision_with_the_new_forecast() {
    let mut game = blocked_in_flight(2);
    assert!(matches!(decision(&game), Decision::Detour { link: LinkIx(2), .. }));
    assert_eq!((flown(&game), planned(&game)), (vec![0, 1], vec![1, 4, 3]));
    assert_eq!(game.course().forecast.as_ref().unwrap().distance, Milli::whole(40));
    game.order(Order::Accept);
    game.fly();
    assert_eq!((flown(&game), game.journey().ended), (vec![0, 1, 4, 3], true));
}

#[test]
fn declining_a_detour_reopens_the_link() {
    let mut game = blocked_in_flight(2);
    game.order(Order::Decline);
    game.fly();
    assert_eq!((flown(&game), game.now().blocked.len()), (vec![0, 1, 2, 3], 0));
}

#[test]
fn a_hop_under_way_is_finished_and_a_block_elsewhere_asks_nothing() {
    assert_eq!(flown(&blocked_in_flight(0)), [0, 1, 2, 3]);
    assert_eq!(flown(&blocked_in_flight(4)), [0, 1, 2, 3]);
}

#[test]
fn a_hypergiant_offers_its_jump_and_warns_of_a_dead_end() {
    let mut map = road();
    map.stars[1].hypergiant = true;
    let mut game = game_on(map);
    game.order(shortest_to(3));
    game.order(Order::Go);
    game.fly();
    assert!(matches!(decision(&game), Decision::Jump { target: None, .. }));
    game.order(Order::AimJump(StarIx(5)));
    assert_eq!(game.course().answer.as_ref().unwrap().obstacle, Some(Obstacle::Unreachable));
    assert_eq!(game.now().at, StarIx(1));
    game.order(Order::AimJump(StarIx(4)));
    assert_eq!(planned(&game), [1, 4, 3]);
    game.order(Order::Accept);
    game.fly();
    assert_eq!((flown(&game), game.journey().travelled()), (vec![0, 1, 4, 3], Milli::whole(30)));
}

#[test]
fn pause_freezes_a_hop_and_step_takes_just_one() {
    let mut game = game_on(road());
    game.order(shortest_to(3));
    game.order(Order::Go);
    game.order(Order::Pause);
    let frozen = progress(&mut game);
    (0..20).for_each(|_| game.update());
    assert!(frozen.is_some() && progress(&mut game) == frozen);
    for expected in [1, 2] {
        game.order(Order::StepOnce);
        (0..60).for_each(|_| game.update());
        assert_eq!(game.now().at, StarIx(expected));
    }
}

#[test]
fn undo_goes_back_through_death_steps_and_blocks() {
    let mut map = road();
    map.donkey.energy = Milli(1500);
    let mut game = game_on(map);
    let start = game.now().ahead().clone();
    game.order(Order::SetBlocked(LinkIx(4), true));
    game.order(shortest_to(3));
    game.order(Order::Go);
    game.fly();
    assert!(game.journey().ended && game.now().donkey.energy == Micro::ZERO);
    game.order(Order::Undo);
    assert_eq!((game.now().donkey.energy, game.journey().ended), (Micro(500_000), false));
    assert_eq!(planned(&game), [1, 2, 3]);
    for _hop_trip_and_block in 0..3 {
        game.order(Order::Undo);
    }
    assert_eq!((&**game.now(), game.journey().steps.len()), (&start, 0));
    assert!(!game.world().resource::<Pilot>().is_flying());
}

#[test]
fn flying_by_hand_announces_what_happens() {
    #[derive(Resource, Default)]
    struct Heard(Vec<String>);
    fn hear<M: Message + std::fmt::Debug>(
        mut messages: MessageReader<M>,
        mut heard: ResMut<Heard>,
    ) {
        heard.0.extend(messages.read().map(|message| format!("{message:?}")));
    }
    let mut map = road();
    map.donkey.health = Milli::whole(20);
    map.stars[1].health_impact = Milli::whole(-30);
    let mut game = game_on(map);
    game.init_resource::<Heard>();
    game.add_systems(
        Last,
        (hear::<Arrived>, hear::<Ate>, hear::<Researched>, hear::<Died>).chain(),
    );
    for step in [Step::Hop(StarIx(2)), Step::Hop(StarIx(1)), Step::Eat, Step::Eat, Step::Research] {
        game.order(Order::Take(step));
        game.fly();
    }
    let died = format!("{:?}", Died(Cause::Health));
    let expected = ["Arrived(StarIx(1))", "Ate(StarIx(1))", "Researched(StarIx(1))", &died];
    assert_eq!(game.world().resource::<Heard>().0, expected);
}

#[test]
fn components_that_a_plugin_changes_reach_the_planner() {
    let mut map = road();
    let drain = |energy| Effect { energy: Milli::whole(energy), ..default() };
    map.on_cross = [(LinkIx(1), drain(-50))].into();
    let mut game = game_on(map);
    let request = Request { goal: Goal::Arrive, ..Request::to(StarIx(3)) };
    game.order(Order::Plan(Trip::new(Trip::EXPEDITION, request)));
    game.order(Order::Go);
    let (near, far) = (game.sky().link(LinkIx(1)), game.sky().link(LinkIx(4)));
    game.world_mut().get_mut::<OnCross>(near).unwrap().insert("plugin", drain(-50));
    game.settle();
    assert_eq!(
        (game.now().hazards.crossing(LinkIx(1)), planned(&game)),
        (drain(-100), vec![1, 4, 3])
    );
    game.world_mut().entity_mut(far).insert(Blocked);
    game.fly();
    assert_eq!(game.course().answer.as_ref().unwrap().obstacle, Some(Obstacle::TooFar));
}

#[test]
fn toggling_an_action_drops_a_meal_that_is_no_longer_allowed() {
    let mut map = road();
    map.stars[1].health_impact = Milli::whole(-60);
    map.stars[2].meal_energy = Milli::ONE;
    let mut game = game_on(map);
    game.order(shortest_to(2));
    assert!(game.course().plan.stops[2].eat);
    game.order(Order::SetActions { stop: 1, eat: false, research: false });
    assert!(!game.course().plan.stops[2].eat);
    assert_eq!(game.course().forecast.as_ref().unwrap().end.donkey.health, Micro::whole(99));
}

#[test]
fn a_map_that_does_not_load_leaves_the_open_one() {
    let mut game = game_on(road());
    game.order(shortest_to(3));
    for broken in
        [MapSource::Text("{ \"constellations\": [".into()), MapSource::File("missing.json".into())]
    {
        game.open(broken);
        assert_eq!((game.sky().map.stars.len(), planned(&game)), (6, vec![0, 1, 2, 3]));
    }
}

#[test]
fn a_link_blocked_while_a_jump_is_on_offer_is_planned_round() {
    let mut map = road();
    map.stars[1].hypergiant = true;
    let mut game = game_on(map);
    for order in [shortest_to(3), Order::Go, Order::SetBlocked(LinkIx(2), true), Order::Decline] {
        game.order(order);
        game.fly();
    }
    assert_eq!(flown(&game), [0, 1, 4, 3]);
}

#[test]
fn undoing_a_retry_brings_back_the_journey_that_had_ended() {
    for (energy, survives) in [(1500, false), (100_000, true)] {
        let mut map = road();
        map.donkey.energy = Milli(energy);
        let mut game = game_on(map);
        for order in [shortest_to(3), Order::Go, Order::Restart, Order::Undo] {
            game.order(order);
            game.fly();
        }
        assert_eq!(
            (game.journey().ended, game.now().donkey.energy > Micro::ZERO),
            (true, survives)
        );
    }
}

#[test]
fn an_order_meant_for_the_last_map_is_dropped_with_it() {
    let mut game = game_on(road());
    let last_link = |sky: Res<starburro::game::Sky>, mut orders: MessageWriter<Order>| {
        orders.write(Order::SetBlocked(LinkIx(sky.map.links.len() as u32 - 1), true));
    };
    game.add_systems(Last, last_link);
    game.open(MapSource::Made(Arc::new(StarMap::new(parts(2, &[(0, 1, 5)])))));
    game.update();
    assert_eq!(game.now().blocked, [LinkIx(0)].into());
}

fn in_one_frame(orders: impl IntoIterator<Item = Order>) -> Harness {
    let mut game = game_on(road());
    game.world_mut().write_message_batch(orders);
    game.fly();
    game
}

#[test]
fn the_orders_of_one_frame_run_in_the_order_written() {
    assert_eq!(flown(&in_one_frame([shortest_to(3), Order::Go])), [0, 1, 2, 3]);
    let waiting = in_one_frame([Order::Go, shortest_to(3)]);
    assert_eq!((flown(&waiting), planned(&waiting)), (vec![0], vec![0, 1, 2, 3]));
}

#[test]
fn an_order_sees_what_the_one_before_it_did() {
    let block = |link| Order::SetBlocked(LinkIx(link), true);
    let undone = in_one_frame([block(1), block(2), Order::Undo]);
    assert_eq!(undone.now().blocked, [LinkIx(1)].into());
    let moved = in_one_frame([Order::StartAt(StarIx(3)), Order::Take(Step::Hop(StarIx(4)))]);
    assert_eq!(flown(&moved), [3, 4]);
    let mut refused = in_one_frame([block(0), Order::Take(Step::Hop(StarIx(1)))]);
    refused.settle();
    assert!(!refused.world().resource::<Trip>().by_hand);
}
