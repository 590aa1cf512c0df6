//! Decides whether a sky is worth playing, by finding a run that leaves greedy play behind.
//!
//! One such run proves that greedy play is not the best. A fixed number of random runs finds one
//! in bounded time and with the same verdict everywhere, which a search with a time limit cannot.

use fastrand::Rng;

use super::{Difficulty, chance, index_below};
use crate::map::{Goal, Milli};
use crate::mission::Challenge;
use crate::rules::{Plan, Situation, Step, Stop};

const RUNS: u32 = 300;

pub(super) fn is_a_puzzle(rng: &mut Rng, challenge: Challenge, difficulty: Difficulty) -> bool {
    let (stars, greedy) = (challenge.map.stars.len(), challenge.greedy());
    let score = |run: &Plan| challenge.score(run).unwrap_or_default();
    let bronze = score(&greedy);
    // A bronze that a few hops earn is no prize.
    if greedy.stops.len() < (stars / 4).max(4) || bronze == Milli::ZERO {
        return false;
    }
    let percent = match difficulty {
        Difficulty::Easy => 115,
        Difficulty::Normal => 130,
        Difficulty::Hard => 150,
    };
    // Two whole stars or hours leave room for silver.
    let wanted = Milli(bronze.0 * percent / 100).max(bronze + Milli::whole(2));
    (0..RUNS)
        .map(|_| random_run(rng, challenge))
        .any(|run| run.stops.len() * 5 >= stars * 2 && score(&run) >= wanted)
}

/// Wanders until no step can be survived.
fn random_run(rng: &mut Rng, challenge: Challenge) -> Plan {
    let Challenge { map, mission } = challenge;
    let is_safe = |now: &Situation, step| {
        challenge.outcome(now, step).is_ok_and(|outcome| outcome.donkey.is_alive(map))
    };
    let curiosity = if mission.goal == Goal::Research { 75 } else { 35 };
    let (mut now, mut stops) = (challenge.start(), Vec::new());
    loop {
        let star = now.at;
        let [eat, research] =
            [(Step::Eat, 85), (Step::Research, curiosity)].map(|(step, percent)| {
                chance(rng, percent) && is_safe(&now, step) && now.take(map, step).is_ok()
            });
        let hops = map.neighbours(star).iter().map(|next| Step::Hop(next.star));
        let ways = hops.chain(now.jump_targets(map).map(Step::Jump));
        let ways: Vec<_> = ways.filter(|&step| is_safe(&now, step)).collect();
        let way = (!ways.is_empty()).then(|| ways[index_below(rng, ways.len())]);
        stops.push(Stop { star, eat, research, jump: matches!(way, Some(Step::Jump(_))) });
        if way.is_none_or(|step| now.take(map, step).is_err()) {
            return Plan { stops };
        }
    }
}
