//! The donkey's shapes, as SVG paths in a square from -100 to 100. He faces right; y grows down.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::gui::Colors;

pub(super) const STAGE: RenderLayers = RenderLayers::layer(1);

/// A part that moves, appears or vanishes as one.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    Body,
    Tail,
    /// Far hind, far fore, near hind, near fore.
    Leg(u8),
    Hay,
    Head,
    FarEar,
    NearEar,
    Muzzle,
    Mouthful,
    OpenEye,
    Eyelid,
    ShutEye,
    Telescope,
    Halo,
}

impl Joint {
    /// Parents come before their children.
    pub const ALL: [Self; 17] = {
        use Joint::*;
        [
            Body,
            Tail,
            Leg(0),
            Leg(1),
            Leg(2),
            Leg(3),
            Hay,
            Head,
            FarEar,
            NearEar,
            Muzzle,
            Mouthful,
            OpenEye,
            Eyelid,
            ShutEye,
            Telescope,
            Halo,
        ]
    };

    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Body => None,
            Self::Tail | Self::Leg(_) | Self::Hay | Self::Head => Some(Self::Body),
            _ => Some(Self::Head),
        }
    }

    /// The point that it turns about, with y upward.
    pub fn pivot(self) -> Vec2 {
        let (x, y) = match self {
            Self::Body => (-10.0, 30.0),
            Self::Tail => (-54.0, 26.0),
            Self::Leg(leg) => ([-30.0, 14.0, -43.0, 2.0][usize::from(leg)], 48.0),
            Self::Hay => (-24.0, 28.0),
            Self::Head => (14.0, 16.0),
            Self::FarEar => (38.0, -32.0),
            Self::NearEar => (21.0, -30.0),
            Self::Muzzle | Self::Mouthful => (48.0, -6.0),
            Self::OpenEye | Self::Eyelid | Self::ShutEye | Self::Telescope => (37.0, -17.0),
            Self::Halo => (32.0, -66.0),
        };
        Vec2::new(x, -y)
    }

    /// Where it sits on its parent.
    pub fn rest(self) -> Vec2 {
        self.pivot() - self.parent().map_or(Vec2::ZERO, Self::pivot)
    }
}

pub(super) enum Paint {
    Flat(Color32),
    Outlined(Color32),
    Line(Color32, f32),
}

fn oval(x: f32, y: f32, a: f32, b: f32) -> String {
    let (c, d) = (0.5523 * a, 0.5523 * b);
    let (left, right, top, bottom) = (x - a, x + a, y - b, y + b);
    let (west, east, north, south) = (x - c, x + c, y - d, y + d);
    format!(
        "M{left} {y} C{left} {north} {west} {top} {x} {top} C{east} {top} {right} {north} {right} {y} \
         C{right} {south} {east} {bottom} {x} {bottom} C{west} {bottom} {left} {south} {left} {y} Z"
    )
}

/// Every shape, from the back to the front.
#[rustfmt::skip]
pub(super) fn shapes(theme: &Colors) -> Vec<(Joint, String, Paint)> {
    use {Joint::*, Paint::*};
    let (coat, shade, muzzle) = (theme.donkey_coat, theme.donkey_shade, theme.donkey_muzzle);
    let (mane, pink, ink) = (theme.donkey_mane, theme.donkey_ear, theme.donkey_ink);
    let (glass, white) = (theme.donkey_helmet, Color32::WHITE);
    let mut shapes = Vec::new();
    let mut add = |joint, path: &str, paint| shapes.push((joint, path.to_owned(), paint));

    add(Tail, "M-52 23 Q-70 21 -74 42 L-68 43 Q-66 29 -52 30 Z", Outlined(coat));
    add(Tail, "M-71 37 C-84 44 -80 56 -77 63 C-68 59 -59 47 -71 37 Z", Outlined(mane));
    for leg in 0..4 {
        let (x, color) = (Leg(leg).pivot().x, if leg < 2 { shade } else { coat });
        let [hip, ankle, hoof] = [8.5, 6.0, 7.5].map(|half| (x - half, x + half));
        add(Leg(leg), &format!("M{} 44 L{} 44 L{} 75 L{} 75 Z", hip.0, hip.1, ankle.1, ankle.0), Outlined(color));
        add(Leg(leg), &format!("M{} 73 L{} 73 L{} 82 L{} 82 Z", ankle.0, ankle.1, hoof.1, hoof.0), Outlined(mane));
    }
    add(Body, "M-57 36 C-57 16 -40 12 -22 14 C-10 15 -2 10 4 0 L30 12 C27 22 26 30 24 40 C21 58 2 62 -18 62 C-42 62 -57 56 -57 36 Z", Outlined(coat));
    add(Body, "M-34 59 C-24 50 4 52 21 41 C17 57 0 60.5 -18 60.5 Q-28 60.5 -34 59 Z", Flat(muzzle));
    add(Body, "M-43 14 Q-24 9 -5 12 L-3 42 Q-24 48 -45 42 Z", Outlined(theme.donkey_blanket));
    add(Body, "M-43 37 Q-24 43 -5 37", Line(theme.gold, 2.5));
    add(Hay, "M-35 29 L-42 9 L-32 17 L-31 0 L-25 14 L-18 -2 L-17 16 L-7 7 L-13 29 Z", Outlined(theme.grass));
    add(Body, "M-38 25 L-10 25 L-10 44 Q-10 52 -18 52 L-30 52 Q-38 52 -38 44 Z", Outlined(theme.donkey_bag));
    add(Body, "M-38 30 Q-24 42 -10 30", Line(ink, 2.0));
    add(Body, &oval(-24.0, 37.0, 3.0, 3.0), Outlined(theme.gold));

    add(Head, &oval(35.0, -12.0, 41.0, 38.0), Flat(glass.gamma_multiply(0.05)));
    add(FarEar, "M32 -30 C27 -52 32 -76 45 -88 C55 -72 53 -48 44 -29 Z", Outlined(shade));
    add(FarEar, "M38 -38 C36 -52 38 -66 44 -76 C48 -64 47 -50 41 -38 Z", Flat(pink.lerp_to_gamma(shade, 0.45)));
    add(Head, "M20 -33 L7 -33 L11 -26 L0 -22 L7 -16 L-2 -10 L6 -5 L0 3 L14 8 Z", Outlined(mane));
    add(Head, "M10 -12 C10 -28 21 -36 33 -35 C46 -34 50 -24 56 -16 L48 12 C38 12 32 11 28 17 L8 10 C12 2 10 -4 10 -12 Z", Outlined(coat));
    add(NearEar, "M15 -26 C3 -44 1 -70 9 -86 C25 -74 31 -50 28 -30", Outlined(coat));
    add(NearEar, "M19 -34 C11 -46 9 -62 12 -74 C20 -64 24 -48 23 -35 Z", Flat(pink));
    add(Head, "M25 -34 Q28 -46 36 -44 L34 -40 Q42 -43 46 -36 L41 -35 Q47 -32 47 -27 Q36 -28 25 -34 Z", Outlined(mane));
    add(Muzzle, "M40 1 C39 -10 47 -18 57 -17 C67 -16 72 -8 71 0 C70 10 61 14 53 13 C46 13 41 8 40 1 Z", Outlined(muzzle));
    add(Muzzle, &oval(63.0, -7.0, 2.2, 3.0), Flat(mane));
    add(Muzzle, "M47 2 Q53 9 63 6", Line(ink, 2.2));
    add(Mouthful, "M55 6 L72 3 L66 8 L74 12 L64 12 L66 20 Z", Outlined(theme.grass));
    add(Head, &oval(28.0, -2.0, 6.0, 4.0), Flat(pink));
    add(OpenEye, &oval(36.0, -17.0, 7.0, 8.5), Flat(white));
    add(OpenEye, &oval(38.0, -16.5, 4.6, 6.0), Flat(ink));
    add(OpenEye, &oval(39.5, -19.0, 1.8, 2.0), Flat(white));
    add(Eyelid, "M28 -14 C27 -30 45 -30 44 -19 Z", Flat(shade));
    add(Eyelid, "M28 -14 L44 -19", Line(ink, 2.2));
    add(ShutEye, "M30 -17 Q36 -10 43 -17", Line(ink, 2.6));

    add(Head, "M1 7 Q12 23 35 24 L32 33 Q6 31 -5 14 Z", Outlined(theme.accent));
    add(Head, &oval(35.0, -12.0, 41.0, 38.0), Line(glass, 2.6));
    add(Head, "M56 -37 Q65 -31 68 -23", Line(white, 3.2));
    add(Telescope, "M41 -21 L62 -28 L65 -18 L43 -14 Z", Outlined(theme.gold));
    add(Telescope, "M60 -31 L86 -41 L91 -22 L64 -16 Z", Outlined(theme.research));
    add(Telescope, "M83 -42 L89 -44 L95 -21 L89 -19 Z", Outlined(theme.gold));
    add(Halo, &oval(34.0, -68.0, 22.0, 6.5), Line(theme.gold, 5.0));
    shapes
}
