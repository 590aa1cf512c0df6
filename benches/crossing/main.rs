//! Times void crossings beside plain alternatives.
//!
//! `cargo bench --no-default-features --features peers --bench crossing -- [PART]…`, where the
//! parts are `samples`, `long`, `stock`, `dense`, `dump`, `gzip` and `index`. The default is all.

mod baseline;
mod fields;
mod planning;
mod reading;
#[path = "../support/mod.rs"]
mod support;

const PARTS: [(&str, fn()); 7] = [
    ("samples", planning::samples),
    ("long", planning::long),
    ("stock", planning::stock),
    ("dense", planning::dense),
    ("dump", reading::plain),
    ("gzip", reading::gzipped),
    ("index", reading::index),
];

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for word in &chosen {
        assert!(PARTS.iter().any(|(name, _)| name == word), "there is no part called {word}");
    }
    for (name, run) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
}

/// The last result of several runs, and their median seconds.
fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, f64) {
    let mut times: Vec<_> = (1..runs).map(|_| support::report::timed(&mut work).1).collect();
    let (result, seconds) = support::report::timed(work);
    times.push(seconds);
    times.sort_by(f64::total_cmp);
    (result, times[runs / 2])
}

/// The most memory that the whole process held during the work. Only Linux tells.
fn with_peak_memory<T>(work: impl FnOnce() -> T) -> (T, String) {
    let reset = std::fs::write("/proc/self/clear_refs", "5");
    let result = work();
    let peak =
        reset.and_then(|()| std::fs::read_to_string("/proc/self/status")).ok().and_then(|status| {
            let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
            line.trim_end_matches("kB").trim().parse::<f64>().ok()
        });
    (result, peak.map_or("unknown".into(), |kib| format!("{:.0} MB", kib * 1024.0 / 1e6)))
}
