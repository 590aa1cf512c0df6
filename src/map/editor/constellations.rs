//! Edits of constellations, which move stars between them and change no star.

use rustc_hash::FxHashMap;

use super::edit::{Refused, refused};
use super::sheet::Sheet;
use super::stars::POSITION;
use super::tree::{Json, Kind, Node};
use crate::map::StarId;

impl Sheet {
    pub(super) fn add_constellation(&mut self, name: &str, color: Option<[u8; 3]>) {
        let mut group = Node::new("", Json::object(Kind::Constellation));
        group.set("name", name);
        group.put("color", color.map(|color| self.color(Kind::Constellation, color)));
        group.list("starts");
        self.root.list("constellations").add(group);
    }

    pub(super) fn join(&mut self, id: &StarId, group: usize) -> Result<(), Refused> {
        self.copies(id)?;
        let (mention, group) = (self.mention(id), self.constellation(group)?);
        if !group.items("starts").any(|star| star.id_at("id").as_ref() == Some(id)) {
            group.list("starts").add(mention);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, id: &StarId, group: usize) -> Result<(), Refused> {
        let is_it = |star: &Node| star.id_at("id").as_ref() == Some(id);
        let lists = self.constellation(group)?.all_mut("starts");
        let leaving = lists.flat_map(|list| list.take_where(is_it)).collect();
        let homeless = self.hand_over(leaving, group);
        if homeless.is_empty() { Ok(()) } else { Err(refused("edit-last-constellation", id)) }
    }

    pub(super) fn delete_constellation(&mut self, group: usize) -> Result<(), Refused> {
        self.constellation(group)?;
        let (mut places, mut leaving) = (0.., Vec::new());
        for list in self.root.all_mut("constellations") {
            let keys = list.take_where(|_| places.next() == Some(group)).into_iter();
            let lists = keys.flat_map(Node::into_entries).filter(|it| it.name == "starts");
            leaving.extend(lists.flat_map(Node::into_entries));
        }
        let homeless = self.hand_over(leaving, group);
        let first = self.constellation(0).map_err(|_| refused("edit-last-constellation", ""))?;
        homeless.into_iter().for_each(|star| first.list("starts").add(star));
        Ok(())
    }

    /// Passes what the copies taken from a constellation say to the copies that remain, so that
    /// no star changes. Gives back those of stars that have no other copy.
    fn hand_over(&mut self, mut leaving: Vec<Node>, from: usize) -> Vec<Node> {
        let is_flat = self.is_flat();
        // The heir is the nearest copy, before if there is one, so that the order of copies holds.
        let mut heirs = FxHashMap::default();
        for (index, group) in self.root.items_mut("constellations").enumerate() {
            for star in group.items_mut("starts") {
                let id = star.id_at("id");
                if index < from || !heirs.contains_key(&id) {
                    heirs.insert(id, (index < from, star));
                }
            }
        }
        let inherited = leaving.extract_if(.., |star| heirs.contains_key(&star.id_at("id")));
        for (id, star) in merged(inherited, is_flat) {
            let (comes_first, heir) = heirs.remove(&Some(id)).expect("it was found above");
            if heir.entries().len() == 1 {
                heir.json = star.json;
            } else {
                heir.absorb(star, !comes_first, is_flat);
            }
        }
        leaving
    }
}

/// One copy of each star, which says what all its copies do.
pub(super) fn merged(copies: impl Iterator<Item = Node>, is_flat: bool) -> FxHashMap<StarId, Node> {
    let mut stars = FxHashMap::<_, Node>::default();
    for copy in copies {
        let id = copy.id_at("id").unwrap_or_default();
        match stars.get_mut(&id) {
            Some(first) => first.absorb(copy, false, is_flat),
            None => _ = stars.insert(id, copy),
        }
    }
    stars
}

impl Node {
    /// Takes in another copy of this star, or another listing of this link. Where both give a
    /// value, `prevails` says whether the other's counts.
    pub(super) fn absorb(&mut self, other: Self, prevails: bool, is_flat: bool) {
        let position = other.position();
        if let Some(position) = position.filter(|_| prevails || self.position().is_none()) {
            self.set_position(position, is_flat);
        }
        for entry in other.bare().into_entries() {
            match entry.name.as_str() {
                name if entry.is_null() || position.is_some() && POSITION.contains(&name) => {}
                "linkedTo" => {
                    for link in entry.into_entries() {
                        if !self.items("linkedTo").any(|own| own.value() == link.value()) {
                            self.list("linkedTo").add(link);
                        }
                    }
                }
                name if self.get(name).is_none() || prevails && name != "id" => {
                    self.set(name, entry.json.clone())
                }
                _ => {}
            }
        }
    }
}
