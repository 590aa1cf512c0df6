//! Times whole runs of the command line, from the start of the process to its exit.
//!
//! `cargo bench --no-default-features --bench commands -- [STARS]...`

mod support;

use std::path::Path;
use std::process::Command;

use support::maps::Recipe;
use support::report::{duration, print_table, timed};

const RUNS: usize = 3;

fn main() {
    let mut sizes: Vec<u32> = std::env::args().filter_map(|it| it.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![100, 100_000, 1_000_000];
    }
    for stars in sizes {
        let (map, plan) = (Recipe::new("web", stars, 1, 0).file(), support::scratch("plan.json"));
        let across = "route shortest MAP --from S0 --to S1 --json";
        std::fs::write(&plan, run(across, &map, &plan)).unwrap();
        let answer: serde_json::Value =
            serde_json::from_slice(&std::fs::read(&plan).unwrap()).unwrap();
        let stops = answer["stops"].as_array().unwrap().iter();
        let labels: Vec<_> = stops.map(|stop| stop["label"].as_str().unwrap()).collect();
        let commands = [
            "check MAP",
            "route shortest MAP --from S0 --to S1",
            "route shortest MAP --from S0 --to Sirius",
            "route shortest MAP --from S0 --all",
            "route shortest MAP --from S0 --all --json",
            "simulate MAP --route STOPS",
            "simulate MAP --plan PLAN",
        ];
        let rows = commands.into_iter().map(|command| {
            let full = command.replace("STOPS", &labels.join(" "));
            let times = (0..RUNS).map(|_| timed(|| run(&full, &map, &plan)).1);
            vec![format!("`{command}`"), duration(times.fold(f64::MAX, f64::min))]
        });
        print_table(&format!("{stars} stars, {} stops", labels.len()), &["Command", "Time"], rows);
    }
}

/// What a command prints. It must succeed, unless it asks for the star that no map has.
fn run(command: &str, map: &Path, plan: &Path) -> Vec<u8> {
    let arguments = command.split(' ').map(|word| match word {
        "MAP" => map,
        "PLAN" => plan,
        _ => word.as_ref(),
    });
    let output = Command::new(env!("CARGO_BIN_EXE_starburro")).args(arguments).output().unwrap();
    assert_eq!(output.status.success(), !command.contains("Sirius"), "{command}");
    output.stdout
}
