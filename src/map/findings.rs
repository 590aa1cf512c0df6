//! Problems as they are found: each with a byte offset, and only so many of a kind.

use rustc_hash::FxHashMap;

use super::{Problem, Severity};
use crate::text::Phrase;

/// More problems of one kind than this are only counted.
const MOST_OF_A_KIND: usize = 100;

/// A byte's place in a map's text. The limit on a file's size makes it fit.
pub(crate) type Offset = u32;

/// A problem whose line and path have not been looked up yet.
#[derive(Debug)]
pub(crate) struct Finding {
    pub at: Offset,
    pub problem: Problem,
}

/// The result of reading something. An error is one after which reading cannot go on.
pub(crate) type Reading<T> = Result<T, Box<Finding>>;

#[cold]
pub(crate) fn fatal(
    code: &'static str,
    at: Offset,
    fill: impl Fn(Phrase) -> Phrase,
) -> Box<Finding> {
    Box::new(Finding { at, problem: Problem::new(Severity::Error, code, fill) })
}

#[derive(Default)]
pub(crate) struct Findings {
    listed: Vec<Finding>,
    /// How many of each kind there are, and where the last listed one is in `listed`.
    kinds: FxHashMap<&'static str, (usize, usize)>,
}

impl Findings {
    #[cold]
    pub fn error(&mut self, code: &'static str, at: Offset, fill: impl Fn(Phrase) -> Phrase) {
        self.add(Severity::Error, code, at, &fill);
    }

    #[cold]
    pub fn warn(&mut self, code: &'static str, at: Offset, fill: impl Fn(Phrase) -> Phrase) {
        self.add(Severity::Warning, code, at, &fill);
    }

    fn add(
        &mut self,
        severity: Severity,
        code: &'static str,
        at: Offset,
        fill: &dyn Fn(Phrase) -> Phrase,
    ) {
        let (count, last) = self.kinds.entry(code).or_default();
        *count += 1;
        if *count <= MOST_OF_A_KIND {
            *last = self.listed.len();
            self.listed.push(Finding { at, problem: Problem::new(severity, code, fill) });
        }
    }

    /// Whether another problem of this kind would still be listed.
    pub fn has_room_for(&self, code: &str) -> bool {
        self.kinds.get(code).is_none_or(|&(count, _)| count < MOST_OF_A_KIND)
    }

    pub fn has_errors(&self) -> bool {
        self.listed.iter().any(|finding| finding.problem.is_error())
    }

    /// Every listed problem. The last of a kind says how many more there are.
    pub fn into_list(mut self) -> Vec<Finding> {
        for (count, last) in self.kinds.into_values() {
            self.listed[last].problem.stand_for(count.saturating_sub(MOST_OF_A_KIND));
        }
        self.listed
    }
}
