//! A crossing for people to read.

use super::Answer;
use crate::cli::output::{printable, table};
use crate::cli::say;
use crate::crossing::{
    Advice, Alternatives, Crossing, Findings, Kind, MATERIALS, Method, Remedy, Route, Ship, Star,
    Stock, Totals, distance, rounded_down, rounded_up,
};
use crate::route::Status;

pub fn report(answer: &Answer) -> String {
    let Findings { corridor, crossing, savings, alternatives } = &answer.findings;
    let (stars, [from, to]) = (&corridor.stars, corridor.ends);
    let mut parts = Vec::from_iter(ship(answer));
    for (end, (star, away)) in
        ["start", "destination"].iter().zip([from, to].iter().zip(corridor.offsets()))
    {
        if away > 0.0 {
            let name = &stars[*star].name;
            parts.push(format!("The {end} is {name}, {away:.2} ly from the coordinates given."));
        }
    }
    parts.push(one_way(answer, answer.request.method, crossing, to));
    parts.extend(savings.iter().map(|saving| {
        let options = match saving.remedy {
            Remedy::LookUp(_) => " Give what you find with --scoopable and --dry, or take the risk with --assume-fuel.",
            Remedy::FillUp => "",
        };
        say(saving.phrase(stars)) + options
    }));
    if let Some(back) = &crossing.way_back {
        parts.push(String::from(match back.status {
            Status::Optimal | Status::BestFound => "The way back, with the fuel and boosts left on arrival:",
            Status::NoRoute => {
                "THERE IS NO WAY BACK. This route supercharges, and the ship cannot return with the \
                 fuel and boosts that it has left."
            }
            Status::Unknown => "THERE MAY BE NO WAY BACK. This route supercharges.",
        }));
        parts.push(one_way(answer, Method::Exact, back, from));
    }
    parts.extend(alternatives.as_ref().filter(|found| !found.routes.is_empty()).map(trade_offs));
    printable(&parts.join("\n\n"))
}

/// The ship that was planned for, if the game's files had a part in it.
fn ship(answer: &Answer) -> Option<String> {
    let ((logbook, taken), ship) = (answer.logbook.as_ref()?, &answer.request.ship);
    let name = Some(&*logbook.loadout.name).filter(|name| !name.is_empty()).unwrap_or("The ship");
    let (range, fumes) = (ship.range(), ship.fumes_range());
    let mut lines = vec![format!("{name}: {range:.2} ly with a full tank, {fumes:.2} on fumes.")];
    lines.extend(ship.real().map(|real| {
        format!(
            "Aboard: {:.2} of {:.2} t of fuel, {:.1} t of cargo.",
            real.fuel, real.tank, real.cargo
        )
    }));
    if let Stock::Materials(hold) = ship.stock {
        let counts = MATERIALS.iter().zip(hold).map(|((name, _), count)| format!("{count} {name}"));
        lines.push(format!("Materials: {}.", Vec::from_iter(counts).join(", ")));
    }
    let taken = Vec::from_iter(taken.iter().map(|&what| say(what))).join(", ");
    lines.push(format!("From {}: {taken}.", logbook.path.display()));
    Some(lines.join("\n"))
}

fn one_way(answer: &Answer, method: Method, crossing: &Crossing, destination: usize) -> String {
    let (corridor, ship) = (&answer.findings.corridor, &answer.request.ship);
    let (stars, seconds) = (&corridor.stars, crossing.took.as_secs_f64());
    let effort = match corridor.tube.radius {
        f64::INFINITY => format!("among all {} stars, in {seconds:.4} s", stars.len()),
        radius => {
            format!("among {} stars in a radius of {radius} ly, in {seconds:.4} s", stars.len())
        }
    };
    let mut lines = Vec::from_iter(crossing.route.as_ref().map(|it| itinerary(stars, ship, it)));
    lines.push(match (crossing.status, method) {
        (Status::Optimal, _) => format!("Proven best {effort}."),
        (Status::NoRoute, _) => format!("No route: proven {effort}."),
        (Status::BestFound, Method::Exact) => {
            format!("Not proven best: the search was stopped {effort}. Try a longer --time-limit.")
        }
        (Status::Unknown, Method::Exact) => {
            format!("No route yet: the search was stopped {effort}. Try a longer --time-limit.")
        }
        (Status::BestFound, _) => format!("The best that the probes found {effort}."),
        (Status::Unknown, _) => format!("The probes found no route {effort}. Try --method exact."),
    });
    if let Some(advice) = crossing.advice {
        let (nearest, goal) = (&stars[advice.nearest], &stars[destination]);
        let away = distance(nearest.position, goal.position);
        lines.push(format!(
            "The ship gets as near as {}, {away:.2} ly from {}.",
            nearest.name, goal.name
        ));
        lines.push(least_range(advice, ship));
    }
    lines.join("\n")
}

fn least_range(advice: Advice, ship: &Ship) -> String {
    let Some(range) = advice.least_range else {
        return "No range would cross: the ship runs out of fuel.".into();
    };
    let least = if advice.is_least { "The least range" } else { "The least range found in time" };
    let fumes =
        advice.least_fumes_range(ship).map(|it| format!(", with {} ly on fumes", rounded_up(it)));
    let lighter = ship.real().and_then(|real| real.cargo_to_drop(range));
    let lighter =
        lighter.map(|it| format!(" The ship has that with {} t less cargo.", rounded_up(it)));
    let [fumes, lighter] = [fumes, lighter].map(Option::unwrap_or_default);
    format!("{least} that would cross is {} ly{fumes}.{lighter}", rounded_up(range))
}

fn itinerary(stars: &[Star], ship: &Ship, route: &Route) -> String {
    let rows = route.stops.iter().enumerate().map(|(index, stop)| {
        let is_start = stop.kind == Kind::Start;
        [
            index.to_string(),
            stars[stop.star].name.to_string(),
            say(stop.kind) + if stop.on_fumes { ", on fumes" } else { "" },
            if is_start { String::new() } else { format!("{:.2}", stop.light_years) },
            if ship.real().is_some() { rounded_down(stop.aboard) } else { stop.aboard.to_string() },
            Vec::from_iter(route.instructions(index, ship).into_iter().map(say)).join("; "),
        ]
    });
    let fuel = if ship.real().is_some() { ">Fuel (t)" } else { ">Fuel" };
    let Totals { grade3, grade2, grade1, on_fumes, jumps, light_years } = route.totals;
    format!(
        "{}\n\nJumps: {jumps}, over {light_years:.2} ly, {on_fumes} on fumes. \
         Boosts: {grade3} of grade 3, {grade2} of grade 2, {grade1} of grade 1.",
        table([">#", "System", "Reached by", ">ly", fuel, "Before leaving"], rows)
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
