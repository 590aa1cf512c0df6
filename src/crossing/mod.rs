//! Void crossings in Elite Dangerous: the route that spends the least Jumponium.
//!
//! A [`Source`] and a [`Query`] give a [`Corridor`] of stars. A [`Chart`] of those stars plans
//! for any [`Ship`], which a [`Fitting`] can make from the game's [`Logbook`]. A [`Request`] does all
//! of it, and widens the corridor where that helps.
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
mod journal;
mod permits;
mod plan;
mod progress;
mod request;
mod route;
mod ship;
mod source;
mod star;
mod stock;
mod wording;

pub use corridor::{Corridor, End, Query};
pub use error::{Error, Fault, Warning};
pub use export::{CsvLayout, check_route_file, route_csv, save_route_csv};
pub use geometry::{Position, Tube, distance};
pub use journal::{Loadout, Logbook};
pub use plan::{Advice, Alternatives, Chart, Crossing, Method, Probe, Remedy, Saving, Swarm, Wave};
pub use progress::{Progress, Step};
pub use request::{Findings, Request};
pub use route::{Kind, Route, Standing, Stop, Totals};
pub use ship::{Drive, Engine, Fitting, Real, Rough, Ship, Taken};
pub use source::{Cache, Edsm, Index, Source};
pub use star::{Class, Star};
pub use stock::{MATERIALS, Stock};
pub use wording::{rounded_down, rounded_up};
