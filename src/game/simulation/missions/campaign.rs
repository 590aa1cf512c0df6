//! The list of missions: the game's and the mods'.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::state::{Files, MapSource};
use crate::map::StarMap;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaign>().add_systems(Update, gather.run_if(resource_changed::<Files>));
}

/// Each mission's path, and its map if it loads, in the order of their names.
#[derive(Resource, Default)]
pub(crate) struct Campaign(pub Vec<(String, Option<Arc<StarMap>>)>);

impl Campaign {
    pub fn place_of(&self, source: &MapSource) -> Option<usize> {
        self.0
            .iter()
            .position(|(path, _)| matches!(source, MapSource::Content(open) if open == path))
    }

    pub fn after(&self, source: &MapSource) -> Option<MapSource> {
        Some(MapSource::Content(self.0.get(self.place_of(source)? + 1)?.0.clone()))
    }
}

fn gather(mut campaign: ResMut<Campaign>, files: Res<Files>) {
    let paths = files.list("missions").into_iter().filter(|path| path.ends_with(".json"));
    let map = |path: &str| crate::map::load(&files.read(path)?).map.map(Arc::new);
    campaign.0 = paths.map(|path| (path.clone(), map(&path))).collect();
}
