//! Merges the listings of each link into one two-way link.

use std::collections::hash_map::Entry;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::ids::Slot;
use super::{Checker, missing_key};
use crate::map::document::{LinkEntry, LooseLinkEntry};
use crate::map::findings::{Findings, Offset, Reading, fatal};
use crate::map::problem::shortened;
use crate::map::{Effect, Extras, Link, LinkIx, MOST_LINKS, Milli, Owner, Star};
use crate::text::Phrase;

/// A link that is listed from both ends has two listings.
const MOST_LISTINGS: usize = 2 * MOST_LINKS;
/// Longer than any distance, so that the least of the listings is one that was given.
const NO_DISTANCE: Milli = Milli(i64::MAX);

#[derive(Default)]
pub(super) struct Listings {
    all: Vec<Listing>,
    /// What few listings have, in their order.
    details: Vec<(Option<Effect>, Extras)>,
}

struct Listing {
    ends: [Slot; 2],
    distance: Milli,
    at: Offset,
    blocked: bool,
    has_details: bool,
}

impl Checker {
    pub fn add_loose_link(
        &mut self,
        entry: LooseLinkEntry,
        _: Offset,
        findings: &mut Findings,
    ) -> Reading<()> {
        let LooseLinkEntry { from, to, distance, blocked, on_cross, extras, at } = entry;
        let (Some(from), Some(_)) = (&from, &to) else {
            missing_key(findings, at.0, if from.is_none() { "from" } else { "to" }, "wanted-id");
            return Ok(());
        };
        let from = self.ids.slot(&from.id);
        self.add_link(from, LinkEntry { to, distance, blocked, on_cross, extras, at }, findings)
    }

    #[inline]
    pub(super) fn add_link(
        &mut self,
        from: Slot,
        entry: LinkEntry,
        findings: &mut Findings,
    ) -> Reading<()> {
        let at = entry.at.0;
        let Some(to) = entry.to else {
            missing_key(findings, at, "starId", "wanted-id");
            return Ok(());
        };
        if self.listings.all.len() == MOST_LISTINGS {
            return Err(fatal("too-many-links", at, |say| say.with("most", MOST_LINKS)));
        }
        let has_details = entry.on_cross.is_some() || !entry.extras.is_empty();
        if has_details {
            self.listings.details.push((entry.on_cross.as_ref().map(Effect::from), entry.extras));
        }
        self.listings.all.push(Listing {
            ends: [from, self.ids.slot(&to.id)],
            distance: entry.distance.map_or(NO_DISTANCE, |distance| distance.milli()),
            at,
            blocked: entry.blocked == Some(true),
            has_details,
        });
        Ok(())
    }

    pub(super) fn finish_links(&mut self, findings: &mut Findings) -> Reading<()> {
        let Listings { all, details } = std::mem::take(&mut self.listings);
        let mut details = details.into_iter();
        let mut known = FxHashMap::with_capacity_and_hasher(all.len() / 2, FxBuildHasher);
        for listing in all {
            let details = if listing.has_details { details.next() } else { None };
            let ends = match listing.ends.map(|end| self.ids.star(end)) {
                [Some(from), Some(to)] if from != to => [from, to],
                [Some(star), Some(_)] => {
                    let label = &self.parts.stars[star.index()].label;
                    findings
                        .warn("self-link", listing.at, |say| say.with("star", shortened(label)));
                    continue;
                }
                [from, _] => {
                    let id = self.ids.id(listing.ends[usize::from(from.is_some())]);
                    findings
                        .warn("dangling-link", listing.at, |say| say.with("id", shortened(&id)));
                    continue;
                }
            };
            let link = match known.entry((ends[0].min(ends[1]), ends[0].max(ends[1]))) {
                Entry::Occupied(entry) => self.relist(*entry.get(), &listing, findings),
                Entry::Vacant(_) if self.parts.links.len() == MOST_LINKS => {
                    return Err(fatal("too-many-links", listing.at, |say| {
                        say.with("most", MOST_LINKS)
                    }));
                }
                Entry::Vacant(entry) => {
                    self.parts.links.push(Link { ends, distance: listing.distance });
                    *entry.insert(LinkIx(self.parts.links.len() as u32 - 1))
                }
            };
            if listing.blocked {
                self.parts.blocked.insert(link);
            }
            if let Some((effect, extras)) = details {
                self.keep_extras(Owner::Link(link), extras);
                if effect.is_some_and(|new| *self.parts.on_cross.entry(link).or_insert(new) != new)
                {
                    findings.warn("hazards-disagree", listing.at, |say| self.naming(link, say));
                }
            }
        }
        self.parts.on_cross.retain(|_, effect| *effect != Effect::default());
        for link in self.parts.links.iter_mut().filter(|link| link.distance == NO_DISTANCE) {
            link.distance = straight_line(link.ends.map(|end| &self.parts.stars[end.index()]));
        }
        Ok(())
    }

    /// Takes the distance of another listing of a link, if it is shorter.
    #[inline]
    fn relist(&mut self, link: LinkIx, listing: &Listing, findings: &mut Findings) -> LinkIx {
        let distance = &mut self.parts.links[link.index()].distance;
        let (short, long) = (listing.distance.min(*distance), listing.distance.max(*distance));
        *distance = short;
        if short != long && long != NO_DISTANCE {
            findings.warn("distances-disagree", listing.at, |say| {
                self.naming(link, say).with("short", short).with("long", long)
            });
        }
        link
    }

    fn naming(&self, link: LinkIx, say: Phrase) -> Phrase {
        let ends = self.parts.links[link.index()].ends;
        let [from, to] = ends.map(|end| shortened(&self.parts.stars[end.index()].label));
        say.with("from", from).with("to", to)
    }
}

/// The distance between two stars' positions, rounded in whole numbers so that it is exact.
fn straight_line([from, to]: [&Star; 2]) -> Milli {
    let thousandths = |coordinate: f64| (coordinate.clamp(-1e9, 1e9) * 1000.0).round() as i128;
    let gap = |axis: usize| thousandths(from.position[axis]) - thousandths(to.position[axis]);
    let doubled = (4 * (gap(0).pow(2) + gap(1).pow(2))).isqrt();
    Milli((doubled as i64 + 1) / 2)
}
