//! The moves of a review that are worth a word, and the one that the player is looking at.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::gui::Gui;
use crate::game::screens::parts::medal_color;
use crate::game::simulation::{Debrief, Scoring, is_usual};
use crate::game::state::{GameSet, Sky};
use crate::map::Milli;
use crate::mission::{Choice, Move};
use crate::rules::Step;

pub(super) fn plugin(app: &mut App) {
    let gather = gather.run_if(resource_changed::<Debrief>).in_set(GameSet::Presentation);
    app.init_resource::<Moments>().add_systems(Update, gather);
}

/// Each move that lost something, or was the only way to keep gold.
#[derive(Resource, Default)]
pub(crate) struct Moments {
    pub all: Vec<Choice>,
    pub place: usize,
    /// Whether the player has asked for the better move at this one.
    pub wants_better: bool,
}

impl Moments {
    pub fn chosen(&self) -> Option<Choice> {
        self.all.get(self.place).copied()
    }

    pub fn choose(&mut self, place: usize) {
        (self.place, self.wants_better) = (place, false);
    }

    /// The loss that the player is looking at, or else the first.
    pub fn loss(&self) -> Option<Choice> {
        self.chosen().into_iter().chain(self.all.iter().copied()).find(|it| it.better.is_some())
    }

    pub fn losses(&self) -> impl Iterator<Item = &Choice> {
        self.all.iter().filter(|choice| choice.better.is_some())
    }

    pub fn has_loss(&self) -> bool {
        self.losses().next().is_some()
    }
}

/// Begins at the turning point, or else at the hardest fork that he got right.
fn gather(mut moments: ResMut<Moments>, debrief: Res<Debrief>, sky: Res<Sky>) {
    let choices = debrief.review.iter().filter(|it| it.is_proven()).flat_map(|it| &it.choices);
    // The last hop, to the flag, takes no finding.
    let flag = sky.map.mission.as_ref().and_then(|mission| mission.destination);
    let last_hop = flag.map(|flag| Move::Leave(Step::Hop(flag)));
    let is_found = |it: &Choice| it.rivals_beaten > 0 && Some(it.made) != last_hop;
    let all: Vec<_> = choices.filter(|it| it.better.is_some() || is_found(it)).copied().collect();
    // A chip that he had to click was the point, and one that the pencil took for him was not.
    let is_usual = |star, step| sky.map.offer(star, step).is_some_and(|it| is_usual(&sky.map, &it));
    let insight = |Choice { made, star, .. }| match made {
        Move::Act { on_offer, taken }
            if on_offer.iter().any(|it| taken.has(it) != is_usual(star, it)) =>
        {
            2
        }
        Move::Leave(_) => 1,
        _ => 0,
    };
    let difficulty = |&it: &usize| (insight(all[it]), all[it].rivals_beaten);
    let turning_point = all.iter().position(|choice| choice.better.is_some());
    let place = turning_point.or_else(|| (0..all.len()).rev().max_by_key(difficulty));
    *moments = Moments { place: place.unwrap_or_default(), all, wants_better: false };
}

/// The colour of the best medal that is left where this score is the best possible.
pub(super) fn color_of(gui: &Gui, scoring: &Scoring, possible: Option<Milli>) -> Color32 {
    let medal = scoring.targets.as_ref().zip(possible).and_then(|(it, score)| it.medal(score));
    medal.map_or(gui.theme.danger, |medal| medal_color(gui, medal))
}
