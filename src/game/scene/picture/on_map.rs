//! Inks the constellation on the map when a run ends in gold.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use kurbo::Affine;

use super::drawing::{INKED_AT, moment};
use super::plate::Plate;
use super::shelf::Pictures;
use crate::game::gui::{Gui, UiSet, playing};
use crate::game::scene::index::SkyIndex;
use crate::game::scene::sets::SceneSet;
use crate::game::scene::view::MapView;
use crate::game::simulation::Scoring;
use crate::game::state::{Journey, Screen, Settings, Sky};
use crate::mission::Medal;

/// How much of the map is hidden behind the finished picture.
const VEIL: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    let beneath_the_donkey = paint.after(UiSet::Labels).before(UiSet::Figures);
    app.init_resource::<Inking>()
        .add_systems(Update, follow.in_set(SceneSet::View))
        .add_systems(EguiPrimaryContextPass, beneath_the_donkey.run_if(playing));
}

/// The picture on the map, while there is one.
#[derive(Resource, Default)]
pub(crate) struct Inking {
    plate: Option<Arc<Plate>>,
    seconds: f32,
}

impl Inking {
    /// How much of the picture the pen has drawn, from 0 to 1.
    pub fn share(&self) -> Option<f32> {
        self.plate.as_ref().map(|_| (self.seconds / INKED_AT).min(1.0))
    }
}

/// Whether there is no picture to take the place of the map's words.
pub(crate) fn is_bare(inking: Res<Inking>) -> bool {
    inking.plate.is_none()
}

fn follow(
    mut inking: ResMut<Inking>,
    mut view: ResMut<MapView>,
    pictures: Res<Pictures>,
    sky: Res<Sky>,
    index: Res<SkyIndex>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
) {
    let is_over = journey.ended && !scoring.is_working() && *screen.get() == Screen::Play;
    let is_won = is_over && scoring.medal() == Some(Medal::Gold);
    let plate = is_won.then(|| pictures.around(&sky.map).cloned()).flatten();
    if plate.is_some() != inking.plate.is_some() {
        view.glide_to(plate.as_ref().map_or(index.whole, |plate| plate.area), plate.is_some());
    }
    let seconds = if plate.is_some() { inking.seconds + time.delta_secs() } else { 0.0 };
    *inking = Inking { plate, seconds };
}

fn paint(gui: Res<Gui>, inking: Res<Inking>, view: Res<MapView>, settings: Res<Settings>) {
    let Some((plate, share)) = inking.plate.as_ref().zip(inking.share()) else { return };
    let painter = gui.map_painter();
    let veil = if settings.reduced_motion { VEIL } else { VEIL * (4.0 * share).min(1.0) };
    painter.rect_filled(painter.clip_rect(), 0.0, gui.theme.sky.gamma_multiply(veil));
    let origin = view.to_screen([0.0, 0.0]);
    let [x, y] = bevy::math::DVec2::AXES.map(|axis| view.on_screen(axis));
    let placing = Affine::new([x.x, x.y, y.x, y.y, origin.x.into(), origin.y.into()]);
    plate.paint_picture(&painter, &gui.theme, placing, Some(moment(&settings, inking.seconds)));
}
