//! Waypoints, their undo, and the recording of a search.

use starburro::game::{Harness, MapSource, Order, Planning, Trip};
use starburro::map::StarIx;
use starburro::route::{Moment, Request, Status};

fn start() -> Harness {
    let mut game = Harness::new(());
    game.open(MapSource::first());
    game
}

fn trip(game: &Harness) -> Trip {
    game.world().resource::<Trip>().clone()
}

#[test]
fn a_waypoint_keeps_the_planner_and_turns_its_route() {
    for planner in [Trip::LONGEST, Trip::EXPEDITION] {
        let mut game = start();
        game.open(MapSource::Text(
            r#"{ "constellations": [{ "starts": [
                { "id": 0, "x": 0, "y": 0, "linkedTo": [{ "starId": 1 }, { "starId": 2 }] },
                { "id": 1, "x": 9, "y": 0 }, { "id": 2, "x": 0, "y": 2 } ] }] }"#
                .into(),
        ));
        game.order(Order::Plan(Trip::new(planner, Request::default())));
        assert!(game.course().plan.passes(&[StarIx(1)]));
        game.order(Order::Plan(trip(&game).through(StarIx(2))));
        assert_eq!(trip(&game).planner, planner);
        assert_eq!(game.course().answer.as_ref().unwrap().status, Status::Optimal);
        game.order(Order::Go);
        game.fly();
        assert_eq!((game.now().at, trip(&game).request.via), (StarIx(2), vec![]));
        game.order(Order::Undo);
        assert_eq!((game.now().at, trip(&game).request.via), (StarIx(0), vec![StarIx(2)]));
    }
}

#[test]
fn undo_brings_back_a_trip_that_a_click_replaced() {
    let mut game = start();
    let [b, g, h] = ["B", "G", "H"].map(|label| game.sky().map.find(label).unwrap());
    game.order(Order::Plan(trip(&game).to(Some(h)).through(b)));
    let before = (trip(&game), game.course().plan.clone());
    for _ in 0..2 {
        game.order(Order::Plan(trip(&game).to(Some(g))));
    }
    assert_eq!(trip(&game).request.via, []);
    game.order(Order::Undo);
    assert_eq!((trip(&game), game.course().plan.clone()), before);
}

#[test]
fn a_search_is_recorded_only_for_a_watcher() {
    let mut game = start();
    let [g, h] = ["G", "H"].map(|label| game.sky().map.find(label).unwrap());
    let settles = |planning: &Planning, end| {
        planning
            .recording()
            .iter()
            .any(|it| matches!(*it, Moment::Settled { star, .. } if star == end))
    };
    game.order(Order::Plan(trip(&game).to(Some(h))));
    assert_eq!(game.world().resource::<Planning>().recording(), []);
    let course = game.course().clone();

    game.world_mut().resource_mut::<Planning>().watch(true);
    game.run_until(|world| settles(world.resource(), h));
    assert_eq!((&game.course().plan, game.course().took), (&course.plan, course.took));
    game.order(Order::Plan(trip(&game).to(Some(g))));
    assert!(settles(game.world().resource(), g));
}
