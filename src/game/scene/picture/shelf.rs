//! The pictures of the campaigns' missions and endings.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::drawing::Drawing;
use super::plate::Plate;
use crate::campaign::{Ending, mission_path};
use crate::game::gui::Gui;
use crate::game::scene::area::Area;
use crate::game::simulation::Campaigns;
use crate::game::state::Files;
use crate::map::StarMap;
use crate::picture::Picture;

/// Where an ending's PNG lies unless it says otherwise: around the donkey, who stands at 0, 0.
const AROUND_THE_DONKEY: [[f64; 2]; 2] = [[-180.0, -40.0], [180.0, 220.0]];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>()
        .add_systems(PostUpdate, load.run_if(resource_changed::<Campaigns>));
}

/// Every picture that has no mistake, ready to paint.
#[derive(Resource, Default)]
pub(crate) struct Pictures {
    plates: BTreeMap<String, Arc<Plate>>,
    /// By their paths.
    endings: BTreeMap<String, Drawing>,
}

impl Pictures {
    /// The plate of the mission with this name, if its map loads.
    pub fn plate(&self, mission: &str) -> Option<&Plate> {
        self.plates.get(mission).map(Arc::as_ref)
    }

    pub fn scene(&self, ending: &Ending) -> Option<&Drawing> {
        self.endings.get(&ending.picture_path())
    }

    /// The plate whose picture is drawn around this map's stars, wherever the map came from.
    pub fn around(&self, map: &StarMap) -> Option<&Arc<Plate>> {
        let drawn = || self.plates.values().filter(|plate| plate.drawing.is_some());
        let own = drawn().find(|plate| *plate.map == *map);
        own.or_else(|| drawn().find(|plate| Picture::suits_both(&plate.map, map)))
    }
}

fn load(
    mut pictures: ResMut<Pictures>,
    campaigns: Res<Campaigns>,
    files: Res<Files>,
    gui: Res<Gui>,
) {
    let plates = campaigns.missions.iter().filter_map(|(name, mission)| {
        let map = mission.map.clone().ok()?;
        let stars = Area::around(map.stars.iter().map(|star| star.position.into()));
        let picture = Picture::of_mission(&files, &mission_path(name), &map).ok().flatten();
        let drawing = picture.map(|picture| Drawing::with_image(picture, &gui.ctx, stars));
        Some((name.clone(), Arc::new(Plate::new(map, drawing))))
    });
    let paths = campaigns.all.iter().filter_map(|it| it.ending.as_ref()).map(Ending::picture_path);
    let endings = paths.filter_map(|path| {
        let (picture, stage) = (Picture::load(&files, &path).ok()??, AROUND_THE_DONKEY);
        Some((path, Drawing::with_image(picture, &gui.ctx, Area::around(stage.map(Into::into)))))
    });
    *pictures = Pictures { plates: plates.collect(), endings: endings.collect() };
}
