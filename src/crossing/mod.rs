//! Void crossings in Elite Dangerous: the route that spends the least Jumponium.
//!
//! A [`Source`] and a [`Query`] give a [`Corridor`] of stars. A [`Chart`] of those stars plans
//! for any [`Ship`].
//!
//! ```
//! use starburro::crossing::{Chart, Kind, Method, Ship, Star};
//! use starburro::route::Monitor;
//!
//! let stars = [("Here", 0.0), ("Shore", 40.0), ("There", 100.0)];
//! let stars = stars.map(|(name, x)| Star::new(name, [x, 0.0, 0.0]));
//! let ship = Ship::with_range(50.0);
//! let crossing = Chart::new(&stars).cross(&ship, [0, 2], Method::Exact, &Monitor::default());
//!
//! let route = crossing.route.expect("60 ly is within a grade 1 boost");
//! let kinds: Vec<_> = route.stops.iter().map(|stop| stop.kind).collect();
//! assert_eq!(kinds, [Kind::Start, Kind::Plain, Kind::Grade1]);
//! ```

mod corridor;
mod error;
mod export;
mod geometry;
mod plan;
mod progress;
mod route;
mod ship;
mod source;
mod star;
mod stock;
mod wording;

pub use corridor::{Corridor, End, Query, Warning};
pub use error::{Error, Fault};
pub use export::{route_csv, save_route_csv};
pub use geometry::{Position, Tube, distance};
pub use plan::{Advice, Alternatives, Chart, Crossing, Method, Probe, Swarm, Wave};
pub use progress::{Progress, Step};
pub use route::{Kind, Route, Stop, Totals};
pub use ship::Ship;
pub use source::{Cache, Edsm, Index, Loadout, Source};
pub use star::{Class, Star};
pub use stock::{MATERIALS, Stock};
pub use wording::rounded_up;
