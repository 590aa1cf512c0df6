//! Turns a document into the parts of a checked map: merges, repairs, and notes what it did.
//!
//! Stars and links arrive one at a time as they are read. What refers to a star waits until the
//! end, when all are known.

mod gear;
mod ids;
mod interner;
mod links;
mod repeats;
mod rulebook;
mod settings;
mod stars;
mod traits;
mod twins;

use std::collections::BTreeMap;

use ids::Ids;
use links::Listings;
pub(super) use rulebook::Rulebook;
use stars::Origin;
use traits::ListedTraits;

use super::document::{ConstellationEntry, Id, LooseLinkEntry, MapDocument, Sink, StarEntry};
use super::findings::{Findings, Offset, Reading};
use super::{Extras, MapParts, Owner, StarId, StarIx};
use crate::content::Content;

#[derive(Default)]
pub(crate) struct Checker {
    parts: MapParts,
    ids: Ids,
    origins: Vec<Origin>,
    /// The stars of the constellation that is being read.
    members: Vec<StarIx>,
    /// Where each copy of a star begins and ends, in order.
    spans: Vec<(Offset, Offset, StarIx)>,
    jumps: BTreeMap<StarIx, Vec<Id>>,
    /// The galaxies that stars name, in the order met. A star holds its place here until the end.
    galaxies: rustc_hash::FxHashMap<StarId, u32>,
    traits: ListedTraits,
    listings: Listings,
    extras: Vec<(Owner, Extras)>,
}

/// A map that is whole unless an error was found.
pub(super) struct Checked {
    pub parts: MapParts,
    pub donkey_defaults: Vec<&'static str>,
    pub places: Places,
}

/// Where the parts of a map are in its text.
pub(super) struct Places {
    map: Offset,
    mission: Option<Offset>,
    spans: Vec<(Offset, Offset, StarIx)>,
}

impl Places {
    /// Where a star or the mission begins. Anything else is placed at the start of the map.
    pub fn of(&self, part: Owner) -> Offset {
        let place = match part {
            Owner::Star(star) => self.spans.iter().find(|span| span.2 == star).map(|span| span.0),
            Owner::Mission => self.mission,
            _ => None,
        };
        place.unwrap_or(self.map)
    }

    /// The star whose text holds an offset.
    pub fn star_at(&self, at: Offset) -> Option<StarIx> {
        let next = self.spans.partition_point(|&(_, end, _)| end <= at);
        self.spans.get(next).filter(|&&(start, ..)| start <= at).map(|&(.., star)| star)
    }
}

impl Sink for Checker {
    #[inline(always)]
    fn star(
        &mut self,
        entry: StarEntry,
        end: Offset,
        findings: &mut Findings,
    ) -> Reading<Option<StarEntry>> {
        self.add_star(entry, end, findings).map(|()| None)
    }

    fn constellation(
        &mut self,
        entry: ConstellationEntry,
        _: Offset,
        _: &mut Findings,
    ) -> Reading<Option<ConstellationEntry>> {
        self.add_constellation(entry).map(|()| None)
    }

    #[inline(always)]
    fn loose_link(
        &mut self,
        entry: LooseLinkEntry,
        _: Offset,
        findings: &mut Findings,
    ) -> Reading<Option<LooseLinkEntry>> {
        self.add_loose_link(entry, findings).map(|()| None)
    }
}

impl Checker {
    /// Takes what is left of the document once its stars and links have been added.
    pub(super) fn finish(
        mut self,
        document: MapDocument,
        content: &Content,
        findings: &mut Findings,
    ) -> Reading<Checked> {
        let at = document.at.0;
        if document.constellations.is_none() && document.has_donkey() && document.extras.is_empty()
        {
            findings.error("only-a-donkey", at, |say| say);
        } else if document.constellations.is_none() {
            let keys: Vec<_> = document
                .extras
                .iter()
                .take(6)
                .map(|(key, _)| super::problem::shortened(key))
                .collect();
            findings.error("no-constellations", at, |say| {
                say.counting("count", keys.len()).with("keys", keys.join(", "))
            });
        } else if self.parts.stars.is_empty() && !findings.has_errors() {
            findings.error("no-stars", at, |say| say);
        }
        self.finish_stars(findings);
        self.finish_links(findings)?;
        if self.parts.links.is_empty() && self.parts.stars.len() > 1 && !findings.has_errors() {
            findings.warn("no-links", at, |say| say);
        }
        let mission = document.mission.as_ref().map(|mission| mission.at.0);
        let donkey_defaults = self.apply_settings(document, content, findings);
        self.warn_of_twins(findings);
        self.finish_extras();
        let places = Places { map: at, mission, spans: self.spans };
        Ok(Checked { parts: self.parts, donkey_defaults, places })
    }

    /// Joins the unknown keys of each star's copies and each link's listings.
    fn finish_extras(&mut self) {
        let mut extras = std::mem::take(&mut self.extras);
        extras.sort_by_key(|(owner, _)| *owner);
        extras.dedup_by(|later, first| {
            let same = later.0 == first.0;
            if same {
                first.1.0.append(&mut later.1.0);
            }
            same
        });
        self.parts.extras = extras.into_iter().collect();
    }

    fn keep_extras(&mut self, owner: Owner, extras: Extras) {
        if !extras.is_empty() {
            self.extras.push((owner, extras));
        }
    }
}

fn missing_key(findings: &mut Findings, at: Offset, key: &str, wanted: &'static str) {
    findings.error("missing-key", at, |say| say.with("key", key).quoting("wanted", wanted));
}
