//! Work that is too slow for a frame, as plain data. The searches among it are errands, which can
//! be sent to a runner that shares no memory, as a browser's worker is.

mod checks;
mod crossing;
mod errand;
mod job;
mod missions;
mod planning;
mod same_map;
mod skies;

pub use checks::{CheckMods, Faulty, FindFlaws};
pub use crossing::{FindWayBack, GetIndex, ListAlternatives, Passage, PlanCrossing, SendProbes};
pub use errand::{Errand, Messenger, News, pack, serve};
pub use job::Job;
pub use missions::{Advise, FindTargets, JudgeFlight, Reply, ReviewRun, Survey};
pub use planning::{FindRoute, Measure, Planners, PrepareShortest};
pub use skies::{FlyBest, MadeSky, MakeDaily, MakeSky, MakeVoyage, WeighWares};
