//! How a part of a picture moves once the picture is alive.

use std::f64::consts::{PI, TAU};

use kurbo::{Affine, Vec2};
use schemars::JsonSchema;
use serde::Deserialize;

/// The share of its period that a twitch takes.
const TWITCH: f64 = 0.09;

/// How far a motion has gone at each moment of its period.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Rhythm {
    /// There, back, as far the other way, and back.
    #[default]
    Sway,
    /// Steadily there, and then again from the start.
    Repeat,
    /// The same, fading in and out.
    Drift,
    /// Quickly there and back, after a rest.
    Twitch,
}

/// A movement that repeats.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Motion {
    /// How it goes through its period.
    pub rhythm: Rhythm,
    /// The period.
    pub seconds: f64,
    /// The seconds before it first begins.
    pub delay: f64,
    /// The point that it turns and stretches about.
    pub pivot: [f64; 2],
    /// In degrees, anticlockwise.
    pub turn: f64,
    /// How far it moves.
    pub shift: [f64; 2],
    /// How many times as wide and as tall it gets.
    pub stretch: [f64; 2],
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            rhythm: Rhythm::Sway,
            seconds: 2.0,
            delay: 0.0,
            pivot: [0.0; 2],
            turn: 0.0,
            shift: [0.0; 2],
            stretch: [1.0; 2],
        }
    }
}

impl Motion {
    /// Where it has taken its part after this many seconds, and how opaque the part is.
    pub(super) fn at(&self, seconds: f64) -> (Affine, f64) {
        let periods = (seconds - self.delay).max(0.0) / self.seconds;
        let share = periods.fract();
        let (amount, opacity) = match self.rhythm {
            Rhythm::Sway => ((share * TAU).sin(), 1.0),
            Rhythm::Repeat => (share, 1.0),
            Rhythm::Drift => {
                // The first drift begins from the still picture, where the part is already shown.
                let arriving = if periods < 1.0 { 1.0 } else { share * 6.0 };
                (share, arriving.min((1.0 - share) * 3.0).min(1.0))
            }
            Rhythm::Twitch => ((((1.0 - share) / TWITCH).min(1.0) * PI).sin(), 1.0),
        };
        let [wide, tall] = self.stretch.map(|times| 1.0 + (times - 1.0) * amount);
        let [pivot, shift] = [self.pivot, self.shift].map(|[x, y]| Vec2::new(x, y));
        let pose = Affine::translate(-pivot)
            .then_scale_non_uniform(wide, tall)
            .then_rotate((self.turn * amount).to_radians())
            .then_translate(pivot + shift * amount);
        (pose, opacity)
    }
}
