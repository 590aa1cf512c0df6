//! The `route` and `simulate` commands, run as a script would.

use serde_json::{Value, json};

use crate::program::starburro;

/// A–G–C, a way round by B, and an island.
const MAP: &str = r#"{ "constellations": [{ "name": "Lira", "starts": [
    { "id": 1, "label": "A", "x": 0, "y": 0, "linkedTo": [{ "starId": 2, "distance": 6 }, { "starId": 4, "distance": 9 }] },
    { "id": 2, "label": "G", "x": 1, "y": 0, "linkedTo": [{ "starId": 3, "distance": 4.5 }],
      "researchTime": 1, "energyPerResearchTime": 2, "healthImpact": 10, "ageImpact": 3 },
    { "id": 3, "label": "C", "x": 2, "y": 0, "linkedTo": [{ "starId": 5, "distance": 2000 }] },
    { "id": 4, "label": "B", "x": 1, "y": 1, "linkedTo": [{ "starId": 3, "distance": 9 }] },
    { "id": 5, "label": "Far", "x": 9, "y": 0 },
    { "id": "isle", "label": "Isle\u001b[2J", "x": 5, "y": 5 } ] }] }"#;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run(line: &str, plan: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map.json"), MAP).unwrap();
    std::fs::write(folder.path().join("plan.json"), plan).unwrap();
    let output = starburro(&folder).args(line.split(' ')).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn answer(line: &str) -> Value {
    serde_json::from_str(&run(&format!("{line} --json"), "").out).unwrap()
}

fn labels(answer: &Value) -> String {
    answer["stops"].as_array().unwrap().iter().map(|stop| stop["label"].as_str().unwrap()).collect()
}

#[test]
fn route_prints_one_object_with_exact_numbers() {
    let mut reply = answer("route shortest map.json --from a --to #2");
    assert!(reply.as_object_mut().unwrap().remove("seconds").unwrap().is_number());
    let expected = json!({ "status": "optimal", "value": 6, "bound": 6, "distance": 6, "travelled": 6, "death": null, "stops": [
        { "id": 1, "label": "A", "eat": false, "research": false, "jump": false, "energy": 100, "health": 100, "grass": 300, "age": 12 },
        { "id": 2, "label": "G", "eat": false, "research": true, "jump": false, "energy": 97.4, "health": 100, "grass": 299.88, "age": 15 }] });
    assert_eq!(reply, expected);
}

#[test]
fn blocks_avoids_waypoints_and_rules_reach_the_planners() {
    for (options, route) in [
        ("shortest map.json --from A --to C", "AGC"),
        ("shortest map.json --from A --to C --block C G", "ABC"),
        ("shortest map.json --from A --to C --avoid G", "ABC"),
        ("shortest map.json --from A --to G --via B", "ABCG"),
        ("longest map.json --from A", "ABCG"),
        ("longest map.json --from A --via G --via B", "AGCB"),
        ("expedition map.json --from A --to C --via B --goal arrive", "ABC"),
        ("longest map.json --from A --rules lifespan", "ABCFar"),
        ("expedition map.json --from A --to C --goal arrive", "AGC"),
    ] {
        assert_eq!(labels(&answer(&format!("route {options}"))), route, "{options}");
    }
}

#[test]
fn all_lists_each_distance_and_predecessor() {
    let stars = &answer("route shortest map.json --from A --all")["stars"];
    assert_eq!(stars[2], json!({ "id": 3, "label": "C", "distance": 10.5, "predecessor": 2 }));
    assert_eq!([&stars[0]["predecessor"], &stars[5]["distance"]], [&Value::Null; 2]);
    let table = run("route shortest map.json --from A --all", "").out;
    assert!(table.contains("unreachable") && !table.contains('\u{1b}'), "{table}");
}

#[test]
fn a_forecast_death_is_an_answer() {
    let reply = answer("simulate map.json --route A G C Far C");
    assert_eq!(reply["death"], json!({ "cause": "Health depleted", "stop": 3 }));
    assert_eq!((&reply["distance"], &reply["travelled"]), (&json!(4010.5), &json!(10.5)));
    assert_eq!((&reply["stops"][3]["energy"], reply["stops"][4].get("energy")), (&json!(0), None));
    assert_eq!(run("simulate map.json --route A G C Far", "").status, 0);
}

#[test]
fn simulate_flies_what_route_prints_however_it_was_saved() {
    let planned = answer("route expedition map.json --from A --goal research");
    let saved = format!(
        "\u{feff}// mine\r\n{}",
        serde_json::to_string_pretty(&planned).unwrap().replace('\n', "\r\n")
    );
    let flown: Value =
        serde_json::from_str(&run("simulate map.json --plan plan.json --json", &saved).out)
            .unwrap();
    assert_eq!(flown["stops"], planned["stops"]);
}

#[test]
fn no_route_is_one_and_bad_input_is_two_with_a_reason() {
    for (line, plan, status, words) in [
        ("route shortest map.json --from A --to #isle", "", 1, "No open links"),
        ("route longest map.json --from C --to Far --block C G --block C B", "", 1, "Expedition"),
        ("route expedition map.json --from A --via C --via G --via B", "", 1, "waypoints"),
        ("route shortest map.json --from A --all --via G", "", 2, "--via"),
        ("route shortest map.json --from A --to Fat", "", 2, "Far"),
        ("route shortest map.json --from A", "", 2, "--to"),
        ("route shortest map.json --from A --to C --block A C", "", 2, "no link"),
        ("route expedition map.json --from A --goal arrive", "", 2, "--to"),
        ("route longest map.json --from A --time-limit=-1", "", 2, "number of seconds"),
        ("route longest map.json --from A --time-limit 2s", "", 2, "number of seconds"),
        ("simulate --route A G map.json", "", 2, "<MAP> <--route"),
        ("simulate map.json --plan plan.json", r#"{"stops":[1]}"#, 2, "a stop such as"),
        ("simulate map.json --plan plan.json", "/*\n*/ {\n!", 2, "line 3"),
        ("route longest none.json --from A", "", 2, "none.json"),
        ("simulate map.json --route A C", "", 2, "No link"),
        (
            "simulate map.json --plan plan.json",
            r#"{"stops":[{"id":1},{"id":"2","eat":true}]}"#,
            2,
            "too healthy",
        ),
        (
            "simulate map.json --plan plan.json",
            r#"{"stops":[{"id":1,"research":true}]}"#,
            2,
            "start offers none",
        ),
        ("simulate map.json --plan plan.json", r#"{"stops":[{"id":9}]}"#, 2, "id 9"),
        ("simulate map.json --plan plan.json", r#"{"stops":[]}"#, 2, "no stops"),
        ("simulate map.json --plan plan.json", "{", 2, "plan.json"),
    ] {
        let run = run(line, plan);
        assert!(
            run.status == status && run.err.contains(words),
            "{line}: {} {}",
            run.status,
            run.err
        );
    }
}

#[test]
fn the_exit_status_holds_when_nobody_reads_the_errors() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map.json"), MAP).unwrap();
    for (to, status) in [("#isle", 1), ("Nowhere", 2)] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = starburro(&folder);
        command.args(["route", "shortest", "map.json", "--from", "A", "--to", to]).stderr(closed);
        assert_eq!(command.output().unwrap().status.code(), Some(status), "{to}");
    }
}
