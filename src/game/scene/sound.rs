//! Plays a sound for what the simulation announces.

use std::collections::HashMap;

use bevy::audio::Volume;
use bevy::prelude::*;

use crate::game::simulation::Scoring;
use crate::game::state::{
    Died, Files, GameSet, Journey, LinkBlocked, Notice, Order, Settings, StepBegan,
};
use crate::rules::Step;
use crate::text::Phrase;

const SOUNDS: [&str; 8] = ["hop", "munch", "research", "warp", "medal", "bray", "click", "comet"];

/// All sounds.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Sounds>()
            .add_systems(Update, load.run_if(resource_changed::<Files>))
            .add_systems(Update, play.in_set(GameSet::Presentation));
    }
}

/// Each sound has one voice, so they cannot pile up, at high speed or with no audio device.
#[derive(Resource, Default)]
struct Sounds(HashMap<&'static str, (Handle<AudioSource>, Option<Entity>)>);

fn load(
    mut sounds: ResMut<Sounds>,
    files: Res<Files>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut notices: MessageWriter<Notice>,
) {
    for name in SOUNDS {
        let path = format!("sounds/{name}.wav");
        let bytes = files.read(&path).unwrap_or_default();
        // Bevy panics on a file that it cannot decode.
        match hound::WavReader::new(&*bytes) {
            Ok(_) => {
                sounds.0.entry(name).or_default().0 =
                    sources.add(AudioSource { bytes: (&*bytes).into() })
            }
            Err(error) => {
                _ = notices.write(Notice(
                    Phrase::new("notice-bad-asset").with("fault", format!("{path}: {error}")),
                ))
            }
        }
    }
}

fn play(
    mut steps: MessageReader<StepBegan>,
    mut deaths: MessageReader<Died>,
    mut links: MessageReader<LinkBlocked>,
    mut orders: MessageReader<Order>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    mut had_medal: Local<bool>,
    mut sounds: ResMut<Sounds>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let step = steps.read().last().map(|StepBegan(outcome)| match outcome.step {
        Step::Hop(_) => "hop",
        Step::Eat => "munch",
        Step::Research => "research",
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
    for name in heard.into_iter().flatten().filter(|_| !settings.muted) {
        let Some((source, voice)) = sounds.0.get_mut(name) else { continue };
        let loudness = PlaybackSettings::ONCE
            .with_volume(Volume::Linear(settings.volume.clamp(0.0, 1.0).powi(2)));
        if let Some(last) =
            voice.replace(commands.spawn((AudioPlayer(source.clone()), loudness)).id())
        {
            commands.entity(last).despawn();
        }
    }
}
