//! Carries out edits on a map's text.

use super::edit::{Edit, Refused};
use super::links::joins;
use super::sheet::Sheet;
use super::tree::Kind;
use crate::content::Content;
use crate::map::StarMap;

impl Sheet {
    /// Makes the changes in turn. `map` is what the text made before this step.
    pub(super) fn edit(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
        map: &StarMap,
        content: &Content,
    ) -> Result<(), Refused> {
        let mut edits = edits.into_iter().peekable();
        while let Some(edit) = edits.next() {
            let keeps_places = matches!(edit, Edit::MoveStar(..) | Edit::SetStar(..));
            match edit {
                Edit::AddStar { id, constellation, position } => {
                    self.add_star(id, constellation, position)?
                }
                Edit::MoveStar(id, position) => self.move_star(&id, position)?,
                Edit::SetStar(id, value) => self.set_star(&id, value)?,
                Edit::DeleteStar(id) => {
                    // One pass over the links serves all the stars that go together.
                    let (mut ids, deletes) =
                        (vec![id], |it: &Edit| matches!(it, Edit::DeleteStar(_)));
                    while let Some(Edit::DeleteStar(id)) = edits.next_if(deletes) {
                        ids.push(id);
                    }
                    self.delete_stars(ids.into_iter().collect())?
                }
                Edit::Paste { text, ids, constellation, center } => {
                    self.paste((&text, ids), constellation, center, map, content)?
                }
                Edit::AddLink(ends) => self.add_link(ends)?,
                Edit::SetLink(ends, value) => self.set_link(&ends, value)?,
                Edit::SetLinkTraits(ends, keys) => self.set_link_traits(&ends, &keys)?,
                Edit::DeleteLink(link) => self.remove_links(|ends| joins(&link, ends)),
                Edit::AddConstellation { name, color } => self.add_constellation(&name, color),
                Edit::RenameConstellation(index, name) => {
                    self.constellation(index)?.set("name", name.as_str())
                }
                Edit::ColorConstellation(index, color) => {
                    let color = color.map(|color| self.color(Kind::Constellation, color));
                    self.constellation(index)?.put("color", color)
                }
                Edit::DeleteConstellation(index) => self.delete_constellation(index)?,
                Edit::Join(id, index) => self.join(&id, index)?,
                Edit::Leave(id, index) => self.leave(&id, index)?,
                Edit::SetName(name) => self.root.put("name", name.map(|it| serde_json::json!(it))),
                Edit::SetDonkey(donkey) => self.set_donkey(donkey, map.donkey),
                Edit::SetRules(preset, rules) => self.set_rules(preset, rules, map, content)?,
                Edit::SetMission(mission) => self.set_mission(mission, map)?,
                Edit::SetCounter { counter, start, most } => {
                    self.set_counter(&counter, [start, most], &map.mechanics)
                }
                Edit::SetTrait(new) => self.set_trait(&new, &map.mechanics),
                Edit::Rename(what, old, new) => {
                    self.rename(what, &old, Some(&new), &map.mechanics)?
                }
                Edit::Undefine(what, key) => self.rename(what, &key, None, &map.mechanics)?,
            }
            if !keeps_places {
                self.places.clear();
            }
        }
        Ok(())
    }
}
