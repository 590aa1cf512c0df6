//! Crossings among real systems, with their known totals.

use std::process::Command;

use serde_json::{Value, json};
use starburro::crossing::{Cache, Corridor, Drive, End, Progress, Query, Source};

use super::{case_file, table};

const TOTALS: [&str; 6] = ["grade3", "grade2", "grade1", "on_fumes", "jumps", "light_years"];

fn cross(file: &str, [from, to]: [&str; 2], options: &str) -> Value {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_starburro"))
        .args(["cross", file, "--from", from, "--to", to, "--json"])
        .args(options.split(' '))
        .current_dir(case_file("crossing"))
        .env("STARBURRO_HOME", home.path())
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn totals(reply: &Value) -> [f64; 6] {
    TOTALS.map(|key| (reply[key].as_f64().unwrap() * 1000.0).round() / 1000.0)
}

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn every_crossing_has_its_known_totals_and_the_probes_do_no_better() {
    for row in [table("crossing.tsv"), table("ships.tsv")].concat() {
        let [file, from, to, options] = ["file", "from", "to", "options"].map(|it| &*row[it]);
        let options = &match row.get("ship") {
            Some(ship) => format!("{options} --loadout ships/{ship}.json"),
            None => format!("{options} --assume-fuel --permit all"),
        };
        let exact = cross(file, [from, to], options);
        let probes = cross(file, [from, to], &format!("{options} --method probes"));
        if row["grade3"] == "no_route" {
            assert_eq!([&exact["status"], &probes["status"]], ["no_route", "unknown"], "{row:?}");
            continue;
        }
        let expected = TOTALS.map(|column| row[column].parse::<f64>().unwrap());
        assert_eq!(totals(&exact), expected, "{row:?}");
        assert!(probes["status"] == "unknown" || totals(&exact) <= totals(&probes), "{row:?}");
    }
}

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn the_other_samples_are_read_whole() {
    let options = "--radius all --range 70 --loadout loadout.json --permit all";
    for (file, stars) in [("edsm-cube-reply.json", 1022), ("edsm-dump-layout.json", 3)] {
        assert_eq!(cross(file, ["0,0,0", "0,0,0"], options)["stars_considered"], stars);
    }
}

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn the_drive_burns_what_the_game_took() {
    for row in table("drive.tsv") {
        let number = |column: &str| row[column].parse::<f64>().unwrap();
        let overcharge = if row["sco"] == "0" { "" } else { "_overcharge" };
        let mark = if row["sco"] == "2" { "_overchargebooster_mkii" } else { "" };
        let item =
            format!("int_hyperdrive{overcharge}_size{}_class{}{mark}", row["size"], row["rating"]);
        let [mass, fuel] = ["optimal_mass_t", "max_fuel_t"].map(|it| Some(number(it)));
        let mut drive = Drive::named(&item, mass, fuel).unwrap();
        drive.booster = number("booster_ly");
        let longest = drive.reach(number("unladen_t"), drive.max_fuel.min(number("tank_t")));
        let (mass, length) = (number("unladen_t") + number("cargo_t"), number("distance_ly"));
        let burnt = drive.burn(mass, number("fuel_before_t"), length / number("boost_factor"));
        for (ours, theirs) in [(longest, "max_jump_range_ly"), (burnt, "fuel_used_t")] {
            assert!((ours / number(theirs) - 1.0).abs() < 0.001, "{ours}: {row:?}");
        }
    }
}

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn every_listed_permit_is_left_out() {
    let locked = table("permits.tsv").into_iter().map(|row| {
        format!("{}{}", row["name"], if row["kind"] == "sector" { " AB-C d1" } else { "" })
    });
    let names = std::iter::once("Open".into()).chain(locked);
    let systems = names.map(|name| json!({ "name": name, "coords": { "x": 0, "y": 0, "z": 0 } }));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, Value::from_iter(systems).to_string()).unwrap();
    let query = Query::between(End::Name("Open".into()), End::Name("Open".into()));
    let source = Source::File(file.path().into());
    let corridor = Corridor::read(&source, &query, &Cache::default(), &Progress::default());
    assert_eq!(corridor.unwrap().stars.len(), 1);
}
