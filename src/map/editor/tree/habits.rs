//! How a file spells and lays out what it has, for writing more of the same.

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::changing::starts_line;
use super::kind::Kind;
use super::node::{Group, Node};

/// How the entries of a list or an object stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Each on a line of its own.
    Lines,
    /// `{ "x": 1 }`
    Padded,
    /// `{"x": 1}`
    Tight,
}

impl Layout {
    pub fn of(group: &Group) -> Option<Self> {
        Some(match group.entries.first()?.lead.as_deref()? {
            "" => Self::Tight,
            lead if starts_line(lead) => Self::Lines,
            _ => Self::Padded,
        })
    }
}

/// How a key was first written.
#[derive(Clone, Debug, Default)]
pub struct Habit {
    pub count: usize,
    pub is_list: bool,
    pub is_quoted_number: bool,
    pub(super) spelling: CompactString,
    /// That of its value, and that of the entries of its list.
    pub(super) layouts: [Option<Layout>; 2],
}

#[derive(Clone, Debug)]
pub struct Habits {
    pub(super) line_end: &'static str,
    pub(super) indent: CompactString,
    pub(super) colon: CompactString,
    /// What follows a comma within a line.
    pub(super) space: &'static str,
    /// That of the first object that stands within a line. If none does, all get lines.
    pub(super) small_object: Layout,
    keys: FxHashMap<(Kind, CompactString), Habit>,
}

impl Habits {
    pub fn of(root: &Node, text: &str) -> Self {
        let is_crlf = text.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r'));
        let first = root.entries().first();
        let colon = first.and_then(|it| it.key.rsplit('"').next());
        let colon = colon.filter(|colon| colon.trim_matches(' ') == ":").unwrap_or(": ");
        let indent = first.and_then(|it| last_indent(it.lead.as_deref()?));
        let mut habits = Self {
            line_end: if is_crlf { "\r\n" } else { "\n" },
            indent: indent.unwrap_or("  ").into(),
            colon: colon.into(),
            space: if colon.ends_with(' ') { " " } else { "" },
            small_object: Layout::Lines,
            keys: FxHashMap::default(),
        };
        habits.learn(root);
        habits
    }

    fn learn(&mut self, node: &Node) {
        let Some(group) = node.group() else { return };
        if group.is_object && self.small_object == Layout::Lines {
            self.small_object = Layout::of(group).unwrap_or(Layout::Lines);
        }
        for entry in &group.entries {
            if group.is_object {
                let habit =
                    self.keys.entry((group.kind, entry.name.clone())).or_insert_with(|| Habit {
                        spelling: entry.spelling().into(),
                        is_list: entry.is_list(),
                        is_quoted_number: entry.text().is_some() && entry.number().is_some(),
                        ..Habit::default()
                    });
                habit.count += 1;
                let parts = [Some(entry), entry.entries().first().filter(|_| entry.is_list())];
                for (layout, part) in habit.layouts.iter_mut().zip(parts) {
                    *layout = layout.or_else(|| Layout::of(part?.group()?));
                }
            }
            self.learn(entry);
        }
    }

    /// The habit of a key of some kind of object, if the file has that key.
    pub fn get(&self, kind: Kind, name: &str) -> Option<&Habit> {
        self.keys.get(&(kind, name.into()))
    }

    /// How often the file has a key.
    pub fn count(&self, kind: Kind, name: &str) -> usize {
        self.get(kind, name).map_or(0, |habit| habit.count)
    }
}

/// The indentation of a text's last line, unless that is its first.
pub(super) fn last_indent(text: &str) -> Option<&str> {
    let (_, line) = text.rsplit_once('\n')?;
    Some(&line[..line.len() - line.trim_start_matches([' ', '\t']).len()])
}
