//! The second campaign: its numbers are whole, and each mission needs its idea.

use starburro::campaign::mission_path;
use starburro::content::Content;
use starburro::design::flaws;
use starburro::map::{MapParts, Micro, Milli, StarMap};
use starburro::mission::{Challenge, Medal, Targets};
use starburro::route::Monitor;
use starburro::rules::{Plan, Situation, Step};
use starburro::text::Language;

use crate::drawing::{crossings, is_connected};
use crate::shipped::shipped;

/// Each mission's gold, and the traits without any one of which it is out of reach.
const MISSIONS: [(i64, &[&str]); 12] = [
    (23, &["toll"]),
    (33, &["market", "toll"]),
    (13, &["garden", "kitchen"]),
    (34, &["key", "gate"]),
    (11, &["key", "padlock"]),
    (9, &["current"]),
    (81, &["current"]),
    (7, &["depot"]),
    (13, &["depot"]),
    (7, &["shop", "toll"]),
    (16, &["key", "current"]),
    (10, &["market", "toll", "locksmith", "gate", "current", "depot"]),
];

fn missions() -> Vec<StarMap> {
    let paths = Content::default().list("missions/star-post");
    assert_eq!((paths.len(), &paths[0]), (12, &mission_path("star-post/01-pay-your-way")));
    paths.iter().map(|path| shipped(path)).collect()
}

fn targets(map: &StarMap) -> Option<Targets> {
    Challenge::of(map).unwrap().targets(&Monitor::default())
}

/// The map with a kind of trait gone from its stars, and the links that have it closed.
fn without(map: &StarMap, kind: &str) -> StarMap {
    let mut parts = MapParts::clone(map);
    let is_it = |index: &usize| map.mechanics.traits[*index].key.starts_with(kind);
    parts.mechanics.on_stars.retain(|_, traits| !traits.iter().any(is_it));
    let links = map.mechanics.on_links.iter();
    parts.blocked.extend(links.filter(|(_, traits)| traits.iter().any(is_it)).map(|it| *it.0));
    StarMap::new(parts)
}

/// The score of every run that finishes. An eager player takes each offer that he can.
fn scores(map: &StarMap, is_eager: bool) -> Vec<Milli> {
    let challenge = Challenge::of(map).unwrap();
    let mut scores = Vec::new();
    let mut open: Vec<(Situation, _)> =
        vec![(challenge.start(), Plan::through([challenge.mission.start]))];
    while let Some((now, run)) = open.pop() {
        let must_take = is_eager && now.survives(map, Step::Offer(0));
        scores.extend((!must_take).then(|| challenge.score(&run).ok()).flatten());
        let hops = map.neighbours(now.at).iter().map(|next| Step::Hop(next.star));
        for step in hops.filter(|_| !must_take).chain([Step::Offer(0)]) {
            if challenge.outcome(&now, step).is_ok_and(|it| it.donkey.is_alive(map)) {
                let (mut next, mut run) = (now.clone(), run.clone());
                next.take(map, step).unwrap();
                run.push(step);
                open.push((next, run));
            }
        }
    }
    scores
}

#[test]
fn missions_grow_are_sound_and_speak_both_languages() {
    let maps = missions();
    assert_eq!([&maps[0], &maps[11]].map(|map| map.stars.len()), [8, 21]);
    for (number, map) in (1..).zip(&maps) {
        assert!(crossings(map) == 0 && is_connected(map), "mission {number}");
        assert!(flaws(map, &Monitor::default()).is_empty(), "mission {number}");
        let mission = map.mission.as_ref().unwrap();
        let traits = map.mechanics.traits.iter().map(|it| &it.looks.name);
        for text in traits.chain([&mission.title, &mission.briefing]) {
            assert_ne!(text.get(Language::English), text.get(Language::Spanish));
        }
    }
}

#[test]
fn every_number_is_whole() {
    let is_whole = |number: Micro| number.0 % Micro::ONE.0 == 0;
    for (number, map) in (1..).zip(missions()) {
        let (start, targets) = (Challenge::of(&map).unwrap().start(), targets(&map).unwrap());
        let medals = [targets.silver, targets.gold].into_iter().chain(targets.bronze);
        let lengths = map.links.iter().map(|link| link.distance);
        // What he has at any stop is a sum of these.
        let hops =
            lengths.clone().map(|it| start.donkey.hopped(&map.rules, it, Default::default()));
        let donkeys = hops.chain([start.donkey]).map(|donkey| donkey.amounts());
        let terms = (map.link_indices().filter_map(|link| start.crossing(&map, link)))
            .chain(map.star_indices().filter_map(|star| start.arriving(&map, star)))
            .chain(map.star_indices().flat_map(|star| map.offers(star)).map(|it| it.terms));
        let amounts = terms.flat_map(|it| [it.needs, it.effect]).chain(donkeys);
        let mut all =
            amounts.flat_map(|it| it.resources).chain(medals.chain(lengths).map(Micro::from));
        assert!(all.all(is_whole), "mission {number}");
    }
}

#[test]
fn gold_is_out_of_reach_without_a_missions_idea() {
    for ((number, map), (gold, ideas)) in (1..).zip(missions()).zip(MISSIONS) {
        let (challenge, whole) = (Challenge::of(&map).unwrap(), targets(&map).unwrap());
        assert_eq!((whole.gold, whole.proven), (Milli::whole(gold), true), "mission {number}");
        let greedy = challenge.score(&challenge.greedy()).ok().and_then(|it| whole.medal(it));
        assert!(greedy < Some(Medal::Silver), "mission {number}");
        for idea in ideas {
            let falls_short = |it: Targets| it.proven && whole.is_better(whole.gold, it.gold);
            assert!(targets(&without(&map, idea)).is_none_or(falls_short), "{number}: {idea}");
        }
    }
}

#[test]
fn every_medal_is_earned_by_some_run_and_some_golds_by_saying_no() {
    for (number, map) in (1..).zip(missions()) {
        let targets = targets(&map).unwrap();
        let all = scores(&map, false);
        assert!(!all.iter().any(|&score| targets.is_better(score, targets.gold)), "{number}");
        let earns =
            |scores: &[Milli], medal| scores.iter().any(|&it| targets.medal(it) == Some(medal));
        for medal in [Medal::Bronze, Medal::Silver, Medal::Gold] {
            assert!(earns(&all, medal), "mission {number}: {medal:?}");
        }
        if [2, 3, 9, 10].contains(&number) {
            assert!(!earns(&scores(&map, true), Medal::Gold), "mission {number}");
        }
    }
}
