//! The campaign: its medals can be earned, and each mission needs its idea.

use starburro::content::Content;
use starburro::map::{Effect, MapParts, Milli, StarMap};
use starburro::mission::{Challenge, Medal, Targets};
use starburro::route::Monitor;
use starburro::rules::{Plan, Situation, Step};
use starburro::text::Language;

use crate::drawing::{crossings, stretches};
use crate::shipped::shipped;

const TUTORIALS: usize = 3;

/// Each mission's bronze and gold, as a separate exhaustive search found them.
const SCORES: [(Option<i64>, i64); 16] = [
    (Some(6), 6),
    (None, 371),
    (Some(10), 12),
    (Some(7), 9),
    (Some(6), 10),
    (None, 493),
    (Some(764), 970),
    (Some(11), 15),
    (Some(8), 16),
    (Some(10), 18),
    (Some(775), 982),
    (Some(11), 20),
    (Some(10), 20),
    (Some(541), 1083),
    (Some(12), 22),
    (None, 1742),
];

fn mission(number: usize) -> StarMap {
    shipped(&Content::default().list("missions")[number - 1])
}

fn targets(map: &StarMap) -> Option<Targets> {
    Challenge::of(map).unwrap().targets(&Monitor::default())
}

/// A step that a player with some habit never passes up when the donkey survives it.
type Habit = fn(&StarMap, &Situation) -> Option<Step>;

/// Whether some run that keeps to the habit has a wanted score, by trying them all.
fn some_run(challenge: Challenge, habit: Habit, wanted: &dyn Fn(Milli) -> bool) -> bool {
    let map = challenge.map;
    let mut open = vec![(challenge.start(), Plan::through([challenge.mission.start]))];
    while let Some((now, run)) = open.pop() {
        let is_safe = |step: &Step| {
            challenge.outcome(&now, *step).is_ok_and(|outcome| outcome.donkey.is_alive(map))
        };
        let forced = habit(map, &now).filter(is_safe);
        if forced.is_none() && challenge.score(&run).is_ok_and(wanted) {
            return true;
        }
        let star = &map[now.at];
        let offers = [(Step::Eat, star.meal_energy), (Step::Research, star.research_time)];
        let offers = offers.into_iter().filter(|offer| offer.1 > Milli::ZERO).map(|offer| offer.0);
        let hops = map.neighbours(now.at).iter().map(|next| Step::Hop(next.star));
        let steps = offers.chain(hops).chain(now.jump_targets(map).map(Step::Jump));
        for step in steps.filter(is_safe) {
            // He may still eat first, and jump to any star on offer.
            let keeps_habit = forced.is_none_or(|forced| match (forced, step) {
                (Step::Jump(_), Step::Research | Step::Jump(_)) | (_, Step::Eat) => true,
                _ => step == forced,
            });
            if keeps_habit {
                let (mut next, mut run) = (now.clone(), run.clone());
                run.push(step);
                next.take(map, step).unwrap();
                open.push((next, run));
            }
        }
    }
    false
}

#[test]
fn missions_grow_are_drawn_true_and_speak_both_languages() {
    assert_eq!(Content::default().list("missions").len(), SCORES.len());
    assert_eq!([1, SCORES.len()].map(|number| mission(number).stars.len()), [6, 40]);
    for number in 1..=SCORES.len() {
        let map = mission(number);
        assert!(stretches(&map).all(|stretch| (stretch - 1.0).abs() < 0.02), "mission {number}");
        assert_eq!(crossings(&map), 0, "mission {number}");
        let mission = map.mission.as_ref().unwrap();
        for text in [&mission.title, &mission.briefing] {
            assert_ne!(text.get(Language::English), text.get(Language::Spanish));
        }
    }
}

#[test]
fn no_medal_is_earned_in_fewer_than_three_hops() {
    for number in 1..=SCORES.len() {
        let map = mission(number);
        let (challenge, targets) = (Challenge::of(&map).unwrap(), targets(&map).unwrap());
        let mut open = vec![(challenge.start(), Plan::through([challenge.mission.start]))];
        while let Some((now, run)) = open.pop() {
            let medal = challenge.score(&run).ok().and_then(|score| targets.medal(score));
            assert_eq!(medal, None, "mission {number}: {run:?}");
            let stars = map.star_indices().filter(|_| run.stops.len() < 3);
            let legs = stars.flat_map(|star| [Step::Hop(star), Step::Jump(star)]);
            for step in legs.chain([Step::Eat, Step::Research]) {
                let Ok(outcome) = challenge.outcome(&now, step) else { continue };
                let (mut next, mut run) = (now.clone(), run.clone());
                next.apply(&outcome);
                run.push(step);
                open.push((next, run));
            }
        }
    }
}

#[test]
fn every_medal_is_earned_by_some_run() {
    for (number, (bronze, gold)) in (1..).zip(SCORES) {
        let map = mission(number);
        let (challenge, targets) = (Challenge::of(&map).unwrap(), targets(&map).unwrap());
        let medal = |run: &Plan| targets.medal(challenge.score(run).ok()?);
        let expected = (bronze.map(Milli::whole), Milli::whole(gold), true);
        assert_eq!((targets.bronze, targets.gold, targets.proven), expected, "mission {number}");
        assert_eq!(medal(&targets.best), Some(Medal::Gold), "mission {number}");
        if number > TUTORIALS {
            assert_ne!(targets.silver, targets.gold, "mission {number}");
            assert_eq!(medal(&challenge.greedy()), bronze.and(Some(Medal::Bronze)), "{number}");
            for wanted in [Medal::Bronze, Medal::Silver] {
                let earns_it = |score| targets.medal(score) == Some(wanted);
                assert!(some_run(challenge, |_, _| None, &earns_it), "{number}: {wanted:?}");
            }
        }
    }
}

type Change = fn(&mut MapParts);

fn no_meals(map: &mut MapParts) {
    map.rules.eat_below_health = Milli::ZERO;
}

fn no_research(map: &mut MapParts) {
    map.stars.iter_mut().for_each(|star| star.energy_per_research_time = Milli::whole(1000));
}

fn no_harm(map: &mut MapParts) {
    map.stars.iter_mut().for_each(|star| star.health_impact = star.health_impact.max(Milli::ZERO));
}

fn no_jumps(map: &mut MapParts) {
    map.stars.iter_mut().for_each(|star| star.jumps_to = Some([].into()));
}

fn no_hazards_crossed(map: &mut MapParts) {
    map.blocked.extend(map.on_cross.keys());
}

fn no_gifts(map: &mut MapParts) {
    map.on_arrive.values_mut().for_each(|gift| *gift = Effect::default());
}

/// The gold of a mission after a change to it.
fn gold_after(number: usize, change: Change) -> Option<Milli> {
    let mut parts = MapParts::clone(&mission(number));
    change(&mut parts);
    targets(&StarMap::new(parts)).map(|targets| targets.gold)
}

#[test]
fn gold_needs_what_the_mission_teaches() {
    let lessons: [(usize, Change); 11] = [
        (2, no_meals),
        (6, no_meals),
        (9, no_harm),
        (10, no_jumps),
        (12, no_hazards_crossed),
        (13, no_gifts),
        (14, no_research),
        (15, no_jumps),
        (16, no_meals),
        (16, no_research),
        (16, no_jumps),
    ];
    for (number, without) in lessons {
        let gold = Milli::whole(SCORES[number - 1].1);
        assert!(gold_after(number, without).is_none_or(|best| best < gold), "mission {number}");
    }
}

#[test]
fn energy_and_appetite_are_what_hold_him_back() {
    for number in [3, 5] {
        let rested = gold_after(number, |map| map.donkey.energy = Milli::whole(100));
        assert!(rested > Some(Milli::whole(SCORES[number - 1].1)), "mission {number}");
    }
    let hungry = gold_after(6, |map| map.rules.eat_below_health = Milli::whole(101));
    assert!(hungry.unwrap() < Milli::whole(SCORES[5].1));
}

#[test]
fn gold_needs_an_offer_declined() {
    let habits: [(usize, Habit); 3] = [
        (7, |map, now| {
            let star = &map[now.at];
            (star.meal_energy > Milli::ZERO && now.donkey.affords(map, now.at, Step::Eat))
                .then_some(Step::Eat)
        }),
        (8, |map, now| (map[now.at].research_time > Milli::ZERO).then_some(Step::Research)),
        (11, |map, now| now.jump_targets(map).next().map(Step::Jump)),
    ];
    for (number, habit) in habits {
        let (map, gold) = (mission(number), Milli::whole(SCORES[number - 1].1));
        let challenge = Challenge::of(&map).unwrap();
        assert!(some_run(challenge, |_, _| None, &|score| score == gold), "mission {number}");
        assert!(!some_run(challenge, habit, &|score| score >= gold), "mission {number}");
    }
}
