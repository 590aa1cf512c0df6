//! Warns of a map that loads but cannot work as its author meant. Each flaw reported is proven.

use std::path::Path;
use std::time::Duration;

use crate::content::Content;
use crate::map::{
    Effect, Goal, Loaded, Milli, Mission, Owner, Problem, Severity, Star, StarMap, Stock,
    load_reviewed, read_file,
};
use crate::route::{Expedition, Monitor, Planner, Request, Status};
use crate::rules::{Actions, Donkey, Offer, Situation, Step};
use crate::text::Phrase;

/// More stars than this with one flaw are only counted.
const MOST_STARS_LISTED: usize = 20;
/// A search with more steps than this still to try would not end, and gives up its memory.
const MOST_STEPS_WAITING: usize = 1_000_000;

/// Loads a map's file, and adds the flaws of its design to its problems.
pub fn check_file(path: &Path, time_limit: Duration) -> Loaded {
    read_file(path).map_or_else(|problem| Loaded::from(*problem), |bytes| check(&bytes, time_limit))
}

/// Loads a map, and adds the flaws of its design to its problems.
pub fn check(bytes: &[u8], time_limit: Duration) -> Loaded {
    check_with(bytes, &Content::default(), time_limit)
}

/// The same for a map that may name a preset of a mod.
pub fn check_with(bytes: &[u8], content: &Content, time_limit: Duration) -> Loaded {
    load_reviewed(bytes, content, |map| flaws(map, &Monitor::with_time_limit(time_limit)))
}

/// A note that a free map may have been written for the preset `course`, if its meals or its
/// `deathAge` can never matter under its own rules.
pub fn suits_course(map: &StarMap) -> Option<Problem> {
    if map.rules.acts_unasked || map.mission.is_some() {
        return None;
    }
    let idle_meals = map.stars.iter().any(gives_energy) && never_hungry(map);
    let what = if idle_meals { "meals" } else { "age" };
    (idle_meals || map.gives_death_age && !map.rules.dies_of_age)
        .then(|| Problem::new(Severity::Note, "suits-course", |say| say.with("what", what)))
}

/// The flaws of a map, each with the part that it concerns but with no line.
/// The searches behind them end when the monitor says so.
pub fn flaws(map: &StarMap, monitor: &Monitor) -> Vec<(Owner, Problem)> {
    let donkey = Donkey::starting(map);
    if let Some(cause) = donkey.death(map) {
        return vec![flaw(Owner::Map, "starts-dead", |say| say.quoting("cause", cause))];
    }
    let mut flaws: Vec<(Owner, Problem)> = Vec::new();
    let mut each_star = |code, has_it: &dyn Fn(&Star) -> bool| {
        let mut stars = map.star_indices().filter(|&star| has_it(&map[star]));
        let named = |star| flaw(Owner::Star(star), code, |say| say.with("star", &map[star].label));
        flaws.extend(stars.by_ref().take(MOST_STARS_LISTED).map(named));
        if let Some((_, last)) = flaws.last_mut() {
            last.stand_for(stars.count());
        }
    };
    each_star("idle-jumps", &|star| {
        !star.hypergiant && star.jumps_to.as_ref().is_some_and(|targets| !targets.is_empty())
    });
    each_star("deadly-research", &|star| {
        Offer::research(&map.rules, star).terms.needs.get(Stock::Energy) >= Donkey::FULL
    });
    let survivable = |link| {
        let hazard = map.on_cross.get(&link).copied().unwrap_or_default();
        map.mechanics.on_links.contains_key(&link)
            || donkey.hopped(&map.rules, map[link].distance, hazard).is_alive(map)
    };
    if !map.links.is_empty() && !map.link_indices().any(survivable) {
        flaws.push(flaw(Owner::Map, "no-hop-survivable", |say| say));
        return flaws;
    }
    if let Some(fault) = map.mission.as_ref().and_then(|it| mission_flaw(map, it, monitor)) {
        flaws.push(fault);
    } else if let Some(mission) = map.mission.as_ref().filter(|_| !map.rules.acts_unasked)
        && let Some(star) = map.star_indices().find(|&star| gives_energy(&map[star]))
        && (never_hungry(map) || never_hungry_on(mission, map, monitor))
    {
        let below = map.rules.eat_below_health;
        flaws.push(flaw(Owner::Star(star), "never-hungry", |say| say.with("health", below)));
    }
    flaws.extend(suits_course(map).map(|note| (Owner::Map, note)));
    flaws
}

fn flaw(about: Owner, code: &'static str, fill: impl Fn(Phrase) -> Phrase) -> (Owner, Problem) {
    let star = if let Owner::Star(star) = about { Some(star) } else { None };
    (about, Problem { star, ..Problem::new(Severity::Warning, code, fill) })
}

fn gives_energy(star: &Star) -> bool {
    star.meal_energy > Milli::ZERO
}

fn mission_flaw(map: &StarMap, mission: &Mission, monitor: &Monitor) -> Option<(Owner, Problem)> {
    let start = Situation::start(map, mission.start);
    let found = |code| Some(flaw(Owner::Mission, code, |say| say));
    if mission.destination == Some(mission.start) {
        return found("mission-ends-at-start");
    }
    if !start.ways_onward(map).any(|way| start.survives(map, way)) {
        return found("mission-cannot-leave");
    }
    if mission.goal == Goal::Research && map.stars.iter().all(|it| it.research_time == Milli::ZERO)
    {
        return found("mission-without-research");
    }
    if let Goal::Counter(index) = mission.goal {
        let mechanics = &map.mechanics;
        let used = mechanics.on_stars.values().chain(mechanics.on_links.values()).flatten();
        let mut terms = used
            .map(|&it| &mechanics.traits[it])
            .flat_map(|it| it.offer.into_iter().chain([it.terms]));
        if terms.all(|it| it.effect.counters.0[usize::from(index)] == 0) {
            return found("mission-without-gains");
        }
    }
    // Whatever the goal, there is a solution exactly if he can arrive alive.
    let request = Request { goal: Goal::Arrive, ..Request::to(mission.destination?) };
    let answer = monitor.until_any_plan(|| Expedition.plan(map, &start, &request, monitor));
    match (answer.status, answer.obstacle) {
        (Status::NoRoute, Some(why)) => {
            Some(flaw(Owner::Mission, "mission-unsolvable", |say| say.quoting("why", why)))
        }
        (Status::Unknown, _) => found("mission-undecided"),
        _ => None,
    }
}

/// Whether health stays too high for a first meal on every journey, even one that doubles back.
/// It gives him every harm on the map, and as much travel as all the energy there is could buy.
fn never_hungry(map: &StarMap) -> bool {
    let rules = &map.rules;
    if rules.eat_below_health == Milli::ZERO {
        return true;
    }
    let has_traits = !(map.mechanics.on_stars.is_empty() && map.mechanics.on_links.is_empty());
    if has_traits
        || map.on_cross.values().any(|it| it.health < Milli::ZERO || it.energy > Milli::ZERO)
    {
        return false;
    }
    let on_arrive = |amount: fn(&Effect) -> Milli| -> Milli {
        map.on_arrive.values().map(|effect| amount(effect).max(Milli::ZERO)).sum()
    };
    let research: Milli = map.stars.iter().map(|it| (-it.health_impact).max(Milli::ZERO)).sum();
    let harm = research + on_arrive(|effect| -effect.health);
    let spare_health = map.donkey.health - harm - rules.eat_below_health;

    let jumps = map.stars.iter().filter(|star| star.hypergiant).count() as i64;
    let boost = if rules.jump_energy_factor > Milli::ONE { 100 * jumps } else { 0 };
    let energy = map.donkey.energy + on_arrive(|effect| effect.energy) + Milli::whole(boost);
    spare_health >= Milli::ZERO
        && energy.times(rules.health_per_distance) <= spare_health.times(rules.energy_per_distance)
}

/// Whether every journey that a mission allows was tried, and none came to a meal ill enough.
fn never_hungry_on(mission: &Mission, map: &StarMap, monitor: &Monitor) -> bool {
    let mut now = Situation::start(map, mission.start);
    let mut trail = vec![now.at];
    // Each step to try comes with the state that it is taken from.
    let choices = |now: &Situation, depth: usize| {
        let state = (now.donkey, now.open, depth);
        let steps = now.ways_onward(map).chain(Actions::ORDER);
        steps.map(|step| (step, state)).collect::<Vec<_>>()
    };
    let mut waiting = choices(&now, trail.len());
    while let Some((step, (donkey, open, depth))) = waiting.pop() {
        if monitor.should_stop() || waiting.len() > MOST_STEPS_WAITING {
            return false;
        }
        for star in trail.drain(depth..) {
            now.visited.remove(&star);
        }
        (now.at, now.donkey, now.open) = (trail[depth - 1], donkey, open);
        let Ok(outcome) = now.take(map, step) else { continue };
        trail.extend(outcome.arrives);
        if now.donkey.is_alive(map) {
            if gives_energy(&map[now.at]) && now.outcome(map, Step::Eat).is_ok() {
                return false;
            }
            waiting.extend(choices(&now, trail.len()));
        }
    }
    true
}
