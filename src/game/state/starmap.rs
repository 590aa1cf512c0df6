//! Stars and links as entities, and the resource that finds them.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;

use super::source::MapSource;
use crate::map::{Effect, LinkIx, Preset, Problem, StarIx, StarMap};
use crate::text::Language;

/// The open map and its entities.
#[derive(Resource)]
pub struct Sky {
    /// All that never changes in play.
    pub map: Arc<StarMap>,
    /// Where it was read from.
    pub source: MapSource,
    /// The preset that replaces the map's own rules, if any does.
    pub rules: Option<Preset>,
    /// What loading warned of.
    pub problems: Vec<Problem>,
    /// The donkey's keys that the map leaves to their defaults.
    pub donkey_defaults: Vec<&'static str>,
    /// Where the map came from, while it has edits that are not saved.
    pub edited_from: Option<MapSource>,
    /// The bytes that it was read from, which a saved journey keeps a copy of.
    pub(crate) text: Option<Arc<Vec<u8>>>,
    fingerprint: OnceLock<u64>,
    stars: Vec<Entity>,
    links: Vec<Entity>,
}

/// A star. What never changes about it is in `sky.map[star.0]`.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Star(pub StarIx);

/// A star that is drawn as a hypergiant. Whether it offers a jump is the map's to say.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Hypergiant;

/// A star where the donkey has been.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Visited;

/// A link. What never changes about it is in `sky.map[link.0]`.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Link(pub LinkIx);

/// A closed link. Insert or remove it at any time; planners follow.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Blocked;

/// The hazards and gifts of every crossing of a link.
#[derive(Component, Clone, Debug, Default, Deref, DerefMut, Reflect)]
#[reflect(Component)]
pub struct OnCross(pub BySource);

/// The hazards and gifts of the first arrival at a star.
#[derive(Component, Clone, Debug, Default, Deref, DerefMut, Reflect)]
#[reflect(Component)]
pub struct OnArrive(pub BySource);

/// Effects by who put them there, so that nobody overwrites another's. The map's is `"map"`.
#[derive(Clone, Debug, Default, Deref, DerefMut, Reflect)]
pub struct BySource(BTreeMap<&'static str, Effect>);

impl BySource {
    /// The sum of every source's effect.
    pub fn total(&self) -> Effect {
        self.values().copied().sum()
    }

    fn of_map(effect: Effect) -> Self {
        Self([("map", effect)].into())
    }
}

impl Sky {
    /// The entity of a star of the open map.
    pub fn star(&self, star: StarIx) -> Entity {
        self.stars[star.index()]
    }

    /// The entity of a link of the open map.
    pub fn link(&self, link: LinkIx) -> Entity {
        self.links[link.index()]
    }

    /// The map's [`StarMap::fingerprint`], which is worked out once.
    pub(crate) fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| self.map.fingerprint())
    }

    /// Where the map came from, before any edits.
    pub fn origin(&self) -> &MapSource {
        self.edited_from.as_ref().unwrap_or(&self.source)
    }

    /// Drops the warnings that a key is unknown, for a plugin that reads it.
    pub fn claim_key(&mut self, key: &str) {
        self.problems.retain(|problem| {
            problem.code != "unknown-key" || problem.path.rsplit('.').next() != Some(key)
        });
    }

    /// Its mission's title, its name, or else its file's.
    pub fn title(&self, language: Language) -> String {
        let name = self.map.title().map(|name| name.get(language).to_owned());
        name.or_else(|| self.origin().file_name()).unwrap_or_default()
    }

    /// Replaces the open map's entities with a new map's.
    pub(crate) fn spawn(
        world: &mut World,
        map: Arc<StarMap>,
        source: MapSource,
        rules: Option<Preset>,
        problems: Vec<Problem>,
    ) {
        if let Some(old) = world.remove_resource::<Self>() {
            for entity in old.stars.into_iter().chain(old.links) {
                world.despawn(entity);
            }
        }
        let stars = world.spawn_batch(map.star_indices().map(Star)).collect();
        let links = world.spawn_batch(map.link_indices().map(Link)).collect();
        let (donkey_defaults, edited_from) = (Vec::new(), None);
        let sky = Self {
            map,
            source,
            rules,
            problems,
            donkey_defaults,
            edited_from,
            text: None,
            fingerprint: OnceLock::new(),
            stars,
            links,
        };
        let map = &sky.map;
        let giants = map.star_indices().filter(|&star| map[star].hypergiant);
        world.insert_batch(giants.map(|star| (sky.star(star), Hypergiant)));
        for (&link, &effect) in &map.on_cross {
            world.entity_mut(sky.link(link)).insert(OnCross(BySource::of_map(effect)));
        }
        for (&star, &effect) in &map.on_arrive {
            world.entity_mut(sky.star(star)).insert(OnArrive(BySource::of_map(effect)));
        }
        world.insert_resource(sky);
    }
}

/// Leaves a component on exactly these entities.
pub(crate) fn mark_only<C: Component>(world: &mut World, marked: Vec<(Entity, C)>) {
    // Those that keep it stay in their tables, which matters on a course of thousands of stops.
    let mut old: EntityHashSet = world.query_filtered::<Entity, With<C>>().iter(world).collect();
    marked.iter().for_each(|(entity, _)| _ = old.remove(entity));
    for entity in old {
        world.entity_mut(entity).remove::<C>();
    }
    world.insert_batch(marked);
}
