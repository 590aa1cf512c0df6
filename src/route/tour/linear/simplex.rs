//! A dual simplex for linear programs in which every variable and every row has two finite bounds.
//!
//! Any basis is then dual feasible once each variable sits at the right bound, so bounds can change
//! and rows can come and go without a fresh start. Nothing here is trusted: its floating-point
//! prices are only hints, from which [`super::program`] works out bounds in exact arithmetic.

/// A column, or the value of a row. Columns come first.
pub type Variable = usize;

const NEGLIGIBLE: f64 = 1e-10;
const LEAST_PIVOT: f64 = 1e-6;
const FEASIBLE_WITHIN: f64 = 1e-7;
const FAR: f64 = 1e6;

/// Why the simplex stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Optimal,
    CutOff,
    Infeasible { row: usize },
    OutOfPivots,
}

/// What the simplex knows about each variable.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub value: f64,
    pub lower: f64,
    pub upper: f64,
    /// What a unit more adds to the objective. It is 0 in the basis.
    pub price: f64,
}

/// Each basic variable as a sum of the others. It is stored in full, but a pivot touches only
/// the entries that are not zero.
#[derive(Default)]
pub struct Tableau {
    pub states: Vec<State>,
    pub objective: f64,
    entries: Vec<f64>,
    basic: Vec<Variable>,
    nonbasic: Vec<Variable>,
    /// The squared length of each row, for choosing the steepest edge.
    norms: Vec<f64>,
    pivot_row: Vec<(usize, f64)>,
    /// The same with its zeros, for when they are few.
    spread_row: Vec<f64>,
    /// Where a price would change sign as the leaving row's is raised, and in which column.
    breakpoints: Vec<(f64, usize)>,
}

impl Tableau {
    /// Maximises over columns between 0 and 1, with no rows yet. Those that are not awake stay at 0
    /// and outside the tableau, until [`Self::wake`].
    pub fn new(costs: &[f64], is_awake: &[bool]) -> Self {
        let state = |(&price, &is_awake)| State {
            value: f64::from(u8::from(is_awake)),
            lower: 0.0,
            upper: 1.0,
            price,
        };
        let nonbasic: Vec<_> = (0..costs.len()).filter(|&column| is_awake[column]).collect();
        Self {
            states: costs.iter().zip(is_awake).map(state).collect(),
            objective: nonbasic.iter().map(|&column| costs[column]).sum(),
            nonbasic,
            ..Self::default()
        }
    }

    /// Brings columns into the tableau, each with its coefficients in the rows.
    pub fn wake(&mut self, columns: &[(Variable, Vec<(Variable, f64)>)]) {
        let (old, mut places) = (self.width(), vec![usize::MAX; self.states.len()]);
        self.nonbasic.iter().enumerate().for_each(|(place, &variable)| places[variable] = place);
        let mut entries = Vec::with_capacity(self.basic.len() * (old + columns.len()));
        for ((row, &basic), norm) in
            self.entries.chunks_exact(old).zip(&self.basic).zip(&mut self.norms)
        {
            entries.extend(row);
            for (_, coefficients) in columns {
                // A row at its bound stays there, so the other columns must make room.
                let effect = |of: Variable| {
                    row.get(places[of]).map_or(f64::from(u8::from(of == basic)), |it| -it)
                };
                let entry: f64 = coefficients.iter().map(|&(of, factor)| factor * effect(of)).sum();
                *norm += entry * entry;
                entries.push(entry);
            }
        }
        self.entries = entries;
        for (column, coefficients) in columns {
            let toll: f64 =
                coefficients.iter().map(|&(row, factor)| factor * self.states[row].price).sum();
            self.states[*column].price -= toll;
            self.nonbasic.push(*column);
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.states.clone_from(&other.states);
        self.entries.clone_from(&other.entries);
        self.basic.clone_from(&other.basic);
        self.nonbasic.clone_from(&other.nonbasic);
        self.norms.clone_from(&other.norms);
        self.objective = other.objective;
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }

    fn width(&self) -> usize {
        self.nonbasic.len()
    }

    /// Adds a row under an unused number. `coefficients` has an entry for each column.
    pub fn add_row(&mut self, variable: Variable, coefficients: &[f64], lower: f64, upper: f64) {
        let (width, old) = (self.width(), self.entries.len());
        let of = |variable: Variable| coefficients.get(variable).copied().unwrap_or(0.0);
        self.entries.extend(self.nonbasic.iter().map(|&variable| of(variable)));
        let (rows, new) = self.entries.split_at_mut(old);
        for (row, &basic) in rows.chunks_exact(width).zip(&self.basic) {
            let factor = of(basic);
            if factor != 0.0 {
                new.iter_mut().zip(row).for_each(|(sum, entry)| *sum += factor * entry);
            }
        }
        self.norms.push(1.0 + new.iter().map(|entry| entry * entry).sum::<f64>());
        self.basic.push(variable);
        let value = coefficients.iter().zip(&self.states).map(|(a, state)| a * state.value).sum();
        self.states.resize(self.states.len().max(variable + 1), State::default());
        self.states[variable] = State { value, lower, upper, price: 0.0 };
    }

    /// Removes the rows that `is_unwanted` picks from among the basic ones.
    pub fn remove_rows(&mut self, mut is_unwanted: impl FnMut(Variable) -> bool) {
        let width = self.width();
        for row in (0..self.basic.len()).rev() {
            if is_unwanted(self.basic[row]) {
                self.basic.swap_remove(row);
                self.norms.swap_remove(row);
                let last = self.basic.len() * width;
                self.entries.copy_within(last.., row * width);
                self.entries.truncate(last);
            }
        }
    }

    /// Solves again, after any change of bounds in `states`.
    pub fn solve(&mut self, cutoff: f64, most_pivots: usize) -> Halt {
        for column in 0..self.width() {
            let State { value, lower, upper, price } = self.states[self.nonbasic[column]];
            let rises = if price.abs() < NEGLIGIBLE { value > lower } else { price > 0.0 };
            self.shift(column, if rises { upper } else { lower });
        }
        for _ in 0..most_pivots {
            if self.objective < cutoff {
                return Halt::CutOff;
            }
            let Some((row, target)) = self.leaving() else { return Halt::Optimal };
            let Some(column) = self.entering(row, target) else { return Halt::Infeasible { row } };
            self.pivot(row, column, target);
        }
        Halt::OutOfPivots
    }

    /// Moves a nonbasic variable.
    fn shift(&mut self, column: usize, value: f64) {
        let state = &mut self.states[self.nonbasic[column]];
        let step = value - std::mem::replace(&mut state.value, value);
        if step != 0.0 {
            self.objective += step * state.price;
            for (row, &basic) in self.entries.chunks_exact(self.nonbasic.len()).zip(&self.basic) {
                self.states[basic].value += step * row[column];
            }
        }
    }

    /// The row that is furthest out of bounds for its length, and the bound that it must go to.
    fn leaving(&self) -> Option<(usize, f64)> {
        let (mut steepest, mut choice) = (0.0, None);
        for (row, (&basic, norm)) in self.basic.iter().zip(&self.norms).enumerate() {
            let State { value, lower, upper, .. } = self.states[basic];
            let excess = (lower - value).max(value - upper);
            if excess > FEASIBLE_WITHIN && excess * excess > steepest * norm {
                steepest = excess * excess / norm;
                choice = Some((row, if value < lower { lower } else { upper }));
            }
        }
        choice
    }

    /// The long-step ratio test: flips columns to their other bound until one can finish the job.
    fn entering(&mut self, row: usize, target: f64) -> Option<usize> {
        let (width, mut shortfall) = (self.width(), target - self.states[self.basic[row]].value);
        let (direction, entries) = (shortfall.signum(), &self.entries[row * width..][..width]);
        self.pivot_row.clear();
        self.pivot_row
            .extend(entries.iter().copied().enumerate().filter(|e| e.1.abs() > NEGLIGIBLE));
        self.breakpoints.clear();
        for &(column, entry) in &self.pivot_row {
            let State { value, lower, upper, price } = self.states[self.nonbasic[column]];
            let can_help = if entry * direction > 0.0 { value < upper } else { value > lower };
            if can_help && entry.abs() > LEAST_PIVOT {
                // The small extra makes the largest pivot win a near tie.
                self.breakpoints.push(((price.abs() + NEGLIGIBLE) / entry.abs(), column));
            }
        }
        self.breakpoints.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        shortfall = shortfall.abs();
        let flips = self.breakpoints.iter().position(|&(_, column)| {
            let state = self.states[self.nonbasic[column]];
            shortfall -= entries[column].abs() * (state.upper - state.lower);
            shortfall < FEASIBLE_WITHIN
        })?;
        for index in 0..flips {
            let column = self.breakpoints[index].1;
            let state = self.states[self.nonbasic[column]];
            self.shift(column, state.lower + state.upper - state.value);
        }
        Some(self.breakpoints[flips].1)
    }

    fn pivot(&mut self, row: usize, column: usize, target: f64) {
        let (width, leaving, entering) = (self.width(), self.basic[row], self.nonbasic[column]);
        let pivot = self.entries[row * width + column];
        let step = (target - self.states[leaving].value) / pivot;
        (self.basic[row], self.nonbasic[column]) = (entering, leaving);
        self.states[leaving].value = target;
        self.states[entering].value += step;
        let price = std::mem::take(&mut self.states[entering].price);
        self.objective += step * price;

        let mut norm = 0.0;
        self.entries[row * width..][..width].fill(0.0);
        for (at, entry) in &mut self.pivot_row {
            *entry = if *at == column { 1.0 / pivot } else { -*entry / pivot };
            norm += *entry * *entry;
            self.states[self.nonbasic[*at]].price += price * *entry;
        }
        let is_dense = 4 * self.pivot_row.len() > width;
        if is_dense {
            self.spread_row.clear();
            self.spread_row.resize(width, 0.0);
            self.pivot_row.iter().for_each(|&(at, entry)| self.spread_row[at] = entry);
        }
        for (index, entries) in self.entries.chunks_exact_mut(width).enumerate() {
            let factor = entries[column];
            if factor.abs() > NEGLIGIBLE {
                entries[column] = 0.0;
                let mut overlap = 0.0;
                if is_dense {
                    overlap = add_times(entries, factor, &self.spread_row);
                } else {
                    for &(at, entry) in &self.pivot_row {
                        overlap += entries[at] * entry;
                        entries[at] += factor * entry;
                    }
                }
                let growth = factor * (2.0 * overlap + factor * (norm - 1.0));
                self.norms[index] = (self.norms[index] + growth).max(1.0);
                self.states[self.basic[index]].value += factor * step;
            }
        }
        for &(at, entry) in &self.pivot_row {
            self.entries[row * width + at] = entry;
        }
        self.norms[row] = 1.0 + norm;
    }

    /// Each variable's price. If there is no solution, they go far enough along the ray to show it.
    pub fn prices(&self, halt: Halt) -> Vec<f64> {
        let mut prices: Vec<f64> = self.states.iter().map(|state| state.price).collect();
        if let Halt::Infeasible { row } = halt {
            let State { value, lower, .. } = self.states[self.basic[row]];
            let step = if value < lower { FAR } else { -FAR };
            prices[self.basic[row]] = -step;
            for (entry, &variable) in self.entries[row * self.width()..].iter().zip(&self.nonbasic)
            {
                prices[variable] += step * entry;
            }
        }
        prices
    }
}

/// Adds a multiple of one row to another, and returns their dot product from before.
#[inline]
fn add_times(row: &mut [f64], factor: f64, other: &[f64]) -> f64 {
    // Separate sums let the compiler use vector instructions.
    let mut sums = [0.0; 8];
    let mut add = |row: &mut [f64], other: &[f64]| {
        for ((entry, other), sum) in row.iter_mut().zip(other).zip(&mut sums) {
            *sum += *entry * other;
            *entry += factor * other;
        }
    };
    let ((rows, rest), (others, other_rest)) = (row.as_chunks_mut::<8>(), other.as_chunks::<8>());
    rows.iter_mut().zip(others).for_each(|(row, other)| add(row, other));
    add(rest, other_rest);
    sums.iter().sum()
}
