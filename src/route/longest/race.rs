//! Shares the time between the engines. Nothing here affects what is proven, only how soon.

use fastrand::Rng;

use super::anneal::Annealer;
use super::board::{Board, Budget};
use super::linear;
use super::narrow::{self, Order};
use super::tails::{Descent, Sweep};

/// The steps taken before a second thread is worth starting.
const STEPS_ALONE: i64 = 30_000;
/// The steps that the tables may be expected to take, and still go before branch and cut.
const QUICK_TABLES: f64 = 3e6;

pub fn run(board: &Board) {
    let mut rounds = Rounds::new(board, 1);
    rounds.play(STEPS_ALONE);
    if board.is_over() {
        return;
    }
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut rounds = Rounds::new(board, 2);
            if shape_may_limit(board) {
                let order = best_order(board, 1);
                if let Some(order) = order.filter(|order| order.cost() < QUICK_TABLES) {
                    narrow::solve(board, &order, &mut Budget::new(board, i64::MAX));
                }
                if linear::fits(board.graph) {
                    linear::prove(board);
                }
            }
            rounds.play(i64::MAX);
        });
        rounds.play(2_000_000);
        if shape_may_limit(board)
            && let Some(order) = best_order(board, 10)
        {
            narrow::solve(board, &order, &mut Budget::new(board, i64::MAX));
        }
        rounds.play(i64::MAX);
    });
}

/// Whether the map is small enough, beside the bound, for a route to run out of stars.
fn shape_may_limit(board: &Board) -> bool {
    board.graph.len() as f64 * board.graph.mean_length < 2.0 * board.bound() as f64
}

fn best_order(board: &Board, tries: usize) -> Option<Order> {
    let (mut rng, mut budget) = (Rng::with_seed(0), Budget::new(board, i64::MAX));
    let orders = (0..tries).filter_map(|_| Order::find(board.graph, &mut rng, &mut budget));
    orders.min_by(|a, b| a.cost().total_cmp(&b.cost()))
}

/// The searches by tails and the annealing, in turns that grow longer.
struct Rounds<'a> {
    board: &'a Board<'a>,
    descent: Descent<'a>,
    sweep: Sweep<'a>,
    annealer: Annealer<'a>,
    rng: Rng,
    turn: i64,
}

impl<'a> Rounds<'a> {
    fn new(board: &'a Board, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (descent, sweep) = (Descent::new(board, rng.fork()), Sweep::new(board, rng.fork()));
        let annealer = Annealer::new(board, rng.fork());
        Self { board, descent, sweep, annealer, rng, turn: 2000 + 10 * board.graph.len() as i64 }
    }

    fn play(&mut self, mut steps: i64) {
        let board = self.board;
        while steps > 0 && !board.is_over() {
            let turn = || Budget::new(board, self.turn);
            let tail = self.descent.advance(&mut turn());
            let dropped = if self.rng.bool() { 0 } else { self.rng.usize(..tail.len().max(1)) };
            self.annealer.complete(&tail[dropped..], &mut turn());
            self.annealer.improve(&board.best_route(), &mut turn());
            self.sweep.advance(&mut turn());
            steps -= 4 * self.turn;
            self.turn += self.turn / 5;
        }
    }
}

/// One of Longest's engines on its own, for testing each against the plain search.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LongestEngine {
    Descent,
    Sweep,
    Narrow,
    Linear,
    Anneal,
}

impl LongestEngine {
    pub(super) fn run(self, board: &Board) {
        let (rng, mut endless) = (Rng::with_seed(0), Budget::new(board, i64::MAX));
        match self {
            _ if board.is_over() => {}
            Self::Descent => drop(Descent::new(board, rng).advance(&mut endless)),
            Self::Sweep => Sweep::new(board, rng).advance(&mut endless),
            Self::Narrow => {
                best_order(board, 10).and_then(|order| narrow::solve(board, &order, &mut endless));
            }
            Self::Linear => linear::prove(board),
            Self::Anneal => {
                let mut budget = Budget::new(board, 2000 * board.graph.len() as i64);
                Annealer::new(board, rng).improve(&board.best_route(), &mut budget);
            }
        }
    }
}
