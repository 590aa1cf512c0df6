//! The donkey's art as a picture, for where there is no GPU to draw him.

use bevy_egui::egui::Color32;

use super::art::{Joint, Paint};
use super::attire::Attire;
use crate::game::gui::Colors;
use crate::picture::{Motion, Part, Picture};
use crate::theme::Hex;

const STRIDE_SECONDS: f64 = 0.48;

/// He trots to the right, in the square of his art, where y grows down.
pub(crate) fn dressed_donkey(theme: &Colors, attire: &Attire) -> Picture {
    use Joint::*;
    let hex = |color: Color32| Some(Hex(color.to_srgba_unmultiplied()));
    let part = |(joint, path, paint): (Joint, String, Paint)| {
        let turn = match joint {
            Mouthful | Eyelid | ShutEye | Telescope | Halo => return None,
            // Diagonal legs move together.
            Leg(0 | 3) => 30.0,
            Leg(_) => -30.0,
            Tail | FarEar | NearEar => 10.0,
            _ => 0.0,
        };
        let (fill, ink, width) = match paint {
            Paint::Flat(fill) => (hex(fill), None, Some(0.0)),
            Paint::Outlined(fill) => (hex(fill), None, None),
            Paint::Line(ink, width) => (None, hex(ink), Some(width.into())),
        };
        let pivot = [joint.pivot().x, -joint.pivot().y].map(f64::from);
        let motion = Some(Motion { seconds: STRIDE_SECONDS, pivot, turn, ..Motion::default() });
        Some(Part { path: Some(path), fill, ink, width, motion, ..Part::default() })
    };
    let parts: Vec<_> = attire.shapes(theme).into_iter().filter_map(part).collect();
    let strokes = Part::strokes(&parts, 2.4).unwrap_or_default();
    Picture { strokes, ..Picture::default() }
}
