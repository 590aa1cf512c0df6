//! What it means for a plan to pass its waypoints.

use starburro::map::StarIx;
use starburro::route::Request;

/// Whether a route passes every `via` star, in order.
pub fn are_passed(request: &Request, route: impl IntoIterator<Item = StarIx>) -> bool {
    let mut left = request.via.iter().peekable();
    for star in route {
        while left.next_if_eq(&&star).is_some() {}
    }
    left.peek().is_none()
}
