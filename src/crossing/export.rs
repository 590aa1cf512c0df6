//! The route as a CSV that route-following tools import.

use std::io::Read;
use std::path::Path;

use super::error::InFile;
use super::{Error, Fault, Kind, Route, Ship, Star, distance, rounded_down};
use crate::store::{self, write_whole};
use crate::text::{Text, spreadsheet_text};

/// Which columns to write. Tools know a layout by its exact header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum CsvLayout {
    /// The systems and the distances between them
    Jumps,
    /// Also where to scoop, what to boost and how light to be
    Flight,
}

impl CsvLayout {
    /// A rough ship's fuel is not in the tonnes that tools expect.
    pub fn usual_for(ship: &Ship) -> Self {
        if ship.real().is_some() { Self::Flight } else { Self::Jumps }
    }

    /// The columns that tools look for.
    fn header(self) -> &'static str {
        match self {
            Self::Jumps => "System Name,Distance To Arrival,Distance Remaining,Neutron Star,Jumps",
            Self::Flight => {
                "System Name,Distance,Distance Remaining,Fuel Left,Fuel Used,Refuel,Neutron Star"
            }
        }
    }
}

/// One row a stop. The distance remaining is the straight line to the destination.
pub fn route_csv(stars: &[Star], route: &Route, layout: CsvLayout) -> Vec<u8> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    let more = if layout == CsvLayout::Flight { &["Boost", "Leave With"][..] } else { &[] };
    let header = layout.header().split(',').chain(more.iter().copied());
    csv.write_record(header).expect("memory takes any row");
    let destination = route.stops.last().map(|stop| stars[stop.star].position).unwrap_or_default();
    let yes_or_no = |is: bool| (if is { "Yes" } else { "No" }).to_owned();
    for (index, stop) in route.stops.iter().enumerate() {
        let star = &stars[stop.star];
        let mut row = vec![
            spreadsheet_text(&star.name).into_owned(),
            stop.light_years.to_string(),
            distance(star.position, destination).to_string(),
        ];
        // What the pilot does at a star is for the jump that leaves it.
        let onward = route.stops.get(index + 1);
        let boost = onward.map(|next| next.kind).filter(|&kind| kind != Kind::Plain);
        match layout {
            CsvLayout::Jumps => {
                row.extend([yes_or_no(star.class.neutron), index.min(1).to_string()])
            }
            CsvLayout::Flight => row.extend([
                rounded_down(stop.aboard),
                format!("{:.2}", stop.burnt),
                yes_or_no(stop.scoop),
                yes_or_no(boost == Some(Kind::Neutron)),
                boost.map(|kind| Text::english().say(kind)).unwrap_or_default(),
                onward.and_then(|next| next.leave_with).map(rounded_down).unwrap_or_default(),
            ]),
        }
        csv.write_record(row).expect("memory takes any row");
    }
    csv.into_inner().expect("memory needs no flush")
}

/// Refuses a file that holds anything but a route, in either layout and however it is quoted.
pub fn check_route_file(path: &Path) -> Result<(), Error> {
    if !store::is_file(path) {
        return Ok(());
    }
    let mut start = Vec::new();
    store::open(path).and_then(|file| file.take(512).read_to_end(&mut start)).in_file(path)?;
    let letters =
        |text: &[u8]| Vec::from_iter(text.iter().copied().filter(u8::is_ascii_alphabetic));
    let has = |layout: CsvLayout| letters(&start).starts_with(&letters(layout.header().as_bytes()));
    let is_ours = start.is_empty() || has(CsvLayout::Jumps) || has(CsvLayout::Flight);
    if is_ours { Ok(()) } else { Err(Fault::NotARoute.at(path)) }
}

/// Writes [`route_csv`]. It replaces nothing but a route, and that whole or not at all.
pub fn save_route_csv(
    stars: &[Star],
    route: &Route,
    layout: CsvLayout,
    path: &Path,
) -> Result<(), Error> {
    check_route_file(path)?;
    write_whole(path, &route_csv(stars, route, layout)).in_file(path)
}
