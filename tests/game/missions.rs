//! Missions, comets and exports, with no window.

use starburro::game::{Harness, Hints, MapSource, Order, Rung, Scoring, Trip};
use starburro::map::{LinkIx, Milli, StarIx};
use starburro::mission::{Medal, Move};
use starburro::rules::Step;

use crate::journeys::{flown, game_on, road, shortest_to};

pub fn first_mission() -> MapSource {
    MapSource::Content("missions/01-first-flight.json".into())
}

pub fn scoring(game: &Harness) -> &Scoring {
    game.world().resource()
}

/// Asks for one more hint.
pub fn hint(game: &mut Harness) -> Rung {
    game.order(Order::Hint);
    game.world().resource::<Hints>().rung.unwrap()
}

/// Climbs the ladder to its top.
pub fn hinted_move(game: &mut Harness) -> Move {
    game.order(Order::AcceptSpoilers);
    let top = (0..3).map(|_| hint(game)).last();
    let Some(Rung::Move(_, Some(best))) = top else { panic!("{top:?}") };
    best
}

pub fn take(game: &mut Harness, steps: impl IntoIterator<Item = Step>) {
    for step in steps {
        game.order(Order::Take(step));
        game.fly();
    }
}

pub fn follow_hints(game: &mut Harness) {
    loop {
        match hinted_move(game) {
            Move::Act { taken, .. } => take(game, [taken.iter().next().unwrap()]),
            Move::Leave(step) => take(game, [step]),
            Move::Finish => return game.order(Order::Finish),
        }
        assert_eq!(game.world().resource::<Hints>().rung, None, "a hint goes when he moves");
        if game.journey().ended {
            return;
        }
    }
}

#[test]
fn hints_lead_to_gold_and_mark_the_run_as_assisted() {
    let mut game = Harness::new(());
    game.open(first_mission());
    assert!(!game.journey().assisted && scoring(&game).targets.as_ref().unwrap().proven);
    follow_hints(&mut game);
    assert_eq!(
        (scoring(&game).medal(), scoring(&game).progress),
        (Some(Medal::Gold), Milli::whole(6))
    );
    assert!(game.journey().assisted && game.journey().ended);
}

#[test]
fn a_mission_forbids_blocking_moving_the_start_and_going_back() {
    let mut game = Harness::new(());
    game.open(first_mission());
    let hops = [1, 0].map(|star| Order::Take(Step::Hop(StarIx(star))));
    for order in
        [Order::SetBlocked(LinkIx(0), true), Order::StartAt(StarIx(3))].into_iter().chain(hops)
    {
        game.order(order);
        game.fly();
    }
    assert_eq!(
        (flown(&game), game.now().blocked.len(), game.journey().assisted),
        (vec![0, 1], 0, false)
    );
    game.order(Order::Plan(Trip::default()));
    game.order(Order::Undo);
    assert!(game.journey().assisted, "undo does not take back what a planner has shown");

    game.open(first_mission());
    for order in [Order::Take(Step::Hop(StarIx(1))), Order::Restart, Order::Hint, Order::Undo] {
        game.order(order);
        game.fly();
    }
    assert_eq!((flown(&game), game.journey().assisted), (vec![0, 1], true));
}

#[test]
fn comets_come_and_go_repeat_after_undo_and_spare_the_players_blocks() {
    let mut game = game_on(road());
    game.order(Order::SetBlocked(LinkIx(4), true));
    game.order(Order::SetComets(true));
    let mut skies = std::collections::BTreeSet::new();
    for _ in 0..80 {
        let now = game.now();
        let next = game
            .sky()
            .map
            .neighbours(now.at)
            .iter()
            .find(|next| !now.blocked.contains(&next.link))
            .copied();
        let Some(next) = next else {
            let link = game.sky().map.neighbours(now.at)[0].link;
            game.order(Order::SetBlocked(link, false));
            continue;
        };
        let hop = |game: &mut Harness| {
            game.order(Order::Take(Step::Hop(next.star)));
            game.fly();
            game.settle();
            game.now().blocked.clone()
        };
        let blocked = hop(&mut game);
        game.order(Order::Undo);
        assert_eq!(hop(&mut game), blocked);
        assert!(blocked.contains(&LinkIx(4)));
        skies.insert(blocked);
    }
    assert!(skies.len() > 2, "{skies:?}");
}

#[test]
fn a_report_exports_exact_numbers_and_labels_as_text() {
    let mut map = road();
    (map.stars[0].label, map.stars[1].label) = ("=1+1".into(), "Añil, \"la\"".into());
    let mut game = game_on(map);
    game.order(shortest_to(1));
    game.order(Order::Go);
    game.fly();
    let csv = String::from_utf8(game.journey().to_csv(&game.sky().map).unwrap()).unwrap();
    let rows = [
        "1,'=1+1,true,0,false,false,false,0,0,100,100,300,12",
        "2,\"Añil, \"\"la\"\"\",true,10,false,false,false,0,0,99,99.5,299.8,12",
    ];
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), rows);
    let json: serde_json::Value =
        serde_json::from_slice(&game.journey().to_json(&game.sky().map).unwrap()).unwrap();
    assert_eq!((&json["travelled"], &json["stops"][0]["label"]), (&10.into(), &"=1+1".into()));
}
