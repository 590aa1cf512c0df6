//! The review, Retry from here, the ladder of hints and assisted medals, with no window.

use bevy::prelude::*;
use serde_json::json;
use starburro::game::{Ate, Course, Debrief, Harness, Hints, MapSource, Order, Rung, Trip};
use starburro::map::{Micro, Milli, StarIx};
use starburro::mission::{Challenge, Medal, Move, Review};
use starburro::rules::{Plan, Step};

use crate::journeys::{flown, game_on, road};
use crate::missions::{first_mission, hint, scoring, take};
use crate::saves::{medals, start};

/// One-way fish, where greedy play visits 7 stars of the 9 that gold takes.
fn fish() -> MapSource {
    MapSource::Content("missions/04-one-way-fish.json".into())
}

fn greedy(game: &Harness) -> Plan {
    Challenge::of(&game.sky().map).unwrap().greedy()
}

fn fly(game: &mut Harness, plan: &Plan) {
    take(game, plan.steps().map(|(_, step)| step));
    game.order(Order::Finish);
}

fn fly_the_best(game: &mut Harness) {
    let best = scoring(game).targets.clone().unwrap().best;
    fly(game, &best);
    assert_eq!(scoring(game).medal(), Some(Medal::Gold));
}

fn review(game: &Harness) -> Option<Review> {
    game.world().resource::<Debrief>().review.clone()
}

#[test]
fn a_retry_from_the_turning_point_can_still_earn_gold_and_is_not_assisted() {
    let mut game = Harness::new(());
    game.open(fish());
    let plan = greedy(&game);
    fly(&mut game, &plan);
    let judged = review(&game).unwrap();
    assert_eq!([judged.best, judged.score], [9, 7].map(|stars| Some(Milli::whole(stars))));
    let turn = *judged.choices.iter().find(|choice| choice.better.is_some()).unwrap();

    game.order(Order::RetryFrom(99));
    assert!(game.journey().ended, "there is no such step");
    game.order(Order::RetryFrom(turn.steps_before));
    assert_eq!((game.now().at, game.now().visited.len()), (turn.star, turn.stop + 1));
    assert!(review(&game).is_none() && !game.journey().ended && !game.journey().assisted);
    assert_eq!(hint(&mut game), Rung::Whether(Some(true)));
}

#[test]
fn undo_goes_on_back_from_a_retry() {
    let mut game = Harness::new(());
    game.open(first_mission());
    fly_the_best(&mut game);
    let whole = flown(&game);
    game.order(Order::RetryFrom(2));
    assert_eq!(flown(&game), whole[..3]);
    game.order(Order::Undo);
    assert_eq!(flown(&game), whole[..2]);
}

#[test]
fn the_ladder_judges_the_pencilled_line_and_keeps_the_move_until_the_player_agrees() {
    let mut game = Harness::new(());
    game.open(fish());
    let line = greedy(&game);
    let pencil = |game: &mut Harness, plan: Plan| {
        game.world_mut().resource_mut::<Course>().plan = plan;
        game.settle();
        game.world().resource::<Hints>().rung
    };
    assert_eq!(hint(&mut game), Rung::Whether(Some(true)));
    assert_eq!(pencil(&mut game, line.clone()), None);
    assert_eq!(hint(&mut game), Rung::Whether(Some(false)));
    let Rung::When(ago) = hint(&mut game) else { panic!("the second rung says when") };
    assert_eq!([hint(&mut game), hint(&mut game)], [Rung::Sealed; 2]);

    game.order(Order::AcceptSpoilers);
    let mut kept = Plan { stops: line.stops[..line.stops.len() - ago].into() };
    let top = pencil(&mut game, kept.clone());
    let Some(Rung::Move(star, Some(Move::Leave(step)))) = top else { panic!("{top:?}") };
    assert_eq!(star, kept.stops.last().unwrap().star);
    kept.push(step);
    assert_eq!(pencil(&mut game, kept), None);
    assert_eq!(hint(&mut game), Rung::Whether(Some(true)));
}

#[test]
fn once_the_solution_is_seen_the_medal_is_assisted_even_after_a_restart() {
    for look in [Order::AcceptSpoilers, Order::Plan(Trip::default())] {
        let folder = tempfile::tempdir().unwrap();
        let mut game = start(folder.path());
        game.open(fish());
        game.order(look);
        game.order(Order::Restart);
        assert!(game.journey().assisted);
        drop(game);

        let mut game = start(folder.path());
        let mut won = json!({});
        for (mission, unassisted) in [(fish(), false), (first_mission(), true)] {
            game.open(mission);
            fly_the_best(&mut game);
            won[format!("{:016x}", game.sky().map.fingerprint())] =
                json!({ "medal": "gold", "unassisted": unassisted });
        }
        // A look after the run takes nothing from it.
        game.order(Order::AcceptSpoilers);
        assert!(!game.journey().assisted);
        drop(game);
        assert_eq!(medals(folder.path()), won);
    }
}

#[test]
fn what_he_cannot_afford_is_neither_announced_nor_counted() {
    let mut map = road();
    (map.donkey.health, map.donkey.grass) = (Milli::whole(20), Milli::whole(2));
    let star = &mut map.stars[1];
    [star.meal_grass, star.research_time, star.energy_per_research_time] =
        [5, 3, 50].map(Milli::whole);
    let mut game = game_on(map);
    game.add_systems(Last, |meals: MessageReader<Ate>| assert!(meals.is_empty()));
    take(&mut game, [Step::Hop(StarIx(1)), Step::Eat, Step::Research]);
    let visit = game.journey().visits(&game.sky().map)[1];
    assert_eq!((visit.grass_eaten, visit.research), (Micro::ZERO, Milli::ZERO));
}
