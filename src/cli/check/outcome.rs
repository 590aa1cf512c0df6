//! What `check` has found, summed up for people and in full for scripts.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::cli::output::printable;
use crate::cli::say;
use crate::map::{Exact, Loaded, Milli, Problem, Severity, StartingDonkey};

#[derive(Serialize)]
pub(super) struct Report<'a> {
    #[serde(flatten)]
    counts: Option<Counts>,
    /// How many were checked, unless it was one map.
    #[serde(skip_serializing_if = "Option::is_none")]
    files: Option<usize>,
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
    file: String,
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

/// What came of one argument.
pub(super) struct Outcome {
    /// Each file with its problems, and its map if it was given as one.
    pub files: Vec<(PathBuf, Loaded)>,
    pub is_a_map: bool,
}

impl Outcome {
    pub fn problems(&self) -> impl Iterator<Item = (&Path, &Problem)> {
        self.files.iter().flat_map(|(file, it)| it.problems.iter().map(|one| (&**file, one)))
    }

    pub fn summary(&self, path: &Path) -> String {
        let count =
            |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let [errors, warnings] =
            [(Severity::Error, "error"), (Severity::Warning, "warning")].map(|(severity, noun)| {
                let problems = self.problems().map(|(_, problem)| problem);
                count(Problem::total(problems.filter(|it| it.severity == severity)), noun)
            });
        let name = printable(&path.to_string_lossy());
        let Some((_, loaded)) = self.files.first().filter(|_| self.is_a_map) else {
            return format!("{name}: {}, {errors}, {warnings}", count(self.files.len(), "file"));
        };
        let Some(map) = &loaded.map else {
            return format!("{name} does not load: {errors}, {warnings}");
        };
        let StartingDonkey { energy, health, grass, age, .. } = map.donkey;
        let mut text = format!(
            "{name}: {}, {}, {}, {warnings}\n\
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
}

impl<'a> Report<'a> {
    pub fn new(outcomes: &'a [Outcome]) -> Self {
        let lone_map = match outcomes {
            [Outcome { files, is_a_map: true }] => files.first(),
            _ => None,
        };
        let counts = lone_map.and_then(|(_, loaded)| loaded.map.as_ref()).map(|map| {
            let StartingDonkey { energy, health, grass, age, .. } = map.donkey;
            let [energy, health, grass, age] = [energy, health, grass, age].map(Exact);
            Counts {
                stars: map.stars.len(),
                links: map.links.len(),
                constellations: map.constellations.len(),
                donkey: Donkey { energy, health, grass, age },
            }
        });
        let problems =
            outcomes.iter().flat_map(Outcome::problems).map(|(file, problem)| ProblemInJson {
                file: file.to_string_lossy().into(),
                severity: problem.severity,
                code: problem.code,
                message: say(problem.message.clone()),
                advice: say(problem.advice.clone()),
                path: &problem.path,
                line: problem.line,
                column: problem.column,
                unlisted: NonZeroUsize::new(problem.unlisted),
            });
        let files = lone_map.is_none().then(|| outcomes.iter().map(|it| it.files.len()).sum());
        Self { counts, files, problems: problems.collect() }
    }
}
