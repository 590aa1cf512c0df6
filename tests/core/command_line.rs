//! The `route`, `simulate` and `review` commands, run as a script would.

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
    let mission = MAP.replacen('{', r#"{ "mission": { "title": "Far", "start": 1 },"#, 1);
    std::fs::write(folder.path().join("mission.json"), mission).unwrap();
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
        { "id": 1, "label": "A", "eat": false, "research": false, "offers": [], "counters": {}, "jump": false, "energy": 100, "health": 100, "grass": 300, "age": 12 },
        { "id": 2, "label": "G", "eat": false, "research": true, "offers": [], "counters": {}, "jump": false, "energy": 97.4, "health": 100, "grass": 299.88, "age": 15 }] });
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
fn a_plan_is_flown_under_the_rules_that_it_was_made_for() {
    let planned = answer("route longest map.json --from A --rules lifespan");
    assert_eq!(planned["rules"], "lifespan");
    let fly = |options| {
        let run = run(
            &format!("simulate map.json --plan plan.json --json{options}"),
            &planned.to_string(),
        );
        (serde_json::from_str::<Value>(&run.out).unwrap(), run.err)
    };
    let (flown, warnings) = fly("");
    assert_eq!(
        (&flown["stops"], &flown["rules"], &*warnings),
        (&planned["stops"], &planned["rules"], "")
    );
    let (flown, warnings) = fly(" --rules classic");
    assert!(flown["death"].is_object() && warnings.contains("other --rules"), "{warnings}");
}

#[test]
fn a_plan_that_comes_with_a_message_and_remarks_is_read() {
    let mut planned = answer("route longest map.json --from Far");
    planned["remarks"] = "mine".into();
    assert!(planned["message"].is_string());
    assert_eq!(run("simulate map.json --plan plan.json", &planned.to_string()).status, 0);
}

#[test]
fn check_counts_the_warnings_that_it_does_not_list() {
    let star = |id| json!({ "id": id, "x": id, "y": 0, "jumpsTo": [0], "linkedTo": [{ "starId": (id + 1) % 150 }, { "starId": 999 }] });
    let map = json!({ "constellations": [{ "starts": (0..150).map(star).collect::<Vec<_>>() }] });
    assert!(run("check plan.json", &map.to_string()).out.contains("300 warnings"));
    let report: Value =
        serde_json::from_str(&run("check plan.json --json", &map.to_string()).out).unwrap();
    let listed = report["problems"].as_array().unwrap();
    let unlisted: Vec<_> = listed.iter().filter_map(|it| it["unlisted"].as_u64()).collect();
    assert_eq!((listed.len(), unlisted), (120, vec![130, 50]));
}

#[cfg(unix)]
#[test]
fn a_map_that_cannot_be_written_whole_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; ulimit -f 1; "$0" generate --seed 1 --output sky.json"#]);
    let output = shell.arg(env!("CARGO_BIN_EXE_starburro")).current_dir(&folder).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    let mut command = starburro(env!("CARGO_MANIFEST_DIR"));
    command.args(
        "route expedition data/maps/real-sky.json --from Vega --time-limit 600 --json".split(' '),
    );
    let search = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    // The second engine's thread starts once there is a plan.
    while std::fs::read_dir(format!("/proc/{}/task", search.id())).unwrap().count() < 3 {
        std::thread::yield_now();
    }
    let mut kill = std::process::Command::new("sh");
    assert!(kill.args(["-c", &format!("kill -INT {}", search.id())]).status().unwrap().success());
    let output = search.wait_with_output().unwrap();
    let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &reply["status"]), (Some(0), &json!("best_found")));
    assert!(reply["stops"].as_array().unwrap().len() > 1);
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
        (
            "simulate map.json --plan plan.json",
            r#"{"stops":[{"id":1},{"id":2,"Eat":true}]}"#,
            2,
            r#"stop 1: unknown key "Eat". Did you mean "eat"?"#,
        ),
        (
            "simulate map.json --plan plan.json",
            r#"{"stops":[{"id":1,"comer":true}]}"#,
            2,
            "The keys are id, eat",
        ),
        ("simulate map.json --plan plan.json", r#"{"stops":[{"ID":1}]}"#, 2, r#"mean "id"?"#),
        (
            "simulate map.json --plan plan.json",
            r#"{"stops":[{"label":"A"}]}"#,
            2,
            r#"needs a star's "id""#,
        ),
        (
            "simulate map.json --plan plan.json",
            r#"{"rule":"lifespan","stops":[{"id":1}]}"#,
            2,
            r#"mean "rules"?"#,
        ),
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

#[test]
fn simulate_prints_research_only_where_there_is_some() {
    let plan = r#"{"stops":[{"id":1},{"id":2,"research":true},{"id":3,"research":true}]}"#;
    for journey in ["--route A G C", "--plan plan.json"] {
        let table = run(&format!("simulate map.json {journey}"), plan).out;
        assert_eq!(table.matches("research").count(), 1, "{table}");
    }
}

fn review(options: &str, ids: &[u32]) -> Run {
    let stops: Vec<_> = ids.iter().map(|id| json!({ "id": id })).collect();
    run(&format!("review {options} --plan plan.json"), &json!({ "stops": stops }).to_string())
}

#[test]
fn review_prints_what_was_possible_at_each_stop() {
    let reply =
        |ids| serde_json::from_str::<Value>(&review("mission.json --json", ids).out).unwrap();
    let expected = json!({ "status": "optimal", "best": 22.5, "score": 10.5, "stops": [
        { "id": 1, "label": "A", "possible": 22.5 },
        { "id": 2, "label": "G", "possible": 19.5 },
        { "id": 3, "label": "C", "possible": 19.5 }] });
    assert_eq!(reply(&[1, 2, 3]), expected);
    let fatal = reply(&[1, 4, 3, 5]);
    assert_eq!([&fatal["score"], &fatal["stops"][3]["possible"]], [&Value::Null; 2]);

    let table = review("mission.json", &[1, 2, 3]).out;
    assert!(table.contains("fell from 22.5 to 19.5") && !table.contains("hop to B"), "{table}");
    assert!(review("mission.json --better", &[1, 2, 3]).out.contains("better: hop to B"));
    assert!(review("mission.json", &[1, 4]).out.contains("hop to B !"));
}

#[test]
fn review_refuses_what_is_not_a_run_of_a_mission() {
    for (map, ids, complaint) in [
        ("map.json", &[1, 2][..], "no mission"),
        ("mission.json", &[], "no stops"),
        ("mission.json", &[2, 3], "begins at A"),
        ("mission.json", &[1, 3], "No link"),
        ("mission.json", &[1, 2, 1], "stop 2 (A) breaks the rules"),
    ] {
        let Run { status, out, err } = review(map, ids);
        assert!(status == 2 && out.is_empty() && err.contains(complaint), "{err}");
    }
}
