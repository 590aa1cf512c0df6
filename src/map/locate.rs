//! Turns the byte offsets of problems into lines, columns, excerpts and JSON paths.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::Problem;
use super::cursor::Cursor;
use super::findings::{Finding, Offset};
use super::problem::shortened;

/// How many characters of a long line are shown on each side of a problem.
const EXCERPT_REACH: usize = 60;

/// The index of every so many entries of long lists, by where the list and the entry begin.
/// With them a path is found without reading the whole file again.
pub(super) type Landmarks = BTreeMap<(Offset, Offset), usize>;

/// The problems in the order of the file, each with its place.
pub(super) fn locate(
    text: &str,
    mut findings: Vec<Finding>,
    landmarks: &Landmarks,
) -> Vec<Problem> {
    findings.sort_by_key(|finding| finding.at);
    let cursor = Cursor::new(text);
    let mut walk = Walk { cursor, landmarks, path: String::new(), waiting: &mut findings };
    walk.value();
    // What is left lies where the syntax is broken, which is where the walk has stopped.
    walk.claim(Offset::MAX);

    let (mut passed, mut line, mut column) = (0, 1, 1);
    let place = |Finding { at, problem }| {
        let between = &text[passed..at as usize];
        let line_start = memchr::memrchr(b'\n', between.as_bytes()).map(|newline| newline + 1);
        line += memchr::memchr_iter(b'\n', between.as_bytes()).count();
        column =
            line_start.map_or(column, |_| 1) + between[line_start.unwrap_or(0)..].chars().count();
        passed = at as usize;
        let (excerpt, excerpt_offset) = excerpt(text, passed);
        Problem { line, column, excerpt, excerpt_offset, ..problem }
    };
    findings.into_iter().map(place).collect()
}

fn excerpt(text: &str, at: usize) -> (String, usize) {
    fn reach(characters: impl Iterator<Item = char>) -> (usize, &'static str) {
        let mut line = characters.take_while(|&c| c != '\n' && c != '\r').fuse();
        let bytes = line.by_ref().take(EXCERPT_REACH).map(char::len_utf8).sum();
        (bytes, if line.next().is_some() { "…" } else { "" })
    }
    let ((back, head), (on, tail)) = (reach(text[..at].chars().rev()), reach(text[at..].chars()));
    (format!("{head}{}{tail}", &text[at - back..at + on]), head.len() + back)
}

struct Walk<'a> {
    cursor: Cursor<'a>,
    landmarks: &'a Landmarks,
    path: String,
    waiting: &'a mut [Finding],
}

impl Walk<'_> {
    /// Gives the present path to the problems up to an offset.
    fn claim(&mut self, up_to: Offset) {
        while self.waiting.first().is_some_and(|next| next.at <= up_to) {
            let next = self.waiting.split_off_first_mut().expect("one is waiting");
            next.problem.path = self.path.trim_start_matches('.').into();
        }
    }

    /// Walks one value. `None` ends the walk.
    fn value(&mut self) -> Option<()> {
        let first = self.cursor.peek().ok()?;
        let (start, parent) = (self.cursor.at(), self.path.len());
        self.claim(start);
        let closing = match first {
            b'[' => b']',
            b'{' => b'}',
            _ => return self.cursor.scalar().ok().map(drop),
        };
        self.cursor.open().ok()?;
        let mut index = 0;
        while self.cursor.next_entry(closing).ok()? {
            let ahead =
                (start, self.cursor.at())..=(start, self.waiting.first()?.at.max(self.cursor.at()));
            if first == b'{' {
                let key = shortened(self.cursor.key().ok()?);
                write!(self.path, ".{key}").ok()?;
            } else {
                if let Some((&(_, at), &later)) = self.landmarks.range(ahead).next_back() {
                    self.cursor.seek(at);
                    index = later;
                }
                write!(self.path, "[{index}]").ok()?;
                index += 1;
            }
            self.value()?;
            self.path.truncate(parent);
        }
        Some(())
    }
}
