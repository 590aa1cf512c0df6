//! Brings deadlines into branch and cut, through the tail that a branch has decided.
//!
//! The caps are those of [`crate::route::longest::tails`].

use super::program::{Choice, Program};
use crate::route::longest::board::Board;
use crate::route::longest::deadlines::ENDLESS;
use crate::route::longest::graph::{Length, Node, START};

/// The chosen columns from the finish backwards, as far as they go, each with its far end.
pub fn walk_back(program: &Program, is_chosen: impl Fn(usize) -> bool) -> Vec<(usize, Node)> {
    let (mut node, mut steps) = (program.finish(), Vec::new());
    let mut seen = vec![false; node + 1];
    while node != START {
        seen[node] = true;
        let chosen = program.touching[node].iter().filter(|&&column| is_chosen(column));
        let mut onward = chosen.map(|&column| (column, program.columns[column].beyond(node)));
        let Some(step) = onward.find(|&(_, far)| !seen[far]) else { break };
        steps.push(step);
        node = step.1;
    }
    steps
}

/// The decided tail of a branch.
pub struct Ending {
    pub stops: usize,
    /// No route of the branch that beats the best is longer.
    pub cap: Length,
    /// The open columns that could lengthen the tail, each with the cap that it would leave.
    pub onward: Vec<(usize, Length)>,
}

impl Ending {
    /// Also rules out the columns whose cap would not beat the best, or not cover the way there.
    pub fn of(board: &Board, program: &Program, choices: &mut [Choice]) -> Self {
        let steps = walk_back(program, |column| choices[column] == Choice::In);
        let (mut cap, mut length, mut head) = (ENDLESS, 0, program.finish());
        for &(column, far) in &steps {
            cap = cap.min(program.columns[column].deadline(board) + length);
            (length, head) = (length + program.columns[column].length, far);
        }
        let mut onward = Vec::new();
        if head != START {
            for &column in &program.touching[head] {
                let cap = cap.min(program.columns[column].deadline(board) + length);
                let far = program.columns[column].beyond(head);
                let rest = board.graph.earliest.get(far).copied().unwrap_or(0);
                let least = (length + program.columns[column].length + rest).max(board.best() + 1);
                match choices[column] {
                    Choice::Open if least <= cap => onward.push((column, cap)),
                    Choice::Open => choices[column] = Choice::Out,
                    Choice::In | Choice::Out => {}
                }
            }
            cap = onward.iter().map(|&(_, cap)| cap).max().unwrap_or(0);
        }
        Self { stops: steps.len(), cap, onward }
    }
}
