//! A planner of one's own, in the game's list: the Grazer heads for the best meal next door.
//!
//! `cargo run --features sound --example own_planner`

use bevy::prelude::*;
use starburro::game::{AddPlanner, AddUi, Launch, MapSource, NoWindow};
use starburro::map::{Milli, StarIx, StarMap};
use starburro::route::{Answer, Monitor, Obstacle, Planner, Request};
use starburro::rules::{Plan, Situation, Step};
use starburro::text::Language;

const ENGLISH: &str = "
planner-grazer = Grazer
planner-grazer-about = Always heads for the best meal next door.";
const SPANISH: &str = "
planner-grazer = Glotón
planner-grazer-about = Siempre va a la mejor comida de al lado.";

struct Grazer;

impl Planner for Grazer {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        let avoided: Vec<_> = request.avoided(from.at).collect();
        let (mut now, mut distance) = (from.clone(), Milli::ZERO);
        let mut plan = Plan { stops: vec![now.take_routine_actions(map)] };
        while Some(now.at) != request.destination && !monitor.should_stop() {
            // The rules know of blocked links and hazards, so the planner need not.
            let survives = |star| now.survives(map, Step::Hop(star));
            let fresh = |star: &StarIx| !now.visited.contains(star) && !avoided.contains(star);
            let next = map.neighbours(now.at).iter().map(|next| next.star).filter(fresh);
            let best =
                next.filter(|&star| survives(star)).max_by_key(|&star| map[star].meal_energy);
            let Some(Ok(hop)) = best.map(|star| now.take(map, Step::Hop(star))) else { break };
            distance += hop.travelled;
            plan.stops.push(now.take_routine_actions(map));
        }
        // A plan is called optimal only if it meets its bound. No route beats all links together.
        let bound = map.links.iter().map(|link| link.distance).sum();
        if request.destination.is_some_and(|destination| destination != now.at) {
            return Answer { obstacle: Some(Obstacle::TooFar), ..Answer::unknown(bound) };
        }
        Answer::found(plan, distance, bound)
    }
}

fn plugin(app: &mut App) {
    app.add_planner("grazer", Grazer)
        .add_words(Language::English, ENGLISH)
        .add_words(Language::Spanish, SPANISH);
}

fn main() -> Result<AppExit, NoWindow> {
    Ok(Launch { map: Some(MapSource::first()), ..default() }.app()?.add_plugins(plugin).run())
}

#[test]
fn the_game_flies_its_plan() {
    use starburro::game::{Harness, Order, Trip};

    let mut game = Harness::new(plugin);
    game.open(MapSource::first());
    let map = game.sky().map.clone();
    game.order(Order::Plan(Trip::new("grazer", Request::to(map.find("C").unwrap()))));
    game.order(Order::Go);
    game.fly();
    let flown = game.journey().plan(&map);
    let stars: Vec<_> = flown.stops.iter().map(|stop| &*map[stop.star].label).collect();
    assert_eq!(stars, ["A", "B", "C"]);
}
