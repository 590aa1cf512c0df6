//! The coat of a voyage's donkey, and the gear that he wears.

use bevy::prelude::*;
use kurbo::Affine;

use super::art::{Joint, Paint, shapes};
use crate::game::gui::{Colors, color};
use crate::game::simulation::Voyaging;
use crate::game::state::{Playing, Screen};
use crate::picture::Stroke;
use crate::theme::Hex;
use crate::voyage::{Art, Breed, Place};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attire>().add_systems(PreUpdate, dress);
}

/// How he differs from the theme's donkey.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Attire {
    /// In the order of [`Breed::COLORS`].
    colors: [Option<Hex>; 5],
    worn: Vec<Art>,
}

impl Attire {
    pub fn of<'a>(donkey: &'a Breed, gear: impl IntoIterator<Item = &'a Art>) -> Self {
        let color = |key: &str| Hex::try_from(donkey.colors.get(key)?.clone()).ok();
        let worn = [&donkey.art].into_iter().chain(gear).filter(|art| !art.parts.is_empty());
        Self { colors: Breed::COLORS.map(color), worn: worn.cloned().collect() }
    }

    /// His own shapes, and then those of all that he wears.
    pub(super) fn shapes(&self, theme: &Colors) -> Vec<(Joint, String, Paint)> {
        let mut theme = theme.clone();
        let Colors {
            donkey_coat, donkey_shade, donkey_mane, donkey_muzzle, donkey_blanket, ..
        } = &mut theme;
        let usual = [donkey_coat, donkey_shade, donkey_mane, donkey_muzzle, donkey_blanket];
        usual.into_iter().zip(self.colors).for_each(|(it, own)| *it = own.map_or(*it, color));
        let mut all = shapes(&theme);
        for (at, art) in self.worn.iter().enumerate() {
            let before = self.worn[..at].iter().filter(|other| other.on == art.on).count();
            let strokes = art.strokes().unwrap_or_default();
            for (joint, placing) in fittings(art.on, before) {
                all.extend(strokes.iter().map(|stroke| shape(&theme, joint, placing, stroke)));
            }
        }
        all
    }
}

/// Where a drawing goes in the square of his art, beside so many others in the same place.
fn fittings(place: Place, before: usize) -> Vec<(Joint, Affine)> {
    let (joint, scale, [x, y], [dx, dy]) = match place {
        Place::Head => (Joint::Head, 0.52, [44.0, -66.0], [-36.0, 8.0]),
        Place::Eye => (Joint::Head, 0.38, [40.0, -14.0], [-4.0, -20.0]),
        Place::Mouth => (Joint::Head, 0.44, [62.0, 8.0], [16.0, 14.0]),
        Place::Neck => (Joint::Head, 0.38, [28.0, 44.0], [-22.0, -4.0]),
        Place::Back => (Joint::Body, 0.56, [-26.0, -14.0], [-8.0, -42.0]),
        Place::Side => (Joint::Body, 0.44, [-24.0, 40.0], [-26.0, 0.0]),
        Place::Tail => (Joint::Body, 0.6, [-68.0, -6.0], [-8.0, -40.0]),
        Place::Hooves => (Joint::Body, 0.28, [2.0, 72.0], [0.0, -17.0]),
    };
    let at = |x: f64| {
        Affine::scale(scale).then_translate((x + dx * before as f64, y + dy * before as f64).into())
    };
    match place {
        Place::Hooves => {
            (0..4).map(Joint::Leg).map(|leg| (leg, at(x + f64::from(leg.pivot().x)))).collect()
        }
        _ => vec![(joint, at(x))],
    }
}

fn shape(theme: &Colors, joint: Joint, placing: Affine, stroke: &Stroke) -> (Joint, String, Paint) {
    let mut path = String::new();
    for outline in &stroke.outlines {
        let corners = outline.points.iter().map(|&point| placing * point);
        let corners: Vec<_> = corners.map(|it| format!("{:.2} {:.2}", it.x, it.y)).collect();
        path += &format!("M{} {}", corners.join(" L"), if outline.closed { "Z " } else { "" });
    }
    let width = (stroke.width * placing.determinant().sqrt()) as f32;
    let paint = match stroke.fill.map(color) {
        Some(fill) if stroke.width > 0.0 => Paint::Outlined(fill),
        Some(fill) => Paint::Flat(fill),
        None => Paint::Line(stroke.ink.map_or(theme.text, color), width),
    };
    (joint, path, paint)
}

fn dress(
    mut attire: ResMut<Attire>,
    voyaging: Res<Voyaging>,
    playing: Res<Playing>,
    screen: Res<State<Screen>>,
) {
    if !(voyaging.is_changed() || playing.is_changed() || screen.is_changed()) {
        return;
    }
    let is_aboard = match screen.get() {
        Screen::Voyage => true,
        Screen::Play => *playing == Playing::Voyage,
        _ => false,
    };
    let voyage = voyaging.voyage().filter(|_| is_aboard);
    let wanted =
        voyage.map(|it| Attire::of(&it.chart.donkey, it.worn.iter().map(|it| &it.ware.item.art)));
    attire.set_if_neq(wanted.unwrap_or_default());
}
