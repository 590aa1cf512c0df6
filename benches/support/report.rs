//! Timing, results that last between runs, and Markdown tables.

use std::fs::OpenOptions;
use std::io::Write;
use std::time::Instant;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A result, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

/// Adds a row to a benchmark's results, so that a long run can be made in parts.
pub fn append(benchmark: &str, row: &impl Serialize) {
    let file = OpenOptions::new().create(true).append(true).open(results(benchmark));
    writeln!(file.unwrap(), "{}", serde_json::to_string(row).unwrap()).unwrap();
}

/// Every row appended so far, the oldest first.
pub fn rows<T: DeserializeOwned>(benchmark: &str) -> Vec<T> {
    let text = std::fs::read_to_string(results(benchmark)).unwrap_or_default();
    text.lines().map(|line| serde_json::from_str(line).expect("a row of results")).collect()
}

fn results(benchmark: &str) -> std::path::PathBuf {
    super::scratch(&format!("{benchmark}.jsonl"))
}

pub fn print_table(title: &str, header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
    println!("\n### {title}\n\n| {} |\n|{}", header.join(" | "), "---|".repeat(header.len()));
    for row in rows {
        println!("| {} |", row.join(" | "));
    }
}

/// Seconds, to about two figures.
pub fn duration(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.2} ms", seconds * 1e3),
        0.001..0.01 => format!("{:.1} ms", seconds * 1e3),
        0.01..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

/// The median and the worst of some times, or blanks if there are none.
pub fn median_and_worst(mut seconds: Vec<f64>) -> [String; 2] {
    seconds.sort_by(f64::total_cmp);
    [seconds.get(seconds.len() / 2), seconds.last()]
        .map(|it| it.map_or("".into(), |&it| duration(it)))
}
