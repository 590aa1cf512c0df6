//! Steps through JSON with comments and trailing commas, building nothing and knowing its place.

use std::borrow::Cow;

use jsonc_parser::errors::ParseError;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::findings::{Finding, Offset, Reading, fatal};
use super::problem::shortened;
use crate::text::Phrase;

const MOST_DEPTH: usize = 100;

const JSON_TOKENS_ONLY: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    /// Whether a list or an object has just begun, so that no comma is due.
    just_opened: bool,
    pub saw_comment: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, depth: 0, just_opened: false, saw_comment: false }
    }

    pub fn at(&self) -> Offset {
        self.at as Offset
    }

    /// Moves to where an earlier reading found a value to begin.
    pub fn seek(&mut self, at: Offset) {
        self.at = at as usize;
    }

    /// Moves to the next token and gives its first byte, or 0 at the end.
    #[inline(always)]
    pub fn peek(&mut self) -> Reading<u8> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\n' | b'\t' | b'\r') => self.at += 1,
                Some(b'/' | 0x80..) if self.skip_comment_or_wide_space()? => {}
                next => return Ok(next.copied().unwrap_or(0)),
            }
        }
    }

    #[cold]
    fn skip_comment_or_wide_space(&mut self) -> Reading<bool> {
        let rest = &self.text[self.at..];
        if rest.starts_with('/') {
            self.saw_comment = true;
            return self.token().map(|_| true);
        }
        let spaces = rest.len() - rest.trim_start().len();
        self.at += spaces;
        Ok(spaces > 0)
    }

    #[inline(always)]
    fn token(&mut self) -> Reading<Option<Token<'a>>> {
        let mut scanner = Scanner::new(&self.text[self.at..], &JSON_TOKENS_ONLY);
        let token = scanner.scan().map_err(|error| self.bad_token(&error))?;
        self.at += scanner.token_end();
        Ok(token)
    }

    /// Enters the list or object that [`Self::peek`] has found.
    #[inline(always)]
    pub fn open(&mut self) -> Reading<()> {
        if self.depth == MOST_DEPTH {
            return Err(fatal("too-deep", self.at(), |say| say.with("most", MOST_DEPTH)));
        }
        (self.at, self.depth, self.just_opened) = (self.at + 1, self.depth + 1, true);
        Ok(())
    }

    /// Moves to the next entry of a list or an object, or else past its closing bracket.
    #[inline(always)]
    pub fn next_entry(&mut self, closing: u8) -> Reading<bool> {
        let mut next = self.peek()?;
        if !std::mem::take(&mut self.just_opened) && next != closing {
            if next != b',' {
                let wanted = Phrase::new("syntax-comma").with("closing", char::from(closing));
                return Err(self.unexpected(wanted));
            }
            self.at += 1;
            next = self.peek()?;
        }
        if next == closing {
            (self.at, self.depth) = (self.at + 1, self.depth - 1);
        }
        Ok(next != closing)
    }

    /// Reads the key that [`Self::next_entry`] has found, and its colon.
    #[inline(always)]
    pub fn key(&mut self) -> Reading<Cow<'a, str>> {
        let key = match self.plain_string() {
            Some(key) => Cow::Borrowed(key),
            None => self.escaped_key()?,
        };
        if self.peek()? != b':' {
            return Err(self.unexpected("syntax-colon".into()));
        }
        self.at += 1;
        Ok(key)
    }

    #[cold]
    fn escaped_key(&mut self) -> Reading<Cow<'a, str>> {
        let before = self.clone();
        match self.token()? {
            Some(Token::String(key)) => Ok(key),
            _ => Err(before.unexpected("syntax-key".into())),
        }
    }

    /// Reads a string with no escapes. Most of a map is such keys, and the scanner is slow to start.
    #[inline(always)]
    fn plain_string(&mut self) -> Option<&'a str> {
        let rest = self.text[self.at..].strip_prefix('"')?;
        let end = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?;
        (rest.as_bytes()[end] == b'"').then(|| {
            self.at += end + 2;
            &rest[..end]
        })
    }

    /// Reads a number that is only digits, likewise.
    #[inline(always)]
    fn plain_number(&mut self) -> Option<&'a str> {
        let rest = &self.text.as_bytes()[self.at..];
        let end = rest.iter().position(|byte| !byte.is_ascii_digit())?;
        let whole =
            end > 0 && (end == 1 || rest[0] != b'0') && !matches!(rest[end], b'.' | b'e' | b'E');
        whole.then(|| {
            self.at += end;
            &self.text[self.at - end..self.at]
        })
    }

    /// Reads the string, number, boolean or null that [`Self::peek`] has found.
    #[inline(always)]
    pub fn scalar(&mut self) -> Reading<Token<'a>> {
        if let Some(text) = self.plain_string() {
            return Ok(Token::String(text.into()));
        }
        if let Some(digits) = self.plain_number() {
            return Ok(Token::Number(digits));
        }
        let start = self.at;
        match self.token()? {
            Some(
                token @ (Token::String(_) | Token::Number(_) | Token::Boolean(_) | Token::Null),
            ) => Ok(token),
            Some(Token::Word(word)) => {
                Err(fatal("bare-word", start as Offset, |say| say.with("text", shortened(word))))
            }
            _ => {
                self.at = start;
                Err(self.unexpected("syntax-value".into()))
            }
        }
    }

    /// Passes over any value, handing it piece by piece to `copy` as plain JSON.
    pub fn skip(&mut self, copy: &mut impl FnMut(&str)) -> Reading<()> {
        let (opening, closing) = match self.peek()? {
            b'[' => ("[", "]"),
            b'{' => ("{", "}"),
            _ => {
                let start = self.at;
                return self.scalar().map(|_| copy(&self.text[start..self.at]));
            }
        };
        self.open()?;
        copy(opening);
        let mut separator = "";
        while self.next_entry(closing.as_bytes()[0])? {
            copy(std::mem::replace(&mut separator, ", "));
            if opening == "{" {
                copy(&serde_json::Value::from(self.key()?).to_string());
                copy(": ");
            }
            self.skip(copy)?;
        }
        copy(closing);
        Ok(())
    }

    pub fn expect_end(&mut self) -> Reading<()> {
        self.peek()?;
        if self.at < self.text.len() { Err(self.unexpected("found-end".into())) } else { Ok(()) }
    }

    /// What stands here, in words.
    #[cold]
    pub fn describe(&self) -> Phrase {
        let quote = |key, text: &str| Phrase::new(key).with("text", shortened(text));
        match self.clone().token() {
            Ok(None) => "found-end".into(),
            Ok(Some(Token::OpenBrace)) => "found-object".into(),
            Ok(Some(Token::OpenBracket)) => "found-list".into(),
            Ok(Some(Token::String(text))) => quote("found-text", &text),
            Ok(Some(Token::Number(text))) => quote("found-number", text),
            Ok(Some(token)) => quote("found-other", token.as_str()),
            Err(_) => quote("found-other", &self.character()),
        }
    }

    #[cold]
    fn unexpected(&self, wanted: Phrase) -> Box<Finding> {
        // 1,5 and 05 each read as two numbers.
        let (before, rest) = self.text.split_at(self.at);
        let is_digit = |character: char| character.is_ascii_digit();
        if rest.starts_with(is_digit) && before.trim_end_matches(',').ends_with(is_digit) {
            return fatal("bad-number", self.at(), |say| say);
        }
        let found = self.describe();
        fatal("syntax", self.at(), |say| {
            say.quoting("wanted", wanted.clone()).quoting("found", found.clone())
        })
    }

    #[cold]
    fn bad_token(&self, error: &ParseError) -> Box<Finding> {
        let code = match self.text[self.at..].chars().next() {
            Some('"') => "bad-string",
            Some('/') => "bad-comment",
            Some('0'..='9' | '-' | '+' | '.') => "bad-number",
            _ => "bad-character",
        };
        let at = self.text.floor_char_boundary(self.at + error.range().start);
        fatal(code, at as Offset, |say| say.with("text", self.character()))
    }

    /// The character that stands here, or its code if it cannot be seen.
    fn character(&self) -> String {
        match self.text[self.at..].chars().next() {
            Some(it) if !it.is_ascii_graphic() && it.escape_debug().len() > 1 => {
                format!("U+{:04X}", u32::from(it))
            }
            visible => visible.into_iter().collect(),
        }
    }
}
