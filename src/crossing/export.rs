//! The route as the CSV that route-following tools import.

use std::path::Path;

use super::error::InFile;
use super::{Error, Route, Star, distance};
use crate::store::write_whole;
use crate::text::spreadsheet_text;

const HEADER: [&str; 5] =
    ["System Name", "Distance To Arrival", "Distance Remaining", "Neutron Star", "Jumps"];

/// One row a stop. The distance remaining is the straight line to the destination.
pub fn route_csv(stars: &[Star], route: &Route) -> Vec<u8> {
    let destination = route.stops.last().map(|stop| stars[stop.star].position).unwrap_or_default();
    let rows = route.stops.iter().enumerate().map(|(index, stop)| {
        let star = &stars[stop.star];
        [
            spreadsheet_text(&star.name).into_owned(),
            stop.light_years.to_string(),
            distance(star.position, destination).to_string(),
            (if star.class.neutron { "Yes" } else { "No" }).into(),
            index.min(1).to_string(),
        ]
    });
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(HEADER.map(String::from)).chain(rows) {
        csv.write_record(row).expect("memory takes any row");
    }
    csv.into_inner().expect("memory needs no flush")
}

/// Writes [`route_csv`]. The file is replaced whole or not at all.
pub fn save_route_csv(stars: &[Star], route: &Route, path: &Path) -> Result<(), Error> {
    write_whole(path, &route_csv(stars, route)).in_file(path)
}
