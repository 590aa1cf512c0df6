//! `starburro check`: lists a map's problems.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::output::{print, print_json, printable, report};
use super::{Exit, Failure, say, seconds};
use crate::design;
use crate::map::{Exact, Loaded, Milli, Problem, Severity, StartingDonkey};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    unlisted: Option<NonZeroUsize>,
}

impl Check {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        let loaded = design::check_file(&self.map, self.time_limit);
        if json {
            print_json(&Report::new(&loaded))?;
        } else {
            loaded.problems.iter().for_each(|problem| explain(&self.map, problem));
            print(summary(&self.map, &loaded))?;
        }
        let passes = loaded.map.is_some() && (loaded.problems.is_empty() || !self.strict);
        Ok(if passes { Exit::Answer } else { Exit::BadInput })
    }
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
            unlisted: NonZeroUsize::new(problem.unlisted),
        });
        Self { counts, problems: problems.collect() }
    }
}

/// Reports a problem as a compiler would.
pub(super) fn explain(file: &Path, problem: &Problem) {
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
    report(format!("{}\n{margin} = help: {}\n", text.trim_end(), say(problem.advice.clone())));
}

fn summary(file: &Path, loaded: &Loaded) -> String {
    let count = |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let [errors, warnings] = [Severity::Error, Severity::Warning].map(|severity| {
        Problem::total(loaded.problems.iter().filter(|problem| problem.severity == severity))
    });
    let warnings = count(warnings, "warning");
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
