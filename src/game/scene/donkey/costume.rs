//! A mod's pictures of the donkey, which take the place of his own.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, pos2, vec2};

use super::pose::Activity;
use crate::game::gui::{Gui, Sprite};

const FRAMES_A_SECOND: f32 = 8.0;
/// The share of his picture's side that a costume fills, as his own figure does.
const FILL: f32 = 0.82;

/// What he looks like at one moment.
pub(super) struct Costume {
    sprite: Arc<Sprite>,
    frames: f32,
    frame: f32,
    /// How far he is off the ground, as a share of his size.
    lift: f32,
}

impl Costume {
    /// The picture for what he is doing, or else the usual one, if a mod has either.
    pub fn of(gui: &Gui, activity: Activity, seconds: f32) -> Option<Self> {
        let name = match activity {
            Activity::Standing => "donkey",
            Activity::Trotting => "donkey-trotting",
            Activity::Eating => "donkey-eating",
            Activity::Researching => "donkey-researching",
            Activity::Warping => "donkey-warping",
            Activity::Dead => "donkey-dead",
        };
        let sprite = gui.sprite(name).or(gui.sprite("donkey"))?.clone();
        // A row of squares is an animation.
        let frames = Some(sprite.size().x / sprite.size().y).filter(|it| it.fract() == 0.0);
        let frames = frames.unwrap_or(1.0);
        let bounces = activity == Activity::Trotting && frames == 1.0;
        let lift = if bounces { 0.05 * (seconds * 13.0).sin().abs() } else { 0.0 };
        Some(Self { sprite, frames, frame: (seconds * FRAMES_A_SECOND).floor() % frames, lift })
    }

    pub fn paint(
        &self,
        painter: &Painter,
        hooves: Pos2,
        size: f32,
        faces_left: bool,
        tint: Color32,
    ) {
        let shape = self.sprite.size() / vec2(self.frames, 1.0);
        let shape = shape * (FILL * size / shape.max_elem());
        let corner = hooves - vec2(0.5 * shape.x, shape.y + self.lift * size);
        let edge = |is_right: bool| (self.frame + f32::from(is_right)) / self.frames;
        let part = Rect { min: pos2(edge(faces_left), 0.0), max: pos2(edge(!faces_left), 1.0) };
        self.sprite.paint(painter, Rect::from_min_size(corner, shape), part, tint);
    }
}
