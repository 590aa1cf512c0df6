//! Branch and cut: the engine for wide maps whose shape limits the route.
//!
//! Each branch decides that a link, a star or a last star is in the route or out of it, so the
//! branches always cover every route. A branch is dropped only on an exact bound from [`program`],
//! or on the cap of a tail that it has decided. The relaxation knows no deadlines: when its answer
//! is a path that misses one, the search branches along that path from its end, until the cap bites.

mod branching;
mod cuts;
mod program;
mod simplex;

use std::collections::BTreeMap;

use self::branching::Branching;
use self::program::{Choice, Program};
use self::simplex::{Halt, Variable};
use super::board::Board;
use super::graph::{ENDLESS, Graph, Length, START};

/// The bytes of waiting branches. Beyond this the search goes depth first, which needs few more.
const MOST_BYTES: usize = 100 << 20;
/// A few milliseconds' worth on the largest tableau.
const PIVOTS_BETWEEN_LOOKS: usize = 8;

/// Whether the tableau leaves room for as many cuts as there are stars.
pub fn fits(graph: &Graph) -> bool {
    2 * graph.len() * (graph.len() + graph.link_count()) <= program::MOST_ENTRIES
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
    let mut root =
        Branch { bound: board.bound(), choices: vec![Choice::Open; program.choice_count()] };
    for end in [START, program.finish()] {
        root.choices[program.columns.len() + end] = Choice::In;
    }
    let most_waiting = MOST_BYTES / (root.choices.len() + 100);
    let mut search =
        Search { board, branching: Branching::new(&program), program, others: 0, solved: 0 };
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
    /// The highest bound among the branches that are waiting.
    others: Length,
    solved: u64,
}

impl Search<'_> {
    /// Settles a branch or splits it in two, the more promising last.
    fn explore(&mut self, mut branch: Branch) -> Option<[Branch; 2]> {
        let finish = self.program.finish();
        for &column in &self.program.touching[finish] {
            if !self.board.may_end_at(self.program.columns[column].ends[0]) {
                if branch.choices[column] == Choice::In {
                    return None;
                }
                branch.choices[column] = Choice::Out;
            }
        }
        branch.bound = branch.bound.min(self.cap(&branch.choices));
        self.tighten(&mut branch)?;

        let (variable, first) =
            match self.branching.choose(&mut self.program, &branch.choices, self.board) {
                Some(split) => split,
                None => (self.next_along_path(&branch.choices)?, Choice::In),
            };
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
                self.program.refresh();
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
            if cuts.map_while(|cut| self.program.add_cut(cut).then_some(())).count() == 0 {
                return Some(());
            }
        }
        None
    }

    /// `None` if the search is over.
    fn solve(&mut self, choices: &[Choice]) -> Option<Halt> {
        self.solved += 1;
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

    /// The chosen columns from the finish backwards, as far as they go, each with its far end.
    fn walk_back(&self, is_chosen: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
        let (mut node, mut steps) = (self.program.finish(), Vec::new());
        let mut seen = vec![false; node + 1];
        while node != START {
            seen[node] = true;
            let chosen = self.program.touching[node].iter().filter(|&&column| is_chosen(column));
            let mut onward = chosen.map(|&column| {
                let [a, b] = self.program.columns[column].ends;
                (column, if a == node { b } else { a })
            });
            let Some(step) = onward.find(|&(_, far)| !seen[far]) else { break };
            steps.push(step);
            node = step.1;
        }
        steps
    }

    /// The cap of the tail that some choices have decided.
    fn cap(&self, choices: &[Choice]) -> Length {
        let (mut cap, mut after) = (ENDLESS, 0);
        for (column, _) in self.walk_back(|column| choices[column] == Choice::In) {
            let column = &self.program.columns[column];
            (cap, after) = (cap.min(column.deadline + after), after + column.length);
        }
        cap
    }

    /// Offers the path in a solution with no fractions, and picks its last open column. With none
    /// open at all, the branch holds no other route.
    fn next_along_path(&self, choices: &[Choice]) -> Option<Variable> {
        let steps = self.walk_back(|column| match choices[column] {
            Choice::Open => self.program.share(column) > 0.5,
            choice => choice == Choice::In,
        });
        let path: Vec<_> = steps.iter().rev().map(|&(_, node)| node).collect();
        if path.first() == Some(&START) {
            self.board.offer(&path);
        }
        let columns = steps.iter().map(|&(column, _)| column).chain(0..self.program.columns.len());
        columns.into_iter().find(|&column| choices[column] == Choice::Open)
    }
}
