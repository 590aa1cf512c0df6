//! Edits of links, which may be listed on either star, at the top level, and more than once.

use super::edit::{LinkValue, Refused, refused};
use super::mechanics::trait_list;
use super::sheet::{Sheet, ends, set_effect, set_unless_usual};
use super::tree::{Json, Kind, Node};
use crate::map::StarId;

/// The keys that name a link's ends.
const ENDS: [&str; 3] = ["from", "to", "starId"];

/// Whether two pairs of ends are those of one link.
pub(super) fn joins([a, b]: &[StarId; 2], [from, to]: &[StarId; 2]) -> bool {
    (a, b) == (from, to) || (b, a) == (from, to)
}

/// What the listings of one link say between them, without its ends.
pub(super) fn summed_up(listings: &[([StarId; 2], &Node)]) -> Node {
    let mut link = Node::new("", Json::object(Kind::Other));
    listings.iter().for_each(|(_, listing)| link.absorb(listing.bare(), false, false));
    link.take_where(|it| ENDS.contains(&it.name.as_str()));
    let given = |key| listings.iter().filter_map(move |(_, listing)| listing.get(key));
    link.put("distance", given("distance").filter_map(Node::number).min());
    if given("blocked").any(|it| it.says(&true.into())) {
        link.set("blocked", true);
    }
    // A link that is listed both ways runs both ways.
    let is_listed_one_way = listings.iter().all(|(ends, _)| *ends == listings[0].0);
    let is_one_way = is_listed_one_way && given("oneWay").any(|it| it.says(&true.into()));
    set_unless_usual(&mut link, "oneWay", is_one_way, !is_one_way);
    link
}

impl Sheet {
    pub(super) fn listings_of(&self, link: &[StarId; 2]) -> Vec<([StarId; 2], &Node)> {
        self.listings().into_iter().filter(|(ends, _)| joins(link, ends)).collect()
    }

    pub(super) fn add_link(&mut self, ends: [StarId; 2]) -> Result<(), Refused> {
        if ends[0] == ends[1] {
            return Err(refused("edit-self-link", &ends[0]));
        }
        ends.iter().try_for_each(|end| self.copies(end).map(drop))?;
        if self.listings_of(&ends).is_empty() { self.list_link(&ends, Vec::new()) } else { Ok(()) }
    }

    /// Lists a link with these keys, where the file lists most of its links.
    pub(super) fn list_link(
        &mut self,
        [from, to]: &[StarId; 2],
        keys: Vec<Node>,
    ) -> Result<(), Refused> {
        let count = |kind, key| self.habits.count(kind, key);
        let loose = count(Kind::LooseLink, "to").max(count(Kind::Map, "links"));
        let is_loose = loose > count(Kind::Link, "starId");
        let kind = if is_loose { Kind::LooseLink } else { Kind::Link };
        let mut link = Node::new("", Json::object(kind));
        link.put("from", is_loose.then(|| self.id(from)));
        link.set(if is_loose { "to" } else { "starId" }, self.id(to));
        keys.into_iter().for_each(|key| link.add(key));
        if is_loose {
            self.root.list("links").add(link);
        } else {
            let first = self.copies(from)?[0];
            self.at(first).list("linkedTo").add(link);
        }
        Ok(())
    }

    fn change_link(
        &mut self,
        link: &[StarId; 2],
        change: impl Fn(&mut Node),
    ) -> Result<(), Refused> {
        let mut found = false;
        self.link_lists(|on, list| {
            for listing in list.entries_mut().iter_mut().filter(|it| joins(link, &ends(on, it))) {
                found = true;
                change(listing);
            }
        });
        let [from, to] = link;
        found.then_some(()).ok_or_else(|| refused("edit-no-target", format!("#{from}–#{to}")))
    }

    pub(super) fn set_link(&mut self, link: &[StarId; 2], value: LinkValue) -> Result<(), Refused> {
        if value == LinkValue::OneWay(true) {
            self.list_only_from_first(link)?;
        }
        self.change_link(link, |listing| match value {
            LinkValue::Distance(length) => listing.put("distance", length),
            LinkValue::Blocked(is) => set_unless_usual(listing, "blocked", is, !is),
            LinkValue::OnCross(effect) => set_effect(listing, "onCross", effect),
            LinkValue::OneWay(is) => set_unless_usual(listing, "oneWay", is, !is),
        })
    }

    pub(super) fn set_link_traits(
        &mut self,
        link: &[StarId; 2],
        keys: &[String],
    ) -> Result<(), Refused> {
        self.change_link(link, |listing| listing.put("traits", trait_list(keys)))
    }

    /// Turns round the listings that lead from the second end. One that is on that star must move.
    fn list_only_from_first(&mut self, link: &[StarId; 2]) -> Result<(), Refused> {
        let (said, [from, to]) =
            (summed_up(&self.listings_of(link)), link.each_ref().map(|id| self.id(id)));
        let is_reversed = |ends: &[StarId; 2]| joins(link, ends) && ends != link;
        for listing in self.root.items_mut("links").filter(|it| is_reversed(&ends(None, it))) {
            listing.set("from", from.clone());
            listing.set("to", to.clone());
        }
        if !self.listings().iter().any(|(ends, _)| is_reversed(ends)) {
            return Ok(());
        }
        self.remove_links(is_reversed);
        if self.listings_of(link).is_empty() {
            self.list_link(link, Vec::new())?;
        }
        self.change_link(link, |listing| listing.absorb(said.clone(), true, false))
    }

    pub(super) fn remove_links(&mut self, goes: impl Fn(&[StarId; 2]) -> bool) {
        self.link_lists(|on, list| _ = list.take_where(|listing| goes(&ends(on, listing))));
    }
}
