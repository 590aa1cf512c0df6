//! The overlay of every star's shortest distance and predecessor.

use bevy::prelude::*;

use crate::game::gui::Gui;
use crate::game::scene::batch::Dash;
use crate::game::scene::canvas::{Canvas, Layer};
use crate::game::scene::sets::SceneSet;
use crate::game::scene::stars::InView;
use crate::game::simulation::Planners;
use crate::game::state::{Background, Now, Screen, Sky, Trip};
use crate::jobs::Measure;
use crate::route::Reached;

pub(super) fn plugin(app: &mut App) {
    let systems = (measure, draw.run_if(in_state(Screen::Play))).chain();
    app.init_resource::<Distances>().add_systems(Update, systems.in_set(SceneSet::Draw));
}

/// The shortest distance to each star from the donkey's, while that overlay is on.
#[derive(Resource, Default)]
pub(crate) struct Distances {
    pub on: bool,
    pub tree: Vec<Option<Reached>>,
    measuring: Option<Background<Option<Vec<Option<Reached>>>>>,
}

fn measure(
    mut distances: ResMut<Distances>,
    sky: Res<Sky>,
    now: Res<Now>,
    trip: Res<Trip>,
    planners: Res<Planners>,
    screen: Res<State<Screen>>,
    mut was_on: Local<bool>,
) {
    let on = distances.on && *screen.get() == Screen::Play && sky.map.mission.is_none();
    if std::mem::replace(&mut *was_on, on) != on || on && (now.is_changed() || trip.is_changed()) {
        distances.measuring = on.then(|| {
            let (map, from, request) = (sky.map.clone(), now.ahead().clone(), trip.request.clone());
            Background::send_with(Measure { map, from, request }, planners.0.clone())
        });
        distances.tree.clear();
    }
    if let Some(tree) =
        Background::take_from(&mut distances.bypass_change_detection().measuring).flatten()
    {
        distances.tree = tree;
    }
}

fn draw(mut canvas: Canvas, shown: InView, gui: Res<Gui>, distances: Res<Distances>) {
    if distances.is_changed() || shown.is_changed() {
        canvas.draw(Layer::Overlay, |batch, _| {
            for &star in shown.stars() {
                if let Some(Some(reached)) = distances.tree.get(star.index()) {
                    let width = 1.0 + 2.5 * shown.roominess();
                    batch.line(
                        shown.point(reached.predecessor),
                        shown.point(star),
                        width,
                        Dash::Running,
                        gui.theme.research,
                    );
                }
            }
        });
    }
}
