//! Shares the time between the engines. Nothing here affects what is proven, only how soon.

use fastrand::Rng;

use super::anneal::Annealer;
use super::board::{Board, Budget};
use super::ending;
use super::mend::Mender;
use super::narrow::{self, Order, Sketch};
use super::tails::{Descent, Sweep};
use crate::route::tour::{Pool, linear};

/// The steps taken before a second thread is worth starting.
const STEPS_ALONE: i64 = 30_000;
const MOST_STARS_ALONE: usize = 200;
/// The steps given to finding a good route before slower engines are tried.
const STEPS_TO_WARM_UP: i64 = 4_000_000;
/// The [`Order::cost`] of tables that go before the second thread, of those that go before branch
/// and cut, and of those worth trying at all.
const INSTANT_TABLES: f64 = 2e5;
const QUICK_TABLES: f64 = 3e6;
const SLOW_TABLES: f64 = 1e8;
/// Larger maps are never narrow enough to be worth the pause of finding out.
const MOST_LINKS_FOR_TABLES: usize = 150_000;
/// On a larger map branch and cut takes seconds, and so waits for a good route and a quick bound.
const MOST_STARS_FOR_QUICK_LINEAR: usize = 1000;
const STEPS_BEFORE_SLOW_LINEAR: i64 = 8_000_000;
/// The pool's first round costs about as much, and most proofs are over before it.
const STEPS_BEFORE_POOL: i64 = 1_000_000;
/// The pool's steps are slow, and where branch and cut is quick they would hold up a proof.
const STEPS_BEFORE_POOL_IF_SMALL: i64 = 20_000_000;
/// A change to a longer route would take the pool too long.
const MOST_STARS_FOR_POOL: usize = 50_000;

pub fn run(board: &Board) {
    if board.is_over() {
        return;
    }
    let mut rounds = Rounds::new(board, 1);
    rounds.play(STEPS_ALONE);
    // A new thread can wait milliseconds for a core, which is longer than a small map takes.
    if board.graph.len() <= MOST_STARS_ALONE && is_cramped(board) {
        try_tables(board, 1, INSTANT_TABLES);
    }
    if board.is_over() {
        return;
    }
    let helper = || {
        let mut rounds = None;
        let mut play = |steps| rounds.get_or_insert_with(|| Rounds::new(board, 2)).play(steps);
        if !is_cramped(board) {
            play(STEPS_TO_WARM_UP);
        }
        if is_cramped(board) || falls_short(board) {
            try_tables(board, 1, QUICK_TABLES);
            let is_large = board.graph.len() > MOST_STARS_FOR_QUICK_LINEAR;
            if is_large && !board.is_over() {
                board.limit_by_prices();
                play(STEPS_BEFORE_SLOW_LINEAR);
            }
            if board.graph.len() <= MOST_STARS_FOR_POOL
                && !board.is_over()
                && linear::fits(board.net())
            {
                ending::prove(board);
            }
        }
        if !board.is_over() {
            play(i64::MAX);
        }
    };
    let main = || {
        rounds.play(STEPS_TO_WARM_UP);
        if is_cramped(board) || falls_short(board) {
            try_tables(board, 10, SLOW_TABLES);
        }
        rounds.play(i64::MAX);
    };
    board.monitor.share(helper, main, || board.is_proven());
}

/// Whether the best route is too far under the bound for deadlines to be the likely cause.
fn falls_short(board: &Board) -> bool {
    board.best() < board.bound() / 10 * 9
}

/// Whether the map is small enough, beside the bound, for a route to run out of stars.
fn is_cramped(board: &Board) -> bool {
    board.graph.len() as f64 * board.graph.mean_length < 2.0 * board.bound() as f64
}

fn try_tables(board: &Board, orders: usize, most_cost: f64) {
    if board.is_over() || board.graph.link_count() > MOST_LINKS_FOR_TABLES {
        return;
    }
    let (mut rng, mut budget) = (Rng::with_seed(0), Budget::new(board, i64::MAX));
    let sketch = Sketch::of(board);
    let orders = (0..orders).map_while(|_| Order::find(&sketch, &mut rng, &mut budget));
    let cheapest = orders.min_by(|a, b| a.cost().total_cmp(&b.cost()));
    if let Some(order) = cheapest.filter(|order| order.cost() <= most_cost) {
        narrow::prove(board, &sketch, &order);
    }
}

/// The searches by tails and the local searches, in turns that grow longer.
struct Rounds<'a> {
    board: &'a Board<'a>,
    descent: Descent<'a>,
    sweep: Sweep<'a>,
    annealer: Annealer<'a>,
    mender: Mender<'a>,
    pool: Option<Pool<'a>>,
    rng: Rng,
    /// The steps in a turn.
    steps: i64,
    spent: i64,
}

impl<'a> Rounds<'a> {
    fn new(board: &'a Board, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            board,
            descent: Descent::new(board, rng.fork()),
            sweep: Sweep::new(board, rng.fork()),
            annealer: Annealer::new(board, rng.fork()),
            mender: Mender::new(board.graph, rng.fork()),
            pool: None,
            rng,
            steps: 2000 + 10 * board.graph.len() as i64,
            spent: 0,
        }
    }

    fn play(&mut self, until_spent: i64) {
        while self.spent < until_spent && !self.board.is_over() {
            let mut budget = self.turn(1);
            let tail = self.descent.advance(&mut budget);
            let dropped = if self.rng.bool() { 0 } else { self.rng.usize(..tail.len().max(1)) };
            let mut budget = self.turn(1);
            if self.annealer.begin_with(&tail[dropped..], &mut budget) {
                self.lengthen(tail.len() - dropped, true);
            }
            if let Some(work) = self.work_for_pool() {
                self.play_pool(work);
            }
            let anneals = self.rng.bool() || !self.mends();
            self.lengthen_best(anneals);
            let mut budget = self.turn(1);
            self.sweep.advance(&mut budget);
            self.steps += self.steps / 5;
        }
    }

    /// The work that the pool should have done by now, which on a large map is most of it.
    fn work_for_pool(&self) -> Option<i64> {
        let stars = self.board.graph.len();
        let (wait, work) = if stars > MOST_STARS_FOR_QUICK_LINEAR {
            (STEPS_BEFORE_POOL, 12 * self.spent)
        } else {
            (STEPS_BEFORE_POOL_IF_SMALL, (self.spent - STEPS_BEFORE_POOL_IF_SMALL) / 2)
        };
        let fits = (MOST_STARS_ALONE..=MOST_STARS_FOR_POOL).contains(&stars);
        (fits && self.spent > wait && self.mends()).then_some(work)
    }

    fn play_pool(&mut self, until_spent: i64) {
        let board = self.board;
        let pool = self.pool.get_or_insert_with(|| Pool::new(board.net(), None, self.rng.u64(..)));
        while (pool.spent as i64) < until_spent && !board.is_over() {
            pool.limit_cost(board.bound());
            pool.add(board.best_route());
            pool.play(&|| !board.is_over()).inspect(|route| board.offer(route));
        }
    }

    fn mends(&self) -> bool {
        self.spent > STEPS_ALONE && is_cramped(self.board)
            || self.spent > STEPS_TO_WARM_UP && falls_short(self.board)
    }

    fn turn(&mut self, turns: i64) -> Budget<'a> {
        self.spent += turns * self.steps;
        Budget::new(self.board, turns * self.steps)
    }

    fn lengthen_best(&mut self, anneals: bool) {
        let pinned = usize::from(self.board.graph.destination.is_some());
        let mut budget = self.turn(0);
        if !self.board.is_over()
            && self.annealer.adopt(&self.board.best_route(), pinned, &mut budget)
        {
            self.lengthen(pinned, anneals);
        }
    }

    fn lengthen(&mut self, pinned: usize, anneals: bool) {
        if anneals {
            let mut budget = self.turn(1);
            self.annealer.anneal(pinned, &mut budget);
        }
        if self.mends() {
            let mut budget = self.turn(3);
            self.mender.mend(&mut self.annealer, pinned, &mut budget);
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
    LocalSearch,
}

impl LongestEngine {
    pub(super) fn run(self, board: &Board) {
        let (rng, mut endless) = (Rng::with_seed(0), Budget::new(board, i64::MAX));
        match self {
            _ if board.is_over() => {}
            Self::Descent => drop(Descent::new(board, rng).advance(&mut endless)),
            Self::Sweep => Sweep::new(board, rng).advance(&mut endless),
            Self::Narrow => try_tables(board, 10, f64::MAX),
            Self::Linear => ending::prove(board),
            Self::LocalSearch => {
                let mut rounds = Rounds { spent: STEPS_TO_WARM_UP, ..Rounds::new(board, 0) };
                rounds.lengthen_best(true);
                rounds.play_pool(1);
            }
        }
    }
}
