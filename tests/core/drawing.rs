//! Measures how well a map reads on screen.

use starburro::map::{StarIx, StarMap};
use starburro::route::{Monitor, Request, Shortest};
use starburro::rules::Situation;

/// Each link's drawn length as a multiple of its distance.
pub fn stretches(map: &StarMap) -> impl Iterator<Item = f64> {
    map.links.iter().map(|link| {
        let [[x1, y1], [x2, y2]] = link.ends.map(|end| map[end].position);
        (x2 - x1).hypot(y2 - y1) / link.distance.to_f64()
    })
}

/// The number of pairs of links that cross in the drawing.
pub fn crossings(map: &StarMap) -> usize {
    let lines: Vec<_> = map.links.iter().map(|link| link.ends.map(|s| map[s].position)).collect();
    let parts = |[a, b]: [[f64; 2]; 2], other: [[f64; 2]; 2]| {
        let [p, q] = other.map(|c| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
        p * q < 0.0
    };
    let pairs = (0..lines.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    pairs.filter(|&(i, j)| parts(lines[i], lines[j]) && parts(lines[j], lines[i])).count()
}

pub fn is_connected(map: &StarMap) -> bool {
    let (from, request) = (Situation::start(map, StarIx(0)), Request::default());
    let reached = Shortest::default().all(map, &from, &request, &Monitor::default());
    reached.unwrap().iter().all(Option::is_some)
}
