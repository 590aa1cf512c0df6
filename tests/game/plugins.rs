//! What a plugin can do to the simulation, with no window.

use bevy::prelude::*;
use bevy::reflect::GetPath;
use starburro::game::{
    Blocked, Burro, Dead, Energy, GameSet, Harness, Leg, MapOpened, OnArrive, OnCross, Order,
    Scoring, Sky,
};
use starburro::map::{Effect, Micro, Milli, StarIx};
use starburro::mission::{Medal, Move};
use starburro::rules::{Cause, Step};

use crate::journeys::{flown, game_on, road, shortest_to};
use crate::missions::{first_mission, follow_hints, hinted_move};

fn link(sky: &Sky, from: &str, to: &str) -> Entity {
    let [from, to] = [from, to].map(|name| sky.map.find(name).unwrap());
    sky.link(sky.map.link_between(from, to).unwrap())
}

fn deadly() -> OnCross {
    let mut hazards = OnCross::default();
    hazards.insert("test", Effect { health: Milli::whole(-100), ..default() });
    hazards
}

fn first_mission_with(change: fn(&Sky, &mut Commands)) -> Harness {
    let change = move |sky: Res<Sky>, mut commands: Commands| change(&sky, &mut commands);
    let mut game = Harness::new(move |app: &mut App| {
        app.add_systems(Update, change.run_if(on_message::<MapOpened>).in_set(GameSet::Input));
    });
    game.open(first_mission());
    game
}

/// The score for gold, and the medal that the run has earned.
fn standing(game: &Harness) -> (Milli, Option<Medal>) {
    let scoring = game.world().resource::<Scoring>();
    (scoring.targets.as_ref().unwrap().gold, scoring.medal())
}

#[test]
fn medals_and_hints_allow_for_a_plugins_hazards_and_blocks() {
    // Without them gold takes all six stars.
    let mut game = first_mission_with(|sky, commands| {
        commands.entity(link(sky, "Eco", "Faro")).insert(deadly());
        commands.entity(link(sky, "Cielo", "Duna")).insert(Blocked);
    });
    follow_hints(&mut game);
    assert_eq!(standing(&game), (Milli::whole(3), Some(Medal::Gold)));

    let mut game = first_mission_with(|sky, commands| {
        commands.entity(link(sky, "Eco", "Faro")).insert(deadly());
    });
    follow_hints(&mut game);
    assert_eq!(standing(&game), (Milli::whole(5), Some(Medal::Gold)));
}

#[test]
fn a_run_that_only_a_plugins_gift_makes_possible_earns_its_medal() {
    let mut game = Harness::new(());
    let text = include_str!("../../data/missions/01-first-flight.json");
    game.open(starburro::game::MapSource::Text(
        text.replace("Inicial\": 60", "Inicial\": 10").into(),
    ));
    assert_eq!(standing(&game).0, Milli::whole(2));
    let (mut gift, sky) = (OnArrive::default(), game.sky());
    gift.insert("test", Effect { energy: Milli::whole(90), ..default() });
    let brisa = sky.star(sky.map.find("Brisa").unwrap());
    game.world_mut().entity_mut(brisa).insert(gift);
    game.settle();
    follow_hints(&mut game);
    assert_eq!(standing(&game), (Milli::whole(6), Some(Medal::Gold)));
}

#[test]
fn the_targets_stand_once_he_has_set_out_and_hints_go_on_following() {
    let mut game = first_mission_with(|_, _| {});
    game.order(Order::Take(Step::Hop(StarIx(1))));
    game.fly();
    let ahead = link(game.sky(), "Brisa", "Cielo");
    game.world_mut().entity_mut(ahead).insert(deadly());
    assert_eq!(hinted_move(&mut game), Move::Finish);
    assert_eq!(standing(&game).0, Milli::whole(6));
}

fn burro(game: &mut Harness) -> Entity {
    let world = game.world_mut();
    world.query_filtered::<Entity, With<Burro>>().single(world).unwrap()
}

#[test]
fn a_plugin_that_kills_the_donkey_ends_the_journey() {
    let mut game = game_on(road());
    game.order(shortest_to(3));
    game.order(Order::Go);
    let burro = burro(&mut game);
    game.world_mut().entity_mut(burro).insert(Dead(Cause::Health));
    game.fly();
    assert_eq!((flown(&game), game.journey().ended), (vec![0], true));
}

#[test]
fn the_legs_of_the_route_say_which_way_it_goes_and_where_he_dies() {
    let mut game = game_on(road());
    let links = [0, 1, 2].map(|link| game.sky().link(starburro::map::LinkIx(link)));
    game.world_mut().entity_mut(links[1]).insert(deadly());
    game.order(Order::StartAt(StarIx(3)));
    game.order(shortest_to(0));
    let legs = links.map(|link| game.world().get::<Leg>(link).map(|leg| (leg.from.0, leg.fatal)));
    assert_eq!(legs, [Some((1, true)), Some((2, true)), Some((3, false))]);
}

#[test]
fn a_component_can_be_changed_through_reflection() {
    let mut game = game_on(road());
    let (burro, registry) = (burro(&mut game), game.world().resource::<AppTypeRegistry>().clone());
    let registry = registry.read();
    let reflect = registry.get_type_data::<ReflectComponent>(std::any::TypeId::of::<Energy>());
    let mut energy = reflect.unwrap().reflect_mut(game.world_mut().entity_mut(burro)).unwrap();
    *energy.path_mut::<i64>(".0.0").unwrap() = Micro::whole(7).0;
    game.update();
    assert_eq!(game.now().donkey.energy, Micro::whole(7));
}
