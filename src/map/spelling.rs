//! Compares names as people type them, and guesses what a wrong one meant.

use unicode_normalization::UnicodeNormalization;

use super::problem::shortened;

/// A name without the differences that people do not mean: case, outer spaces, and how its
/// accents are encoded.
pub(super) fn folded(name: &str) -> String {
    let name = name.trim().to_lowercase();
    if name.is_ascii() { name } else { name.nfc().collect() }
}

/// Up to three candidates that `word` may be a misspelling or the start of, the closest first.
pub(super) fn nearest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let word = folded(&shortened(word));
    let (length, slips) = (word.chars().count(), word.chars().count().div_ceil(3).min(3));
    let mut close: Vec<(usize, &str)> = Vec::new();
    for candidate in candidates {
        let known = folded(candidate);
        let distance = if length >= 4 && known.starts_with(&word) {
            usize::from(known != word)
        } else if known.chars().count().abs_diff(length) <= slips {
            strsim::osa_distance(&word, &known)
        } else {
            continue;
        };
        if distance <= slips && distance < length && !close.contains(&(distance, candidate)) {
            let rank = close.partition_point(|other| other.0 <= distance);
            close.insert(rank, (distance, candidate));
            close.truncate(3);
        }
    }
    close.into_iter().map(|(_, candidate)| candidate).collect()
}
