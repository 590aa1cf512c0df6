//! `starburro check`: lists the problems of maps, mods and their files.

mod outcome;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::output::{print, print_json, printable, report};
use super::{Exit, Failure, say, seconds};
use crate::content::{Content, Standing, is_mod};
use crate::map::{Loaded, Problem, Severity, read_file};
use crate::modding::{Checker, Located};
use crate::route::Monitor;
use crate::store::real_path;
use outcome::{Outcome, Report};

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
        let content = &Content::with_mods(&and_its_own(mods, located.as_ref()));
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

/// Some mods, and the one that a file lies in.
pub(super) fn and_its_own(mods: &[PathBuf], file: Option<&Located>) -> Vec<PathBuf> {
    let own = file.map(|it| &it.root).filter(|root| is_mod(root));
    mods.iter().chain(own).cloned().collect()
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
