//! Maps of up to a million stars, made in memory because their files would take minutes to write.

use fastrand::Rng;
use starburro::map::{Link, MapParts, Milli, Star, StarIx, StarMap};

/// `web`: scattered stars in random file order, about four links each, as long as they look.
/// `maze`: a grid in row order, with 30% of its links missing and every distance 1.
pub fn make(family: &str, stars: usize, seed: u32, decimals: u32) -> StarMap {
    let mut rng = Rng::with_seed(seed.into());
    let (is_web, side) = (family == "web", stars.isqrt());
    let mut order: Vec<_> = (0..stars as u32).map(StarIx).collect();
    if is_web {
        rng.shuffle(&mut order);
    }
    let mut parts = MapParts { stars: vec![Star::default(); stars], ..MapParts::default() };
    for (cell, star) in order.iter().enumerate() {
        let place = |at: usize| if is_web { 5.0 * (at as f64 + rng.f64()) } else { at as f64 };
        parts.stars[star.index()].position = [cell % side, cell / side].map(place);
    }
    let grain = 10_f64.powi(decimals as i32);
    for cell in 0..stars {
        let beside = (cell % side + 1 < side).then_some(cell + 1);
        let across = beside.filter(|_| is_web).map(|beside| beside + side);
        for other in [beside, Some(cell + side), across].into_iter().flatten() {
            if other < stars && rng.f64() < 0.7 {
                let ends = [order[cell], order[other]];
                let [a, b] = ends.map(|end| parts.stars[end.index()].position);
                let length = ((a[0] - b[0]).hypot(a[1] - b[1]) * grain).round() / grain;
                parts
                    .links
                    .push(Link { ends, distance: Milli((length.max(1.0) * 1e3).round() as i64) });
            }
        }
    }
    StarMap::new(parts)
}
