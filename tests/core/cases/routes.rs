//! Longest and Expedition on real maps and on puzzles, against answers found by other programs.

use std::collections::HashMap;
use std::time::Duration;

use starburro::map::{Goal, Preset, StarIx, StarMap, load_file};
use starburro::route::{Expedition, Longest, Monitor, Planner, Request, Status};
use starburro::rules::Situation;

use super::{case_file, table};

/// Each real map that loads, with its row and its start.
fn real_maps() -> impl Iterator<Item = (HashMap<String, String>, StarMap, StarIx)> {
    table("maps.tsv").into_iter().filter(|row| row["stars"] != "refused").map(|row| {
        let map = load_file(&case_file("maps").join(&row["file"])).map.unwrap();
        let start = map.find(&format!("#{}", row["start_id"])).unwrap();
        (row, map, start)
    })
}

/// The proven value, after checking that the donkey survives the plan.
fn proven(planner: &dyn Planner, map: &StarMap, start: StarIx, goal: Goal, file: &str) -> String {
    let (from, request) = (Situation::start(map, start), Request { goal, ..Request::default() });
    let monitor = Monitor::with_time_limit(Duration::from_secs(60));
    let answer = planner.plan(map, &from, &request, &monitor);
    assert_eq!(answer.status, Status::Optimal, "{goal:?} on {file}");
    assert_eq!(
        answer.plan.unwrap().forecast(map, &from).unwrap().death,
        None,
        "{goal:?} on {file}"
    );
    answer.value.to_string()
}

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn longest_on_real_maps() {
    for (row, map, start) in real_maps() {
        for (column, preset) in
            [("longest", Preset::CLASSIC), ("lifespan_longest", Preset::LIFESPAN)]
        {
            let (map, file) =
                (map.clone().with_rules(preset.rules(&Default::default()).unwrap()), &row["file"]);
            let value = proven(&Longest, &map, start, Goal::Distance, file);
            assert_eq!(value, row[column], "{column} on {file}");
        }
    }
}

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn expedition_on_real_maps() {
    for (row, map, start) in real_maps().filter(|(_, map, _)| map.stars.len() <= 25) {
        for (column, goal) in
            [("expedition_distance", Goal::Distance), ("expedition_stars", Goal::Stars)]
        {
            // Where the other program gave out, a proof is still owed.
            let value = proven(&Expedition, &map, start, goal, &row["file"]);
            assert!(row[column] == "-" || row[column] == value, "{value} for {column} in {row:?}");
        }
    }
}

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn expedition_on_puzzles() {
    for row in table("puzzles.tsv") {
        let map = load_file(&case_file("puzzles").join(&row["file"])).map.unwrap();
        let start = map.find("S0").unwrap();
        for (column, goal) in
            [("distance", Goal::Distance), ("stars", Goal::Stars), ("research", Goal::Research)]
        {
            let value = proven(&Expedition, &map, start, goal, &row["file"]);
            assert_eq!(value, row[column], "{column} on {}", row["file"]);
        }
    }
}
