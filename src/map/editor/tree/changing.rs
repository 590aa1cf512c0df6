//! Changes to a tree, each of which touches as little of its text as it can.

use compact_str::{CompactString, format_compact};

use super::kind::Kind;
use super::node::{Group, Json, Node};

pub(super) fn is_blank(trivia: &str) -> bool {
    trivia.trim().is_empty()
}

pub(super) fn starts_line(trivia: &str) -> bool {
    trivia.starts_with(['\r', '\n'])
}

impl Node {
    fn group_mut(&mut self) -> Option<&mut Group> {
        if let Json::Group(group) = &mut self.json { Some(group) } else { None }
    }

    pub fn entries_mut(&mut self) -> &mut [Self] {
        self.group_mut().map_or(&mut [], |group| &mut group.entries)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Self> {
        let place = self.place_of(name)?;
        Some(&mut self.entries_mut()[place]).filter(|it| !it.is_null())
    }

    /// Every value of a key.
    pub fn all_mut<'a>(&'a mut self, name: &'a str) -> impl Iterator<Item = &'a mut Self> {
        self.entries_mut().iter_mut().filter(move |it| it.name == name)
    }

    pub fn items_mut<'a>(&'a mut self, name: &'a str) -> impl Iterator<Item = &'a mut Self> {
        self.all_mut(name).flat_map(Self::entries_mut)
    }

    /// The object under a key, which is made if need be.
    pub fn object(&mut self, name: &str) -> &mut Self {
        let kind = self.group().map_or(Kind::Other, |group| group.kind.under(name));
        self.get_or(name, Json::object(kind))
    }

    /// The list under a key, which is made if need be.
    pub fn list(&mut self, name: &str) -> &mut Self {
        self.get_or(name, Json::list::<Json>([]))
    }

    fn get_or(&mut self, name: &str, empty: Json) -> &mut Self {
        if self.get(name).is_none_or(|it| it.plain().is_some()) {
            self.set(name, empty);
        }
        self.get_mut(name).expect("it is an object that has the key")
    }

    pub fn set(&mut self, name: &str, json: impl Into<Json>) {
        let new = Self::new(name, json);
        // Two lists would be joined.
        if new.is_list() && self.all_mut(name).count() > 1 {
            self.unset(name);
        }
        match self.place_of(name) {
            Some(place) => self.entries_mut()[place].assign(new.json),
            None => self.add(new),
        }
    }

    pub fn unset(&mut self, name: &str) {
        self.take_where(|it| it.name == name);
    }

    pub fn put(&mut self, name: &str, json: Option<impl Into<Json>>) {
        match json {
            Some(json) => self.set(name, json),
            None if self.get(name).is_some() => self.unset(name),
            None => {}
        }
    }

    /// Removes a key whose list or object holds nothing.
    pub fn prune(&mut self, name: &str) {
        let is_bare = |group: &Group| group.entries.is_empty() && group.closing.is_none();
        self.take_where(|it| it.name == name && it.group().is_some_and(is_bare));
    }

    /// Takes a value, and keeps the text of each part that says the same already.
    pub fn assign(&mut self, json: Json) {
        let Some(is_object) = self.group().map(|old| old.is_object) else {
            let is_quoted = self.text().is_some() && self.number().is_some();
            self.json = match json {
                _ if self.says(&json) => return,
                Json::Plain(new) if is_quoted && new.parse::<f64>().is_ok() => (&*new).into(),
                json => json,
            };
            return;
        };
        let new = match json {
            Json::Group(new) if new.is_object == is_object => new.entries,
            other => return self.json = other,
        };
        if is_object {
            self.take_where(|old| new.iter().all(|it| it.name != old.name));
            return new.into_iter().for_each(|it| self.set(&it.name, it.json));
        }
        let (mut spare, mut wanted) = (self.entries().len().saturating_sub(new.len()), 0);
        self.take_where(|old| {
            let goes = spare > 0 && !new.get(wanted).is_some_and(|it| old.says(&it.json));
            (spare, wanted) = (spare - usize::from(goes), wanted + usize::from(!goes));
            goes
        });
        for (place, item) in new.into_iter().enumerate() {
            match self.entries_mut().get_mut(place) {
                Some(old) => old.assign(item.json),
                None => self.add(item),
            }
        }
    }

    /// Adds an entry: after the key that usually comes before it, or else last.
    pub fn add(&mut self, mut node: Self) {
        let Some(Group { kind, entries, closing, is_object, .. }) = self.group_mut() else {
            return;
        };
        let place = kind.rank(&node.name).filter(|_| *is_object).map_or(entries.len(), |rank| {
            let ranks =
                entries.iter().zip(1..).filter_map(|(it, n)| Some((kind.rank(&it.name)?, n)));
            ranks.filter(|&(other, _)| other <= rank).max().map_or(0, |(_, after)| after)
        });
        node.lead.take_if(|lead| is_blank(lead));
        match entries.get_mut(place) {
            // The space after a bracket is not that after a comma.
            Some(first) if place == 0 && node.lead.is_none() => {
                node.lead = first.lead.take_if(|lead| !starts_line(lead) && is_blank(lead));
            }
            None if place == 0 => _ = closing.take_if(|closing| is_blank(closing)),
            _ => {}
        }
        entries.insert(place, node);
    }

    /// Takes entries out, each with the comment that ends its own line. Other comments stay.
    pub fn take_where(&mut self, goes: impl FnMut(&Self) -> bool) -> Vec<Self> {
        let going: Vec<_> = self.entries().iter().map(goes).collect();
        let Some(group) = self.group_mut().filter(|_| going.contains(&true)) else {
            return Vec::new();
        };
        let (mut taken, mut left) = (Vec::new(), None::<CompactString>);
        for (mut node, goes) in std::mem::take(&mut group.entries).into_iter().zip(going) {
            if let Some(left) = left.take() {
                let own = node.lead.as_deref().unwrap_or_default();
                node.lead = Some(joined(&left, own, group.entries.is_empty()));
            }
            if !goes {
                group.entries.push(node);
                continue;
            }
            left = node.lead.take();
            if left.as_ref().is_some_and(|lead| !lead.contains('\n')) && !is_blank(&node.note) {
                let before = group.entries.last_mut().map_or(&mut group.note, |it| &mut it.note);
                *before = [&**before, &std::mem::take(&mut node.note)].concat().into();
            }
            taken.push(node);
        }
        if let Some(left) = left.filter(|left| !is_blank(left)) {
            let closing = group.closing.as_deref().unwrap_or_default();
            let comments = if starts_line(closing) { left.trim_end() } else { &left };
            group.closing = Some(format_compact!("{comments}{closing}"));
        }
        let is_bare = group.entries.is_empty() && is_blank(&group.note);
        group.closing.take_if(|closing| is_bare && is_blank(closing));
        taken
    }

    /// Its entries, each with its comments.
    pub fn into_entries(mut self) -> Vec<Self> {
        self.group_mut().map(|group| std::mem::take(&mut group.entries)).unwrap_or_default()
    }

    /// Gives the entry another key.
    pub fn rename(&mut self, name: &str) {
        (self.name, self.key) = (name.into(), "".into());
    }

    /// A copy with no layout, to be written as the file that takes it would.
    pub fn bare(&self) -> Self {
        let Some(&Group { is_object, kind, .. }) = self.group() else {
            return Self::new(&self.name, self.json.clone());
        };
        // Only the value that counts is kept of a key that is given twice, and lists are joined.
        let entries = self.entries().iter().enumerate().filter(|&(place, it)| {
            kind.rank(&it.name).is_none() || it.is_list() || self.place_of(&it.name) == Some(place)
        });
        let entries = entries.map(|(_, it)| it.bare()).collect();
        Self::new(
            &self.name,
            Json::Group(Group { is_object, kind, entries, ..Group::default() }.into()),
        )
    }

    /// Puts the keys of every object in their usual order.
    pub fn sort(&mut self) {
        let Some(Group { kind, entries, .. }) = self.group_mut() else { return };
        entries.sort_by_key(|it| kind.rank(&it.name).unwrap_or(usize::MAX));
        entries.iter_mut().for_each(Self::sort);
    }
}

/// What stands before an entry once the one before it, which `left` stood before, has gone.
fn joined(left: &str, own: &str, is_first: bool) -> CompactString {
    let lines = |trivia: &str| trivia.matches('\n').count();
    if starts_line(own) && !(is_blank(own) && lines(left) > lines(own)) {
        format_compact!("{}{own}", left.trim_end())
    } else if is_first || lines(left) > 0 || !is_blank(left) || own.is_empty() {
        format_compact!("{left}{}", own.trim_start())
    } else {
        own.into()
    }
}
