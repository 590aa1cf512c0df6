//! Times whole runs of the command line, from the start of the process to its exit.
//!
//! `cargo bench --profile dev --features sound --bench commands -- [STARS]...`

mod support;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use support::report::{duration, print_table, timed};

const RUNS: usize = 2;

fn main() {
    let mut sizes: Vec<u32> = std::env::args().filter_map(|it| it.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![100, 100_000, 1_000_000];
    }
    for stars in sizes {
        let (map, plan) = (support::scratch("grid.json"), support::scratch("plan.json"));
        write_grid(&map, stars).unwrap();
        let across = "route shortest MAP --from S0 --to Far --json";
        std::fs::write(&plan, run(across, &map, &plan)).unwrap();
        let answer: serde_json::Value =
            serde_json::from_slice(&std::fs::read(&plan).unwrap()).unwrap();
        let stops = answer["stops"].as_array().unwrap().iter();
        let labels: Vec<_> = stops.map(|stop| stop["label"].as_str().unwrap()).collect();
        let commands = [
            "check MAP",
            "route shortest MAP --from S0 --to Far",
            "route shortest MAP --from S0 --to Sirius",
            "route shortest MAP --from S0 --all",
            "route shortest MAP --from S0 --all --json",
            "route longest MAP --from S0",
            "route expedition MAP --from S0 --time-limit 1",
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

/// A square grid with random distances, from the star S0 in one corner to Far in the other.
fn write_grid(path: &Path, stars: u32) -> std::io::Result<()> {
    let (side, mut rng) = (stars.isqrt(), fastrand::Rng::with_seed(1));
    let mut out = BufWriter::new(File::create(path)?);
    write!(
        out,
        r#"{{"constellations":[{{"name":"Grid","starts":[{{"id":0,"label":"S0","x":0,"y":0}}"#
    )?;
    for id in 1..stars {
        let (x, y) = (id % side, id / side);
        let label = if id == stars - 1 { "Far".into() } else { format!("S{id}") };
        let earlier = [(x > 0).then(|| id - 1), id.checked_sub(side)].into_iter().flatten();
        let links = earlier.map(|to| format!(r#"{{"to":{to},"distance":{}}}"#, rng.u8(1..10)));
        let links = links.collect::<Vec<_>>().join(",");
        write!(out, r#",{{"id":{id},"label":"{label}","x":{x},"y":{y},"links":[{links}]}}"#)?;
    }
    write!(out, "]}}]}}")?;
    out.flush()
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
