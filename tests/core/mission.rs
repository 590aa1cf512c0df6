//! Greedy play, scores, medals and hints.

use fastrand::Rng;
use starburro::map::{Goal, MapParts, Milli, Mission, StarIx, StarMap};
use starburro::mission::{Challenge, Hint, Medal, Targets, Unfinished};
use starburro::route::{Answer, Monitor};
use starburro::rules::{Cause, Plan, Refusal, Step};

use crate::support::{parts, random_parts, random_star};

pub fn with_mission(mut map: MapParts, goal: Goal, destination: Option<StarIx>) -> StarMap {
    let (title, briefing) = Default::default();
    map.mission = Some(Mission { title, briefing, start: StarIx(0), goal, destination });
    StarMap::new(map)
}

pub fn random_mission(rng: &mut Rng) -> StarMap {
    let map = random_parts(rng, 6);
    let goal = [Goal::Distance, Goal::Stars, Goal::Research, Goal::Arrive][rng.usize(..4)];
    let end = random_star(rng, &StarMap::new(map.clone()));
    with_mission(map, goal, (goal == Goal::Arrive || rng.bool()).then_some(end))
}

/// A near dead end at S1, and a long way round S2, S3 and S4 with a short cut to S4.
pub fn lure(goal: Goal, destination: Option<u32>) -> StarMap {
    let links = [(0, 1, 10), (0, 2, 20), (2, 3, 20), (3, 4, 20), (2, 4, 30)];
    with_mission(parts(5, &links), goal, destination.map(StarIx))
}

pub fn through(stars: &[u32]) -> Plan {
    Plan::through(stars.iter().copied().map(StarIx))
}

fn targets(map: &StarMap) -> Targets {
    Challenge::of(map).unwrap().targets(&Monitor::default()).unwrap()
}

fn medals<const N: usize>(targets: &Targets, scores: [i64; N]) -> [Option<Medal>; N] {
    scores.map(|score| targets.medal(Milli::whole(score)))
}

#[test]
fn greedy_play_takes_the_nearest_star_it_survives_and_the_first_among_equals() {
    let mut map = parts(5, &[(0, 3, 20), (0, 2, 20), (0, 1, 10), (2, 4, 5000)]);
    map.on_arrive.entry(StarIx(1)).or_default().health = Milli::whole(-100);
    map.stars[2].research_time = Milli::ONE;
    let map = with_mission(map, Goal::Distance, None);
    let plan = Challenge::of(&map).unwrap().greedy();
    assert_eq!(plan.stops.iter().map(|stop| stop.star.0).collect::<Vec<_>>(), [0, 2]);
    assert!(plan.stops[1].research);
}

#[test]
fn silver_is_halfway_and_less_than_greedy_play_earns_nothing() {
    use Medal::{Bronze, Gold, Silver};
    let distance = targets(&lure(Goal::Distance, None));
    assert!(distance.proven);
    assert_eq!(
        medals(&distance, [9, 10, 39, 40, 69, 70]),
        [None, Some(Bronze), Some(Bronze), Some(Silver), Some(Silver), Some(Gold)]
    );
    let stars = targets(&lure(Goal::Stars, None));
    assert_eq!(medals(&stars, [1, 2, 3, 4]), [None, Some(Bronze), Some(Silver), Some(Gold)]);
}

#[test]
fn standing_still_earns_nothing_even_where_greedy_play_does_no_better() {
    let mut map = parts(3, &[(0, 1, 10), (0, 2, 20)]);
    map.stars[2].research_time = Milli::ONE;
    let research = targets(&with_mission(map, Goal::Research, None));
    assert_eq!(research.bronze, Some(Milli::ZERO));
    assert_eq!(medals(&research, [0, 1]), [None, Some(Medal::Gold)]);
    for (goal, score) in [(Goal::Stars, 1), (Goal::Distance, 0)] {
        let stranded = targets(&with_mission(parts(2, &[(0, 1, 5000)]), goal, None));
        assert_eq!(medals(&stranded, [score]), [None]);
    }
}

#[test]
fn half_a_star_is_rounded_towards_gold() {
    let map = parts(4, &[(0, 1, 10), (0, 2, 20), (2, 3, 20)]);
    let targets = targets(&with_mission(map, Goal::Stars, None));
    assert_eq!(medals(&targets, [2, 3]), [Some(Medal::Bronze), Some(Medal::Gold)]);
    assert_eq!(targets.silver, targets.gold);
}

#[test]
fn finishing_earns_bronze_where_greedy_play_fails() {
    use Medal::{Bronze, Gold, Silver};
    let arrive = targets(&lure(Goal::Arrive, Some(4)));
    assert_eq!(arrive.bronze, None);
    assert_eq!(
        medals(&arrive, [50, 51, 75, 76, 9999]),
        [Gold, Silver, Silver, Bronze, Bronze].map(Some)
    );
}

#[test]
fn only_a_whole_lawful_run_has_a_score() {
    let map = lure(Goal::Distance, Some(4));
    let challenge = Challenge::of(&map).unwrap();
    let twice = Err(Unfinished::Broken(Refusal::AlreadyVisited));
    assert_eq!(challenge.score(&through(&[0, 2, 3, 4])), Ok(Milli::whole(60)));
    assert_eq!(challenge.score(&through(&[0, 2])), Err(Unfinished::NotAtDestination));
    assert_eq!(challenge.score(&through(&[0, 1, 0, 2, 4])), twice);
    assert_eq!(challenge.score(&through(&[0, 4])), Err(Unfinished::Broken(Refusal::NoLink)));

    let mut now = challenge.start();
    now.take(&map, Step::Hop(StarIx(1))).unwrap();
    assert_eq!(challenge.outcome(&now, Step::Hop(StarIx(0))), Err(Refusal::AlreadyVisited));
    assert_eq!(challenge.hint(&now, &Monitor::default()), Hint::Lost);

    let far = with_mission(parts(2, &[(0, 1, 1000)]), Goal::Distance, None);
    let death = Challenge::of(&far).unwrap().score(&through(&[0, 1]));
    assert_eq!(death, Err(Unfinished::Died(Cause::Energy)));
}

#[test]
fn until_the_search_does_better_greedy_play_is_the_best_known() {
    let map = lure(Goal::Distance, None);
    let challenge = Challenge::of(&map).unwrap();
    let early = Answer::found(through(&[0]), Milli::ZERO, Milli::whole(100));
    let targets = challenge.targets_so_far(early).unwrap();
    assert_eq!((targets.gold, targets.proven), (Milli::whole(10), false));
    assert_eq!(targets.best, challenge.greedy());
    assert_eq!(targets.medal(Milli::whole(70)), Some(Medal::Gold));
}

#[test]
fn following_the_hints_earns_gold() {
    let mut finished = 0;
    for seed in 0..400 {
        let map = random_mission(&mut Rng::with_seed(seed));
        let challenge = Challenge::of(&map).unwrap();
        let (mut now, mut run) = (challenge.start(), through(&[0]));
        let ending = loop {
            let hint = challenge.hint(&now, &Monitor::default());
            let Hint::Take(step) = hint else { break hint };
            now.take(&map, step).unwrap();
            run.push(step);
        };
        let Some(targets) = challenge.targets(&Monitor::default()) else {
            assert_eq!(ending, Hint::Lost, "seed {seed}: {map:?}");
            continue;
        };
        assert_eq!(ending, Hint::Finish, "seed {seed}: {map:?}");
        assert_eq!(challenge.score(&run), Ok(targets.gold), "seed {seed}: {map:?}");
        assert_eq!(challenge.score(&targets.best), Ok(targets.gold), "seed {seed}: {map:?}");
        finished += 1;
    }
    assert!(finished > 200, "only {finished} missions could be finished");
}
