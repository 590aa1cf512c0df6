//! Crossings among real systems, with their known totals.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

fn cases() -> PathBuf {
    std::env::var_os("STARBURRO_CASES").expect("STARBURRO_CASES names the folder of cases").into()
}

fn cross(file: &str, [from, to]: [&str; 2], options: &str) -> Value {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_starburro"))
        .args(["cross", file, "--from", from, "--to", to, "--json"])
        .args(options.split(' '))
        .current_dir(cases().join("crossing"))
        .env("STARBURRO_HOME", home.path())
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn totals(reply: &Value) -> [f64; 6] {
    let keys = ["grade3", "grade2", "grade1", "on_fumes", "jumps", "light_years"];
    keys.map(|key| (reply[key].as_f64().unwrap() * 1000.0).round() / 1000.0)
}

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn every_crossing_has_its_known_totals_and_the_probes_do_no_better() {
    let table = std::fs::read_to_string(cases().join("crossing.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let [file, from, to, options, expected @ ..] = &cells[..] else { panic!("{row}") };
        let exact = cross(file, [from, to], options);
        let probes = cross(file, [from, to], &format!("{options} --method probes"));
        if expected[0] == "no_route" {
            assert_eq!([&exact["status"], &probes["status"]], ["no_route", "unknown"], "{row}");
            continue;
        }
        let expected: Vec<f64> = expected.iter().map(|cell| cell.parse().unwrap()).collect();
        assert_eq!(totals(&exact)[..], expected, "{row}");
        assert!(probes["status"] == "unknown" || totals(&exact) <= totals(&probes), "{row}");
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
