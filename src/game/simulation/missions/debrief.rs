//! Reviews a mission's run once it has ended.

use bevy::prelude::*;

use super::flown::flown;
use crate::game::state::{Background, GameSet, Journey, Now, Playing, Reading, Sky};
use crate::jobs::ReviewRun;
use crate::mission::{Review, Run};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Debrief>()
        .add_systems(Update, review.in_set(GameSet::Forecast).after(Reading::Last));
}

/// The review of the run that has just ended. It is empty at any other time.
#[derive(Resource, Default)]
pub struct Debrief {
    /// Each move judged, with the only moves marked.
    pub review: Option<Review>,
    run: Option<Run>,
    reviewing: Option<Background<Option<Review>>>,
}

impl Debrief {
    /// Whether the review is still being worked out.
    pub fn is_working(&self) -> bool {
        self.reviewing.is_some()
    }
}

fn review(
    mut debrief: ResMut<Debrief>,
    sky: Res<Sky>,
    now: Res<Now>,
    journey: Res<Journey>,
    playing: Res<Playing>,
) {
    if sky.is_changed() || journey.is_changed() {
        let is_due = journey.ended && sky.map.mission.is_some() && playing.has_medals();
        let run = is_due.then(|| flown(&journey, &now));
        if sky.is_changed() || run != debrief.run {
            let start = |run| Background::send(ReviewRun(sky.map.clone(), run));
            *debrief = Debrief { review: None, reviewing: run.clone().map(start), run };
        }
    }
    if let Some(review) = Background::take_from(&mut debrief.bypass_change_detection().reviewing) {
        debrief.review = review;
    }
}
