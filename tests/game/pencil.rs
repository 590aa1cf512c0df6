//! A pencilled line as the course, with no window.

use starburro::game::{Harness, Order, Pilot, SavePlugin};
use starburro::map::{LinkIx, StarIx};
use starburro::rules::Plan;

use crate::journeys::{flown, game_on, planned, road, shortest_to};
use crate::missions::first_mission;

fn draw(stars: &[u32]) -> Order {
    Order::Draw(Plan::through(stars.iter().copied().map(StarIx)))
}

#[test]
fn a_line_waits_for_go_ends_the_journey_and_is_left_in_pencil_for_a_retry() {
    let mut game = Harness::new(());
    game.open(first_mission());
    game.order(draw(&[0, 1, 2]));
    game.fly();
    assert_eq!((flown(&game), planned(&game)), (vec![0], vec![0, 1, 2]));
    game.order(Order::Go);
    game.fly();
    assert!(game.journey().ended && !game.journey().assisted);
    game.order(Order::Restart);
    assert_eq!((flown(&game), planned(&game)), (vec![0], vec![0, 1, 2]));
    game.order(Order::Restart);
    assert!(planned(&game).is_empty());
}

#[test]
fn a_line_that_breaks_the_rules_is_refused_and_undo_takes_back_a_stroke() {
    let mut game = Harness::new(());
    game.open(first_mission());
    for line in [&[0, 1][..], &[0, 1, 2], &[0, 1, 2, 0], &[0, 5], &[1, 2], &[0, 99]] {
        game.order(draw(line));
    }
    assert_eq!(planned(&game), [0, 1, 2]);
    game.order(Order::Undo);
    assert_eq!(planned(&game), [0, 1]);
}

#[test]
fn drawing_takes_over_from_the_planner_and_a_block_cuts_the_line() {
    let mut game = game_on(road());
    game.order(shortest_to(3));
    game.order(draw(&[0, 1, 4, 3, 2]));
    assert!(game.course().answer.is_none());
    game.order(Order::Go);
    game.order(Order::SetBlocked(LinkIx(4), true));
    game.fly();
    assert_eq!((planned(&game), game.journey().ended), (vec![1, 4], false));
}

#[test]
fn skipping_takes_a_frame_for_each_step_and_ends_as_forecast() {
    let mut game = game_on(road());
    game.order(draw(&[0, 1, 2, 3]));
    let forecast = game.course().forecast.clone().unwrap();
    game.world_mut().write_message(Order::Skip);
    (0..3).for_each(|_| game.update());
    assert_eq!((&**game.now(), game.journey().ended), (&forecast.end, true));
}

#[test]
fn the_speed_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let mut game = Harness::new(SavePlugin { folder: folder.path().into() });
        game.open(first_mission());
        game
    };
    let mut game = start();
    game.order(Order::SetSpeed(4.0));
    game.run_until(|_| folder.path().join("settings.json").exists());
    assert_eq!(start().world().resource::<Pilot>().speed(), 4.0);
}
