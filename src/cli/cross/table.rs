//! A crossing for people to read.

use super::Findings;
use crate::cli::output::{printable, table};
use crate::cli::say;
use crate::crossing::{
    Alternatives, Crossing, Kind, Route, Ship, Star, Totals, distance, rounded_up,
};
use crate::route::Status;

pub fn report(findings: &Findings) -> String {
    let Findings { corridor, crossing, alternatives, ship } = findings;
    let (stars, [from, to]) = (&corridor.stars, corridor.ends);
    let mut parts = Vec::new();
    for (end, (star, away)) in
        ["start", "destination"].iter().zip([from, to].iter().zip(corridor.offsets()))
    {
        if away > 0.0 {
            let name = &stars[*star].name;
            parts.push(format!("The {end} is {name}, {away:.2} ly from the coordinates given."));
        }
    }
    parts.push(one_way(stars, ship, crossing, to));
    if let Some(back) = &crossing.way_back {
        parts.push(match back.route {
            Some(_) => "The way back, with the fuel and boosts left on arrival:".into(),
            None => format!(
                "THERE IS NO WAY BACK. This route supercharges, and a ship with a range of {} ly \
                 cannot return with the fuel and boosts that it has left.",
                ship.range
            ),
        });
        parts.push(one_way(stars, ship, back, from));
    }
    parts.extend(alternatives.as_ref().filter(|found| !found.routes.is_empty()).map(trade_offs));
    printable(&parts.join("\n\n"))
}

fn one_way(stars: &[Star], ship: &Ship, crossing: &Crossing, destination: usize) -> String {
    let effort = format!("among {} stars, in {:.4} s", stars.len(), crossing.took.as_secs_f64());
    let mut lines = Vec::from_iter(crossing.route.as_ref().map(|route| itinerary(stars, route)));
    lines.push(match crossing.status {
        Status::Optimal => format!("Proven best {effort}."),
        Status::BestFound => format!("The best that the probes found {effort}."),
        Status::NoRoute => format!("No route: proven {effort}."),
        Status::Unknown => format!("The probes found no route {effort}. Try --method exact."),
    });
    if let Some(advice) = crossing.advice {
        let (nearest, goal) = (&stars[advice.nearest], &stars[destination]);
        let away = distance(nearest.position, goal.position);
        lines.push(format!(
            "The ship gets as near as {}, {away:.2} ly from {}.",
            nearest.name, goal.name
        ));
        lines.push(match advice.least_range {
            Some(range) if let Some(fumes) = advice.least_fumes_range(ship) => format!(
                "The least range that would cross is {} ly, with {} ly on fumes.",
                rounded_up(range),
                rounded_up(fumes)
            ),
            Some(range) => format!("The least range that would cross is {} ly.", rounded_up(range)),
            None => "No range would cross: the ship runs out of fuel.".into(),
        });
    }
    lines.join("\n")
}

fn itinerary(stars: &[Star], route: &Route) -> String {
    let rows = route.stops.iter().enumerate().map(|(index, stop)| {
        let notes = [
            (stop.on_fumes, "on fumes: first burn all but one jump's fuel"),
            (stop.assumes_scoopable, "scoop here (class unknown, assumed scoopable)"),
        ];
        let notes: Vec<_> = notes.iter().filter(|note| note.0).map(|note| note.1).collect();
        let is_start = stop.kind == Kind::Start;
        [
            index.to_string(),
            stars[stop.star].name.to_string(),
            say(stop.kind),
            if is_start { String::new() } else { format!("{:.2}", stop.light_years) },
            stop.fuel.to_string(),
            notes.join("; "),
        ]
    });
    let Totals { grade3, grade2, grade1, on_fumes, jumps, light_years } = route.totals;
    format!(
        "{}\n\nJumps: {jumps}, over {light_years:.2} ly, {on_fumes} on fumes. \
         Boosts: {grade3} of grade 3, {grade2} of grade 2, {grade1} of grade 1.",
        table([">#", "System", "Jump", ">ly", ">Fuel", "Notes"], rows)
    )
}

fn trade_offs(found: &Alternatives) -> String {
    let rows = found.routes.iter().map(|route| {
        let Totals { grade3, grade2, grade1, on_fumes, jumps, light_years } = route.totals;
        let [a, b, c, d, e] = [grade3, grade2, grade1, on_fumes, jumps].map(|n| n.to_string());
        [a, b, c, d, e, format!("{light_years:.2}")]
    });
    let table = table([">Grade 3", ">Grade 2", ">Grade 1", ">On fumes", ">Jumps", ">ly"], rows);
    let count = found.routes.len();
    let title = if found.complete {
        format!("Every trade-off ({count}):")
    } else {
        format!("The trade-offs found within the time limit ({count}; there may be more):")
    };
    format!("{title}\n{table}\nTheir stops are in the output of --json.")
}
