//! `starburro check`: lists the problems of maps, mods and their files.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::output::{print, print_json, printable, report};
use super::{Exit, Failure, say, seconds};
use crate::content::{Content, Standing, is_mod};
use crate::map::{Exact, Loaded, Milli, Problem, Severity, StartingDonkey, read_file};
use crate::modding::{Checker, Located};
use crate::route::Monitor;
use crate::store::real_path;

#[derive(Args)]
pub struct Check {
    /// Maps, mods (folders or zips), or files of mods
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How long to search each map for flaws of design, such as a mission with no solution
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// A mod that they rely on and that is not installed; repeatable
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Report<'a> {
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
struct Outcome {
    /// Each file with its problems, and its map if it was given as one.
    files: Vec<(PathBuf, Loaded)>,
    is_a_map: bool,
}

impl Check {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        // Mods that are checked together may need each other.
        let mods = self.mods.iter().chain(self.paths.iter().filter(|path| is_mod(path)));
        let mods: Vec<_> = mods.cloned().collect();
        let mut outcomes = Vec::new();
        for path in &self.paths {
            let outcome = self.check(path, &mods)?;
            if !json {
                outcome.problems().for_each(|(file, problem)| explain(file, problem));
                print(outcome.summary(path))?;
            }
            outcomes.push(outcome);
        }
        if json {
            print_json(&Report::new(&outcomes))?;
        }
        let mut problems = outcomes.iter().flat_map(Outcome::problems);
        let mildest_failure = if self.strict { Severity::Warning } else { Severity::Error };
        let fails = problems.any(|(_, problem)| problem.severity <= mildest_failure);
        Ok(if fails { Exit::BadInput } else { Exit::Answer })
    }

    fn check(&self, path: &Path, mods: &[PathBuf]) -> Result<Outcome, Failure> {
        let located = if is_mod(path) { None } else { Located::find(path) };
        let around = located.iter().map(|it| it.root.clone()).filter(|root| is_mod(root));
        let content = &Content::with_mods(&[mods, &around.collect::<Vec<_>>()].concat());
        if let Some(absent) = content.missing().first() {
            return Err(no_mod(absent));
        }
        let checker = Checker { content, time_limit: self.time_limit };
        let only = |problems| Loaded { problems, ..Loaded::default() };
        let real = is_mod(path).then(|| real_path(path));
        if let Some(it) = content.mods().iter().find(|it| real.is_some() && it.place == real) {
            let files = checker.check_mod(it, &Monitor::default()).into_iter().map(|file| {
                let within = Path::new(&file.path);
                (path.components().chain(within.components()).collect(), only(file.problems))
            });
            return Ok(Outcome { files: files.collect(), is_a_map: false });
        }
        let other = located.filter(|it| !it.kind.is_map());
        let loaded = match (read_file(path), &other) {
            (Err(problem), _) => Loaded::from(*problem),
            (Ok(bytes), None) => checker.check_map(&bytes),
            (Ok(bytes), Some(it)) => only(checker.check(it.kind, &it.path, &bytes)),
        };
        Ok(Outcome { files: vec![(path.into(), loaded)], is_a_map: other.is_none() })
    }
}

fn no_mod(path: &Path) -> Failure {
    format!("the mod {} is not a folder or a zip", path.display()).into()
}

/// The user's mods and those given with `--mod`, which must be there and unpack.
pub(super) fn with_mods(given: &[PathBuf]) -> Result<Content, Failure> {
    let content = Content::with_mods(given);
    for it in content.mods().iter().filter(|it| it.is_given) {
        if let (Standing::Unreadable(why), Some(zip)) = (&it.standing, &it.place) {
            return Err(format!("{}: {}", zip.display(), say(why.message.clone())).into());
        }
    }
    content.missing().first().map(|absent| no_mod(absent)).map_or(Ok(content), Err)
}

impl Outcome {
    fn problems(&self) -> impl Iterator<Item = (&Path, &Problem)> {
        self.files.iter().flat_map(|(file, it)| it.problems.iter().map(|one| (&**file, one)))
    }

    fn summary(&self, path: &Path) -> String {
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
    fn new(outcomes: &'a [Outcome]) -> Self {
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

/// Reports a problem as a compiler would.
pub(super) fn explain(file: &Path, problem: &Problem) {
    let Problem { line, column, path, excerpt, .. } = problem;
    let severity = format!("{:?}", problem.severity).to_lowercase();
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
