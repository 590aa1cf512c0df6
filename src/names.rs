//! Compares names as people type them, and guesses what a wrong one meant.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

/// In lower case, and with each accent spelled one way.
///
/// Crossing indexes and caches are stored by this form, so it must not change.
pub fn folded(name: &str) -> CompactString {
    let lower_case = CompactString::from_str_to_lowercase(name);
    if name.is_ascii() { lower_case } else { lower_case.nfc().collect() }
}

/// [`folded`], and without accents, for a search as one types.
#[cfg(feature = "game")]
pub fn unaccented(name: &str) -> CompactString {
    use unicode_normalization::char::is_combining_mark;
    let folded = folded(name);
    if name.is_ascii() { folded } else { folded.nfd().filter(|&c| !is_combining_mark(c)).collect() }
}

/// Whether two names are the same once [`folded`].
#[inline]
pub fn same_name(a: &str, b: &str) -> bool {
    a.eq_ignore_ascii_case(b) || !(a.is_ascii() && b.is_ascii()) && folded(a) == folded(b)
}

/// The names most like one that is unknown, among those offered so far.
#[derive(Clone)]
pub struct Spellings {
    wanted: CompactString,
    /// In characters.
    length: usize,
    letters: u128,
    /// No name more edits away than this is of interest.
    most_edits: usize,
    most_kept: usize,
    /// Whether a name that begins with the wanted one counts as one edit away.
    completes: bool,
    closest: Vec<(usize, String)>,
}

impl Spellings {
    /// For a catalogue's systems, whose names are long and share their beginnings.
    pub fn of(name: &str) -> Self {
        let wanted = folded(name);
        Self {
            length: wanted.chars().count(),
            letters: letters(&wanted),
            most_edits: (wanted.len() / 3).clamp(2, 6),
            most_kept: 5,
            completes: false,
            closest: Vec::new(),
            wanted,
        }
    }

    /// Up to three labels or keys that `word` may be a misspelling or the start of.
    pub fn among<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let usual = Self::of(word.trim());
        let most_edits = usual.length.div_ceil(3).min(3).min(usual.length.saturating_sub(1));
        let mut like = Self { most_edits, most_kept: 3, completes: usual.length >= 4, ..usual };
        known.into_iter().for_each(|name| like.offer(name));
        like.closest()
    }

    /// Keeps a name if it is among the closest.
    pub fn offer(&mut self, name: &str) {
        if let Some(edits) = self.edits_to(name).filter(|&edits| edits <= self.most_edits) {
            self.keep((edits, name.into()));
        }
    }

    /// `None` if it is plain that there are too many.
    #[inline]
    fn edits_to(&self, name: &str) -> Option<usize> {
        if self.completes && folded(name).starts_with(&*self.wanted) {
            return Some(usize::from(!same_name(name, &self.wanted)));
        }
        if name.is_ascii() {
            if name.len().abs_diff(self.length) > self.most_edits {
                return None;
            }
            // Each letter that only one side has takes an edit, which rules most names out cheaply.
            let (ours, theirs) = (self.letters, letters(name));
            let at_least = (ours & !theirs).count_ones().max((theirs & !ours).count_ones());
            if at_least as usize > self.most_edits {
                return None;
            }
        }
        let name = folded(name);
        let is_near = name.chars().count().abs_diff(self.length) <= self.most_edits;
        is_near.then(|| strsim::osa_distance(&self.wanted, &name))
    }

    /// Takes in what another search for the same name has kept.
    pub fn merge(&mut self, other: Self) {
        other.closest.into_iter().for_each(|candidate| self.keep(candidate));
    }

    /// With nothing kept, but as choosy as this one has become.
    pub fn fresh(&self) -> Self {
        Self { closest: Vec::new(), ..self.clone() }
    }

    fn keep(&mut self, candidate: (usize, String)) {
        if let Err(place) = self.closest.binary_search(&candidate) {
            self.closest.insert(place, candidate);
            self.closest.truncate(self.most_kept);
        }
        if let Some(&(edits, _)) = self.closest.get(self.most_kept - 1) {
            self.most_edits = edits;
        }
    }

    /// The closest first, and equally close ones in the order of their names.
    pub fn closest(self) -> Vec<String> {
        self.closest.into_iter().map(|(_, name)| name).collect()
    }
}

/// The set of ASCII characters in a name.
fn letters(name: &str) -> u128 {
    name.bytes().filter(u8::is_ascii).fold(0, |set, byte| set | 1 << byte.to_ascii_lowercase())
}
