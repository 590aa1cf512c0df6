//! What is worth saying about a mission's line as it is drawn.

use crate::game::gui::{amount, star_name};
use crate::game::scene::{Bargains, Topic};
use crate::game::screens::parts::fate;
use crate::game::screens::play::prospect::Prospect;
use crate::game::simulation::{Line, Standing, next_stops};
use crate::map::{Micro, StarIx, Stock};
use crate::rules::{Cause, Forecast, Offer, Outcome, Step};
use crate::text::Phrase;

pub(super) fn tip(prospect: &Prospect) -> Option<Phrase> {
    let (map, mission) = (&*prospect.sky.map, prospect.sky.map.mission.as_ref()?);
    if !prospect.end(prospect.line().map(|line| line.1)).donkey.is_alive(map) {
        return None;
    }
    let line = Line::new(map, prospect.now.ahead(), &prospect.course.plan);
    let forecast = line.forecast()?;
    let (is_bare, next) = (forecast.end.visited.len() == 1, next_stops(map, &forecast.end));
    let is_there = mission.destination == Some(line.tip());
    let fates = || next.iter().map(|(_, outcome)| outcome.donkey.death(map));
    let is_stuck = fates().all(|it| it.is_some());
    // A tip takes the place of the buttons for the offers at the line's end.
    let has_buttons = !is_bare && map.offers(line.tip()).next().is_some();
    let starves = is_stuck && fates().any(|it| it == Some(Cause::Starvation));
    let is_priced = |it: Offer| matches!(it.step, Step::Offer(_)) && it.terms.has_price();
    if starves && !is_there && map.rules.grass_per_distance.0 > 0 {
        Some(Phrase::new("tip-starves").with("energy", map.rules.starve_below_energy))
    } else if mission.destination.is_some_and(|star| !prospect.reach.has(star)) {
        let gives = |it: &Offer| it.terms.effect.iter().any(|(_, change)| change > Micro::ZERO);
        let may_help = untaken(prospect, &line, &forecast).iter().any(gives);
        Some(if may_help { "tip-try-chips" } else { "tip-cut-off" }.into())
    } else if let Some(health) = line.too_late_to_eat(&forecast) {
        Some(Phrase::new("tip-meal-shut").with("arrived", amount(health)))
    } else if is_there || has_buttons && !is_stuck {
        None
    } else if needs_harm(prospect, &line, &forecast, &next) {
        Some("tip-harm".into())
    } else if is_bare && map.star_indices().flat_map(|star| map.offers(star)).any(is_priced) {
        Some("tip-offers".into())
    } else {
        (is_bare && Bargains::of(map).is_some()).then(|| "tip-bargains".into())
    }
}

/// The offers on the line that he could have, and passes by.
fn untaken(prospect: &Prospect, line: &Line, forecast: &Forecast) -> Vec<Offer> {
    let stops = line.plan.stops.iter().enumerate();
    let offers = stops.flat_map(|(place, stop)| {
        prospect.sky.map.offers(stop.star).filter(move |it| {
            !stop.taken().has(it.step) && line.allows(forecast, place, it.step).is_ok()
        })
    });
    offers.collect()
}

/// Whether a meal is at hand, his energy would end before travel made him hungry, and research
/// that is at hand too can see to that.
fn needs_harm(
    prospect: &Prospect,
    line: &Line,
    forecast: &Forecast,
    next: &[(StarIx, Outcome)],
) -> bool {
    let (map, donkey) = (&*prospect.sky.map, forecast.end.donkey);
    let (rules, stops) = (&map.rules, &line.plan.stops);
    let spare = donkey.health.to_f64() - rules.eat_below_health.to_f64();
    let tires_first = donkey.energy.to_f64() * rules.health_per_distance.to_f64()
        < spare * rules.energy_per_distance.to_f64();
    let has_eaten = stops.iter().any(|stop| stop.eat) || prospect.journey.is_under_way();
    let ahead = || next.iter().map(|&(star, _)| star);
    let beyond = ahead().flat_map(|star| map.neighbours(star).iter().map(|it| it.star));
    let mut at_hand = stops[1..].iter().map(|stop| stop.star).chain(ahead()).chain(beyond);
    let harms = |it: Offer| it.terms.effect.get(Stock::Health) < Micro::ZERO;
    tires_first
        && !(has_eaten || rules.acts_unasked)
        && !next.iter().any(|(_, outcome)| outcome.donkey.may_eat(rules))
        && at_hand.any(|star| map.on_offer(star, Step::Eat).is_some())
        && (ahead().filter_map(|star| map.on_offer(star, Step::Research)))
            .chain(untaken(prospect, line, forecast))
            .any(harms)
}

/// Why a chip has a skull, if it has one.
pub(super) fn why_fatal(prospect: &Prospect, topic: Topic) -> Option<Phrase> {
    let (map, Topic::Offer(star, action)) = (&*prospect.sky.map, topic) else { return None };
    let line = Line::new(map, prospect.now.ahead(), &prospect.course.plan);
    let is_fatal = line.standing(&line.forecast()?, star, action) == Standing::Fatal;
    let other = line.taking(star, action).filter(|_| is_fatal)?;
    let words = match line.meal_shut_in(&other) {
        Some(meal) => Phrase::new("chip-shuts-meal").with("star", star_name(map, meal)),
        None => Phrase::new("chip-fatal"),
    };
    Some(words.quoting("fate", fate(map, &other.plan, &other.forecast()?)?))
}
