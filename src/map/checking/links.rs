//! Merges the listings of each link into one.

use rustc_hash::FxHashMap;

use super::ids::Slot;
use super::repeats::{Key, Role, roles};
use super::{Checker, missing_key};
use crate::map::document::{LinkEntry, LooseLinkEntry, Name};
use crate::map::findings::{Findings, Offset, Reading, fatal};
use crate::map::problem::shortened;
use crate::map::{Effect, Extras, Link, LinkIx, MOST_LINKS, Milli, Owner, Star, StarId};
use crate::text::Phrase;

/// A link that is listed from both ends has two listings.
const MOST_LISTINGS: usize = 2 * MOST_LINKS;
const ENDS_NAMED_TOGETHER: usize = 256;
/// Longer than any distance, so that the least of the listings is one that was given.
const NO_DISTANCE: Milli = Milli(i64::MAX);

#[derive(Default)]
pub(super) struct Listings {
    all: Vec<Listing>,
    /// What few listings have, in their order.
    details: Vec<(Option<Effect>, Option<Vec<Name>>, Extras)>,
    /// Ends whose slots are not known yet, by listing and end. Looking many up together lets
    /// their waits for memory overlap.
    unnamed: Vec<(usize, usize, StarId)>,
}

struct Listing {
    ends: [Slot; 2],
    distance: Milli,
    at: Offset,
    blocked: bool,
    one_way: bool,
    has_details: bool,
}

impl Checker {
    pub fn add_loose_link(
        &mut self,
        mut entry: LooseLinkEntry,
        findings: &mut Findings,
    ) -> Reading<()> {
        let missing = if entry.from.is_none() { "from" } else { "to" };
        let (Some(from), Some(_)) = (entry.from.take(), &entry.to) else {
            missing_key(findings, entry.at.0, missing, "wanted-id");
            return Ok(());
        };
        let from = self.next_end(0, from.id);
        self.add_link(from, entry.into(), findings)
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
        let has_details =
            entry.on_cross.is_some() || entry.traits.is_some() || !entry.extras.is_empty();
        if has_details {
            let effect = entry.on_cross.as_ref().map(Effect::from);
            self.listings.details.push((effect, entry.traits, entry.extras));
        }
        let ends = [from, self.next_end(1, to.id)];
        self.listings.all.push(Listing {
            ends,
            distance: entry.distance.map_or(NO_DISTANCE, |distance| distance.milli()),
            at,
            blocked: entry.blocked == Some(true),
            one_way: entry.one_way == Some(true),
            has_details,
        });
        if self.listings.unnamed.len() >= ENDS_NAMED_TOGETHER {
            self.name_ends();
        }
        Ok(())
    }

    /// The slot of an end of the next listing, or a stand-in until [`Self::name_ends`].
    #[inline]
    fn next_end(&mut self, end: usize, id: StarId) -> Slot {
        Slot::plain(&id).unwrap_or_else(|| {
            self.listings.unnamed.push((self.listings.all.len(), end, id));
            Slot::default()
        })
    }

    fn name_ends(&mut self) {
        self.ids.prefetch(self.listings.unnamed.iter().map(|(.., id)| id));
        for (listing, end, id) in self.listings.unnamed.drain(..) {
            self.listings.all[listing].ends[end] = self.ids.slot(&id);
        }
    }

    /// The keys of the listings that join two stars. The others are warned of.
    fn sound_listings(&mut self, findings: &mut Findings) -> Vec<Key> {
        let mut keys = Vec::with_capacity(self.listings.all.len());
        for (index, listing) in self.listings.all.iter().enumerate() {
            match listing.ends.map(|end| self.ids.star(end)) {
                [Some(from), Some(to)] if from != to => {
                    let bare = !listing.blocked && !listing.one_way && !listing.has_details;
                    keys.push(Key::new(index, [from, to], bare.then_some(listing.distance)));
                }
                [Some(star), Some(_)] => {
                    let label = &self.parts.stars[star.index()].label;
                    findings
                        .warn("self-link", listing.at, |say| say.with("star", shortened(label)));
                }
                [from, _] => findings.warn("dangling-link", listing.at, |say| {
                    say.with(
                        "id",
                        shortened(self.ids.id(listing.ends[usize::from(from.is_some())])),
                    )
                }),
            }
        }
        keys
    }

    pub(super) fn finish_links(&mut self, findings: &mut Findings) -> Reading<()> {
        self.name_ends();
        let roles = roles(self.sound_listings(findings), self.listings.all.len());
        let Listings { all, details, .. } = std::mem::take(&mut self.listings);
        let mut details = details.into_iter();
        let mut link_of = vec![LinkIx(0); all.len()];
        let mut one_way = FxHashMap::default();
        for (index, (listing, role)) in all.iter().zip(roles).enumerate() {
            let details = if listing.has_details { details.next() } else { None };
            let link = match role {
                Role::Echo => continue,
                Role::AddsTo(first) => self.relist(link_of[first as usize], listing, findings),
                Role::First if self.parts.links.len() == MOST_LINKS => {
                    return Err(fatal("too-many-links", listing.at, |say| {
                        say.with("most", MOST_LINKS)
                    }));
                }
                Role::First => {
                    let ends = listing.ends.map(|end| self.ids.star(end).expect("it is sound"));
                    link_of[index] = LinkIx(self.parts.links.len() as u32);
                    self.parts.links.push(Link { ends, distance: listing.distance });
                    link_of[index]
                }
            };
            if listing.blocked {
                self.parts.blocked.insert(link);
            }
            if listing.one_way {
                one_way.insert(self.parts.links[link.index()].ends.map(Some), link);
            }
            if let Some((effect, traits, extras)) = details {
                if let Some(names) = traits
                    && *self.traits.links.entry(link).or_insert_with(|| names.clone()) != names
                {
                    findings.warn("traits-disagree", listing.at, |say| self.naming(link, say));
                }
                self.keep_extras(Owner::Link(link), extras);
                if effect.is_some_and(|new| *self.parts.on_cross.entry(link).or_insert(new) != new)
                {
                    findings.warn("hazards-disagree", listing.at, |say| self.naming(link, say));
                }
            }
        }
        if !one_way.is_empty() {
            // A link that is listed both ways runs both ways.
            for Listing { ends: [from, to], .. } in all {
                one_way.remove(&[to, from].map(|end| self.ids.star(end)));
            }
            self.parts.one_way = one_way.into_values().collect();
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
