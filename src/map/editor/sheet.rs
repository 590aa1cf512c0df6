//! A map's text, open for changes, and where its stars and links are.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::edit::{Refused, refused};
use super::tree::{Habits, Json, Kind, Node};
use crate::map::{Effect, Milli, StarId};

/// A new map. Its layout is also that of the clipboard, and of maps that a program makes.
pub(super) const NEW_MAP: &str = r#"{
  "formatVersion": 1,
  "constellations": [
    {
      "stars": [
        { "id": 1, "x": 0, "y": 0 }
      ]
    }
  ],
  "links": []
}
"#;
/// A larger id must be in quotes.
const LARGEST_BARE_ID: i64 = 1_000_000_000;

/// The way from the root to a copy of a star.
type Place = [usize; 4];

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub root: Node,
    pub habits: Habits,
    /// Each star's copies, in order. It is made when needed, and is empty once they may have moved.
    pub places: FxHashMap<StarId, SmallVec<[Place; 1]>>,
}

/// A map in JSON that a program has made, laid out for people.
pub(crate) fn laid_out(map: &serde_json::Value) -> String {
    let mut root = Node::parse(&map.to_string()).bare();
    root.sort();
    root.write(&Sheet::parse(NEW_MAP).habits) + "\n"
}

impl Sheet {
    /// The text must have loaded as a map.
    pub fn parse(text: &str) -> Self {
        let root = Node::parse(text);
        Self { habits: Habits::of(&root, text), root, places: FxHashMap::default() }
    }

    pub fn write(&mut self) -> String {
        self.root.write(&self.habits)
    }

    /// Every copy of every star, in the order of the file.
    pub fn stars(&self) -> impl Iterator<Item = &Node> {
        self.root.items("constellations").flat_map(|group| group.items("starts"))
    }

    pub fn stars_mut(&mut self) -> impl Iterator<Item = &mut Node> {
        self.root.items_mut("constellations").flat_map(|group| group.items_mut("starts"))
    }

    pub fn constellation(&mut self, index: usize) -> Result<&mut Node, Refused> {
        self.places.clear();
        let found = self.root.items_mut("constellations").nth(index);
        found.ok_or_else(|| refused("edit-no-target", index))
    }

    pub fn copies(&mut self, id: &StarId) -> Result<SmallVec<[Place; 1]>, Refused> {
        fn items<'a>(
            of: &'a Node,
            name: &'a str,
        ) -> impl Iterator<Item = (usize, usize, &'a Node)> {
            let lists = of.entries().iter().enumerate().filter(move |(_, it)| it.name == name);
            lists.flat_map(|(key, list)| (0..).zip(list.entries()).map(move |(n, it)| (key, n, it)))
        }
        if self.places.is_empty() {
            for (a, b, group) in items(&self.root, "constellations") {
                for (c, d, star) in items(group, "starts") {
                    let id = star.id_at("id").unwrap_or_default();
                    self.places.entry(id).or_default().push([a, b, c, d]);
                }
            }
        }
        self.places.get(id).cloned().ok_or_else(|| refused("edit-no-target", format!("#{id}")))
    }

    pub fn at(&mut self, place: Place) -> &mut Node {
        place.into_iter().fold(&mut self.root, |node, index| &mut node.entries_mut()[index])
    }

    /// Every listing of every link, in the order of the file, with the ids that it leads from and to.
    pub fn listings(&self) -> Vec<([StarId; 2], &Node)> {
        let mut all = Vec::new();
        for part in self.root.entries() {
            match part.name.as_str() {
                "links" => all.extend(part.entries().iter().map(|link| (ends(None, link), link))),
                "constellations" => {
                    for star in part.entries().iter().flat_map(|group| group.items("starts")) {
                        let from = star.id_at("id");
                        all.extend(star.items("linkedTo").map(|it| (ends(from.as_ref(), it), it)));
                    }
                }
                _ => {}
            }
        }
        all
    }

    /// Visits each list of links, with the id of the star that it is on.
    pub fn link_lists(&mut self, mut visit: impl FnMut(Option<&StarId>, &mut Node)) {
        for star in self.stars_mut() {
            let from = star.id_at("id");
            star.all_mut("linkedTo").for_each(|list| visit(from.as_ref(), list));
        }
        self.root.all_mut("links").for_each(|list| visit(None, list));
    }

    /// The ids of stars, and those that dangling links and jumps wait for.
    pub fn ids_mentioned(&self) -> FxHashSet<StarId> {
        let on_stars = self.stars().flat_map(|star| star.items("jumpsTo").chain(star.get("id")));
        let ends = self.listings().into_iter().flat_map(|(ends, _)| ends);
        on_stars.filter_map(Node::id).chain(ends).collect()
    }

    pub fn id(&self, id: &StarId) -> Json {
        let quotes = self.habits.get(Kind::Star, "id").is_some_and(|it| it.is_quoted_number);
        match id {
            &StarId::Number(id @ 0..=LARGEST_BARE_ID) if !quotes => Milli::whole(id).into(),
            other => other.to_string().as_str().into(),
        }
    }

    /// A colour, as a list if the file writes its colours so.
    pub fn color(&self, kind: Kind, rgb: [u8; 3]) -> Json {
        let habit = |kind| self.habits.get(kind, "color");
        if habit(kind).or(habit(Kind::Constellation)).is_some_and(|it| it.is_list) {
            return serde_json::json!(rgb).into();
        }
        let [red, green, blue] = rgb;
        format!("#{red:02x}{green:02x}{blue:02x}").as_str().into()
    }
}

/// The ids that a listing leads from and to. `on` is the star that lists it, if one does.
pub(super) fn ends(on: Option<&StarId>, listing: &Node) -> [StarId; 2] {
    let ends = match on {
        Some(on) => [Some(on.clone()), listing.id_at("starId")],
        None => [listing.id_at("from"), listing.id_at("to")],
    };
    ends.map(Option::unwrap_or_default)
}

/// Writes the amounts that are not 0, and keeps any other keys.
pub(super) fn set_effect(owner: &mut Node, name: &str, effect: Effect) {
    let entry = owner.object(name);
    for (key, amount) in ["energy", "health", "grass", "age"].into_iter().zip(effect.amounts()) {
        set_unless_usual(entry, key, amount, amount == Milli::ZERO);
    }
    owner.prune(name);
}

/// A value that goes without saying is left out, unless the author has it written already.
pub(super) fn set_unless_usual(
    owner: &mut Node,
    name: &str,
    json: impl Into<Json>,
    is_usual: bool,
) {
    let json = json.into();
    if !owner.get(name).is_some_and(|old| old.says(&json)) {
        owner.put(name, (!is_usual).then_some(json));
    }
}
