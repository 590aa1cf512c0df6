//! Branch and cut over a [`Net`].
//!
//! Each branch decides that a link, a star or a last star is in the route or out of it, so the
//! branches always cover every route. A branch is dropped only on an exact bound from [`program`],
//! or on the cap of its [`Ending`]. Where a cap matters, the search branches from the end of the
//! route backwards, until it bites.

mod branching;
mod cuts;
mod network;
mod program;
mod simplex;

use std::collections::BTreeMap;

use self::branching::Branching;
pub use self::program::{Choice, Program};
use self::simplex::Halt;
use super::{ENDLESS, Net, Node, START};

/// The bytes of waiting branches. Beyond this the search goes depth first, which needs few more.
const MOST_BYTES: usize = 50 << 20;
/// A few milliseconds' worth on the largest tableau.
const PIVOTS_BETWEEN_LOOKS: usize = 8;

/// Whether the tableau leaves room for a cut for every other star.
pub fn fits(net: &Net) -> bool {
    3 * net.len() / 2 * (net.len() + net.link_count()) <= program::MOST_ENTRIES
}

/// The planner that the search works for, which knows what a route really scores. That is never
/// more than its worth in the net.
pub trait Judge {
    /// The score to beat.
    fn best(&self) -> i64;
    /// No route is known to score more.
    fn bound(&self) -> i64;
    fn is_over(&self) -> bool;
    fn may_end_at(&self, end: Node) -> bool;
    /// Takes a proof that no route beats both this and the best.
    fn limit(&self, bound: i64);
    /// Takes a route, of which the last `decided` stops are settled. Says whether it has made the
    /// very most of it.
    fn offer(&mut self, path: &[Node], decided: usize) -> bool;
    /// What it knows of the tail that a branch has decided. It may decide more.
    fn ending(&self, _: &Program, _: &mut [Choice]) -> Ending {
        Ending { stops: 0, cap: ENDLESS, onward: Vec::new() }
    }
}

/// The decided tail of a branch.
pub struct Ending {
    pub stops: usize,
    /// No route of the branch that beats the best scores more.
    pub cap: i64,
    /// The open columns that could lengthen the tail, each with the cap that it would leave.
    pub onward: Vec<(usize, i64)>,
}

/// The routes that agree with some choices.
#[derive(Clone)]
struct Branch {
    bound: i64,
    choices: Vec<Choice>,
}

/// Searches every route with a link at least, unless it is stopped.
pub fn prove(net: &Net, judge: &mut impl Judge) {
    if net.link_count() == 0 {
        return judge.limit(judge.best());
    }
    let program = Program::new(net, judge);
    if judge.is_over() {
        return;
    }
    let mut root =
        Branch { bound: judge.bound(), choices: vec![Choice::Open; program.choice_count()] };
    for &node in net.waypoints.iter().chain(&[START, program.finish()]) {
        root.choices[program.columns.len() + node] = Choice::In;
    }
    let (branching, unsettled) = (Branching::default(), i64::MIN);
    let mut search =
        Search { judge, program, branching, others: unsettled, unsettled, is_root: true };
    let most_waiting = MOST_BYTES / (root.choices.len() + 100);
    // The highest bound is taken first and, among equals, the newest.
    let (mut waiting, mut serial) = (BTreeMap::new(), 0_u64);
    let mut dive = vec![root];
    while let Some(branch) = dive.pop().or_else(|| waiting.pop_last().map(|(_, branch)| branch)) {
        let queued = waiting.last_key_value().map_or(i64::MIN, |(&(bound, _), _)| bound);
        search.others =
            dive.iter().map(|branch| branch.bound).fold(queued.max(search.unsettled), i64::max);
        let children = search.explore(branch);
        if search.judge.is_over() {
            return;
        }
        match children {
            Some(children) => dive.extend(children),
            None if waiting.len() < most_waiting => {
                for branch in dive.drain(..) {
                    serial += 1;
                    waiting.insert((branch.bound, serial), branch);
                }
            }
            None => {}
        }
    }
    search.judge.limit(search.unsettled.max(search.judge.best()));
}

struct Search<'a, J> {
    judge: &'a mut J,
    program: Program,
    branching: Branching,
    /// The highest bound among the other branches.
    others: i64,
    /// The highest bound of a route that the judge could not make the most of.
    unsettled: i64,
    is_root: bool,
}

impl<J: Judge> Search<'_, J> {
    /// Settles a branch or splits it in two, the more promising last.
    fn explore(&mut self, mut branch: Branch) -> Option<[Branch; 2]> {
        let ending = self.judge.ending(&self.program, &mut branch.choices);
        branch.bound = branch.bound.min(ending.cap);
        self.tighten(&mut branch)?;
        self.is_root = false;

        // While a cap is under the relaxation's bound, only deciding more of the tail can lower it.
        let is_capped = self.program.estimate() > (ending.cap + 1) as f64;
        let open =
            ending.onward.iter().filter(|(column, _)| branch.choices[*column] == Choice::Open);
        let promise =
            |&&(column, cap): &&(usize, i64)| (cap, (self.program.share(column) * 1e3) as i32);
        let split = match open.max_by_key(promise) {
            Some(&(column, _)) if is_capped => {
                self.offer_path(&branch.choices, ending.stops);
                Some((column, Choice::In))
            }
            _ => self.branching.choose(&mut self.program, &branch.choices, self.judge),
        };
        let (variable, first) = split.or_else(|| {
            // With no column open at all, the branch holds no route but the one just offered.
            let (path, is_settled) = self.offer_path(&branch.choices, ending.stops);
            let mut columns = path.into_iter().chain(0..self.program.columns.len());
            let open = columns.find(|&column| branch.choices[column] == Choice::Open);
            if open.is_none() && !is_settled {
                self.unsettled = self.unsettled.max(branch.bound);
            }
            Some((open?, Choice::In))
        })?;
        let last = if first == Choice::In { Choice::Out } else { Choice::In };
        Some([last, first].map(|choice| {
            let mut child = branch.clone();
            child.choices[variable] = choice;
            child
        }))
    }

    /// Adds cuts while they pay. `None` means that nothing in the branch can beat the best.
    fn tighten(&mut self, branch: &mut Branch) -> Option<()> {
        let is_root = self.is_root;
        // Under a budget, many rounds of cuts can pass before the bound moves.
        let patience = if self.program.has_budget() { 4 } else { 1 } * if is_root { 8 } else { 1 };
        let (mut previous, mut stalls, mut is_refreshed) = (f64::MAX, 0, false);
        while branch.bound > self.judge.best() {
            let halt = self.solve(&branch.choices)?;
            let (bound, missed) =
                self.program.certify(halt, self.judge.best(), &mut branch.choices);
            branch.bound = branch.bound.min(bound);
            self.judge.limit(branch.bound.max(self.others));
            if branch.bound <= self.judge.best() {
                break;
            }
            if self.program.wake(missed.into_iter()) {
                continue;
            }
            let estimate = self.program.estimate();
            if halt != Halt::Optimal || bound as f64 > estimate + self.program.scale / 2.0 {
                // The simplex has lost its way. If it does so twice, branching still makes progress.
                if std::mem::replace(&mut is_refreshed, true) {
                    return Some(());
                }
                self.program.refresh(self.judge);
                continue;
            }
            self.program.drop_idle_cuts();
            if is_root && self.program.shed_columns(&mut branch.choices, self.judge) {
                continue;
            }
            let worthwhile =
                (estimate - self.judge.best() as f64) * if is_root { 0.001 } else { 0.02 };
            stalls = if previous - estimate < worthwhile { stalls + 1 } else { 0 };
            previous = estimate;
            let is_whole =
                || branching::fractional(&self.program, &branch.choices).next().is_none();
            if stalls > patience && !is_whole() {
                return Some(());
            }
            let cuts = cuts::violated(&self.program).into_iter();
            let added = cuts.map_while(|cut| {
                (!self.judge.is_over() && self.program.add_cut(cut)).then_some(())
            });
            if added.count() == 0 {
                return Some(());
            }
        }
        None
    }

    /// `None` if the search is over.
    fn solve(&mut self, choices: &[Choice]) -> Option<Halt> {
        (!self.judge.is_over()).then_some(())?;
        self.program.wake((0..self.program.columns.len()).filter(|&it| choices[it] == Choice::In));
        for (variable, &choice) in choices.iter().enumerate() {
            self.program.decide(variable, choice);
        }
        for _ in 0..4 * choices.len() {
            if self.judge.is_over() {
                return None;
            }
            let halt = self.program.solve(self.judge.best(), PIVOTS_BETWEEN_LOOKS);
            if halt != Halt::OutOfPivots {
                return Some(halt);
            }
        }
        Some(Halt::OutOfPivots)
    }

    /// Offers the path that the solution suggests. Returns its columns from the last, and whether
    /// the judge has made the most of it.
    fn offer_path(&mut self, choices: &[Choice], decided: usize) -> (Vec<usize>, bool) {
        let steps = self.program.walk_back(|column| match choices[column] {
            Choice::Open => self.program.share(column) > 0.5,
            choice => choice == Choice::In,
        });
        let path: Vec<_> = steps.iter().rev().map(|&(_, node)| node).collect();
        let is_settled = path.first() != Some(&START) || self.judge.offer(&path, decided);
        (steps.into_iter().map(|(column, _)| column).collect(), is_settled)
    }
}
