//! Writes a tree out, and gives what is new in it the layout of its surroundings.

use compact_str::{CompactString, format_compact};

use super::changing::starts_line;
use super::habits::{Habit, Habits, Layout, last_indent};
use super::kind::Kind;
use super::node::{Group, Json, Node};

/// With nothing to go by, an object that is nested deeper than this stays within its line.
const DEEPEST_WITH_LINES: usize = 2;

impl Node {
    /// The whole text, of which this is the root.
    pub fn write(&mut self, habits: &Habits) -> String {
        let mut writer = Writer { habits, text: self.lead.as_deref().unwrap_or_default().into() };
        if let Json::Group(group) = &mut self.json {
            writer.group(
                group,
                Setting { kind: Kind::Map, depth: 0, layouts: [Some(Layout::Lines), None] },
            );
        }
        writer.text + &self.note
    }
}

/// Where a group stands, and the layouts that suit it and its entries if they are new.
#[derive(Clone, Copy)]
struct Setting {
    kind: Kind,
    depth: usize,
    layouts: [Option<Layout>; 2],
}

struct Writer<'a> {
    habits: &'a Habits,
    text: String,
}

impl Writer<'_> {
    fn group(&mut self, group: &mut Group, setting: Setting) {
        group.kind = setting.kind;
        if group.entries.iter().any(|it| it.lead.is_none()) {
            self.lay_out(group, setting.layouts[0].unwrap_or(Layout::Tight));
        }
        let (opening, closing) = if group.is_object { ('{', '}') } else { ('[', ']') };
        let (count, own, is_object) = (group.entries.len(), Layout::of(group), group.is_object);
        self.text.push(opening);
        let (mut note, mut before) = (&*group.note, None);
        for (place, Node { name, json, lead, key, gap, note: next }) in
            group.entries.iter_mut().enumerate()
        {
            self.trivia(note, lead.as_deref().unwrap_or_default());
            let habit = || self.habits.get(setting.kind, name);
            if is_object && key.is_empty() {
                *key = self.key(name, habit());
            }
            self.text.push_str(key);
            match json {
                Json::Plain(text) => self.text.push_str(text),
                Json::Group(inner) => {
                    let kind = if is_object { setting.kind.under(name) } else { setting.kind };
                    let mut inside = Setting { kind, depth: setting.depth + 1, layouts: [None; 2] };
                    if inner.entries.iter().any(|it| it.lead.is_none()) {
                        inside.layouts = match is_object {
                            true => self
                                .habits
                                .get(setting.kind, name)
                                .map_or([None; 2], |it| it.layouts),
                            false => [setting.layouts[1], None],
                        };
                        // Traits, which have names of their own, look like the one before.
                        let sibling =
                            before.filter(|_| setting.kind == Kind::Other && inner.is_object);
                        let has_lines = is_object && own == Some(Layout::Lines);
                        let usual = || self.usual(inner, has_lines, inside.depth);
                        inside.layouts[0] =
                            Some(inside.layouts[0].or(sibling).unwrap_or_else(usual));
                    }
                    self.group(inner, inside);
                    before = Layout::of(inner).filter(|_| inner.is_object);
                }
            }
            self.text.push_str(gap);
            if place + 1 < count || group.has_last_comma {
                self.text.push(',');
            }
            note = next;
        }
        self.trivia(note, group.closing.as_deref().unwrap_or_default());
        self.text.push(closing);
    }

    fn key(&self, name: &str, habit: Option<&Habit>) -> CompactString {
        let colon = &self.habits.colon;
        match habit.filter(|habit| !habit.spelling.contains('\\')) {
            Some(habit) => format_compact!("\"{}\"{colon}", habit.spelling),
            None => format_compact!("{}{colon}", serde_json::Value::from(name)),
        }
    }

    /// The layout of a group that is like none in the file.
    fn usual(&self, group: &Group, is_among_lines: bool, depth: usize) -> Layout {
        let holds_groups = group.entries.iter().any(|it| it.group().is_some());
        let is_large = depth == 1 || holds_groups && depth <= DEEPEST_WITH_LINES;
        match self.habits.small_object {
            _ if is_among_lines && is_large => Layout::Lines,
            Layout::Padded if !group.is_object => Layout::Tight,
            layout => layout,
        }
    }

    /// Gives each new entry the spacing of its neighbour, or that of `layout` if it has none.
    fn lay_out(&self, group: &mut Group, layout: Layout) {
        let Habits { line_end, indent, space, .. } = self.habits;
        let (first, last) = match layout {
            Layout::Lines => {
                let outer = last_indent(&self.text).unwrap_or_default();
                (format_compact!("{line_end}{outer}{indent}"), format_compact!("{line_end}{outer}"))
            }
            Layout::Padded => (" ".into(), " ".into()),
            Layout::Tight => ("".into(), "".into()),
        };
        group.closing.get_or_insert(last);
        let any_old = group.entries.iter().find_map(|it| it.lead.clone());
        for place in 0..group.entries.len() {
            if group.entries[place].lead.is_some() {
                continue;
            }
            let lead_at = |place: usize| group.entries.get(place)?.lead.as_ref();
            let model = match place {
                0 => any_old.as_ref(),
                _ => lead_at(place + 1).or(lead_at(place - 1)),
            };
            let lead = match model.map(|model| last_indent(model)) {
                Some(Some(indent)) => format_compact!("{line_end}{indent}"),
                _ if place == 0 => first.clone(),
                _ => (*space).into(),
            };
            group.entries[place].lead = Some(lead);
        }
    }

    /// What lies between two entries. A comment that runs to the line's end must not swallow any.
    fn trivia(&mut self, note: &str, lead: &str) {
        self.text.push_str(note);
        if !note.is_empty() && note.contains("//") && !starts_line(lead) {
            let indent = last_indent(&self.text).unwrap_or_default();
            self.text.push_str(&format!("{}{indent}", self.habits.line_end));
        }
        self.text.push_str(lead);
    }
}
