//! Moves what a document says to the usual places, without changing the map that it makes.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{EffectEntry, LinkEntry, LooseLinkEntry, MapDocument, Point, StarEntry, Version};

impl MapDocument {
    /// States the format's version, and moves positions and links to their usual places.
    /// A link from a star that does not exist has no such place, and stays in the top-level list.
    pub fn tidy(&mut self) {
        self.format_version = Some(Version::NEWEST);
        for star in self.stars_mut() {
            if star.position.is_none() && star.x.is_some() && star.y.is_some() {
                let (x, y) = (star.x.take(), star.y.take());
                star.position = Some(Point { x, y, ..Point::default() });
            }
        }
        if let Some(loose) = self.links.take() {
            self.links = Some(self.list_on_stars(loose)).filter(|left| !left.is_empty());
            self.put_winning_hazards_first();
        }
    }

    /// Lists each link on the first copy of the star that it leads from. Gives back the others.
    fn list_on_stars(&mut self, mut loose: Vec<LooseLinkEntry>) -> Vec<LooseLinkEntry> {
        let mut first_copies = FxHashMap::default();
        for star in self.stars_mut() {
            if let Some(id) = &star.id {
                first_copies.entry(id.id.clone()).or_insert(star);
            }
        }
        loose.retain(|link| {
            // On a star, an unused "starId" would clash with the one in use.
            let from = link.from.as_ref().filter(|_| link.extras.get("starId").is_none());
            let Some(star) = from.and_then(|from| first_copies.get_mut(&from.id)) else {
                return true;
            };
            star.links.get_or_insert_default().push(link.clone().into());
            false
        });
        loose
    }

    /// The first `onCross` of a link counts, so the one that was written first must stay first.
    fn put_winning_hazards_first(&mut self) {
        let mut firsts = FxHashMap::<_, &mut EffectEntry>::default();
        for StarEntry { id, links, .. } in self.stars_mut() {
            for LinkEntry { to, on_cross, .. } in links.iter_mut().flatten() {
                let (Some(from), Some(to), Some(hazard)) = (&id, to, on_cross) else { continue };
                let mut ends = [from.id.to_string(), to.id.to_string()];
                ends.sort();
                match firsts.entry(ends) {
                    Entry::Vacant(first) => _ = first.insert(hazard),
                    Entry::Occupied(mut first) if hazard.at.0 < first.get().at.0 => {
                        std::mem::swap(*first.get_mut(), hazard);
                    }
                    Entry::Occupied(_) => {}
                }
            }
        }
    }
}
