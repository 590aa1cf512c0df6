//! Finds good paths by annealing, in rounds that grow longer. It proves nothing.
//!
//! A round anneals a new path or one of the best few, and blends the result with those.

use fastrand::Rng;

use super::blend::blend;
use super::chains::Chains;
use super::climate::Climate;
use super::net::{Net, Node, Value};
use super::seeds::{grafted, to_hub, winding};
use super::stretches::Stretches;
use super::weave::{Table, Weaver};

const MOST_KEPT: usize = 6;
/// The work between two looks at the clock, which is well under a millisecond.
const BATCH: usize = 5000;

/// A way of changing a path at random.
pub trait Mover {
    fn adopt(&mut self, path: &[Node]);
    /// Tries one change, and keeps it if the climate accepts it. Returns the work done.
    fn step(&mut self, climate: &Climate, rng: &mut Rng) -> usize;
    fn value(&self) -> Value;
    /// The value of [`Self::path`], unless that would not be a path of the net just now.
    fn result(&self) -> Option<Value> {
        Some(self.value())
    }
    fn path(&self) -> Vec<Node>;
}

#[derive(Clone)]
struct Kept {
    path: Vec<Node>,
    value: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Dense,
    Sparse,
    Jumping,
}

/// How the rounds go on a kind of net. Work is counted for each star, and heat in stops' worth.
struct Manner {
    first_work: f64,
    growth: f64,
    most_work: f64,
    /// The share of rounds that begin from nothing.
    fresh: f64,
    /// A round begins between these two heats.
    hot: [f64; 2],
    cold: f64,
}

const DENSE: Manner = Manner {
    first_work: 300.0,
    growth: 1.2,
    most_work: 2e4,
    fresh: 0.3,
    hot: [0.3, 1.0],
    cold: 0.1,
};
const SPARSE: Manner = Manner {
    first_work: 500.0,
    growth: 1.6,
    most_work: 1e4,
    fresh: 0.1,
    hot: [0.4, 1.6],
    cold: 0.04,
};
const JUMPING: Manner = Manner { first_work: 100.0, fresh: 0.0, hot: [0.3, 0.6], ..SPARSE };

pub struct Pool<'a> {
    net: &'a Net,
    /// The usual one first, and then one whose end wanders, if that may help.
    movers: Vec<Box<dyn Mover + 'a>>,
    kind: Kind,
    climate: Climate,
    rng: Rng,
    /// The best first.
    kept: Vec<Kept>,
    rounds: i32,
    /// Whether the last round had a wandering end, and found a better path.
    has_wandered_well: bool,
    /// The work done so far.
    pub spent: usize,
}

impl<'a> Pool<'a> {
    pub fn new(net: &'a Net, table: Option<&'a Table>, seed: u64) -> Self {
        let mut movers: Vec<Box<dyn Mover>> = match table {
            Some(table) => vec![Box::new(Weaver::new(net, table))],
            None => vec![Box::new(Chains::new(net, false))],
        };
        if table.is_none() && net.destination.is_some() && !net.is_strict() {
            movers.push(Box::new(Chains::new(net, true)));
        }
        Self::of(net, movers, if table.is_some() { Kind::Dense } else { Kind::Sparse }, seed)
    }

    /// One whose paths jump from the net's hubs, and pass no waypoints.
    pub fn jumping(net: &'a Net, seed: u64) -> Self {
        Self::of(net, vec![Box::new(Stretches::new(net))], Kind::Jumping, seed)
    }

    fn of(net: &'a Net, movers: Vec<Box<dyn Mover + 'a>>, kind: Kind, seed: u64) -> Self {
        let (climate, rng) = (Climate::new(net), Rng::with_seed(seed));
        Self {
            net,
            movers,
            kind,
            climate,
            rng,
            kept: Vec::new(),
            rounds: 0,
            has_wandered_well: false,
            spent: 0,
        }
    }

    /// Keeps a path along links, if it is good enough. Says whether it is now the best.
    pub fn add(&mut self, path: Vec<Node>) -> bool {
        self.kind != Kind::Jumping && self.keep(Kept { value: self.net.value_of(&path), path })
    }

    fn keep(&mut self, Kept { path, value }: Kept) -> bool {
        if value.cost > self.climate.budget()
            || self.kept.iter().any(|it| it.value.worth == value.worth)
        {
            return false;
        }
        let rank = self.kept.partition_point(|kept| kept.value.worth > value.worth);
        self.kept.insert(rank, Kept { path, value });
        self.kept.truncate(MOST_KEPT);
        rank == 0
    }

    /// Looks only for paths that cost no more than this from now on.
    pub fn limit_cost(&mut self, budget: i64) {
        self.climate.set_budget(budget);
        self.kept.retain(|kept| kept.value.cost <= budget);
    }

    /// Plays a round, or as much of it as `goes_on` allows. Returns a better path if it finds one.
    pub fn play(&mut self, goes_on: &dyn Fn() -> bool) -> Option<Vec<Node>> {
        let manner = match self.kind {
            Kind::Dense => DENSE,
            Kind::Sparse => SPARSE,
            Kind::Jumping => JUMPING,
        };
        let work = (manner.first_work * manner.growth.powi(self.rounds)).min(manner.most_work)
            * self.net.len() as f64;
        self.rounds += 1;
        self.spent += self.net.len();
        let is_fresh = self.rng.f64() < manner.fresh || self.rounds == 1;
        let path = self.beginning(is_fresh)?;
        let hot = manner.hot[0] * (manner.hot[1] / manner.hot[0]).powf(self.rng.f64());
        // A wandering end helps on few maps, so it is tried less and less.
        let is_due = (self.rounds as u32).is_power_of_two();
        let wanders =
            self.movers.len() > 1 && (std::mem::take(&mut self.has_wandered_well) || is_due);
        let heats = if wanders { [3.0 * manner.cold, manner.cold] } else { [hot, manner.cold] };
        let found = self.anneal(wanders.into(), &path, heats, work, goes_on)?;
        let mut is_better = false;
        let (path, rivals) = (&found.path, if self.kind == Kind::Jumping { 0 } else { 2 });
        for rival in self.kept.clone().into_iter().take(rivals).take_while(|_| goes_on()) {
            let [own, other] =
                if self.rng.bool() { [path, &rival.path] } else { [&rival.path, path] };
            let blended = blend(self.net, &self.climate, [own, other], goes_on);
            if blended != *own && blended != *other {
                let mended = self.anneal(0, &blended, [manner.cold; 2], work / 16.0, goes_on);
                is_better |= self.add(blended) | mended.is_some_and(|it| self.keep(it));
            }
        }
        is_better |= self.keep(found);
        self.has_wandered_well = wanders && is_better;
        is_better.then(|| self.kept[0].path.clone())
    }

    fn beginning(&mut self, is_fresh: bool) -> Option<Vec<Node>> {
        let (net, rng) = (self.net, &mut self.rng);
        let rank = rng
            .usize(..self.kept.len().max(1))
            .min(rng.usize(..if self.kind == Kind::Dense { MOST_KEPT } else { 2 }));
        let kept = self.kept.get(rank).map(|kept| kept.path.clone());
        let changed = match &kept {
            Some(path) if self.kind == Kind::Dense => {
                (is_fresh || rng.bool()).then(|| grafted(net, path, is_fresh, rng))
            }
            _ if self.kind == Kind::Jumping => kept.is_none().then(|| to_hub(net)),
            _ => (is_fresh || kept.is_none()).then(|| winding(net, rng)),
        };
        changed.flatten().or(kept)
    }

    /// The best path within the budget from the later part of a run, or of all time.
    fn anneal(
        &mut self,
        mover: usize,
        path: &[Node],
        [hot, cold]: [f64; 2],
        work: f64,
        goes_on: &dyn Fn() -> bool,
    ) -> Option<Kept> {
        let Self { movers, climate, rng, kept, .. } = self;
        let mover = &mut movers[mover];
        let record = kept.first().map_or(i64::MIN, |kept| kept.value.worth);
        let (mut best, mut done) = (None::<Kept>, 0);
        mover.adopt(path);
        while (done as f64) < work && goes_on() {
            let progress = done as f64 / work;
            climate.settle(hot * (cold / hot).powf(progress), mover.value().cost);
            let least = if progress < 0.6 && hot > cold { record } else { i64::MIN };
            let end = done + BATCH.min(work as usize / 200 + 1);
            while done < end {
                done += mover.step(climate, rng);
                let to_beat = best.as_ref().map_or(least, |best| best.value.worth);
                if let Some(value) =
                    mover.result().filter(|it| it.cost <= climate.budget() && it.worth > to_beat)
                {
                    done += best.insert(Kept { path: mover.path(), value }).path.len() / 16;
                }
            }
        }
        self.spent += done;
        best
    }
}
