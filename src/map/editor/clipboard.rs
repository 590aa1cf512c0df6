//! Copies stars, with the links among them, as the text of a small map, and pastes such a text.

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Editor;
use super::constellations::merged;
use super::edit::{Edit, Refused, refused};
use super::links::summed_up;
use super::sheet::{NEW_MAP, Sheet};
use super::stars::{POSITION, rounded};
use super::tree::{Json, Node};
use crate::content::Content;
use crate::map::{MapParts, Mechanics, Milli, StarId, StarMap, load_with};

impl Editor {
    /// These stars and the links among them, as a map in JSON.
    pub fn copy(&self, stars: &[StarId]) -> Option<String> {
        let mut clipping = Sheet::parse(NEW_MAP);
        clipping.constellation(0).ok()?.list("starts").take_where(|_| true);
        let known = stars.iter().filter(|id| self.map().by_id(id).is_some());
        let same: Vec<_> = known.map(|id| (id.clone(), id.clone())).collect();
        let source = (self.sheet(), &self.map().mechanics);
        clipping.import(source, &same, 0, [Milli::ZERO; 2], &MapParts::default()).ok()?;
        (!same.is_empty()).then(|| clipping.write())
    }

    /// The edit that adds the stars of any map's text around a point, and the ids that they get.
    pub fn paste(
        &self,
        text: &str,
        constellation: usize,
        center: [f64; 2],
    ) -> Result<(Edit, Vec<StarId>), Refused> {
        let (text, mut taken) = (text.trim_start_matches('\u{feff}'), self.sheet().ids_mentioned());
        let mut numbers = (1..).map(StarId::Number);
        let mut fresh = |id: &StarId| {
            let is_free = |id: &StarId| !taken.contains(id);
            let id = match id {
                StarId::Text(name) => numbered(name).map(|it| StarId::from(&*it)).find(is_free),
                StarId::Number(_) => numbers.find(is_free),
            };
            id.inspect(|id| _ = taken.insert(id.clone())).expect("ids do not run out")
        };
        let ids: Vec<_> =
            stars_in(text, &self.content)?.stars.iter().map(|star| fresh(&star.id)).collect();
        Ok((Edit::Paste { text: text.into(), ids: ids.clone(), constellation, center }, ids))
    }
}

fn stars_in(text: &str, content: &Content) -> Result<StarMap, Refused> {
    let map = load_with(text.as_bytes(), content).map.filter(|_| !text.starts_with('\u{feff}'));
    map.ok_or_else(|| refused("edit-nothing-to-paste", ""))
}

/// "Vega", "Vega 2", "Vega 3" and so on. After "Vega 2" comes "Vega 3".
fn numbered(name: &str) -> impl Iterator<Item = CompactString> {
    let ending = name.rsplit_once(' ').and_then(|(stem, it)| Some((stem, it.parse::<u32>().ok()?)));
    let (stem, last) = ending.unwrap_or((name, 1));
    let later = (u64::from(last) + 1..).map(move |number| format!("{stem} {number}").into());
    std::iter::once(name.into()).chain(later)
}

impl Sheet {
    pub(super) fn paste(
        &mut self,
        (text, ids): (&str, Vec<StarId>),
        group: usize,
        center: [f64; 2],
        map: &StarMap,
        content: &Content,
    ) -> Result<(), Refused> {
        let pasted = stars_in(text, content)?;
        let mut seen = FxHashSet::default();
        if let Some(id) = ids.iter().find(|&id| !seen.insert(id) || self.copies(id).is_ok()) {
            return Err(refused("edit-id-taken", id));
        }
        let shift = [0, 1].map(|axis| {
            let all = || pasted.stars.iter().map(|star| star.position[axis]);
            let (least, most) = (all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max));
            // Whole positions stay whole, unless the stars are too close together for that.
            let shift = center[axis] - least.midpoint(most);
            rounded(if most - least >= 10.0 { shift.round() } else { shift }.clamp(-1e10, 1e10))
        });
        let ids: Vec<_> = pasted.stars.iter().map(|star| star.id.clone()).zip(ids).collect();
        self.import((&Self::parse(text), &pasted.mechanics), &ids, group, shift, map)
    }

    /// Adds stars of another map under new ids, with the traits that they need and `own` lacks.
    fn import(
        &mut self,
        (source, mechanics): (&Self, &Mechanics),
        ids: &[(StarId, StarId)],
        group: usize,
        shift: [Milli; 2],
        own: &MapParts,
    ) -> Result<(), Refused> {
        let mut labels: FxHashSet<_> = own.stars.iter().map(|star| star.label.clone()).collect();
        let mut traits = FxHashSet::default();
        let mut note_traits = |owner: &Node| {
            traits.extend(owner.items("traits").filter_map(|it| Some(it.text()?.into_owned())));
        };
        let new_ids: FxHashMap<_, _> = ids.iter().map(|(old, new)| (old, new)).collect();
        let new_id = |old: Option<StarId>| new_ids.get(&old?).copied();
        let copies = source.stars().filter(|star| new_id(star.id_at("id")).is_some());
        let (mut stars, mut added) = (merged(copies.map(Node::bare), true), Vec::new());
        for (old, new) in ids {
            let Some(mut star) = stars.remove(old) else { continue };
            let position = star.position().unwrap_or_default();
            star.take_where(|it| it.name == "linkedTo" || POSITION.contains(&it.name.as_str()));
            star.set("id", self.id(new));
            star.set_position([0, 1].map(|axis| position[axis] + shift[axis]), self.is_flat());
            let label = star.get("label").and_then(Node::text).filter(|it| !it.is_empty());
            if let Some(label) =
                label.and_then(|it| numbered(&it).find(|it| labels.insert(it.clone())))
            {
                star.set("label", label.as_str());
            }
            if star.get("jumpsTo").is_some() {
                let targets = star.items("jumpsTo").filter_map(|target| new_id(target.id()));
                let targets = Json::list(targets.map(|id| self.id(id)));
                star.set("jumpsTo", targets);
            }
            note_traits(&star);
            added.push(star.bare());
        }
        let list = self.constellation(group)?.list("starts");
        added.into_iter().for_each(|star| list.add(star));

        let (mut links, mut places) = (Vec::<Vec<_>>::new(), FxHashMap::default());
        for (ends, listing) in source.listings() {
            let [Some(from), Some(to)] = ends.map(|end| new_id(Some(end))) else { continue };
            let place = places.get(&(to, from)).copied().unwrap_or(links.len());
            let place = *places.entry((from, to)).or_insert(place);
            links.resize_with(links.len().max(place + 1), Vec::new);
            links[place].push(([from.clone(), to.clone()], listing));
        }
        for listings in links.iter().filter(|it| it[0].0[0] != it[0].0[1]) {
            let link = summed_up(listings).bare();
            note_traits(&link);
            self.list_link(&listings[0].0, link.into_entries())?;
        }
        let needed = mechanics.traits.iter().filter(|it| traits.contains(&it.key));
        needed.for_each(|it| self.adopt(it, mechanics, &own.mechanics));
        Ok(())
    }
}
