//! Writes JSON in the many ways that people do.

use fastrand::Rng;
use serde_json::Value;

struct Hand<'a> {
    rng: &'a mut Rng,
    line_end: &'static str,
    indent: &'static str,
    space: &'static str,
    /// What is nested deeper stays within its line.
    deepest: usize,
    has_comments: bool,
    has_last_commas: bool,
    comments: u32,
}

/// Comments that stand above an entry begin with "above", and every comment is unlike the others.
pub fn handwritten(value: &Value, rng: &mut Rng) -> String {
    let mut hand = Hand {
        line_end: ["\n", "\r\n"][rng.usize(..2)],
        indent: ["  ", "    ", "\t"][rng.usize(..3)],
        space: ["", " ", " "][rng.usize(..3)],
        deepest: [0, 2, 4, 5, 6, 99][rng.usize(..6)],
        has_comments: rng.bool(),
        has_last_commas: rng.u8(..4) == 0,
        comments: 0,
        rng,
    };
    hand.comment("/* head", " */ ") + &hand.write(value, 0) + &hand.comment(" // foot", "")
}

impl Hand<'_> {
    fn comment(&mut self, opening: &str, closing: &str) -> String {
        self.comments += 1;
        let is_written = self.has_comments && self.rng.u8(..5) == 0;
        if is_written { format!("{opening} {};{closing}", self.comments) } else { String::new() }
    }

    fn write(&mut self, value: &Value, depth: usize) -> String {
        let key = |key: &str| format!("{}:{}", Value::from(key), self.space);
        let (entries, [opening, closing]): (Vec<_>, _) = match value {
            Value::Array(items) => {
                (items.iter().map(|it| (String::new(), it)).collect(), ["[", "]"])
            }
            Value::Object(keys) => {
                (keys.iter().map(|(name, it)| (key(name), it)).collect(), ["{", "}"])
            }
            plain => return plain.to_string(),
        };
        let [outer, inner] =
            [depth, depth + 1].map(|it| self.line_end.to_owned() + &self.indent.repeat(it));
        let (mut text, count, has_lines) =
            (opening.to_owned(), entries.len(), depth < self.deepest);
        for (place, (key, value)) in entries.into_iter().enumerate() {
            text += &match has_lines {
                true => self.comment(&format!("{inner}// above"), "") + &inner,
                false => self.comment("/* within", " */") + self.space,
            };
            text += &(key + &self.write(value, depth + 1) + &self.comment("/* after", " */"));
            text += if place + 1 < count || self.has_last_commas { "," } else { "" };
            if has_lines {
                text += &self.comment(" // beside, \"quoted\" /*", "");
            }
        }
        text + if has_lines { &outer } else { self.space } + closing
    }
}
