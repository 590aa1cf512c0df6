//! `starburro check`: lists a map's problems. Every command opens its map through here.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::output::{Exact, print, print_json, printable};
use super::{Exit, Failure, say, seconds};
use crate::design;
use crate::map::{self, Loaded, Milli, Problem, Severity, StarMap, StartingDonkey};

/// Other commands show this many warnings, so as not to bury their answer.
const MOST_WARNINGS_IN_PASSING: usize = 5;

#[derive(Args)]
pub struct Check {
    /// The map's JSON file
    map: PathBuf,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How long to search for flaws of design, such as a mission with no solution
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    counts: Option<Counts>,
    problems: Vec<ProblemInJson<'a>>,
}

#[derive(Serialize)]
struct Counts {
    stars: usize,
    links: usize,
    constellations: usize,
    donkey: Donkey,
}

#[derive(Serialize)]
struct Donkey {
    energy: Exact<Milli>,
    health: Exact<Milli>,
    grass: Exact<Milli>,
    age: Exact<Milli>,
}

#[derive(Serialize)]
struct ProblemInJson<'a> {
    severity: Severity,
    code: &'a str,
    message: String,
    advice: String,
    path: &'a str,
    line: usize,
    column: usize,
}

impl Check {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        let loaded = design::check_file(&self.map, self.time_limit);
        if json {
            print_json(&Report::new(&loaded))?;
        } else {
            loaded.problems.iter().for_each(|problem| report(render(&self.map, problem) + "\n"));
            print(summary(&self.map, &loaded))?;
        }
        let passes = loaded.map.is_some() && (loaded.problems.is_empty() || !self.strict);
        Ok(if passes { Exit::Answer } else { Exit::BadInput })
    }
}

/// Loads a map, and prints its problems to standard error.
pub(super) fn open_map(path: &Path) -> Result<StarMap, Failure> {
    let Loaded { map, problems, .. } = map::load_file(path);
    let Some(map) = map else {
        for error in problems.iter().filter(|problem| problem.is_error()) {
            report(render(path, error) + "\n");
        }
        return Err(format!("could not load {}", path.display()).into());
    };
    for Problem { line, column, message, .. } in problems.iter().take(MOST_WARNINGS_IN_PASSING) {
        let warning = format!("{}:{line}:{column}: {}", path.display(), say(message.clone()));
        report(format!("warning: {}", printable(&warning)));
    }
    if let more @ 1.. = problems.len().saturating_sub(MOST_WARNINGS_IN_PASSING) {
        report(format!("warning: {more} more; `starburro check` explains them all"));
    }
    Ok(map)
}

/// Prints to standard error. A reader that has seen enough, such as `head`, is no error.
fn report(line: String) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

impl<'a> Report<'a> {
    fn new(loaded: &'a Loaded) -> Self {
        let counts = loaded.map.as_ref().map(|map| {
            let StartingDonkey { energy, health, grass, age, .. } = map.donkey;
            let [energy, health, grass, age] = [energy, health, grass, age].map(Exact);
            Counts {
                stars: map.stars.len(),
                links: map.links.len(),
                constellations: map.constellations.len(),
                donkey: Donkey { energy, health, grass, age },
            }
        });
        let problems = loaded.problems.iter().map(|problem| ProblemInJson {
            severity: problem.severity,
            code: problem.code,
            message: say(problem.message.clone()),
            advice: say(problem.advice.clone()),
            path: &problem.path,
            line: problem.line,
            column: problem.column,
        });
        Self { counts, problems: problems.collect() }
    }
}

/// A problem as a compiler would show it.
fn render(file: &Path, problem: &Problem) -> String {
    let Problem { line, column, path, excerpt, .. } = problem;
    let severity = if problem.is_error() { "error" } else { "warning" };
    let margin = " ".repeat(line.to_string().len());
    let mut text =
        format!("{severity}: {}\n{margin}--> {}", say(problem.message.clone()), file.display());
    if !excerpt.is_empty() {
        let (before, after) = excerpt.split_at(problem.excerpt_offset);
        let [before, after] =
            [before.trim_start(), after].map(|part| printable(&part.replace('\t', " ")));
        let indent = " ".repeat(before.width());
        text += &format!(":{line}:{column}\n{line} | {before}{after}\n{margin} | {indent}^ {path}");
    }
    printable(&format!("{}\n{margin} = help: {}", text.trim_end(), say(problem.advice.clone())))
}

fn summary(file: &Path, loaded: &Loaded) -> String {
    let count = |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let errors = loaded.problems.iter().filter(|problem| problem.is_error()).count();
    let warnings = count(loaded.problems.len() - errors, "warning");
    let file = printable(&file.to_string_lossy());
    let Some(map) = &loaded.map else {
        return format!("{file} does not load: {}, {warnings}", count(errors, "error"));
    };
    let StartingDonkey { energy, health, grass, age, .. } = map.donkey;
    let mut text = format!(
        "{file}: {}, {}, {}, {warnings}\n\
         The donkey starts with energy {energy}, health {health}, {grass} kg of grass, age {age}.",
        count(map.stars.len(), "star"),
        count(map.links.len(), "link"),
        count(map.constellations.len(), "constellation"),
    );
    if !loaded.donkey_defaults.is_empty() {
        text += &format!("\nLeft to their defaults: {}.", loaded.donkey_defaults.join(", "));
    }
    text
}
