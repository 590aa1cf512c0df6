//! A crossing as JSON.

use serde::Serialize;

use super::Answer;
use crate::crossing::{Crossing, Findings, Kind, Remedy, Route, Star, Taken, Totals, distance};
use crate::route::Status;

#[derive(Serialize)]
pub struct Reply<'a> {
    #[serde(flatten)]
    crossing: OneWay<'a>,
    from: Place<'a>,
    to: Place<'a>,
    ship: Ship<'a>,
    savings: Vec<Saving<'a>>,
    #[serde(flatten)]
    alternatives: Option<Alternatives<'a>>,
}

#[derive(Serialize)]
struct OneWay<'a> {
    status: Status,
    #[serde(flatten)]
    route: Jumps<'a>,
    stars_considered: usize,
    radius: Option<f64>,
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
    scoop: bool,
    assumes_scoopable: bool,
    #[serde(flatten)]
    tonnes: Option<Tonnes>,
}

#[derive(Serialize)]
struct Tonnes {
    fuel_tonnes: f64,
    leave_with_tonnes: Option<f64>,
}

#[derive(Serialize)]
struct Ship<'a> {
    range: f64,
    fumes_range: f64,
    #[serde(flatten)]
    real: Option<RealShip>,
    #[serde(flatten)]
    origin: Option<Origin<'a>>,
}

#[derive(Serialize)]
struct RealShip {
    tank_tonnes: f64,
    fuel_tonnes: f64,
    cargo_tonnes: f64,
}

#[derive(Serialize)]
struct Origin<'a> {
    name: &'a str,
    file: String,
    taken: &'a [Taken],
}

#[derive(Serialize)]
struct Saving<'a> {
    remedy: &'static str,
    look_up: Vec<&'a str>,
    #[serde(flatten)]
    totals: Totals,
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
    least_range_proven: bool,
}

#[derive(Serialize)]
struct Alternatives<'a> {
    alternatives: Vec<Jumps<'a>>,
    alternatives_complete: bool,
}

pub fn reply(answer: &Answer) -> Reply<'_> {
    let Findings { corridor, crossing, savings, alternatives } = &answer.findings;
    let stars = &corridor.stars;
    let [from, to] = [0, 1].map(|end| Place {
        system: system(&stars[corridor.ends[end]]),
        light_years_away: corridor.offsets()[end],
    });
    let savings = savings.iter().map(|saving| {
        let (remedy, doubts) = match &saving.remedy {
            Remedy::LookUp(doubts) => ("look_up", &doubts[..]),
            Remedy::FillUp => ("fill_up", &[][..]),
        };
        let look_up = doubts.iter().map(|&star| stars[star].name.as_str()).collect();
        Saving { remedy, look_up, totals: saving.totals }
    });
    let alternatives = alternatives.as_ref().map(|found| Alternatives {
        alternatives: found.routes.iter().map(|route| jumps(answer, Some(route))).collect(),
        alternatives_complete: found.complete,
    });
    let crossing = one_way(answer, crossing, corridor.ends);
    Reply { crossing, from, to, ship: ship(answer), savings: savings.collect(), alternatives }
}

fn ship(answer: &Answer) -> Ship<'_> {
    let ship = &answer.request.ship;
    Ship {
        range: ship.range(),
        fumes_range: ship.fumes_range(),
        real: ship.real().map(|real| RealShip {
            tank_tonnes: real.tank,
            fuel_tonnes: real.fuel,
            cargo_tonnes: real.cargo,
        }),
        origin: answer.logbook.as_ref().map(|(logbook, taken)| Origin {
            name: &logbook.loadout.name,
            file: logbook.path.display().to_string(),
            taken,
        }),
    }
}

fn one_way<'a>(answer: &'a Answer, crossing: &Crossing, [from, to]: [usize; 2]) -> OneWay<'a> {
    let (stars, radius) = (&answer.findings.corridor.stars, answer.findings.corridor.tube.radius);
    OneWay {
        status: crossing.status,
        route: jumps(answer, crossing.route.as_ref()),
        stars_considered: stars.len(),
        radius: radius.is_finite().then_some(radius),
        seconds: crossing.took.as_secs_f64(),
        advice: crossing.advice.map(|advice| Advice {
            nearest: Place {
                system: system(&stars[advice.nearest]),
                light_years_away: distance(stars[advice.nearest].position, stars[to].position),
            },
            least_range: advice.least_range,
            least_range_proven: advice.is_least,
        }),
        way_back: crossing.way_back.as_ref().map(|back| one_way(answer, back, [to, from]).into()),
    }
}

fn jumps<'a>(answer: &'a Answer, route: Option<&Route>) -> Jumps<'a> {
    let stops = route.iter().flat_map(|route| &route.stops).map(|stop| Stop {
        system: system(&answer.findings.corridor.stars[stop.star]),
        kind: stop.kind,
        on_fumes: stop.on_fumes,
        light_years: stop.light_years,
        fuel: stop.fuel,
        scoop: stop.scoop,
        assumes_scoopable: stop.assumes_scoopable,
        tonnes: (answer.request.ship.real())
            .map(|_| Tonnes { fuel_tonnes: stop.aboard, leave_with_tonnes: stop.leave_with }),
    });
    Jumps { totals: route.map(|route| route.totals), stops: stops.collect() }
}

fn system(star: &Star) -> System<'_> {
    let [x, y, z] = star.position;
    System { name: &star.name, x, y, z }
}
