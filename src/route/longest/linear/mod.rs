//! Branch and cut: the engine for wide maps whose shape limits the route.
//!
//! Each branch decides that a link, a star or a last star is in the route or out of it, so the
//! branches always cover every route. A branch is dropped only on an exact bound from [`program`],
//! or on the cap of its [`ending`]. The relaxation knows no deadlines, so where they matter the
//! search branches from the end of the route backwards, until the caps bite.

mod branching;
mod cuts;
mod ending;
mod network;
mod program;
mod simplex;

use std::collections::BTreeMap;

use fastrand::Rng;

use self::branching::Branching;
use self::ending::{Ending, walk_back};
use self::program::{Choice, Program};
use self::simplex::Halt;
use super::anneal::Annealer;
use super::board::{Board, Budget};
use super::graph::{Graph, Length, START};

/// The bytes of waiting branches. Beyond this the search goes depth first, which needs few more.
const MOST_BYTES: usize = 50 << 20;
/// A few milliseconds' worth on the largest tableau.
const PIVOTS_BETWEEN_LOOKS: usize = 8;

/// Whether the tableau leaves room for a cut for every other star.
pub fn fits(graph: &Graph) -> bool {
    3 * graph.len() / 2 * (graph.len() + graph.link_count()) <= program::MOST_ENTRIES
}

/// The routes that agree with some choices.
#[derive(Clone)]
struct Branch {
    bound: Length,
    choices: Vec<Choice>,
}

/// Runs until the best route is proven or the search is stopped.
pub fn prove(board: &Board) {
    let program = Program::new(board);
    if board.is_over() {
        return;
    }
    let mut root =
        Branch { bound: board.bound(), choices: vec![Choice::Open; program.choice_count()] };
    for end in [START, program.finish()] {
        root.choices[program.columns.len() + end] = Choice::In;
    }
    let most_waiting = MOST_BYTES / (root.choices.len() + 100);
    let (branching, annealer) = (Branching::new(&program), Annealer::new(board, Rng::with_seed(0)));
    let mut search = Search { board, program, branching, annealer, others: 0, solved: 0 };
    // The highest bound is taken first and, among equals, the newest.
    let (mut waiting, mut serial) = (BTreeMap::new(), 0_u64);
    let mut dive = vec![root];
    while let Some(branch) = dive.pop().or_else(|| waiting.pop_last().map(|(_, branch)| branch)) {
        let queued = waiting.last_key_value().map_or(0, |(&(bound, _), _)| bound);
        search.others = dive.iter().map(|branch| branch.bound).fold(queued, Length::max);
        let children = search.explore(branch);
        if board.is_over() {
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
    board.limit(0);
}

struct Search<'a> {
    board: &'a Board<'a>,
    program: Program,
    branching: Branching,
    /// Shortens the paths that miss their deadlines.
    annealer: Annealer<'a>,
    /// The highest bound among the branches that are waiting.
    others: Length,
    solved: u64,
}

impl Search<'_> {
    /// Settles a branch or splits it in two, the more promising last.
    fn explore(&mut self, mut branch: Branch) -> Option<[Branch; 2]> {
        let ending = Ending::of(self.board, &self.program, &mut branch.choices);
        branch.bound = branch.bound.min(ending.cap);
        self.tighten(&mut branch)?;

        // While a cap is under the relaxation's bound, only deciding more of the tail can lower it.
        let is_capped = self.program.estimate() > (ending.cap + 1) as f64;
        let open =
            ending.onward.iter().filter(|(column, _)| branch.choices[*column] == Choice::Open);
        let promise =
            |&&(column, cap): &&(usize, Length)| (cap, (self.program.share(column) * 1e3) as i32);
        let split = match open.max_by_key(promise) {
            Some(&(column, _)) if is_capped => {
                self.offer_path(&branch.choices, ending.stops);
                Some((column, Choice::In))
            }
            _ => self.branching.choose(&mut self.program, &branch.choices, self.board),
        };
        let (variable, first) = split.or_else(|| {
            // With no column open at all, the branch holds no route but the one just offered.
            let path = self.offer_path(&branch.choices, ending.stops);
            let mut columns = path.into_iter().chain(0..self.program.columns.len());
            Some((columns.find(|&column| branch.choices[column] == Choice::Open)?, Choice::In))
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
        let (board, is_root) = (self.board, self.solved == 0);
        let (mut previous, mut stalls, mut is_refreshed) = (f64::MAX, 0, false);
        while branch.bound > board.best() {
            let halt = self.solve(&branch.choices)?;
            let bound = self.program.certify(halt, board.best(), &mut branch.choices);
            branch.bound = branch.bound.min(bound);
            board.limit(branch.bound.max(self.others));
            if branch.bound <= board.best() {
                break;
            }
            let estimate = self.program.estimate();
            if halt != Halt::Optimal || bound as f64 > estimate + board.graph.mean_length / 2.0 {
                // The simplex has lost its way. If it does so twice, branching still makes progress.
                if std::mem::replace(&mut is_refreshed, true) {
                    return Some(());
                }
                self.program.refresh(board);
                continue;
            }
            self.program.drop_idle_cuts();
            let worthwhile = (estimate - board.best() as f64) * if is_root { 0.001 } else { 0.02 };
            stalls = if previous - estimate < worthwhile { stalls + 1 } else { 0 };
            previous = estimate;
            let is_whole =
                || branching::fractional(&self.program, &branch.choices).next().is_none();
            if stalls > if is_root { 8 } else { 1 } && !is_whole() {
                return Some(());
            }
            let cuts = cuts::violated(&self.program).into_iter();
            let added =
                cuts.map_while(|cut| (!board.is_over() && self.program.add_cut(cut)).then_some(()));
            if added.count() == 0 {
                return Some(());
            }
        }
        None
    }

    /// `None` if the search is over.
    fn solve(&mut self, choices: &[Choice]) -> Option<Halt> {
        self.solved += 1;
        (!self.board.is_over()).then_some(())?;
        for (variable, &choice) in choices.iter().enumerate() {
            self.program.decide(variable, choice);
        }
        for _ in 0..4 * choices.len() {
            if self.board.is_over() {
                return None;
            }
            let halt = self.program.solve(self.board.best(), PIVOTS_BETWEEN_LOOKS);
            if halt != Halt::OutOfPivots {
                return Some(halt);
            }
        }
        Some(Halt::OutOfPivots)
    }

    /// Offers the path that the solution suggests, and returns its columns from the last.
    fn offer_path(&mut self, choices: &[Choice], pinned: usize) -> Vec<usize> {
        let steps = walk_back(&self.program, |column| match choices[column] {
            Choice::Open => self.program.share(column) > 0.5,
            choice => choice == Choice::In,
        });
        let path: Vec<_> = steps.iter().rev().map(|&(_, node)| node).collect();
        if path.first() == Some(&START) {
            self.board.offer(&path);
            if self.annealer.adopt(
                &path,
                pinned.clamp(1, path.len()),
                &mut Budget::new(self.board, i64::MAX),
            ) {
                self.annealer.offer();
            }
        }
        steps.into_iter().map(|(column, _)| column).collect()
    }
}
