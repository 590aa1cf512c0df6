//! Every rule and boundary, on maps small enough to work out on paper.

use fastrand::Rng;
use starburro::map::{Effect, LinkIx, MapParts, Micro, Milli, Preset, StarIx, StarMap};
use starburro::rules::{
    BrokenPlan, Cause, Death, Donkey, HealthState, OpenActions, Plan, Refusal, Situation, Step,
    Stop,
};

use crate::support::{parts, random_parts, random_situation, random_star};

const A: StarIx = StarIx(0);
const B: StarIx = StarIx(1);
const C: StarIx = StarIx(2);
const D: StarIx = StarIx(3);

/// A–B–C with links of 10, and D on its own. B has a meal and research.
fn map(change: impl FnOnce(&mut MapParts)) -> StarMap {
    let mut map = parts(4, &[(0, 1, 10), (1, 2, 10)]);
    let b = &mut map.stars[1];
    [b.meal_grass, b.meal_energy] = [3, 8].map(Milli::whole);
    [b.research_time, b.energy_per_research_time] = [2, 3].map(Milli::whole);
    [b.health_impact, b.age_impact] = [10, 3].map(Milli::whole);
    change(&mut map);
    StarMap::new(map)
}

fn donkey(amounts: [f64; 4]) -> Donkey {
    let [energy, health, grass, age] = amounts.map(|amount| Micro((amount * 1e6).round() as i64));
    Donkey { energy, health, grass, age, ..Donkey::default() }
}

fn arrived_at_b(map: &StarMap, amounts: [f64; 4]) -> Situation {
    let start = Situation::start(map, A);
    let visited = [A, B].into();
    Situation { donkey: donkey(amounts), at: B, visited, open: OpenActions::All, ..start }
}

fn after(map: &StarMap, amounts: [f64; 4], step: Step) -> Result<Donkey, Refusal> {
    Ok(arrived_at_b(map, amounts).outcome(map, step)?.donkey)
}

fn energy(amount: i64) -> Effect {
    Effect { energy: Milli::whole(amount), ..Effect::default() }
}

#[test]
fn numbers_print_as_on_paper() {
    let printed = [Milli(0), Milli(-50), Milli(97_400), Milli(12_001)].map(|n| n.to_string());
    assert_eq!(printed, ["0", "-0.05", "97.4", "12.001"]);
    assert_eq!(Micro(299_880_000).to_string(), "299.88");
}

#[test]
fn health_states_change_just_above_each_quarter() {
    use HealthState::*;
    let healths = [100.0, 75.000001, 75.0, 50.000001, 50.0, 25.000001, 25.0, 0.000001, 0.0];
    let states = healths.map(|health| donkey([1.0, health, 1.0, 1.0]).health_state());
    assert_eq!(states, [Excellent, Excellent, Good, Good, Bad, Bad, Dying, Dying, Dead]);
}

#[test]
fn causes_of_death_come_in_order() {
    let mortal = map(|map| map.rules.dies_of_age = true);
    for (amounts, cause) in [
        ([0.0, 0.0, 0.0, 3567.0], Some(Cause::Health)),
        ([0.0, 1.0, 0.0, 3567.0], Some(Cause::Energy)),
        ([9.999999, 1.0, 0.0, 3567.0], Some(Cause::Starvation)),
        ([10.0, 1.0, 0.0, 3567.0], Some(Cause::OldAge)),
        ([10.0, 1.0, 0.0, 3566.999999], None),
        ([1.0, 1.0, 0.000001, 0.0], None),
    ] {
        assert_eq!(donkey(amounts).death(&mortal), cause, "{amounts:?}");
    }
    assert_eq!(donkey([10.0, 1.0, 0.0, 9999.0]).death(&map(|_| ())), None);
}

#[test]
fn a_hop_costs_what_each_preset_says() {
    let full = [100.0, 100.0, 300.0, 12.0];
    assert_eq!(Donkey::starting(&map(|_| ())), donkey(full));
    assert_eq!(after(&map(|_| ()), full, Step::Hop(C)), Ok(donkey([99.0, 99.5, 299.8, 12.0])));
    let lifespan = map(|map| map.rules = Preset::LIFESPAN.rules(&Default::default()).unwrap());
    assert_eq!(after(&lifespan, full, Step::Hop(C)), Ok(donkey([100.0, 100.0, 300.0, 22.0])));
}

#[test]
fn a_donkey_with_no_grass_and_enough_energy_travels() {
    let map = map(|_| ());
    let outcome = arrived_at_b(&map, [11.0, 50.0, 0.0, 0.0]).outcome(&map, Step::Hop(C)).unwrap();
    assert_eq!((outcome.arrives, outcome.donkey), (Some(C), donkey([10.0, 49.5, 0.0, 0.0])));
}

#[test]
fn a_donkey_killed_on_the_way_does_not_arrive_and_does_nothing_more() {
    let map = map(|map| map.donkey.energy = Milli::ONE);
    let forecast = Plan::through([A, B, C]).forecast(&map, &Situation::start(&map, A)).unwrap();
    assert_eq!(forecast.death, Some(Death { cause: Cause::Energy, stop: 1 }));
    assert_eq!((forecast.distance, forecast.travelled), (Milli::whole(20), Milli::ZERO));
    assert_eq!((forecast.after.len(), forecast.end.at, forecast.end.visited.len()), (2, A, 1));
    assert_eq!(forecast.end.outcome(&map, Step::Hop(B)), Err(Refusal::Dead));
}

#[test]
fn a_donkey_that_starts_dead_dies_at_stop_zero() {
    let map = map(|map| map.donkey.health = Milli::ZERO);
    let forecast = Plan::through([A, B]).forecast(&map, &Situation::start(&map, A)).unwrap();
    assert_eq!(forecast.death, Some(Death { cause: Cause::Health, stop: 0 }));
}

#[test]
fn a_blocked_link_is_closed_both_ways() {
    let map = map(|map| map.blocked = [LinkIx(0)].into());
    assert_eq!(Situation::start(&map, A).outcome(&map, Step::Hop(B)), Err(Refusal::Blocked));
    assert_eq!(Situation::start(&map, B).outcome(&map, Step::Hop(A)), Err(Refusal::Blocked));
    assert_eq!(Situation::start(&map, A).outcome(&map, Step::Hop(C)), Err(Refusal::NoLink));
}

#[test]
fn on_cross_applies_every_time_and_on_arrive_once() {
    let map = map(|map| {
        map.on_cross = [(LinkIx(0), energy(-5))].into();
        map.on_arrive = [(A, energy(-50)), (B, energy(-20))].into();
    });
    let forecast = Plan::through([A, B, A, B]).forecast(&map, &Situation::start(&map, A)).unwrap();
    let energies: Vec<_> = forecast.after.iter().map(|donkey| donkey.energy).collect();
    assert_eq!(energies, [100, 74, 68, 62].map(Micro::whole));
}

#[test]
fn a_gift_on_a_link_counts_together_with_its_cost() {
    let map = map(|map| map.on_cross = [(LinkIx(1), energy(20))].into());
    let left = |energy| after(&map, [energy, 50.0, 9.0, 0.0], Step::Hop(C)).unwrap().energy;
    assert_eq!([left(0.5), left(100.0)], [Micro(19_500_000), Donkey::FULL]);
}

#[test]
fn a_donkey_killed_by_on_arrive_has_arrived() {
    let map = map(|map| map.on_arrive = [(B, energy(-100))].into());
    let forecast = Plan::through([A, B, C]).forecast(&map, &Situation::start(&map, A)).unwrap();
    assert_eq!(forecast.death, Some(Death { cause: Cause::Energy, stop: 1 }));
    assert_eq!((forecast.travelled, forecast.end.at), (Milli::whole(10), B));
}

#[test]
fn eating_needs_health_strictly_below_the_threshold_and_grass_enough() {
    let map = map(|_| ());
    let eat = |amounts| after(&map, amounts, Step::Eat);
    assert_eq!(eat([20.0, 50.0, 9.0, 0.0]), Err(Refusal::TooHealthy));
    assert_eq!(eat([20.0, 49.999999, 9.0, 0.0]), Ok(donkey([28.0, 49.999999, 6.0, 0.0])));
    assert_eq!(eat([20.0, 40.0, 3.0, 0.0]), Ok(donkey([28.0, 40.0, 0.0, 0.0])));
    assert_eq!(eat([20.0, 40.0, 2.999999, 0.0]), Ok(donkey([20.0, 40.0, 0.0, 0.0])));
    assert_eq!(eat([99.0, 40.0, 9.0, 0.0]), Ok(donkey([100.0, 40.0, 6.0, 0.0])));
}

#[test]
fn a_meal_at_a_hypergiant_heals() {
    let map = map(|map| map.stars[1].hypergiant = true);
    assert_eq!(after(&map, [20.0, 40.0, 9.0, 0.0], Step::Eat), Ok(donkey([28.0, 50.0, 6.0, 0.0])));
    assert_eq!(after(&map, [20.0, 40.0, 1.0, 0.0], Step::Eat), Ok(donkey([20.0, 40.0, 0.0, 0.0])));
}

#[test]
fn research_is_paid_in_full_or_takes_all_the_energy() {
    let map = map(|_| ());
    let research = |energy| after(&map, [energy, 95.0, 9.0, 1.0], Step::Research);
    assert_eq!(research(7.0), Ok(donkey([1.0, 100.0, 9.0, 4.0])));
    assert_eq!(research(6.0), Ok(donkey([0.0, 100.0, 9.0, 4.0])));
    assert_eq!(research(5.999999), Ok(donkey([0.0, 95.0, 9.0, 1.0])));
}

#[test]
fn actions_come_once_in_order_on_a_first_arrival() {
    let map = map(|map| map.donkey.health = Milli::whole(20));
    let last = |start, steps: &[Step]| {
        let mut now = Situation::start(&map, start);
        let results: Vec<_> = steps.iter().map(|&step| now.take(&map, step).err()).collect();
        assert!(results[..steps.len() - 1].iter().all(Option::is_none));
        results[steps.len() - 1]
    };
    let (closed, to_b) = (Some(Refusal::ActionClosed), Step::Hop(B));
    assert_eq!(last(A, &[to_b, Step::Eat, Step::Research]), None);
    assert_eq!(last(B, &[Step::Research]), closed);
    assert_eq!(last(A, &[to_b, Step::Eat, Step::Eat]), closed);
    assert_eq!(last(A, &[to_b, Step::Research, Step::Eat]), closed);
    assert_eq!(last(A, &[to_b, Step::Research, Step::Research]), closed);
    assert_eq!(last(A, &[to_b, Step::Hop(C), to_b, Step::Eat]), closed);
}

#[test]
fn a_jump_multiplies_rounding_down_and_covers_no_distance() {
    let map = map(|map| map.stars[1].hypergiant = true);
    let mut now = arrived_at_b(&map, [20.000001, 40.0, 9.0, 0.0]);
    let outcome = now.take(&map, Step::Jump(D)).unwrap();
    assert_eq!(outcome.donkey, donkey([30.000001, 40.0, 18.0, 0.0]));
    assert_eq!((outcome.travelled, now.at, now.open), (Milli::ZERO, D, OpenActions::All));
    assert_eq!(
        after(&map, [90.0, 1.0, 9e8, 0.0], Step::Jump(D)),
        Ok(donkey([100.0, 1.0, 1e9, 0.0]))
    );
}

#[test]
fn a_jump_needs_a_hypergiant_and_an_unvisited_listed_star() {
    let fit = [50.0; 4];
    let listing = |targets: Option<&[StarIx]>| {
        map(|map| (map.stars[1].hypergiant, map.stars[1].jumps_to) = (true, targets.map(Box::from)))
    };
    let targets = |map: StarMap| arrived_at_b(&map, fit).jump_targets(&map).collect::<Vec<_>>();
    assert_eq!(after(&map(|_| ()), fit, Step::Jump(D)), Err(Refusal::NotHypergiant));
    assert_eq!(after(&listing(None), fit, Step::Jump(A)), Err(Refusal::AlreadyVisited));
    assert_eq!(targets(listing(None)), [C, D]);
    assert_eq!(targets(listing(Some(&[A, D]))), [D]);
    assert_eq!(targets(listing(Some(&[]))), []);
}

#[test]
fn a_stop_shows_its_jump_and_a_plan_cannot_end_with_one() {
    let map = map(|map| {
        map.stars[1].hypergiant = true;
        map.donkey.energy = Milli::whole(21);
        map.on_arrive = [(D, energy(-4))].into();
    });
    let start = Situation::start(&map, A);
    let mut plan = Plan::through([A, B, D]);
    plan.stops[1].jump = true;
    let after = plan.forecast(&map, &start).unwrap().after;
    assert_eq!([after[1].energy, after[2].energy], [30, 26].map(Micro::whole));
    plan.stops.pop();
    let broken = BrokenPlan { stop: 1, refusal: Refusal::EndsWithJump };
    assert_eq!(plan.forecast(&map, &start), Err(broken));
}

#[test]
fn the_margin_is_strict_and_zero_turns_it_off() {
    let ten = Milli::whole(10);
    let has = |amounts| donkey(amounts).has_margin(&Default::default(), ten);
    assert!(has([10.000001, 10.000001, 10.000001, 0.0]));
    for short in [[10.0, 99.0, 99.0, 0.0], [99.0, 10.0, 99.0, 0.0], [99.0, 99.0, 10.0, 0.0]] {
        assert!(!has(short));
    }
    assert!(
        donkey([1.0, 1.0, 0.0, 0.0])
            .has_margin(&Preset::LIFESPAN.rules(&Default::default()).unwrap(), ten)
    );
}

#[test]
fn a_forecast_counts_only_research_that_he_pays_for() {
    let map = map(|_| {});
    let research = |energy| {
        let from = arrived_at_b(&map, [energy, 95.0, 9.0, 1.0]);
        Plan::of_step(B, Step::Research).forecast(&map, &from).unwrap().research
    };
    assert_eq!([research(6.0), research(5.999999)], [2, 0].map(Milli::whole));
}

#[test]
fn routine_actions_skip_what_is_wasteful_or_deadly() {
    let map = map(|_| ());
    let routine = |amounts| {
        let Stop { eat, research, .. } = arrived_at_b(&map, amounts).take_routine_actions(&map);
        (eat, research)
    };
    assert_eq!(routine([20.0, 40.0, 9.0, 0.0]), (true, true));
    assert_eq!(routine([20.0, 50.0, 9.0, 0.0]), (false, true));
    assert_eq!(routine([20.0, 40.0, 2.0, 0.0]), (false, true));
    assert_eq!(routine([6.0, 60.0, 9.0, 0.0]), (false, false));
    assert_eq!(routine([1.0, 40.0, 3.0, 0.0]), (false, false));
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let most = Milli::whole(1_000_000_000);
    let map = map(|map| {
        map.links[1].distance = most;
        (map.rules.energy_per_distance, map.rules.age_per_distance) = (most, most);
        (map.stars[1].research_time, map.stars[1].energy_per_research_time) = (most, most);
    });
    assert_eq!(after(&map, [1.0; 4], Step::Hop(C)), Ok(donkey([0.0, 0.0, 0.0, 1e9])));
    assert_eq!(after(&map, [1.0; 4], Step::Research), Ok(donkey([0.0, 1.0, 1.0, 1.0])));
}

#[test]
fn random_routine_walks_stay_in_range_and_forecast_the_same_from_any_stop() {
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let map = StarMap::new(random_parts(rng, 8));
        let start = random_situation(rng, &map);
        let mut stars = vec![start.at];
        for next in (0..30).map(|_| random_star(rng, &map)) {
            stars.extend(start.open_link(&map, stars[stars.len() - 1], next).ok().map(|_| next));
        }
        let plan = Plan::routine(&map, &start, stars);
        let whole = plan.forecast(&map, &start).unwrap();
        for Donkey { energy, health, grass, age, .. } in whole.after.iter().copied() {
            assert!(energy.max(health) <= Donkey::FULL, "seed {seed}");
            assert!(energy.min(health).min(grass).min(age) >= Micro::ZERO, "seed {seed}");
        }
        let cut = rng.usize(..whole.death.map_or(plan.stops.len(), |death| death.stop.max(1)));
        let first = Plan { stops: plan.stops[..=cut].to_vec() }.forecast(&map, &start).unwrap();
        let mut rest = Plan { stops: plan.stops[cut..].to_vec() };
        rest.stops[0] = Stop::at(rest.stops[0].star);
        let second = rest.forecast(&map, &first.end).unwrap();
        assert_eq!(second.end, whole.end, "seed {seed}");
        assert_eq!(first.travelled + second.travelled, whole.travelled, "seed {seed}");
    }
}
