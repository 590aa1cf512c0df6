//! The list of missions: the game's and the mods'.

use std::sync::Arc;

use bevy::prelude::*;

use super::medals::{Award, Medals};
use crate::game::state::{Files, MapSource, Sky};
use crate::map::StarMap;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaign>().add_systems(Update, gather.run_if(resource_changed::<Files>));
}

/// The missions, in the order of their names.
#[derive(Resource, Default)]
pub(crate) struct Campaign(pub Vec<Listed>);

/// One mission of the campaign.
pub(crate) struct Listed {
    pub path: String,
    /// Its map, if that loads.
    pub map: Option<Arc<StarMap>>,
    fingerprint: Option<u64>,
}

impl Listed {
    pub fn award(&self, medals: &Medals) -> Option<Award> {
        medals.get(self.fingerprint?)
    }
}

impl Campaign {
    /// Whether the open map plays as one of these does, wherever its file is.
    pub fn has(&self, sky: &Sky) -> bool {
        let is_open = |listed: &Listed| listed.fingerprint == Some(sky.fingerprint());
        sky.map.mission.is_some() && self.0.iter().any(is_open)
    }

    pub fn place_of(&self, source: &MapSource) -> Option<usize> {
        self.0.iter().position(|it| matches!(source, MapSource::Content(open) if *open == it.path))
    }

    pub fn after(&self, source: &MapSource) -> Option<MapSource> {
        Some(MapSource::Content(self.0.get(self.place_of(source)? + 1)?.path.clone()))
    }
}

fn gather(mut campaign: ResMut<Campaign>, files: Res<Files>) {
    let paths = files.list("missions").into_iter().filter(|path| path.ends_with(".json"));
    let listed = |path: String| {
        let map = files.read(&path).and_then(|text| crate::map::load(&text).map);
        Listed { path, fingerprint: map.as_ref().map(StarMap::fingerprint), map: map.map(Arc::new) }
    };
    campaign.0 = paths.map(listed).collect();
}
