//! The `cross` and `index` commands, run as a script would.

use serde_json::{Value, json};
use starburro::crossing::{Star, rounded_up};

use super::server::{Mood, Server};
use super::{Desk, dump};

impl Desk {
    /// Stars on a line at -40, 0, 60 and 250. The third is a neutron star.
    fn with_a_line() -> Self {
        let line = [
            ("=SUM(A1)", -40.0),
            ("Comma, \"Quote\"", 0.0),
            ("Pulsar\u{1b}[2J", 60.0),
            ("Beyond", 250.0),
        ];
        let text = dump(&line.map(|(name, x)| Star::new(name, [x, 0.0, 0.0])));
        let desk = Self::new();
        desk.file("line", text.replace("2J\",", "2J\",\"mainStar\":\"Neutron Star\","));
        desk
    }
}

const ACROSS: &str = "--from -41,0,0 --to beyond";

#[test]
fn a_route_comes_as_json_from_a_dump_or_its_index() {
    let desk = Desk::with_a_line();
    assert_eq!(desk.json("index line line.index", 0)["systems"], 4);
    for catalogue in ["line", "line.index"] {
        let reply = desk.json(&format!("cross {catalogue} {ACROSS} --range 50 --neutron"), 0);
        let keys = [
            "status",
            "grade3",
            "grade2",
            "grade1",
            "on_fumes",
            "jumps",
            "light_years",
            "stars_considered",
        ];
        assert_eq!(json!(keys.map(|key| &reply[key])), json!(["optimal", 0, 0, 1, 0, 3, 290.0, 4]));
        let last = json!({ "name": "Beyond", "x": 250.0, "y": 0.0, "z": 0.0, "kind": "neutron",
            "on_fumes": false, "light_years": 190.0, "fuel": 4, "scoop": false, "assumes_scoopable": false });
        assert_eq!((&reply["stops"][0]["kind"], &reply["stops"][3]), (&json!("start"), &last));
        assert_eq!(reply["from"]["light_years_away"], 1.0);
        assert_eq!(reply["way_back"]["status"], "no_route");
        assert_eq!(reply["way_back"].get("way_back"), Some(&Value::Null));
    }
    assert_eq!(desk.cached_files("dumps").len(), 3);
}

#[test]
fn the_table_warns_of_no_way_back_and_names_stay_text() {
    let desk = Desk::with_a_line();
    let run = desk.run(&format!("cross line {ACROSS} --range 50 --neutron --csv route.csv"));
    assert!(run.out.contains("NO WAY BACK") && !run.out.contains('\u{1b}'), "{}", run.out);
    let expected = "System Name,Distance To Arrival,Distance Remaining,Neutron Star,Jumps\n\
        '=SUM(A1),0,290,No,0\n\"Comma, \"\"Quote\"\"\",40,250,No,1\n\
        Pulsar\u{1b}[2J,60,190,Yes,1\nBeyond,190,0,No,1\n";
    assert_eq!(std::fs::read_to_string(desk.path("route.csv")).unwrap(), expected);
}

#[cfg(unix)]
#[test]
fn an_index_and_a_route_are_written_through_links() {
    let desk = Desk::with_a_line();
    for (command, beginning) in [
        ("index line", "starburro index"),
        (&format!("cross line {ACROSS} --range 99 --csv"), "System Name"),
    ] {
        let (file, link) = (desk.file("file", ""), desk.path("link"));
        std::os::unix::fs::symlink(&file, &link).unwrap();
        assert_eq!(desk.run(&format!("{command} link")).exit, 0);
        assert!(
            link.is_symlink() && std::fs::read(file).unwrap().starts_with(beginning.as_bytes())
        );
        std::fs::remove_file(link).unwrap();
    }
}

#[test]
fn no_route_exits_with_one_and_advice() {
    let desk = Desk::with_a_line();
    let reply = desk.json(&format!("cross line {ACROSS} --range 50"), 1);
    assert_eq!([&reply["status"], &reply["least_range"]], [&json!("no_route"), &json!(95.0)]);
    assert_eq!(reply["nearest"]["x"], 60.0);
    assert_eq!(
        desk.json(&format!("cross line {ACROSS} --range 50 --method probes"), 1)["status"],
        "unknown"
    );
    assert_eq!(
        desk.json(&format!("cross line {ACROSS} --range 95 --method probes"), 0)["status"],
        "best_found"
    );
}

#[test]
fn the_least_range_crosses_when_it_is_typed_as_shown() {
    const ACROSS: &str = "--from -41,0,0 --to beyond --assume-fuel";
    let desk = Desk::with_a_line();
    let advice = desk.run(&format!("cross line {ACROSS} --range 50 --fumes-range 62.5")).out;
    assert!(advice.contains("is 76.00 ly, with 95.00 ly on fumes."), "{advice}");
    assert_eq!(desk.run(&format!("cross line {ACROSS} --range 76 --fumes-range 95")).exit, 0);

    for range in (1..10_000).map(|hundredths| f64::from(hundredths) / 100.0) {
        assert_eq!(rounded_up(range).parse(), Ok(range));
        assert!(rounded_up(range.next_up()).parse::<f64>().unwrap() > range, "{range}");
    }
}

#[test]
fn options_reach_the_planner() {
    let desk = Desk::with_a_line();
    desk.file("ship", r#"{"event":"Loadout","MaxJumpRange":96}"#);
    let cross = |options: &str, exit| desk.json(&format!("cross line {ACROSS} {options}"), exit);
    assert_eq!(cross("--range 90 --loadout ship --assume-fuel", 0)["on_fumes"], 1);
    assert_eq!(cross("--range 50 --neutron --stock 0,0,1", 0)["stops"][1]["kind"], "grade3");
    let hold = "--range 50 --neutron --materials carbon=1,Vanadium=1";
    assert_eq!(cross(&format!("{hold},germanium=1"), 0)["grade1"], 1);
    assert_eq!(cross(hold, 1)["status"], "no_route");
    assert_eq!(
        cross("--range 300 --tank 1 --known-fuel", 1).get("least_range"),
        Some(&Value::Null)
    );
    let reply = cross("--range 200 --alternatives", 0);
    let jumps: Vec<_> =
        reply["alternatives"].as_array().unwrap().iter().map(|it| &it["jumps"]).collect();
    assert_eq!(json!([jumps, reply["alternatives_complete"]]), json!([[2, 1], true]));
}

#[test]
fn bad_input_exits_with_two_and_says_why() {
    let desk = Desk::with_a_line();
    desk.file("ship", r#"{"event":"Loadout","MaxJumpRange":96}"#);
    for (options, why) in [
        ("--range 0", "range must be"),
        ("--range NaN", "range must be"),
        ("--range 50 --fumes-range 49", "cannot be less"),
        ("--range 50 --tank 65", "from 1 to 64"),
        ("--range 50 --fuel 5", "1 to 4"),
        ("--range 50 --stock 1,2", "such as 10,5,2"),
        ("--range 50 --materials iron=3", "carbon, vanadium"),
        ("--range 50 --radius=-1", "radius must be"),
        ("--range 50 --avoid Beyomd", "Closest spellings: Beyond"),
        ("--range 99 --csv line", "is not a route"),
        ("--loadout ship", "--range is needed"),
    ] {
        let run = desk.run(&format!("cross line {ACROSS} {options}"));
        assert!(
            run.exit == 2 && run.out.is_empty() && run.errors.contains(why),
            "{options}: {}",
            run.errors
        );
    }
}

#[test]
fn a_corridor_is_downloaded() {
    let stars = [Star::new("Here", [0.0; 3]), Star::new("There", [30.0, 0.0, 0.0])];
    let (desk, server) = (Desk::new(), Server::start(&stars, |_| Mood::Healthy));
    let cross = format!("cross --edsm {}/ --from 0,0,0 --to 30,0,0 --range 50", server.url);
    assert_eq!(desk.json(&format!("{cross} --radius 20"), 0)["stops"][1]["name"], "There");
    assert_eq!(desk.run(&format!("{cross} --radius all")).exit, 2);
    assert_eq!(server.targets().len(), 1);
}
