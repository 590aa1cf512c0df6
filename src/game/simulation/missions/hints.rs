//! The ladder of hints, about what he has flown and the line that is pencilled on from there.

use bevy::prelude::*;

use super::flown::flown;
use super::scoring::Scoring;
use super::spoilers::Spoilers;
use crate::game::state::{Background, Busy, Course, GameSet, Journey, Now, Sky};
use crate::jobs::Advise;
use crate::map::StarIx;
use crate::mission::{Advice, Challenge, Gold, Move, Run};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hints>()
        .add_systems(Update, (follow_line, advise).chain().in_set(GameSet::Presentation));
}

/// What a hint tells. Each [`Order::Hint`](crate::game::Order::Hint) climbs to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    /// Whether gold is still possible: yes, no, or not known in the time.
    Whether(Option<bool>),
    /// How many stops before the line's end it was lost. It is skipped if gold is possible.
    When(usize),
    /// The move, which waits for [`Order::AcceptSpoilers`](crate::game::Order::AcceptSpoilers).
    Sealed,
    /// Where to move, and how, unless no way to finish is known.
    Move(StarIx, Option<Move>),
}

/// The hints that have been asked for since the line last changed.
#[derive(Resource, Default)]
pub struct Hints {
    /// The highest so far.
    pub rung: Option<Rung>,
    asked: usize,
    judged: Option<Run>,
    advising: Option<Background<Option<Advice>>>,
    advice: Option<Advice>,
}

impl Hints {
    /// Whether a hint has been asked for and is not ready.
    pub fn is_working(&self) -> bool {
        self.asked > 0 && self.rung.is_none()
    }
}

pub(crate) fn ask_for_hint(mut hints: ResMut<Hints>, mut journey: ResMut<Journey>, sky: Res<Sky>) {
    // An impatient press must not skip a rung that has yet to be seen.
    if sky.map.mission.is_some() && !journey.ended && !hints.is_working() {
        hints.asked += 1;
        journey.assisted = true;
    }
}

/// Starts the ladder again when the line changes.
fn follow_line(
    mut hints: ResMut<Hints>,
    sky: Res<Sky>,
    now: Res<Now>,
    journey: Res<Journey>,
    course: Res<Course>,
    busy: Query<&Busy>,
) {
    let Some(mission) = Challenge::of(&sky.map).filter(|_| !sky.is_changed() && !journey.ended)
    else {
        *hints = default();
        return;
    };
    if hints.asked == 0 {
        return;
    }
    let mut line = flown(&journey, &now);
    line.steps.extend(busy.iter().map(|busy| busy.outcome));
    line.steps.extend(mission.follow(now.ahead(), &course.plan).map_while(Result::ok));
    // The move stays up while the player takes the line back to where it is to be made.
    let move_at = hints.advice.filter(|_| matches!(hints.rung, Some(Rung::Move(..))));
    let judged = hints.judged.get_or_insert_with(|| line.clone());
    let shortest = move_at.map_or(judged.steps.len(), |advice| advice.steps_before);
    let holds = judged.start == line.start
        && judged.steps.starts_with(&line.steps)
        && line.steps.len() >= shortest;
    if !holds {
        *hints = default();
    }
}

fn advise(mut hints: ResMut<Hints>, sky: Res<Sky>, scoring: Res<Scoring>, seen: Res<Spoilers>) {
    let Hints { judged: Some(run), advising, advice, rung, asked } = &mut *hints else { return };
    if let Some(found) = Background::take_from(advising) {
        *advice = found;
    }
    match (*advice, &scoring.targets) {
        (Some(advice), _) => *rung = Some(nth_rung(advice, *asked, seen.has(&sky))),
        (None, Some(targets)) if advising.is_none() => {
            let job = Advise { map: sky.map.clone(), run: run.clone(), gold: targets.gold };
            *advising = Some(Background::send(job));
        }
        (None, None) if !scoring.is_working() => *rung = Some(Rung::Move(run.start.at, None)),
        (None, _) => {}
    }
}

fn nth_rung(advice: Advice, asked: usize, may_spoil: bool) -> Rung {
    match (asked, advice.gold) {
        (1, Gold::Unknown) => Rung::Whether(None),
        (1, gold) => Rung::Whether(Some(gold == Gold::Possible)),
        (2, Gold::Lost { stops_ago: Some(stops) }) => Rung::When(stops),
        _ if advice.best.is_some() && !may_spoil => Rung::Sealed,
        _ => Rung::Move(advice.star, advice.best),
    }
}
