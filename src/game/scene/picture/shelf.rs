//! The pictures of the campaigns' missions and endings.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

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

/// Reading every picture would hold up the first frame, so each waits until it is asked for.
type Lazy<T> = LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

/// Every picture that has no mistake.
#[derive(Resource, Default)]
pub(crate) struct Pictures {
    plates: BTreeMap<String, (Arc<StarMap>, Lazy<Arc<Plate>>)>,
    /// By their paths.
    endings: BTreeMap<String, Lazy<Option<Drawing>>>,
}

impl Pictures {
    /// The plate of the mission with this name, if its map loads.
    pub fn plate(&self, mission: &str) -> Option<&Plate> {
        self.plates.get(mission).map(|(_, plate)| plate.as_ref())
    }

    pub fn scene(&self, ending: &Ending) -> Option<&Drawing> {
        self.endings.get(&ending.picture_path())?.as_ref()
    }

    /// The plate whose picture is drawn around this map's stars, wherever the map came from.
    pub fn around(&self, map: &StarMap) -> Option<&Arc<Plate>> {
        let own = self.plates.values().filter(|(other, _)| **other == *map);
        let alike = self.plates.values().filter(|(other, _)| Picture::suits_both(other, map));
        own.chain(alike).map(|(_, plate)| &**plate).find(|plate| plate.drawing.is_some())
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
        let (files, ctx, path, own) =
            (files.0.clone(), gui.ctx.clone(), mission_path(name), map.clone());
        let plate = move || {
            let stars = Area::around(map.stars.iter().map(|star| star.position.into()));
            let picture = Picture::of_mission(&files, &path, &map).ok().flatten();
            let drawing = picture.map(|picture| Drawing::with_image(picture, &ctx, stars));
            Arc::new(Plate::new(map, drawing))
        };
        Some((name.clone(), (own, Lazy::new(Box::new(plate)))))
    });
    let paths = campaigns.all.iter().filter_map(|it| it.ending.as_ref()).map(Ending::picture_path);
    let endings = paths.map(|path| {
        let (files, ctx, name) = (files.0.clone(), gui.ctx.clone(), path.clone());
        let drawing = move || {
            let stage = Area::around(AROUND_THE_DONKEY.map(Into::into));
            Some(Drawing::with_image(Picture::load(&files, &path).ok()??, &ctx, stage))
        };
        (name, Lazy::new(Box::new(drawing)))
    });
    *pictures = Pictures { plates: plates.collect(), endings: endings.collect() };
}
