//! The pencil: drawing and editing the course by hand.

mod choosing;
mod line;
mod reach;
mod stroke;
mod sums;

pub(crate) use choosing::is_usual;
pub(crate) use line::{Line, Snag};
pub(crate) use reach::reachable;
pub(super) use stroke::draw;
pub(crate) use sums::{Standing, next_stops};
