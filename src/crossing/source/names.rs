//! Comparing names whatever their letter case, and finding the closest spellings.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

const MOST_SUGGESTIONS: usize = 5;

/// In lower case, and with each accent spelled one way.
pub fn folded(name: &str) -> CompactString {
    let lower_case = CompactString::from_str_to_lowercase(name);
    if name.is_ascii() { lower_case } else { lower_case.nfc().collect() }
}

#[inline]
pub fn same_name(a: &str, b: &str) -> bool {
    a.eq_ignore_ascii_case(b) || !(a.is_ascii() && b.is_ascii()) && folded(a) == folded(b)
}

/// The names most like one that is unknown, among those offered so far.
#[derive(Clone)]
pub struct Spellings {
    wanted: CompactString,
    letters: u128,
    /// No name more edits away than this is of interest.
    most_edits: usize,
    closest: Vec<(usize, String)>,
}

impl Spellings {
    pub fn of(name: &str) -> Self {
        let wanted = folded(name);
        let most_edits = (wanted.len() / 3).clamp(2, 6);
        Self { letters: letters(&wanted), wanted, most_edits, closest: Vec::new() }
    }

    pub fn offer(&mut self, name: &str) {
        if name.len().abs_diff(self.wanted.len()) > self.most_edits {
            return;
        }
        // Each letter that only one side has takes an edit, which rules most names out cheaply.
        let (ours, theirs) = (self.letters, letters(name));
        let at_least = (ours & !theirs).count_ones().max((theirs & !ours).count_ones());
        if at_least as usize > self.most_edits {
            return;
        }
        let edits = strsim::osa_distance(&self.wanted, &folded(name));
        if edits <= self.most_edits {
            self.keep((edits, name.into()));
        }
    }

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
            self.closest.truncate(MOST_SUGGESTIONS);
        }
        if let Some(&(edits, _)) = self.closest.get(MOST_SUGGESTIONS - 1) {
            self.most_edits = edits;
        }
    }

    pub fn closest(self) -> Vec<String> {
        self.closest.into_iter().map(|(_, name)| name).collect()
    }
}

/// The set of ASCII characters in a name.
fn letters(name: &str) -> u128 {
    name.bytes().filter(u8::is_ascii).fold(0, |set, byte| set | 1 << byte.to_ascii_lowercase())
}
