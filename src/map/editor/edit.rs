//! The changes that can be made to a map.

use super::Refused;
use crate::map::document::{Color, ConstellationEntry, MapDocument};
use crate::map::{
    Effect, Localized, Milli, Mission, Preset, Problem, Rules, Severity, StarId, StarMap,
    StartingDonkey,
};

/// One change. Stars are named by id, and constellations by their place in the map's list.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// [`Editor::unused_id`](super::Editor::unused_id) gives an id for it.
    AddStar {
        id: StarId,
        constellation: usize,
        position: [f64; 2],
    },
    MoveStar(StarId, [f64; 2]),
    /// Changes every copy that gives the value, so that none is left to disagree.
    SetStar(StarId, StarValue),
    /// Removes all its copies, and the links and jumps to it.
    DeleteStar(StarId),
    /// Links two stars, unless they are linked. The distance follows their positions until set.
    AddLink([StarId; 2]),
    /// Changes every listing of a link.
    SetLink([StarId; 2], LinkValue),
    DeleteLink([StarId; 2]),
    /// Adds an empty constellation, last in the list.
    AddConstellation {
        name: String,
        color: Option<[u8; 3]>,
    },
    RenameConstellation(usize, String),
    ColorConstellation(usize, Option<[u8; 3]>),
    /// The stars that are in no other constellation move to the first that is left.
    DeleteConstellation(usize),
    /// Shares a star with one more constellation.
    Join(StarId, usize),
    /// Takes a star out of a constellation. It must be in another.
    Leave(StarId, usize),
    SetName(Option<Localized>),
    /// Writes the values that differ from the present ones.
    SetDonkey(StartingDonkey),
    /// Writes the preset, and the values that differ from it.
    SetRules(Preset, Rules),
    /// Its stars are those of the map before this step.
    SetMission(Option<Mission>),
}

/// One value of a star, named as in [`Star`](crate::map::Star).
#[derive(Clone, Debug, PartialEq)]
pub enum StarValue {
    Label(String),
    Radius(f32),
    Color(Option<[u8; 3]>),
    Hypergiant(bool),
    MealGrass(Milli),
    MealEnergy(Milli),
    ResearchTime(Milli),
    EnergyPerResearchTime(Milli),
    HealthImpact(Milli),
    AgeImpact(Milli),
    /// `None` means anywhere.
    JumpsTo(Option<Vec<StarId>>),
    OnArrive(Effect),
}

/// One value of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkValue {
    /// `None` means the distance between the two positions.
    Distance(Option<Milli>),
    Blocked(bool),
    OnCross(Effect),
}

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
            Edit::DeleteLink(ends) => {
                self.remove_links(|from, to| super::links::joins(&ends, from, to))
            }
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

    pub(super) fn constellations_mut(&mut self) -> &mut Vec<ConstellationEntry> {
        self.constellations.get_or_insert_default()
    }

    pub(super) fn constellation_mut(
        &mut self,
        index: usize,
    ) -> Result<&mut ConstellationEntry, Refused> {
        self.constellations_mut().get_mut(index).ok_or_else(|| refused("edit-no-target", index))
    }
}

pub(super) fn refused(code: &'static str, what: impl std::fmt::Display) -> Refused {
    Problem::new(Severity::Error, code, |say| say.with("what", &what)).into()
}
