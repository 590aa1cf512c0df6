//! A crossing as JSON.

use serde::Serialize;

use super::Findings;
use crate::crossing::{Crossing, Kind, Route, Star, Totals, distance};
use crate::route::Status;

#[derive(Serialize)]
pub struct Reply<'a> {
    #[serde(flatten)]
    crossing: OneWay<'a>,
    from: Place<'a>,
    to: Place<'a>,
    #[serde(flatten)]
    alternatives: Option<Alternatives<'a>>,
}

#[derive(Serialize)]
struct OneWay<'a> {
    status: Status,
    #[serde(flatten)]
    route: Jumps<'a>,
    stars_considered: usize,
    seconds: f64,
    #[serde(flatten)]
    advice: Option<Advice<'a>>,
    way_back: Option<Box<OneWay<'a>>>,
}

#[derive(Serialize)]
struct Jumps<'a> {
    #[serde(flatten)]
    totals: Option<Totals>,
    stops: Vec<Stop<'a>>,
}

#[derive(Serialize)]
struct Stop<'a> {
    #[serde(flatten)]
    system: System<'a>,
    kind: Kind,
    on_fumes: bool,
    light_years: f64,
    fuel: u8,
    assumes_scoopable: bool,
}

#[derive(Serialize)]
struct System<'a> {
    name: &'a str,
    x: f64,
    y: f64,
    z: f64,
}

/// A system, and how far it is from where the pilot wanted to be.
#[derive(Serialize)]
struct Place<'a> {
    #[serde(flatten)]
    system: System<'a>,
    light_years_away: f64,
}

#[derive(Serialize)]
struct Advice<'a> {
    nearest: Place<'a>,
    least_range: Option<f64>,
}

#[derive(Serialize)]
struct Alternatives<'a> {
    alternatives: Vec<Jumps<'a>>,
    alternatives_complete: bool,
}

pub fn reply(findings: &Findings) -> Reply<'_> {
    let Findings { corridor, crossing, alternatives, .. } = findings;
    let stars = &corridor.stars;
    let [from, to] = [0, 1].map(|end| Place {
        system: system(&stars[corridor.ends[end]]),
        light_years_away: corridor.offsets()[end],
    });
    let alternatives = alternatives.as_ref().map(|found| Alternatives {
        alternatives: found.routes.iter().map(|route| jumps(stars, Some(route))).collect(),
        alternatives_complete: found.complete,
    });
    Reply { crossing: one_way(stars, crossing, corridor.ends), from, to, alternatives }
}

fn one_way<'a>(stars: &'a [Star], crossing: &Crossing, [from, to]: [usize; 2]) -> OneWay<'a> {
    OneWay {
        status: crossing.status,
        route: jumps(stars, crossing.route.as_ref()),
        stars_considered: stars.len(),
        seconds: crossing.took.as_secs_f64(),
        advice: crossing.advice.map(|advice| Advice {
            nearest: Place {
                system: system(&stars[advice.nearest]),
                light_years_away: distance(stars[advice.nearest].position, stars[to].position),
            },
            least_range: advice.least_range,
        }),
        way_back: crossing.way_back.as_ref().map(|back| one_way(stars, back, [to, from]).into()),
    }
}

fn jumps<'a>(stars: &'a [Star], route: Option<&Route>) -> Jumps<'a> {
    let stops = route.iter().flat_map(|route| &route.stops).map(|stop| Stop {
        system: system(&stars[stop.star]),
        kind: stop.kind,
        on_fumes: stop.on_fumes,
        light_years: stop.light_years,
        fuel: stop.fuel,
        assumes_scoopable: stop.assumes_scoopable,
    });
    Jumps { totals: route.map(|route| route.totals), stops: stops.collect() }
}

fn system(star: &Star) -> System<'_> {
    let [x, y, z] = star.position;
    System { name: &star.name, x, y, z }
}
