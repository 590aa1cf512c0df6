//! Errands as bytes: packing one, running it elsewhere, and the news that comes back.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::checks::{CheckMods, FindFlaws};
use super::crossing::{FindWayBack, GetIndex, ListAlternatives, PlanCrossing, SendProbes};
use super::job::Job;
use super::missions::{Advise, FindTargets, JudgeFlight, Reply, ReviewRun, Survey};
use super::planning::{FindRoute, Measure, Planners, PrepareShortest};
use super::skies::{FlyBest, MakeDaily, MakeSky, MakeVoyage, WeighWares};
use crate::crossing::{Progress, Step};
use crate::route::{Answer, Moment};

/// A job that can be sent away. Each is listed below.
pub trait Errand<Tools = ()>:
    Job<Tools, Output: Serialize + DeserializeOwned> + Serialize + DeserializeOwned
{
    const NAME: &str;

    /// The result in what [`serve`] gave back. A recording of the search goes to the monitor.
    fn unpack(bytes: &[u8], progress: &Progress) -> Self::Output {
        let (output, moments): (_, Vec<Moment>) = unpack(bytes);
        moments.into_iter().for_each(|moment| progress.monitor.record(moment));
        output
    }
}

macro_rules! errands {
    ($($name:ident $(with $tools:ident)?,)*) => {
        $(impl Errand$(<$tools>)? for $name {
            const NAME: &str = stringify!($name);
        })*

        /// Runs the errand of this name that [`pack`] has packed, and gives its result as bytes.
        pub fn serve<M: Messenger>(name: &str, errand: &[u8], planners: &Planners) -> Vec<u8> {
            match name {
                $(stringify!($name) => run::<M, $name, _>(errand, ($($tools::clone(planners))?)),)*
                _ => panic!("there is no errand called {name}"),
            }
        }
    };
}

errands! {
    FindRoute with Planners,
    Measure with Planners,
    PrepareShortest with Planners,
    FindTargets,
    Advise,
    ReviewRun,
    Survey,
    Reply,
    JudgeFlight,
    MakeDaily,
    MakeSky,
    MakeVoyage,
    FlyBest,
    WeighWares,
    FindFlaws,
    CheckMods,
    GetIndex,
    PlanCrossing,
    ListAlternatives,
    FindWayBack,
    SendProbes,
}

/// Carries an errand's news back while it runs. Only the latest matters.
pub trait Messenger {
    fn carry(news: &[u8]);
}

/// What an errand says before its end.
#[derive(Serialize, Deserialize)]
pub enum News {
    Best(Answer),
    Step(Step, Option<f64>),
}

impl News {
    /// Publishes what a [`Messenger`] has carried, as if the errand ran here.
    pub fn deliver(bytes: &[u8], progress: &Progress) {
        match unpack(bytes) {
            Self::Best(answer) => progress.monitor.report(answer),
            Self::Step(step, fraction) => progress.set(step, fraction),
        }
    }
}

fn run<M: Messenger, E: Errand<Tools>, Tools>(errand: &[u8], tools: Tools) -> Vec<u8> {
    let errand: E = unpack(errand);
    let monitor = errand.monitor().heard_by(|best| M::carry(&pack(&News::Best(best.clone()))));
    let progress =
        Progress::of(monitor, Some(|step, done| M::carry(&pack(&News::Step(step, done)))));
    let output = errand.run(tools, &progress);
    pack(&(output, progress.monitor.take_recording()))
}

/// Fields go by name, since some types leave out those that are empty.
pub fn pack(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("errands are plain data")
}

fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> T {
    rmp_serde::from_slice(bytes).expect("both ends are of one build")
}
