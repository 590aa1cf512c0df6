//! The daily sky.

use std::collections::BTreeSet;

use starburro::daily::{self, BadCode, DailyResult, Date, Ghost, Square, Streak};
use starburro::map::{StarMap, load};
use starburro::mission::{Challenge, Medal};
use starburro::route::{Expedition, Monitor, Planner};
use starburro::rules::Plan;
use xxhash_rust::xxh3::xxh3_64;

use crate::program::starburro;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn days(from: &str, count: usize) -> Vec<Date> {
    std::iter::successors(Some(date(from)), |day| day.tomorrow().ok()).take(count).collect()
}

fn map_of(day: Date) -> StarMap {
    daily::sky(day, &Monitor::default()).unwrap().map
}

fn best(map: &StarMap) -> Plan {
    Challenge::of(map).unwrap().targets(&Monitor::default()).unwrap().best
}

fn outlines(planner: &dyn Planner, days: &[Date]) -> String {
    let outline = |&day: &Date| {
        let sky = daily::sky_by(planner, day, &Monitor::default()).unwrap();
        assert!(sky.is_good, "{day}");
        let places: Vec<_> = sky.map.stars.iter().map(|star| star.position).collect();
        format!("{} {places:?} {:?}", sky.map.fingerprint(), sky.best)
    };
    days.iter().map(outline).collect()
}

/// Everyone must get the same sky, whatever version they have. So this must never change.
const YEAR: u64 = 73605768781859011;

#[test]
fn a_year_of_dailies_is_pinned_on_one_thread() {
    let [_, depth_first, _] = Expedition::engines();
    assert_eq!(xxh3_64(outlines(&depth_first, &days("2027-01-01", 365)).as_bytes()), YEAR);
}

#[test]
fn a_year_of_dailies_is_pinned_on_several_threads() {
    let year = days("2027-01-01", 365);
    let all: String = std::thread::scope(|scope| {
        let parts = year.chunks(100).map(|days| scope.spawn(|| outlines(&Expedition, days)));
        parts.collect::<Vec<_>>().into_iter().map(|part| part.join().unwrap()).collect()
    });
    assert_eq!(xxh3_64(all.as_bytes()), YEAR);
}

#[test]
fn each_weekday_has_its_own_twist() {
    let twists: Vec<_> = days("2027-01-04", 8).into_iter().map(daily::twist).collect();
    assert!((0..7).all(|day| !twists[..day].contains(&twists[day])) && twists[0] == twists[7]);
}

#[test]
fn a_ghost_replays_its_flight_and_any_damage_is_noticed() {
    for day in days("2027-03-01", 7) {
        let map = map_of(day);
        let (flight, code) = (best(&map), Ghost::of(day, &map, &best(&map)).code());
        let ghost = Ghost::read(&format!("Beat this!\r\n\"{code}\". :)")).unwrap();
        let score = |plan: &Plan| Challenge::of(&map).unwrap().score(plan).unwrap();
        assert_eq!((ghost.date, score(&ghost.flight(&map).unwrap())), (day, score(&flight)));
        assert_eq!(Ghost::of(day, &map, &ghost.flight(&map).unwrap()).code(), code);
        assert_eq!(ghost.flight(&map_of(day.tomorrow().unwrap())), Err(BadCode::OtherSky));
        assert!(code.len() < 60, "{code}");
        for at in 4..code.len() {
            let other = if &code[at..=at] == "A" { "Q" } else { "A" };
            let (head, tail) = (&code[..at], &code[at + 1..]);
            for damaged in [head.into(), format!("{head}{tail}"), format!("{head}{other}{tail}")] {
                assert_eq!(Ghost::read(&damaged), Err(BadCode::Damaged), "{damaged}");
            }
        }
    }
    assert_eq!(Ghost::read("¡Hola!"), Err(BadCode::Missing));
}

#[test]
fn the_line_has_a_square_for_each_decision_and_names_no_star() {
    let day = date("2027-01-05");
    let map = map_of(day);
    let result = |plan: &Plan| DailyResult::of(day, &map, plan, &Monitor::default()).unwrap();
    let (perfect, greedy) = (result(&best(&map)), result(&Challenge::of(&map).unwrap().greedy()));
    assert_eq!((perfect.medal, greedy.medal), (Some(Medal::Gold), Some(Medal::Bronze)));
    assert!(perfect.squares.iter().all(|&square| square == Square::Sound));
    assert!(perfect.squares.len() >= best(&map).stops.len());
    assert!(greedy.squares.iter().any(|&square| square != Square::Sound));
    let (gold, squares) = (perfect.gold, "🟩".repeat(perfect.squares.len()));
    assert_eq!(
        perfect.line(day, 3),
        format!("Starburro 2027-01-05 🥇 {gold}/{gold} {squares} 🔥3")
    );
    assert!(map.stars.iter().all(|star| !greedy.line(day, 1).contains(&*star.label)));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let flown: BTreeSet<_> =
        [days("2026-12-29", 5), days("2027-01-04", 2)].concat().into_iter().collect();
    let now = |today| Streak::of(&flown, date(today)).now;
    assert_eq!(["2027-01-05", "2027-01-06", "2027-01-07"].map(now), [2, 2, 0]);
    assert_eq!(Streak::of(&flown, date("2027-02-01")).longest, 5);
}

#[test]
fn the_command_prints_a_dates_mission() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        |arguments: &[&str]| starburro(&folder).arg("daily").args(arguments).output().unwrap();
    let printed = load(&run(&["--date", "2028-02-29"]).stdout);
    assert!(printed.problems.is_empty());
    assert_eq!(printed.map.unwrap().fingerprint(), map_of(date("2028-02-29")).fingerprint());
    assert!(load(&run(&["--json"]).stdout).map.unwrap().mission.is_some());
    assert_eq!(run(&["--date", "2027-02-29"]).status.code(), Some(2));
}
