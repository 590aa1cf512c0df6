//! Reads a document from text, noting every mistake and going on wherever it can.

use compact_str::CompactString;
use jsonc_parser::tokens::Token;
use rustc_hash::FxHashSet;

use crate::map::cursor::Cursor;
use crate::map::findings::{Findings, Offset, Reading, fatal};
use crate::map::locate::Landmarks;
use crate::map::problem::shortened;
use crate::map::{Extras, MOST_LINKS};
use crate::names::Spellings;

/// The most entries in one list, and the most unknown keys in a file, which bounds its memory.
const MOST_ENTRIES: usize = MOST_LINKS;
const ENTRIES_PER_LANDMARK: usize = 64;

/// The keys of an object. Each has its spellings, the usual one first.
pub(crate) type Keys = &'static [&'static [&'static str]];

/// Where something begins in the text that it was read from.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place(pub Offset);

impl PartialEq for Place {
    /// Layout is no part of a document's value.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A value of the format, as a reader with the sink `S` reads it.
pub(crate) trait Field<S>: Sized {
    /// Reads one value. Anything else in its place is an error, and gives `None`.
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>>;

    /// Offers an entry of a list to the sink. What that does not take stays in the list.
    #[inline(always)]
    fn keep(self, _: &mut Reader<S>) -> Reading<Option<Self>> {
        Ok(Some(self))
    }

    /// Takes in a second value of the same key, or gives it back.
    fn absorb(&mut self, second: Self) -> Option<Self> {
        Some(second)
    }
}

pub(crate) struct Reader<'a, S> {
    pub cursor: Cursor<'a>,
    pub findings: Findings,
    pub landmarks: Landmarks,
    /// Is offered the entries of lists as they are read.
    pub sink: S,
    /// Whether the document lacks a value of the text, which could not be read.
    pub dropped_a_value: bool,
    /// Whether it knows only the keys that the first release knew.
    pub is_first_release: bool,
    keys_warned_of: FxHashSet<CompactString>,
    extras_kept: usize,
}

impl<'a, S> Reader<'a, S> {
    pub fn new(text: &'a str, sink: S) -> Self {
        Self {
            cursor: Cursor::new(text),
            findings: Findings::default(),
            landmarks: Landmarks::new(),
            sink,
            dropped_a_value: false,
            is_first_release: false,
            keys_warned_of: FxHashSet::default(),
            extras_kept: 0,
        }
    }

    /// Reads the one object that the text holds.
    pub fn whole<T: Field<S> + Default>(&mut self) -> Reading<T> {
        if self.cursor.peek()? != b'{' {
            let found = self.cursor.describe();
            return Err(fatal("not-a-map", self.cursor.at(), |say| {
                say.quoting("found", found.clone())
            }));
        }
        let document = T::read(self)?.unwrap_or_default();
        self.cursor.expect_end().map(|()| document)
    }

    /// Reads a string, a number or a boolean that `convert` accepts.
    #[inline(always)]
    pub fn scalar<T>(
        &mut self,
        wanted: &'static str,
        convert: impl FnOnce(Token<'a>) -> Option<T>,
    ) -> Reading<Option<(T, Offset)>> {
        let nested = matches!(self.cursor.peek()?, b'[' | b'{');
        let at = self.cursor.at();
        if !nested && let Some(value) = convert(self.cursor.scalar()?) {
            return Ok(Some((value, at)));
        }
        self.cursor.seek(at);
        self.mismatch(wanted)
    }

    /// Reports and skips the value that stands here.
    #[cold]
    pub fn mismatch<T>(&mut self, wanted: &'static str) -> Reading<Option<T>> {
        let cursor = &self.cursor;
        self.findings.error("wrong-value", cursor.at(), |say| {
            say.quoting("wanted", wanted).quoting("found", cursor.describe())
        });
        self.dropped_a_value = true;
        self.cursor.skip(&mut |_| ()).map(|()| None)
    }

    /// Whether to read the value of a key that maps once had for their own use. One that does not
    /// begin with one of these bytes, if any are given, stays an unknown key, so its map still loads.
    #[inline]
    pub fn takes_later_key(&mut self, begins: &[u8]) -> Reading<bool> {
        Ok(!self.is_first_release && (begins.is_empty() || begins.contains(&self.cursor.peek()?)))
    }

    /// Reads a value for which `null` means that it is absent.
    #[inline(always)]
    pub fn optional<T: Field<S>>(&mut self) -> Reading<Option<T>> {
        if self.cursor.peek()? == b'n' {
            return self.cursor.scalar().map(|_| None);
        }
        T::read(self)
    }

    /// Reads the value of the key at `key_at` into a field, which remembers where its key is.
    #[inline(always)]
    pub fn fill<T: Field<S>>(
        &mut self,
        (field, field_at): (&mut Option<T>, &mut Place),
        key_at: Place,
        usual: &'static str,
        extras: &mut Extras,
    ) -> Reading<()> {
        let Some(value) = self.optional()? else { return Ok(()) };
        let Some(first) = field else {
            (*field, *field_at) = (Some(value), key_at);
            return Ok(());
        };
        if let Some(second) = first.absorb(value)
            && self.second_wins(*field_at, key_at, usual, extras)?
        {
            (*first, *field_at) = (second, key_at);
        }
        Ok(())
    }

    /// Settles a key that is given twice. The usual spelling wins, and the other is kept as an
    /// unknown key. Between equals the last wins, as in most readers of JSON.
    #[cold]
    fn second_wins(
        &mut self,
        first: Place,
        second: Place,
        usual: &str,
        extras: &mut Extras,
    ) -> Reading<bool> {
        let resume = self.cursor.at();
        let mut key_at = |place: Place| {
            self.cursor.seek(place.0);
            self.cursor.key().map(|key| (key, self.cursor.at()))
        };
        let (first_key, second_key) = (key_at(first)?, key_at(second)?);
        let second_wins = second_key.0 == usual || first_key.0 != usual;
        let ((winner, _), (loser, value_at)) =
            if second_wins { (second_key, first_key) } else { (first_key, second_key) };
        if winner == loser {
            self.findings.warn("repeated-key", second.0, |say| say.with("key", &winner));
        } else {
            if self.keys_warned_of.insert(format!("{winner}/{loser}").into()) {
                let at = if second_wins { first } else { second };
                self.findings.warn("two-spellings", at.0, |say| {
                    say.with("used", &winner).with("key", &loser)
                });
            }
            self.cursor.seek(value_at);
            self.keep_extra(&loser, extras)?;
        }
        self.cursor.seek(resume);
        Ok(second_wins)
    }

    #[inline(never)]
    pub fn unknown(
        &mut self,
        key: &str,
        at: Place,
        known: Keys,
        extras: &mut Extras,
    ) -> Reading<()> {
        if key == "lifeTimeImpact" && self.keys_warned_of.insert(key.into()) {
            self.findings.warn("unsigned-life", at.0, |say| say);
        } else if !self.keys_warned_of.contains(key) {
            // Past the cap keys are only counted, and each mention counts.
            if self.findings.has_room_for("unknown-key") {
                self.keys_warned_of.insert(key.into());
            }
            self.findings.warn("unknown-key", at.0, |say| {
                let close = Spellings::among(&shortened(key), known.concat());
                let meant = known
                    .iter()
                    .find(|all| close.first().is_some_and(|key| all.contains(&key.as_str())));
                let say = say.with("key", shortened(key)).counting("count", meant.iter().len());
                say.with("nearest", meant.map_or("", |spellings| spellings[0]))
            });
        }
        self.keep_extra(key, extras)
    }

    fn keep_extra(&mut self, key: &str, extras: &mut Extras) -> Reading<()> {
        self.extras_kept += 1;
        self.within_limit(self.extras_kept)?;
        let mut json = CompactString::default();
        self.cursor.skip(&mut |piece| json.push_str(piece))?;
        extras.0.reserve_exact(usize::from(extras.is_empty()));
        extras.0.push((key.into(), json));
        Ok(())
    }

    pub fn within_limit(&self, entries: usize) -> Reading<()> {
        if entries > MOST_ENTRIES {
            return Err(fatal("too-many-entries", self.cursor.at(), |say| {
                say.with("most", MOST_ENTRIES)
            }));
        }
        Ok(())
    }
}

impl<S, T: Field<S>> Field<S> for Vec<T> {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        if reader.cursor.peek()? != b'[' {
            return reader.mismatch("wanted-list");
        }
        let (start, mut list, mut index) = (reader.cursor.at(), Vec::new(), 0);
        reader.cursor.open()?;
        while reader.cursor.next_entry(b']')? {
            if index > 0 && index % ENTRIES_PER_LANDMARK == 0 {
                reader.within_limit(index + 1)?;
                reader.landmarks.insert((start, reader.cursor.at()), index);
            }
            if let Some(entry) = T::read(reader)?
                && let Some(entry) = entry.keep(reader)?
            {
                list.push(entry);
            }
            index += 1;
        }
        Ok(Some(list))
    }

    /// Two lists of one thing, such as `links` and `routes`, are one list.
    fn absorb(&mut self, mut second: Self) -> Option<Self> {
        self.append(&mut second);
        None
    }
}
