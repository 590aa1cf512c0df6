//! The pictures of the campaign's missions, the game's and the mods'.

use std::sync::Arc;

use bevy::prelude::*;

use super::drawing::Drawing;
use super::plate::Plate;
use crate::game::simulation::Campaign;
use crate::game::state::{Files, Notice};
use crate::map::StarMap;
use crate::picture::Picture;
use crate::text::Phrase;

const HOME: &str = "pictures/ending.json";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>()
        .add_systems(PostUpdate, load.run_if(resource_changed::<Campaign>));
}

/// Every picture, ready to paint.
#[derive(Resource, Default)]
pub(crate) struct Pictures {
    plates: Vec<Option<Arc<Plate>>>,
    /// The home that he comes to in the ending.
    pub home: Option<Drawing>,
}

impl Pictures {
    /// The plate of the mission at a place in the campaign, if its map loads.
    pub fn plate(&self, place: usize) -> Option<&Plate> {
        self.plates.get(place)?.as_deref()
    }

    /// The plate whose picture is drawn around this map's stars, wherever the map came from.
    pub fn around(&self, map: &StarMap) -> Option<&Arc<Plate>> {
        let mut drawn = self.plates.iter().flatten().filter(|plate| plate.drawing.is_some());
        drawn.find(|plate| Picture::suits_both(&plate.map, map))
    }
}

fn load(
    mut pictures: ResMut<Pictures>,
    campaign: Res<Campaign>,
    files: Res<Files>,
    mut notices: MessageWriter<Notice>,
) {
    let mut prepare = |loaded: Result<Option<Picture>, String>| {
        let complain = |fault| {
            notices.write(Notice(Phrase::new("notice-bad-asset").with("fault", fault)));
        };
        loaded.map_err(complain).ok().flatten().map(Drawing::new)
    };
    let home = prepare(Picture::load(&files, HOME));
    let plates = campaign.0.iter().map(|mission| {
        let map = mission.map.clone()?;
        let drawing = prepare(Picture::of_mission(&files, &mission.path, &map));
        Some(Arc::new(Plate::new(map, drawing)))
    });
    *pictures = Pictures { plates: plates.collect(), home };
}
