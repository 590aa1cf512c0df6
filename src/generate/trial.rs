//! Decides whether a sky is worth playing, by finding a run that leaves greedy play behind.
//!
//! One such run proves that greedy play is not the best. A fixed number of random runs finds one
//! in bounded time and with the same verdict everywhere, which a search with a time limit cannot.

use fastrand::Rng;

use super::{Difficulty, chance, index_below};
use crate::map::{Goal, Milli};
use crate::mission::Challenge;
use crate::rules::{Plan, Step};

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
    let curiosity = if mission.goal == Goal::Research { 75 } else { 35 };
    let (mut now, mut run) = (challenge.start(), Plan::through([mission.start]));
    loop {
        for (action, percent) in [(Step::Eat, 85), (Step::Research, curiosity)] {
            if chance(rng, percent) && now.take_if_safe(map, action) {
                run.push(action);
            }
        }
        let ways: Vec<_> = now.ways_onward(map).filter(|&way| now.survives(map, way)).collect();
        if ways.is_empty() {
            return run;
        }
        let way = ways[index_below(rng, ways.len())];
        now.take(map, way).expect("the step was just tried");
        run.push(way);
    }
}
