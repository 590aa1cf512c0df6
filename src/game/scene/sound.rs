//! Plays a sound for what the simulation announces, a note for each star, and the music.

use std::collections::HashMap;

use bevy::audio::Volume;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::index::SkyIndex;
use super::picture::Inking;
use crate::game::simulation::Scoring;
use crate::game::state::{
    Cue, Died, Files, GameSet, Journey, LinkBlocked, Order, Settings, Sky, StepBegan, StepShown,
};
use crate::map::StarIx;
use crate::rules::Step;

const SOUNDS: [&str; 13] = [
    "hop", "munch", "research", "warp", "medal", "bray", "click", "comet", "note", "music",
    "coins", "market", "loss",
];
/// Semitones from the pitch of the sound `note`. On a pentatonic scale, any route is in tune.
const SCALE: [i8; 11] = [-12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12];

/// All sounds, and the music.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        let music =
            play_music.run_if(resource_changed::<Files>.or_eager(resource_changed::<Settings>));
        app.init_resource::<Sounds>()
            .add_systems(Update, (load.run_if(resource_changed::<Files>), music).chain())
            .add_systems(Update, (play, play_notes).in_set(GameSet::Presentation));
    }
}

#[derive(Resource, Default)]
struct Sounds {
    sources: HashMap<&'static str, Handle<AudioSource>>,
    /// A sound has one voice at each pitch, so they cannot pile up, at high speed or with no audio
    /// device.
    voices: HashMap<(&'static str, i8), Entity>,
}

#[derive(Component)]
struct Music;

#[derive(SystemParam)]
struct Speaker<'w, 's> {
    sounds: ResMut<'w, Sounds>,
    settings: Res<'w, Settings>,
    commands: Commands<'w, 's>,
}

impl Speaker<'_, '_> {
    fn play(&mut self, name: &'static str, semitones: i8) {
        let source = self.sounds.sources.get(name).filter(|_| !self.settings.muted);
        let Some(source) = source.cloned() else { return };
        let manner = PlaybackSettings::ONCE
            .with_volume(loudness(&self.settings))
            .with_speed((f32::from(semitones) / 12.0).exp2());
        let voice = self.commands.spawn((AudioPlayer(source), manner)).id();
        if let Some(last) = self.sounds.voices.insert((name, semitones), voice) {
            self.commands.entity(last).despawn();
        }
    }
}

fn loudness(settings: &Settings) -> Volume {
    Volume::Linear(settings.volume.clamp(0.0, 1.0).powi(2))
}

/// The note of a star that is this share of the way up its map.
fn pitch(height: f64) -> i8 {
    SCALE[(height.clamp(0.0, 1.0) * (SCALE.len() - 1) as f64).round() as usize]
}

fn load(mut sounds: ResMut<Sounds>, files: Res<Files>, mut sources: ResMut<Assets<AudioSource>>) {
    for name in SOUNDS {
        let path = format!("sounds/{name}.wav");
        let bytes = files.read(&path).unwrap_or_default();
        let known = sounds.sources.get(name).and_then(|source| sources.get(source));
        // Bevy panics on a file that it cannot decode.
        match hound::WavReader::new(&*bytes) {
            Ok(_) if known.is_some_and(|known| *known.bytes == *bytes) => {}
            // A mod silences a sound with an empty one, which cannot be looped.
            Ok(wav) if wav.duration() == 0 => _ = sounds.sources.remove(name),
            Ok(_) => {
                sounds.sources.insert(name, sources.add(AudioSource { bytes: (&*bytes).into() }));
            }
            Err(_) => {}
        }
    }
}

fn play(
    mut steps: MessageReader<StepShown>,
    mut cues: MessageReader<Cue>,
    mut deaths: MessageReader<Died>,
    mut links: MessageReader<LinkBlocked>,
    mut orders: MessageReader<Order>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    mut had_medal: Local<bool>,
    mut speaker: Speaker,
) {
    let step = steps.read().last().map(|StepShown(step, _)| match step {
        Step::Hop(_) => "hop",
        Step::Eat => "munch",
        Step::Research => "research",
        Step::Offer(_) => "note",
        Step::Jump(_) => "warp",
    });
    let has_medal = journey.ended && scoring.medal().is_some();
    let heard = [
        step,
        deaths.read().last().map(|_| "bray"),
        links.read().last().map(|link| if link.blocked { "comet" } else { "click" }),
        orders
            .read()
            .filter(|order| matches!(order, Order::Plan(_) | Order::Undo))
            .last()
            .map(|_| "click"),
        (!std::mem::replace(&mut *had_medal, has_medal) && has_medal).then_some("medal"),
    ];
    let cued = cues.read().map(|cue| cue.0);
    heard.into_iter().flatten().chain(cued).for_each(|name| speaker.play(name, 0));
}

/// The pencil plays the star that it reaches, a hop the star ahead, and the pen the whole route.
fn play_notes(
    mut orders: MessageReader<Order>,
    mut steps: MessageReader<StepBegan>,
    journey: Res<Journey>,
    inking: Res<Inking>,
    sky: Res<Sky>,
    index: Res<SkyIndex>,
    mut last_inked: Local<Option<StarIx>>,
    mut speaker: Speaker,
) {
    let pencilled = orders.read().filter_map(|order| match order {
        Order::Draw(plan) => Some(plan.stops.last()?.star),
        _ => None,
    });
    // An order may name a star that the map lacks.
    let pencilled = pencilled.last().filter(|star| star.index() < sky.map.stars.len());
    let ahead = steps.read().filter_map(|StepBegan(outcome)| outcome.arrives).last();
    let mut route = journey.steps.iter().filter_map(|outcome| outcome.arrives);
    let inked = inking.share().and_then(|share| {
        let hops = route.clone().count();
        route.nth((share * hops as f32) as usize)
    });
    let replayed = inked.filter(|_| inked != *last_inked);
    *last_inked = inked;
    if let Some(star) = pencilled.or(ahead).or(replayed) {
        let height = (index.position(star).y - index.whole.min.y) / index.whole.size().y.max(1e-9);
        speaker.play("note", pitch(height));
    }
}

fn play_music(
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    mut playing: Query<(Entity, &AudioPlayer, Option<&mut AudioSink>), With<Music>>,
    mut commands: Commands,
) {
    let wanted = sounds.sources.get("music").filter(|_| settings.music && !settings.muted);
    if let Ok((voice, player, sink)) = playing.single_mut() {
        match sink.filter(|_| wanted == Some(&player.0)) {
            Some(mut sink) => return sink.set_volume(loudness(&settings)),
            None => commands.entity(voice).despawn(),
        }
    }
    if let Some(source) = wanted {
        let manner = PlaybackSettings::LOOP.with_volume(loudness(&settings));
        commands.spawn((Music, AudioPlayer(source.clone()), manner));
    }
}
