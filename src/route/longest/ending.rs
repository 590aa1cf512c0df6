//! Longest's side of branch and cut. Deadlines come into it through the tail that a branch has decided.
//!
//! The caps are those of [`super::tails`].

use fastrand::Rng;

use super::anneal::Annealer;
use super::board::{Board, Budget};
use super::graph::{Length, Node};
use crate::route::tour::linear::{self, Choice, Ending, Judge, Program};
use crate::route::tour::{ENDLESS, START};

/// Runs until the best route is proven or the search is stopped.
pub fn prove(board: &Board) {
    linear::prove(
        board.net(),
        &mut Referee { board, annealer: Annealer::new(board, Rng::with_seed(0)) },
    );
}

struct Referee<'a> {
    board: &'a Board<'a>,
    /// Shortens the paths that miss their deadlines.
    annealer: Annealer<'a>,
}

impl Referee<'_> {
    fn deadline(&self, program: &Program, column: usize) -> Length {
        match program.columns[column].ends {
            [end, finish] if finish == program.finish() => self.board.end_bound(end),
            ends => self.board.graph.along(&ends).map(|hop| hop.deadline).sum(),
        }
    }
}

impl Judge for Referee<'_> {
    fn best(&self) -> i64 {
        self.board.best()
    }

    fn bound(&self) -> i64 {
        self.board.bound()
    }

    fn is_over(&self) -> bool {
        self.board.is_over()
    }

    fn may_end_at(&self, end: Node) -> bool {
        self.board.may_end_at(end)
    }

    fn limit(&self, bound: i64) {
        self.board.limit(bound);
    }

    fn offer(&mut self, path: &[Node], decided: usize) -> bool {
        self.board.offer(path);
        let budget = &mut Budget::new(self.board, i64::MAX);
        if self.annealer.adopt(path, decided.clamp(1, path.len()), budget) {
            self.annealer.offer();
        }
        true
    }

    /// Also rules out the columns whose cap would not beat the best, or not cover the way there.
    fn ending(&self, program: &Program, choices: &mut [Choice]) -> Ending {
        let steps = program.walk_back(|column| choices[column] == Choice::In);
        let (mut cap, mut length, mut head) = (ENDLESS, 0, program.finish());
        for &(column, far) in &steps {
            cap = cap.min(self.deadline(program, column) + length);
            (length, head) = (length + program.columns[column].length(), far);
        }
        let mut onward = Vec::new();
        if head != START {
            for &column in &program.touching[head] {
                let cap = cap.min(self.deadline(program, column) + length);
                let far = program.columns[column].beyond(head);
                let rest = self.board.graph.earliest.get(far).copied().unwrap_or(0);
                let least = (length + program.columns[column].length() + rest).max(self.best() + 1);
                match choices[column] {
                    Choice::Open if least <= cap => onward.push((column, cap)),
                    Choice::Open => choices[column] = Choice::Out,
                    Choice::In | Choice::Out => {}
                }
            }
            cap = onward.iter().map(|&(_, cap)| cap).max().unwrap_or(0);
        }
        Ending { stops: steps.len(), cap, onward }
    }
}
