//! Cuts a text into nodes, giving each space and comment to one of them.

use super::kind::Kind;
use super::node::{Group, Json, Node};
use crate::map::cursor::Cursor;
use crate::map::findings::Reading;

impl Node {
    /// The tree of a text that has loaded as a map.
    pub fn parse(text: &str) -> Self {
        Parser { text, cursor: Cursor::new(text) }.whole().expect("this text has loaded")
    }
}

struct Parser<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
}

impl<'a> Parser<'a> {
    fn whole(&mut self) -> Reading<Node> {
        let lead = Some(self.trivia()?.into());
        let root = Node::new("", self.json(Kind::Map)?);
        Ok(Node { lead, note: self.trivia()?.into(), ..root })
    }

    fn since(&self, start: u32) -> &'a str {
        &self.text[start as usize..self.cursor.at() as usize]
    }

    /// Passes spaces and comments.
    fn trivia(&mut self) -> Reading<&'a str> {
        let start = self.cursor.at();
        self.cursor.peek().map(|_| self.since(start))
    }

    /// Passes one of these signs, if it stands here.
    fn passes(&mut self, signs: &[u8]) -> Reading<bool> {
        let found = signs.contains(&self.cursor.peek()?);
        self.cursor.seek(self.cursor.at() + u32::from(found));
        Ok(found)
    }

    fn json(&mut self, kind: Kind) -> Reading<Json> {
        let (start, is_object) = (self.cursor.at(), self.cursor.peek()? == b'{');
        if !self.passes(b"[{")? {
            return self.cursor.scalar().map(|_| Json::Plain(self.since(start).into()));
        }
        let (note, mut lead) = at_line_end(self.trivia()?);
        let mut group = Group { is_object, kind, note: note.into(), ..Group::default() };
        while !self.passes(b"]}")? {
            let start = self.cursor.at();
            let spelling = if is_object { self.cursor.key()? } else { "".into() };
            let name = if is_object { kind.usual(&spelling) } else { "" };
            let key = self.trivia().map(|_| self.since(start).into())?;
            let json = self.json(if is_object { kind.under(name) } else { kind })?;
            let (mut gap, mut after) = ("", self.trivia()?);
            group.has_last_comma = self.passes(b",")?;
            if group.has_last_comma {
                (gap, after) = (after, self.trivia()?);
            }
            let (note, next) = at_line_end(after);
            let (name, gap, note) = (name.into(), gap.into(), note.into());
            group.entries.push(Node { name, json, lead: Some(lead.into()), key, gap, note });
            lead = next;
        }
        group.entries.shrink_to_fit();
        Ok(Json::Group(Group { closing: Some(lead.into()), ..group }.into()))
    }
}

/// Parts spaces and comments where their first line ends. With no such end, all is the second part.
fn at_line_end(trivia: &str) -> (&str, &str) {
    let mut from = 0;
    while let Some(found) = trivia[from..].find(['\r', '\n', '/']) {
        let rest = &trivia[from + found..];
        from += found;
        from += match rest.as_bytes() {
            [b'/', b'*', ..] => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            [b'/', ..] => rest.find(['\r', '\n']).unwrap_or(rest.len()),
            _ => return trivia.split_at(from),
        };
    }
    ("", trivia)
}
