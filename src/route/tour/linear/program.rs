//! The linear relaxation of a route, and the exact bounds that come from its prices.
//!
//! There is a 0/1 column for each link, and one for each star where the route may end, seen as a
//! link to an extra *finish* node. The start and the finish touch one link, and others none or two.
//!
//! A column carries half of each of its stars' values, so all values here are doubled. One more row
//! keeps the cost within the budget.
//!
//! For any prices p whatever, worth = Σ (worth − p·column) x + Σ p (row's value). Putting each term
//! at the better of its two bounds therefore bounds every route. That sum is made in whole numbers,
//! so rounding in the simplex can weaken a bound, but never make it false.

use fastrand::Rng;

use super::Judge;
use super::simplex::{Halt, Tableau, Variable};
use crate::route::tour::{Net, Node, START, Value};

/// The fraction bits of exact prices.
const PRECISION: u32 = 40;
/// The entries of the tableau, at 8 bytes each.
pub const MOST_ENTRIES: usize = 24_000_000;
/// A cut is dropped when it has had no price for this many solutions.
const MOST_IDLE: u32 = 12;
/// The tableau begins with so many links of each star, and takes in at most so many more at once.
const NEAR_LINKS: usize = 5;
const MOST_WOKEN: usize = 60;

#[derive(Clone, Copy)]
pub struct Column {
    pub ends: [Node; 2],
    doubled: Value,
}

impl Column {
    /// The end that is not `node`.
    pub fn beyond(&self, node: Node) -> Node {
        self.ends[usize::from(self.ends[0] == node)]
    }

    /// Its worth, where stars have none.
    pub fn length(&self) -> i64 {
        self.doubled.worth / 2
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
    /// The nodes' degrees, an empty row in the budget's place, and then the cuts. The slots of
    /// dropped cuts are used again.
    rows: Vec<Option<Row>>,
    idle: Vec<u32>,
    /// Whether each column is in the tableau. The others count in every bound all the same.
    is_awake: Vec<bool>,
    /// Doubled, unless no route could pass it.
    budget: Option<i64>,
    /// The worth that the simplex sees as 1, and the cost.
    pub scale: f64,
    cost_scale: f64,
}

impl Program {
    pub fn new(net: &Net, judge: &impl Judge) -> Self {
        let finish = net.len();
        // The start touches one link only, so the finish makes up its other half.
        let column = |ends: [Node; 2], link: Value| Column {
            ends,
            doubled: link + link + net.stars[ends[0]] + net.stars[ends[1] % finish],
        };
        let links = net.links().map(|(from, way)| column([from, way.to], way.value));
        let ends = (1..finish).filter(|&end| judge.may_end_at(end));
        let columns: Vec<_> =
            links.chain(ends.map(|end| column([end, finish], Value::default()))).collect();
        let dearest: i128 =
            columns.iter().map(|column| i128::from(column.doubled.cost.max(0))).sum();
        let [scale, cost_scale] = net.typical_stop();
        let is_dense = columns.len() > NEAR_LINKS * finish;
        let is_near =
            |from: Node, to| net.ways[from].iter().take(NEAR_LINKS).any(|way| way.to == to);
        let is_likely = |&Column { ends: [a, b], .. }: &Column| {
            !is_dense || b == finish || is_near(a, b) || is_near(b, a)
        };
        let mut program = Self {
            is_awake: columns.iter().map(is_likely).collect(),
            columns,
            touching: vec![Vec::new(); finish + 1],
            tableau: Tableau::default(),
            rows: vec![Some(Row::default()); finish + 2],
            idle: vec![0; finish + 2],
            budget: Some(2 * net.budget).filter(|&budget| i128::from(budget) < dearest),
            scale: scale.max(1.0),
            cost_scale: cost_scale.max(1.0),
        };
        program.list_columns();
        program.refresh(judge);
        program
    }

    fn list_columns(&mut self) {
        self.touching.iter_mut().for_each(Vec::clear);
        for (index, column) in self.columns.iter().enumerate() {
            column.ends.iter().for_each(|&end| self.touching[end].push(index));
        }
        for (row, added) in self.rows.iter_mut().zip(&self.touching) {
            *row = Some(Row { added: added.clone(), ..Row::default() });
        }
    }

    /// Forgets the columns that are out for good, if they are many, and says whether it did.
    pub fn shed_columns(&mut self, choices: &mut Vec<Choice>, judge: &impl Judge) -> bool {
        let count = self.columns.len();
        let kept: Vec<_> = (0..count).filter(|&column| choices[column] != Choice::Out).collect();
        if !self.has_budget() || kept.is_empty() || 3 * kept.len() > 2 * count {
            return false;
        }
        let mut numbers = vec![None; count];
        kept.iter().enumerate().for_each(|(new, &old)| numbers[old] = Some(new));
        let renumbered =
            |columns: &[usize]| columns.iter().filter_map(|&old| numbers[old]).collect();
        let cuts = self
            .rows
            .split_off(self.budget_slot() + 1)
            .into_iter()
            .zip(self.idle.split_off(self.rows.len()));
        let cuts = cuts.filter_map(|(cut, idle)| cut.filter(|_| idle < 2));
        let cuts: Vec<_> = cuts
            .map(|cut| Row { added: renumbered(&cut.added), taken: renumbered(&cut.taken), ..cut })
            .collect();
        self.is_awake = kept.iter().map(|&old| self.is_awake[old]).collect();
        self.is_awake[0] = true;
        self.columns = kept.iter().map(|&old| self.columns[old]).collect();
        *choices =
            kept.iter().map(|&old| choices[old]).chain(choices[count..].iter().copied()).collect();
        self.list_columns();
        self.refresh(judge);
        cuts.into_iter().take_while(|_| !judge.is_over()).for_each(|cut| _ = self.add_cut(cut));
        true
    }

    /// Brings into the tableau those of some columns that are not there, and says whether any were.
    pub fn wake(&mut self, columns: impl Iterator<Item = usize>) -> bool {
        let asleep = columns.filter(|&column| !std::mem::replace(&mut self.is_awake[column], true));
        let mut woken: Vec<_> = asleep.map(|column| (column, Vec::new())).collect();
        if woken.is_empty() {
            return false;
        }
        let (count, mut places) = (self.columns.len(), vec![usize::MAX; self.columns.len()]);
        for (place, (column, coefficients)) in woken.iter_mut().enumerate() {
            places[*column] = place;
            let cost = self.columns[*column].doubled.cost as f64 / 2.0 / self.cost_scale;
            coefficients.extend(self.budget.map(|_| (count + self.budget_slot(), cost)));
        }
        for (slot, row) in
            self.rows.iter().enumerate().filter_map(|(slot, row)| Some((slot, row.as_ref()?)))
        {
            for (columns, factor) in [(&row.added, 1.0), (&row.taken, -1.0)] {
                let known = columns
                    .iter()
                    .map(|&column| places[column])
                    .filter(|&place| place != usize::MAX);
                known.for_each(|place| woken[place].1.push((count + slot, factor)));
            }
        }
        self.tableau.wake(&woken);
        true
    }

    pub fn has_budget(&self) -> bool {
        self.budget.is_some()
    }

    fn budget_slot(&self) -> usize {
        self.touching.len()
    }

    /// The chosen columns from the finish backwards, as far as they go, each with its far end.
    pub fn walk_back(&self, is_chosen: impl Fn(usize) -> bool) -> Vec<(usize, Node)> {
        let (mut node, mut steps) = (self.finish(), Vec::new());
        let mut seen = vec![false; node + 1];
        while node != START {
            seen[node] = true;
            let chosen = self.touching[node].iter().filter(|&&column| is_chosen(column));
            let mut onward = chosen.map(|&column| (column, self.columns[column].beyond(node)));
            let Some(step) = onward.find(|&(_, far)| !seen[far]) else { break };
            steps.push(step);
            node = step.1;
        }
        steps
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
    pub fn refresh(&mut self, judge: &impl Judge) {
        // Ties make the simplex stall. These nudges add less than a twentieth to any route.
        let (mut rng, nudge) = (Rng::with_seed(0), 0.05 / self.touching.len() as f64);
        let cost =
            |column: &Column| (column.doubled.worth as f64 / 2.0 + nudge * rng.f64()) / self.scale;
        self.tableau =
            Tableau::new(&self.columns.iter().map(cost).collect::<Vec<_>>(), &self.is_awake);
        self.rows.truncate(self.budget_slot() + 1);
        self.idle.truncate(self.rows.len());
        (0..self.rows.len()).take_while(|_| !judge.is_over()).for_each(|slot| self.load(slot));
    }

    fn load(&mut self, slot: usize) {
        if let Some(budget) = self.budget.filter(|_| slot == self.budget_slot()) {
            let scaled = |cost: i64| cost as f64 / 2.0 / self.cost_scale;
            let costs: Vec<_> =
                self.columns.iter().map(|column| scaled(column.doubled.cost)).collect();
            let least =
                costs.iter().map(|cost| cost.min(0.0)).sum::<f64>().min(scaled(budget)) - 1.0;
            return self.tableau.add_row(self.columns.len() + slot, &costs, least, scaled(budget));
        }
        let row = self.rows[slot].as_ref().expect("the slot has been filled");
        let mut coefficients = vec![0.0; self.columns.len()];
        row.added.iter().for_each(|&column| coefficients[column] += 1.0);
        row.taken.iter().for_each(|&column| coefficients[column] -= 1.0);
        let (lower, upper) = (row.least.into(), (row.added.len() as f64).max(row.least.into()));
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
        let (first_row, first_cut) = (self.columns.len(), self.choice_count() + 1);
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
    pub fn solve(&mut self, best: i64, most_pivots: usize) -> Halt {
        self.tableau.solve((best as f64 + 0.99) / self.scale, most_pivots)
    }

    /// An exact bound on the routes that agree with `choices`. It also decides the open choices
    /// whose other value could not beat `best`, and lists the columns that are worth waking.
    pub fn certify(&self, halt: Halt, best: i64, choices: &mut [Choice]) -> (i64, Vec<usize>) {
        let (hints, count) = (self.tableau.prices(halt), self.columns.len());
        let exact = |price: f64, most: f64| {
            (price * self.scale * (1_u64 << PRECISION) as f64).clamp(-most, most) as i128
        };
        let budget = self.budget.unwrap_or(0);
        let toll = exact(hints[count + self.budget_slot()] / self.cost_scale, 1e17).max(0)
            * i128::from(self.has_budget());
        let priced = |it: &Column| {
            (i128::from(it.doubled.worth) << PRECISION) - toll * i128::from(it.doubled.cost)
        };
        let mut prices: Vec<_> = self.columns.iter().map(priced).collect();
        for (slot, (row, hint)) in self.rows.iter().zip(&hints[count..]).enumerate() {
            let price = if row.is_some() && slot != self.budget_slot() {
                exact(2.0 * hint, 1e30)
            } else {
                0
            };
            prices.push(price);
            if let Some(row) = row.as_ref().filter(|_| price != 0) {
                row.added.iter().for_each(|&column| prices[column] -= price);
                row.taken.iter().for_each(|&column| prices[column] += price);
            }
        }
        let terms = prices.iter().zip(&self.tableau.states);
        let terms = terms.map(|(&price, state)| {
            price * i128::from((if price > 0 { state.upper } else { state.lower }) as i32)
        });
        let bound = toll * i128::from(budget) + terms.sum::<i128>();

        let is_missed = |&column: &usize| {
            !self.is_awake[column] && choices[column] != Choice::Out && prices[column] > 0
        };
        let mut missed: Vec<_> = (0..count).filter(is_missed).collect();
        missed.sort_unstable_by_key(|&column| -prices[column]);
        missed.truncate(MOST_WOKEN);

        let room = bound - (i128::from(best + 1) << (PRECISION + 1));
        for (variable, (choice, price)) in choices.iter_mut().zip(prices).enumerate() {
            if *choice == Choice::Open
                && price.abs() * i128::from(self.full(variable) as i32) > room
            {
                *choice = if price > 0 { Choice::In } else { Choice::Out };
            }
        }
        ((bound >> (PRECISION + 1)).clamp(-1, i64::MAX.into()) as i64, missed)
    }
}
