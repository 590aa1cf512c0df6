//! Decides whether a sky is worth playing, by the decisions on its way to gold.
//!
//! Several runs may earn gold, and a planner may return any of them. So the judge walks a run of its
//! own: at each turn, the most tempting step after which gold is proven to be still possible.

use super::Difficulty;
use crate::map::{Goal, Milli, StarIx};
use crate::mission::Challenge;
use crate::route::{Monitor, Planner, Request};
use crate::rules::{Plan, Situation, Step};

/// A loss of less than one part in this many of gold is too fine to see.
const FINEST_LOSS: i64 = 40;
/// The stops from which the first two hops are made.
const OPENING: usize = 2;

/// How good a sky is. A better one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    /// It can be won, but greedy play does too well on it, or ends too soon.
    Dull,
    /// It turns on its opening or on a fine margin, or its best run is short.
    Flawed,
    /// It has only this many decisions.
    Thin(usize),
    Good,
}

pub(super) struct Verdict {
    pub grade: Grade,
    /// The best score by each exit, or the one best score where there are none.
    pub best: Vec<Milli>,
    /// The stops of the judge's run at which the tempting step loses gold.
    pub decisions: Vec<usize>,
}

/// Whatever it finds after the monitor has said to stop is worthless.
pub(super) struct Judge<'a> {
    pub challenge: Challenge<'a>,
    pub planner: &'a dyn Planner,
    pub monitor: &'a Monitor,
}

impl Judge<'_> {
    /// `None` if the mission, or one of the exits, cannot be reached alive.
    pub fn verdict(&self, exits: &[StarIx], difficulty: Difficulty) -> Option<Verdict> {
        let (challenge, start) = (self.challenge, self.challenge.start());
        let (stars, setting_out) = (challenge.map.stars.len(), Plan::through([start.at]));
        let (gold, witness) = self.best_after(&setting_out, &start)?;
        let mut verdict = Verdict { grade: Grade::Dull, best: vec![gold], decisions: Vec::new() };
        for &exit in exits.iter().skip(1) {
            let request = Request { destination: Some(exit), ..challenge.request() };
            let answer = self.planner.plan(challenge.map, &start, &request, self.monitor);
            verdict.best.push(answer.plan.map(|_| answer.value)?);
        }
        let (lead, wanted) = match difficulty {
            Difficulty::Easy => (15, 2),
            Difficulty::Normal => (30, 3),
            Difficulty::Hard => (50, 4),
        };
        // Two whole stars or hours leave room for silver.
        let is_far = |bronze: Milli| (gold - bronze).0.abs() >= (bronze.0 * lead / 100).max(2000);
        let greedy = challenge.greedy();
        // A bronze that a few hops earn is no prize.
        let is_a_run = greedy.stops.len() >= (stars / 4).clamp(3, 8);
        if !challenge.score(&greedy).ok().is_none_or(|it| is_a_run && it.0 > 0 && is_far(it)) {
            return Some(verdict);
        }
        verdict.grade = Grade::Flawed;
        if let Some(decisions) = self.decisions(gold, witness) {
            let is_enough = decisions.len() >= wanted.min(stars / 4);
            verdict.grade = if is_enough { Grade::Good } else { Grade::Thin(decisions.len()) };
            verdict.decisions = decisions;
        }
        Some(verdict)
    }

    /// `None` if the sky is [`Grade::Flawed`]. The witness is any run that earns gold, and only
    /// saves searches.
    fn decisions(&self, gold: Milli, mut witness: Plan) -> Option<Vec<usize>> {
        let mut now = self.challenge.start();
        let (mut run, mut decisions) = (Plan::through([now.at]), Vec::new());
        while self.challenge.score(&run) != Ok(gold) {
            let (stop, known) = (run.stops.len() - 1, witness.steps().nth(run.steps().count()));
            let mut kept = None;
            for (rank, (step, after)) in self.steps_by_appeal(&now).into_iter().enumerate() {
                let mut tried = run.clone();
                tried.push(step);
                let best = match known {
                    Some((_, known)) if known == step => Some((gold, witness.clone())),
                    _ => self.best_after(&tried, &after),
                };
                match best {
                    Some((score, plan)) if score == gold => {
                        (kept, witness) = (Some((tried, after)), plan);
                        break;
                    }
                    _ if rank > 0 || decisions.last() == Some(&stop) => {}
                    Some((score, _)) if (gold - score).0.abs() * FINEST_LOSS < gold.0 => {
                        return None;
                    }
                    _ if stop == 0 => return None,
                    _ => decisions.push(stop),
                }
            }
            (run, now) = kept?;
        }
        let is_long = run.stops.len() >= (self.challenge.map.stars.len() / 2).min(12);
        (is_long && decisions.last() >= Some(&OPENING)).then_some(decisions)
    }

    /// The steps that he survives, and what each leaves. Most tempting is what a star has to give,
    /// and then the nearest star that is no dead end.
    fn steps_by_appeal(&self, now: &Situation) -> Vec<(Step, Situation)> {
        let Challenge { map, mission } = self.challenge;
        let star = &map[now.at];
        let actions = map.offers(now.at).map(|offer| offer.step);
        let take = |step| {
            let mut after = now.clone();
            let outcome = after.take(map, step).ok().filter(|_| after.donkey.is_alive(map))?;
            let is_stuck = after.ways_onward(map).next().is_none();
            let is_worth_it = mission.goal == Goal::Research || star.health_impact > Milli::ZERO;
            let rank = match step {
                _ if !now.donkey.affords(map, now.at, step) => 4,
                Step::Hop(to) | Step::Jump(to) if is_stuck || Some(to) == mission.destination => 3,
                Step::Hop(_) | Step::Jump(_) => 1,
                Step::Research if !is_worth_it => 2,
                _ => 0,
            };
            Some(((rank, outcome.travelled, outcome.arrives), (step, after)))
        };
        let mut steps: Vec<_> = actions.chain(now.ways_onward(map)).filter_map(take).collect();
        steps.sort_by_key(|&(appeal, _)| appeal);
        steps.into_iter().map(|(_, step)| step).collect()
    }

    /// The best run that begins with this one, which leaves things so, and its score.
    fn best_after(&self, run: &Plan, now: &Situation) -> Option<(Milli, Plan)> {
        let (challenge, mut whole) = (self.challenge, run.clone());
        let rest = self.planner.plan(challenge.map, now, &challenge.request(), self.monitor).plan?;
        rest.steps().for_each(|(_, step)| whole.push(step));
        Some((challenge.score(&whole).ok()?, whole))
    }
}
