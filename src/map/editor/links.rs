//! Edits of links, which may be listed on either star and more than once.

use rustc_hash::FxHashSet;

use super::edit::{LinkValue, Refused, refused};
use super::parts::{joins, set_effect};
use crate::map::StarId;
use crate::map::document::{Amount, Id, LinkEntry, MapDocument, StarEntry};

impl MapDocument {
    /// Whether some listing of a link gives its distance. If none does, it follows the stars.
    pub fn states_distance(&self, ends: &[StarId; 2]) -> bool {
        self.listings().any(|(from, to, distance)| distance.is_some() && joins(ends, from, to))
    }

    fn listings(&self) -> impl Iterator<Item = (&Option<Id>, &Option<Id>, Option<Amount>)> {
        let on_stars = self.stars().flat_map(|star| {
            star.links.iter().flatten().map(|link| (&star.id, &link.to, link.distance))
        });
        on_stars
            .chain(self.links.iter().flatten().map(|link| (&link.from, &link.to, link.distance)))
    }

    pub(super) fn ids_mentioned(&self) -> FxHashSet<&StarId> {
        let stars = self.stars().flat_map(|star| star.jumps_to.iter().flatten().chain(&star.id));
        let ends = self.listings().flat_map(|(from, to, _)| from.iter().chain(to));
        stars.chain(ends).map(|id| &id.id).collect()
    }

    pub(super) fn add_link(&mut self, ends: [StarId; 2]) -> Result<(), Refused> {
        if ends[0] == ends[1] {
            return Err(refused("edit-self-link", &ends[0]));
        }
        self.copies(&ends[1])?;
        if !self.listings().any(|(from, to, _)| joins(&ends, from, to)) {
            let [from, to] = ends;
            let listing = LinkEntry { to: Some(to.into()), ..LinkEntry::default() };
            self.copies(&from)?[0].links.get_or_insert_default().push(listing);
        }
        Ok(())
    }

    pub(super) fn set_link(&mut self, ends: &[StarId; 2], value: LinkValue) -> Result<(), Refused> {
        let mut found = false;
        let mut set = |distance: &mut _, blocked: &mut _, on_cross: &mut _| {
            found = true;
            match value {
                LinkValue::Distance(length) => *distance = length.map(Amount::from),
                LinkValue::Blocked(is) => *blocked = is.then_some(true),
                LinkValue::OnCross(effect) => set_effect(on_cross, effect),
            }
        };
        for star in self.stars_mut() {
            for link in star.links.iter_mut().flatten().filter(|it| joins(ends, &star.id, &it.to)) {
                set(&mut link.distance, &mut link.blocked, &mut link.on_cross);
            }
        }
        for link in self.links.iter_mut().flatten().filter(|it| joins(ends, &it.from, &it.to)) {
            set(&mut link.distance, &mut link.blocked, &mut link.on_cross);
        }
        let [from, to] = ends;
        found.then_some(()).ok_or_else(|| refused("edit-no-target", format!("#{from}–#{to}")))
    }

    pub(super) fn remove_links(&mut self, goes: impl Fn(&Option<Id>, &Option<Id>) -> bool) {
        for StarEntry { id, links, .. } in self.stars_mut() {
            links.iter_mut().for_each(|links| links.retain(|link| !goes(id, &link.to)));
        }
        self.links.iter_mut().for_each(|links| links.retain(|link| !goes(&link.from, &link.to)));
    }
}
