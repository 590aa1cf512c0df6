//! Crossings among real systems, with their known totals.

use std::process::Command;

use serde_json::Value;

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
    for row in table("crossing.tsv") {
        let [file, from, to, options] = ["file", "from", "to", "options"].map(|it| &*row[it]);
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
    let options = "--radius all --range 70 --loadout loadout.json";
    for (file, stars) in [("edsm-cube-reply.json", 1022), ("edsm-dump-layout.json", 3)] {
        assert_eq!(cross(file, ["0,0,0", "0,0,0"], options)["stars_considered"], stars);
    }
}
