//! Picks the variable to branch on, by trying a few and remembering how much each lowered the bound.

use super::Judge;
use super::program::{Choice, Program};
use super::simplex::{Halt, Tableau, Variable};

/// After this many trials, a variable's record is trusted.
const RELIABLE: f64 = 2.0;
const MOST_TRIALS: usize = 8;
/// Each trial copies the tableau, so there are none when it has more entries than this.
const MOST_COPIED: usize = 4_000_000;
const PIVOTS_A_TRIAL: usize = 16;

/// The open variables that the solution leaves partly in the route, with their shares.
pub fn fractional<'a>(
    program: &'a Program,
    choices: &'a [Choice],
) -> impl Iterator<Item = (Variable, f64)> + 'a {
    let open = (0..choices.len()).filter(|&variable| choices[variable] == Choice::Open);
    let shares = open.map(|variable| (variable, program.share(variable)));
    shares.filter(|(_, share)| (1e-5..1.0 - 1e-5).contains(share))
}

/// The falls in the bound, for a whole unit out of the route and into it, summed over trials.
#[derive(Clone, Copy, Default)]
struct Record {
    falls: [f64; 2],
    trials: f64,
}

impl Record {
    fn add(&mut self, share: f64, [out, into]: [f64; 2]) {
        self.falls[0] += out / share.max(0.05);
        self.falls[1] += into / (1.0 - share).max(0.05);
        self.trials += 1.0;
    }

    fn expected(self, share: f64) -> [f64; 2] {
        [self.falls[0] * share / self.trials, self.falls[1] * (1.0 - share) / self.trials]
    }
}

/// A split is good if both halves fall.
fn score([out, into]: [f64; 2]) -> f64 {
    (out + 0.01) * (into + 0.01)
}

#[derive(Default)]
pub struct Branching {
    records: Vec<Record>,
    overall: Record,
    saved: Tableau,
}

impl Branching {
    /// A fractional variable, and the choice for it that looks more promising.
    pub fn choose(
        &mut self,
        program: &mut Program,
        choices: &[Choice],
        judge: &impl Judge,
    ) -> Option<(Variable, Choice)> {
        if self.records.is_empty() {
            self.records = vec![Record::default(); program.choice_count()];
            self.overall = Record { falls: [1.0; 2], trials: 1.0 };
        }
        let expect = |(variable, share): (Variable, f64)| {
            let record = Some(self.records[variable]).filter(|record| record.trials > 0.0);
            (variable, record.unwrap_or(self.overall).expected(share))
        };
        let mut candidates: Vec<_> = fractional(program, choices).map(expect).collect();
        // Under a budget, which stars to visit matters far more than in which order.
        let is_star = |candidate: &(Variable, _)| candidate.0 >= program.columns.len();
        if program.has_budget() && candidates.iter().any(is_star) {
            candidates.retain(is_star);
        }
        candidates.sort_by(|a, b| score(b.1).total_cmp(&score(a.1)));
        candidates.truncate(if program.tableau.size() > MOST_COPIED { 1 } else { MOST_TRIALS });
        let has_rivals = candidates.len() > 1;
        let mut is_saved = false;
        for (rank, (variable, falls)) in candidates.iter_mut().enumerate() {
            let is_unsure = rank < 2 || self.records[*variable].trials < RELIABLE;
            if has_rivals && is_unsure && !judge.is_over() {
                if !std::mem::replace(&mut is_saved, true) {
                    self.saved.copy_from(&program.tableau);
                }
                *falls = self.trial(program, *variable, judge);
            }
        }
        let (variable, [out, into]) =
            candidates.into_iter().max_by(|a, b| score(a.1).total_cmp(&score(b.1)))?;
        Some((variable, if into <= out { Choice::In } else { Choice::Out }))
    }

    fn trial(&mut self, program: &mut Program, variable: Variable, judge: &impl Judge) -> [f64; 2] {
        let (before, best) = (program.estimate(), judge.best());
        let pivots = PIVOTS_A_TRIAL * if program.has_budget() { 3 } else { 1 };
        let falls = [Choice::Out, Choice::In].map(|choice| {
            program.decide(variable, choice);
            let after = match program.solve(best, pivots) {
                Halt::CutOff | Halt::Infeasible { .. } => best as f64,
                Halt::Optimal | Halt::OutOfPivots => program.estimate(),
            };
            program.tableau.copy_from(&self.saved);
            (before - after).max(0.0)
        });
        self.records[variable].add(program.share(variable), falls);
        self.overall.add(program.share(variable), falls);
        falls
    }
}
