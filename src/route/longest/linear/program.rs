//! The linear relaxation of a route, and the exact bounds that come from its prices.
//!
//! There is a 0/1 column for each link, and one for each star where the route may end, seen as a
//! link to an extra *finish* node. The start and the finish touch one link, and others none or two.
//!
//! For any prices p whatever, length = Σ (cost − p·column) x + Σ p (row's value). Putting each term
//! at the better of its two bounds therefore bounds every route. That sum is made in whole numbers,
//! so rounding in the simplex can weaken a bound, but never make it false.

use fastrand::Rng;

use super::simplex::{Halt, Tableau, Variable};
use crate::route::longest::board::Board;
use crate::route::longest::graph::{Length, Node, START};

/// The fraction bits of exact prices.
const PRECISION: u32 = 24;
/// The entries of the tableau, at 8 bytes each.
pub const MOST_ENTRIES: usize = 24_000_000;
/// A cut is dropped when it has had no price for this many solutions.
const MOST_IDLE: u32 = 12;

pub struct Column {
    pub ends: [Node; 2],
    pub length: Length,
    /// `None` for a column to the finish.
    deadline: Option<Length>,
}

impl Column {
    /// The end that is not `node`.
    pub fn beyond(&self, node: Node) -> Node {
        self.ends[usize::from(self.ends[0] == node)]
    }

    pub fn deadline(&self, board: &Board) -> Length {
        self.deadline.unwrap_or_else(|| board.end_bound(self.ends[0]))
    }
}

/// A sum of columns, each added or taken away, that every route keeps at or above `least`.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    pub added: Vec<usize>,
    pub taken: Vec<usize>,
    pub least: i32,
}

/// What a part of the search has decided about a column or a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Open,
    Out,
    In,
}

pub struct Program {
    pub columns: Vec<Column>,
    /// The columns at each node, the finish last.
    pub touching: Vec<Vec<usize>>,
    pub tableau: Tableau,
    /// The nodes' degrees, then the cuts. The slots of dropped cuts are used again.
    rows: Vec<Option<Row>>,
    idle: Vec<u32>,
    /// The length that the simplex sees as 1.
    scale: f64,
}

impl Program {
    pub fn new(board: &Board) -> Self {
        let (graph, finish) = (board.graph, board.graph.len());
        let links = graph.links().map(|(from, hop)| Column {
            ends: [from, hop.to],
            length: hop.length,
            deadline: Some(hop.deadline),
        });
        let ends = (1..finish).filter(|&end| board.may_end_at(end));
        let ends = ends.map(|end| Column { ends: [end, finish], length: 0, deadline: None });
        let columns: Vec<_> = links.chain(ends).collect();
        let mut touching = vec![Vec::new(); finish + 1];
        for (index, column) in columns.iter().enumerate() {
            column.ends.iter().for_each(|&end| touching[end].push(index));
        }
        let degree = |added: &Vec<_>| Some(Row { added: added.clone(), ..Row::default() });
        let (rows, idle) = (touching.iter().map(degree).collect(), vec![0; finish + 1]);
        let (tableau, scale) = (Tableau::default(), graph.mean_length);
        let mut program = Self { columns, touching, tableau, rows, idle, scale };
        program.refresh(board);
        program
    }

    pub fn finish(&self) -> Node {
        self.touching.len() - 1
    }

    /// The columns and then the nodes: the variables that a search decides.
    pub fn choice_count(&self) -> usize {
        self.columns.len() + self.touching.len()
    }

    /// Starts again from an empty basis, which clears the rounding errors that have built up.
    /// It leaves the work unfinished if the search is over.
    pub fn refresh(&mut self, board: &Board) {
        // Ties make the simplex stall. These nudges add less than a twentieth to any route.
        let (mut rng, nudge) = (Rng::with_seed(0), 0.05 / self.touching.len() as f64);
        let cost = |column: &Column| (column.length as f64 + nudge * rng.f64()) / self.scale;
        self.tableau = Tableau::new(&self.columns.iter().map(cost).collect::<Vec<_>>());
        self.rows.truncate(self.touching.len());
        (0..self.rows.len()).take_while(|_| !board.is_over()).for_each(|slot| self.load(slot));
    }

    fn load(&mut self, slot: usize) {
        let row = self.rows[slot].as_ref().expect("the slot has been filled");
        let mut coefficients = vec![0.0; self.columns.len()];
        row.added.iter().for_each(|&column| coefficients[column] += 1.0);
        row.taken.iter().for_each(|&column| coefficients[column] -= 1.0);
        let (lower, upper) = (row.least.into(), row.added.len() as f64);
        self.tableau.add_row(self.columns.len() + slot, &coefficients, lower, upper);
    }

    /// Says whether there was room for it.
    pub fn add_cut(&mut self, cut: Row) -> bool {
        let slot = self.rows.iter().position(Option::is_none).unwrap_or(self.rows.len());
        if slot == self.rows.len() {
            if slot * self.columns.len() > MOST_ENTRIES {
                return false;
            }
            self.rows.push(None);
            self.idle.push(0);
        }
        (self.rows[slot], self.idle[slot]) = (Some(cut), 0);
        self.load(slot);
        true
    }

    pub fn drop_idle_cuts(&mut self) {
        let (first_row, first_cut) = (self.columns.len(), self.choice_count());
        for (idle, state) in self.idle.iter_mut().zip(&self.tableau.states[first_row..]) {
            *idle = if state.price == 0.0 { *idle + 1 } else { 0 };
        }
        self.tableau.remove_rows(|variable| {
            let is_idle = variable >= first_cut && self.idle[variable - first_row] > MOST_IDLE;
            is_idle && self.rows[variable - first_row].take().is_some()
        });
    }

    /// A variable's value when it is in the route.
    fn full(&self, variable: Variable) -> f64 {
        let node = variable.checked_sub(self.columns.len());
        if node.is_some_and(|node| node != START && node != self.finish()) { 2.0 } else { 1.0 }
    }

    /// How far the solution puts a column or a node in the route, from 0 to 1.
    pub fn share(&self, variable: Variable) -> f64 {
        self.tableau.states[variable].value / self.full(variable)
    }

    pub fn decide(&mut self, variable: Variable, choice: Choice) {
        let full = self.full(variable);
        let state = &mut self.tableau.states[variable];
        state.lower = if choice == Choice::In { full } else { 0.0 };
        state.upper = if choice == Choice::Out { 0.0 } else { full };
    }

    /// The simplex's own opinion of the bound.
    pub fn estimate(&self) -> f64 {
        self.tableau.objective * self.scale
    }

    /// Gives up as soon as no route can beat `best`.
    pub fn solve(&mut self, best: Length, most_pivots: usize) -> Halt {
        self.tableau.solve((best as f64 + 0.99) / self.scale, most_pivots)
    }

    /// An exact bound on the routes that agree with `choices`. It also decides the open choices
    /// whose other value could not beat `best`.
    pub fn certify(&self, halt: Halt, best: Length, choices: &mut [Choice]) -> Length {
        let hints = self.tableau.prices(halt);
        let mut prices: Vec<_> =
            self.columns.iter().map(|column| i128::from(column.length) << PRECISION).collect();
        for (row, hint) in self.rows.iter().zip(&hints[self.columns.len()..]) {
            let price = (hint * self.scale * f64::from(1 << PRECISION)).clamp(-1e27, 1e27) as i128;
            prices.push(if row.is_some() { price } else { 0 });
            if let Some(row) = row.as_ref().filter(|_| price != 0) {
                row.added.iter().for_each(|&column| prices[column] -= price);
                row.taken.iter().for_each(|&column| prices[column] += price);
            }
        }
        let terms = prices.iter().zip(&self.tableau.states);
        let bound: i128 = terms
            .map(|(&price, state)| {
                price * i128::from((if price > 0 { state.upper } else { state.lower }) as i32)
            })
            .sum();

        let room = bound - (i128::from(best + 1) << PRECISION);
        for (variable, (choice, price)) in choices.iter_mut().zip(prices).enumerate() {
            if *choice == Choice::Open
                && price.abs() * i128::from(self.full(variable) as i32) > room
            {
                *choice = if price > 0 { Choice::In } else { Choice::Out };
            }
        }
        (bound >> PRECISION).clamp(-1, Length::MAX.into()) as Length
    }
}
