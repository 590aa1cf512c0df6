//! Carries out an edit on a document.

use super::edit::{Edit, Refused};
use super::parts::joins;
use crate::map::StarMap;
use crate::map::document::{Color, ConstellationEntry, MapDocument};

impl MapDocument {
    /// Makes one change. `map` is what the document made before this step.
    pub(super) fn edit(&mut self, edit: Edit, map: &StarMap) -> Result<(), Refused> {
        match edit {
            Edit::AddStar { id, constellation, position } => {
                self.add_star(id, constellation, position)?
            }
            Edit::MoveStar(id, position) => self.move_star(&id, position)?,
            Edit::SetStar(id, value) => self.set_star(&id, value)?,
            Edit::DeleteStar(id) => self.delete_star(&id)?,
            Edit::AddLink(ends) => self.add_link(ends)?,
            Edit::SetLink(ends, value) => self.set_link(&ends, value)?,
            Edit::DeleteLink(ends) => self.remove_links(|from, to| joins(&ends, from, to)),
            Edit::AddConstellation { name, color } => {
                let (name, color, stars) = (Some(name), color.map(Color::from), Some(Vec::new()));
                self.constellations_mut().push(ConstellationEntry {
                    name,
                    color,
                    stars,
                    ..Default::default()
                });
            }
            Edit::RenameConstellation(index, name) => {
                self.constellation_mut(index)?.name = Some(name)
            }
            Edit::ColorConstellation(index, color) => {
                self.constellation_mut(index)?.color = color.map(Color::from)
            }
            Edit::DeleteConstellation(index) => self.delete_constellation(index)?,
            Edit::Join(id, index) => self.join(&id, index)?,
            Edit::Leave(id, index) => self.leave(&id, index)?,
            Edit::SetName(name) => self.name = name,
            Edit::SetDonkey(donkey) => self.set_donkey(donkey),
            Edit::SetRules(preset, rules) => self.set_rules(preset, rules),
            Edit::SetMission(mission) => self.set_mission(mission, map)?,
        }
        Ok(())
    }
}
