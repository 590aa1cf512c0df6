//! Times the real window, against a drawing with one lyon shape for each star and link.
//!
//! `xvfb-run cargo bench --profile dev --features sound --bench frames -- [PART]...`
//! A process can open only one event loop, so each measurement is a process of its own.

mod corridor;
mod naive;
mod reactions;
mod remote;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../src/game/app/timing/tour.rs"]
mod tour;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::Deserialize;
use support::maps::Recipe;
use support::report::print_table;

const FRAMES: u32 = 150;

/// What `play --time-frames` prints.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Times {
    median_ms: f64,
    p99_ms: f64,
    mean_ms: f64,
    max_ms: f64,
    systems_ms: f64,
    open_ms: f64,
    megabytes: u64,
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--naive", map] => naive::run(map.as_ref(), FRAMES),
        ["--reactions"] => reactions::run([web(100_000), maze(), web(10_000)]),
        ["--corridor"] => corridor::run(FRAMES),
        [] => ["game", "naive", "corridor", "reactions"].into_iter().for_each(run),
        ref parts => parts.iter().copied().for_each(run),
    }
}

fn web(stars: u32) -> PathBuf {
    Recipe::new("web", stars, 1, 0).file()
}

/// Longest proves its route on any web at once, but not here.
fn maze() -> PathBuf {
    Recipe::new("maze", 2000, 1, 0).file()
}

/// A program with a user's folder of its own, which is empty.
fn at_home(program: impl AsRef<OsStr>) -> Command {
    let (mut command, home) = (Command::new(program), support::scratch("home"));
    _ = std::fs::remove_dir_all(&home);
    command.env("STARBURRO_HOME", home);
    command
}

fn run(part: &str) {
    let own = || at_home(std::env::current_exe().unwrap());
    match part {
        "game" => {
            let maps = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/maps");
            let rows = [
                ("The first map", maps.join("constellations.json"), &[][..]),
                ("The real sky", maps.join("real-sky.json"), &[]),
                ("10,000 stars", web(10_000), &[]),
                ("100,000 stars", web(100_000), &[]),
                ("100,000, with a route", web(100_000), &["--to", "S1"]),
                ("100,000, Expedition busy", web(100_000), &["--plan", "expedition"]),
                ("A maze of 2,000", maze(), &[]),
                ("The maze, Longest busy", maze(), &["--plan", "longest", "--rules", "lifespan"]),
            ];
            let header = ["Map", "Median", "99%", "Worst", "Our systems", "Open", "Memory"];
            let rows = rows.into_iter().map(|(name, map, options)| {
                let Times { median_ms, p99_ms, max_ms, systems_ms, open_ms, megabytes, .. } =
                    play(&map, options);
                let times = [median_ms, p99_ms, max_ms, systems_ms].map(|ms| format!("{ms:.1} ms"));
                let opening = [format!("{:.2} s", open_ms / 1e3), format!("{megabytes} MB")];
                [name.into()].into_iter().chain(times).chain(opening).collect()
            });
            print_table("Frames", &header, rows);
        }
        "naive" => {
            let rows = [10_000, 100_000].into_iter().flat_map(|stars| {
                let ours = play(&web(stars), &[]);
                let naive = measure(own().arg("--naive").arg(web(stars)));
                let row = |name, ours: f64, naive: f64| {
                    let times = [ours, naive].map(|ms| format!("{ms:.0} ms"));
                    let ratio = format!("{:.1}", naive / ours);
                    [&[format!("{stars} stars, {name}")], &times[..], &[ratio]].concat()
                };
                [
                    row("median", ours.median_ms, naive.median_ms),
                    row("mean", ours.mean_ms, naive.mean_ms),
                    row("99%", ours.p99_ms, naive.p99_ms),
                ]
            });
            print_table("Baseline", &["Frame", "The game", "A shape each", "Ratio"], rows);
        }
        "corridor" | "reactions" => {
            assert!(own().arg(format!("--{part}")).status().unwrap().success())
        }
        _ => panic!("the parts are game, naive, corridor and reactions"),
    }
}

fn play(map: &Path, options: &[&str]) -> Times {
    let mut game = at_home(env!("CARGO_BIN_EXE_starburro"));
    measure(game.arg("play").arg(map).args(["--time-frames", &FRAMES.to_string()]).args(options))
}

/// The times that a command prints, and on Linux its peak memory.
fn measure(command: &mut Command) -> Times {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut megabytes = 0;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
        let status = status.unwrap_or_default();
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        megabytes = peak.map_or(megabytes, |kilobytes| kilobytes.parse::<u64>().unwrap() / 1024);
        std::thread::sleep(Duration::from_millis(200));
    }
    let output = child.wait_with_output().unwrap().stdout;
    Times { megabytes, ..serde_json::from_slice(&output).expect("the window opens") }
}
