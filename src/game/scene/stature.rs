//! How much room the donkey takes on the map.

use bevy_egui::egui::{Vec2, vec2};

use crate::game::scene::stars::InView;

/// The part of his picture that he fills when he stands, as shares of its side.
pub(crate) const BODY: Vec2 = vec2(0.8, 0.82);

/// The side of his picture, in points.
pub(crate) fn donkey_size(shown: &InView) -> f32 {
    (0.55 * shown.spacing()).clamp(52.0, 104.0)
}
